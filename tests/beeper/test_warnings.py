import pytest

from schnap31.beeper import formats
from schnap31.beeper.errors import TuneError
from schnap31.beeper.formats import mml
from schnap31.beeper.tune import Tone, Tune
from tests.beeper.hearing import heard, said


@pytest.mark.parametrize(
    ("text", "name", "warning"),
    [
        ("{1000,500} {450,500}", "mid", "notes changed in pitch: 2, at worst from 450 to 440 Hz"),
        ("{1000,500}", "rtttl", "notes changed in pitch: 1, at worst from 1000 to 988 Hz"),
        ("{10,500}", "pas", "notes changed in pitch: 1, at worst from 10 to 19 Hz"),
        ("{20,500}", "ino", "notes changed in pitch: 1, at worst from 20 to 31 Hz"),
        ("{20,500}", "bas", "notes changed in pitch: 1, at worst from 20 to 37 Hz"),
        ("{30000,500}", "sh", "notes changed in pitch: 1, at worst from 30000 to 19999 Hz"),
        ("{440,100} {880,0.2}", "c", "notes left out as too short: 1"),
        ("{440,19200}", "rtttl", "notes changed in time: 1, at worst by 4800 ms"),
        ("C [2] E [3] G", "csv", "kept only the first of 3 parts"),
    ],
)
def test_a_warning_says_what_changed(text, name, warning):
    assert said(formats.write(mml.parse(text), name)) == [warning]


def test_a_tune_too_large_for_1993():
    tune = Tune(((Tone(440, 100),) * 16_500,))
    program = formats.write(tune, "com")
    assert len(program.data) < 0xFF00 - 1024
    assert said(program) == ["a COM program holds only the first 1500 s"]
    assert said(formats.write(tune, "c")) == ["the tune is too large for the memory of Turbo C"]


def test_a_wav_over_an_hour_is_refused():
    with pytest.raises(TuneError, match="longer than 1 h"):
        formats.write(mml.parse("{440,3600001}"), "wav")


def test_grub_gets_the_lowest_tempo_that_fits():
    assert formats.write(mml.parse("ML O2 A P8 > A2"), "grub").data == b"240 440 2 0 1 880 4\n"


def test_ring_tones_keep_to_what_every_player_knows():
    data = formats.write(mml.parse("' Name: a:b\nT100 ML O3 C8 D8 E. P4 > C#8"), "rtttl").data
    assert data == b"a b:d=8,o=5,b=100:c,d,4e.,4p,c#6\n"
    assert heard(data)[2] == (659.3, 900)

import io
import wave

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schnap31.beeper.driver import Passage, speaker_writes
from schnap31.beeper.formats import wav
from schnap31.beeper.instruments import INSTRUMENTS
from schnap31.beeper.player import Device, Player
from schnap31.beeper.tune import Tone, Tune
from schnap31.pc.sound import RATE
from tests.sound.listening import decibels, heard, loudness, pitch, spectrum, started, tune_of

AUDIBLE = [Device.SPEAKER, Device.SOUNDBLASTER]
SCALE = tune_of((440, 200), (550, 200), (660, 200))


def pitches(sound, count, seconds=0.2):
    return [round(pitch(heard(sound, seconds)), -1) for _ in range(count)]


@pytest.mark.parametrize("device", Device)
def test_time_passes_by_ticks_alone(device):
    sound, player = started(SCALE, device, start_ms=100)
    for _ in range(14):
        sound.tick(1 / 30)
    assert (player.playing, player.position_ms) == (True, pytest.approx(566.67, abs=0.01))
    sound.tick(1 / 30)
    assert not player.playing
    sound.tick(1 / 30)
    assert player.position_ms == pytest.approx(600)


@pytest.mark.parametrize("device", AUDIBLE)
def test_a_loop_goes_back_to_the_beginning(device):
    sound, player = started(SCALE, device, "glockenspiel", start_ms=400, loop=True)
    assert pitches(sound, 5) == [660, 440, 550, 660, 440]
    sound.tick(6.1)
    assert (player.playing, player.position_ms, sound.exhausted) == (True, pytest.approx(500), False)


@pytest.mark.parametrize("device", AUDIBLE)
def test_playing_can_start_within_a_note(device):
    sound, _ = started(SCALE, device, "glockenspiel", start_ms=300)
    assert pitches(sound, 3, 0.1) == [550, 660, 660]


@pytest.mark.parametrize("device", AUDIBLE)
def test_a_new_tune_replaces_the_old_at_once(device):
    sound, player = started(SCALE, device)
    serial = sound.serial
    heard(sound, 0.3)
    player.play(tune_of((880, 100)))
    assert sound.serial != serial
    assert abs(heard(sound, 0.01)).max() > 5000
    player.stop()
    assert (sound.exhausted, player.playing, heard(sound, 0.1).any()) == (True, False, False)


def test_a_player_knows_when_another_has_taken_over():
    sound, first = started(SCALE)
    second = Player(sound)
    second.play(SCALE)
    first.volume = 1
    assert (first.playing, second.playing, sound.volume) == (False, True, 7)


@pytest.mark.parametrize("device", AUDIBLE)
def test_volume(device):
    full, half, none = (heard(started(SCALE, device, volume=volume)[0], 0.2).std() for volume in (10, 5, 0))
    assert (decibels(half / full), none) == (pytest.approx(-12, abs=0.1), 0)


def test_off_is_silent():
    assert not heard(started(SCALE, Device.OFF)[0], 0.6).any()


def test_an_unknown_instrument_is_named():
    with pytest.raises(ValueError, match="'tuba': choose from zither"):
        started(SCALE, instrument="tuba")


@pytest.mark.parametrize(("device", "voices"), [(Device.SPEAKER, 1), (Device.SOUNDBLASTER, 9)])
def test_the_speaker_plays_the_first_part_and_the_card_nine(device, voices):
    notes = range(500, 1000, 50)
    sound, _ = started(Tune(tuple((Tone(hz, 300),) for hz in notes)), device, "glockenspiel")
    hz, amplitudes = spectrum(heard(sound, 0.3))
    assert [amplitudes[abs(hz - note) < 5].max() > 300 for note in notes] == [n < voices for n in range(10)]


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_equal_notes_in_a_row_are_struck_again(instrument):
    sound, _ = started(tune_of((440, 300), (440, 300)), Device.SOUNDBLASTER, instrument)
    levels = loudness(heard(sound, 0.4), RATE, 0.002)
    assert levels[150:156].min() < levels[140:150].mean() - 15
    assert levels[170:].mean() > levels[140:150].mean() - 1


@pytest.mark.parametrize("voices", [2, 3, 5, 6, 9])
@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_voices_in_unison_do_not_clip(instrument, voices):
    sound, _ = started(Tune(((Tone(330, 100),),) * voices), Device.SOUNDBLASTER, instrument)
    assert 8000 < abs(heard(sound, 0.1)).max() < 32_000


def test_a_pitch_above_the_card_s_range_is_played_an_octave_lower():
    sound, _ = started(tune_of((8000, 200)), Device.SOUNDBLASTER, "glockenspiel")
    assert pitches(sound, 1) == [4000]


def test_a_flood_of_tiny_tones_is_thinned_and_keeps_its_length():
    tune = tune_of(*[(440 + n % 2, 0.001) for n in range(100_000)])
    writes = list(speaker_writes(tune.tones, Passage(0, tune.ms, loop=False)))
    assert len(writes) < 1000
    assert writes[-1].at == pytest.approx(0.1)


tones = st.builds(Tone, st.just(0) | st.floats(0, 65_535), st.just(0) | st.floats(0, 30))
tunes = st.lists(st.lists(tones, max_size=6).map(tuple), min_size=1, max_size=3).map(tuple).map(Tune)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(tunes, st.sampled_from(Device), st.floats(-10, 200), st.booleans())
def test_any_tune_plays_without_clipping_and_ends_unless_it_loops(tune, device, start_ms, loop):
    sound, player = started(tune, device, "accordion", start_ms=start_ms, loop=loop)
    assert abs(heard(sound, 0.6 if not loop else 0.1)).max() < 32_000
    sound.tick(0.2)
    assert 0 <= player.position_ms <= tune.ms + 1e-6
    assert loop or (sound.exhausted and not player.playing)


@pytest.mark.parametrize(("device", "ringing"), [(Device.SPEAKER, 0.03), (Device.SOUNDBLASTER, 1.0)])
def test_a_wav_holds_what_the_device_plays_until_it_is_still(device, ringing):
    tune = tune_of((440, 900), (660, 300))
    with wave.open(io.BytesIO(wav.encode(tune, device))) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    assert 1.2 < len(samples) / RATE < 1.2 + ringing
    assert samples[:RATE] == pytest.approx(heard(started(tune, device)[0], 1.0))
    assert abs(samples[-50:]).max() < 10

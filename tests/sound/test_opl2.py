"""The same register writes go to our OPL2 and to ymfm's, and the sounds are compared."""

import numpy as np
import pytest
import ymfm

from schnap31.beeper.driver import Passage, soundblaster_writes
from schnap31.beeper.instruments import INSTRUMENTS
from schnap31.beeper.tune import Tone
from schnap31.pc.sound import RATE, SoundSystem, Write, opl2
from tests.sound.listening import decibels, loudness, partials, pitch

CENTS = 0.5
LEVEL_DB = 0.3
ENVELOPE_DB = 1.5
ATTACK_SHARE = 0.1
PARTIAL_DB = 1.5  # For partials within 25 dB of the strongest.
FEEDBACK_PARTIAL_DB = 2.5

ORGAN = {0x01: 0x20, 0x20: 0x21, 0x23: 0x21, 0x40: 0x3F, 0x63: 0xF0, 0x83: 0x0F}
MODULATING = {0x60: 0xF0, 0x80: 0x0F}


def ours(writes, seconds):
    sound = SoundSystem()
    sound.play(lambda: writes, seconds)
    return np.array(sound.render(round(seconds * RATE))) / opl2.AMPLIFIER, RATE


def theirs(writes, seconds):
    chip = ymfm.YM3812(3_579_545)
    blocks, now = [], 0
    for at, port, value in [*writes, Write(seconds, opl2.ADDRESS_PORT, 0)]:
        if due := round(at * chip.sample_rate) - now:
            blocks.append(np.array(chip.generate(due)).ravel())
            now += due
        chip.write(port & 1, value)
    return np.concatenate(blocks).astype(float), chip.sample_rate


def both(registers, *, number=580, block=4, seconds=0.5, key_off=None, voice=0):
    high = block << 2 | number >> 8
    settings = [(0.0, *item) for item in (ORGAN | registers).items()]
    settings += [(0.0, 0xA0 + voice, number & 255), (0.0, 0xB0 + voice, 0x20 | high)]
    settings += [(key_off, 0xB0 + voice, high)] if key_off else []
    writes = [
        Write(at, port, byte)
        for at, register, value in settings
        for port, byte in ((opl2.ADDRESS_PORT, register), (opl2.DATA_PORT, value))
    ]
    return ours(writes, seconds), theirs(writes, seconds)


def assert_same_partials(mine, reference, hz, tolerance):
    got, wanted = partials(*mine, hz), partials(*reference, hz)
    strong = wanted > wanted.max() - 25
    assert got[strong] == pytest.approx(wanted[strong], abs=tolerance)
    assert all(got[~strong] < wanted.max() - 20)


def assert_same_envelope(mine, reference, window=0.02):
    got, wanted = loudness(*mine, window), loudness(*reference, window)
    heard = wanted > wanted.max() - 36
    assert got[heard] == pytest.approx(wanted[heard], abs=ENVELOPE_DB)
    assert all(got[~heard] < wanted.max() - 33)


@pytest.mark.parametrize(("number", "block"), [(345, 2), (1023, 1), (580, 4), (517, 6), (700, 7)])
def test_pitch(number, block):
    mine, reference = both({}, number=number, block=block)
    assert abs(1200 * np.log2(pitch(*mine) / pitch(*reference))) < CENTS


@pytest.mark.parametrize("multiple", range(16))
def test_multiples_of_the_pitch(multiple):
    mine, reference = both({0x23: 0x20 | multiple})
    assert abs(1200 * np.log2(pitch(*mine) / pitch(*reference))) < CENTS


@pytest.mark.parametrize("voice", range(9))
def test_each_voice_has_its_own_operators(voice):
    carrier = (3, 4, 5, 11, 12, 13, 19, 20, 21)[voice]
    mine, reference = both({0x20 + carrier: 0x22, 0x60 + carrier: 0xF0}, voice=voice)
    assert pitch(*mine) == pytest.approx(pitch(*reference), abs=0.3) == pytest.approx(880, abs=0.3)


@pytest.mark.parametrize("level", [0x00, 0x08, 0x20, 0x40, 0x80, 0xC0])
@pytest.mark.parametrize(("number", "block"), [(580, 4), (900, 5), (300, 3)])
def test_level_and_its_scaling_by_pitch(level, number, block):
    (mine, _), (reference, _) = both({0x43: level}, number=number, block=block)
    assert decibels(mine.std()) == pytest.approx(decibels(reference.std()), abs=LEVEL_DB * (1 + (level >> 6)))


@pytest.mark.parametrize("rate", [2, 3, 4, 5, 6])
def test_attack_time(rate):
    def time_to_half(samples, rate):
        return np.argmax(abs(samples) > 2048) / rate

    mine, reference = both({0x63: rate << 4}, block=6, seconds=0.8)
    assert time_to_half(*mine) == pytest.approx(time_to_half(*reference), rel=ATTACK_SHARE)


@pytest.mark.parametrize(
    "registers",
    [
        {0x63: 0xF4, 0x83: 0xF4},
        {0x63: 0xF6, 0x83: 0x35},
        {0x63: 0xF7, 0x83: 0x24, 0x23: 0x01},
        {0x63: 0xF3, 0x83: 0xF4, 0x23: 0x31},
        {0x63: 0xF3, 0x83: 0xF4, 0x23: 0x31, 0x08: 0x40},
        {0x63: 0xF0, 0x83: 0x08},
        {0x23: 0xA1},
        {0x23: 0xA1, 0xBD: 0x80},
    ],
    ids=["decay", "sustain", "no hold", "rate scaling", "split", "release", "tremolo", "deep tremolo"],
)
def test_envelope(registers):
    assert_same_envelope(*both(registers, seconds=1.0, key_off=0.61))


@pytest.mark.parametrize("depth", [0x00, 0x40])
def test_vibrato(depth):
    def bends(samples, rate):
        pieces = np.array_split(samples, 25)
        return np.array([1200 * np.log2(pitch(piece, rate) / 1760) for piece in pieces])

    mine, reference = both({0x23: 0x61, 0xBD: depth}, block=6)
    assert np.ptp(bends(*reference)) > 10
    assert bends(*mine) == pytest.approx(bends(*reference), abs=5)


@pytest.mark.parametrize("waveform", range(4))
def test_waveforms(waveform):
    assert_same_partials(*both({0xE3: waveform}, block=3), 220, PARTIAL_DB)


def test_waveforms_are_sines_until_they_are_switched_on():
    # As the data sheet has it. ymfm heeds the choice of waveform in any case.
    mine, _ = both({0xE3: 2, 0x01: 0}, block=3)
    _, sine = both({}, block=3)
    assert_same_partials(mine, sine, 220, PARTIAL_DB)


def test_additive_operators_are_both_heard():
    assert_same_partials(*both(MODULATING | {0x40: 8, 0x23: 0x23, 0xC0: 1}, block=3), 220, LEVEL_DB)


@pytest.mark.parametrize("level", [16, 24, 32])
@pytest.mark.parametrize(("modulator", "carrier"), [(1, 1), (2, 1), (3, 1), (3, 2), (1, 4)])
def test_modulation(level, modulator, carrier):
    registers = MODULATING | {0x40: level, 0x20: 0x20 | modulator, 0x23: 0x20 | carrier}
    assert_same_partials(*both(registers, block=3), 220, PARTIAL_DB)


@pytest.mark.parametrize("feedback", range(5))
def test_feedback_of_an_operator_that_is_heard(feedback):
    registers = MODULATING | {0x40: 0, 0x63: 0, 0xC0: feedback << 1 | 1}
    assert_same_partials(*both(registers, block=3), 220, FEEDBACK_PARTIAL_DB)


def test_the_strongest_feedback_is_noise():
    for samples, rate in both(MODULATING | {0x40: 0, 0x63: 0, 0xC0: 0x0F}):
        in_partials = np.sum(10 ** (partials(samples, rate, 440) / 10)) / 2
        assert in_partials < samples.var() / 4


@pytest.mark.parametrize("name", INSTRUMENTS)
@pytest.mark.parametrize("hz", [220, 440, 880])
def test_instruments(name, hz):
    writes = list(soundblaster_writes(((Tone(hz, 500),),), Passage(0, 500, False), INSTRUMENTS[name]))
    mine, reference = ours(writes, 0.8), theirs(writes, 0.8)
    assert_same_envelope(mine, reference, window=0.05)
    assert_same_partials(mine, reference, hz, FEEDBACK_PARTIAL_DB)

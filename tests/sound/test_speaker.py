import numpy as np
import pytest

from schnap31.pc.sound import RATE, SoundSystem, Write
from tests.sound.listening import decibels, heard, partials, pitch, spectrum, started, tune_of

CLOCK = 1_193_182


def steady(hz, **how):
    sound, _ = started(tune_of((hz, 1000)), **how)
    return heard(sound, 0.6)[RATE // 10 :]


def by_ports(*writes):
    sound = SoundSystem()
    sound.play(lambda: [Write(*write) for write in writes], 1.0)
    return sound


@pytest.mark.parametrize(("hz", "divisor"), [(220, 5424), (440, 2712), (1000, 1193), (7000, 170)])
def test_the_pitch_is_one_that_a_divisor_gives(hz, divisor):
    assert pitch(steady(hz)) == pytest.approx(CLOCK / divisor, abs=0.01)


@pytest.mark.parametrize("hz", [55, 440, 1500])
def test_the_partials_are_a_square_wave_s_through_third_order_filters(hz):
    got = partials(steady(hz), RATE, CLOCK / round(CLOCK / hz))
    odd = np.arange(1, len(got) + 1, 2)
    wanted = decibels(
        24_000 / np.pi / odd / np.hypot(1, (120 / odd / hz) ** 3) / np.hypot(1, (odd * hz / 4300) ** 3)
    )
    below_6_khz = odd * hz < 6000
    assert got[::2][below_6_khz] == pytest.approx(wanted[below_6_khz], abs=0.3)
    assert got[1::2].max() < got.max() - 50


@pytest.mark.parametrize("hz", [1047, 2637, 4186])
def test_nothing_aliases(hz):
    frequencies, amplitudes = spectrum(steady(hz))
    real = CLOCK / round(CLOCK / hz)
    between = abs((frequencies + real / 2) % real - real / 2) > 30
    assert decibels(amplitudes[between].max() / amplitudes.max()) < -45


@pytest.mark.parametrize("hz", [0, 5, 18, 12_000, 65_535])
def test_pitches_beyond_the_speaker_are_silent(hz):
    assert not steady(hz).any()


def test_the_samples_do_not_depend_on_how_they_are_fetched():
    tune = tune_of((440, 31), (0, 40), (1234, 7), (90, 100))
    whole = heard(started(tune)[0], 0.2)
    sound, _ = started(tune)
    pieces = [sample for count in (1, 0, 127, 735, 3547) for sample in sound.render(count)]
    assert pieces == pytest.approx(whole, abs=250)  # An edge may move by 1/64 of a sample.


def test_the_timer_is_heard_only_with_its_gate_open_and_the_speaker_on():
    def level(port_61):
        sound = by_ports((0, 0x43, 0xB6), (0, 0x42, 0xA9), (0, 0x42, 0x04), (0, 0x61, port_61))
        return heard(sound, 0.2)[RATE // 10 :].std()

    assert [level(bits) > 1 for bits in range(4)] == [False, False, False, True]


def test_the_speaker_bit_alone_moves_the_cone():
    sound = by_ports(*[(n / 1000, 0x61, n % 2 * 2) for n in range(500)])
    assert pitch(heard(sound, 0.5)) == pytest.approx(500, abs=0.1)


def test_a_divisor_of_0_stands_for_65536():
    assert by_ports((0, 0x42, 0), (0, 0x42, 0), (0, 0x61, 3)).trace().hz == pytest.approx(18.2, abs=0.01)


def test_the_trace_shows_the_present_however_far_the_host_is_ahead():
    sound, _ = started(tune_of((440, 500), (0, 500), (1000, 500)), volume=3)
    sound.render(2 * RATE)
    first = sound.trace()
    assert (len(first.samples), first.divisor) == (200, 2712)
    assert any(first.samples)
    sound.tick(0.75)
    assert (any(sound.trace().samples), sound.trace().hz) == (False, 0)
    sound.tick(0.5)
    assert sound.trace().hz == pytest.approx(1000.15, abs=0.01)
    whole = heard(started(tune_of((440, 500), (0, 500), (1000, 500)))[0], 1.25)
    assert list(sound.trace().samples) == pytest.approx(whole[-200:], abs=400)

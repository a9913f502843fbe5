"""Measurements of samples."""

import numpy as np

from schnap31.beeper.player import Device, Player
from schnap31.beeper.tune import Tone, Tune
from schnap31.pc.sound import RATE, SoundSystem


def tune_of(*tones):
    return Tune((tuple(Tone(*tone) for tone in tones),))


def started(tune, device=Device.SPEAKER, instrument="zither", volume=10, **how):
    sound = SoundSystem()
    player = Player(sound)
    player.device, player.instrument, player.volume = device, instrument, volume
    player.play(tune, **how)
    return sound, player


def heard(sound, seconds):
    return np.array(sound.render(round(seconds * RATE)), float)


def decibels(amplitude):
    return 20 * np.log10(np.maximum(amplitude, 1e-3))


def spectrum(samples, rate=RATE):
    """Frequencies, and the amplitude of a sine at each."""
    window, size = np.blackman(len(samples)), 1 << 16
    amplitudes = abs(np.fft.rfft((samples - samples.mean()) * window, size)) * 2 / window.sum()
    return np.fft.rfftfreq(size, 1 / rate), amplitudes


def pitch(samples, rate=RATE):
    """Of the strongest partial."""
    hz, amplitudes = spectrum(samples, rate)
    top = amplitudes.argmax()
    left, middle, right = np.log(amplitudes[top - 1 : top + 2])
    return hz[top] + hz[1] * (left - right) / (2 * (left - 2 * middle + right))


def partials(samples, rate, fundamental):
    """The harmonics up to 8 kHz, in decibels."""
    hz, amplitudes = spectrum(samples, rate)
    harmonics = np.arange(fundamental, 8000, fundamental)
    return decibels([amplitudes[abs(hz - harmonic) < fundamental / 10].max() for harmonic in harmonics])


def loudness(samples, rate, seconds):
    """Decibels for each window of that length."""
    windows = np.array_split(samples, round(len(samples) / rate / seconds))
    return decibels([np.sqrt(np.mean(window**2)) for window in windows])

"""One of the OPL2's eighteen operators: an oscillator with an envelope."""

import math

from . import waves
from .envelope import CHIP_RATE, Envelope
from .samples import RATE
from .waves import CYCLE, FRACTION

_INAUDIBLE = 72.0  # Decibels down, where the chip's output is less than 1.
_KEY_SCALING = (0.0, 3.0, 1.5, 6.0)  # Decibels an octave.


class Operator:
    def __init__(self) -> None:
        self.envelope = Envelope()
        self.tremolo = self.vibrato = False
        self.waveform = 0
        self._scales_rate = False
        self._halves = 1  # The multiple of the voice's frequency.
        self._total_level = self._key_scaling = 0.0
        self._octaves_up = 0.0
        self._key_number = 0
        self._phase = 0
        # Of the block that `prepare` made ready.
        self._phases = range(0)
        self._level = 0.0
        self._gain = 0

    def write_character(self, value: int) -> None:
        self.tremolo, self.vibrato = bool(value & 0x80), bool(value & 0x40)
        self.envelope.holds, self._scales_rate = bool(value & 0x20), bool(value & 0x10)
        multiple = value & 15
        self._halves = 2 * {11: 10, 13: 12, 14: 15}.get(multiple, multiple) or 1
        self._scale_rate()

    def write_level(self, value: int) -> None:
        self._key_scaling, self._total_level = _KEY_SCALING[value >> 6], 0.75 * (value & 63)

    def write_attack_decay(self, value: int) -> None:
        self.envelope.attack, self.envelope.decay = divmod(value, 16)

    def write_sustain_release(self, value: int) -> None:
        sustain, self.envelope.release = divmod(value, 16)
        self.envelope.sustain_level = 93.0 if sustain == 15 else 3.0 * sustain

    def write_waveform(self, value: int) -> None:
        self.waveform = value & 3

    def follow_pitch(self, octaves_up: float, key_number: int) -> None:
        self._octaves_up, self._key_number = octaves_up, key_number
        self._scale_rate()

    def key_on(self) -> None:
        self._phase = 0
        self.envelope.key_on()

    @property
    def silent(self) -> bool:
        return self.envelope.level >= _INAUDIBLE and not self.envelope.rising

    def prepare(self, count: int, pitch: float, tremolo: float) -> None:
        """Move on by one block, within which pitch and level stand still. `pitch` is F-number × 2^block."""
        half_step = round(pitch * (CHIP_RATE / 2**20 * CYCLE / RATE / 2))
        step = half_step * self._halves % CYCLE or CYCLE
        self._phases = range(self._phase, self._phase + count * step, step)
        self._phase = self._phases.stop % CYCLE
        before = self.envelope.level
        self.envelope.advance(count)
        level = (before + self.envelope.level) / 2 + self._total_level + self._key_scaling * self._octaves_up
        self._level = level + tremolo * self.tremolo
        self._gain = int(math.exp2(FRACTION - self._level / 6))

    def alone(self, feedback: int, waveforms: bool) -> list[int]:
        """The block, with no other operator's help."""
        (wave, phases), gain = self._shape(feedback, waveforms), self._gain
        return [wave[phase >> FRACTION & 1023] * gain for phase in phases]

    def modulated(self, modulator: "Operator", feedback: int, waveforms: bool) -> list[int]:
        """The block, with the modulator's output shifting its phase."""
        wave, gain = waves.plain(self.waveform * waveforms), self._gain
        (shift, shift_phases), depth = modulator._shape(feedback, waveforms), modulator._gain
        return [
            wave[phase + shift[other >> FRACTION & 1023] * depth >> FRACTION & 1023] * gain
            for phase, other in zip(self._phases, shift_phases, strict=True)
        ]

    def _shape(self, feedback: int, waveforms: bool) -> tuple[list[int], range]:
        """A wave at full level, and the phases at which this block reads it."""
        waveform = self.waveform * waveforms
        if not feedback:
            return waves.plain(waveform), self._phases
        weakness = 8 * (7 - feedback) + round(self._level / 0.75)
        if weakness >= waves.NOISY:
            return waves.settled(waveform, weakness), self._phases
        noise = waves.fed_back(waveform, weakness, self._phases)
        return noise, range(0, len(noise) << FRACTION, 1 << FRACTION)

    def _scale_rate(self) -> None:
        self.envelope.rate_offset = self._key_number if self._scales_rate else self._key_number >> 2

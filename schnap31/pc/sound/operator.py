"""One of the OPL2's eighteen operators: an oscillator with an envelope."""

import math
from functools import cache

from .envelope import CHIP_RATE, Envelope
from .samples import RATE

PEAK = 4095  # At full level. As a modulator, that shifts a phase by four cycles.
FRACTION = 12  # Phases and outputs carry so many bits below the chip's own.

_CYCLE = 1024 << FRACTION
_INAUDIBLE = 72.0  # Decibels down, where the chip's output is less than 1.
_KEY_SCALING = (0.0, 3.0, 1.5, 6.0)  # Decibels an octave.


@cache
def _waveform(number: int) -> list[int]:
    """A sine, its upper half, both halves turned up, or the rising quarters of that."""
    rise = [round(PEAK * math.sin((n + 0.5) * math.pi / 512)) for n in range(256)]
    hump, flat = rise + rise[::-1], [0] * 256
    return (hump + [-value for value in hump], hump + flat * 2, hump * 2, (rise + flat) * 2)[number]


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
        self._last = self._before_last = 0
        # Of the block that `prepare` made ready.
        self._phases = range(0)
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
        half_step = round(pitch * (CHIP_RATE / 2**20 * _CYCLE / RATE / 2))
        step = half_step * self._halves % _CYCLE or _CYCLE
        self._phases = range(self._phase, self._phase + count * step, step)
        self._phase = self._phases.stop % _CYCLE
        before = self.envelope.level
        self.envelope.advance(count)
        level = (before + self.envelope.level) / 2 + self._total_level + self._key_scaling * self._octaves_up
        self._gain = int(2 ** (FRACTION - (level + tremolo * self.tremolo) / 6))

    def fed_back(self, feedback: int, waveforms: bool) -> list[int]:
        """The block, with the operator's last two outputs shifting its own phase."""
        wave, gain = _waveform(self.waveform * waveforms), self._gain
        if not feedback:
            return [wave[phase >> FRACTION & 1023] * gain for phase in self._phases]
        shift, last, before_last = 9 - feedback, self._last, self._before_last
        block = []
        for phase in self._phases:
            before_last, last = last, wave[phase + (last + before_last >> shift) >> FRACTION & 1023] * gain
            block.append(last)
        self._last, self._before_last = last, before_last
        return block

    def modulated(self, modulation: list[int], waveforms: bool) -> list[int]:
        """The block, with another operator's output shifting its phase."""
        wave, gain = _waveform(self.waveform * waveforms), self._gain
        pairs = zip(self._phases, modulation, strict=True)
        return [wave[phase + shift >> FRACTION & 1023] * gain for phase, shift in pairs]

    def _scale_rate(self) -> None:
        self.envelope.rate_offset = self._key_number if self._scales_rate else self._key_number >> 2

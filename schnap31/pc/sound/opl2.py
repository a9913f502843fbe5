"""The Sound Blaster's music chip, the OPL2 (YM3812): nine voices of two operators each."""

import math
from dataclasses import dataclass
from operator import add

from schnap31.pc.sound.envelope import CHIP_RATE
from schnap31.pc.sound.operator import Operator
from schnap31.pc.sound.samples import RATE, Samples, clipped, gain, silence
from schnap31.pc.sound.waves import FRACTION

ADDRESS_PORT = 0x388
DATA_PORT = 0x389

VOICES = 9
AMPLIFIER = 2.5  # The card's gain at full volume: three operators at full level fit 16 bits.

# Registers of the chip,
TEST, WAVEFORMS_ON = 0x01, 0x20
KEYBOARD_SPLIT = 0x08
DEPTHS = 0xBD
# of a voice, to which its number is added,
FREQUENCY = 0xA0
KEY_AND_BLOCK, KEY_ON = 0xB0, 0x20
CONNECTION = 0xC0
# and of an operator, to which its slot is added.
CHARACTER = 0x20
LEVEL = 0x40
ATTACK_DECAY = 0x60
SUSTAIN_RELEASE = 0x80
WAVEFORM = 0xE0

_OPERATOR_REGISTERS = {
    CHARACTER: Operator.write_character,
    LEVEL: Operator.write_level,
    ATTACK_DECAY: Operator.write_attack_decay,
    SUSTAIN_RELEASE: Operator.write_sustain_release,
    WAVEFORM: Operator.write_waveform,
}

# Within a block, the envelopes stand still.
_SHORTEST_BLOCK, _LONGEST_BLOCK = 16, 192

_TREMOLO_HZ = 3.7
_VIBRATO_HZ = CHIP_RATE / 8192


def slots(voice: int) -> tuple[int, int]:
    """Where a voice's modulator and carrier lie among the operators' registers."""
    first = voice // 3 * 8 + voice % 3
    return first, first + 3


def _triangle(cycles: float) -> float:
    """From 0 up to 1 and back."""
    return 1 - abs(cycles % 1 * 2 - 1)


@dataclass
class _Settings:
    """What all voices share."""

    waveforms: bool = False
    split_bit: int = 9
    deep_tremolo: bool = False
    deep_vibrato: bool = False

    def tremolo(self, now: int) -> float:
        return (4.8 if self.deep_tremolo else 1.0) * _triangle(now / RATE * _TREMOLO_HZ)

    def vibrato(self, now: int) -> float:
        """A factor of the F-number's top three bits, which comes to about 14 or 7 cents."""
        swing = 2 * _triangle(now / RATE * _VIBRATO_HZ + 7 / 16) - 1
        return swing if self.deep_vibrato else swing / 2


class _Voice:
    def __init__(self, settings: _Settings) -> None:
        self.operators = self._modulator, self._carrier = Operator(), Operator()
        self._settings = settings
        self._number = self._block = self._feedback = 0
        self._key = self._additive = False

    @property
    def silent(self) -> bool:
        return self._carrier.silent and (self._modulator.silent or not self._additive)

    def write_frequency(self, value: int) -> None:
        self._number = self._number & 0x300 | value
        self._follow_pitch()

    def write_key_and_block(self, value: int) -> None:
        self._number, self._block = (value & 3) << 8 | self._number & 0xFF, value >> 2 & 7
        self._follow_pitch()
        was_down, self._key = self._key, bool(value & KEY_ON)
        for operator in self.operators:
            if not self._key:
                operator.envelope.key_off()
            elif not was_down:
                operator.key_on()

    def write_connection(self, value: int) -> None:
        self._feedback, self._additive = value >> 1 & 7, bool(value & 1)

    def render(self, now: int, count: int) -> list[int]:
        output: list[int] = []
        while (left := count - len(output)) and not self.silent:
            steady = min(self._modulator.envelope.steady_for, self._carrier.envelope.steady_for)
            length = int(min(max(steady, _SHORTEST_BLOCK), _LONGEST_BLOCK, left))
            output += self._render_block(now + len(output), length)
        if left:
            self.skip(now, left)
        return output + [0] * left

    def skip(self, now: int, count: int) -> None:
        pitch = self._number << self._block
        bent = pitch + (self._number >> 7 << self._block) * self._settings.vibrato(now)
        tremolo = self._settings.tremolo(now)
        for operator in self.operators:
            operator.prepare(count, bent if operator.vibrato else pitch, tremolo)

    def _render_block(self, now: int, count: int) -> list[int]:
        self.skip(now + count // 2, count)
        waveforms = self._settings.waveforms
        if self._additive:
            first = self._modulator.alone(self._feedback, waveforms)
            return list(map(add, first, self._carrier.alone(0, waveforms)))
        return self._carrier.modulated(self._modulator, self._feedback, waveforms)

    def _follow_pitch(self) -> None:
        """Levels and rates can depend on the pitch, of which the chip looks at the top bits."""
        top = self._number >> 6
        octaves_up = max(0.0, math.log2(top) + self._block - 4) if top else 0.0
        key_number = 2 * self._block + (self._number >> self._settings.split_bit & 1)
        for operator in self.operators:
            operator.follow_pitch(octaves_up, key_number)


_VOICE_REGISTERS = {
    FREQUENCY: _Voice.write_frequency,
    KEY_AND_BLOCK: _Voice.write_key_and_block,
    CONNECTION: _Voice.write_connection,
}


class Opl2:
    def __init__(self) -> None:
        self._settings = _Settings()
        self._voices = [_Voice(self._settings) for _ in range(VOICES)]
        self._operators = {
            slot: operator
            for number, voice in enumerate(self._voices)
            for slot, operator in zip(slots(number), voice.operators, strict=True)
        }
        self._used: list[_Voice] = []
        self._address = 0
        self._now = 0

    @property
    def silent(self) -> bool:
        return all(voice.silent for voice in self._used)

    def write_address(self, value: int) -> None:
        self._address = value

    def write_data(self, value: int) -> None:
        address, settings = self._address, self._settings
        if address == TEST:
            settings.waveforms = bool(value & WAVEFORMS_ON)
        elif address == KEYBOARD_SPLIT:
            settings.split_bit = 8 if value & 0x40 else 9
        elif address == DEPTHS:
            settings.deep_tremolo, settings.deep_vibrato = bool(value & 0x80), bool(value & 0x40)
        elif address & 0xF0 in _VOICE_REGISTERS and address & 0x0F < VOICES:
            voice = self._voices[address & 0x0F]
            _VOICE_REGISTERS[address & 0xF0](voice, value)
            if voice not in self._used:
                self._used.append(voice)
        elif address & 0xE0 in _OPERATOR_REGISTERS and address & 0x1F in self._operators:
            _OPERATOR_REGISTERS[address & 0xE0](self._operators[address & 0x1F], value)

    def render(self, count: int, volume: int) -> Samples:
        mix: list[int] = []
        for voice in self._used:
            if voice.silent:
                voice.skip(self._now, count)
            else:
                output = voice.render(self._now, count)
                mix = list(map(add, mix, output)) if mix else output
        self._now += count
        scale = round(AMPLIFIER * gain(volume) * 64)
        return clipped([value * scale >> FRACTION + 6 for value in mix]) or silence(count)

    def skip(self, count: int) -> None:
        for voice in self._used:
            voice.skip(self._now, count)
        self._now += count

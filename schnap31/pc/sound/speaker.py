"""The PC speaker: the timer's square wave, let through by port 61h, moves the cone."""

from schnap31.pc.sound.cone import PHASES, Cone
from schnap31.pc.sound.samples import RATE, Samples
from schnap31.pc.sound.timer import CLOCK, Timer

SPEAKER_PORT = 0x61
TIMER_GATE = 0x01
SPEAKER_ON = 0x02

_PHASES_PER_HALF_TICK = PHASES * RATE / (2 * CLOCK)
_BLOCK = 128  # The cone's work for each edge grows with the block.


class Speaker:
    def __init__(self) -> None:
        self.timer = Timer()
        self._cone = Cone()
        self._on = False
        self._driven = False
        self._spare_time = 0

    @property
    def divisor(self) -> int:
        """That of the tone being played, or 0."""
        return self.timer.divisor if self._on and self.timer.running else 0

    @property
    def silent(self) -> bool:
        return not self.divisor and self._driven == self._voltage and self._cone.at_rest

    def write(self, value: int) -> None:
        self.timer.set_gate(bool(value & TIMER_GATE))
        self._on = bool(value & SPEAKER_ON)

    def render(self, count: int, volume: int) -> Samples:
        samples = self._render_block(min(count, _BLOCK), volume)
        for start in range(_BLOCK, count, _BLOCK):
            samples += self._render_block(min(count - start, _BLOCK), volume)
        return samples

    def skip(self, count: int) -> None:
        self._run_timer(count)
        self._cone, self._driven = Cone(), self._voltage

    @property
    def _follows_timer(self) -> bool:
        """A tone above half the output's rate has no partial that could be heard."""
        return self._on and not 0 < self.divisor < 2 * CLOCK / RATE

    @property
    def _voltage(self) -> bool:
        return self._follows_timer and self.timer.output

    def _render_block(self, count: int, volume: int) -> Samples:
        moments = [0] if self._driven != self._voltage else []
        edges = self._run_timer(count)
        if self._follows_timer:
            moments += [int(edge * _PHASES_PER_HALF_TICK) for edge in edges]
        if moments:
            self._cone.step(moments, not self._driven, volume)
        self._driven = self._voltage
        return self._cone.take(count)

    def _run_timer(self, samples: int) -> range:
        half_ticks, self._spare_time = divmod(samples * 2 * CLOCK + self._spare_time, RATE)
        return self.timer.run(half_ticks)

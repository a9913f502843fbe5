"""Counter 2 of the 8253 timer, as a square-wave generator (mode 3)."""

CLOCK = 1_193_182

COUNTER_PORT = 0x42
CONTROL_PORT = 0x43
SQUARE_WAVE = 0xB6  # Counter 2, low byte then high byte, mode 3.


class Timer:
    """Time is counted in half ticks of the clock, so the output turns over every `divisor` of them."""

    def __init__(self) -> None:
        self.divisor = 0  # None loaded: the counter stands still.
        self.output = True
        self._gate = False
        self._low_byte: int | None = None
        self._until_edge = 0

    @property
    def running(self) -> bool:
        return self._gate and self.divisor > 0

    def write_control(self, value: int) -> None:
        if value >> 6 == SQUARE_WAVE >> 6:
            self.divisor, self._low_byte, self.output = 0, None, True

    def write_counter(self, value: int) -> None:
        """A running counter takes the new divisor at its next edge, so a change of pitch does not click."""
        if self._low_byte is None:
            self._low_byte = value
            return
        divisor = (value << 8 | self._low_byte) or 0x10000
        if not self.running:
            self._until_edge = divisor
        self.divisor, self._low_byte = divisor, None

    def set_gate(self, high: bool) -> None:
        if high != self._gate:
            self._gate, self.output, self._until_edge = high, True, self.divisor

    def run(self, half_ticks: int) -> range:
        """Let time pass, and return the moments at which the output turned over."""
        if not self.running:
            return range(0)
        edges = range(self._until_edge, half_ticks, self.divisor)
        self._until_edge += len(edges) * self.divisor - half_ticks
        self.output ^= len(edges) % 2 == 1
        return edges

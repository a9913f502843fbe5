"""The benchmark. Each module has a `measure()` that yields `Figure`s."""

from pathlib import Path
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        too_low = self.at_least is not None and self.value < self.at_least
        return too_high or too_low

    def __str__(self) -> str:
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = ", ".join(f"{word} {bound:g}" for word, bound in bounds.items() if bound is not None)
        return f"{self.name:<58}{self.value:>10.2f} {self.unit:<8}{target}{'  MISSED' * self.missed}".rstrip()


def peak_megabytes() -> float:
    """Of this process, on Linux. A child's `ru_maxrss` would start at its parent's size."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024

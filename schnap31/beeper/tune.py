"""A tune, whatever format it came from."""

from dataclasses import dataclass
from typing import NamedTuple


class Tone(NamedTuple):
    """A pitch held for a time. 0 Hz is silence."""

    hz: float
    ms: float


Part = tuple[Tone, ...]


@dataclass(frozen=True)
class Tune:
    """One or more parts that sound together. The speaker plays the first."""

    parts: tuple[Part, ...]
    name: str = ""

    @property
    def tones(self) -> Part:
        return self.parts[0]

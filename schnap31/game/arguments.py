"""What the command line can ask of the game."""

from dataclasses import dataclass
from pathlib import PurePath


@dataclass(frozen=True)
class Arguments:
    seed: int | None = None
    record: PurePath | None = None
    rules: str | None = None
    target: int | None = None
    resume: bool = False
    shareware: bool = False

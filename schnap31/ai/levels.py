"""How well the computer plays."""

from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    EXPERT = "expert"
    MASTER = "master"

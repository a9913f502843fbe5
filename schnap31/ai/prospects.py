"""How a deal may end, and what each ending is worth in the match."""

from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import TypeAlias

from schnap31.rules import Seat, Sheet

OUTCOMES = (-3, -2, -1, 1, 2, 3)
CERTAIN = 1 << 14
POINT = 1000
"""The worth of an average game point."""
GAME_POINTS = tuple(POINT * outcome for outcome in OUTCOMES)

Chances: TypeAlias = tuple[int, ...]
"""For each of the `OUTCOMES`, out of `CERTAIN`."""

SURELY = {outcome: tuple(CERTAIN * (each == outcome) for each in OUTCOMES) for outcome in OUTCOMES}

_PERCENT = {1: 21, 2: 18, 3: 11}
"""A rough guess at how often a deal brings one of two equal players so many game points."""
_PUMMERL = 1 << 24


def expectation(chances: Sequence[int], values: Sequence[int]) -> int:
    total: int = sum(map(mul, chances, values))
    return total // CERTAIN


def worths(sheet: Sheet, seat: Seat) -> tuple[int, ...]:
    """What each outcome does for the Pummerl to be expected, in `POINT`s. More is never worth less."""
    mine, theirs = sheet.score[seat], sheet.score[seat.other]
    pummerl = [_pummerl(mine + max(won, 0), theirs - min(won, 0), sheet.target) for won in OUTCOMES]
    spread = sum(pummerl[3:]) - sum(pummerl[:3])
    return tuple(12 * POINT * each // spread + won for each, won in zip(pummerl, OUTCOMES, strict=True))


@cache
def _pummerl(mine: int, theirs: int, target: int) -> int:
    """How many more Pummerl the other can expect from this match than the player."""
    if mine >= target:
        return _PUMMERL * (1 if theirs else 2)
    if theirs >= target:
        return -_PUMMERL * (1 if mine else 2)
    ahead = (
        percent * (_pummerl(mine + won, theirs, target) + _pummerl(mine, theirs + won, target))
        for won, percent in _PERCENT.items()
    )
    return sum(ahead) // 100

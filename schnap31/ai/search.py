"""Tries each choice in many worlds: ways in which the hidden cards may lie, and the other may choose."""

from __future__ import annotations

import random
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from schnap31.ai.beliefs import Beliefs
from schnap31.ai.bits import cards_in
from schnap31.ai.endgame import solve
from schnap31.ai.intuition import ODDS, Intuition
from schnap31.ai.position import Position, choices, draw, face_down, must_draw, play, result, with_other
from schnap31.ai.prospects import SURELY, Chances

_LOT = 1 << 30
_GOLDEN_STEP = 663_608_943
"""Steps of the golden ratio spread any number of lots evenly."""

_HORIZON = {9: 7, 7: 5}
"""By the cards face down now, how many are left when a line is judged. Later lines are played to the end."""
_PLIES_PER_WORK = 10


class World(NamedTuple):
    position: Position
    talon: Sequence[int]
    """Drawn from the end."""
    lots: Sequence[int]
    """They settle the other player's choices, alike in all the lines that are compared."""


def lot(rng: random.Random, size: int = _LOT) -> int:
    return int(rng.random() * size)


def shuffled(cards: int, rng: random.Random) -> list[int]:
    return sorted(cards_in(cards), key=lambda _: rng.random())


def worlds(position: Position, beliefs: Beliefs, rng: random.Random) -> Iterator[World]:
    """Each hand comes up as often as it is believed in."""
    hands, bounds, mark = list(beliefs), list(accumulate(beliefs.values())), lot(rng)
    while True:
        mark = (mark + _GOLDEN_STEP) % _LOT
        world = with_other(position, hands[bisect(bounds, mark * bounds[-1] // _LOT)])
        yield World(world, shuffled(world.stock, rng), [lot(rng) for _ in range(11)])


class Foresight:
    """Plays lines out. Neither player sees the other's hand, so a closing is judged as it is played."""

    def __init__(self, intuition: Intuition) -> None:
        self._intuition = intuition
        self._solved: dict[tuple[int, ...], int] = {}
        self._plies = 0

    @property
    def work(self) -> int:
        """In evaluations of a network, or what takes as long."""
        return self._intuition.work + 2 * len(self._solved) + self._plies // _PLIES_PER_WORK

    def line(self, world: World, choice: int) -> Chances:
        horizon = _HORIZON.get(face_down(world.position), 0)
        position, lots = play(world.position, choice), iter(world.lots)
        while not (won := result(position) if position.stock else self._solve(position)):
            self._plies += 1
            if must_draw(position):
                left = position.stock.bit_count()
                if left <= horizon:
                    return self._intuition.chances(position)
                position = draw(
                    position, world.talon[left - 1], world.talon[left - 2] if left > 1 else position.adutt
                )
            else:
                position = play(position, self._choice(position, lots))
        return SURELY[won * position.side]

    def _choice(self, position: Position, lots: Iterator[int]) -> int:
        allowed = choices(position)
        doubts = self._intuition.doubts(position, allowed)
        if position.side > 0 or len(allowed) == 1:
            return allowed[doubts.index(0)]
        bounds = list(accumulate([ODDS[doubt] for doubt in doubts]))
        return allowed[bisect(bounds, next(lots) * bounds[-1] // _LOT)]

    def _solve(self, position: Position) -> int:
        key = position.hand, position.other, position.points, position.other_points, position.led
        return self._solved.get(key) or self._solved.setdefault(key, solve(position))

"""Judges each move of a deal by what its player could know then."""

from collections.abc import Generator
from dataclasses import dataclass

from schnap31.ai.levels import Level
from schnap31.ai.player import rate, think
from schnap31.ai.position import choices
from schnap31.ai.translation import position_of
from schnap31.rules import Deal, Move, Seat, Sheet


@dataclass(frozen=True)
class Verdict:
    index: int
    seat: Seat
    move: Move
    best: Move
    expected: float
    cost: float

    @property
    def mistake(self) -> bool:
        return self.cost >= 0.2


def review(deal: Deal, sheet: Sheet, seed: int) -> Generator[Verdict | None, None, None]:
    for index, (before, (seat, move)) in enumerate(zip(deal.positions(), deal.history, strict=False)):
        view = before.view(seat, sheet)
        best = yield from think(view, Level.MASTER, seed)
        position = position_of(view)
        expected = max(-3, min(3, max(rate(position, choice) for choice in choices(position))))
        yield Verdict(index, seat, move, best, expected, 0.3 * (move != best))

"""Judges each move of a deal by what its player could know then."""

import random
from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from schnap31.ai.endgame import endings
from schnap31.ai.intuition import Intuition
from schnap31.ai.master import WORK, handicaps, line_up
from schnap31.ai.position import SWAP, Position, choices, result, swap
from schnap31.ai.prospects import GAME_POINTS, OUTCOMES, POINT, SURELY, Chances, expectation
from schnap31.ai.thinking import Thought
from schnap31.ai.translation import choice_of, move_of, position_of, true_claim
from schnap31.rules import Deal, Enough, Move, Seat, Sheet, Swap, View

_WORK = WORK * 2 // 3
_WORLDS = 200
_MISTAKE = 0.15


@dataclass(frozen=True)
class Verdict:
    index: int
    """Of the move in the deal."""
    seat: Seat
    move: Move
    best: Move
    """The move itself, unless another is clearly better."""
    expected: float
    """Game points for that seat with the best move."""
    cost: float
    """The game points that the move gave away. Those beyond the end of the match do not count."""

    @property
    def mistake(self) -> bool:
        return self.cost >= _MISTAKE


class _Comparison(NamedTuple):
    best: Move
    with_best: Chances
    with_move: Chances


def review(deal: Deal, sheet: Sheet, seed: int) -> Generator[Verdict | None, None, None]:
    """A verdict for each move in turn, and None after each slice of work. `sheet` is that before the deal."""
    for before, move in zip(deal.positions(), deal.moves, strict=False):
        yield None
        yield (yield from verdict_on(before, move, sheet, seed))


def verdict_on(before: Deal, move: Move, sheet: Sheet, seed: int) -> Thought[Verdict]:
    view = before.view(before.turn, sheet)
    best, with_best, with_move = yield from _compare(view, move, random.Random(seed))
    if isinstance(move, Enough) and (outcome := before.play(move).outcome):
        with_move = SURELY[outcome.game_points * (1 if outcome.winner is view.seat else -1)]
    expected = expectation(with_best, GAME_POINTS)
    cost = max(0, _counting(with_best, view) - _counting(with_move, view))
    return Verdict(len(view.history), view.seat, move, best if cost else move, expected / POINT, cost / POINT)


def _counting(chances: Chances, view: View) -> int:
    needed, spare = (view.sheet.target - view.sheet.score[seat] for seat in (view.seat, view.seat.other))
    return expectation(chances, [POINT * max(-spare, min(outcome, needed)) for outcome in OUTCOMES])


def _compare(view: View, move: Move, rng: random.Random) -> Thought[_Comparison]:
    position = position_of(view)
    played = 0 if isinstance(move, Swap | Enough) else choice_of(move, position, view.trump)
    claim = true_claim(view)
    if claim and isinstance(move, Swap | Enough):
        return _Comparison(claim, SURELY[result(position)], SURELY[result(position)])
    if position.stock:
        best, with_best, with_move = yield from _estimate(view, position, played, rng)
    else:
        best, with_best, with_move = yield from _calculate(position, played)
    if claim:
        return _Comparison(claim, SURELY[result(position)], with_move)
    return _Comparison(move_of(best, position, view.trump), with_best, with_move)


def _calculate(position: Position, played: int) -> Thought[tuple[int, Chances, Chances]]:
    values = {}
    for choice in (*choices(position), played or choices(position)[0]):
        values[choice] = min((yield from endings(position, choice)))
    best = max(values, key=values.__getitem__)
    return best, SURELY[values[best]], SURELY[values[played or best]]


def _estimate(
    view: View, position: Position, played: int, rng: random.Random
) -> Thought[tuple[int, Chances, Chances]]:
    intuition = yield from Intuition.woken()
    swapped = swap(position)
    first = 0 if swapped is position else SWAP
    entries = {first | choice: handicap for choice, handicap in handicaps(swapped, intuition).items()}
    if played:
        entries.setdefault(played, 0)
    race = yield from line_up(view, position, entries, intuition, rng)
    yield from race.run(_WORK, keep=played, at_least=_WORLDS)
    leader = race.leader
    own = next((entry for entry in race.entries if entry.choice == played), leader)
    clear = leader.mean - own.mean > 2 * own.noise(leader)
    return leader.choice, leader.chances, (own if clear else leader).chances

"""Chooses the computer's move."""

from schnap31.ai.bits import BEATERS, POINTS, TRUMPS, pairs_in
from schnap31.ai.endgame import solve
from schnap31.ai.levels import Level
from schnap31.ai.position import CLOSE, Position, choices, play
from schnap31.ai.thinking import Thought, finish
from schnap31.ai.translation import matter_of_course, move_of, position_of
from schnap31.rules import Move, View


def choose(view: View, level: Level = Level.MASTER, seed: int = 0) -> Move:
    """The computer's move. It depends on the view and the seed alone."""
    return finish(think(view, level, seed))


def think(view: View, level: Level, seed: int) -> Thought[Move]:
    if move := matter_of_course(view):
        return move
    yield
    position = position_of(view)
    return move_of(max(choices(position), key=lambda choice: rate(position, choice)), view)


def rate(position: Position, choice: int) -> int:
    if not position.stock:
        after = play(position, choice)
        return solve(after) * after.side
    if choice == CLOSE:
        return 99 if position.points > 45 and position.hand & 24 == 24 else -99
    if position.led and choice & BEATERS[position.led]:
        return POINTS[position.led] + (-8 if choice & TRUMPS else POINTS[choice])
    marriage = bool(choice & pairs_in(position.hand)) * (-9 if position.led else 40)
    return marriage - POINTS[choice] - 9 * bool(choice & TRUMPS)

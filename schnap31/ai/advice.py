"""The master's move, with a reason in a player's words."""

from enum import Enum
from typing import NamedTuple

from schnap31.ai.levels import Level
from schnap31.ai.player import think
from schnap31.ai.thinking import Thought
from schnap31.message import N_
from schnap31.rules import Move, View


class Reason(Enum):
    BEST_CHANCES = N_("Gives the best chances.")


class Tip(NamedTuple):
    move: Move
    reason: Reason


def advise(view: View, seed: int) -> Thought[Tip]:
    return Tip((yield from think(view, Level.MASTER, seed)), Reason.BEST_CHANCES)

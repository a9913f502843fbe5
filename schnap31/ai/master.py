"""The strongest play: infers the other hand, and plays each choice out against it."""

import random

from schnap31.ai.beliefs import infer
from schnap31.ai.intuition import Intuition
from schnap31.ai.network import NAT
from schnap31.ai.position import Position, choices
from schnap31.ai.prospects import POINT, worths
from schnap31.ai.race import Race
from schnap31.ai.search import Foresight, worlds
from schnap31.ai.thinking import Thought
from schnap31.rules import View

WORK = 8000
"""The most that one move may take, in evaluations of a network."""


def master_choice(view: View, position: Position, rng: random.Random) -> Thought[int]:
    intuition = yield from Intuition.woken()
    race = yield from line_up(view, position, handicaps(position, intuition), intuition, rng)
    yield from race.run(WORK)
    return race.leader.choice


def handicaps(position: Position, intuition: Intuition) -> dict[int, int]:
    """Where the worlds leave it close, the policy's taste decides: it has seen far more of them."""
    allowed = choices(position)
    doubts = intuition.doubts(position, allowed)
    return {choice: doubt * POINT // (100 * NAT) for choice, doubt in zip(allowed, doubts, strict=True)}


def line_up(
    view: View, position: Position, entries: dict[int, int], intuition: Intuition, rng: random.Random
) -> Thought[Race]:
    beliefs = yield from infer(view, intuition)
    yield
    return Race(entries, worlds(position, beliefs, rng), Foresight(intuition), worths(view.sheet, view.seat))

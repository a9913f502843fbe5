"""What a glance at a position tells: which move a good player makes, and how the deal is likely to end."""

from __future__ import annotations

from array import array
from itertools import accumulate

from schnap31.ai.features import describe, describe_choice
from schnap31.ai.network import NAT, Network, load
from schnap31.ai.position import Position
from schnap31.ai.prospects import CERTAIN, OUTCOMES, Chances
from schnap31.ai.thinking import Thought

MOST_DOUBT = 14 * NAT
ODDS = list(accumulate(range(MOST_DOUBT), lambda odds, _: odds * 63_520 >> 16, initial=1 << 30))
"""The odds that go with each doubt: e to the power of minus `doubt / NAT`, without floating point."""


class Intuition:
    """The two networks, for one thought. `work` counts what they were asked and had not answered before."""

    def __init__(self, policy: Network, judge: Network) -> None:
        self._policy, self._judge = policy, judge
        self._doubts: dict[bytes, tuple[int, ...]] = {}
        self.work = 0

    @staticmethod
    def woken() -> Thought[Intuition]:
        return Intuition((yield from load("policy")), (yield from load("judge")))

    def doubts(self, position: Position, choices: tuple[int, ...]) -> tuple[int, ...]:
        """How much less each choice appeals than the favourite, to a player who sees only their own hand."""
        if len(choices) == 1:
            return (0,)
        phase, rows = describe(position, blind=True)
        key = array("I", (position.hand, position.led, *rows)).tobytes()  # Less for the garbage collector.
        if not (doubts := self._doubts.get(key)):
            self.work += 1
            narrow, read = self._policy.think(phase, rows), self._policy.read
            pairs = [describe_choice(position, choice) for choice in choices]
            doubts = self._doubts[key] = _behind(
                [read(narrow, one) + read(narrow, two) for one, two in pairs]
            )
        return doubts

    def chances(self, position: Position) -> Chances:
        """The thinker's chances with these two hands, if both play on without seeing the other's."""
        self.work += 1
        phase, rows = describe(position, blind=False)
        narrow, first = self._judge.think(phase, rows), phase * len(OUTCOMES)
        logits = [self._judge.read(narrow, first + outcome) for outcome in range(len(OUTCOMES))]
        odds = [ODDS[doubt] for doubt in _behind(logits)[:: position.side]]
        total = sum(odds)
        return tuple([each * CERTAIN // total for each in odds])


def _behind(logits: list[int]) -> tuple[int, ...]:
    top = max(logits)
    return tuple([min(top - logit, MOST_DOUBT) for logit in logits])

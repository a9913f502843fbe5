"""Compares choices world by world, and stops spending work on those that have fallen behind."""

from collections.abc import Iterator, Mapping, Sequence
from math import isqrt
from operator import add, mul

from schnap31.ai.prospects import OUTCOMES, POINT, Chances, expectation
from schnap31.ai.search import Foresight, World
from schnap31.ai.thinking import Thought

_LAP = 16
_SURPRISE = 2 * POINT
"""A difference that the next world may show, although none has so far."""
_TRIFLE = POINT // 100


class Entry:
    """One choice, and how it fared."""

    def __init__(self, choice: int, handicap: int) -> None:
        self.choice = choice
        self._handicap = handicap
        self.results: list[int] = []
        self._chances = [0] * len(OUTCOMES)

    def record(self, chances: Chances, worths: Sequence[int]) -> None:
        self.results.append(expectation(chances, worths))
        self._chances = list(map(add, self._chances, chances))

    @property
    def mean(self) -> int:
        return sum(self.results) // len(self.results)

    @property
    def standing(self) -> int:
        return self.mean - self._handicap

    @property
    def chances(self) -> Chances:
        return tuple(total // len(self.results) for total in self._chances)

    def noise(self, rival: "Entry") -> int:
        """The standard error of the gap between the two."""
        gaps = [mine - theirs for mine, theirs in zip(self.results, rival.results, strict=True)]
        squares: int = sum(map(mul, gaps, gaps)) - sum(gaps) ** 2 // len(gaps)
        return isqrt(squares + _SURPRISE**2) // len(gaps)


class Race:
    def __init__(
        self,
        handicaps: Mapping[int, int],
        worlds: Iterator[World],
        foresight: Foresight,
        worths: Sequence[int],
    ) -> None:
        self.entries = [Entry(choice, handicap) for choice, handicap in handicaps.items()]
        self._worlds, self._foresight, self._worths = worlds, foresight, worths

    @property
    def leader(self) -> Entry:
        return max(self.entries, key=lambda entry: entry.standing)

    def run(self, work: int, *, keep: int = 0, at_least: int = 1) -> Thought[None]:
        """Runs until the work is spent, or the winner is clear after `at_least` worlds. `keep` stays in."""
        count, clear = 0, False
        while count < _LAP or (self._foresight.work < work and not (clear and count >= at_least)):
            world, count = next(self._worlds), count + 1
            for entry in self.entries:
                yield
                entry.record(self._foresight.line(world, entry.choice), self._worths)
            if count % _LAP == 0:
                yield
                leader = self.leader
                close = [entry for entry in self.entries if entry is leader or _may_pass(entry, leader)]
                self.entries = [entry for entry in self.entries if entry in close or entry.choice == keep]
                clear = len(close) == 1


def _may_pass(entry: Entry, leader: Entry) -> bool:
    return leader.standing - entry.standing + _TRIFLE < 5 * entry.noise(leader) // 2

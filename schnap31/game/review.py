"""One deal under analysis: its positions, and the verdicts as they come in."""

from itertools import islice

from schnap31.ai.analysis import Verdict, review
from schnap31.ai.thinking import Thought
from schnap31.game.evening import Evening
from schnap31.game.job import Job
from schnap31.pc.machine import Pc
from schnap31.rules import Seat, Sheet


class Review:
    def __init__(self, pc: Pc, evening: Evening, index: int) -> None:
        self.deal = evening.record.deals[index]
        self.positions = list(self.deal.positions())
        self.verdicts: list[Verdict] = []
        self._people = evening.people
        self.job = Job(pc, self._judge(next(islice(evening.record.sheets(), index, None))))

    @property
    def mistakes(self) -> list[Verdict]:
        """The people's, the costliest first."""
        found = (verdict for verdict in self.verdicts if verdict.mistake and verdict.seat in self._people)
        return sorted(found, key=lambda verdict: -verdict.cost)

    def prospects(self, seat: Seat) -> list[tuple[int, float]]:
        """The game points that the player could expect at each of their moves, and what came of it."""
        points = [(verdict.index, verdict.expected) for verdict in self.verdicts if verdict.seat is seat]
        if self.job.done and (outcome := self.deal.outcome):
            points.append(
                (len(self.deal.history), outcome.game_points * (1 if outcome.winner is seat else -1))
            )
        return points

    def _judge(self, sheet: Sheet) -> Thought[None]:
        for verdict in review(self.deal, sheet, seed=0):
            if verdict:
                self.verdicts.append(verdict)
            yield

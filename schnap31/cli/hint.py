"""`schnap31 hint`: the computer's move for the player whose turn it is."""

from schnap31.ai import Level, choose
from schnap31.cli.records import answer_records
from schnap31.message import Message
from schnap31.rules import Record, RecordError


def hint(name: str, level: Level, seed: int) -> int:
    def answer(record: Record) -> str:
        if view := record.view:
            return str(choose(view, level, seed))
        if not record.deals:
            raise RecordError(Message("the record holds no deal"))
        raise RecordError(
            Message("deal {number}: the deal is over, so nobody is to move", number=len(record.deals))
        )

    return answer_records(name, answer)

"""Moves notes in time. They leave silence behind and replace what they land on, so no other note moves."""

from collections.abc import Sequence
from typing import NamedTuple

from schnap31.beeper.score import Note, Voice
from schnap31.composer.sheet import index_at
from schnap31.composer.steps import SAME_MS, Step, rests


class Move(NamedTuple):
    """`steps` go instead of the voice's notes at `place`. Then the moved ones are at `landed`."""

    place: range
    steps: list[Step]
    landed: range


def move(voice: Voice, lifted: range, steps: Sequence[Step], by_ms: float) -> Move:
    """The `lifted` notes, which may have changed into `steps` of the same length, come so much later."""
    notes, onset = voice.notes, voice.notes[lifted.start].onset
    start = max(0.0, onset + by_ms)
    if abs(start - onset) < SAME_MS:
        return Move(lifted, [*steps], lifted)
    end = start + sum(step.ms for step in steps)
    first = min(lifted.start, index_at(notes, start + SAME_MS))
    stop = max(lifted.stop, index_at(notes, end - SAME_MS) + 1)
    others, last = notes[first : lifted.start] + notes[lifted.stop : stop], notes[stop - 1]
    head = _passage(others, notes[first].onset, start, steps[0])
    tail = _passage(others, end, last.onset + last.ms, steps[-1])
    while lifted.stop == len(notes) and tail and tail[-1] == tail[-1].silenced:
        tail.pop()  # A tune that ended with a note still does.
    landed = range(first + len(head), first + len(head) + len(steps))
    return Move(range(first, stop), [*head, *steps, *tail], landed)


def _passage(notes: Sequence[Note], start: float, end: float, like: Step) -> list[Step]:
    """What there is of the notes between two times, filled up with rests."""
    steps, now = list[Step](), start
    for note in notes:
        onset = max(note.onset, start)
        room = min(note.onset + note.ms, end) - onset
        if room > note.ms - SAME_MS or (note.hz and room > SAME_MS):
            step = Step.of(note).within(room)
            steps += [*rests(onset - now, like), step]
            now, like = onset + step.ms, step
    return steps + rests(end - now, like)

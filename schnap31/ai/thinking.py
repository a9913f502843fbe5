"""Thinking that can be done a little at a time, between the frames of a game."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")

Thought: TypeAlias = Generator[None, None, T]
"""Each `next()` does about a millisecond of work at most. A thought may be dropped at any time."""


def finish(thought: Thought[T]) -> T:
    """Thinks to the end without a pause."""
    try:
        while True:
            next(thought)
    except StopIteration as end:
        return cast(T, end.value)

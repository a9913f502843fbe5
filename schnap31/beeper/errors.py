"""Errors and warnings, kept as a template and its values so that a front end can translate them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

LONGEST_QUOTE = 20


def N_(template: str) -> str:  # noqa: N802 - gettext's name for it
    """Marks a template for translation elsewhere."""
    return template


AT_LINE = N_("line {line}, column {column}: {message}")
AT_BYTE = N_("byte {offset}: {message}")
UNEXPECTED = N_("unexpected {found}")
OUT_OF_RANGE = N_("{found} is not in the range {low} to {high}")
NOT_A_NUMBER = N_("{found} is not a number")
NEEDS_NUMBER = N_("a number must follow {found}")
NO_NOTES = N_("there are no notes")


class Place(NamedTuple):
    """An offset from 0, with line and column from 1. In a binary file both are 0."""

    offset: int
    line: int = 0
    column: int = 0

    @classmethod
    def in_text(cls, text: str, offset: int) -> Self:
        return cls(offset, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


@dataclass(frozen=True)
class Message:
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    place: Place | None = None

    def render(self, translate: Callable[[str], str]) -> str:
        """The whole message, with its place, in the language of `translate`."""
        text = translate(self.template).format_map(self.values)
        if self.place is None:
            return text
        return translate(AT_LINE if self.place.line else AT_BYTE).format(message=text, **self.place._asdict())

    def __str__(self) -> str:
        return self.render(str)


class TuneError(ValueError):
    """A tune that cannot be read or written."""

    def __init__(self, template: str, place: Place | None = None, **values: object) -> None:
        self.message = Message(template, values, place)
        super().__init__(str(self.message))


def quote(found: str) -> str:
    """A piece of the input, short and safe to print."""
    shown = "".join(sign if sign.isprintable() else "?" for sign in " ".join(found[:200].split()))
    return f'"{shown[:LONGEST_QUOTE]}{"..." * (len(shown) > LONGEST_QUOTE)}"'


class Span(NamedTuple):
    """A piece of a text, which can be blamed for an error."""

    text: str
    start: int
    end: int

    def error(self, template: str, **values: object) -> TuneError:
        found = quote(self.text[self.start : self.end])
        return TuneError(template, Place.in_text(self.text, self.start), found=found, **values)

    def number(self, digits: str, low: float, high: float) -> float:
        """The value of `digits`, which stand in this span and must lie in a range."""
        if not digits:
            raise self.error(NEEDS_NUMBER)
        try:
            value = float(digits)
        except ValueError:
            raise self.error(NOT_A_NUMBER) from None
        if not low <= value <= high:
            raise self.error(OUT_OF_RANGE, low=low, high=high)
        return value

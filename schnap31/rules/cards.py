"""The twenty cards and the two seats."""

from __future__ import annotations

from enum import Enum, IntEnum
from typing import NamedTuple


class Suit(IntEnum):
    CLUBS = 0
    SPADES = 1
    DIAMONDS = 2
    HEARTS = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def pair(self) -> tuple[Card, Card]:
        """The queen and king that make this suit's marriage."""
        return Card(self, Rank.QUEEN), Card(self, Rank.KING)


class Rank(IntEnum):
    """A rank's value is its points, which also order the cards of a suit."""

    JACK = 2
    QUEEN = 3
    KING = 4
    TEN = 10
    ACE = 11


class Card(NamedTuple):
    suit: Suit
    rank: Rank

    @staticmethod
    def parse(word: str) -> Card:
        """Reads a suit's letter and a rank's, such as `HK`. Raises `ValueError` for anything else."""
        if card := _BY_NAME.get(word.upper()):
            return card
        raise ValueError(f"{word!r} is not a card")

    @property
    def points(self) -> int:
        return self.rank.value

    def beats(self, led: Card, trump: Suit) -> bool:
        """Whether this card, as the reply, takes the trick."""
        return self.rank > led.rank if self.suit is led.suit else self.suit is trump

    def __str__(self) -> str:
        return self.suit.letter + self.rank.name[0]

    def __repr__(self) -> str:
        return str(self)


class Seat(Enum):
    A = "A"
    B = "B"

    @property
    def other(self) -> Seat:
        return Seat.B if self is Seat.A else Seat.A

    def __str__(self) -> str:
        return self.value


DECK = tuple(Card(suit, rank) for suit in Suit for rank in Rank)
_BY_NAME = {str(card): card for card in DECK}

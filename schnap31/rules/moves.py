"""What a player can do, and how a record writes it."""

from dataclasses import dataclass

from schnap31.rules.cards import DECK, Card, Suit


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return str(self.card)


@dataclass(frozen=True, slots=True)
class Marriage:
    """Announces the king and queen of a suit, and leads `card`, which is one of the two."""

    card: Card

    def __str__(self) -> str:
        return f"{self.card}+"


@dataclass(frozen=True, slots=True)
class Swap:
    """Gives the trump jack for the Adutt."""

    def __str__(self) -> str:
        return "swap"


@dataclass(frozen=True, slots=True)
class Close:
    def __str__(self) -> str:
        return "close"


@dataclass(frozen=True, slots=True)
class Enough:
    """Claims 66, counting in the marriage of a suit if one is named."""

    marriage: Suit | None = None

    def __str__(self) -> str:
        return "enough" if self.marriage is None else f"enough+{self.marriage.letter}"


Move = Play | Marriage | Swap | Close | Enough

ALL_MOVES: tuple[Move, ...] = (
    *(Play(card) for card in DECK),
    *(Marriage(card) for suit in Suit for card in suit.pair),
    Swap(),
    Close(),
    Enough(),
    *(Enough(suit) for suit in Suit),
)
_BY_WORD = {str(move).lower(): move for move in ALL_MOVES}


def parse_move(word: str) -> Move:
    """Reads a move as a record writes it. Raises `ValueError` for anything else."""
    if move := _BY_WORD.get(word.lower()):
        return move
    raise ValueError(f"{word!r} is not a move")

"""Between the rules' views and moves, and the search's positions and choices."""

from schnap31.ai.bits import ALL, bit_of, card_of, mask_of
from schnap31.ai.position import CLOSE, Position, announcing, stakes_of
from schnap31.rules import Close, Enough, Marriage, Move, Play, Swap, View
from schnap31.rules.outcome import GOAL


def position_of(view: View) -> Position:
    """The position on the player's turn, with every card that they have not seen in the stock."""
    trump = view.trump
    hand, shown, adutt = mask_of(view.hand, trump), mask_of(view.shown, trump), bit_of(view.adutt, trump)
    hidden = ALL & ~(hand | adutt | mask_of(view.played, trump))
    points, other_points = (
        view.points(seat) or -sum(pair.points for pair in view.marriages if pair.seat is seat)
        for seat in (view.seat, view.seat.other)
    )
    other = hidden & shown if adutt else hidden
    led, denied = bit_of(view.led, trump), mask_of(view.excluded, trump)
    position = Position(
        view.rules, 1, hand, other, points, other_points, led, hidden ^ other, adutt, shown, 0, denied, None
    )
    if closing := view.closing:
        side = 1 if closing.seat is view.seat else -1
        then = position._replace(side=side, points=closing.closer_points, other_points=closing.other_points)
        return position._replace(stakes=stakes_of(then))
    return position


def move_of(choice: int, view: View) -> Move:
    if choice == CLOSE:
        return Close()
    card = card_of(choice, view.trump)
    return Marriage(card) if not view.led and choice & announcing(position_of(view)) else Play(card)


def true_claim(view: View) -> Enough | None:
    for move in view.legal_moves:
        if isinstance(move, Enough):
            marriage = 0 if move.marriage is None else view.marriage_points(move.marriage)
            if view.points(view.seat) + marriage >= GOAL:
                return move
    return None


def matter_of_course(view: View) -> Move | None:
    """The move that needs no thought: a true claim, the swap, or the only card that may be played."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    return true_claim(view) or (Swap() if Swap() in view.legal_moves else None)

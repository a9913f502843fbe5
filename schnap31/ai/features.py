"""What the networks are told of a position: the numbers of the rows that they add up.

A suit is one row, chosen by where each of its five cards lies. The three plain suits share their rows, so
whatever is learnt about one holds for the others.
"""

from schnap31.ai.bits import TRUMPS
from schnap31.ai.position import CLOSE, Position, face_down
from schnap31.rules.outcome import GOAL

_POINTS = 2 * 1024
_OTHER_POINTS = _POINTS + 67
_ADUTT = _OTHER_POINTS + 67
_STAGE = _ADUTT + 6
_STAKES = _STAGE + 75
_LED = _STAKES + 19
_OTHER_LED = _LED + 320

_LEADING = 20 * 243
_REPLYING = _LEADING + 60
_CLOSING = _REPLYING + 200

_SHIFT = {1 << index: index // 5 * 5 for index in range(20)}
_KIND = {1 << index: index % 5 + 5 * (index >= 5) for index in range(20)}
_TERNARY = [int(f"{mask:b}", 3) for mask in range(32)]


def describe(position: Position, *, blind: bool) -> tuple[int, list[int]]:
    """The phase of the deal, and the rows. If `blind`, they hold only what the player to move knows."""
    rules, side, hand, other, points, other_points, led, stock, adutt, shown, _, barred, stakes = position
    loose = (stock | other & ~shown) & ~barred if blind else stock
    mine, theirs = hand | loose, (other & shown if blind else other) | loose
    talon = face_down(position) // 2
    if stakes:
        mine_closed = stakes.closer == side
        phase, bottom = 2 + mine_closed, _STAKES + 9 * mine_closed + 3 * stakes.made + stakes.failed - 4
    else:
        phase, bottom = talon < 2, _ADUTT + adutt.bit_length()
    rows = [
        (mine & 31) << 5 | theirs & 31,
        1024 | mine & 992 | theirs >> 5 & 31,
        1024 | mine >> 5 & 992 | theirs >> 10 & 31,
        1024 | mine >> 10 & 992 | theirs >> 15,
        _POINTS + (min(points, GOAL) if points > 0 else -points // 20),
        _OTHER_POINTS + (min(other_points, GOAL) if other_points > 0 else -other_points // 20),
        _STAGE + 25 * (rules.must_beat + rules.king_announces) + 5 * talon + hand.bit_count() - 1,
        bottom,
    ]
    if led:
        shift, kind = _SHIFT[led], 32 * _KIND[led]
        rows.append(_LED + kind + (hand >> shift & 31))
        rows.append(_OTHER_LED + kind + ((theirs if blind else other) >> shift & 31))
    return 4 * phase + 2 * rules.must_beat + bool(led), rows


def describe_choice(position: Position, choice: int) -> tuple[int, int]:
    """One row for the card among those of its suit, and one for what it meets."""
    if choice == CLOSE:
        return _CLOSING, _CLOSING
    _, _, hand, other, _, _, led, stock, _, shown, _, barred, _ = position
    shift, kind = _SHIFT[choice], _KIND[choice]
    known = (other & shown) >> shift & TRUMPS
    theirs = known | ((stock | other) & ~barred) >> shift & TRUMPS
    among = 243 * (2 * kind + bool(led)) + _TERNARY[hand >> shift & TRUMPS] + 2 * _TERNARY[theirs]
    if led:
        return among, _REPLYING + 2 * (10 * _KIND[led] + kind) + (shift == _SHIFT[led])
    return among, _LEADING + 6 * kind + known.bit_length()

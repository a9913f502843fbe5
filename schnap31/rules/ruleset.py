"""The points in which the rule sets differ."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    name: str
    must_beat: bool = False
    """Once suit must be followed, a reply must also beat the lead in its suit, and trump if it has none."""
    flat_closing_penalty: bool = False
    """A failed closing costs 2 or 3, whatever points the closer had."""
    plain_first_lead: bool = False
    """No swap and no marriage before the first trick has been played."""
    smallest_talon: int = 2
    """The fewest cards in the talon with which one may still swap or close."""
    king_announces: bool = False
    may_see_tricks: bool = True


KEC = RuleSet(name="kec")
SOFT = RuleSet(name="soft", must_beat=True, flat_closing_penalty=True)
SHARP = replace(
    SOFT, name="sharp", plain_first_lead=True, smallest_talon=4, king_announces=True, may_see_tricks=False
)
RULE_SETS = {rules.name: rules for rules in (KEC, SOFT, SHARP)}

"""The board's shape, the scoring tables, and the two rule sets."""

from dataclasses import dataclass

from fourways.core.errors import FourwaysError
from fourways.core.squares import Grid, Square
from fourways.core.text import quoted
from fourways.core.words import Phrase, listed, tr

GRID = Grid(columns=12, rows=8)
FOUR_WAY = 4
POINTS = {1: 1, 2: 2, 3: 4, FOUR_WAY: 8}
BONUSES = (25, 50, 100, 200, 400, 600, 800, 1_000, 5_000, 10_000, 25_000, 50_000)
END_BONUSES = {0: 1_000, 1: 500, 2: 100}


@dataclass(frozen=True)
class RuleSet:
    """The points on which the two sets of rules differ."""

    name: str
    start_squares: tuple[Square, ...]
    twin_counts_either_way: bool
    rim_scores: bool
    late_bonus: int

    def bonus(self, four_ways_so_far: int) -> int:
        """What the next four-way pays."""
        return BONUSES[four_ways_so_far] if four_ways_so_far < len(BONUSES) else self.late_bonus

    def pay(self, square: Square, neighbours: int, four_ways_so_far: int) -> int:
        if GRID.on_rim(square) and not self.rim_scores:
            return 0
        bonus = self.bonus(four_ways_so_far) if neighbours == FOUR_WAY else 0
        return (POINTS[neighbours] << four_ways_so_far) + bonus

    def __str__(self) -> str:
        return self.name


ISHID_O_MATIC = RuleSet(
    name="ishid-o-matic",
    start_squares=tuple(map(Square.parse, ("a1", "l1", "g4", "f5", "a8", "l8"))),
    twin_counts_either_way=False,
    rim_scores=True,
    late_bonus=100_000,
)
CLASSIC = RuleSet(
    name="classic",
    start_squares=tuple(map(Square.parse, ("a1", "l1", "f4", "g5", "a8", "l8"))),
    twin_counts_either_way=True,
    rim_scores=False,
    late_bonus=50_000,
)
RULE_SETS = {rules.name: rules for rules in (ISHID_O_MATIC, CLASSIC)}


def rules_label(name: str) -> str:
    """What players call a rule set."""
    return tr("Classic rules") if name == CLASSIC.name else tr("Standard rules")


def rules_named(name: str) -> RuleSet:
    if name.lower() not in RULE_SETS:
        raise FourwaysError(
            Phrase(
                "unknown rules {name}: there are {known}",
                name=quoted(name),
                known=listed(RULE_SETS),
            )
        )
    return RULE_SETS[name.lower()]

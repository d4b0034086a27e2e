"""What a player asks to play, from the command line, the menu or a file."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from fourways.core.dates import deal_of
from fourways.foursquare import Grade, Position, Puzzle
from fourways.ishido import Game
from fourways.ishido.problems import is_problem
from fourways.ishido.rules import ISHID_O_MATIC, RuleSet

PROBLEMS = range(1, 241)
CHAPTER = 20  # problems


class Mode(StrEnum):
    """A way to play. Each keeps one unfinished game."""

    SINGLE = "single"
    TWO_PLAYER = "two-player"
    COMPUTER = "computer"
    TOURNAMENT = "tournament"
    FOURSQUARE = "foursquare"
    LADDER = "ladder"
    PRACTICE = "practice"
    DAILY = "daily"  # these two keep one for each date
    DAILY_PUZZLE = "daily-puzzle"


_WEEK = (
    (4, Grade.EASY),
    (5, Grade.EASY),
    (4, Grade.MEDIUM),
    (5, Grade.MEDIUM),
    (5, Grade.HARD),
    (6, Grade.HARD),
    (6, Grade.EXPERT),
)


@dataclass(frozen=True)
class Setup:
    """A mode and its options. One that is None is as remembered, and fits any unfinished game."""

    mode: Mode
    deal: int | None = None
    rules: RuleSet | None = None
    size: int | None = None
    digits: int | None = None
    grade: Grade | None = None  # with none, a new puzzle is an Original
    opened: Game | Puzzle | None = None
    opponent: str | None = None  # the computer's level
    rung: int | None = None
    practice: int | None = None  # the problem's number
    together: bool = False  # two people take turns for one score
    move_clock: int = 0  # seconds for each move
    new: bool = False
    linked: bool = False  # from a link, which a reload follows again
    target: int | None = None  # a friend's points, or seconds

    @classmethod
    def of_the_day(cls, mode: Mode, day: date) -> "Setup":
        """The same game for everyone. This may never change."""
        if mode is Mode.DAILY:
            return cls(mode, deal_of(day), ISHID_O_MATIC)
        size, grade = _WEEK[day.weekday()]
        return cls(mode, deal_of(day), size=size, digits=10, grade=grade)

    @property
    def daily(self) -> bool:
        return self.mode in (Mode.DAILY, Mode.DAILY_PUZZLE)

    @property
    def slot(self) -> str:
        """Where its unfinished game is kept."""
        return f"{self.mode} {self.deal}" if self.daily else self.mode

    @classmethod
    def to_open(cls, opened: Game | Puzzle, opponent: str | None = None) -> "Setup":
        if opponent:
            return cls(Mode.COMPUTER, opened=opened, opponent=opponent)
        if isinstance(opened, Game) and is_problem(opened):
            return cls(Mode.PRACTICE, opened=opened)
        if isinstance(opened, Game):
            return cls(Mode.SINGLE if opened.players == 1 else Mode.TWO_PLAYER, opened=opened)
        Position.start(opened)  # refuses pins that clash, before any game is replaced
        return cls(Mode.FOURSQUARE, opened=opened)

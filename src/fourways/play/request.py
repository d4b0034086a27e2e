"""What a player asks to play, from the command line, the menu or a file."""

from dataclasses import dataclass

from fourways.foursquare import Position, Puzzle
from fourways.ishido import Game
from fourways.ishido.rules import RuleSet
from fourways.play.session import Mode


@dataclass(frozen=True)
class Request:
    """An option that is None takes the remembered value, or fits any unfinished game."""

    mode: Mode
    deal: int | None = None
    rules: RuleSet | None = None
    size: int | None = None
    digits: int | None = None
    opened: Game | Puzzle | None = None
    opponent: str | None = None  # the computer's level
    new: bool = False

    @classmethod
    def to_open(cls, opened: Game | Puzzle, opponent: str | None = None) -> "Request":
        if opponent:
            return cls(Mode.COMPUTER, opened=opened, opponent=opponent)
        if isinstance(opened, Game):
            return cls(Mode.SINGLE if opened.players == 1 else Mode.TWO_PLAYER, opened=opened)
        Position.start(opened)  # refuses pins that clash, before any game is replaced
        return cls(Mode.FOURSQUARE, opened=opened)

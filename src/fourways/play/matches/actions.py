"""All that can happen to a game in progress, as plain data."""

from dataclasses import dataclass
from typing import Any

from fourways.core.squares import Square
from fourways.foursquare import Place, Tile


class Action:
    """`Match.after` gives what comes of one, or refuses it."""


@dataclass(frozen=True)
class Play(Action):
    """A move. A person here makes it, unless it is the computer's."""

    move: Any
    by_computer: bool = False


@dataclass(frozen=True)
class Undo(Action): ...


@dataclass(frozen=True)
class Redo(Action): ...


@dataclass(frozen=True)
class Restart(Action): ...


@dataclass(frozen=True)
class Reveal(Action):
    """A help was shown. To see it again in the same position is free."""

    help: str
    to_all: bool = False  # or only to whoever has the move


@dataclass(frozen=True)
class Time(Action):
    """What the clock shows now."""

    seconds: float


@dataclass(frozen=True)
class Begin(Action):
    """The try's first move or help has come."""

    when: str


@dataclass(frozen=True)
class Challenge(Action):
    """A friend's points, or seconds, are the result to beat."""

    target: int


@dataclass(frozen=True)
class Expose(Action):
    """Its stones or tiles have been seen in another game."""


# Ishido


@dataclass(frozen=True)
class Aid(Action):
    """Show or hide the stones left and the four-way marks."""

    shown: bool


@dataclass(frozen=True)
class Race(Action):
    """The rival's moves on its own board, as far as they have been worked out."""

    moves: tuple[Square, ...]


# FourSquare


@dataclass(frozen=True)
class Pause(Action):
    paused: bool


@dataclass(frozen=True)
class Lock(Action):
    """Lock a tile, or free it."""

    place: Place


@dataclass(frozen=True)
class Light(Action):
    """Light the sides that hold a digit, or none."""

    digit: int | None


@dataclass(frozen=True)
class Checkpoint(Action): ...


@dataclass(frozen=True)
class Keep(Action):
    """The tiles placed since the checkpoint are no longer pencilled."""


@dataclass(frozen=True)
class TakeBack(Action):
    """The tiles and the notes go back to how they were at the checkpoint."""


class Noting(Action):
    """A change to the candidates that are pencilled into squares."""


@dataclass(frozen=True)
class Note(Noting):
    square: Square


@dataclass(frozen=True)
class RubOut(Noting):
    square: Square


@dataclass(frozen=True)
class StrikeOut(Noting):
    """Strike a tile from a square's note, or restore it."""

    square: Square
    tile: Tile


@dataclass(frozen=True)
class FillNotes(Noting):
    """Note every square that has few candidates."""


@dataclass(frozen=True)
class GiveUp(Action):
    """The tiles move to this solution."""

    solution: tuple[Tile, ...]

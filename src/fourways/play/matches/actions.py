"""All that can happen to a game in progress, as plain data."""

from typing import Any

from fourways.core.squares import Square
from fourways.core.values import Value
from fourways.foursquare import Place, Tile


class Action(Value):
    """`Match.after` gives what comes of one, or refuses it."""


class Play(Action):
    """A move. A person here makes it, unless it is the computer's."""

    move: Any
    by_computer: bool = False


class Undo(Action): ...


class Redo(Action): ...


class Restart(Action): ...


class Reveal(Action):
    """A help was shown. To see it again in the same position is free."""

    help: str
    to_all: bool = False  # or only to whoever has the move


class Time(Action):
    """What the clock shows now."""

    seconds: float


class Begin(Action):
    """The try's first move or help has come."""

    when: str


class Challenge(Action):
    """A friend's points, or seconds, are the result to beat."""

    target: int


class Expose(Action):
    """Its stones or tiles have been seen in another game."""


# Ishido


class Aid(Action):
    """Show or hide the stones left and the four-way marks."""

    shown: bool


class Race(Action):
    """The rival's moves on its own board, as far as they have been worked out."""

    moves: tuple[Square, ...]


# FourSquare


class Pause(Action):
    paused: bool


class Lock(Action):
    """Lock a tile, or free it."""

    place: Place


class Light(Action):
    """Light the sides that hold a digit, or none."""

    digit: int | None


class Checkpoint(Action): ...


class Keep(Action):
    """The tiles placed since the checkpoint are no longer pencilled."""


class TakeBack(Action):
    """The tiles and the notes go back to how they were at the checkpoint."""


class Noting(Action):
    """A change to the candidates that are pencilled into squares."""


class Note(Noting):
    square: Square


class RubOut(Noting):
    square: Square


class StrikeOut(Noting):
    """Strike a tile from a square's note, or restore it."""

    square: Square
    tile: Tile


class FillNotes(Noting):
    """Note every square that has few candidates."""


class GiveUp(Action):
    """The tiles move to this solution."""

    solution: tuple[Tile, ...]

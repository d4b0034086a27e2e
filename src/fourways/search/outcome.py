"""What a search for a FourSquare solution can come to."""

from enum import StrEnum
from typing import NamedTuple

from fourways.foursquare.tiles import Tile


class Status(StrEnum):
    """How far a search settled a puzzle."""

    SOLVED = "solved"
    IMPOSSIBLE = "impossible"  # proved
    UNKNOWN = "unknown"


class Outcome(NamedTuple):
    """A search's status, its solution if it found one, and what it cost."""

    status: Status
    tiles: tuple[Tile, ...] | None
    seconds: float
    tried: int  # tiles laid on trial

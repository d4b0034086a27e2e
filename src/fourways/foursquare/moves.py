"""The places that a tile can be, and the kinds of move."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from fourways.core.errors import UnreadableError
from fourways.core.squares import DOWN, LEFT, RIGHT, UP, Direction, Square
from fourways.core.text import quoted
from fourways.core.words import Phrase

DIRECTION_NAMES = {UP: "up", LEFT: "left", RIGHT: "right", DOWN: "down"}


class Place(NamedTuple):
    """A square of the board, written `b2`, or of the store, written `sb2`."""

    square: Square
    in_store: bool = False

    @classmethod
    def parse(cls, name: str) -> Self:
        match = re.fullmatch("(s?)([a-h][1-8])", name.lower())
        if not match:
            raise UnreadableError(
                Phrase("{item} is not a square, such as b2 or sb2", item=quoted(name))
            )
        return cls(Square.parse(match[2]), bool(match[1]))

    def __str__(self) -> str:
        return f"s{self.square}" if self.in_store else str(self.square)


@dataclass(frozen=True)
class Swap:
    """Exchange what two places hold. The target may be empty."""

    source: Place
    target: Place

    def __str__(self) -> str:
        return f"{self.source} {self.target}"


@dataclass(frozen=True)
class Shift:
    """Move every tile of the board one square: `(1, 0)` is right and `(0, 1)` is down."""

    direction: Direction

    def __post_init__(self) -> None:
        if self.direction not in DIRECTION_NAMES:
            raise UnreadableError(Phrase("a shift goes one square up, down, left or right"))

    def __str__(self) -> str:
        return f"shift {DIRECTION_NAMES[self.direction]}"


@dataclass(frozen=True)
class Transfer:
    """Move a store that is in solved order to the board."""

    def __str__(self) -> str:
        return "transfer"


@dataclass(frozen=True)
class Regroup:
    """Move several tiles at once, each from a place to a place."""

    journeys: tuple[tuple[Place, Place], ...]

    @classmethod
    def of(cls, journeys: Mapping[Place, Place]) -> Self:
        return cls(tuple((source, to) for source, to in journeys.items() if source != to))

    def __str__(self) -> str:
        return " ".join(["regroup", *(f"{source} {to}" for source, to in self.journeys)])


Move = Swap | Shift | Transfer | Regroup


def parse_move(text: str) -> Move:
    """The move that `str` writes as `text`."""
    match text.lower().split():
        case ["transfer"]:
            return Transfer()
        case ["shift", *name]:
            directions = {word: direction for direction, word in DIRECTION_NAMES.items()}
            return Shift(directions.get(" ".join(name), (0, 0)))
        case ["regroup", *names] if len(names) % 2 == 0:
            places = [*map(Place.parse, names)]
            return Regroup(tuple(zip(places[::2], places[1::2], strict=True)))
        case [source, target]:
            return Swap(Place.parse(source), Place.parse(target))
    raise UnreadableError(
        Phrase("{item} is not a move: give two squares, as in sb2 a1", item=quoted(text))
    )

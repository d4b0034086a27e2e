"""Tiles, and the one rule about them: sides that touch must hold the same digit."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

from fourways.core.errors import UnreadableError
from fourways.core.squares import Grid, Square
from fourways.core.text import quoted
from fourways.core.words import Phrase

Edge = tuple[Square, Square]
"""Two squares that touch, the upper or left one first."""


class Tile(NamedTuple):
    """Four digits, written in this order: `0986`."""

    top: int
    left: int
    right: int
    bottom: int

    @classmethod
    def parse(cls, digits: str) -> Self:
        if not re.fullmatch("[0-9]{4}", digits):
            raise UnreadableError(
                Phrase("{item} is not a tile of four digits", item=quoted(digits))
            )
        return cls(*map(int, digits))

    def __str__(self) -> str:
        return "".join(map(str, self))


@cache
def square_grid(size: int) -> Grid:
    return Grid(size, size)


def clashes(tiles: Sequence[Tile | None], size: int) -> tuple[Edge, ...]:
    """The edges where tiles laid out row by row touch with different digits."""
    squares = square_grid(size).squares
    found = []
    for at, tile in enumerate(tiles):
        if tile is None:
            continue
        if at % size and (left := tiles[at - 1]) and left.right != tile.left:
            found.append((squares[at - 1], squares[at]))
        if at >= size and (above := tiles[at - size]) and above.bottom != tile.top:
            found.append((squares[at - size], squares[at]))
    return tuple(found)

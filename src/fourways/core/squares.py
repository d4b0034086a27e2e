"""Squares, and the grids that they lie on."""

import re
from typing import NamedTuple, Self

from fourways.core.errors import UnreadableError
from fourways.core.text import quoted
from fourways.core.words import Phrase

Direction = tuple[int, int]
UP, LEFT, RIGHT, DOWN = DIRECTIONS = ((0, -1), (-1, 0), (1, 0), (0, 1))


class Square(NamedTuple):
    """A column and a row, counted from 0 at the top left, which is written `a1`."""

    column: int
    row: int

    @classmethod
    def parse(cls, name: str) -> Self:
        if not re.fullmatch("[A-Za-z][1-9]", name):
            raise UnreadableError(Phrase("{item} is not a square", item=quoted(name)))
        return cls(ord(name[0].lower()) - ord("a"), int(name[1]) - 1)

    def step(self, direction: Direction) -> "Square":
        return Square(self.column + direction[0], self.row + direction[1])

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"


class Grid:
    """A rectangle of squares, which it lists row by row."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.squares = tuple(Square(c, r) for r in range(rows) for c in range(columns))
        self._around = {
            square: tuple(at for d in DIRECTIONS if (at := square.step(d)) in self)
            for square in self.squares
        }

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.column < self.columns and 0 <= square.row < self.rows

    def index(self, square: Square) -> int:
        return square.row * self.columns + square.column

    def around(self, square: Square) -> tuple[Square, ...]:
        """The squares directly above, left, right and below."""
        return self._around[square]

    def on_rim(self, square: Square) -> bool:
        return len(self._around[square]) < len(DIRECTIONS)

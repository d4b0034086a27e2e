"""A puzzle: the tiles that a game starts with, and how a deal number makes them."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from math import isqrt

from fourways.core.deals import Dice, check_deal
from fourways.core.errors import FourwaysError
from fourways.core.squares import Grid, Square
from fourways.core.text import quoted
from fourways.core.words import Phrase
from fourways.foursquare.grading import Reasoned, graded_board, reasoned_out
from fourways.foursquare.logic import GRADES, Grade
from fourways.foursquare.tiles import Tile, clashes, square_grid

SIZES = range(3, 9)
DIGITS = range(4, 11)
FILE_SIZES = range(2, 9)
USUAL_SIZE, USUAL_DIGITS = 4, 10


@dataclass(frozen=True)
class Puzzle:
    """Tiles, row by row. A pinned one starts on that square of the board, the rest in the store.

    Two puzzles are equal if their tiles and pins are, wherever they came from.
    """

    tiles: tuple[Tile, ...]
    pinned: frozenset[Square] = frozenset()
    deal: int | None = field(default=None, compare=False, kw_only=True)
    dealt_digits: int | None = field(default=None, compare=False, kw_only=True, repr=False)
    dealt_grade: Grade | None = field(default=None, compare=False, kw_only=True, repr=False)
    made_from: tuple[Tile, ...] | None = field(
        default=None, compare=False, kw_only=True, repr=False
    )

    def __post_init__(self) -> None:
        count = len(self.tiles)
        if self.size**2 != count or self.size not in FILE_SIZES:
            raise FourwaysError(
                Phrase(
                    "a puzzle is a square from 2x2 to 8x8, with 4, 9, 16, 25, 36, 49 or 64 tiles, "
                    "but this has {count}",
                    count=count,
                )
            )
        if any(digit not in range(10) for tile in self.tiles for digit in tile):
            raise FourwaysError(Phrase("a tile's digits go from 0 to 9"))
        if any(square not in self.grid for square in self.pinned):
            raise FourwaysError(Phrase("a pinned square is off the board"))

    @classmethod
    def from_deal(
        cls,
        deal: int,
        *,
        size: int = USUAL_SIZE,
        digits: int = USUAL_DIGITS,
        grade: str | None = None,
    ) -> "Puzzle":
        """The puzzle that these name; with no grade, an Original. This may never change."""
        if size not in SIZES:
            raise FourwaysError(Phrase("the size goes from 3 to 8, not {size}", size=size))
        if digits not in DIGITS:
            raise FourwaysError(
                Phrase("the number of digits goes from 4 to 10, not {digits}", digits=digits)
            )
        kind = grade_named(grade) if grade else None
        salt = 1 + GRADES.index(kind) if kind else 0
        dice = Dice(check_deal(deal) * 10_000 + salt * 1000 + size * 100 + digits)
        solved_board = partial(_matching_tiles, dice, size, digits)
        while True:
            solution, pins = (
                graded_board(kind, dice, solved_board) if kind else (solved_board(), [])
            )
            loose = iter(dice.shuffled(tile for at, tile in enumerate(solution) if at not in pins))
            tiles = tuple(tile if at in pins else next(loose) for at, tile in enumerate(solution))
            if clashes(tiles, size):
                pinned = frozenset(square_grid(size).squares[at] for at in pins)
                return cls(
                    tiles,
                    pinned,
                    deal=deal,
                    dealt_digits=digits,
                    dealt_grade=kind,
                    made_from=solution,
                )

    @property
    def size(self) -> int:
        return isqrt(len(self.tiles))

    @property
    def digits(self) -> int:
        """How many digits it was dealt with or, failing that, how many its highest implies."""
        return self.dealt_digits or max(map(max, self.tiles)) + 1

    @property
    def grid(self) -> Grid:
        return square_grid(self.size)

    @property
    def solved(self) -> bool:
        """Whether the tiles are in solved order as they stand."""
        return not clashes(self.tiles, self.size)

    @property
    def given_away(self) -> bool:
        """Whether half of its edges match as the tiles stand, or most of its tiles are pinned."""
        edges = 2 * self.size * (self.size - 1)
        mostly_pinned = 2 * len(self.pinned) > len(self.tiles)
        return mostly_pinned or 2 * len(clashes(self.tiles, self.size)) <= edges

    @cached_property
    def reasoned(self) -> Reasoned | None:
        laid = zip(self.grid.squares, self.tiles, strict=True)
        board = [tile if at in self.pinned else None for at, tile in laid]
        return None if clashes(board, self.size) else reasoned_out(self.tiles, board)

    @property
    def grade(self) -> Grade | None:
        """The lowest whose steps finish it. With none, it needs trial and error."""
        return self.dealt_grade or (self.reasoned.grade if self.reasoned else None)


def grade_named(name: str) -> Grade:
    if name.lower() not in GRADES:
        raise FourwaysError(
            Phrase("a grade is easy, medium, hard or expert, not {item}", item=quoted(name))
        )
    return Grade(name.lower())


def _matching_tiles(dice: Dice, size: int, digits: int) -> tuple[Tile, ...]:
    across = [[dice.below(digits) for _ in range(size)] for _ in range(size + 1)]
    upright = [[dice.below(digits) for _ in range(size + 1)] for _ in range(size)]
    return tuple(
        Tile(across[r][c], upright[r][c], upright[r][c + 1], across[r + 1][c])
        for c, r in square_grid(size).squares
    )

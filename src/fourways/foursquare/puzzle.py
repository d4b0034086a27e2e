"""A puzzle: the tiles that a game starts with, and how a deal number makes them."""

from dataclasses import dataclass, field
from math import isqrt

from fourways.core.deals import Dice, check_deal
from fourways.core.errors import FourwaysError
from fourways.core.squares import Grid, Square
from fourways.core.words import Phrase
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
        cls, deal: int, *, size: int = USUAL_SIZE, digits: int = USUAL_DIGITS
    ) -> "Puzzle":
        """The puzzle that these three numbers name. This may never change."""
        if size not in SIZES:
            raise FourwaysError(Phrase("the size goes from 3 to 8, not {size}", size=size))
        if digits not in DIGITS:
            raise FourwaysError(
                Phrase("the number of digits goes from 4 to 10, not {digits}", digits=digits)
            )
        dice = Dice(check_deal(deal) * 10_000 + size * 100 + digits)
        while True:
            solution = _matching_tiles(dice, size, digits)
            store = tuple(dice.shuffled(solution))
            if clashes(store, size):
                return cls(store, deal=deal, dealt_digits=digits, made_from=solution)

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


def _matching_tiles(dice: Dice, size: int, digits: int) -> tuple[Tile, ...]:
    across = [[dice.below(digits) for _ in range(size)] for _ in range(size + 1)]
    upright = [[dice.below(digits) for _ in range(size + 1)] for _ in range(size)]
    return tuple(
        Tile(across[r][c], upright[r][c], upright[r][c + 1], across[r + 1][c])
        for c, r in square_grid(size).squares
    )

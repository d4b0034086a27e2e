"""The pictures on the home screen: a corner of each game."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

from fourways.foursquare import Puzzle
from fourways.ishido import Stone
from fourways.screens.art import stones, tiles
from fourways.screens.art.svg import picture, rect, tag
from fourways.screens.palette import BOARD, FRAME, SQUARE, mixed

# A position from a game, a row at a time. A dot is an empty square.
_STONES = """
.  5G 4G 3G 3P .  1Y 6Y 6P 1P 1R 5R
.  .  3G 3C 3R 3B .  6B 6P 2P 2R 4R
4R .  .  3Y .  1B 1C 6C 6C 2C 2B .
5R .  .  6Y .  5B 5C .  .  .  .  .
"""
_GAPS = {(0, 3), (2, 2), (4, 0), (5, 1), (6, 0), (7, 2), (7, 3), (3, 3)}


@lru_cache(maxsize=2)
def ishido(width: int, height: int, look: stones.Look) -> str:
    rows = [line.split() for line in _STONES.split("\n") if line]

    def square(x: int, y: int) -> str:
        name = rows[y % len(rows)][x % 12]
        stone = "" if name == "." else stones.stone_parts(Stone.parse(name), look, f"{x}-{y}")
        return rect((1, 1, 98, 98), 4, SQUARE) + stone

    return _banner(width, height, max(width / 8.6, height / 3.6), mixed(FRAME, SQUARE, 0.2), square)


@lru_cache(maxsize=2)
def foursquare(width: int, height: int) -> str:
    solution = Puzzle.from_deal(728, size=8).made_from or ()

    def square(x: int, y: int) -> str:
        hollow = rect((3, 3, 94, 94), 7, mixed(BOARD, "#000000", 0.14))
        tile = tiles.tile_parts(
            solution[y % 8 * 8 + x % 8], small=height < 130, pinned=(x, y) == (3, 1)
        )
        return hollow if (x, y) in _GAPS or x > 7 else tile

    return _banner(width, height, max(width / 7, height / 3.3), BOARD, square)


def _banner(
    width: int, height: int, side: float, ground: str, square: Callable[[int, int], str]
) -> str:
    squares = (
        tag(
            "g",
            square(x, y),
            transform=f"scale({side / 100:.3f}) translate({100 * x - 25} {100 * y - 10})",
        )
        for x in range(ceil(width / side + 0.25))
        for y in range(ceil(height / side + 0.1))
    )
    return picture(rect((0, 0, width, height), 0, ground), *squares, width=width, height=height)

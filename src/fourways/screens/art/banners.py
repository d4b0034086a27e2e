"""The pictures on the home screen: a corner of each game, fading into its card."""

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
def ishido(width: int, height: int, card: str, look: stones.Look) -> str:
    rows = [line.split() for line in _STONES.split("\n") if line]

    def square(x: int, y: int) -> str:
        name = rows[y % len(rows)][x % 12]
        stone = "" if name == "." else stones.stone_parts(Stone.parse(name), look, f"{x}-{y}")
        return rect((1, 1, 98, 98), 4, SQUARE) + stone

    return _banner(
        width, height, card, max(width / 11.5, height / 3.4), mixed(FRAME, SQUARE, 0.2), square
    )


@lru_cache(maxsize=2)
def foursquare(width: int, height: int, card: str) -> str:
    solution = Puzzle.from_deal(728, size=8).made_from or ()

    def square(x: int, y: int) -> str:
        hollow = rect((3, 3, 94, 94), 7, mixed(BOARD, "#000000", 0.14))
        tile = tiles.tile_parts(
            solution[y % 8 * 8 + x % 8], small=height < 130, pinned=(x, y) == (3, 1)
        )
        return hollow if (x, y) in _GAPS or x > 7 else tile

    return _banner(width, height, card, max(width / 8.2, height / 3), BOARD, square)


def _banner(
    width: int, height: int, card: str, side: float, ground: str, square: Callable[[int, int], str]
) -> str:
    """QtSvg has no clip paths, so the corners are painted over in the card's colour."""
    squares = (
        tag(
            "g",
            square(x, y),
            transform=f"scale({side / 100:.3f}) translate({100 * x - 25} {100 * y - 10})",
        )
        for x in range(ceil(width / side + 0.25))
        for y in range(ceil(height / side + 0.1))
    )
    stops = "".join(
        tag("stop", offset=at, stop_color=card, stop_opacity=share)
        for at, share in ((0.55, 0), (0.97, 1))
    )
    return picture(
        tag("defs", tag("linearGradient", stops, id="fade", x1=0, y1=0, x2=0, y2=1)),
        rect((0, 0, width, height), 0, ground),
        *squares,
        rect((-1, 0, width + 2, height + 1), 0, "url(#fade)"),
        rect((-4, -4, width + 8, height + 20), 14, stroke=card, stroke_width=9),
        width=width,
        height=height,
    )

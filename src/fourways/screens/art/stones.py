"""Ishido's stones and its board."""

from functools import cache
from math import cos, pi, sin

from fourways.ishido import Stone
from fourways.ishido.stones import COLOUR_LETTERS
from fourways.screens.art.svg import gradient, picture, rect, tag, text
from fourways.screens.palette import DARK_INK, FRAME, RIM, SQUARE, STONES, ink_on, mixed

WIDE_EDGE, NARROW_EDGE = 38, 22  # the frame: where the letters and numbers are, and opposite
_STAR = " ".join(
    f"{reach * sin(n * pi / 5):.1f} {2.5 - reach * cos(n * pi / 5):.1f}"
    for n, reach in enumerate([30, 13] * 5)
)
# Outlines around the origin, in the order of `Symbol`.
_SYMBOLS = (
    "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0M-16 0a16 16 0 1 1 32 0a16 16 0 1 1-32 0",
    "M2-27A27 27 0 1 0 27 9A21.5 21.5 0 0 1 2-27Z",
    "M0-27L28 21H-28Z",
    f"M{_STAR}Z",
    "".join(f"M-25 {y}c16-16 34 11 50-6v9c-16 17-34-10-50 6Z" for y in (-17, -1, 15)),
    "M0-2C14-11 12-22 0-31C-12-22-14-11 0-2M2 0C11 14 22 12 31 0C22-12 11-14 2 0"
    "M0 2C-14 11-12 22 0 31C12 22 14 11 0 2M-2 0C-11-14-22-12-31 0C-22 12-11 14-2 0",
)


@cache
def stone(which: Stone, lettered: bool = False) -> str:
    """It fills a square, with its shadow."""
    return picture(stone_parts(which, lettered))


def stone_parts(which: Stone, lettered: bool = False) -> str:
    colour, ink = STONES[which.colour], ink_on(STONES[which.colour])
    light, dark = mixed(colour, "#FFFFFF", 0.4), mixed(colour, "#000000", 0.45)
    bevel, face = f"bevel{which}", f"face{which}"
    outline, relief = _SYMBOLS[which.symbol], "#FFFFFF" if ink == DARK_INK else "#000000"
    symbol = tag("path", d=outline, fill=relief, fill_opacity=0.45, transform="translate(.7 1.6)")
    symbol += tag("path", d=outline, fill=ink)
    # The symbol makes room for the letter.
    place = "translate(59 40) scale(.8)" if lettered else "translate(50 49)"
    return "".join(
        [
            gradient(bevel, light, colour, dark),
            gradient(face, mixed(colour, light, 0.45), colour, mixed(colour, dark, 0.2), across=0),
            rect((5, 7, 92, 92), 15, "#000000", fill_opacity=0.3),
            rect((4, 4, 91, 91), 14, f"url(#{bevel})", stroke=dark, stroke_opacity=0.6),
            rect((10, 10, 79, 79), 10, f"url(#{face})"),
            tag("g", symbol, transform=place),
            text(COLOUR_LETTERS[which.colour], 27, 72, 29, ink) * lettered,
        ]
    )


@cache
def board(columns: int, rows: int, edge: int = WIDE_EDGE, rim: bool = True) -> str:
    """Squares of 100 units in a frame, which is `edge` wide at the top and the left."""
    width, height = (count * 100 + edge + min(edge, NARROW_EDGE) for count in (columns, rows))
    squares = (
        rect((edge + x * 100 + 1.5, edge + y * 100 + 1.5, 97, 97), 5, RIM if outer else SQUARE)
        for x in range(columns)
        for y in range(rows)
        for outer in [rim and (x in (0, columns - 1) or y in (0, rows - 1))]
    )
    wood = gradient("wood", mixed(FRAME, RIM, 0.12), mixed(FRAME, "#000000", 0.1))
    frame = rect((1, 1, width - 2, height - 2), 18, "url(#wood)", stroke=mixed(FRAME, RIM, 0.3))
    return picture(wood, frame, *squares, width=width, height=height)

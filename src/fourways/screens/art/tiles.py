"""FourSquare's tiles and its trays."""

from functools import cache, lru_cache
from typing import Any

from fourways.foursquare import Tile
from fourways.screens.art.svg import disc, picture, rect, stroke, tag, text
from fourways.screens.palette import (
    BOARD,
    DARK_INK,
    DIGITS,
    FRAME,
    GOLD,
    LIGHT_INK,
    STORE,
    ink_on,
    mixed,
)

TRAY = 1000
# The top triangle, with half of each rounded corner. It is turned for the other sides.
_TRIANGLE = "M4 4A7 7 0 0 1 9 2H91A7 7 0 0 1 96 4L50 50Z"
_TURNS = (0, 270, 90, 180)
_DIGIT_PLACES = ((50, 19), (19, 50), (81, 50), (50, 81))
_LIGHT = (("#FFFFFF", 0.06), ("#FFFFFF", 0), ("#000000", 0.04), ("#000000", 0.08))


def face_colour(digit: int, side: int) -> str:
    """Light falls from the top left."""
    return mixed(DIGITS[digit], *_LIGHT[side])


def tile(which: Tile, small: bool = False, **marks: Any) -> str:
    return picture(tile_parts(which, small, **marks))


def tile_parts(
    which: Tile,
    small: bool = False,
    *,
    pinned: bool = False,
    locked: bool = False,
    pencilled: bool = False,
    digit: int | None = None,
) -> str:
    """A base and four digits, which are larger on a tile that will be drawn `small`.

    With a `digit`, the sides that hold another are in shadow.
    """
    parts = [
        rect((3, 4, 97, 96), 8, "#000000", fill_opacity=0.3),
        rect((2, 2, 96, 96), 7, DARK_INK),
    ]
    parts += [_side(side, fill=face_colour(own, side)) for side, own in enumerate(which)]
    parts += [
        stroke("M4 4L96 96M96 4L4 96", "#000000", 0.8, stroke_opacity=0.45),
        stroke("M3 91V9A6 6 0 0 1 9 3H91", "#FFFFFF", 1.8, stroke_opacity=0.4),
        stroke("M97 9V91A6 6 0 0 1 91 97H9", "#000000", 1.8, stroke_opacity=0.35),
    ]
    for own, (x, y) in zip(which, _DIGIT_PLACES, strict=True):
        parts.append(text(str(own), x, y, 35 if small else 23, ink_on(DIGITS[own])))
    if digit is not None:
        parts += [_side(n, fill=DARK_INK, fill_opacity=0.66) for n in range(4) if which[n] != digit]
        parts += [_outline(side) for side, own in enumerate(which) if own == digit]
    if pencilled:
        dashes: dict[str, Any] = {"stroke": DARK_INK, "stroke_width": 4, "stroke_dasharray": "8 7"}
        parts += [
            rect((3, 3, 94, 94), 7, LIGHT_INK, fill_opacity=0.3, stroke=LIGHT_INK, stroke_width=4)
        ]
        parts += [rect((3, 3, 94, 94), 7, **dashes)]
    if locked:
        parts += [disc(50, 50, 15, LIGHT_INK, stroke=DARK_INK, stroke_width=2)]
        parts += [stroke("M45.5 49V45a4.5 4.5 0 0 1 9 0V49", DARK_INK, 2.5)]
        parts += [rect((42, 48, 16, 11), 2, DARK_INK)]
    if pinned:  # a brass screw through the middle, where it hides no digit
        parts += [disc(50, 50, 12, GOLD, stroke=DARK_INK, stroke_width=2)]
        parts += [stroke("M44 53L56 47", FRAME, 3)]
    return "".join(parts)


@cache
def lit_side(side: int) -> str:
    return picture(_outline(side))


def _outline(side: int) -> str:
    lines = ((DARK_INK, 6.5), ("#FFFFFF", 3.5))
    look = {"fill": "none", "stroke_linejoin": "round"}
    return "".join(_side(side, stroke=ink, stroke_width=width, **look) for ink, width in lines)


def _side(side: int, **look: object) -> str:
    return tag("path", d=_TRIANGLE, transform=f"rotate({_TURNS[side]} 50 50)", **look)


@lru_cache(maxsize=4)
def tray(size: int, border: int, cell: float, in_store: bool) -> str:
    colour = STORE if in_store else BOARD
    hollow, gap = mixed(colour, "#000000", 0.08 if in_store else 0.14), cell * 0.025
    hollows = (
        rect((*(border + n * cell + gap for n in (x, y)), *[cell - 2 * gap] * 2), gap * 3, hollow)
        for x in range(size)
        for y in range(size)
    )
    return picture(
        rect(
            (2, 2, TRAY - 4, TRAY - 4),
            22,
            colour,
            stroke=mixed(colour, "#000000", 0.25),
            stroke_width=4,
        ),
        *hollows,
        width=TRAY,
        height=TRAY,
    )

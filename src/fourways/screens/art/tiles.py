"""FourSquare's tiles and its trays."""

from functools import lru_cache

from fourways.foursquare import Tile
from fourways.screens.art.svg import disc, picture, rect, stroke, tag, text
from fourways.screens.palette import BOARD, DARK_INK, DIGITS, FRAME, GOLD, STORE, ink_on, mixed

TRAY = 1000
# The top triangle, with half of each rounded corner. It is turned for the other sides.
_TRIANGLE = "M4 4A7 7 0 0 1 9 2H91A7 7 0 0 1 96 4L50 50Z"
_TURNS = (0, 270, 90, 180)
_DIGIT_PLACES = ((50, 19), (19, 50), (81, 50), (50, 81))
_LIGHT = (("#FFFFFF", 0.06), ("#FFFFFF", 0), ("#000000", 0.04), ("#000000", 0.08))


def face_colour(digit: int, side: int) -> str:
    """Light falls from the top left."""
    return mixed(DIGITS[digit], *_LIGHT[side])


def tile(which: Tile, pinned: bool = False, small: bool = False) -> str:
    """A base and four digits, which are larger on a tile that will be drawn `small`."""
    parts = [
        rect((3, 4, 97, 96), 8, "#000000", fill_opacity=0.3),
        rect((2, 2, 96, 96), 7, DARK_INK),
    ]
    for side, (digit, turn) in enumerate(zip(which, _TURNS, strict=True)):
        colour = face_colour(digit, side)
        parts.append(tag("path", d=_TRIANGLE, fill=colour, transform=f"rotate({turn} 50 50)"))
    parts += [
        stroke("M4 4L96 96M96 4L4 96", "#000000", 0.8, stroke_opacity=0.45),
        stroke("M3 91V9A6 6 0 0 1 9 3H91", "#FFFFFF", 1.8, stroke_opacity=0.4),
        stroke("M97 9V91A6 6 0 0 1 91 97H9", "#000000", 1.8, stroke_opacity=0.35),
    ]
    for digit, (x, y) in zip(which, _DIGIT_PLACES, strict=True):
        parts.append(text(str(digit), x, y, 34 if small else 23, ink_on(DIGITS[digit])))
    if pinned:  # a brass screw through the middle, where it hides no digit
        parts += [disc(50, 50, 12, GOLD, stroke=DARK_INK, stroke_width=2)]
        parts += [stroke("M44 53L56 47", FRAME, 3)]
    return picture(*parts)


@lru_cache(maxsize=4)
def tray(size: int, border: int, in_store: bool) -> str:
    colour, cell = STORE if in_store else BOARD, (TRAY - 2 * border) / size
    hollow, gap = mixed(colour, "#000000", 0.08 if in_store else 0.14), cell * 0.025
    hollows = (
        rect((*(border + n * cell + gap for n in (x, y)), *[cell - 2 * gap] * 2), gap * 3, hollow)
        for x in range(size)
        for y in range(size)
    )
    return picture(rect((0, 0, TRAY, TRAY), 22, colour), *hollows, width=TRAY, height=TRAY)

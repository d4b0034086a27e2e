"""Ishido's stones and its board."""

from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from fourways.core.deals import Dice
from fourways.ishido import Stone
from fourways.ishido.stones import COLOUR_LETTERS
from fourways.screens.art.svg import disc, gradient, picture, rect, stroke, tag, text
from fourways.screens.palette import DARK_INK, FRAME, RIM, SQUARE, STONES, ink_on, mixed

WIDE_EDGE, NARROW_EDGE = 44, 16  # the frame: where the letters and numbers are, and opposite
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


class Look(NamedTuple):
    """A set of stones, and whether each bears its colour's letter."""

    stones: str = "polished"
    lettered: bool = False


@cache
def stone(which: Stone, look: Look) -> str:
    """It fills a square, with its shadow."""
    return picture(stone_parts(which, look))


def stone_parts(which: Stone, look: Look, name: str = "") -> str:
    """In a picture with twins, each needs a `name` for its gradients."""
    colour, ink = STONES[which.colour], ink_on(STONES[which.colour])
    outline, relief = _SYMBOLS[which.symbol], "#FFFFFF" if ink == DARK_INK else "#000000"
    symbol = tag("path", d=outline, fill=relief, fill_opacity=0.45, transform="translate(.7 1.6)")
    symbol += tag("path", d=outline, fill=ink)
    # The symbol makes room for the letter.
    place = "translate(59 40) scale(.8)" if look.lettered else "translate(50 48)"
    body = _BODIES[look.stones](name or str(which), colour, Dice(6 * which.symbol + which.colour))
    letter = text(COLOUR_LETTERS[which.colour], 28, 70, 29, ink) * look.lettered
    return body + tag("g", symbol, transform=place) + letter


def _polished(name: str, colour: str, grain: Dice) -> str:
    light, dark = mixed(colour, "#FFFFFF", 0.4), mixed(colour, "#000000", 0.45)
    return "".join(
        [
            gradient(f"bevel{name}", light, colour, dark),
            gradient(
                f"face{name}",
                mixed(colour, light, 0.45),
                colour,
                mixed(colour, dark, 0.2),
                across=0,
            ),
            rect((5, 7, 92, 92), 15, "#000000", fill_opacity=0.3),
            rect((4, 4, 91, 91), 14, f"url(#bevel{name})", stroke=dark, stroke_opacity=0.6),
            rect((10, 10, 79, 79), 10, f"url(#face{name})"),
        ]
    )


def _marble(name: str, colour: str, grain: Dice) -> str:
    """A thick slab, clouded and veined."""
    light, dark = mixed(colour, "#FFF6E6", 0.45), mixed(colour, "#120D08", 0.5)
    clouds = (
        disc(24 + grain.below(53), 24 + grain.below(46), 19, f"url(#{tone}{name})")
        for tone in ("cloud", "shade") * 3  # evenly, so that the stone keeps its colour
    )
    veins = []
    for height in (24 + grain.below(16), 56 + grain.below(14)):
        line = " ".join(f"{x} {height + grain.below(9) + (x - 50) // 5}" for x in range(8, 93, 12))
        veins.append(stroke(f"M{line}", light, 1.3, stroke_opacity=0.55))
    return "".join(
        [
            gradient(f"edge{name}", light, colour, mixed(colour, dark, 0.5), across=0.4),
            _soft(f"cloud{name}", light, 0.6),
            _soft(f"shade{name}", dark, 0.4),
            rect((3, 8, 96, 92), 14, "#000000", fill_opacity=0.3),
            rect((3, 5, 94, 92), 12, dark),
            rect((3, 3, 94, 88), 12, f"url(#edge{name})"),
            rect((6, 6, 88, 83), 10, colour),
            *clouds,
            *veins,
        ]
    )


def _pebble(name: str, colour: str, grain: Dice) -> str:
    """Worn round by a river, and speckled. No two kinds have one shape."""
    light, dark = mixed(colour, "#FFFFFF", 0.35), mixed(colour, "#000000", 0.45)
    a, b, c, d = (27 + grain.below(13) for _ in range(4))
    shape = f"M50 3C{50 + a} 3 97 {49 - a} 97 49S{50 + b} 94 50 94S3 {49 + c} 3 49S{50 - d} 3 50 3Z"
    specks = (
        "".join(f"M{16 + grain.below(68)} {16 + grain.below(66)}h.4" for _ in range(22))
        for _ in range(2)
    )
    return "".join(
        [
            gradient(f"round{name}", light, colour, colour, mixed(colour, dark, 0.6), across=0.5),
            tag("path", d=shape, fill="#000000", fill_opacity=0.35, transform="translate(1.5 4.5)"),
            tag("path", d=shape, fill=f"url(#round{name})", stroke=dark, stroke_opacity=0.7),
            *(
                stroke(dots, ink, 1.8, stroke_opacity=0.45)
                for dots, ink in zip(specks, (light, dark), strict=True)
            ),
        ]
    )


def _soft(name: str, colour: str, strength: float) -> str:
    stops = (
        tag("stop", offset=at, stop_color=colour, stop_opacity=strength * (1 - at)) for at in (0, 1)
    )
    return tag("defs", tag("radialGradient", "".join(stops), id=name))


_BODIES = {"marble": _marble, "pebble": _pebble, "polished": _polished}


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

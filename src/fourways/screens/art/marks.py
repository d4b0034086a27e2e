"""What points things out. No mark relies on colour alone."""

from functools import cache, lru_cache

from fourways.core.squares import DOWN, LEFT, RIGHT, UP, Direction
from fourways.screens.art.svg import disc, picture, rect, stroke, tag, text
from fourways.screens.palette import CLASH, DARK_INK, GREEN, LIGHT_INK, PLAYERS, RED, YELLOW
from fourways.screens.scene import Box, Motion, Piece

_TURNS = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}


def plate(
    key: str, box: Box, radius: float, fill: str, edge: str = "none", opacity: float = 1
) -> Piece:
    """A rounded rectangle: a card, a tag or a wash of colour."""
    return Piece(key, box, _plate(box.width, box.height, radius, fill, edge), opacity)


@lru_cache(maxsize=128)
def _plate(width: float, height: float, radius: float, fill: str, edge: str) -> str:
    shape = rect((1.5, 1.5, width - 3, height - 3), radius, fill, stroke=edge, stroke_width=3)
    return picture(shape, width=width, height=height)


def ring(key: str, square: Box, colour: str, thin: bool = False) -> Piece:
    """An outline with dark edges, which shows on any ground."""
    return Piece(key, square.grown(0 if thin else square.width * 0.05), _ring(colour, thin))


@cache
def _ring(colour: str, thin: bool) -> str:
    lines = ((DARK_INK, 5), (colour, 3)) if thin else ((DARK_INK, 7.5), (colour, 4.5))
    return picture(*(rect((5, 5, 90, 90), 11, stroke=c, stroke_width=w) for c, w in lines))


def ripple(key: str, square: Box, colour: str, delay: float = 0.1, filled: bool = False) -> Piece:
    """It spreads from a square, and is gone."""
    shape = rect(
        (6, 6, 88, 88), 14, colour, fill_opacity=0.55 * filled, stroke=colour, stroke_width=4
    )
    return Piece(key, square, picture(shape), motion=Motion.SPREAD, delay=delay)


def glow(key: str, square: Box) -> Piece:
    lines = (
        rect((14, 14, 72, 72), 11, stroke=YELLOW, stroke_width=width, stroke_opacity=0.3)
        for width in (20, 12, 5)
    )
    shape = picture(*lines, rect((14, 14, 72, 72), 11, LIGHT_INK, fill_opacity=0.15))
    return Piece(key, square.grown(square.width * 0.17), shape, motion=Motion.FLASH)


@cache
def diamond(colour: str, count: str = "") -> str:
    """A square that can still become a four-way."""
    outline = stroke("M50 20L80 50L50 80L20 50Z", colour, 3.5)
    return picture(outline, text(count, 50, 50, 27, DARK_INK) if count else "")


@cache
def cross() -> str:
    return _badge(LIGHT_INK, CLASH, stroke("M33 33L67 67M67 33L33 67", RED, 13))


@cache
def tick() -> str:
    return _badge(LIGHT_INK, GREEN, stroke("M29 52L44 67L72 35", DARK_INK, 13))


@cache
def arrow(direction: Direction) -> str:
    turn = f"rotate({_TURNS[direction]} 50 50)"
    return _badge(
        YELLOW, DARK_INK, stroke("M26 50H72M52 28L74 50L52 72", DARK_INK, 11, transform=turn)
    )


@cache
def letter(name: str) -> str:
    return _badge(LIGHT_INK, DARK_INK, text(name, 50, 50, 72 - 12 * len(name), DARK_INK))


@cache
def name_plate() -> str:
    return picture(disc(50, 50, 48, LIGHT_INK, stroke=DARK_INK, stroke_width=4))


@cache
def slash(colour: str) -> str:
    """It strikes a letter out."""
    return picture(stroke("M14 80L86 20", colour, 11))


def _badge(ground: str, edge: str, sign: str) -> str:
    return picture(disc(50, 50, 45, ground, stroke=edge, stroke_width=9), sign)


def clash(key: str, first: Box, second: Box) -> Piece:
    """A bar over the edge that two tiles share. `first` is the upper or left one."""
    between = first.moved((second.x - first.x) / 2, (second.y - first.y) / 2)
    bar = (44, 9, 12, 82) if first.y == second.y else (9, 44, 82, 12)
    return Piece(key, between, picture(rect(bar, 6, CLASH, stroke=LIGHT_INK, stroke_width=2.5)))


@cache
def tail(colour: str, up: bool) -> str:
    """What leads from a bubble to its square."""
    return picture(
        tag("path", d="M0 100L50 0L100 100Z" if up else "M0 0L50 100L100 0Z", fill=colour)
    )


@cache
def turn_pointer(player: int) -> str:
    """The mouse pointer that shows whose turn it is."""
    look = {"stroke": DARK_INK, "stroke_width": 1.5}
    return picture(
        tag("path", d="M2 2V24L8 18L19 17Z", fill=PLAYERS[player], **look),
        disc(21.5, 21.5, 9.5, PLAYERS[player], **look),
        text(str(player + 1), 21.5, 21.5, 13, DARK_INK),
        width=32,
        height=32,
    )

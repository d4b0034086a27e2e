"""A scene: pictures and labels at places, in units of its own.

A front end scales it evenly to the room that it has, draws its items in order, and animates them
by their keys.
"""

from enum import StrEnum
from typing import NamedTuple
from unicodedata import east_asian_width

from fourways.core.values import Value


def breadth(text: str) -> int:
    """In Latin letters, since there is no font to ask. A Japanese one counts as two."""
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


class Box(NamedTuple):
    """A rectangle in a scene's units."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        """A box given from this one's corner."""
        return Box(self.x + x, self.y + y, width, height)

    def middle(self, width: float, height: float) -> "Box":
        """A box of this size, with the same centre."""
        return self.part((self.width - width) / 2, (self.height - height) / 2, width, height)

    def meets(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Motion(StrEnum):
    """How an item comes to its place. With animation off, the passing ones are never drawn."""

    STILL = "still"  # at once
    GLIDE = "glide"  # in 0.12 s, from where its key was drawn; a new key is simply there
    DRIFT = "drift"  # likewise, in 0.7 s
    FLASH = "flash"  # when its key first appears: fades in, and is gone after 1.5 s
    RISE = "rise"  # likewise, while it rises by twice its height
    SPREAD = "spread"  # likewise, but grows by half as it fades, in 0.5 s, after its `delay`

    @property
    def passes(self) -> bool:
        return self in (Motion.FLASH, Motion.RISE, Motion.SPREAD)


class Align(StrEnum):
    """Where text stands in its box."""

    LEFT = "left"
    CENTRE = "centre"
    RIGHT = "right"


class Piece(Value):
    """A picture, as an SVG document, stretched over a box."""

    key: str
    box: Box
    picture: str
    opacity: float = 1
    motion: Motion = Motion.STILL
    delay: float = 0  # seconds
    promised: bool = False  # lifting the finger makes it solid, which a front end may show at once


class Label(Value):
    """One line of plain text. It shrinks to fit the width of its box, but never below 12 pixels."""

    key: str
    box: Box
    text: str
    size: float
    colour: str
    align: Align = Align.CENTRE
    bold: bool = False
    serif: bool = False
    motion: Motion = Motion.STILL


class Spot(Value):
    """A square as a screen reader meets it. Nothing is drawn for it."""

    key: str
    box: Box
    name: str


Item = Piece | Label


class Scene(Value):
    """A block of a page. Unchanged items are mostly the same objects, so comparing is quick."""

    key: str
    name: str  # spoken, like the description; a scene with none is only decoration
    width: float
    height: float
    items: tuple[Item, ...]
    spots: tuple[Spot, ...] = ()
    description: str = ""
    cursor: str = ""  # the keyboard's spot; only a scene that has one takes the focus
    live: bool = False  # it is sent the pointer's presses and moves
    tall: int = 0  # its height in pixels, if it fits; with 0 it takes the spare room

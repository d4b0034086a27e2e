"""Where the board and the store are in their scene."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil

from fourways.core.squares import Direction
from fourways.core.values import Value
from fourways.foursquare import Place, Square
from fourways.foursquare.tiles import square_grid
from fourways.screens.art.tiles import TRAY, tray
from fourways.screens.kit.host import Shape
from fourways.screens.palette import DARK_INK
from fourways.screens.scene import Box, Item, Label, Piece

TRAYS = "trays"
_BORDER, _NAMES = 38, 32  # with room to spare: the frame, and the size of the names on it


class Trays(Value):
    """Two grids, side by side or, upright, the store below the board."""

    size: int
    upright: bool = False
    smallest: int = _NAMES  # no letter is drawn smaller than this

    @classmethod
    def within(cls, size: int, width: float, height: float) -> "Trays":
        """Letters never go below 12 pixels, so it estimates the room that `framed` leaves."""
        shape = Shape.of(width, height)
        pixels = {
            Shape.UPRIGHT: min(width - 24, (height - 184) / 2.024),
            Shape.LOW: min((width - min(250, width * 0.36) - 32) / 2.056, height - 24),
            Shape.WIDE: min((width - 48) / 2.056, height - 160),
        }[shape]
        return cls(size, shape is Shape.UPRIGHT, max(_NAMES, ceil(12 * TRAY / max(150, pixels))))

    @property
    def border(self) -> int:
        """Above and to the left, where the names are. The other two sides give up what it needs."""
        return max(_BORDER, ceil(self.smallest * 1.15))

    @property
    def cell(self) -> float:
        return (TRAY - max(2 * _BORDER, self.border + 14)) / self.size

    @property
    def small(self) -> bool:
        """Whether the tiles need larger digits."""
        return self.size > 5 or self.cell * 0.23 < self.smallest

    @property
    def box(self) -> Box:
        store = self.tray_box(True)
        return Box(0, 0, store.right, store.bottom)

    def tray_box(self, in_store: bool) -> Box:
        if self.upright:
            return Box(0, (TRAY + 24) * in_store, TRAY, TRAY)
        return Box((TRAY + 56) * in_store, 0, TRAY, TRAY)

    @cached_property
    def boxes(self) -> dict[Place, Box]:
        cell, border = self.cell, self.border
        return {
            Place(square, in_store): self.tray_box(in_store).part(
                border + square.column * cell, border + square.row * cell, cell, cell
            )
            for in_store in (False, True)
            for square in square_grid(self.size).squares
        }

    def place_at(self, x: float, y: float) -> Place | None:
        for in_store in (False, True):
            side = self.cell * self.size
            grid = self.tray_box(in_store).part(self.border, self.border, side, side)
            if grid.holds(x, y):
                column, row = (x - grid.x) // self.cell, (y - grid.y) // self.cell
                return Place(
                    Square(min(int(column), self.size - 1), min(int(row), self.size - 1)), in_store
                )
        return None

    def beyond(self, place: Place, direction: Direction) -> Place:
        """The next square that way, crossing from one grid to the other."""
        ahead = list(place.square.step(direction))
        ahead[self.upright] += self.size * place.in_store
        in_store, ahead[self.upright] = divmod(ahead[self.upright], self.size)
        beyond = Place(Square(*ahead), in_store == 1)
        return beyond if in_store in (0, 1) and beyond in self.boxes else place

    def empty(self) -> Iterator[Item]:
        for in_store in (False, True):
            box = self.tray_box(in_store)
            yield Piece(f"tray {in_store}", box, tray(self.size, self.border, self.cell, in_store))
            for n in range(self.size):
                name, at = str(Square(n, n)), self.boxes[Place(Square(n, n), in_store)]
                edges = (
                    Box(at.x, box.y, at.width, self.border),
                    Box(box.x, at.y, self.border, at.height),
                )
                for text, edge in zip(name, edges, strict=True):
                    yield Label(f"name {in_store} {text}", edge, text, self.smallest, DARK_INK)

"""Where the board and the store are in their scene."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from fourways.core.squares import Direction
from fourways.foursquare import Place, Square
from fourways.foursquare.tiles import square_grid
from fourways.screens.art.tiles import TRAY, tray
from fourways.screens.palette import DARK_INK
from fourways.screens.scene import Box, Item, Label, Piece

TRAYS = "trays"


@dataclass(frozen=True)
class Trays:
    """Two grids, side by side or, upright, the store below the board."""

    size: int
    upright: bool = False
    border: int = 38

    @property
    def cell(self) -> float:
        return (TRAY - 2 * self.border) / self.size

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
            grid = self.tray_box(in_store).grown(-self.border)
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
            yield Piece(f"tray {in_store}", box, tray(self.size, self.border, in_store))
            for n in range(self.size):
                name, at = str(Square(n, n)), self.boxes[Place(Square(n, n), in_store)]
                edges = (
                    Box(at.x, box.y, at.width, self.border),
                    Box(box.x, at.y, self.border, at.height),
                )
                for text, edge in zip(name, edges, strict=True):
                    yield Label(f"name {in_store} {text}", edge, text, 32, DARK_INK)

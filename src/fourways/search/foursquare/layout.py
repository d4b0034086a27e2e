"""A puzzle as the solver sees it: bit sets of tiles, and the order in which squares are filled.

Sides are numbered as in a tile, so side 3 - n faces side n.
"""

from collections.abc import Sequence
from math import isqrt
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fourways.foursquare.tiles import Tile
from fourways.search.jit import helper, kernel

Record: TypeAlias = Any  # one element of an array of LAYOUT or PART
Array: TypeAlias = NDArray[Any]

MOST_TILES, SIDES, DIGITS, CORNERS = 64, 4, 10, 4
# What lies beyond a side of the square being filled, if it is not the number of a filled square.
RIM, OPEN = -1, -2
NO_TILE = -1

PART = np.dtype(
    [
        ("free", "i8"),  # a bit for each tile not yet laid
        ("weight", "f4"),  # how likely this is to be part of a solution, beside the others
        ("spare", "i1", (SIDES, DIGITS)),  # free tiles' digits that no laid tile is waiting for
        ("tile_at", "i1", (MOST_TILES,)),
    ],
    align=True,
)
LAYOUT = np.dtype(
    [
        ("size", "i8"),
        ("digits", "u1", (MOST_TILES, SIDES)),
        ("having", "i8", (SIDES, DIGITS)),  # the tiles with that digit on that side
        ("twins", "i8", (MOST_TILES,)),  # the tiles equal to each, itself among them
        ("steps", "i8"),
        ("square", "i8", (MOST_TILES,)),  # at each step
        ("beyond", "i8", (MOST_TILES + 1, SIDES)),
        ("rim_left", "i8", (MOST_TILES, SIDES)),  # empty squares on that side of the board
    ],
    align=True,
)


def lay_out(board: Sequence[Tile | None], loose: Sequence[Tile]) -> tuple[list[Tile], Array, Array]:
    """The tiles by number, a layout for each corner to grow from, and the board as it starts."""
    tiles = [*loose, *filter(None, board)]
    numbers = iter(range(len(loose), len(tiles)))
    layouts, start = np.zeros(CORNERS, LAYOUT), np.zeros(1, PART)
    layouts["size"], layouts["steps"] = isqrt(len(board)), len(loose)
    digits = bytes(digit for tile in tiles for digit in tile)
    layouts["digits"][:, : len(tiles)] = np.frombuffer(digits, np.uint8).reshape(-1, SIDES)
    start["tile_at"][0, : len(board)] = [next(numbers) if tile else NO_TILE for tile in board]
    _prepare(layouts, start, np.zeros(MOST_TILES, np.int64))
    return tiles, layouts, start


@helper
def _neighbour(size: int, square: int, side: int) -> int:
    column = square % size + (side == 2) - (side == 1)
    row = square // size + (side == 3) - (side == 0)
    return row * size + column if 0 <= column < size and 0 <= row < size else RIM


@helper
def _index_tiles(layout: Record) -> None:
    for tile in range(layout.steps):
        for side in range(SIDES):
            layout.having[side, layout.digits[tile, side]] |= 1 << tile
    for tile in range(layout.steps):
        layout.twins[tile] = -1
        for side in range(SIDES):
            layout.twins[tile] &= layout.having[side, layout.digits[tile, side]]


@helper
def _count_spares(layout: Record, start: Record) -> None:
    start.weight = 1
    for tile in range(layout.steps):
        start.free |= 1 << tile
        for side in range(SIDES):
            start.spare[side, layout.digits[tile, side]] += 1
    for square in range(layout.size * layout.size):
        for side in range(SIDES):
            other = _neighbour(layout.size, square, side)
            if start.tile_at[square] == NO_TILE and other != RIM and start.tile_at[other] >= 0:
                start.spare[side, layout.digits[start.tile_at[other], 3 - side]] -= 1


@helper
def _remoteness(size: int, square: int, corner: int) -> int:
    """Ranks squares so that a square block grows from the corner: a column, then a row."""
    column = size - 1 - square % size if corner & 1 else square % size
    row = size - 1 - square // size if corner & 2 else square // size
    return column * 16 + row if row < column else row * 16 + 8 + column


@helper
def _plan(layout: Record, start: Record, corner: int, claims: Array) -> None:
    """Next is always the square with most filled neighbours, and of those the least remote."""
    size, neighbour_claim, filled = layout.size, 256, -(1 << 20)
    for square in range(size * size):
        empty = start.tile_at[square] == NO_TILE
        claims[square] = -_remoteness(size, square, corner) if empty else filled
        for side in range(SIDES):
            other = _neighbour(size, square, side)
            layout.rim_left[0, side] += empty and other == RIM
            if other != RIM and start.tile_at[other] != NO_TILE:
                claims[square] += neighbour_claim
    for step in range(layout.steps):
        best = 0
        for square in range(size * size):
            best = square if claims[square] > claims[best] else best
        layout.square[step], claims[best] = best, filled
        for side in range(SIDES):
            other = _neighbour(size, best, side)
            layout.beyond[step, side] = other
            if other != RIM and claims[other] > filled // 2:
                layout.beyond[step, side] = OPEN
                claims[other] += neighbour_claim
            if step + 1 < layout.steps:
                layout.rim_left[step + 1, side] = layout.rim_left[step, side] - (other == RIM)


@kernel
def _prepare(layouts: Array, start: Array, claims: Array) -> None:
    for corner in range(CORNERS):
        _index_tiles(layouts[corner])
        _plan(layouts[corner], start[0], corner, claims)
    _count_spares(layouts[0], start[0])

"""One sweep over the board, which keeps the likeliest partial solutions at each square.

A tile's weight is the chance that it belongs on the square, judged from the digits that the free
tiles have left on each side. A weight is zero only if the tile cannot belong there, so a sweep
that never had to drop anything has tried everything.
"""

from typing import Any

import numpy as np

from fourways.search.foursquare.layout import (
    DIGITS,
    MOST_TILES,
    NO_TILE,
    OPEN,
    RIM,
    SIDES,
    Array,
    Record,
)
from fourways.search.jit import helper, inline, kernel, popcount, trailing_zeros

SOLVED, EXHAUSTED, TRIMMED = range(3)
GRADES = 256
_GRADE_SHIFT = 19  # a float's bits are nearly its logarithm: this makes 16 grades a doubling
_LEAST_WEIGHT = np.float32(1e-12)
_ONE_IN = (1 / np.maximum(np.arange(2 * MOST_TILES), 1)).astype(np.float32)


@inline
def _share(layout: Record, part: Record, side: int, digit: Any) -> Any:
    """One tile's share, among the free ones with this digit on this side."""
    return _ONE_IN[popcount(part.free & layout.having[side, digit])]


@inline
def _pairs(part: Record, side: int, digit: Any) -> tuple[Any, Any]:
    """How many of this digit can still meet their like on the facing side, and the surplus."""
    own, facing = part.spare[side, digit], part.spare[3 - side, digit]
    return max(min(own, facing), 0), own - facing


@inline
def _rim_room(layout: Record, part: Record, step: int, side: int) -> Any:
    """The rim's squares that no surplus needs, for each unit of the digits' claim to them.

    A digit with more spare tops than bottoms must show that surplus on the top rim. The rest of
    that rim holds digits that the bottom rim shows too.
    """
    if layout.beyond[step, side] != RIM:
        return np.float32(0)
    room, claims = layout.rim_left[step, side], np.float32(1e-9)
    for digit in range(DIGITS):
        pairs, surplus = _pairs(part, side, digit)
        room -= max(surplus, 0)
        claims += np.float32(pairs) * _ONE_IN[abs(surplus) + 1]
    return np.float32(room) / claims


@inline
def _weigh_side(layout: Record, part: Record, beyond: int, tile: int, side: int, room: Any) -> Any:
    """The chance that this side of the tile faces an open square, or the rim."""
    if beyond >= 0:
        return np.float32(1)
    digit = layout.digits[tile, side]
    pairs, surplus = _pairs(part, side, digit)
    expected = np.float32(pairs)
    if beyond == RIM:
        expected = np.float32(max(surplus, 0)) + room * expected * _ONE_IN[abs(surplus) + 1]
    return expected * _share(layout, part, side, digit)


@inline
def _fitting(layout: Record, part: Record, step: int) -> tuple[int, Any]:
    """The free tiles that match the tiles now beside that step's square, and each one's share."""
    tiles, share = part.free, np.float32(1)
    for side in range(SIDES):
        beyond = layout.beyond[step, side]
        if beyond >= 0 and part.tile_at[beyond] != NO_TILE:
            digit = layout.digits[np.uint8(part.tile_at[beyond]), 3 - side]
            tiles &= layout.having[side, digit]
            share *= _share(layout, part, side, digit)
    return tiles, share


@helper
def _list_tries(layout: Record, step: int, parts: Array, tries: Array, weights: Array) -> int:
    """Each part with each tile that may come next, and its weight. Returns how many.

    A weight looks one square further: it counts the tiles that could follow.
    """
    top, left = layout.beyond[step, 0], layout.beyond[step, 1]
    right, bottom = layout.beyond[step, 2], layout.beyond[step, 3]
    count, last, link = 0, step + 1 == layout.steps, -1
    for side in range(SIDES):  # the next square's side that touches this one, if any does
        link = side if layout.beyond[step + 1, side] == layout.square[step] and not last else link
    for index in range(len(parts)):
        part = parts[index]
        fitting, _ = _fitting(layout, part, step)
        ahead, base = (-1, np.float32(1)) if last else _fitting(layout, part, step + 1)
        base *= part.weight * _ONE_IN[popcount(fitting)]
        upright = _rim_room(layout, part, step, 0 if top == RIM else 3)
        across = _rim_room(layout, part, step, 1 if left == RIM else 2)
        while fitting and upright >= 0 and across >= 0:
            tile = trailing_zeros(fitting) & MOST_TILES - 1
            twins = fitting & layout.twins[tile]
            fitting &= ~twins
            followers, weight = ahead & ~(1 << tile), base
            if link >= 0:
                followers &= layout.having[link, layout.digits[tile, 3 - link]]
                weight *= _share(layout, part, link, layout.digits[tile, 3 - link])
            weight *= np.float32(popcount(twins) * popcount(followers))
            weight *= _weigh_side(layout, part, top, tile, 0, upright)
            weight *= _weigh_side(layout, part, left, tile, 1, across)
            weight *= _weigh_side(layout, part, right, tile, 2, across)
            weight *= _weigh_side(layout, part, bottom, tile, 3, upright)
            tries[count], weights[count] = index * MOST_TILES + tile, weight
            count += weight > 0
    return count


@helper
def _keep_half(tries: Array, weights: Array, count: int, half: int) -> int:
    for index in range(half, count, 2):
        tries[index // 2], weights[index // 2] = tries[index], weights[index]
    return (count + 1 - half) // 2


@helper
def _keep_best(tries: Array, bits: Array, count: int, width: int, tally: Array) -> None:
    """Move the `width` weightiest to the front, by counting grades where a sort would be slow."""
    best = 0
    for index in range(count):
        best = max(best, bits[index])
    for grade in range(GRADES):
        tally[grade] = 0
    for index in range(count):
        tally[min(best - bits[index] >> _GRADE_SHIFT, GRADES - 1)] += 1
    last, room = 0, width
    while tally[last] < room:
        room -= tally[last]
        last += 1
    kept = 0
    for index in range(count):
        grade = min(best - bits[index] >> _GRADE_SHIFT, GRADES - 1)
        tries[kept], bits[kept] = tries[index], bits[index]
        room -= grade == last
        kept += (grade < last) | (grade == last) & (room >= 0)


@helper
def _lay_tiles(
    layout: Record, step: int, parts: Array, tries: Array, weights: Array, grown: Array
) -> None:
    best = np.float32(0)
    for index in range(len(grown)):
        best = max(best, weights[index])
    scale = np.float32(1) / best
    for index in range(len(grown)):
        tile = tries[index] & MOST_TILES - 1
        grown[index] = parts[tries[index] // MOST_TILES]
        part = grown[index]
        part.free &= ~(1 << tile)
        part.weight = max(weights[index] * scale, _LEAST_WEIGHT)
        part.tile_at[layout.square[step]] = tile
        for side in range(SIDES):
            digit, beyond = layout.digits[tile, side], layout.beyond[step, side]
            if beyond < 0:
                part.spare[side, digit] -= 1
            if beyond == OPEN:
                part.spare[3 - side, digit] -= 1


@kernel
def sweep(
    layouts: Array,
    start: Array,
    corner: int,
    splits: int,
    share: int,
    parts: Array,
    tries: Array,
    weights: Array,
    bits: Array,
    tally: Array,
) -> tuple[int, int]:
    """Grow `start`. Returns the outcome and the tiles tried; a solution is in `parts[0, 0]`.

    The first `splits` times that there are too many parts, the next bit of `share` says which half
    to keep. So 2**splits sweeps together act as one that much wider, in no more memory.
    `bits` is `weights` seen as integers.
    """
    layout, width = layouts[corner], parts.shape[1]
    parts[0, 0] = start[0]
    count, tried, outcome = 1, 0, EXHAUSTED
    for step in range(layout.steps):
        now = parts[step & 1, :count]
        count = _list_tries(layout, step, now, tries, weights)
        tried += count
        while count > width and splits:
            count = _keep_half(tries, weights, count, share & 1)
            splits, share = splits - 1, share >> 1
        if count > width:
            _keep_best(tries, bits, count, width, tally)
            count, outcome = width, TRIMMED
        if count == 0:
            return outcome, tried
        _lay_tiles(layout, step, now, tries, weights, parts[~step & 1, :count])
    parts[0, 0] = parts[layout.steps & 1, 0]
    return SOLVED, tried

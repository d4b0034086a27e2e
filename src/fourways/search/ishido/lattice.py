"""More patterns, for the game alone: how hopes stand together, and what each stone can do for them.

Four-ways come thickest on a lattice like a chessboard's, where hopes meet corner to corner and
share their sides. The words are those of features.py. A hope with one neighbour is *weak*, and a
filler is *rich* if it leaves two completers or more.

Any change here needs new weights: run scripts/train.py.
"""

from typing import Any

import numpy as np

from fourways.search.ishido import features
from fourways.search.ishido.features import (
    EIGHT_STEPS,
    FIRST_COLOUR,
    FOUR_STEPS,
    describe,
)
from fourways.search.ishido.position import (
    ALL_KINDS,
    AROUND,
    EMPTY,
    INNER,
    OFF_BOARD,
    SQUARES,
    Array,
    Position,
    in_pouch,
)
from fourways.search.jit import helper, inline, popcount, trailing_zeros

_LATTICE = features.FEATURES
_CORNERS = _LATTICE + 5 * 4 * 4 * 4 * 4
_RICHES = _CORNERS + 5 * 4 * 5 * 5 * 3
_CHOICE = _RICHES + 4 * 4 * 8 * 8
_PAIR = _CHOICE + 4 * 5 * 3 * 8 * 4
_GROWTH = _PAIR + 2 * 5 * 5 * 3 * 8 * 3
_USE = _GROWTH + 2 * 3 * 4 * 4 * 8 * 2
_NEED = _USE + 2 * 4 * 3 * 3 * 3 * 3
FEATURES = _NEED + 16 * 16


def _away(*steps: tuple[int, int]) -> Array:
    """For each square, those that lie so many columns and rows from it."""
    numbers = {(column, row): number for number, (column, row) in enumerate(SQUARES)}
    found = [[numbers.get((c + x, r + y), OFF_BOARD) for x, y in steps] for c, r in SQUARES]
    return np.array(found, np.uint8)


_DIAGONAL = _away((1, 1), (1, -1), (-1, 1), (-1, -1))
_BEYOND = _away((2, 0), (0, 2), (-2, 0), (0, -2))
_ON_RIM = (AROUND >= INNER).sum(axis=1).astype(np.uint8)
# The partners that could share sides with a square, each pair once, and the sides between them.
_PARTNER = _away((1, 1), (1, -1), (2, 0), (0, 2))
_BETWEEN = _away((1, 0), (0, 1), (1, 0), (0, -1), (1, 0), (99, 99), (0, 1), (99, 99))


@inline
def _bit(kinds: int, kind: int) -> int:
    return kinds >> kind & 1


@inline
def _describe_surroundings(position: Position, square: int, count: int) -> int:
    """Two patterns for a hope, or for a square that nothing touches yet: its place in a lattice."""
    strong = weak = stones = untouched = beyond = against = 0
    for way in range(4):
        corner = _DIAGONAL[square, way]
        empty = position.stone[corner] == EMPTY
        strong += position.promise[corner] >= 2
        weak += position.promise[corner] == 1
        stones += not empty
        untouched += empty & (corner < INNER) & (position.neighbours[corner] == 0)
        beyond += position.promise[_BEYOND[square, way]] >= 2
        against += position.promise[AROUND[square, way]] >= 2
    promise = int(position.promise[square])
    completers = FOUR_STEPS[in_pouch(position, position.wants[square])]
    pattern = ((promise * 4 + min(strong, 3)) * 4 + min(weak + untouched, 3)) * 4 + min(beyond, 3)
    position.features[count] = _LATTICE + pattern * 4 + completers
    pattern = ((promise * 4 + min(against, 3)) * 5 + stones) * 5 + strong + weak
    position.features[count + 1] = _CORNERS + pattern * 3 + _ON_RIM[square]
    return count + 2


@inline
def _rich_fillers(position: Position, hope: int, completers: int) -> int:
    by_colour = completers & ~position.colour_full[hope]
    by_symbol = completers & ~position.symbol_full[hope]
    rich = 0
    for number in range(6):
        colour, symbol = FIRST_COLOUR << number, 63 << 6 * number
        rich |= colour if in_pouch(position, by_colour & colour) >= 2 else 0
        rich |= symbol if in_pouch(position, by_symbol & symbol) >= 2 else 0
    return rich


@inline
def _describe_ways_on(position: Position, hope: int, count: int) -> int:
    """Two patterns for how many ways lead on from a hope; and on each side, what it asks."""
    promise, completers = int(position.promise[hope]), position.wants[hope] & position.one_left
    fillers, rich = position.fillers[hope], _rich_fillers(position, hope, completers)
    fewest, most, ways = 72, 0, 0
    for way in range(4):
        side = AROUND[hope, way]
        if position.stone[side] == EMPTY:
            ways += in_pouch(position, fillers & position.wants[side])
            riches = in_pouch(position, rich & position.fits[side])
            most = max(most, riches)
            fewest = min(fewest, riches if position.neighbours[side] else 72)
            position.spoils_none[side] &= fillers
            if promise == 1:
                position.grows[side] |= rich
                position.weak_load[side] += 1
    pattern = (promise - 1) * 4 + FOUR_STEPS[in_pouch(position, completers) - 1]
    position.features[count] = _RICHES + (pattern * 8 + EIGHT_STEPS[fewest]) * 8 + EIGHT_STEPS[most]
    pattern = (promise - 1) * 5 + min(popcount(completers), 5) - 1
    pattern = pattern * 3 + min(popcount(completers & position.two_left), 2)
    pattern = pattern * 8 + EIGHT_STEPS[ways // max(1, 4 - promise)]
    fit_now = FOUR_STEPS[in_pouch(position, position.fits[hope])]
    position.features[count + 1] = _CHOICE + pattern * 4 + fit_now
    return count + 2


@inline
def _describe_pairs(position: Position, hope: int, count: int) -> int:
    """For each partner, if either is strong: whether the same stones can serve both."""
    own, completers = int(position.promise[hope]), position.wants[hope] & position.one_left
    for way in range(4):
        other = _PARTNER[hope, way]
        theirs = int(position.promise[other])
        if theirs == 0 or own + theirs < 3:
            continue
        wanted = position.wants[other] & position.one_left
        both = position.fillers[hope] & position.fillers[other]
        shared, stones = 0, in_pouch(position, wanted | completers)
        for side in (_BETWEEN[hope, 2 * way], _BETWEEN[hope, 2 * way + 1]):
            if side != OFF_BOARD and position.stone[side] == EMPTY:
                serve = in_pouch(position, both & position.wants[side])
                shared, stones = shared + 1, min(stones, serve) if shared else serve
                position.serves_two[side] |= both if min(own, theirs) >= 2 else 0
        within = (wanted & ~completers == 0) | (completers & ~wanted == 0)
        overlap = int(wanted & completers != 0) + int(within)
        pattern = ((way // 2 * 5 + min(own, theirs)) * 5 + max(own, theirs)) * 3 + shared
        position.features[count] = _PAIR + (pattern * 8 + EIGHT_STEPS[stones]) * 3 + overlap
        count += 1
    return count


@inline
def _describe_growth(position: Position, square: int, safe: int, count: int) -> int:
    """For a side of weak hopes: the stones that would make one strong and spoil nothing."""
    weak = int(position.weak_load[square])
    stones = in_pouch(position, safe & position.spoils_none[square] & position.grows[square])
    pattern = (
        (position.promise[square] * 3 + min(weak, 3) - 1) * 4 + position.neighbours[square] - 1
    )
    pattern = (pattern * 4 + min(position.load[square], 3)) * 8 + EIGHT_STEPS[stones]
    position.features[count] = _GROWTH + pattern * 2 + (square >= INNER)
    return count + (weak > 0)


@inline
def _describe_uses(position: Position, wanted: Any, count: int) -> int:
    """A pattern for each kind to come: who wants it, and what it could do without harm."""
    weak_1, weak_2, half, near, ready = wanted
    spare_1 = spare_2 = grows_1 = grows_2 = serves_1 = serves_2 = 0
    for first, squares in ((0, position.open_inner), (INNER, position.open_rim)):
        while squares:
            square = first + trailing_zeros(squares)
            squares &= squares - 1
            if position.promise[square] < 2:
                safe = position.fits[square] & position.serves_all[square]
                spare = 0 if position.promise[square] else safe & position.spoils_none[square]
                spare_2 |= spare_1 & spare
                spare_1 |= spare
                grows_2 |= grows_1 & safe & position.grows[square]
                grows_1 |= safe & position.grows[square]
                serves_1 |= safe & position.serves_any[square]
                serves_2 |= safe & position.serves_two[square]
                count = _describe_growth(position, square, safe, count)
    kinds = position.one_left
    while kinds:
        kind = trailing_zeros(kinds)
        kinds &= kinds - 1
        use = _bit(position.two_left, kind) * 4
        use += max(3 * _bit(ready, kind), 2 * _bit(near, kind), _bit(half, kind))
        use = use * 3 + _bit(weak_1, kind) + _bit(weak_2, kind)
        use = use * 3 + _bit(spare_1, kind) + _bit(spare_2, kind)
        use = use * 3 + _bit(grows_1, kind) + _bit(grows_2, kind)
        position.features[count] = _USE + use * 3 + _bit(serves_1, kind) + _bit(serves_2, kind)
        count += 1
    return count


@helper
def describe_alone(position: Position) -> int:
    """As `describe`, with these patterns too."""
    count = describe(position)
    for square in range(OFF_BOARD + 1):
        position.spoils_none[square] = ALL_KINDS
        position.grows[square] = position.serves_two[square] = 0
        position.weak_load[square] = 0
    needed = weak_1 = weak_2 = half = near = ready = 0
    for square in range(INNER):
        promise = int(position.promise[square])
        if promise or (position.stone[square] == EMPTY and position.neighbours[square] == 0):
            count = _describe_surroundings(position, square, count)
        if promise:
            count = _describe_pairs(position, square, _describe_ways_on(position, square, count))
            wants = position.wants[square]
            weak_2 |= weak_1 & wants if promise == 1 else 0
            weak_1 |= wants if promise == 1 else 0
            half |= wants if promise == 2 else 0
            near |= wants if promise == 3 else 0
            ready |= wants if promise == 4 else 0
            needed += 5 - promise if promise >= 2 else 0
    count = _describe_uses(position, (weak_1, weak_2, half, near, ready), count)
    position.features[count] = _NEED + min(needed // 2, 15) * 16 + min(position.four_ways[0], 15)
    return count + 1

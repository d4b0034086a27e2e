"""What the learned value sees in a position: a list of small patterns, each a table index.

A *hope* is an empty inner square, with a neighbour, that could still become a four-way. Its
*completers* are the stones to come that would make it. Its *sides* are the empty squares around
it, and its *fillers* the stones that could go on a side and leave it a completer. A hope with two
neighbours or more is *strong*.

Any change here needs new weights: run scripts/train.py.
"""

from typing import Any

import numpy as np

from fourways.ishido.rules import GRID
from fourways.search.ishido.position import (
    ALL_KINDS,
    AROUND,
    EMPTY,
    INNER,
    OFF_BOARD,
    SQUARES,
    Position,
    in_pouch,
)
from fourways.search.jit import helper, inline, popcount, trailing_zeros

# Where each family of patterns starts. Its size is the product of the ranges that it combines.
_SIDES = 0
_RIVALS = _SIDES + 4 * 8 * 8 * 8
_TEAMWORK = _RIVALS + 4 * 8 * 4 * 2 * 4
_ROOM = _TEAMWORK + 4 * 4 * 6 * 4 * 4
_PLACE = _ROOM + 4 * 5 * 8 * 2
_LOAD = _PLACE + 24 * 5 * 2
_ROLE = _LOAD + 8 * 4 * 8 * 4
_HOPES = _ROLE + 2 * 4 * 3 * 3 * 3 * 3 * 2 * 2
_HOMELESS = _HOPES + 8 * 6 * 5
_CLOCK = _HOMELESS + 8 * 8
_PAYING = _CLOCK + 6
_STANDING = _PAYING + 4 * 2 * 33
FEATURES = _STANDING + 17 * 6

# Counts of stones, in coarser steps as they grow.
EIGHT_STEPS = np.searchsorted([1, 2, 3, 4, 5, 7, 11], np.arange(73), "right").astype(np.uint8)
FOUR_STEPS = np.searchsorted([1, 3, 7], np.arange(73), "right").astype(np.uint8)
# The state of a side: dead, blocked for now, out of reach, or from 3 up by its fillers.
_DEAD, _BLOCKED, _OUT_OF_REACH, _BEST_SIDE = 0, 1, 2, 7
_SIDE_STEPS = 2 + np.searchsorted([1, 2, 3, 4, 6], np.arange(73), "right")
# Squares that mirror each other share a number.
_QUARTER = np.array(
    [min(r, GRID.rows - 1 - r) * 6 + min(c, GRID.columns - 1 - c) for c, r in SQUARES], np.uint8
)
FIRST_COLOUR = sum(1 << 6 * symbol for symbol in range(6))


@inline
def _of_their_colours(kinds: int) -> int:
    kinds |= kinds >> 18
    return ((kinds | kinds >> 6 | kinds >> 12) & 63) * FIRST_COLOUR


@inline
def _of_their_symbols(kinds: int) -> int:
    kinds |= kinds >> 3
    return ((kinds | kinds >> 1 | kinds >> 2) & FIRST_COLOUR) * 63


@inline
def _fillers(position: Position, hope: int, completers: int) -> Any:
    fillers = _of_their_colours(completers & ~position.colour_full[hope])
    fillers |= _of_their_symbols(completers & ~position.symbol_full[hope])
    fillers |= completers & position.two_left
    if popcount(completers) == 1:  # the last stone of a kind can't be both filler and completer
        fillers &= ~completers | position.two_left
    return fillers


@inline
def _side_state(position: Position, side: Any, fillers: int) -> Any:
    now = in_pouch(position, fillers & position.fits[side])
    later = _BLOCKED if fillers & position.wants[side] & position.one_left else _DEAD
    state = _SIDE_STEPS[now] if now else later
    state = _OUT_OF_REACH if position.neighbours[side] == 0 else state
    return state if position.stone[side] == EMPTY else _BEST_SIDE


@inline
def _find_hopes(position: Position) -> tuple[int, int]:
    """The hopes, as bits, with a pattern each; and on each side, what its strong hopes ask."""
    for square in range(OFF_BOARD + 1):
        position.serves_all[square] = ALL_KINDS
        position.serves_any[square] = 0
        position.load[square] = 0
        position.promise[square] = 0
    hopes = count = 0
    squares = position.open_inner
    while squares:
        hope = trailing_zeros(squares)
        squares &= squares - 1
        completers = position.wants[hope] & position.one_left
        if not completers:
            continue
        fillers = _fillers(position, hope, completers)
        worst = second = _BEST_SIDE
        for way in range(4):
            state = _side_state(position, AROUND[hope, way], fillers)
            second = min(second, max(worst, state))
            worst = min(worst, state)
        if worst == _DEAD:
            continue
        neighbours = np.int64(position.neighbours[hope])
        hopes |= 1 << hope
        position.promise[hope], position.fillers[hope] = neighbours, fillers
        pattern = (neighbours - 1) * 8 + EIGHT_STEPS[in_pouch(position, completers)]
        position.features[count] = _SIDES + (pattern * 8 + worst) * 8 + second
        count += 1
        if neighbours >= 2:
            for way in range(4):
                side = AROUND[hope, way]
                position.serves_all[side] &= fillers
                position.serves_any[side] |= fillers
                position.load[side] += 1 if neighbours == 2 else 3
    return hopes, count


@inline
def _wanted(position: Position, hopes: int, neighbours: int) -> tuple[int, int, int]:
    """Of the hopes with so many neighbours: the kinds that one wants, that two want, how many."""
    once = twice = count = 0
    while hopes:
        hope = trailing_zeros(hopes)
        hopes &= hopes - 1
        counts = int(position.promise[hope] == neighbours)
        wants = position.wants[hope] & -counts
        twice |= once & wants
        once |= wants
        count += counts
    return once, twice, count


@inline
def _describe_hope(position: Position, hope: int, taken: int, spoken_for: int, count: int) -> None:
    """Two patterns: how a hope competes for stones and squares, and how it shares its sides."""
    rival = shared = on_rim = 0
    scarcest = 5
    for way in range(4):
        side = AROUND[hope, way]
        empty = position.stone[side] == EMPTY
        rival = max(rival, int(position.promise[side]))
        on_rim += empty & (side >= INNER)
        shared += empty & (position.load[side] > (0, 0, 1, 3, 3)[position.promise[hope]])
        free = in_pouch(position, position.fits[side] & position.serves_all[side] & ~spoken_for)
        scarcest = min(scarcest, free if empty & (position.neighbours[side] > 0) else 5)
    neighbours = int(position.promise[hope]) - 1
    completers = in_pouch(position, position.wants[hope])
    its_own = min(in_pouch(position, position.wants[hope] & ~taken), 3)
    fits_now = position.fits[hope] & position.one_left != 0
    pattern = ((neighbours * 8 + EIGHT_STEPS[completers]) * 4 + its_own) * 2 + fits_now
    position.features[count] = _RIVALS + pattern * 4 + rival
    pattern = (neighbours * 4 + min(completers, 4) - 1) * 6 + scarcest
    position.features[count + 1] = _TEAMWORK + (pattern * 4 + shared) * 4 + on_rim


@inline
def _describe_square(position: Position, square: int, count: int) -> int:
    """How much room an open square gives, and how many stones there would help or spoil hopes."""
    fits, neighbours = position.fits[square], int(position.neighbours[square])
    is_hope, load = int(position.promise[square] > 0), int(position.load[square])
    rim = 2 + int(position.rim_scores & (position.players == 2))
    sort = rim if square >= INNER else is_hope
    pattern = (sort * 5 + neighbours) * 8 + EIGHT_STEPS[in_pouch(position, fits)]
    position.features[count] = _ROOM + pattern * 2 + (load > 0)
    position.features[count + 1] = _PLACE + (_QUARTER[square] * 5 + neighbours) * 2 + is_hope
    helpful = EIGHT_STEPS[in_pouch(position, fits & position.serves_all[square])]
    partly = fits & position.serves_any[square] & ~position.serves_all[square]
    pattern = (min(load, 7) * 4 + min(neighbours, 3)) * 8 + helpful
    position.features[count + 2] = _LOAD + pattern * 4 + FOUR_STEPS[in_pouch(position, partly)]
    return count + 2 + (load > 0)


@helper
def _describe_duel(position: Position, homeless: int, count: int) -> int:
    """Points decide most games of two: what the next stone may earn, and who wins if it sticks."""
    left = max(position.left, 1)
    for neighbours in range(1, 5):
        once = twice = 0
        for square in range(OFF_BOARD if position.rim_scores else INNER):
            fits = position.fits[square] if position.neighbours[square] >= neighbours else 0
            twice |= once & fits
            once |= fits
        first = _PAYING + (neighbours - 1) * 2 * 33
        position.features[count] = first + (32 * in_pouch(position, once) + left - 1) // left
        position.features[count + 1] = first + 33 + 32 * in_pouch(position, twice) // left
        count += 2
    ahead = position.scores[1 - position.turn] - position.scores[position.turn]
    risk = min((20 * homeless + left - 1) // left, 5)
    position.features[count] = _STANDING + (min(max(ahead, -8), 8) + 8) * 6 + risk
    return count + 1


@helper
def describe(position: Position) -> int:
    """Fill `position.features` for a position just after a move, and say how many there are."""
    hopes, count = _find_hopes(position)
    ready_1, ready_2, ready = _wanted(position, hopes, 4)
    near_1, near_2, near = _wanted(position, hopes, 3)
    half_1, half_2, half = _wanted(position, hopes, 2)
    spoken_for = ready_1 | near_1
    contested = ready_2 | near_2 | ready_1 & near_1
    # The kinds that another hope, at least about as far along, wants too.
    taken = (0, spoken_for | half_1, spoken_for | half_2, contested, ready_2)
    while hopes:
        hope = trailing_zeros(hopes)
        hopes &= hopes - 1
        _describe_hope(position, hope, taken[position.promise[hope]], spoken_for, count)
        count += 2

    # The kinds with at least so many legal squares, with so many that spoil no strong hope,
    # and with a side to fill.
    legal_1 = legal_2 = legal_3 = safe_1 = safe_2 = fills = fills_last = 0
    for first, squares in ((0, position.open_inner), (INNER, position.open_rim)):
        while squares:
            square = first + trailing_zeros(squares)
            squares &= squares - 1
            count = _describe_square(position, square, count)
            fits, promise = position.fits[square], position.promise[square]
            safe = fits & position.serves_all[square] if (promise < 2) | (promise == 4) else 0
            legal_3 |= legal_2 & fits
            legal_2 |= legal_1 & fits
            legal_1 |= fits
            safe_2 |= safe_1 & safe
            safe_1 |= safe
            fills |= safe if position.load[square] > 0 else 0
            fills_last |= safe if position.load[square] > 2 else 0

    two_left = position.two_left
    for kind in range(EMPTY):
        role = two_left >> kind & 1
        role = role * 4 + (legal_1 >> kind & 1) + (legal_2 >> kind & 1) + (legal_3 >> kind & 1)
        role = role * 3 + (safe_1 >> kind & 1) + (safe_2 >> kind & 1)
        role = role * 3 + (ready_1 >> kind & 1) + (ready_2 >> kind & 1)
        role = role * 3 + (near_1 >> kind & 1) + (near_2 >> kind & 1)
        role = role * 3 + (half_1 >> kind & 1) + (half_2 >> kind & 1)
        position.roles[kind] = role * 4 + (fills >> kind & 1) * 2 + (fills_last >> kind & 1)
    kinds = position.one_left
    while kinds:
        position.features[count] = _ROLE + position.roles[trailing_zeros(kinds)]
        kinds &= kinds - 1
        count += 1

    homeless, cramped = in_pouch(position, ~legal_1), in_pouch(position, legal_1 & ~legal_2)
    position.features[count] = _HOPES + (min(half, 7) * 6 + min(near, 5)) * 5 + min(ready, 4)
    position.features[count + 1] = _HOMELESS + min(homeless, 7) * 8 + min(cramped, 7)
    position.features[count + 2] = _CLOCK + position.left % 6
    return count + 3 if position.players == 1 else _describe_duel(position, homeless, count + 3)

"""The rules again, as bit masks that a search can update in nanoseconds.

A kind of stone is a number, 6 × symbol + colour, and a set of kinds is a 36-bit mask. Each empty
square keeps the set that fits it now and the set that could still make a four-way there. A move
changes those of its four neighbours only.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fourways.ishido.rules import BONUSES, FOUR_WAY, GRID, POINTS
from fourways.ishido.stones import KINDS, Stone
from fourways.ishido.view import View
from fourways.search.jit import helper, inline, kernel, popcount

Position: TypeAlias = Any  # one record of POSITION
Array: TypeAlias = NDArray[Any]

# Inner squares are numbered first, so that the only ones that can be four-ways fit in 64 bits.
SQUARES = tuple(sorted(GRID.squares, key=GRID.on_rim))
NUMBER_OF = {square: number for number, square in enumerate(SQUARES)}
KIND_OF = {stone: kind for kind, stone in enumerate(KINDS)}
INNER = sum(not GRID.on_rim(square) for square in SQUARES)
OFF_BOARD = len(SQUARES)
EMPTY = len(KINDS)
ALL_KINDS = (1 << len(KINDS)) - 1
MOST_FEATURES = 1152

AROUND = np.array(
    [[*map(NUMBER_OF.get, GRID.around(at)), OFF_BOARD, OFF_BOARD][:4] for at in SQUARES], np.uint8
)
_POINTS = np.array([0, *POINTS.values()])
_BONUSES = np.array(BONUSES)


def _masks(related: Callable[[Stone, Stone], bool], of_empty: int = 0) -> Array:
    masks = [sum(related(one, other) << KIND_OF[other] for other in KINDS) for one in KINDS]
    return np.array([*masks, of_empty], np.int64)


_TWIN = _masks(lambda one, other: one == other)
_COLOUR_ONLY = _masks(lambda one, other: one != other and one.colour == other.colour)
_SYMBOL_ONLY = _masks(lambda one, other: one != other and one.symbol == other.symbol)
_MATCHING = _masks(Stone.matches, of_empty=ALL_KINDS)

_EACH_SQUARE = (OFF_BOARD + 1,)
POSITION = np.dtype(
    [
        ("fits", "i8", _EACH_SQUARE),  # the kinds that may go there now
        ("wants", "i8", _EACH_SQUARE),  # the kinds that further neighbours could make fit
        ("colour_full", "i8", _EACH_SQUARE),  # the kinds with two neighbours by colour alone
        ("symbol_full", "i8", _EACH_SQUARE),
        ("open_inner", "i8"),  # a bit for each empty square that has a neighbour
        ("open_rim", "i8"),
        ("one_left", "i8"),  # the kinds of which the pouch has at least one
        ("two_left", "i8"),
        ("left", "i8"),
        ("players", "i8"),
        ("turn", "i8"),
        ("scores", "i8", (2,)),  # without the end bonus
        ("four_ways", "i8", (2,)),
        ("late_bonus", "i8"),
        ("twin_counts_either_way", "?"),
        ("rim_scores", "?"),
        ("stone", "u1", _EACH_SQUARE),
        ("neighbours", "u1", _EACH_SQUARE),
        # The rest is working space for features.py and lattice.py.
        ("serves_all", "i8", _EACH_SQUARE),
        ("serves_any", "i8", _EACH_SQUARE),
        ("serves_two", "i8", _EACH_SQUARE),
        ("spoils_none", "i8", _EACH_SQUARE),
        ("grows", "i8", _EACH_SQUARE),
        ("fillers", "i8", _EACH_SQUARE),
        ("weak_load", "u1", _EACH_SQUARE),
        ("load", "u1", _EACH_SQUARE),
        ("promise", "u1", _EACH_SQUARE),
        ("roles", "i8", (len(KINDS),)),
        ("features", "u2", (MOST_FEATURES,)),
    ],
    align=True,
)


def position_of(view: View) -> Array:
    """An array of one position. The touchstone's stone is in neither its pouch nor its board."""
    positions = np.zeros(1, POSITION)
    position = positions[0]
    position["stone"] = EMPTY
    for square, stone in view.board.items():
        position["stone"][NUMBER_OF[square]] = KIND_OF[stone]
    one_left = two_left = 0
    for stone in view.remaining:
        two_left |= one_left & 1 << KIND_OF[stone]
        one_left |= 1 << KIND_OF[stone]
    position["one_left"], position["two_left"] = one_left, two_left
    position["left"] = len(view.remaining)
    position["players"], position["turn"] = len(view.scores), view.turn
    position["scores"][: len(view.scores)] = view.scores
    position["four_ways"][: len(view.scores)] = view.four_ways
    for rule in ("late_bonus", "twin_counts_either_way", "rim_scores"):
        position[rule] = getattr(view.rules, rule)
    _refresh_all(positions)
    return positions


@kernel
def _refresh_all(positions: Array) -> None:
    for square in range(OFF_BOARD):
        put(positions[0], square, np.int64(positions[0].stone[square]))


@inline
def _refresh(position: Position, square: int) -> None:
    """Judge all 36 kinds at once, counting their neighbours in masks of "at least n"."""
    colour_1 = colour_2 = symbol_1 = symbol_2 = too_many = twins = neighbours = 0
    matching = ALL_KINDS
    for side in range(4):
        kind = position.stone[AROUND[square, side]]
        colour, symbol = _COLOUR_ONLY[kind], _SYMBOL_ONLY[kind]
        too_many |= colour_2 & colour | symbol_2 & symbol
        colour_2 |= colour_1 & colour
        symbol_2 |= symbol_1 & symbol
        colour_1 |= colour
        symbol_1 |= symbol
        twins |= _TWIN[kind]
        matching &= _MATCHING[kind]
        neighbours += kind != EMPTY
    lopsided = colour_2 & ~symbol_1 | symbol_2 & ~colour_1
    if position.twin_counts_either_way:
        lopsided &= ~twins
    empty = position.stone[square] == EMPTY
    is_open = int(empty & (neighbours > 0))
    wants = matching & ~too_many if empty else 0
    position.wants[square] = wants
    position.fits[square] = wants & ~lopsided & -is_open
    position.colour_full[square] = colour_2
    position.symbol_full[square] = symbol_2
    position.neighbours[square] = neighbours
    if square < INNER:
        position.open_inner = position.open_inner & ~(1 << square) | is_open << square
    else:
        bit = square - INNER
        position.open_rim = position.open_rim & ~(1 << bit) | is_open << bit


@helper
def put(position: Position, square: int, kind: Any) -> None:
    """Change the board alone. Putting EMPTY lifts a stone again."""
    position.stone[square] = kind
    for side in range(5):
        changed = np.int64(AROUND[square, side]) if side < 4 else square
        if changed != OFF_BOARD:
            _refresh(position, changed)  # type: ignore[arg-type]


@inline
def draw(position: Position, kind: int) -> None:
    """Move a stone from the pouch to the touchstone."""
    bit = 1 << kind
    position.one_left &= ~bit | position.two_left
    position.two_left &= ~bit
    position.left -= 1


@inline
def in_pouch(position: Position, kinds: int) -> int:
    """How many stones of these kinds are still to come."""
    return popcount(kinds & position.one_left) + popcount(kinds & position.two_left)


@inline
def points(position: Position, square: int) -> Any:
    if square >= INNER and not position.rim_scores:
        return 0
    so_far = position.four_ways[position.turn]
    earned = _POINTS[position.neighbours[square]] << so_far
    if position.neighbours[square] == FOUR_WAY:
        earned += _BONUSES[so_far] if so_far < len(_BONUSES) else position.late_bonus
    return earned


@inline
def place(position: Position, square: int, kind: int) -> None:
    """Play the stone that was drawn, score it, and pass the turn."""
    position.scores[position.turn] += points(position, square)
    position.four_ways[position.turn] += position.neighbours[square] == FOUR_WAY
    position.turn ^= position.players - 1
    put(position, square, kind)


@inline
def take_back(position: Position, square: int) -> None:
    put(position, square, np.int64(EMPTY))
    position.turn ^= position.players - 1
    position.four_ways[position.turn] -= position.neighbours[square] == FOUR_WAY
    position.scores[position.turn] -= points(position, square)

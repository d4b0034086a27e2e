"""What comes of a move: it is played out greedily to the end, on many imagined pouches."""

import numpy as np

from fourways.core.squares import Square
from fourways.ishido.rules import FOUR_WAY
from fourways.ishido.view import View
from fourways.search.ishido.position import (
    KIND_OF,
    NUMBER_OF,
    OFF_BOARD,
    SQUARES,
    Array,
    draw,
    place,
    position_of,
)
from fourways.search.ishido.rollouts import dice_for, imagined_orders
from fourways.search.ishido.value import NO_MOVE, greedy_move, shipped_weights
from fourways.search.jit import in_parallel, kernel
from fourways.search.watch import Watch

_CLEARED = OFF_BOARD  # where the count of cleared boards is kept, after those of the squares
_POUCHES_A_JOB = 8


def chances(
    view: View, move: Square, pouches: int, salt: int = 0, watch: Watch | None = None
) -> dict[Square | None, float]:
    """How often each square becomes a four-way and, under None, how often the board is cleared.

    With the same `salt`, every move of a position meets the same pouches.
    """
    assert view.touchstone
    root, kind = position_of(view), KIND_OF[view.touchstone]
    pouch = np.array([KIND_OF[stone] for stone in view.remaining], np.int64)
    orders = np.zeros((pouches, 0), np.int64)
    if len(pouch):
        orders = imagined_orders(pouch, pouches, len(pouch), dice_for(view, 1 + salt))

    def count(first: int) -> Array:
        made, some = np.zeros(OFF_BOARD + 1, np.int64), orders[first : first + _POUCHES_A_JOB]
        _play_out(np.repeat(root, 2), kind, NUMBER_OF[move], some, shipped_weights(), made)
        return made

    counts = np.sum(in_parallel(count, range(0, pouches, _POUCHES_A_JOB), watch), axis=0)
    return dict(zip((*SQUARES, None), (counts / pouches).tolist(), strict=True))


@kernel
def _play_out(
    positions: Array, kind: int, move: int, orders: Array, weights: Array, made: Array
) -> None:
    for row in range(len(orders)):
        positions[1] = positions[0]
        position, square, stone = positions[1], move, kind
        while square != NO_MOVE:
            made[square] += position.neighbours[square] == FOUR_WAY
            place(position, square, stone)
            if position.left == 0:
                made[_CLEARED] += 1
                break
            stone = orders[row, orders.shape[1] - position.left]
            draw(position, stone)
            square, _ = greedy_move(position, stone, weights)

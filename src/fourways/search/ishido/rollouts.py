"""The master's search: play each likely move on, through the same imagined pouches."""

import math
import zlib

import numpy as np

from fourways.ishido.view import View
from fourways.search.ishido.position import Array, Position, draw, place
from fourways.search.ishido.value import NO_MOVE, final_value, greedy_move
from fourways.search.jit import helper, in_parallel, kernel
from fourways.search.watch import Watch

_PLIES_A_JOB = 400  # a few milliseconds


def dice_for(view: View, salt: int = 0) -> np.random.RandomState:
    """Seeded by the position. NumPy promises that this generator will never change."""
    seen = sorted(f"{square}{stone}" for square, stone in view.board.items())
    return np.random.RandomState(zlib.crc32(f"{seen}{view.touchstone}".encode(), salt))


def imagined_orders(pouch: Array, count: int, depth: int, chance: np.random.RandomState) -> Array:
    """The first stones of so many shuffles. The next stone matters most, so each takes turns."""
    keys = chance.random_sample((count, len(pouch)))
    keys[np.arange(count), np.resize(chance.permutation(len(pouch)), count)] = -1
    return np.ascontiguousarray(pouch[keys.argsort()[:, :depth]])


def outcomes(
    root: Array, kind: int, squares: Array, orders: Array, weights: Array, watch: Watch | None
) -> Array:
    """How each square fares for the mover: a row for each order, a column for each square."""
    results = np.empty((len(orders), len(squares)))
    size = max(1, _PLIES_A_JOB // (len(squares) * orders.shape[1]))

    def work(rows: slice) -> None:
        _roll_out(np.repeat(root, 2), kind, squares, orders[rows], weights, results[rows])

    in_parallel(work, [slice(at, at + size) for at in range(0, len(orders), size)], watch)
    return results


@helper
def _play_on(position: Position, order: Array, weights: Array) -> float:
    """Play these stones greedily. The result is for the player who had moved before them."""
    mover = position.turn
    worth = 0.0
    for index in range(len(order)):
        draw(position, order[index])
        square, worth = greedy_move(position, order[index], weights)
        if square == NO_MOVE:
            worth = final_value(position, square != NO_MOVE)
            break
        place(position, square, order[index])
    if position.players == 1:
        return worth
    return math.tanh(worth if position.turn == mover else -worth)


@kernel
def _roll_out(
    positions: Array, kind: int, squares: Array, orders: Array, weights: Array, results: Array
) -> None:
    for row in range(len(orders)):
        for column in range(len(squares)):
            positions[1] = positions[0]
            place(positions[1], squares[column], kind)
            results[row, column] = _play_on(positions[1], orders[row], weights)

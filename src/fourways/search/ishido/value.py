"""The learned value of a position, and the player that follows it one move ahead.

A value is a sum of weights, one for each feature, from the table for this stage of the game.
"""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from fourways.search.ishido.features import describe
from fourways.search.ishido.lattice import FEATURES, describe_alone
from fourways.search.ishido.position import OFF_BOARD, Array, Position, place, take_back
from fourways.search.jit import helper, inline, kernel
from fourways.search.levels import CLEARING

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
WEIGHT_UNIT = 1 / 1024  # weights are stored as whole numbers of these

# The tables. ALONE: four-ways to come, plus CLEARING if the board will be cleared. The others are
# for two players, as seen by the one who has just moved. EDGE and SAFETY make up the odds of
# winning; MARGIN is that player's four-ways to come, minus the opponent's.
ALONE, EDGE, SAFETY, MARGIN = range(4)
STAGES, STONES_A_STAGE = 11, 6
SHAPE = (4, STAGES, FEATURES)
NO_MOVE = -1
_CERTAIN = 20.0


@cache
def shipped_weights() -> Array:
    with np.load(WEIGHTS_FILE) as stored:
        return np.ascontiguousarray(stored["weights"] * WEIGHT_UNIT, np.float32)


@inline
def stage_of(position: Position) -> Any:
    return position.left // STONES_A_STAGE


@inline
def total(weights: Array, table: int, stage: int, features: Array, count: int) -> float:
    result = 0.0
    for index in range(count):
        result += weights[table, stage, features[index]]
    return result


@inline
def to_come(position: Position, weights: Array) -> float:
    return total(weights, ALONE, stage_of(position), position.features, describe_alone(position))


@inline
def lead(position: Position) -> float:
    """How far ahead the player who has just moved is, against the swings that are still to come."""
    mine = 1 << position.four_ways[1 - position.turn]
    theirs = 1 << position.four_ways[position.turn]
    ahead = position.scores[1 - position.turn] - position.scores[position.turn]
    # Each has half of the moves to come, which earn about two points before doubling.
    ahead += (mine - theirs) * position.left
    return math.asinh(2 * ahead / ((mine + theirs) * math.sqrt(position.left + 1)))


@inline
def final_value(position: Position, cleared: bool) -> float:
    """As `value`, once play has stopped."""
    if position.players == 1:
        return float(position.four_ways[0] + CLEARING * cleared)
    ahead = position.scores[1 - position.turn] - position.scores[position.turn]
    return _CERTAIN * (int(ahead > 0) - int(ahead < 0))


@helper
def value(position: Position, weights: Array) -> float:
    """What a position is worth to the player who has just moved.

    Alone, that is the game's expected four-ways, with CLEARING. With two players, its tanh is
    the chance of winning minus that of losing. There a lead counts for more on a quiet board, so
    the leader learns to spoil hopes and the other player to build them.
    """
    if position.left == 0:
        return final_value(position, position.left == 0)
    if position.players == 1:
        return float(position.four_ways[0] + to_come(position, weights))
    count, stage = describe(position), stage_of(position)
    edge = total(weights, EDGE, stage, position.features, count)
    return edge + lead(position) * (1 + total(weights, SAFETY, stage, position.features, count))


@helper
def greedy_move(position: Position, kind: int, weights: Array) -> tuple[int, float]:
    """The square of highest value for the stone that was drawn, or NO_MOVE; and that value."""
    best, best_value = NO_MOVE, -math.inf
    for square in range(OFF_BOARD):
        if position.fits[square] >> kind & 1:
            place(position, square, kind)
            worth = value(position, weights)
            take_back(position, square)
            if worth > best_value:
                best, best_value = square, worth
    return best, best_value


@kernel
def value_moves(positions: Array, kind: int, squares: Array, weights: Array, out: Array) -> None:
    """For each square: its `value`, and its four-way if any plus the MARGIN that it leaves."""
    position = positions[0]
    for index in range(len(squares)):
        margin = 1.0 if position.neighbours[squares[index]] == 4 else 0.0
        place(position, squares[index], kind)
        out[0, index] = value(position, weights)
        if position.players == 2 and position.left:
            count = describe(position)
            margin += total(weights, MARGIN, stage_of(position), position.features, count)
        out[1, index] = margin
        take_back(position, squares[index])

"""Learning the weights from self-play, by TD(λ). Only scripts/train.py needs this."""

import math
from collections.abc import Iterator

import numpy as np

from fourways.ishido.game import Game
from fourways.ishido.rules import RULE_SETS
from fourways.ishido.stones import KINDS, START_STONES, STONE_COUNT
from fourways.ishido.view import View
from fourways.search.ishido.features import describe
from fourways.search.ishido.lattice import FEATURES, describe_alone
from fourways.search.ishido.position import (
    KIND_OF,
    MOST_FEATURES,
    Array,
    Position,
    draw,
    place,
    position_of,
)
from fourways.search.ishido.value import (
    ALONE,
    EDGE,
    MARGIN,
    NO_MOVE,
    SAFETY,
    STAGES,
    final_value,
    greedy_move,
    lead,
    stage_of,
    total,
)
from fourways.search.jit import helper, kernel
from fourways.search.levels import CLEARING

BATCH = 1000
_MOVES = STONE_COUNT - START_STONES
_LAMBDA = 0.6
_RATES = {1: (1.6e-4, 1e-5), 2: (3e-4, 2e-5)}  # the first and the last, by the number of players
_STEP = np.dtype(
    [
        ("features", "u2", (MOST_FEATURES,)),
        ("count", "i8"),
        ("stage", "i8"),
        ("lead", "f8"),
        ("four_way", "f8"),
    ],
    align=True,
)


def learn(weights: Array, players: int, games: int, seed: int) -> Iterator[tuple[float, float]]:
    """Improve `weights` in place. Yields each batch's four-ways a game and share cleared.

    Any start is the same but for the names of colours and symbols, so one serves for each rule
    set. The pouch is shuffled here, and no numbered deal is ever played.
    """
    chance = np.random.RandomState(seed)
    visits = np.zeros((STAGES, FEATURES), np.float32)
    steps = np.zeros(_MOVES, _STEP)
    start = [KINDS[7 * index] for index in range(START_STONES)]
    pouch = (*KINDS, *(stone for stone in KINDS if stone not in start))
    kinds = np.array([KIND_OF[stone] for stone in pouch])
    starts = []
    for rules in RULE_SETS.values():
        game = Game.from_stones((*start, *pouch), rules=rules, players=players)
        view = View(rules, dict(game.board), None, pouch, 0, game.scores, game.four_ways)
        starts.append(position_of(view))
    batches, (first, last) = games // BATCH, _RATES[players]
    for batch in range(batches):
        rate = first * (last / first) ** ((batch / batches) ** 1.5)
        orders = kinds[chance.random_sample((BATCH, _MOVES)).argsort()]
        positions = np.repeat(starts[batch % len(starts)], 2)
        four_ways, cleared = _play_and_learn(positions, orders, steps, weights, visits, rate)
        yield four_ways / BATCH, cleared / BATCH


@helper
def _nudge(weights: Array, table: int, step: Position, visits: Array, change: float) -> None:
    """Rare features learn faster, and each stage shares what it learns with the two beside it."""
    for index in range(step.count):
        feature = step.features[index]
        boost = min(3.0, 0.3 + 300 / math.sqrt(visits[step.stage, feature] + 1))
        weights[table, step.stage, feature] += change * boost
        if step.stage > 1:  # the last stage is too unlike the others
            weights[table, step.stage - 1, feature] += change * boost / 2
        if 0 < step.stage < STAGES - 1:
            weights[table, step.stage + 1, feature] += change * boost / 2


@helper
def _learn_alone(
    steps: Array, moves: int, weights: Array, visits: Array, rate: float, target: float
) -> None:
    for move in range(moves - 1, -1, -1):
        step = steps[move]
        if move < _MOVES - 1:
            guess = total(weights, ALONE, step.stage, step.features, step.count)
            _nudge(weights, ALONE, step, visits, rate * (target - guess))
            target = _LAMBDA * target + (1 - _LAMBDA) * guess
        target += step.four_way


@helper
def _learn_duel(
    steps: Array, moves: int, weights: Array, visits: Array, rate: float, target: float
) -> None:
    """Going backwards, each step is the other player's, so both targets change sign."""
    margin = 0.0
    for move in range(moves - 1, -1, -1):
        step = steps[move]
        if move < _MOVES - 1:
            edge = total(weights, EDGE, step.stage, step.features, step.count)
            safety = total(weights, SAFETY, step.stage, step.features, step.count)
            guess = math.tanh(edge + step.lead * (1 + safety))
            change = rate * (target - guess) / 6  # luck drowns the signal, so go slowly
            _nudge(weights, EDGE, step, visits, change)
            _nudge(weights, SAFETY, step, visits, change * step.lead)
            target = _LAMBDA * target + (1 - _LAMBDA) * guess
            guess = total(weights, MARGIN, step.stage, step.features, step.count)
            _nudge(weights, MARGIN, step, visits, rate * (margin - guess) / 4)
            margin = _LAMBDA * margin + (1 - _LAMBDA) * guess
        target, margin = -target, -margin - step.four_way


@helper
def _play(position: Position, order: Array, steps: Array, weights: Array, visits: Array) -> int:
    """Play greedily until play stops, noting each position. Returns the number of moves."""
    for move in range(_MOVES):
        draw(position, order[move])
        square, _ = greedy_move(position, order[move], weights)
        if square == NO_MOVE:
            return move
        step = steps[move]
        step.four_way = position.neighbours[square] == 4
        place(position, square, order[move])
        step.count = describe_alone(position) if position.players == 1 else describe(position)
        step.stage, step.lead = stage_of(position), lead(position)
        for index in range(step.count):
            step.features[index] = position.features[index]
            visits[step.stage, position.features[index]] += 1
    return _MOVES


@kernel
def _play_and_learn(
    positions: Array, orders: Array, steps: Array, weights: Array, visits: Array, rate: float
) -> tuple[int, int]:
    four_ways = cleared = 0
    for game in range(len(orders)):
        positions[1] = positions[0]
        position = positions[1]
        moves = _play(position, orders[game], steps, weights, visits)
        if position.players == 1:
            bonus = float(CLEARING) if moves == _MOVES else 0.0
            _learn_alone(steps, moves, weights, visits, rate, bonus)
        else:
            result = math.tanh(final_value(position, moves == _MOVES))
            _learn_duel(steps, moves, weights, visits, rate, result)
        four_ways += position.four_ways[0] + position.four_ways[1]
        cleared += moves == _MOVES
    return four_ways, cleared

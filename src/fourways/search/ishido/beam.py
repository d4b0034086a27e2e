"""The best line for a known order of stones: a beam search, as wide as the time allows.

A line is only its squares, one byte each, and is replayed when needed. That costs little beside
valuing its moves, and keeps a wide beam small.
"""

import math
import time
from typing import Any, NamedTuple

import numpy as np

from fourways.ishido.game import Game
from fourways.ishido.rules import END_BONUSES
from fourways.ishido.view import View
from fourways.search.ishido.position import (
    KIND_OF,
    OFF_BOARD,
    SQUARES,
    Array,
    Position,
    draw,
    place,
    position_of,
    take_back,
)
from fourways.search.ishido.value import shipped_weights, to_come
from fourways.search.jit import helper, in_parallel, kernel
from fourways.search.watch import Watch

_WIDEST = 60_000
_LINES_A_JOB = 400
_MOST_CHILDREN = 8  # of one line: keeps the beam varied, and the sorting short
_SCORE_WEIGHT = 0.02  # of each doubling of the score, in four-ways
_SCOUTING = 0.04  # the share of the time for a first, narrow search
_CHILD = np.dtype([("promise", "f8"), ("score", "i8"), ("line", "i4"), ("square", "i4")])


class _Found(NamedTuple):
    """A line played to its end, ordered by its score."""

    score: int
    squares: tuple[int, ...]


def best_line(game: Game, seconds: float, watch: Watch | None = None) -> Game:
    """`game` played to its end, for the highest score found. Two players' scores are summed."""
    watch = watch or Watch()
    watch.check()
    if game.stopped:
        return game
    beam = _Beam(game, seconds, watch)
    # A wide beam can run into a dead end that a narrow one misses, so the narrow one goes first.
    found = max(beam.search(until=_SCOUTING), beam.search(until=0.99))
    for square in found.squares:
        game = game.place(SQUARES[square])
    watch.report(1.0)
    return game


class _Beam:
    """One search for a deal's best line, within a time limit."""

    def __init__(self, game: Game, seconds: float, watch: Watch) -> None:
        self._root = position_of(View.of(game))
        stones = game.stones[-game.stones_left :]
        self._order = np.array([KIND_OF[stone] for stone in stones], np.int64)
        self._weights, self._watch = shipped_weights(), watch
        self._started, self._seconds = time.monotonic(), max(seconds, 1e-9)

    def search(self, until: float) -> _Found:
        """One pass, which sets each move's width so as to end at this share of the time."""
        lines = np.zeros((1, 0), np.uint8)
        best = _Found(-1, ())
        for left in range(len(self._order), 0, -1):
            began = self._share_used()
            self._watch.report(min(began, 1.0))
            children, stuck = self._children(lines, until)
            if stuck.squares:
                score = stuck.score + self._end_bonus(left)
                best = max(best, stuck._replace(score=score))
            if not len(children):
                return best
            if left == 1:
                last = children[children["score"].argmax()]
                squares = (*lines[last["line"]].tolist(), int(last["square"]))
                return max(best, _Found(int(last["score"]) + self._end_bonus(0), squares))
            now = self._share_used()
            cost = max(now - began, 1e-12) / len(lines)
            # Lines get cheaper as the board fills, so the early moves get more than a share.
            width = (until - now) / cost / (1 + 0.7 * (left - 2))
            kept = _most_promising(children, int(min(max(width, 1), _WIDEST)))
            lines = np.column_stack((lines[kept["line"]], kept["square"].astype(np.uint8)))
        return best

    def _share_used(self) -> float:
        return (time.monotonic() - self._started) / self._seconds

    def _end_bonus(self, left: int) -> int:
        return END_BONUSES.get(left, 0) * int(self._root[0]["players"])

    def _children(self, lines: Array, until: float) -> tuple[Array, _Found]:
        """The lines' next moves, and the best of the lines that have none."""

        def work(first: int) -> tuple[Array, _Found]:
            # The best lines come first, so the rest can be dropped if time has run out.
            late = first > 0 and self._share_used() > until
            some = lines[first : first + (0 if late else _LINES_A_JOB)]
            children = np.empty(len(some) * _MOST_CHILDREN, _CHILD)
            positions = np.repeat(self._root, 2)
            count, stuck, score = _expand(positions, self._order, some, self._weights, children)
            children["line"][:count] += first
            return children[:count], _Found(
                score, tuple(some[stuck].tolist()) if score >= 0 else ()
            )

        parts = in_parallel(work, range(0, len(lines), _LINES_A_JOB), self._watch)
        return np.concatenate([part for part, _ in parts]), max(stuck for _, stuck in parts)


def _most_promising(children: Array, width: int) -> Array:
    """The best first. Equal promise means the same position in all that matters, so one stays."""
    costs = -children["promise"]
    best = np.argpartition(costs, min(2 * width, len(costs) - 1))[: 2 * width]
    best = best[costs[best].argsort()]
    distinct = np.diff(costs[best], prepend=-math.inf) > 0
    return children[best[distinct][:width]]


@helper
def _promise(position: Position, weights: Array) -> float:
    """Four-ways made and expected. Of two players, only the leader's pay the great bonuses."""
    first, second = position.four_ways[0], position.four_ways[1]
    promise = max(first, second) + 0.3 * min(first, second)
    promise += _SCORE_WEIGHT * math.log2(1 + position.scores[0] + position.scores[1])
    if position.left:
        promise += to_come(position, weights)
    return float(promise)


@helper
def _add_children(
    position: Position, kind: Any, line: int, weights: Array, children: Array, first: int
) -> int:
    """Write this line's most promising moves from `first` on, and return where they end."""
    end = first
    for square in range(OFF_BOARD):
        if position.fits[square] >> kind & 1:
            place(position, square, kind)
            promise, score = _promise(position, weights), position.scores[0] + position.scores[1]
            take_back(position, square)
            if position.left == 0:
                promise = score
            slot = end
            if end - first < _MOST_CHILDREN:
                end += 1
            else:
                slot = first
                for other in range(first + 1, end):
                    slot = other if children[other].promise < children[slot].promise else slot
                if children[slot].promise >= promise:
                    continue
            child = children[slot]
            child.promise, child.score, child.line, child.square = promise, score, line, square
    return end


@kernel
def _expand(
    positions: Array, order: Array, lines: Array, weights: Array, children: Array
) -> tuple[int, int, int]:
    """Fill `children`. Returns their number, and the best stuck line with its score, or -1."""
    count, stuck, stuck_score = 0, -1, -1
    moves = lines.shape[1]
    for line in range(len(lines)):
        positions[1] = positions[0]
        position = positions[1]
        for move in range(moves):
            place(position, np.int64(lines[line, move]), order[move])  # type: ignore[arg-type]
            draw(position, order[move + 1])
        end = _add_children(position, order[moves], line, weights, children, count)
        score = position.scores[0] + position.scores[1]
        if end == count and score > stuck_score:
            stuck, stuck_score = line, score
        count = end
    return count, stuck, stuck_score

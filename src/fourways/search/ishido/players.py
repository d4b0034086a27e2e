"""The three levels, and the master's opinion of each move. They see a `View` and nothing else."""

import zlib
from typing import NamedTuple

import numpy as np

from fourways.core.errors import FourwaysError
from fourways.core.squares import Square
from fourways.core.words import Phrase
from fourways.ishido.rules import FOUR_WAY
from fourways.ishido.view import View
from fourways.search.ishido.plain import plain_move
from fourways.search.ishido.position import KIND_OF, NUMBER_OF, Array, position_of
from fourways.search.ishido.rollouts import imagined_orders, outcomes
from fourways.search.ishido.value import shipped_weights, value_moves
from fourways.search.levels import Level
from fourways.search.watch import Watch


class Effort(NamedTuple):
    """How much the master searches for one move."""

    depth: int  # stones played in a rollout, before the learned value takes over
    reach: float  # a move that looks this much worse than the best is not tried
    rounds: tuple[tuple[int, int], ...]  # the moves kept, and the new shuffles that they get


_ALONE = Effort(depth=8, reach=0.6, rounds=((8, 24), (4, 48), (2, 96)))
_DUEL = Effort(depth=4, reach=0.6, rounds=((6, 48), (3, 96), (2, 96)))
# The share of squares that a level fails to notice, by the number of players. Between two who
# miss nothing the game is mostly luck, so it is this that keeps the levels apart.
_OVERSIGHT = {(Level.NOVICE, 1): 0.3, (Level.NOVICE, 2): 0.8, (Level.EXPERT, 2): 0.35}


def choose(view: View, level: Level, watch: Watch | None = None) -> Square:
    """Where this level puts the stone. The same view always gives the same square."""
    kind = _touchstone(view, watch)
    if len(view.legal) == 1:
        return view.legal[0]
    if oversight := _OVERSIGHT.get((level, len(view.scores))):
        return plain_move(view, kind, oversight, _chance(view))
    study = _Study(view, kind, watch)
    return study.candidates[0] if level == Level.EXPERT else study.search()


def rate(view: View, also: Square | None = None, watch: Watch | None = None) -> dict[Square, float]:
    """The master's candidates and `also`, the master's own move first and none above it.

    A value is the expected outcome from here on, with this move: four-ways, plus CLEARING for a
    cleared board. With two players it is the mover's four-ways minus the opponent's.
    """
    study = _Study(view, _touchstone(view, watch), watch)
    if also is not None and also not in view.legal:
        raise FourwaysError(Phrase("the stone may not go on {square}", square=also))
    best = study.search()
    squares = [best, *study.candidates, *([] if also is None else [also])]
    if len(view.scores) == 2:
        values = {square: study.margins[square] for square in squares}
    else:
        for square in (best, also):
            if square is not None:
                study.try_on_every_order(square)
        values = {square: study.expected(square, best) - view.four_ways[0] for square in squares}
    capped = {square: min(worth, values[best]) for square, worth in values.items()}
    return dict(sorted(capped.items(), key=lambda item: -item[1]))


def _touchstone(view: View, watch: Watch | None) -> int:
    if watch:
        watch.check()
    if view.touchstone is None or not view.legal:
        raise FourwaysError(Phrase("play has stopped, so there is no move to choose"))
    return KIND_OF[view.touchstone]


def _chance(view: View) -> np.random.RandomState:
    """Dice seeded by the position. NumPy promises that this generator will never change."""
    seen = sorted(f"{square}{stone}" for square, stone in view.board.items())
    return np.random.RandomState(zlib.crc32(f"{seen}{view.touchstone}".encode()))


class _Study:
    """One position's moves: ranked by the learned value, then by successive halving."""

    def __init__(self, view: View, kind: int, watch: Watch | None) -> None:
        self._view, self._kind, self._watch = view, kind, watch
        self._root = position_of(view)
        duel = len(view.scores) == 2
        self._effort = _DUEL if duel else _ALONE
        numbers, judged = _numbers(list(view.legal)), np.empty((2, len(view.legal)))
        value_moves(self._root, kind, numbers, shipped_weights(), judged)
        self._looks = dict(zip(view.legal, judged[0].tolist(), strict=True))
        self.margins = dict(zip(view.legal, judged[1].tolist(), strict=True))
        neighbours = self._root[0]["neighbours"]
        four_ways = [at for at in view.legal if duel and neighbours[NUMBER_OF[at]] == FOUR_WAY]
        ranked = sorted(four_ways or view.legal, key=lambda at: -self._looks[at])
        floor = self._looks[ranked[0]] - self._effort.reach
        most = self._effort.rounds[0][0]
        self.candidates = [at for at in ranked[:most] if self._looks[at] >= floor]
        self._results: dict[Square, list[float]] = {square: [] for square in view.legal}
        self._orders: Array | None = None

    def search(self) -> Square:
        """Give the moves that are left more shuffles, drop the worse ones, and so on."""
        running, shuffles = self.candidates, 0
        for kept, more in self._effort.rounds:
            running, shuffles = running[:kept], shuffles + more
            if len(running) == 1 or not self._view.remaining:
                break
            self._try(running, shuffles)
            running = sorted(running, key=lambda at: -np.mean(self._results[at]))
        return running[0]

    def try_on_every_order(self, square: Square) -> None:
        if self._view.remaining:
            self._try([square], len(self._all_orders()))

    def expected(self, square: Square, best: Square) -> float:
        """The best move's mean, plus the difference on the shuffles that both were given."""
        own, best_results = self._results[square], self._results[best]
        if not own:
            return float(self._looks[square])
        return float(np.mean(best_results) + np.mean(own) - np.mean(best_results[: len(own)]))

    def _all_orders(self) -> Array:
        if self._orders is None:
            pouch = np.array([KIND_OF[stone] for stone in self._view.remaining], np.int64)
            count = sum(more for _, more in self._effort.rounds)
            self._orders = imagined_orders(pouch, count, self._effort.depth, _chance(self._view))
        return self._orders

    def _try(self, squares: list[Square], shuffles: int) -> None:
        orders = self._all_orders()[len(self._results[squares[0]]) : shuffles]
        weights = shipped_weights()
        found = outcomes(self._root, self._kind, _numbers(squares), orders, weights, self._watch)
        for square, results in zip(squares, found.T, strict=True):
            self._results[square] += results.tolist()


def _numbers(squares: list[Square]) -> Array:
    return np.array([NUMBER_OF[square] for square in squares], np.int64)

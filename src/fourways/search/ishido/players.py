"""The levels, the rungs, and the master's opinion of each move. They see only a `View`."""

import math
from statistics import fmean
from typing import NamedTuple

import numpy as np

from fourways.core.errors import FourwaysError
from fourways.core.squares import Square
from fourways.core.words import Phrase
from fourways.ishido.rules import FOUR_WAY
from fourways.ishido.view import View
from fourways.search.ishido.plain import plain_move
from fourways.search.ishido.position import KIND_OF, NUMBER_OF, Array, position_of
from fourways.search.ishido.rollouts import dice_for, imagined_orders, outcomes
from fourways.search.ishido.value import shipped_weights, value_moves
from fourways.search.levels import RUNGS, Level, Strength
from fourways.search.watch import Watch


class Effort(NamedTuple):
    """How much the master searches for one move."""

    depth: int  # stones played in a rollout, before the learned value takes over
    reach: float  # a move that looks this much worse than the best is not tried
    rounds: tuple[tuple[int, int], ...]  # the moves kept, and the new shuffles that they get


_ALONE = Effort(depth=8, reach=0.6, rounds=((8, 24), (4, 48), (2, 96)))
# Two players' moves differ by little and luck by much, so shuffles help more than depth does.
_DUEL = Effort(depth=4, reach=0.6, rounds=((6, 64), (3, 192), (2, 512)))
_RATED_ON = 128  # shuffles at least, for a move that is compared with the best
# The share of squares that a level fails to notice, by the number of players.
_OVERSIGHT = {(Level.NOVICE, 1): 0.3, (Level.NOVICE, 2): 0.8}
# Below the master, a rung follows the learned value with this much noise. The last is the expert.
NOISE = dict(zip(RUNGS, (1.2, 0.6, 0.445, 0.335, 0.228, 0.14, 0.057), strict=False))


def choose(view: View, strength: Strength, watch: Watch | None = None) -> Square:
    """Where this level or rung puts the stone. The same view always gives the same square."""
    kind = _touchstone(view, watch)
    if len(view.legal) == 1:
        return view.legal[0]
    if strength in (Level.MASTER, RUNGS[-1]):
        return _Search(view, kind, watch).best()
    if isinstance(strength, Level) and (strength, len(view.scores)) in _OVERSIGHT:
        return plain_move(view, kind, _OVERSIGHT[strength, len(view.scores)], dice_for(view))
    if strength is Level.EXPERT and len(view.scores) == 2:
        return glance(view)
    rung = RUNGS[-2] if strength is Level.EXPERT else int(strength)
    looks = _judged(view, position_of(view), kind)[0]
    looks += NOISE[rung] * dice_for(view).standard_normal(len(looks))
    return view.legal[int(looks.argmax())]


def glance(view: View) -> Square:
    """The move that the master would try first, by the learned value alone."""
    return _Search(view, _touchstone(view, None), None).candidates[0]


def rate(view: View, also: Square | None = None, watch: Watch | None = None) -> dict[Square, float]:
    """The master's candidates and `also`, the master's own move first and none above it.

    A value is the expected outcome from here on, with this move: four-ways, plus CLEARING for a
    cleared board. With two players it is the mover's chance of winning, a draw counting as half.
    """
    search = _Search(view, _touchstone(view, watch), watch)
    if also is not None and also not in view.legal:
        raise FourwaysError(Phrase("the stone may not go on {square}", square=also))
    best = search.best()
    search.compare(best, also or best)
    values = {at: search.expected(at, best) for at in (best, *search.candidates, also or best)}
    capped = {square: min(worth, values[best]) for square, worth in values.items()}
    return dict(sorted(capped.items(), key=lambda item: -item[1]))


def losses(view: View, watch: Watch | None = None) -> dict[Square, float]:
    """What each legal square loses beside the master's move, in the units of `rate`.

    A move that is too poor to be a candidate is judged by the learned value alone.
    """
    search = _Search(view, _touchstone(view, watch), watch)
    search.compare(best := search.best(), best)
    most = search.expected(best, best)
    return {square: max(0, most - search.expected(square, best)) for square in view.legal}


def margins(view: View) -> dict[Square, float]:
    """With two players: after each move, the mover's four-ways to come minus the opponent's."""
    leads = _judged(view, position_of(view), _touchstone(view, None))[1]
    return dict(zip(view.legal, leads.tolist(), strict=True))


def _judged(view: View, root: Array, kind: int) -> Array:
    judged = np.empty((2, len(view.legal)))
    value_moves(root, kind, _numbers(list(view.legal)), shipped_weights(), judged)
    return judged


def _touchstone(view: View, watch: Watch | None) -> int:
    if watch:
        watch.check()
    if view.touchstone is None or not view.legal:
        raise FourwaysError(Phrase("play has stopped, so there is no move to choose"))
    return KIND_OF[view.touchstone]


class _Search:
    """One position's moves: ranked by the learned value, then by successive halving."""

    def __init__(self, view: View, kind: int, watch: Watch | None) -> None:
        self._view, self._kind, self._watch = view, kind, watch
        self._root = position_of(view)
        duel = len(view.scores) == 2
        self._effort = _DUEL if duel else _ALONE
        looks = _judged(view, self._root, kind)[0]
        self._looks = dict(zip(view.legal, looks.tolist(), strict=True))
        neighbours = self._root[0]["neighbours"]
        four_ways = [at for at in view.legal if duel and neighbours[NUMBER_OF[at]] == FOUR_WAY]
        ranked = sorted(four_ways or view.legal, key=lambda at: -self._looks[at])
        floor = self._looks[ranked[0]] - self._effort.reach
        most = self._effort.rounds[0][0]
        self.candidates = [at for at in ranked[:most] if self._looks[at] >= floor]
        self._results: dict[Square, list[float]] = {square: [] for square in view.legal}
        self._orders: Array | None = None
        self._basis = 0  # the shuffles behind the best move's value, whatever it is compared with

    def best(self) -> Square:
        """Give the moves that are left more shuffles, drop the worse ones, and so on."""
        running, shuffles = self.candidates, 0
        for kept, more in self._effort.rounds:
            running, shuffles = running[:kept], shuffles + more
            if len(running) == 1 or not self._view.remaining:
                break
            self._try(running, shuffles)
            running = sorted(running, key=lambda at: -fmean(self._results[at]))
        return running[0]

    def compare(self, best: Square, other: Square) -> None:
        self._basis = max(len(self._results[best]), self._effort.rounds[0][1])
        shuffles = _RATED_ON if other != best else self._basis
        for square in (best, other):
            if self._view.remaining and len(self._results[square]) < shuffles:
                self._try([square], shuffles)

    def expected(self, square: Square, best: Square) -> float:
        """The best move's mean, plus the difference on the shuffles that both were given."""
        own, best_results = self._results[square], self._results[best]
        duel = len(self._view.scores) == 2
        worth = math.tanh(self._looks[square]) if duel else self._looks[square]
        if own:
            worth = (
                fmean(own) - fmean(best_results[: len(own)]) + fmean(best_results[: self._basis])
            )
        return min(1, max(0, (1 + worth) / 2)) if duel else worth - self._view.four_ways[0]

    def _all_orders(self) -> Array:
        if self._orders is None:
            pouch = np.array([KIND_OF[stone] for stone in self._view.remaining], np.int64)
            count = sum(more for _, more in self._effort.rounds)
            self._orders = imagined_orders(pouch, count, self._effort.depth, dice_for(self._view))
        return self._orders

    def _try(self, squares: list[Square], shuffles: int) -> None:
        orders = self._all_orders()[len(self._results[squares[0]]) : shuffles]
        weights = shipped_weights()
        found = outcomes(self._root, self._kind, _numbers(squares), orders, weights, self._watch)
        for square, results in zip(squares, found.T, strict=True):
            self._results[square] += results.tolist()


def _numbers(squares: list[Square]) -> Array:
    return np.array([NUMBER_OF[square] for square in squares], np.int64)

"""Can the player's board be finished? If not, what is the least that must change?"""

import time
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import combinations, product

from fourways.core.squares import Direction, Square
from fourways.foursquare.position import Position
from fourways.foursquare.routes import (
    STILL,
    Route,
    Solution,
    distance,
    laid_tiles,
    route_to,
    shortest_route,
)
from fourways.search.foursquare.solver import complete
from fourways.search.outcome import Status
from fourways.search.watch import Watch

_GLANCE = 0.04  # seconds for one of many guesses at what to take back
_POLISHING = 1.0  # seconds for all of them, once some route is known


def find_route(
    position: Position, known: Iterable[Solution], seconds: float, watch: Watch | None = None
) -> tuple[Status, Route | None]:
    """Whether the board can be completed as it stands, and the shortest route found.

    That is never longer than the route to a solution that is already `known`.
    """
    finder = _Finder(position, shortest_route(position, known), seconds, watch or Watch())
    status = finder.attempt((), STILL, seconds)
    if status is Status.IMPOSSIBLE:
        finder.try_shifts()
        finder.try_taking_back_one()
        finder.try_taking_back()
    return status, finder.best


class _Finder:
    """Tries changes to a player's board, and keeps the shortest route found."""

    def __init__(self, position: Position, best: Route | None, seconds: float, watch: Watch):
        self.best = best
        self._position, self._watch = position, watch
        self._laid, self._grid = laid_tiles(position), position.puzzle.grid
        self._movable = [at for at in self._laid if at not in position.puzzle.pinned]
        self._deadline = time.perf_counter() + seconds

    def attempt(self, take_back: Collection[Square], offset: Direction, seconds: float) -> Status:
        """Search from the board as it would be after these changes."""
        kept = {at.step(offset): tile for at, tile in self._laid.items() if at not in take_back}
        loose = Counter(self._position.puzzle.tiles) - Counter(kept.values())
        board = [kept.get(at) for at in self._grid.squares]
        outcome = complete(board, [*loose.elements()], min(seconds, self._left()), self._watch)
        if outcome.tiles:
            route = route_to(self._position, outcome.tiles)
            if self.best is None or route.detour < self.best.detour:
                self.best = route
        return outcome.status

    def try_shifts(self) -> None:
        offsets = self._offsets(())[1:]
        for done, offset in enumerate(offsets):
            if self.best is None or (0, distance(offset)) < self.best.detour:
                self.attempt((), offset, self._left() / (len(offsets) - done + 2))

    def try_taking_back_one(self) -> None:
        """One wrong tile is the usual case, and the rest of the board makes it quick to test."""
        reserve = self._left() / 3
        for glance in (_GLANCE / 8, _GLANCE):
            for square in reversed(self._movable):
                if self._left() <= reserve or (self.best and len(self.best.take_back) <= 1):
                    return
                self.attempt([square], STILL, glance)

    def try_taking_back(self) -> None:
        if self.best is None:
            self.attempt(self._movable, STILL, self._left())
        self._deadline = min(self._deadline, time.perf_counter() + _POLISHING)
        # First spare each tile of the known route that can be spared. Then try every smaller set.
        for spared in self.best.take_back if self.best else ():
            assert self.best
            fewer = [at for at in self.best.take_back if at != spared]
            if spared in self.best.take_back and spared.step(self.best.offset) in self._grid:
                self.attempt(fewer, self.best.offset, _GLANCE)
        for count in range(1, len(self._movable)):
            for squares in combinations(self._movable, count):
                for offset in self._offsets(squares):
                    if not self._left() or self.best is None or len(self.best.take_back) <= count:
                        return
                    self.attempt(squares, offset, _GLANCE)

    def _offsets(self, take_back: Collection[Square]) -> list[Direction]:
        """Where the rest could be shifted to, nearest first."""
        kept = [at for at in self._laid if at not in take_back]
        if self._position.puzzle.pinned or not kept:
            return [STILL]
        size = self._grid.columns
        across, down = (range(-min(axis), size - max(axis)) for axis in zip(*kept, strict=True))
        return sorted(product(across, down), key=distance)

    def _left(self) -> float:
        return max(0, self._deadline - time.perf_counter())

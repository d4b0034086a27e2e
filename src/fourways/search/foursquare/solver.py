"""Sweeps of ever greater width, from each corner in turn, until one settles the puzzle."""

import itertools
import time
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np

from fourways.foursquare.puzzle import Puzzle
from fourways.foursquare.tiles import Tile, clashes
from fourways.search.foursquare.beam import EXHAUSTED, GRADES, SOLVED, TRIMMED, sweep
from fourways.search.foursquare.layout import CORNERS, MOST_TILES, PART, lay_out
from fourways.search.jit import in_parallel
from fourways.search.outcome import Outcome, Status
from fourways.search.watch import Watch

_WIDEST = 4096  # a sweep then takes a few milliseconds, and stays in a core's own cache
_TOO_SHORT_TO_SHARE = 4 * CORNERS  # the first rounds
_GROWTH = 2  # each round is 2**_GROWTH times as wide
_BATCH = 32

_Swept = tuple[int, int, tuple[Tile, ...] | None]


class _Sweep(NamedTuple):
    """One pass from a corner, over one of 2**splits shares of the search."""

    corner: int
    width: int
    splits: int
    share: int


def solve(puzzle: Puzzle, seconds: float, watch: Watch | None = None) -> Outcome:
    if not puzzle.pinned:
        return complete([None] * len(puzzle.tiles), puzzle.tiles, seconds, watch)
    laid = list(zip(puzzle.grid.squares, puzzle.tiles, strict=True))
    board = [tile if at in puzzle.pinned else None for at, tile in laid]
    return complete(board, [tile for at, tile in laid if at not in puzzle.pinned], seconds, watch)


def complete(
    board: Sequence[Tile | None], loose: Sequence[Tile], seconds: float, watch: Watch | None = None
) -> Outcome:
    """Fill the board's gaps with the loose tiles."""
    if any(board) and clashes(board, isqrt(len(board))):
        return Outcome(Status.IMPOSSIBLE, None, 0.0, 0)
    return _Search(board, loose, seconds, watch or Watch()).run()


def _sweeps(widest: int = _WIDEST) -> Iterator[_Sweep]:
    for power in itertools.count(0, _GROWTH):
        width = min(1 << power, widest)
        splits = power - width.bit_length() + 1
        for corner, share in itertools.product(range(CORNERS), range(1 << splits)):
            yield _Sweep(corner, width, splits, share)


class _Bench:
    """One thread's working memory. Fresh pages for each sweep would cost a third of its time."""

    def __init__(self) -> None:
        self.parts = np.empty(2 * _WIDEST, PART)
        tries = np.empty(_WIDEST * MOST_TILES + 1, np.uint32)
        weights = np.empty(len(tries), np.float32)
        self.scratch = (tries, weights, weights.view(np.int32), np.empty(GRADES, np.int32))


_idle_benches: list[_Bench] = []


class _Search:
    """One attempt to fill a board, within a time limit."""

    def __init__(
        self, board: Sequence[Tile | None], loose: Sequence[Tile], seconds: float, watch: Watch
    ) -> None:
        self._started, self._seconds, self._watch = time.perf_counter(), seconds, watch
        self._tiles, self._layouts, self._start = lay_out(board, loose)
        self._settled = False

    def run(self) -> Outcome:
        tried = exhausted = 0
        for job, (ending, count, tiles) in self._results():
            tried += count
            if tiles:
                return Outcome(Status.SOLVED, tiles, self._used(), tried)
            # A proof needs every share of one corner.
            exhausted = (exhausted if job.share else 0) + (ending == EXHAUSTED)
            if exhausted == 1 << job.splits:
                return Outcome(Status.IMPOSSIBLE, None, self._used(), tried)
        return Outcome(Status.UNKNOWN, None, self._used(), tried)

    def _results(self) -> Iterator[tuple[_Sweep, _Swept]]:
        """In the sweeps' own order, whichever thread ends first."""
        sweeps = _sweeps()
        self._watch.check()
        for job in itertools.islice(sweeps, _TOO_SHORT_TO_SHARE):
            yield job, self._sweep(job)
        while self._used() < self._seconds:
            batch = list(itertools.islice(sweeps, _BATCH))
            yield from zip(batch, in_parallel(self._sweep, batch, self._watch), strict=True)
            self._watch.report(min(self._used() / self._seconds, 1))

    def _used(self) -> float:
        return time.perf_counter() - self._started

    def _sweep(self, job: _Sweep) -> _Swept:
        if self._settled or self._used() >= self._seconds:
            return TRIMMED, 0, None
        try:
            bench = _idle_benches.pop()
        except IndexError:
            bench = _Bench()
        parts = bench.parts[: 2 * job.width].reshape(2, job.width)
        ending, tried = sweep(
            self._layouts, self._start, job.corner, job.splits, job.share, parts, *bench.scratch
        )
        tiles = None
        if ending == SOLVED:
            numbers = parts["tile_at"][0, 0, : len(self._tiles)].tolist()
            tiles = tuple(self._tiles[number] for number in numbers)
        _idle_benches.append(bench)
        self._settled |= ending == SOLVED or (ending == EXHAUSTED and not job.splits)
        return ending, tried, tiles

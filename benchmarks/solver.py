"""The FourSquare solver: beside CP-SAT, and over all 42 settings.

CP-SAT needs the `benchmark` extra.
"""

import argparse
import resource
import statistics
import time
from collections import Counter
from itertools import product

from fourways.foursquare import Puzzle, Tile
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.search.foursquare import solve, warm_up
from fourways.search.jit import THREADS
from fourways.search.outcome import Outcome

SETTINGS = ((6, 5), (6, 6), (7, 7), (7, 8), (7, 10), (8, 9), (8, 10))


def puzzles(size: int, digits: int, count: int) -> list[Puzzle]:
    return [Puzzle.from_deal(deal, size=size, digits=digits) for deal in range(1, count + 1)]


def check(puzzle: Puzzle, tiles: tuple[Tile, ...]) -> None:
    assert Puzzle(tiles).solved and sorted(tiles) == sorted(puzzle.tiles)


def ours(puzzle: Puzzle, seconds: float) -> Outcome:
    outcome = solve(puzzle, seconds)
    if outcome.tiles:
        check(puzzle, outcome.tiles)
    return outcome


def cp_sat(puzzle: Puzzle, seconds: float) -> float | None:
    """A flag for each square and kind of tile; flags for a digit agree across each edge."""
    from ortools.sat.python import cp_model

    model, grid, kinds = cp_model.CpModel(), puzzle.grid, Counter(puzzle.tiles)
    lies = {pair: model.new_bool_var("") for pair in product(grid.squares, kinds)}
    for square in grid.squares:
        model.add_exactly_one(lies[square, tile] for tile in kinds)
    for tile, copies in kinds.items():
        model.add(sum(lies[square, tile] for square in grid.squares) == copies)
    for square, (side, step) in product(grid.squares, ((2, (1, 0)), (3, (0, 1)))):
        for digit in range(puzzle.digits) if (other := square.step(step)) in grid else ():
            absent = model.new_bool_var("")
            for at, facing in ((square, side), (other, 3 - side)):
                model.add_exactly_one([absent, *(lies[at, t] for t in kinds if t[facing] == digit)])
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds, solver.parameters.num_workers = seconds, THREADS
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None
    check(puzzle, tuple(tile for (_, tile), flag in lies.items() if solver.value(flag)))
    return solver.wall_time


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def rivals(count: int, seconds: float = 10) -> None:
    """Geometric means. A search that runs out of time counts as its limit."""
    row("Size, digits", "Fourways", "CP-SAT", "CP-SAT solved", "Ratio")
    row(*["---"] * 5)
    for size, digits in SETTINGS:
        pairs = [(ours(p, seconds), cp_sat(p, seconds)) for p in puzzles(size, digits, count)]
        mine = statistics.geometric_mean(outcome.seconds for outcome, _ in pairs)
        theirs = statistics.geometric_mean(taken or seconds for _, taken in pairs)
        solved = f"{sum(bool(taken) for _, taken in pairs)} of {count}"
        times = f"{mine * 1000:.1f} ms", f"{theirs:.1f} s"
        row(f"{size}×{size}, {digits}", *times, solved, f"{theirs / mine:,.0f}")


def grid(count: int, seconds: float = 2) -> None:
    """The median in milliseconds, and the number solved where that is not all."""
    row("Digits", *DIGITS)
    row(*["---"] * (len(DIGITS) + 1))
    complete, overrun = 0, 0.0
    for size in SIZES:
        cells = []
        for digits in DIGITS:
            outcomes = [ours(puzzle, seconds) for puzzle in puzzles(size, digits, count)]
            solved = sum(bool(outcome.tiles) for outcome in outcomes)
            median = statistics.median(outcome.seconds for outcome in outcomes) * 1000
            cell = f"{median:.1f}" if median < 10 else f"{median:,.0f}"
            cell = cell if solved * 2 > count else "–"
            cells.append(cell if solved == count else f"{cell} ({solved} of {count})")
            complete += solved == count
            overrun = max(overrun, *(outcome.seconds - seconds for outcome in outcomes))
        row(f"{size}×{size}", *cells)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"\nAll solved in {seconds} s at {complete} of {len(SIZES) * len(DIGITS)} settings.")
    print(f"Worst overrun {overrun * 1000:.0f} ms; peak memory {peak:.0f} MiB.")


def main() -> None:
    parts = {"grid": (grid, 5), "rivals": (rivals, 5)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=["grid", "rivals"])
    parser.add_argument("--puzzles", type=int, help="for each setting")
    options = parser.parse_args()
    began = time.perf_counter()
    warm_up()
    print(f"Compiling or loading: {time.perf_counter() - began:.1f} s")
    for part, count in map(parts.__getitem__, options.parts):
        print()
        part(options.puzzles or count)


if __name__ == "__main__":
    main()

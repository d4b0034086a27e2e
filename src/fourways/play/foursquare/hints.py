"""What the computer can do for a FourSquare player. Each job takes a `Watch` last.

The solver is imported on first use, since loading Numba takes half a second.
"""

import time
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.squares import DOWN, LEFT, RIGHT, UP
from fourways.core.words import Counted, Phrase, listed
from fourways.foursquare import Place, Position, Puzzle, Shift, Square, Swap
from fourways.foursquare.notation import OUR_ORDER, reordered
from fourways.foursquare.routes import Route, Solution, laid_tiles, next_tile, shortest_route
from fourways.search.outcome import Outcome, Status
from fourways.search.watch import Watch

HINT_SECONDS, SOLVE_SECONDS = 2, 60
NO_SOLUTION = Phrase("This puzzle has no solution. Its file may list the sides in another order.")
# A mirror image solves whenever the puzzle does, so the orders that people use come first.
_ORDERS = dict.fromkeys(("TLRB", "TRBL", "LTRB", "TBLR", *map("".join, permutations(OUR_ORDER))))
NAMED_AT_MOST = 6
_SHIFTS = {
    UP: Phrase("Shift the board up."),
    LEFT: Phrase("Shift the board left."),
    RIGHT: Phrase("Shift the board right."),
    DOWN: Phrase("Shift the board down."),
}


class Hint(NamedTuple):
    """What to do next, or why the computer cannot say."""

    phrase: Phrase
    move: Swap | Shift | None = None
    take_back: tuple[Square, ...] = ()
    solution: Solution | None = None  # the one that it leads to
    helps: bool = True

    def after(self, journeys: Mapping[Place, Place]) -> "Hint | None":
        """What is left of it after a move: the other tiles to take back."""
        match [*journeys.items()]:
            case []:
                return self
            case [(Place(square, False), Place(_, True))] if square in self.take_back:
                if rest := tuple(at for at in self.take_back if at != square):
                    return self._replace(phrase=_take_back(rest), take_back=rest)
        return None


def ready_hint(position: Position, known: Sequence[Solution]) -> Hint | None:
    """The hint, if it needs no search."""
    route = shortest_route(position, known)
    return _along(position, route, Status.SOLVED) if route and route.direct else None


def hint(position: Position, known: Sequence[Solution], watch: Watch) -> Hint:
    from fourways.search.foursquare import find_route

    _get_ready(watch)
    status, route = find_route(position, known, HINT_SECONDS, watch)
    if route:
        return _along(position, route, status)
    if status is Status.UNKNOWN:
        return Hint(
            Phrase("Two seconds of search could not tell if this can be finished."), helps=False
        )
    moved = laid_tiles(position).keys() - position.puzzle.pinned
    if not moved or solve(position.puzzle, 0.1, watch).status is Status.IMPOSSIBLE:
        return Hint(NO_SOLUTION, helps=False)
    return Hint(Phrase("This board cannot be finished, and no way out was found in time."))


def solve(puzzle: Puzzle, seconds: float, watch: Watch) -> Outcome:
    if puzzle.solved:
        return Outcome(Status.SOLVED, puzzle.tiles, 0.0, 0)
    from fourways.search import foursquare

    _get_ready(watch)
    return foursquare.solve(puzzle, seconds, watch)


def solution_in(outcome: Outcome) -> Solution:
    """What a player's Solve found, or an error that says why there is nothing."""
    if outcome.tiles:
        return outcome.tiles
    if outcome.status is Status.IMPOSSIBLE:
        raise FourwaysError(NO_SOLUTION)
    raise FourwaysError(Phrase("No solution was found in a minute."))


def other_order(puzzle: Puzzle, read_as: str, seconds: float, watch: Watch) -> str | None:
    """An order of sides in which the puzzle's file is quickly solved."""
    deadline = time.perf_counter() + seconds
    for order in _ORDERS:
        left = deadline - time.perf_counter()
        if left > 0 and solve(reordered(puzzle, read_as, order), left / 2, watch).tiles:
            return order
    return None


def _get_ready(watch: Watch) -> None:
    from fourways.search.foursquare import warm_up

    warm_up()
    watch.report(0)


def _take_back(squares: Sequence[Square]) -> Phrase:
    if len(squares) <= NAMED_AT_MOST:
        return Phrase("Take back {squares}.", squares=listed(squares))
    return Counted(len(squares), "Take back the marked tile.", "Take back the {n} marked tiles.")


def _along(position: Position, route: Route, status: Status) -> Hint:
    solution, squares = route.solution, route.take_back
    if route.direct:
        move = next_tile(position, solution)
        phrase = Phrase("This can be finished. Move {source} to {target}.", **vars(move))
        return Hint(phrase, move, (), solution)
    step = _take_back(squares) if squares else _SHIFTS[route.shift.direction]
    if status is Status.IMPOSSIBLE:
        phrase = Phrase("This cannot be finished as it stands. {step}", step=step)
    else:
        phrase = Phrase(
            "Two seconds of search could not tell, so this leads to a known solution. {step}",
            step=step,
        )
    return Hint(phrase, None if squares else route.shift, squares, solution)

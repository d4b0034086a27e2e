"""What the computer can do for a FourSquare player. Each job takes a `Watch` last.

The solver is imported on first use, since loading Numba takes half a second.
"""

import time
from collections.abc import Collection, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.squares import DOWN, LEFT, RIGHT, UP
from fourways.core.words import Counted, Phrase, listed
from fourways.foursquare import Place, Position, Puzzle, Regroup, Square, Swap
from fourways.foursquare.corrections import correction_for
from fourways.foursquare.moves import Move
from fourways.foursquare.notation import OUR_ORDER, reordered
from fourways.foursquare.routes import Solution, laid_tiles, next_tile, shortest_route
from fourways.foursquare.steps import Candidate, Step, next_step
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
    move: Move | None = None
    take_back: tuple[Square, ...] = ()
    solution: Solution | None = None  # the one that it leads to
    helps: bool = True
    step: Step | None = None  # the reasoning that leads to the move
    mistake: Candidate | None = None  # a strike of the player's that is wrong

    def outlasts(self, then: frozenset[Candidate], now: frozenset[Candidate]) -> bool:
        """Whether it still applies after the strikes have changed: the player only followed it."""
        if not (self.mistake or isinstance(self.move, Swap)):
            return True
        step = self.step
        return then <= now and all(step and step.rules_out(each) for each in now - then)

    def after(self, journeys: Mapping[Place, Place]) -> "Hint | None":
        """What is left of it after a move: the other tiles to take back."""
        match [*journeys.items()]:
            case []:
                return self
            case [(Place(square, False), Place(_, True))] if square in self.take_back:
                if rest := tuple(at for at in self.take_back if at != square):
                    return self._replace(phrase=_take_back(rest), take_back=rest)
        return None


def ready_hint(
    position: Position, known: Sequence[Solution], order: Sequence[Square]
) -> Hint | None:
    """The hint, if it needs no search. `order` has the board's tiles from the earliest placed."""
    if not (reasoned := position.puzzle.reasoned):
        route = shortest_route(position, known)
        return _along(position, [route.solution], Status.SOLVED) if route and route.direct else None
    found = _along(position, [reasoned.solution], Status.IMPOSSIBLE)
    if not found.take_back:
        return found
    first = min(found.take_back, key=order.index)
    phrase = Phrase("The tile on {square} is wrong. Take back {square}.", square=first)
    return found._replace(phrase=phrase, take_back=(first,))


def of_move(swap: Swap, solution: Solution | None, step: Step | None) -> Hint:
    phrase = Phrase("This can be finished. Move {source} to {target}.", **vars(swap))
    return Hint(phrase, swap, (), solution, step=step)


def mistake_in(
    struck: Collection[Candidate], position: Position, solution: Solution
) -> Hint | None:
    """A strike is wrong if the board, as it stands, can be finished with that tile there."""
    for each in map(Candidate, position.puzzle.grid.squares, solution):
        if each in struck:
            phrase = Phrase("A strike on {square} is wrong.", square=each.square)
            return Hint(phrase, solution=solution, mistake=each)
    return None


def from_strikes(found: Hint, position: Position, struck: Collection[Candidate]) -> Hint:
    """The hint for a player who has made these strikes. A wrong board still comes first."""
    if not (struck and found.solution and isinstance(found.move, Swap)):
        return found
    return mistake_in(struck, position, found.solution) or _onward(position, found.solution, struck)


def hint(position: Position, known: Sequence[Solution], watch: Watch) -> Hint:
    from fourways.search.foursquare import find_route

    _get_ready(watch)
    status, route = find_route(position, known, HINT_SECONDS, watch)
    if route:
        return _along(position, [*known, route.solution], status)
    if status is Status.UNKNOWN:
        return Hint(
            Phrase("Two seconds of search could not tell if this can be finished."), helps=False
        )
    moved = laid_tiles(position).keys() - position.puzzle.pinned
    if not moved or solve(position.puzzle, 0.1, watch).status is Status.IMPOSSIBLE:
        return Hint(NO_SOLUTION, helps=False)
    return Hint(Phrase("This board cannot be finished, and no way out was found in time."))


def deal(number: int, size: int, digits: int, grade: str | None, watch: Watch) -> Puzzle:
    return Puzzle.from_deal(number, size=size, digits=digits, grade=grade)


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


def _onward(position: Position, solution: Solution, struck: Collection[Candidate] = ()) -> Hint:
    if step := next_step(position, struck):
        return of_move(Swap(position.place_in_store(step.tile), Place(step.square)), solution, step)
    return of_move(next_tile(position, solution), solution, None)


def _along(position: Position, solutions: Sequence[Solution], status: Status) -> Hint:
    correction = min(
        (correction_for(position, each) for each in solutions), key=lambda it: it.trouble
    )
    solution, strays, _, move = correction
    if not (strays or move):
        return _onward(position, solution)
    if isinstance(move, Regroup):
        (source, target), count = move.journeys[0], len(move.journeys)
        advice = Phrase(
            "These {n} tiles belong together, but not there. "
            "Move the block, with {source} going to {target}.",
            n=count,
            source=source,
            target=target,
        )
    else:
        advice = _SHIFTS[move.direction] if move else _take_back(strays)
    if status is Status.IMPOSSIBLE:
        phrase = Phrase("This cannot be finished as it stands. {step}", step=advice)
    else:
        phrase = Phrase(
            "Two seconds of search could not tell, so this leads to a known solution. {step}",
            step=advice,
        )
    return Hint(phrase, move, strays, solution)

"""Solving a practice problem, in which the next stones are known."""

from collections.abc import Iterator, Sequence

from fourways.core.squares import Square
from fourways.ishido.board import Board, legal_squares, neighbours, refusal
from fourways.ishido.game import Game
from fourways.ishido.prospects import suits
from fourways.ishido.rules import FOUR_WAY, GRID, RuleSet
from fourways.ishido.stones import Stone

LONGEST = {False: 4, True: 6}  # stones to a four-way, and to a cleared board
Line = tuple[Square, ...]
_INNER = [at for at in GRID.squares if not GRID.on_rim(at)]


def coming(game: Game) -> tuple[Stone, ...]:
    """The stones that are still to be placed for the goal, the touchstone's first."""
    left = game.stones[len(game.board) :]
    return (
        left[: max(0, game.goal.move - len(game.moves))] if game.goal and game.goal.move else left
    )


def is_problem(game: Game) -> bool:
    """Whether it has a goal that is near, and can be reached."""
    if not game.goal or game.players != 1:
        return False
    return 0 < len(coming(game)) <= LONGEST[game.goal.move is None] and bool(line_to_goal(game))


def line_to_goal(game: Game) -> Line | None:
    assert game.goal
    if not (stones := coming(game)):
        return () if game.reached else None
    if game.goal.move:
        return next(four_ways(game.board, stones, game.rules), None)
    return (
        line if len(line := longest_line(game.board, stones, game.rules)) == len(stones) else None
    )


def four_ways(board: Board, stones: Sequence[Stone], rules: RuleSet) -> Iterator[Line]:
    """Every line in which the last of these stones makes a four-way."""
    for target in _INNER:
        yield from _towards(target, board, stones, rules)


def _towards(
    target: Square, board: Board, stones: Sequence[Stone], rules: RuleSet
) -> Iterator[Line]:
    beside = list(neighbours(board, target).values())
    spare = len(stones) - 1 - (FOUR_WAY - len(beside))
    if spare < 0 or target in board or not suits(stones[-1], beside):
        return
    if len(stones) == 1:
        if not refusal(board, stones[0], target, rules):
            yield (target,)
        return
    for square in legal_squares(board, stones[0], rules) if spare else GRID.around(target):
        if not refusal(board, stones[0], square, rules):
            after = {**board, square: stones[0]}
            yield from ((square, *rest) for rest in _towards(target, after, stones[1:], rules))


def longest_line(board: Board, stones: Sequence[Stone], rules: RuleSet) -> Line:
    """One that places as many of these stones as can be."""
    longest: Line = ()
    for square in legal_squares(board, stones[0], rules) if stones else ():
        line = (square, *longest_line({**board, square: stones[0]}, stones[1:], rules))
        if len(longest := max(longest, line, key=len)) == len(stones):
            break
    return longest

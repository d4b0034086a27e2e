"""Where a stone may go, and why not."""

from collections.abc import Mapping
from typing import NamedTuple

from fourways.core.squares import Square
from fourways.core.words import Phrase, listed
from fourways.ishido.rules import GRID, RuleSet
from fourways.ishido.stones import Stone

Board = Mapping[Square, Stone]


class Refusal(NamedTuple):
    """The rule that a move breaks, and the squares whose stones are at fault."""

    reason: Phrase
    at_fault: tuple[Square, ...] = ()


def neighbours(board: Board, square: Square) -> dict[Square, Stone]:
    return {at: board[at] for at in GRID.around(square) if at in board}


def refusal(board: Board, stone: Stone, square: Square, rules: RuleSet) -> Refusal | None:
    """Why `stone` may not go on `square`, or None if it may."""
    if square not in GRID:
        return Refusal(Phrase("{square} is off the board, which ends at l8.", square=square))
    if square in board:
        return Refusal(Phrase("{square} already holds a stone.", square=square), (square,))
    beside = neighbours(board, square)
    if not beside:
        return Refusal(
            Phrase("{square} has no neighbour: a stone must touch another.", square=square)
        )
    if strangers := tuple(at for at, other in beside.items() if not other.matches(stone)):
        reason = Phrase(
            "The {stone} shares neither colour nor symbol with {squares}.",
            stone=stone.phrase,
            squares=listed(strangers),
        )
        return Refusal(reason, strangers)
    of_colour = tuple(at for at, other in beside.items() if other.colour == stone.colour)
    of_symbol = tuple(at for at, other in beside.items() if other.symbol == stone.symbol)
    twin_helps = rules.twin_counts_either_way and stone in beside.values()
    if abs(len(of_colour) - len(of_symbol)) > (2 if twin_helps else 1):
        reason = Phrase(
            "At {square}, {colours} match by colour and {symbols} by symbol: "
            "the counts may differ by one at most.",
            square=square,
            colours=len(of_colour),
            symbols=len(of_symbol),
        )
        return Refusal(reason, max(of_colour, of_symbol, key=len))
    return None


def legal_squares(board: Board, stone: Stone, rules: RuleSet) -> tuple[Square, ...]:
    """Where `stone` may go, row by row."""
    open_sides = {at for taken in board if board[taken].matches(stone) for at in GRID.around(taken)}
    candidates = sorted(open_sides - board.keys(), key=GRID.index)
    return tuple(square for square in candidates if not refusal(board, stone, square, rules))


def has_a_home(board: Board, stone: Stone, rules: RuleSet) -> bool:
    """Whether it has any legal square, which is far quicker to find than all of them."""
    sides = (at for taken in board if board[taken].matches(stone) for at in GRID.around(taken))
    return any(at not in board and not refusal(board, stone, at, rules) for at in sides)

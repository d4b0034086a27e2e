"""What can still come of a position, worked out from what the player can see."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from fourways.core.squares import Square
from fourways.ishido.board import Board, legal_squares, neighbours, refusal
from fourways.ishido.rules import GRID, RuleSet
from fourways.ishido.stones import Stone
from fourways.ishido.view import View


def stones_that_fit(view: View, square: Square) -> tuple[Stone, ...]:
    """Of the stones left, the touchstone's too, those that could go on `square` now. Sorted."""
    return tuple(stone for stone in view.left if not refusal(view.board, stone, square, view.rules))


def four_way_marks(view: View) -> dict[Square, int]:
    """Each square with three or four neighbours that can become a four-way, with its finishers."""
    near = (at for at in GRID.squares if len(neighbours(view.board, at)) >= 3)
    counts = {at: len(finishers(view.board, at, view.left, view.rules)) for at in near}
    return {at: count for at, count in counts.items() if count}


def finishers(
    board: Board, square: Square, left: Iterable[Stone], rules: RuleSet
) -> tuple[Stone, ...]:
    """The stones left that suit `square`, with other stones left to fill all its open sides."""
    if square in board or GRID.on_rim(square):
        return ()
    beside, pouch = list(neighbours(board, square).values()), Counter(left)
    fillers = [
        [stone for stone in pouch if _could_fill(board, side, stone, rules)]
        for side in GRID.around(square)
        if side not in board
    ]

    def finishes(stone: Stone) -> bool:
        return suits(stone, beside) and any(
            suits(stone, [*beside, *chosen]) and Counter((stone, *chosen)) <= pouch
            for chosen in product(*(filter(stone.matches, side) for side in fillers))
        )

    return tuple(stone for stone, copies in pouch.items() if finishes(stone) for _ in range(copies))


def suits(stone: Stone, beside: list[Stone]) -> bool:
    """In both rule sets, a four-way has at most two neighbours that match in each single way."""
    only_colour = sum(other.symbol != stone.symbol for other in beside)
    only_symbol = sum(other.colour != stone.colour for other in beside)
    return all(map(stone.matches, beside)) and max(only_colour, only_symbol) <= 2


def homeless(view: View, move: Square) -> set[Stone]:
    """The stones in the pouch that would have no legal square after `move`."""
    board = view.after(move)
    return {stone for stone in set(view.remaining) if not legal_squares(board, stone, view.rules)}


def reply_to(view: View, move: Square) -> float:
    """The most that the next stone could pay the rival, on average."""
    board, made, rules = view.after(move), view.four_ways[1 - view.turn], view.rules

    def best(stone: Stone) -> int:
        legal = legal_squares(board, stone, rules)
        return max((rules.pay(at, len(neighbours(board, at)), made) for at in legal), default=0)

    pouch = Counter(view.remaining)
    return sum(best(stone) * copies for stone, copies in pouch.items()) / (pouch.total() or 1)


def _could_fill(board: Board, side: Square, stone: Stone, rules: RuleSet) -> bool:
    """Now, or once it has more neighbours. One square beside it stays empty for the four-way."""
    beside = list(neighbours(board, side).values())
    if len(beside) < len(GRID.around(side)) - 1:
        return suits(stone, beside)
    return not refusal(board, stone, side, rules)

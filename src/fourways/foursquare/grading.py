"""A puzzle's grade, and the pins that give a solved board a grade.

Nothing here or in logic.py may change what a deal number gives.
"""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from fourways.core.deals import Dice
from fourways.foursquare.logic import GRADES, Grade, Laying, Reasoner
from fourways.foursquare.tiles import Tile

Solution = tuple[Tile, ...]
_CHOOSINESS = 6  # boards of the right grade that are looked at, for one that needs its step twice
_ORDERS = 4


class Reasoned(NamedTuple):
    """A puzzle that the steps finish. That proves that it has just this one solution."""

    grade: Grade
    solution: Solution


def reasoned_out(tiles: Sequence[Tile], board: Sequence[Tile | None]) -> Reasoned | None:
    reasoner = Reasoner(tiles, board)
    rounds = reasoner.work()
    if reasoner.matching:
        return None
    return Reasoned(
        max(rounds, key=GRADES.index, default=Grade.EASY), tuple(filter(None, reasoner.board))
    )


def graded_board(
    grade: Grade, dice: Dice, solved_board: Callable[[], Solution]
) -> tuple[Solution, list[int]]:
    """A solution, and the fewest pins with which the steps of just this grade find it."""
    found: list[tuple[Solution, list[int]]] = []
    while len(found) < _CHOOSINESS:
        solution = solved_board()
        pins = _pins(solution, grade, dice)
        reasoner = _pinned(solution, pins)
        uses = reasoner.work(grade).count(grade)
        # On an empty board the first of these steps takes a strike for nearly every tile.
        if reasoner.matching or not uses or (not pins and grade in (Grade.HARD, Grade.EXPERT)):
            continue
        if grade is Grade.EXPERT and not _in_any_order(solution, pins, dice):
            continue
        if uses > 1:
            return solution, pins
        found.append((solution, pins))
    return found[0]


def _pins(solution: Solution, grade: Grade, dice: Dice) -> list[int]:
    """Pin a tile wherever the steps are stuck, and then drop each pin that they can do without."""
    reasoner, pins = _pinned(solution, ()), []
    for square in dice.shuffled(range(len(solution))):
        if square in reasoner.matching:
            reasoner.work(grade)
        if square in reasoner.matching:
            reasoner.lay(Laying(square, reasoner.kinds.index(solution[square])))
            pins.append(square)
    for pin in pins.copy():
        others = [other for other in pins if other != pin]
        (reasoner := _pinned(solution, others)).work(grade, until=pin)
        if pin not in reasoner.matching:
            pins = others
    return pins


def _in_any_order(solution: Solution, pins: list[int], dice: Dice) -> bool:
    """A right tile can cut a chain in two. So try other orders, which must agree on each pin."""

    def finished(pinned: Collection[int]) -> bool:
        (reasoner := _pinned(solution, pinned)).work(choose=lambda among: dice.shuffled(among)[:1])
        return not reasoner.matching

    fewer = ([other for other in pins if other != pin] for pin in pins)
    return all(finished(pins) for _ in range(_ORDERS)) and not any(map(finished, fewer))


def _pinned(solution: Solution, pins: Collection[int]) -> Reasoner:
    return Reasoner(solution, [tile if at in pins else None for at, tile in enumerate(solution)])

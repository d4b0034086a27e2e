"""The Ishido lesson: five positions of one game. In each the player must find the move."""

from collections import Counter
from collections.abc import Callable
from functools import cache, reduce
from typing import NamedTuple

from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase
from fourways.ishido import Game, Square, Stone
from fourways.ishido.board import neighbours
from fourways.ishido.prospects import finishers
from fourways.ishido.rules import GRID
from fourways.ishido.stones import KINDS

_STONES = "1B 2R 3G 4Y 5P 6C  2G 5G 5R  1R 1G 1Y 2B 3B 4B 1B"
_MOVES = "k1 k2 l2 b1 c1 c2 a2 a3 b3 b2"


class Step(NamedTuple):
    """One thing to learn."""

    title: Phrase
    task: Phrase
    after: int  # so many moves of the game have been made
    right: Callable[[Game, Square], bool]
    wrong: Phrase  # for a legal square that does not do it
    praise: Phrase


def _touches(count: int) -> Callable[[Game, Square], bool]:
    return lambda game, square: len(neighbours(game.board, square)) >= count


def _gives_a_gap(count: int) -> Callable[[Game, Square], bool]:
    def right(game: Game, square: Square) -> bool:
        board = game.place(square).board
        gaps = (at for at in GRID.around(square) if len(neighbours(board, at)) == count)
        return any(finishers(board, at, game.pouch, game.rules) for at in gaps)

    return right


STEPS = (
    Step(
        Phrase("One neighbour"),
        Phrase("Put the waiting stone beside one of the same colour, or the same symbol."),
        0,
        _touches(1),
        Phrase("It must touch another stone."),
        Phrase("Good. One neighbour pays 1 point."),
    ),
    Step(
        Phrase("Two neighbours"),
        Phrase("Find a square with two neighbours. One must match by colour, one by symbol."),
        2,
        _touches(2),
        Phrase("That is legal, but it has only one neighbour."),
        Phrase("Two neighbours pay 2 points. Two matches by colour alone would be refused."),
    ),
    Step(
        Phrase("Building round a gap"),
        Phrase(
            "The big points come from a gap with four neighbours. Give an empty square its third."
        ),
        6,
        _gives_a_gap(3),
        Phrase("That is legal, but no gap that could be filled gets its third neighbour."),
        Phrase("That gap now has rings on two sides and blue on one. It waits for the blue ring."),
    ),
    Step(
        Phrase("Closing the gap"),
        Phrase("A diamond marks a gap that can become a four-way. Close its last side."),
        8,
        _gives_a_gap(4),
        Phrase("That is legal, but it leaves no gap with four neighbours."),
        Phrase("Two rings and two blue stones: the gap is ready."),
    ),
    Step(
        Phrase("A four-way"),
        Phrase("Here is the stone that you waited for. Make the four-way."),
        9,
        _touches(4),
        Phrase("That is legal, but there is a square with four neighbours."),
        Phrase("A four-way pays a bonus, and doubles every later move. Keep several gaps open."),
    ),
)


@cache
def lesson_game(moves: int) -> Game:
    first = [Stone.parse(name) for name in _STONES.split()]
    game = Game.from_stones([*first, *(Counter(KINDS * 2) - Counter(first)).elements()])
    return reduce(Game.place, _MOVES.split()[:moves], game)


class Lesson:
    """One step, and whether it is done."""

    def __init__(self, number: int) -> None:
        self.number, self.step, self.done = number, STEPS[number], False
        self.game = lesson_game(self.step.after)

    def place(self, square: Square) -> None:
        after = self.game.place(square)
        if not self.step.right(self.game, square):
            raise IllegalMoveError(self.step.wrong)
        self.game, self.done = after, True

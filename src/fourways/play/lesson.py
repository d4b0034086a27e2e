"""The Ishido lesson: a real game on chosen stones, taken a step at a time."""

from collections import Counter
from typing import NamedTuple

from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase
from fourways.ishido import Game, Square, Stone
from fourways.ishido.stones import KINDS

_STONES = "1B 2R 3G 4Y 5P 6C  5G 4G 2G  1R 1G 1Y 2B 3B 4B 1B"


class Step(NamedTuple):
    title: str
    text: str
    square: str = ""  # where to try the stone


_CORNER = "The corner four-way"
STEPS = (
    Step(
        "One neighbour",
        "A stone goes beside another of its colour or its symbol. Put the green waves on g3, "
        "above the green peak.",
        "g3",
    ),
    Step(
        "Two neighbours",
        "With two neighbours, match one by colour and the other by symbol. At f4 the green star "
        "has a green stone on its right and a star below. That pays double.",
        "f4",
    ),
    Step(
        "Why a square is refused",
        "A stone must match every neighbour. Try the green moon on g5, and see what objects.",
        "g5",
    ),
    Step(
        "Why a square is refused",
        "The yellow star is neither green nor a moon. Now try f3, where both neighbours are green.",
        "f3",
    ),
    Step(
        "Why a square is refused",
        "Two matches by colour and none by symbol is out of balance. A refusal costs nothing. "
        "Put the moon on h4 instead.",
        "h4",
    ),
    Step(
        _CORNER,
        "Four neighbours make a four-way, where the big points are. Build one around b2 for the "
        "blue ring's twin. First lay rings: this one goes on b1.",
        "b1",
    ),
    Step(_CORNER, "Another ring. Leave b2 empty, and go round it by c1.", "c1"),
    Step(_CORNER, "A third ring, on c2. Then b2 has two rings beside it.", "c2"),
    Step(_CORNER, "Now for the colour. Lay blue stones down the other side, from a2.", "a2"),
    Step(_CORNER, "Another blue stone. Go round by a3.", "a3"),
    Step(_CORNER, "A third blue stone, on b3, closes the last side.", "b3"),
    Step(
        _CORNER,
        "Here is the twin. At b2 it matches two neighbours by symbol and two by colour.",
        "b2",
    ),
    Step(
        "Well played",
        "A four-way pays a bonus, and doubles every later move. In a real game the stones come "
        "in any order, so keep several such squares open. If stuck, press ? for a help.",
    ),
)


class Lesson:
    def __init__(self) -> None:
        first = [Stone.parse(name) for name in _STONES.split()]
        self.game = Game.from_stones([*first, *(Counter(KINDS * 2) - Counter(first)).elements()])
        self.done = 0

    @property
    def step(self) -> Step:
        return STEPS[self.done]

    @property
    def target(self) -> Square | None:
        return Square.parse(self.step.square) if self.step.square else None

    def place(self, square: Square) -> None:
        """Trying the target ends the step, even when the rules refuse it."""
        if self.target is None:
            raise IllegalMoveError(Phrase("The lesson is over."))
        if square == self.target:
            self.done += 1
        elif square in self.game.legal:
            template = "{square} would be legal, but the lesson goes on at {target}."
            raise IllegalMoveError(Phrase(template, square=square, target=self.target))
        self.game = self.game.place(square)

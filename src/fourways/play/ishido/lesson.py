"""The Ishido lesson: a real game on chosen stones, taken a step at a time."""

from collections import Counter
from typing import NamedTuple

from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase
from fourways.ishido import Game, Square, Stone
from fourways.ishido.stones import KINDS

_STONES = "1B 2R 3G 4Y 5P 6C  5G 4G 2G  1R 1G 1Y 2B 3B 4B 1B"


class Step(NamedTuple):
    """One thing to learn."""

    title: Phrase
    text: Phrase
    square: str = ""  # where to try the stone


_REFUSED, _CORNER = Phrase("Why a square is refused"), Phrase("The corner four-way")
STEPS = (
    Step(
        Phrase("One neighbour"),
        Phrase(
            "A stone goes beside another of its colour or its symbol. Put the green waves on g3, "
            "above the green peak."
        ),
        "g3",
    ),
    Step(
        Phrase("Two neighbours"),
        Phrase(
            "With two neighbours, match one by colour and the other by symbol. At f4 the green "
            "star has a green stone on its right and a star below. That pays double."
        ),
        "f4",
    ),
    Step(
        _REFUSED,
        Phrase(
            "A stone must match every neighbour. Try the green moon on g5, and see what objects."
        ),
        "g5",
    ),
    Step(
        _REFUSED,
        Phrase(
            "The yellow star is neither green nor a moon. Now try f3, where both neighbours are "
            "green."
        ),
        "f3",
    ),
    Step(
        _REFUSED,
        Phrase(
            "Two matches by colour and none by symbol is out of balance. A refusal costs nothing."
            " Put the moon on h4 instead."
        ),
        "h4",
    ),
    Step(
        _CORNER,
        Phrase(
            "Four neighbours make a four-way, where the big points are. Build one around b2 for "
            "the blue ring's twin. First lay rings: this one goes on b1."
        ),
        "b1",
    ),
    Step(_CORNER, Phrase("Another ring. Leave b2 empty, and go round it by c1."), "c1"),
    Step(_CORNER, Phrase("A third ring, on c2. Then b2 has two rings beside it."), "c2"),
    Step(
        _CORNER, Phrase("Now for the colour. Lay blue stones down the other side, from a2."), "a2"
    ),
    Step(_CORNER, Phrase("Another blue stone. Go round by a3."), "a3"),
    Step(_CORNER, Phrase("A third blue stone, on b3, closes the last side."), "b3"),
    Step(
        _CORNER,
        Phrase("Here is the twin. At b2 it matches two neighbours by symbol and two by colour."),
        "b2",
    ),
    Step(
        Phrase("Well played"),
        Phrase(
            "A four-way pays a bonus, and doubles every later move. In a real game the stones "
            "come in any order, so keep several such squares open. If stuck, press ? for a help."
        ),
    ),
)


class Lesson:
    """How far the player has come."""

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
            raise IllegalMoveError(
                Phrase(
                    "{square} would be legal, but the lesson goes on at {target}.",
                    square=square,
                    target=self.target,
                )
            )
        self.game = self.game.place(square)

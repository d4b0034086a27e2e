"""Five drills for each step of reasoning. scripts/puzzle_drills.py makes drills.txt."""

import pkgutil
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase, spaced, tr
from fourways.foursquare import Grade, Place, Position, Swap, read_puzzle
from fourways.foursquare.moves import Move
from fourways.foursquare.steps import Reasons, Step, next_step
from fourways.play.foursquare import wording
from fourways.play.foursquare.explaining import Explanation
from fourways.play.foursquare.lesson import WrongMoveError
from fourways.play.foursquare.notes import Notes
from fourways.play.foursquare.pencil import candidates

DRILLS = range(1, 6)


class Skill(NamedTuple):
    """A step, as it is taught."""

    name: Phrase
    idea: Phrase
    grade: Grade


SKILLS = {
    1: Skill(Phrase("Only fit"), Phrase("Just one tile fits a square."), Grade.EASY),
    2: Skill(
        Phrase("No partner"),
        Phrase("No tile could meet this side, so it lies on the rim."),
        Grade.MEDIUM,
    ),
    3: Skill(Phrase("Only square"), Phrase("A tile has nowhere else to go."), Grade.MEDIUM),
    4: Skill(
        Phrase("Dead end"), Phrase("With that tile there, nothing would fit beside it."), Grade.HARD
    ),
    5: Skill(
        Phrase("Chain"), Phrase("It would force other tiles, and then a dead end."), Grade.EXPERT
    ),
}


class Drill(NamedTuple):
    """A board on which the easiest step is the one that is taught. One tile is to be placed."""

    position: Position
    step: Step
    progress: str  # what solving it adds to the player's

    @property
    def pointed(self) -> bool:
        """Whether it says where to look. For Only fit, that would be the whole answer."""
        return self.step.grade is not Grade.EASY

    def played(self, move: Move, notes: Notes) -> Position:
        """The position after the move, unless that is wrong or a guess."""
        position, step = self.position, self.step
        after = position.play(move)
        if not isinstance(move, Swap) or move.target.in_store:
            raise IllegalMoveError(Phrase("Move one tile from the store to the board."))
        square, tile = move.target.square, after[move.target]
        assert tile
        if (square, tile) == (step.square, step.tile) or candidates(position, square) == [tile]:
            return after
        if not self.pointed:
            count = wording.fits(square, position.fits(square))
            raise IllegalMoveError(Phrase("That would be a guess. {reason}", reason=count))
        explanation = Explanation(position, lettered=True, notes=notes)
        if strike := Reasons(position).against(square, tile):
            raise WrongMoveError(explanation.against(square, strike), explanation)
        raise IllegalMoveError(Phrase("This drill asks about the marked square or tile."))

    @property
    def move(self) -> Swap:
        return Swap(self.position.place_in_store(self.step.tile), Place(self.step.square))

    def task(self, explanation: Explanation) -> str:
        if not self.pointed:
            return tr("Find a square that just one tile fits, and put that tile there.")
        return spaced(explanation.where(self.step), tr("Move it there."))


@cache
def _written() -> list[str]:
    return (pkgutil.get_data(__package__, "drills.txt") or b"").decode().splitlines()


def _progress(skill: int, number: int) -> str:
    return f"puzzle drill {skill} {number}"


def drill(skill: int, number: int) -> Drill:
    position = Position.start(read_puzzle(_written()[(skill - 1) * len(DRILLS) + number - 1]))
    step = next_step(position)
    assert step
    return Drill(position, step, _progress(skill, number))


def unsolved(progress: Collection[str], skill: int) -> list[int]:
    return [number for number in DRILLS if _progress(skill, number) not in progress]

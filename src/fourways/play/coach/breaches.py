"""Which maxim tells two moves apart, and how to say so. It needs no engine."""

from collections.abc import Sequence
from typing import NamedTuple

from fourways.core.words import Phrase
from fourways.ishido import Game, Square, Stone, maxims
from fourways.ishido.maxims import MAXIMS, Outlook
from fourways.ishido.rules import GRID
from fourways.ishido.survey import Survey
from fourways.ishido.view import View

GIVES = (
    Phrase("{best} gives {square} its first neighbour."),
    Phrase("{best} gives {square} its second neighbour."),
    Phrase("{best} gives {square} its third neighbour."),
    Phrase("{best} gives {square} its fourth neighbour."),
)
_WORTH_A_QUESTION = 4  # points


class Breach(NamedTuple):
    """A maxim that one move keeps and another breaks."""

    maxim: int
    why: Phrase  # of the better move
    why_not: Phrase  # of the worse, without giving the better away
    squares: tuple[Square, ...]  # a gap, and perhaps its shut side
    stones: tuple[Stone, ...]  # the gap's makers

    @property
    def kept(self) -> Phrase:
        return Phrase("{maxim}: {why}", maxim=MAXIMS[self.maxim - 1].name, why=self.why)

    @property
    def broken(self) -> Phrase:
        return Phrase("{maxim}: {why}", maxim=MAXIMS[self.maxim - 1].name, why=self.why_not)


def between(view: View, best: Square, worse: Square, known: int = len(MAXIMS)) -> Breach | None:
    outlooks = maxims.outlooks(view)
    better, other = outlooks[best], outlooks[worse]
    if not (number := maxims.telling(better, other, known)):
        return None
    squares = maxims.evidence(number, better, other) or ()
    values: dict[str, object] = {"best": best, "worse": worse, "square": squares[0]}
    if lost := maxims.lost_homes(number, better, other):
        values["stone"], squares = lost[0].phrase, ()
    gap = better.survey.gaps.get(squares[0]) if squares else None
    sentences = _sentences(number, better, other, squares)
    why, why_not = (Phrase(each.template, **values) for each in sentences)
    makers = tuple(better.survey.stones(gap.makers if gap else 0))
    return Breach(number, why, why_not, squares, makers)


def _sentences(
    number: int, better: Outlook, worse: Outlook, squares: Sequence[Square]
) -> tuple[Phrase, Phrase]:
    if number == maxims.HOME:
        broken = Phrase("After {worse}, the {stone} has nowhere to go.")
        return Phrase("{best} leaves the {stone} somewhere to go."), broken
    if number == maxims.TWO_HOMES:
        broken = Phrase("After {worse}, the {stone} has only one home.")
        return Phrase("{best} leaves the {stone} more than one home."), broken
    if number == maxims.SIDES:
        broken = Phrase("After {worse}, the gap on {square} has a side that is shut.")
        return Phrase("After {best}, each side of {square} can still be filled."), broken
    if (gap := squares[0]) == better.square:
        return Phrase("{best} makes a four-way now."), Phrase("{worse} misses a four-way.")
    if gap == worse.square:
        kept = Phrase("Leave {square} empty, and play {best}.")
        return kept, Phrase("{square} could have become a four-way.")
    size = better.survey.gaps[gap].neighbours
    if worse.survey.neighbours(gap) < size and better.square in GRID.around(gap):
        return GIVES[size - 1], Phrase(
            "{worse} misses the chance to give {square} another neighbour."
        )
    kept = Phrase("After {best}, {square} can still become a four-way.")
    return kept, Phrase("After {worse}, no stone left could make a four-way on {square}.")


def questioned(view: View, move: Square, known: int) -> Breach | None:
    """If a follower of so many maxims would clearly have played elsewhere."""
    points = {at: maxims.points(outlook, known) for at, outlook in maxims.outlooks(view).items()}
    best = max(points, key=points.__getitem__)
    return (
        between(view, best, move, known)
        if points[best] - points[move] >= _WORTH_A_QUESTION
        else None
    )


def why_stuck(line: Sequence[Game]) -> Phrase | None:
    """Since when the last stone has had no home, and whether that could have been helped."""
    if not ((stone := line[-1].touchstone) and line[-1].stopped and line[1:]):
        return None
    housed = [n for n, game in enumerate(line) if Survey(game.board, (), game.rules).homes(stone)]
    values = {"stone": stone.phrase, "n": (since := housed[-1] + 1 if housed else 0)}
    if not housed:
        return Phrase("The {stone} never had a home in this game.", **values)
    outlooks = maxims.outlooks(View.of(line[since - 1]))
    risk = {at: it.survey.count(it.survey.homeless) for at, it in outlooks.items()}
    safer = [
        at
        for at, it in outlooks.items()
        if it.survey.homes(stone) and risk[at] < risk[line[since].moves[-1]]
    ]
    if safer:
        return Phrase(
            "The {stone} has had no home since move {n}. That was a slip: {square} would have "
            "left it one.",
            square=min(safer, key=risk.__getitem__),
            **values,
        )
    return Phrase(
        "The {stone} has had no home since move {n}. That was bad luck: no safer square would "
        "have left it one.",
        **values,
    )

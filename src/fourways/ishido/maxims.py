"""The maxims: rules that a person can follow by looking and counting, and the player who does.

Each gives points for what is on the board after a move. benchmarks/maxims.py gives their worth.
"""

from collections.abc import Callable
from typing import NamedTuple

from fourways.core.squares import Square
from fourways.core.words import Phrase
from fourways.ishido.game import Game
from fourways.ishido.rules import FOUR_WAY
from fourways.ishido.stones import Stone
from fourways.ishido.survey import Gap, Survey
from fourways.ishido.view import View

FOR_A_FOUR_WAY, FOR_A_HOMELESS_STONE, FOR_A_CRAMPED_STONE = 30, -15, -4
FOR_A_GAP = {1: 2, 2: 3, 3: 7, FOUR_WAY: 20}  # by its neighbours


class Outlook(NamedTuple):
    """A move, and the board after it."""

    square: Square
    neighbours: int
    survey: Survey


class Maxim(NamedTuple):
    """Its number is its place in `MAXIMS`, from 1, and is stored with a player's progress."""

    name: Phrase
    points: Callable[[Outlook], int]
    four_ways: float  # of a follower of this maxim and those before it, on average
    cleared: float  # the share of that follower's boards


def _gaps(counts: Callable[[Gap], object]) -> Callable[[Outlook], int]:
    return lambda it: sum(
        FOR_A_GAP[gap.neighbours] for gap in it.survey.gaps.values() if counts(gap)
    )


_ready, _shut = _gaps(lambda gap: gap.neighbours == FOUR_WAY), _gaps(lambda gap: gap.shut)
MAXIMS = (
    Maxim(
        Phrase("A home for every stone"),
        lambda it: FOR_A_HOMELESS_STONE * it.survey.count(it.survey.homeless),
        0.61,
        0.34,
    ),
    Maxim(
        Phrase("Keep a ready gap for its stone"),
        lambda it: _ready(it) + (FOR_A_FOUR_WAY if it.neighbours == FOUR_WAY else 0),
        1.12,
        0.35,
    ),
    Maxim(Phrase("Build the third wall"), _gaps(lambda gap: gap.neighbours == 3), 2.25, 0.48),
    Maxim(Phrase("Keep every gap alive"), _gaps(lambda gap: gap.neighbours < 3), 3.76, 0.52),
    Maxim(Phrase("Keep the sides open"), lambda it: -_shut(it), 5.01, 0.61),
    Maxim(
        Phrase("Two homes are safer than one"),
        lambda it: FOR_A_CRAMPED_STONE * it.survey.count(it.survey.cramped),
        5.15,
        0.74,
    ),
)
HOME, READY, THIRD_WALL, ALIVE, SIDES, TWO_HOMES = NUMBERS = range(1, len(MAXIMS) + 1)


def outlooks(view: View) -> dict[Square, Outlook]:
    """Of each legal square, row by row."""
    now, stone = Survey(view.board, view.remaining, view.rules), view.touchstone
    return {at: Outlook(at, now.neighbours(at), now.after(at, stone)) for at in view.legal if stone}


def points(outlook: Outlook, known: int) -> int:
    """By the first so many maxims. Even with none, each neighbour is a point."""
    return outlook.neighbours + sum(maxim.points(outlook) for maxim in MAXIMS[:known])


def follow(view: View, known: int) -> Square:
    """The square with the most points. Of equals, the first as one reads."""
    return max(outlooks(view).values(), key=lambda outlook: points(outlook, known)).square


def played_out(game: Game, known: int) -> Game:
    while game.legal:
        game = game.place(follow(View.of(game), known))
    return game


def telling(better: Outlook, worse: Outlook, known: int = len(MAXIMS)) -> int | None:
    """The number of the maxim that most prefers the better move, if any does.

    A gap that grows is not lost to the maxim of its old size, nor is a gap that is shut a gain.
    """
    leads = {n: MAXIMS[n - 1].points(better) - MAXIMS[n - 1].points(worse) for n in NUMBERS[:known]}
    told = [n for n, lead in leads.items() if lead > 0 and evidence(n, better, worse)]
    return max(told, key=leads.__getitem__, default=None)


def evidence(number: int, better: Outlook, worse: Outlook) -> tuple[Square, ...] | None:
    """The squares where that maxim tells two moves apart: a gap, perhaps with its shut side.

    For the two about homes it is the worse move's own square.
    """
    good, bad = better.survey, worse.survey
    if number in (HOME, TWO_HOMES):
        return (worse.square,) if lost_homes(number, better, worse) else None
    if number == READY and better.neighbours == FOUR_WAY > worse.neighbours:
        return (better.square,)
    sizes = {READY: (FOUR_WAY,), THIRD_WALL: (3,), ALIVE: (2, 1), SIDES: (3, 2, 1)}[number]
    kept = (at for size in sizes for at, gap in sorted(good.gaps.items()) if gap.neighbours == size)
    for at in kept:
        gap, other = good.gaps[at], bad.gaps.get(at)
        if gap.shut or (at == worse.square and worse.neighbours == FOUR_WAY):
            continue
        if number == SIDES and other and other.shut:
            return at, other.shut
        if number != SIDES and (not other or other.neighbours < gap.neighbours):
            return (at,)
    return None


def lost_homes(number: int, better: Outlook, worse: Outlook) -> list[Stone]:
    """The stones that only the worse move leaves with no home, or with just one."""
    good, bad = better.survey, worse.survey
    lost = {HOME: bad.homeless, TWO_HOMES: bad.cramped & ~good.cramped}.get(number, 0)
    return bad.stones(lost & ~good.homeless)

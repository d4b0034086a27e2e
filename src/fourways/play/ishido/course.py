"""The course: what is said of each maxim, and its positions. scripts/drills.py makes drills.txt."""

import pkgutil
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.ishido import Game, Square, maxims, read_record
from fourways.play.coach import habits
from fourways.storage.store import Storage

DRILLS = range(1, 7)  # of each maxim. Position 0 is the one that shows it at work.
LAST_GAMES = 5  # in which a habit is looked for


class Teaching(NamedTuple):
    """What to look for, and what it counts for."""

    idea: Phrase
    points: Phrase
    icon: str


TEACHINGS = dict(
    zip(
        maxims.NUMBERS,
        (
            Teaching(
                Phrase(
                    "A stone's home is a square where it may go. One stone with no home can end "
                    "the game, so look at the stones left before you move."
                ),
                Phrase(
                    "Count 1 point for each stone that your move touches. Take away {n} for each "
                    "stone left that would then have no home.",
                    n=-maxims.FOR_A_HOMELESS_STONE,
                ),
                "home",
            ),
            Teaching(
                Phrase(
                    "A four-way needs two neighbours of its colour and two of its symbol. A gap is "
                    "an empty square, beside a stone and off the rim, where a stone that is left "
                    "could make one, now or later. Give a gap its fourth neighbour, and it is "
                    "ready. Then leave it empty until its stone comes."
                ),
                Phrase(
                    "Add {made} points for making a four-way, and {n} for each ready gap.",
                    made=maxims.FOR_A_FOUR_WAY,
                    n=maxims.FOR_A_GAP[4],
                ),
                "target",
            ),
            Teaching(
                Phrase(
                    "A gap's neighbours are its walls. When it has two, give it a third. Some "
                    "stone left must still match them all, and no more than two in the same way."
                ),
                Phrase("Add {n} points for each gap with three neighbours.", n=maxims.FOR_A_GAP[3]),
                "stones",
            ),
            Teaching(
                Phrase(
                    "Even a gap with one neighbour may become a four-way. It dies if you fill it, "
                    "or if no stone left matches all its neighbours. Play where you start the "
                    "most gaps and kill the fewest."
                ),
                Phrase(
                    "Add {n} points for each gap with two neighbours, and {one} for each with one.",
                    n=maxims.FOR_A_GAP[2],
                    one=maxims.FOR_A_GAP[1],
                ),
                "diamond",
            ),
            Teaching(
                Phrase(
                    "Each empty square beside a gap is one of its sides, and must be filled one "
                    "day. A stone put next to a side limits what may go there. If no stone left "
                    "both fits there and keeps the gap alive, that side is shut."
                ),
                Phrase("A gap with a shut side counts for nothing."),
                "corners",
            ),
            Teaching(
                Phrase(
                    "A stone with just one home loses it as soon as that square is filled or "
                    "spoilt. Leave each stone a second."
                ),
                Phrase(
                    "Take away {n} points for each stone left with only one home.",
                    n=-maxims.FOR_A_CRAMPED_STONE,
                ),
                "grid",
            ),
        ),
        strict=True,
    )
)


class Drill(NamedTuple):
    """A position, and the moves that are right in it. The first of them is the maxim's."""

    maxim: int
    game: Game
    right: tuple[Square, ...]
    tempting: Square
    progress: str = ""  # what solving it adds to the player's


@cache
def _written() -> list[str]:
    return (pkgutil.get_data(__package__, "drills.txt") or b"").decode().splitlines()


def drill(maxim: int, number: int) -> Drill:
    deal, moves, right, tempting = _written()[(maxim - 1) * (len(DRILLS) + 1) + number].split("; ")
    game, squares = read_record(f"Deal: {deal}\nMoves: {moves}"), map(Square.parse, right.split())
    return Drill(maxim, game, tuple(squares), Square.parse(tempting), f"drill {maxim} {number}")


def solved(progress: Collection[str], maxim: int) -> list[int]:
    return [number for number in DRILLS if f"drill {maxim} {number}" in progress]


def own_drills(storage: Storage) -> tuple[habits.Habit | None, list[Drill]]:
    """The habit of the last few games that were studied, and its costliest positions."""
    studied = [each for each in storage.history(0, 50) if each.slips is not None][:LAST_GAMES]
    slips = [(slip, entry) for entry in studied for slip in habits.slips_in(entry.slips or "")]
    habit, drills = habits.habit_in([slip for slip, _ in slips]), []
    own = [pair for pair in slips if habit and pair[0].maxim == habit.maxim]
    for slip, entry in sorted(own, key=lambda pair: -pair[0].loss)[: len(DRILLS)]:
        with suppress(FourwaysError, IndexError):
            game = read_record(entry.record)
            (before := game.rewound(slip.number - 1)).place(slip.best)
            drills.append(Drill(slip.maxim, before, (slip.best,), game.moves[slip.number - 1]))
    return habit, drills

"""A habit is the maxim whose breaches have cost a player most."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from fourways.ishido import Square
from fourways.ishido.maxims import NUMBERS
from fourways.play.coach.ratings import Rating, costliest

_WRITTEN = re.compile(r"\b([1-9][0-9]?):([0-9]):([0-9]{1,2}\.[0-9]{2}):([a-l][1-8])\b")


class Slip(NamedTuple):
    """A move that broke a maxim. An entry keeps it as in "31:4:1.10:f3"."""

    number: int
    maxim: int
    loss: float
    best: Square


class Habit(NamedTuple):
    maxim: int
    loss: float  # in four-ways


def slips_of(ratings: Iterable[Rating]) -> list[Slip]:
    return [Slip(each.number, each.maxim, each.loss, each.best) for each in ratings if each.maxim]


def written(slips: Iterable[Slip]) -> str:
    return " ".join(f"{n}:{maxim}:{loss:.2f}:{best}" for n, maxim, loss, best in slips)


def slips_in(text: str) -> list[Slip]:
    slips = (
        Slip(int(n), int(m), float(x), Square.parse(at)) for n, m, x, at in _WRITTEN.findall(text)
    )
    return [slip for slip in slips if slip.maxim in NUMBERS]


def habit_in(slips: list[Slip]) -> Habit | None:
    habits = (Habit(n, sum(slip.loss for slip in slips if slip.maxim == n)) for n in NUMBERS)
    return max(habits, key=lambda habit: habit.loss) if slips else None


def worst_of(ratings: Sequence[Rating], people: Container[int]) -> list[Rating]:
    """The costliest moves of a game's habit or, if it shows none, of all."""
    habit = habit_in(slips_of(ratings))
    return costliest([each for each in ratings if not habit or each.maxim == habit.maxim], people)

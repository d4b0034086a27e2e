"""How well the computer plays Ishido, and what it plays for."""

from enum import StrEnum

CLEARING = 3  # what a cleared board is worth, in four-ways


class Level(StrEnum):
    """A strength of the computer player."""

    NOVICE = "novice"
    EXPERT = "expert"
    MASTER = "master"


RUNGS = range(1, 9)
RUNG_FOUR_WAYS = (0.5, 1.5, 2.5, 3.5, 5, 6.5, 8, 10)  # what each makes in a game, on average
Strength = Level | int  # a level or a rung


def nearest_rung(four_ways: int) -> int:
    """Halfway between two, the higher."""
    return min(reversed(RUNGS), key=lambda rung: abs(RUNG_FOUR_WAYS[rung - 1] - four_ways))

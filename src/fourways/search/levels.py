"""How well the computer plays Ishido, and what it plays for."""

from enum import StrEnum

CLEARING = 3  # what a cleared board is worth, in four-ways


class Level(StrEnum):
    """A strength of the computer player."""

    NOVICE = "novice"
    EXPERT = "expert"
    MASTER = "master"

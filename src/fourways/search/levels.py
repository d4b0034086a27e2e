"""How well the computer plays Ishido."""

from enum import StrEnum


class Level(StrEnum):
    NOVICE = "novice"
    EXPERT = "expert"
    MASTER = "master"

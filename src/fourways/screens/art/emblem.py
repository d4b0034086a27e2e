"""The game's emblem: a four-way."""

from functools import cache

from fourways.ishido import Stone
from fourways.screens.art.stones import Look, stone_parts
from fourways.screens.art.svg import picture, tag

_STONES = {"100 0": "4B", "0 100": "5R", "100 100": "4R", "200 100": "4Y", "100 200": "2R"}


@cache
def emblem() -> str:
    stones = (
        tag("g", stone_parts(Stone.parse(name), Look()), transform=f"translate({at})")
        for at, name in _STONES.items()
    )
    return picture(*stones, width=300, height=300)

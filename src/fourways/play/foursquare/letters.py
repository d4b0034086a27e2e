"""The letters by which notes and hints call tiles. Identical tiles share one."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple, Self

from fourways.foursquare import Tile

_SINGLE = [letter for letter in ascii_uppercase if letter not in "IO"]  # those look like digits
NAMES = (*_SINGLE, *(first + second.lower() for first in "AB" for second in _SINGLE))


class Letter(NamedTuple):
    """A tile and its name, written `0986 A`."""

    tile: Tile
    name: str

    @classmethod
    def parse(cls, text: str) -> Self:
        tile, _, name = text.partition(" ")
        return cls(Tile.parse(tile), name)

    def __str__(self) -> str:
        return f"{self.tile} {self.name}"


def with_letters(letters: Mapping[Tile, str], wanted: Sequence[Tile]) -> dict[Tile, str]:
    """Each `wanted` tile keeps its letter, or gets one.

    The others keep theirs too, since Undo may want them again, until single letters run out.
    """
    given = dict(letters)
    for tile in wanted:
        if tile not in given:
            owners = {name: owner for owner, name in given.items()}
            free = (name for name in NAMES if owners.get(name) not in wanted)
            name = min(free, key=lambda name: (len(name), name in owners))
            given = {owner: own for owner, own in given.items() if own != name} | {tile: name}
    return given

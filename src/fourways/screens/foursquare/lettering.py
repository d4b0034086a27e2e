"""Letters on the grids: a note in a square, and a tile's name on its middle."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from fourways.foursquare import Place
from fourways.screens.art import marks as art
from fourways.screens.foursquare.trays import Trays
from fourways.screens.palette import BOARD, DARK, DARK_INK, LIGHT_INK, RED, SALMON, mixed
from fourways.screens.scene import Box, Item, Label, Piece

_SLATE = mixed(BOARD, "#000000", 0.55)


class Entry(NamedTuple):
    """A candidate, as it is written in a note."""

    name: str
    struck: bool = False


def slate(key: str, trays: Trays, place: Place, colour: str = _SLATE) -> Piece:
    """What a note is written on. The board's own grey is too pale for small letters."""
    return art.plate(key, trays.boxes[place].grown(-trays.cell * 0.02), trays.cell * 0.07, colour)


def note(trays: Trays, place: Place, entries: Sequence[Entry]) -> Iterator[Item]:
    """With too little room, the struck give way. Then a plus stands for the rest."""
    cell, entries = trays.cell, entries or [Entry("×")]
    size = max(trays.smallest, cell * (0.3 if len(entries) <= 4 else 0.2))
    wide = size * (1.25 if any(each.name[1:] for each in entries) else 0.85)
    across, down = max(1, int(cell * 0.94 / wide)), max(1, int(cell * 0.94 / size))
    if len(entries) > (room := across * down):
        entries = sorted(entries, key=lambda each: each.struck)
        entries = [*entries[: room - 1], entries[room - 1] if entries[room].struck else Entry("+")]
    count = len(entries)
    across = min(across, max(ceil(sqrt(count)), ceil(count / down)))
    rows = [entries[at : at + across] for at in range(0, count, across)]
    wide, tall = min(wide * 1.25, cell * 0.94 / across), min(size * 1.2, cell * 0.94 / len(rows))
    yield slate(f"slate {place}", trays, place)
    for y, row in enumerate(rows):
        block = trays.boxes[place].middle(wide * len(row), tall * len(rows))
        for x, (name, struck) in enumerate(row):
            box, ink = (
                block.part(x * wide, y * tall, wide, tall),
                DARK.quiet if struck else LIGHT_INK,
            )
            yield Label(f"note {place} {name}", box, name, size, ink, bold=not struck)
            if struck:
                yield Piece(f"strike {place} {name}", box.middle(size, size), art.slash(SALMON))


def badge(trays: Trays, place: Place, entry: Entry, aside: bool = False) -> Iterator[Item]:
    """It stands between the four digits or, `aside` from a lock, in the corner."""
    square, size = trays.boxes[place], max(trays.smallest, trays.cell * 0.2)
    tall = min(size * 1.3, max(size * 1.08, trays.cell * 0.3))
    wide = max(tall, size * 1.3) if entry.name[1:] else tall
    box = Box(square.x, square.y, wide, tall) if aside else square.middle(wide, tall)
    yield Piece(f"disc {place}", box, art.name_plate())
    yield Label(f"letter {place}", box, entry.name, size, DARK_INK, bold=True)
    if entry.struck:
        yield Piece(f"struck {place}", box.grown(size * 0.1), art.slash(RED))

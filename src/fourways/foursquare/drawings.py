"""Tiles that a file draws on three lines: the tops, then the lefts and rights, then the bottoms."""

import re

from fourways.core.text import Line
from fourways.core.words import Phrase

_BORDER = re.compile(r"[-|+=_*:/\\\[\]\u2013\u2014\u2500-\u259f]")
_MOST_LINES = 3 * 64


def unframed(line: Line) -> list[str]:
    """The items of a line without its borders. A rule has none."""
    return Line(line.number, _BORDER.sub(" ", line.text).replace("@", " @ ")).items


def is_drawing(lines: list[Line]) -> bool:
    if not lines or not all(map(_is_row, _rows(lines))):
        return False
    # Four tiles may as well be written one, two and one to a line. Drawn ones have inset tops.
    insets = [len(re.split("[0-9]", line.text)[0]) for line in lines[:2]]
    return len(lines) > 3 or insets[0] > insets[1]


def refuse_damaged_drawing(lines: list[Line]) -> None:
    """If some of the lines are a row of drawn tiles, blame the first three that are not."""
    for at in range(min(len(lines), _MOST_LINES)):
        if _is_row(lines[at : at + 3]):
            undrawn(lines[at % 3 :])
            return


def undrawn(lines: list[Line]) -> list[Line]:
    """A line for each tile, as we write it. An @ pins the tile of the digit before it."""
    tiles = []
    for row in _rows(lines):
        if not _is_row(row):
            raise row[0].error(
                Phrase(
                    "the tiles drawn from here to line {last} need a line of tops, one of lefts "
                    "and rights, and one of bottoms, with one digit for each side",
                    last=row[-1].number,
                )
            )
        tops, middles, bottoms = map(_sides, row)
        for sides in zip(tops, middles[::2], middles[1::2], bottoms, strict=True):
            text = "".join(sides)
            tiles.append(Line(row[0].number, text.replace("@", "") + ("@" if "@" in text else "")))
    return tiles


def _rows(lines: list[Line]) -> list[list[Line]]:
    return [lines[at : at + 3] for at in range(0, len(lines), 3)]


def _is_row(row: list[Line]) -> bool:
    tops, *others = (len(_sides(line)) for line in row)
    return tops > 0 and others == [2 * tops, tops]


def _sides(line: Line) -> list[str]:
    """A drawn line's digits, each with its pin. Two may touch. Any other line has none."""
    items = unframed(line)
    drawn = re.fullmatch("([0-9]{1,2} (@ )?)+", " ".join(items) + " ")
    return re.findall("[0-9]@?", "".join(items)) if drawn else []

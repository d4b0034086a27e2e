"""Headings that name the sides, and tables with other columns under them."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby, pairwise, product, takewhile
from typing import NamedTuple

from fourways.core.text import Line, quoted
from fourways.core.words import Phrase
from fourways.foursquare.drawings import unframed

_SIDE_NAMES = {
    name: side
    for side, names in {
        "T": "top north up upper t n u",
        "L": "left west l w",
        "R": "right east r e",
        "B": "bottom south down lower b s d",
    }.items()
    for name in names.split()
}
_OTHER_LANGUAGES = [
    dict(zip(names.split(), "TLRB", strict=True))
    for names in ("oben links rechts unten", "arriba izquierda derecha abajo", "上 左 右 下")
]
_TILE_NAMES = ("tile", "tiles", "kachel", "ficha", "タイル")
_WORD = re.compile(r"[^\W\d_]+")
_ALIGNED = ""
_SEPARATORS = (",", ";", "\t", "|", " ", _ALIGNED)
# These bound the time that a large file takes to refuse.
_MOST_HEADINGS, _MOST_LINES, _WIDEST_HEADING = 5, 500, 500


class _Table(NamedTuple):
    above: list[Line]
    width: int
    sides: dict[int, str]
    rows: list[tuple[Line, list[Line]]]

    def digits(self, cells: list[Line]) -> list[str]:
        """What a row has under each side, without pins and comments."""
        found = (cells[at].uncommented().items if at < len(cells) else [] for at in self.sides)
        return [" ".join(items).rstrip("@ ") for items in found]

    def fits(self, cells: list[Line]) -> bool:
        return all(re.fullmatch("[0-9]", digit) for digit in self.digits(cells))

    def fitting_rows(self) -> int:
        return sum(self.fits(cells) for _, cells in self.rows)


def sides_named(text: str) -> str:
    words: list[str] = []
    for word in _WORD.findall(text.lower()):
        words += list(word) if sorted(word) == sorted("tlrb") else [word]
    known = _side_names(words)
    spelt = "".join(known.get(word, "") for word in words if len(word) > 1)
    if len(set(spelt)) == 4:
        return spelt
    # In prose a lone letter is an initial. It names a side only in a row of such names.
    rows = [list(row) for named, row in groupby(words, known.__contains__) if named]
    return "".join(known[w] for row in rows for w in row if len(w) > 1 or len(row) > 2)


def _side_names(words: list[str]) -> dict[str, str]:
    """Those of the line's language. Among English sides, a column of "links" is none."""
    return next((each for each in _OTHER_LANGUAGES if each.keys() <= {*words}), _SIDE_NAMES)


def without_other_columns(lines: list[Line]) -> list[Line] | None:
    """A table as a heading and tiles, if there is one. Its lines still have their comments,
    because a # may name a column or be part of a remark.
    """
    table = max(_tables(lines), key=_Table.fitting_rows, default=None)
    if not table or not table.fitting_rows():
        return _column_of_tiles(lines)
    kept = list(table.above)
    numbered = all(line.text.startswith("#") for line, cells in table.rows if table.fits(cells))
    for line, cells in table.rows:
        # A # that starts a row is data if it is quoted, or if it starts every row.
        whole = table.fits(cells) and (numbered or line.text.startswith('"'))
        items = unframed(line if whole else line.uncommented())
        is_header = len(items) < 4 and re.fullmatch("[0-9]{1,4}", "".join(items))
        if is_header and len(kept) < len(table.above) + 2:
            kept.append(line)
        elif items:
            kept.append(_tile(table, line, cells))
    return kept


def _column_of_tiles(lines: list[Line]) -> list[Line] | None:
    """What stands under "Tile", if no other column could hold tiles too."""
    if len(lines) > _MOST_LINES:
        return None
    for at, separator in product(range(min(len(lines), _MOST_HEADINGS)), _SEPARATORS[:-1]):
        (_, names), *rows = _split(lines[at:], separator)
        named = [n for n, name in enumerate(names) if " ".join(name.items).lower() in _TILE_NAMES]
        if len(named) != 1 or len(names) < 2 or re.search("[0-9]{4}", lines[at].text):
            continue
        kept, column = lines[:at], named[0]
        for line, cells in rows:
            others = [item for cell in cells[:column] + cells[column + 1 :] for item in cell.items]
            if any(re.fullmatch("[0-9]{4}", item) for item in others):
                return None
            own = cells[column].text if column < len(cells) else ""
            if re.fullmatch("[0-9]{4}@?", own.strip()) or line.uncommented().items:
                kept.append(Line(line.number, (own or line.text) + (" @" if "@" in others else "")))
        return kept
    return None


def _tables(lines: list[Line]) -> Iterator[_Table]:
    if len(lines) > _MOST_LINES:
        return
    short = ((at, line.text) for at, line in enumerate(lines) if len(line.text) < _WIDEST_HEADING)
    headings = [at for at, text in short if len(set(sides_named(text))) == 4]
    for at in headings[:_MOST_HEADINGS]:
        for separator in _SEPARATORS:
            rows = _split(lines[at:], separator)
            heading, names = next(rows)
            sides = _side_columns(names)
            if sides and (heading.uncommented().items or names[0].items == ["#"]):
                above = [*lines[:at], Line(heading.number, " ".join(sides.values()))]
                yield _Table(above, len(names), sides, list(rows))


def _split(lines: list[Line], separator: str) -> Iterator[tuple[Line, list[Line]]]:
    """Each row and its cells. A quoted cell may hold separators and line ends."""
    if separator == _ALIGNED:
        edges = [0, *(gap.end() for gap in re.finditer(r"(?<=\S)\s+", lines[0].text)), None]
        for line in lines:
            yield line, [Line(line.number, line.text[a:b]) for a, b in pairwise(edges)]
        return
    texts = [" ".join(line.text.split()) if separator == " " else line.text for line in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            cells = []
        if reader.line_num == len(lines) > start + 1 and not texts[-1].count('"'):
            cells = []  # a quote that is never closed has swallowed the rest
        yield lines[start], [Line(lines[start].number, cell) for cell in cells]


def _side_columns(names: list[Line]) -> dict[int, str]:
    # Letters count only where words don't name all four, so that N may number the rows.
    # Likewise a name of several words, so that "Tries left" may be a remark.
    words = [_WORD.findall(name.text.lower()) for name in names]
    known = _side_names([word for name in words for word in name])
    for shortest, most in product((2, 1), (1, _WIDEST_HEADING)):
        sides = {
            at: known[word]
            for at, name in enumerate(words)
            for word in name
            if word in known and len(word) >= shortest and len(name) <= most
        }
        if len(set(sides.values())) == 4:
            return sides
    return {}


def _tile(table: _Table, line: Line, cells: list[Line]) -> Line:
    for at, digit in zip(table.sides, table.digits(cells), strict=True):
        Line(line.number, digit).refuse_error_value()
        if not digit:
            raise line.error(
                Phrase("column {column} has no digit, or a quote is not closed", column=at + 1)
            )
        if not re.fullmatch("[0-9]", digit):
            raise line.error(
                Phrase(
                    "{item} in column {column} is not a digit from 0 to 9",
                    item=quoted(digit),
                    column=at + 1,
                )
            )
    end = max(table.sides) + 1
    numbers = list(takewhile(lambda cell: "".join(cell.items).isdigit(), cells[end:]))
    if end + len(numbers) > table.width:
        raise line.error(Phrase("this row has more numbers than the heading has columns"))
    pinned = any(re.fullmatch("[0-9]?@", "".join(cell.uncommented().items)) for cell in cells)
    return Line(line.number, " ".join(table.digits(cells)) + (" @" if pinned else ""))

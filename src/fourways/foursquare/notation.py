"""Reading and writing puzzle files."""

import re
from dataclasses import replace
from itertools import groupby
from math import isqrt

from fourways.core.errors import FourwaysError, UnreadableError
from fourways.core.text import Line, quoted, read_lines
from fourways.core.words import Counted, Phrase
from fourways.foursquare.puzzle import FILE_SIZES, Puzzle
from fourways.foursquare.tiles import Tile, square_grid

OUR_ORDER = "TLRB"
_ORDER_AFTER_A_SIZE = "LTRB"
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
_CONTENT = re.compile("[0-9]{4}@?|[0-9]@?|@")


def write_puzzle(puzzle: Puzzle) -> str:
    laid = zip(puzzle.grid.squares, puzzle.tiles, strict=True)
    return "".join(f"{tile}{' @' * (at in puzzle.pinned)}\n" for at, tile in laid)


def read_puzzle(source: str | bytes, *, order: str | None = None) -> Puzzle:
    """The puzzle that a file holds. `order`, such as "TRBL", overrides the file's own."""
    return read_puzzle_and_order(source, order)[0]


def read_puzzle_and_order(source: str | bytes, order: str | None) -> tuple[Puzzle, str]:
    """The puzzle, and the order that its sides were read in."""
    lines = read_lines(source)
    heading = size = None
    titles = 0
    for start, line in enumerate(lines):
        if named := _heading(line):
            if heading not in (None, named):
                raise line.error(
                    Phrase("this heading names the sides in another order than the last")
                )
            heading = named
        elif size is None and (size := _size(line)):
            pass
        elif size is None and _is_title(line):
            titles += 1
        else:
            puzzle = _puzzle(lines[start:], size, titles)
            order = order or heading or (_ORDER_AFTER_A_SIZE if size else OUR_ORDER)
            return reordered(puzzle, OUR_ORDER, check_order(order)), order.upper()
    raise UnreadableError(
        Phrase("there are no tiles in it, and no Stones or Deal of an Ishido record")
    )


def check_order(order: str) -> str:
    if sorted(order.upper()) != sorted(OUR_ORDER):
        raise FourwaysError(
            Phrase("an order has each of T, L, R and B once, unlike {item}", item=quoted(order))
        )
    return order.upper()


def reordered(puzzle: Puzzle, was: str, order: str) -> Puzzle:
    """What a file that gave `puzzle` in the order `was` gives in `order`."""
    sides = [OUR_ORDER.index(was[order.index(side)]) for side in OUR_ORDER]
    return replace(puzzle, tiles=tuple(Tile(*(tile[s] for s in sides)) for tile in puzzle.tiles))


def _is_title(line: Line) -> bool:
    # A few numbers may follow a title's first word. If they were really tiles, the file is
    # still refused, because the rest no longer make a square.
    first, *rest = line.items
    numbered = len(rest) < 4 and re.match(r"[^\W\d_]{3}", first)
    return bool(numbered) or line.is_title(_CONTENT.fullmatch)


def _sides_named(text: str) -> str:
    words: list[str] = []
    for word in re.findall(r"[^\W\d_]+", text.lower()):
        words += list(word) if sorted(word) == sorted(OUR_ORDER.lower()) else [word]
    spelt = "".join(_SIDE_NAMES.get(word, "") for word in words if len(word) > 1)
    if len(set(spelt)) == len(OUR_ORDER):
        return spelt
    # In prose a lone letter is an initial. It names a side only in a row of such names.
    rows = [list(row) for named, row in groupby(words, _SIDE_NAMES.__contains__) if named]
    return "".join(_SIDE_NAMES[w] for row in rows for w in row if len(w) > 1 or len(row) > 2)


def _heading(line: Line) -> str | None:
    sides = _sides_named(line.text)
    if len(set(sides)) < 3:
        return None
    order = sides[:4]
    if len(set(order)) < 4 or sides != order * (len(sides) // 4):
        raise line.error(Phrase("a heading must name each of top, left, right and bottom"))
    if sum(1 for item in line.items if _CONTENT.fullmatch(item)) >= 4:
        raise line.error(Phrase("a heading and tiles share this line"))
    return order


def _size(line: Line) -> int | None:
    items = line.items
    if len(items) != 2 or not all(re.fullmatch("[0-9]{1,2}", item) for item in items):
        return None
    width, height = map(int, items)
    if width != height or width not in FILE_SIZES:
        raise line.error(
            Phrase(
                "the size is {width}x{height}, but a puzzle is a square from 2x2 to 8x8",
                width=width,
                height=height,
            )
        )
    return width


def _puzzle(lines: list[Line], size: int | None, titles: int) -> Puzzle:
    found = [tile for line in lines for tile in _tiles(line)]
    if size and len(found) != size * size:
        raise UnreadableError(
            Counted(
                size * size,
                "a {size}x{size} puzzle has {n} tile, but this has {count}",
                "a {size}x{size} puzzle has {n} tiles, but this has {count}",
                size=size,
                count=len(found),
            )
        )
    try:
        puzzle = Puzzle(tuple(tile for tile, _ in found))
    except FourwaysError as error:
        titled = Phrase(
            "{cause} (what is above line {line} was read as a title)",
            cause=error.reason,
            line=lines[0].number,
        )
        raise UnreadableError(titled if titles else error.reason) from None
    squares = square_grid(isqrt(len(found))).squares
    pins = frozenset(at for at, (_, pinned) in zip(squares, found, strict=True) if pinned)
    return replace(puzzle, pinned=pins)


def _tiles(line: Line) -> list[tuple[Tile, bool]]:
    """A line's tiles, and whether each is pinned."""
    items = Line(line.number, line.text.replace("@", " @ ")).items
    tiles: list[tuple[Tile, bool]] = []
    spaced = ""
    for item in items:
        if item == "@":
            if spaced or not tiles or tiles[-1][1]:
                raise line.error(Phrase("an @ must follow a whole tile"))
            tiles[-1] = (tiles[-1][0], True)
        elif not re.fullmatch("[0-9]{1,4}", item):
            raise line.error(Phrase("{item} is not a tile of four digits", item=quoted(item)))
        elif len(item) == 1 or (len(item) == 4 and not spaced):
            spaced += item
            if len(spaced) == 4:
                tiles.append((Tile.parse(spaced), False))
                spaced = ""
        else:
            raise _short_tile(line, spaced if len(item) == 4 else item)
    if spaced:
        raise _short_tile(line, spaced)
    return tiles


def _short_tile(line: Line, digits: str) -> UnreadableError:
    items = [item for item in line.items if item != "@"]
    if len(items) > 1 and all(len(item) <= 2 for item in items):
        if digits in items and len(digits) == 2:
            return line.error(Phrase("{digits} is not a digit from 0 to 9", digits=digits))
        return line.error(
            Phrase("a tile has four digits, but this line has {count}", count=len(items))
        )
    return line.error(
        Phrase(
            "{digits} has too few digits for a tile; most likely a spreadsheet dropped the "
            "leading zeros of {tile}",
            digits=digits,
            tile=digits.zfill(4),
        )
    )

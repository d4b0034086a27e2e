"""Reading and writing puzzle files."""

import re
from dataclasses import replace
from itertools import permutations, takewhile
from math import isqrt
from operator import contains

from fourways.core.errors import FourwaysError, UnreadableError
from fourways.core.text import Line, quoted, read_lines, split_lines
from fourways.core.words import Counted, Phrase
from fourways.foursquare.columns import sides_named, without_other_columns
from fourways.foursquare.drawings import is_drawing, refuse_damaged_drawing, undrawn, unframed
from fourways.foursquare.puzzle import Puzzle
from fourways.foursquare.tiles import Tile, square_grid

OUR_ORDER = "TLRB"
_ORDER_AFTER_A_SIZE = "LTRB"
_LONGEST_HEADER = 4  # width, height, count of tiles, count of digits
_DIGITS_OF_SMALLEST_PUZZLE = 16
_NUMBER = re.compile("[0-9]{1,2}")
_SIZE = re.compile("([0-9]) ?[xX×] ?([0-9])")
_CONTENT = re.compile("[0-9]{4}@?|[0-9]@?|@")


def write_puzzle(puzzle: Puzzle) -> str:
    laid = zip(puzzle.grid.squares, puzzle.tiles, strict=True)
    return "".join(f"{tile} @\n" if at in puzzle.pinned else f"{tile}\n" for at, tile in laid)


def read_puzzle(source: str | bytes, *, order: str | None = None) -> Puzzle:
    """The puzzle that a file holds. `order`, such as "TRBL", overrides the file's own."""
    return read_puzzle_and_order(source, order)[0]


def read_puzzle_and_order(source: str | bytes, order: str | None) -> tuple[Puzzle, str]:
    """The puzzle, and the order that its sides were read in."""
    lines = read_lines(source)
    try:
        puzzle, own_order = _read(lines)
    except UnreadableError:
        if not (table := without_other_columns(split_lines(source))):
            raise
        puzzle, own_order = _read([line.uncommented() for line in table])
    order = check_order(order or own_order)
    return reordered(puzzle, OUR_ORDER, order), order


def has_tiles(lines: list[Line]) -> bool:
    """Whether enough digits for a puzzle stand on bare lines, or in the rows of a table."""
    digits = 0
    for line in lines:
        items = unframed(line)
        if re.fullmatch("[0-9@]+", text := "".join(items)):
            digits += len(text)
        elif not re.search("[:=]", line.text):
            digits += sum(len(item) == 1 and item.isdigit() for item in items) // 4 * 4
            digits += 4 if any(len(item) == 4 and item.isdigit() for item in items) else 0
    return digits >= _DIGITS_OF_SMALLEST_PUZZLE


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


def _read(lines: list[Line]) -> tuple[Puzzle, str]:
    """The tiles as they stand, and the order of sides that the file gives them."""
    lines = [_plain_size(line) for line in lines if unframed(line)]
    for line in lines:
        line.refuse_error_value()
    heading, titled = None, False
    header: list[Line] = []
    for start, line in enumerate(lines):
        if named := _heading(line):
            if heading not in (None, named):
                raise line.error(
                    Phrase("this heading names the sides in another order than the last")
                )
            heading = named
        elif not header and _is_title(line):
            titled = True
        elif _is_header(line, header) and not is_drawing(lines[start:]):
            header.append(line)
        elif is_drawing(body := lines[start:]):
            return _puzzle(undrawn(body), header, titled), OUR_ORDER
        else:
            sized = header and _is_width_and_height(header[0])
            try:
                puzzle = _puzzle(*_split_header(body, header), titled)
            except UnreadableError:
                refuse_damaged_drawing(header + body)
                raise
            return puzzle, heading or (_ORDER_AFTER_A_SIZE if sized else OUR_ORDER)
    raise UnreadableError(
        Phrase("there are no tiles in it, and no Stones or Deal of an Ishido record")
    )


def _plain_size(line: Line) -> Line:
    """A line like "3x3" is the size. Only the form "3 3" goes with another order of sides."""
    if size := _SIZE.fullmatch(" ".join(line.items)):
        return Line(line.number, " ".join(dict.fromkeys(size.groups())))
    return line


def _is_title(line: Line) -> bool:
    # A few numbers may follow a title's first word. If they were really tiles, the file is
    # still refused, because the rest no longer make a square.
    first, *rest = line.items
    numbered = len(rest) < 4 and re.match(r"[^\W\d_]{3}", first)
    return bool(numbered) or line.is_title(_CONTENT.fullmatch)


def _heading(line: Line) -> str | None:
    sides = sides_named(line.text)
    if len(set(sides)) < 3:
        return None
    order = sides[:4]
    if len(set(order)) < 4 or sides != order * (len(sides) // 4):
        raise line.error(Phrase("a heading must name each of top, left, right and bottom"))
    if sum(1 for item in line.items if _CONTENT.fullmatch(item)) >= 4:
        raise line.error(Phrase("a heading and tiles share this line"))
    return order


def _is_header(line: Line, header: list[Line]) -> bool:
    items = line.items
    room = _LONGEST_HEADER - sum(len(above.items) for above in header)
    return len(items) <= min(room, 3) and all(map(_NUMBER.fullmatch, items))


def _is_width_and_height(line: Line) -> bool:
    first, *rest = map(int, line.items)
    return rest == [first]


def _split_header(body: list[Line], header: list[Line]) -> tuple[list[Line], list[Line]]:
    """Move to the header any numbers that lead the first line of tiles."""
    number, items = body[0].number, body[0].items
    count = len(list(takewhile(_NUMBER.fullmatch, items)))
    if len(body) == 1:  # among several lines of spaced digits, one digit too many is damage
        count %= 4
    if not 0 < count < min(4, len(items)) or not _CONTENT.fullmatch(items[count]):
        return body, header
    numbers, tiles = (Line(number, " ".join(part)) for part in (items[:count], items[count:]))
    return [tiles, *body[1:]], [*header, numbers]


def _check_header(header: list[Line], tiles: list[Tile]) -> None:
    """Each number must be another of the width, height, count of tiles and count of digits."""
    numbers = [int(item) for line in header for item in line.items]
    count, size = len(tiles), isqrt(len(tiles))
    digits = range(len({digit for tile in tiles for digit in tile}), 11)
    meanings = permutations([[size], [size], [count], digits], len(numbers))
    line, first = header[0], header[0].items
    if len(first) == 2 and numbers[0] * numbers[1] == count and numbers[0] != numbers[1]:
        raise line.error(
            Phrase(
                "the size is {width}x{height}, but a puzzle is a square from 2x2 to 8x8",
                width=numbers[0],
                height=numbers[1],
            )
        )
    if _is_width_and_height(line) and numbers[0] ** 2 != count:
        raise UnreadableError(
            Counted(
                numbers[0] ** 2,
                "a {size}x{size} puzzle has {n} tile, but this has {count}",
                "a {size}x{size} puzzle has {n} tiles, but this has {count}",
                size=numbers[0],
                count=count,
            )
        )
    if size * size == count and any(all(map(contains, each, numbers)) for each in meanings):
        return
    # Numbers that stand where the only missing tiles would are those tiles, cut short.
    missing = (size + 1) ** 2 - count
    if missing == len(header) and numbers[0] not in (size + 1, count + missing):
        raise _short_tile(line, "".join(first))
    raise line.error(
        Counted(
            count,
            "{numbers} is not the size, the count of tiles or the count of digits of the {n} tile "
            "that follows",
            "{numbers} is not the size, the count of tiles or the count of digits of the {n} "
            "tiles that follow",
            numbers=quoted(" ".join(map(str, numbers))),
        )
    )


def _puzzle(lines: list[Line], header: list[Line], titled: bool) -> Puzzle:
    found = [tile for line in lines for tile in _tiles(line)]
    if header:
        _check_header(header, [tile for tile, _ in found])
    try:
        puzzle = Puzzle(tuple(tile for tile, _ in found))
    except FourwaysError as error:
        noted = Phrase(
            "{cause} (what is above line {line} was read as a title)",
            cause=error.reason,
            line=lines[0].number,
        )
        raise UnreadableError(noted if titled else error.reason) from None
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
    if re.fullmatch(r"\W*[1-9],\d{3}\W*", line.text):
        return line.error(
            Phrase("{item} has a thousands separator, which a tile has not", item=line.text.strip())
        )
    if len(items) > 1 and all(len(item) <= 2 for item in items):
        if digits in items and len(digits) == 2:
            return line.error(Phrase("{digits} is not a digit from 0 to 9", digits=digits))
        return line.error(
            Phrase("a tile has four digits, but this line has {count}", count=len(items))
        )
    if len(items) == 2 and digits == items[0] and len(digits) == 1 and len(items[1]) == 4:
        return line.error(
            Phrase(
                "{digits} has too few digits for a tile; if it numbers the row, "
                "delete its column or put the heading “No, Tile” above",
                digits=digits,
            )
        )
    return line.error(
        Phrase(
            "{digits} has too few digits for a tile; most likely a spreadsheet dropped the "
            "leading zeros of {tile}",
            digits=digits,
            tile=digits.zfill(4),
        )
    )

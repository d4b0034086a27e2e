"""Both games as lines of text. Colour repeats what the characters say."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from fourways.core.words import tr
from fourways.foursquare import Place, Position
from fourways.ishido import Square, Stone
from fourways.ishido.rules import GRID
from fourways.ishido.view import View

_PIECE = 4  # characters, for a stone
# The sixteen named colours: a terminal with no more would round the window's to the wrong ones.
_RED, _BLUE, _PURPLE = (f"bright_white on {ground}" for ground in ("red", "blue", "magenta"))
_GREEN, _YELLOW, _CYAN = (
    f"black on {ground}" for ground in ("green", "bright_yellow", "bright_cyan")
)
_STONES = (_RED, _GREEN, _BLUE, _PURPLE, _YELLOW, _CYAN)
_DIGITS = (
    *("bright_white on bright_black", "black on yellow", _RED, "black on bright_red", _YELLOW),
    *(_GREEN, _BLUE, _PURPLE, _CYAN, "black on bright_white"),
)


def stone_text(stone: Stone) -> Text:
    return Text(f" {stone} ", _STONES[stone.colour])


def stones_text(stones: Sequence[Stone]) -> Text:
    rows = (stones[at : at + GRID.columns] for at in range(0, len(stones), GRID.columns))
    return Text("\n").join(Text(" ").join(map(stone_text, row)) for row in rows)


def ishido_board(view: View, points: Mapping[Square, int]) -> Text:
    def cell(square: Square) -> Text:
        if stone := view.board.get(square):
            return stone_text(stone)
        if square in points:
            return Text("*".center(_PIECE), "bold")
        return Text((":" if GRID.on_rim(square) else ".").center(_PIECE), "dim")

    lines = [_letters(GRID.columns, _PIECE)]
    for row in range(GRID.rows):
        cells = (cell(Square(column, row)) for column in range(GRID.columns))
        lines.append(Text(" ").join([Text(f"{row + 1} "), *cells]))
    return Text("\n").join(lines)


def drawn_low(position: Position, height: int) -> bool:
    """In two lines a tile, if the usual four would not leave room for a prompt in `height`."""
    return 4 * position.puzzle.size + 6 > height


def foursquare_grids(position: Position, height: int) -> Text:
    draw = _low_grid if drawn_low(position, height) else _grid
    board, store = draw(position, False), draw(position, True)
    return Text("\n").join(Text("   ").join(pair) for pair in zip(board, store, strict=True))


def _grid(position: Position, in_store: bool) -> list[Text]:
    size = position.puzzle.size
    width = 7 if size <= 4 else 5 if size <= 5 else 3  # both grids fit 80 columns
    rule = Text("  +" + ("-" * width + "+") * size, "dim")
    lines = [_name(in_store), _letters(size, width), rule]
    for row in range(size):
        places = (Place(Square(column, row), in_store) for column in range(size))
        tiles = [_tile(position, place, width) for place in places]
        for label, parts in zip(("  ", f"{row + 1} ", "  "), zip(*tiles, strict=True), strict=True):
            lines.append(Text("|").join([Text(label), *parts, Text()]))
        lines.append(rule)
    return [line + " " * (len(rule) - len(line)) for line in lines]


def _low_grid(position: Position, in_store: bool) -> list[Text]:
    """A tile's top stands between its left and right, over its bottom."""
    size = position.puzzle.size
    lines = [_name(in_store), _letters(size, 3)]
    for row in range(size):
        upper, lower = [Text(f"{row + 1} ")], [Text("  ")]
        for place in (Place(Square(column, row), in_store) for column in range(size)):
            digits = [Text(str(n), _DIGITS[n]) for n in position[place] or ()]
            top, left, right, bottom = digits or [Text(sign, "dim") for sign in ".   "]
            upper.append(Text.assemble(left, top, right))
            lower.append(Text.assemble("@" if position.is_pinned(place) else " ", bottom, " "))
        lines += [Text(" ").join(upper), Text(" ").join(lower)]
    return [line + " " * (max(map(len, lines)) - len(line)) for line in lines]


def _name(in_store: bool) -> Text:
    name = tr("Store (sa1, sb1, ...)") if in_store else tr("Board (a1, b1, ...)")
    return Text(f"  {name}", "bold")


def _tile(position: Position, place: Place, width: int) -> list[Text]:
    if (tile := position[place]) is None:
        return [Text(" " * width)] * 3
    face = 3 if width == 7 else 1
    top, left, right, bottom = (Text(f"{n:^{face}}", _DIGITS[n]) for n in tile)
    middle = ("@" if position.is_pinned(place) else "").center(width - 2 * face)
    pad = " " * ((width - face) // 2)
    rows = ((pad, top, pad), (left, middle, right), (pad, bottom, pad))
    return [Text.assemble(*row) for row in rows]


def _letters(count: int, width: int) -> Text:
    return Text("   " + " ".join(str(Square(n, 0))[0].center(width) for n in range(count)))

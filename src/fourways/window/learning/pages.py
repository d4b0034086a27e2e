"""The pages of How to play."""

from typing import NamedTuple

from fourways.window.learning.figures import Figure, Stones, Tiles


class Page(NamedTuple):
    title: str
    text: str
    figures: tuple[tuple[type[Figure], str, str], ...] = ()  # each with its rows and its caption
    keys: tuple[tuple[str, str], ...] = ()


ISHIDO = (
    Page(
        "Place every stone",
        "There are 72 stones: two of each of six symbols in six colours. Six start on the board. "
        "The rest come one at a time to the touchstone, and you choose a square for each. Play "
        "stops when they run out, or when one has nowhere to go.",
        (
            (
                Stones,
                "1R 2R 3R / 4R 5R 6R",
                "The symbols: ring, moon, peak, star, waves and flower",
            ),
            (
                Stones,
                "4R 4G 4B / 4P 4Y 4C",
                "The colours: red, green, blue, purple, yellow and cyan",
            ),
        ),
    ),
    Page(
        "Match a neighbour",
        "A stone must touch another: above, below, left or right. It must share its colour, its "
        "symbol or both with every stone that it touches.",
        (
            (Stones, ". . . / 2R 4R* . / . . .", "Yes: the same colour"),
            (Stones, ". . . / 4B 4R* . / . . .", "Yes: the same symbol"),
            (Stones, ". . . / 2B 4R* . / . . .", "No: neither"),
            (Stones, "2R . . / . 4R* . / . . .", "No: corners do not touch"),
        ),
    ),
    Page(
        "Keep the balance",
        "With several neighbours, count those that match by colour and those that match by symbol. "
        "The two counts must be equal, or one apart.",
        (
            (Stones, ". 4B . / 5R 4R* . / . . .", "Yes: one colour, one symbol"),
            (Stones, ". 2R . / 5R 4R* . / . . .", "No: two colours, no symbol"),
            (Stones, ". 4B . / 5R 4R* 4Y / . . .", "Yes: one colour, two symbols"),
            (Stones, ". 4B . / 5R 4R* 4Y / . 2R .", "Yes: two of each"),
        ),
    ),
    Page(
        "Four-ways win",
        "One, two, three or four neighbours score 1, 2, 4 or 8 points. Each four-way also pays a "
        "bonus, from 25 up to tens of thousands, and doubles all your later moves. Placing every "
        "stone earns 1,000.",
        (
            (Stones, "1B 1R 1G / . . 1Y / . . .", "From a corner, lay its symbol…"),
            (Stones, "1B 1R 1G / 2B . 1Y / 3B 4B .", "…and its colour, round a gap."),
            (Stones, "1B 1R 1G / 2B 1B* 1Y / 3B 4B .", "Its twin makes the four-way."),
        ),
    ),
    Page(
        "Keys and helps",
        "Helps are counted beside your score. A tournament allows none.",
        keys=(
            ("Click, or f3 Enter", "Place the stone. The arrows and Space work too."),
            ("M, T", "Helps: mark the legal squares; show the stones to come."),
            ("U, R", "Helps: undo; redo."),
            ("?", "A help: the best move, and why."),
            ("Shift-click", "A help: the stones left that fit a square."),
            ("Esc", "End the game. Review then shows where the points went."),
            ("Ctrl+M", "Go to the menu. The game is kept."),
        ),
    ),
)

FOURSQUARE = (
    Page(
        "Fill the board",
        "Move every tile from the store, on the right, to the board. Tiles never turn. On the "
        "board, sides that touch must hold the same digit. Any full board wins.",
        (
            (Tiles, "7638 2345 / . .", "Yes: 3 meets 3"),
            (Tiles, "7638 8409 / . .", "No: 3 meets 4"),
            (Tiles, "7638 2345 / 8409 5062", "Solved"),
        ),
    ),
    Page(
        "Find your way",
        "A side whose digit no tile can meet must lie on the rim, so start with such a tile. Click "
        "an empty square to see what fits there. Drop a tile on another to swap them, and shift "
        "the board if you began in the wrong place.",
        (
            (Tiles, "7638 2345 / 8409 .", "The gap needs 5 on top and 0 on the left."),
            (Tiles, "7638 2345 / 8409 5062", "Two digits leave few tiles to try."),
        ),
    ),
    Page(
        "Keys and helps",
        "The clock runs from the first move. Times without a hint rank first.",
        keys=(
            ("Drag", "Move a tile. Two clicks, or the arrows and Space, work too."),
            ("Double click", "Send a tile back to the store."),
            ("F, or Shift-click", "Show the tiles that fit a square."),
            ("Ctrl+arrows", "Shift the whole board."),
            ("U, R", "Undo; redo."),
            ("?", "A help: can this board be finished, and how?"),
            ("P", "Pause."),
        ),
    ),
)

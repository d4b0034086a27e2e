"""The topics of How to play."""

from typing import NamedTuple

from fourways.core.words import Phrase


class Topic(NamedTuple):
    """A figure is rows of pieces divided by slashes: a dot is empty, and a star is being tried."""

    title: Phrase
    text: Phrase
    figures: tuple[tuple[str, Phrase], ...] = ()  # each with its caption
    keys: tuple[tuple[Phrase, Phrase], ...] = ()
    keyed: bool = False  # it is about the keyboard, so a phone leaves it out


ISHIDO = (
    Topic(
        Phrase("Place every stone"),
        Phrase(
            "There are 72 stones: two of each of six symbols in six colours. Six start on the "
            "board. The rest come one at a time to the touchstone, and you choose a square for "
            "each. Play stops when they run out, or when one has nowhere to go."
        ),
        (
            (
                "1R 2R 3R / 4R 5R 6R",
                Phrase("The symbols: ring, moon, peak, star, waves and flower"),
            ),
            (
                "4R 4G 4B / 4P 4Y 4C",
                Phrase("The colours: red, green, blue, purple, yellow and cyan"),
            ),
        ),
    ),
    Topic(
        Phrase("Match a neighbour"),
        Phrase(
            "A stone must touch another: above, below, left or right. It must share its colour, "
            "its symbol or both with every stone that it touches."
        ),
        (
            (". . . / 2R 4R* . / . . .", Phrase("Yes: the same colour")),
            (". . . / 4B 4R* . / . . .", Phrase("Yes: the same symbol")),
            (". . . / 2B 4R* . / . . .", Phrase("No: neither")),
            ("2R . . / . 4R* . / . . .", Phrase("No: corners do not touch")),
        ),
    ),
    Topic(
        Phrase("Keep the balance"),
        Phrase(
            "With several neighbours, count those that match by colour and those that match by "
            "symbol. The two counts must be equal, or one apart."
        ),
        (
            (". 4B . / 5R 4R* . / . . .", Phrase("Yes: one colour, one symbol")),
            (". 2R . / 5R 4R* . / . . .", Phrase("No: two colours, no symbol")),
            (". 4B . / 5R 4R* 4Y / . . .", Phrase("Yes: one colour, two symbols")),
            (". 4B . / 5R 4R* 4Y / . 2R .", Phrase("Yes: two of each")),
        ),
    ),
    Topic(
        Phrase("Four-ways win"),
        Phrase(
            "One, two, three or four neighbours score 1, 2, 4 or 8 points. Each four-way also "
            "pays a bonus, from 25 up to tens of thousands, and doubles all your later moves. "
            "Placing every stone earns 1,000."
        ),
        (
            ("1B 1R 1G / . . 1Y / . . .", Phrase("From a corner, lay its symbol…")),
            ("1B 1R 1G / 2B . 1Y / 3B 4B .", Phrase("…and its colour, round a gap.")),
            ("1B 1R 1G / 2B 1B* 1Y / 3B 4B .", Phrase("Its twin makes the four-way.")),
        ),
    ),
    Topic(
        Phrase("Keys and helps"),
        Phrase("Helps are counted beside your score. A tournament allows none."),
        keyed=True,
        keys=(
            (
                Phrase("Click, or f3 Enter"),
                Phrase("Place the stone. The arrows and Space work too."),
            ),
            (Phrase("M, T"), Phrase("Helps: mark the legal squares; show the stones to come.")),
            (Phrase("U, R"), Phrase("Helps: undo; redo.")),
            (Phrase("?"), Phrase("A help: the best move, and why.")),
            (Phrase("Shift-click"), Phrase("A help: the stones left that fit a square.")),
            (Phrase("Esc"), Phrase("End the game. Review then shows where the points went.")),
            (Phrase("{menu}"), Phrase("Go home. The game is kept.")),
        ),
    ),
)

FOURSQUARE = (
    Topic(
        Phrase("Fill the board"),
        Phrase(
            "Move every tile from the cream store to the grey board. Tiles never turn. On the "
            "board, sides that touch must hold the same digit. Any full board wins."
        ),
        (
            ("7638 2345 / . .", Phrase("Yes: 3 meets 3")),
            ("7638 8409 / . .", Phrase("No: 3 meets 4")),
            ("7638 2345 / 8409 5062", Phrase("Solved")),
        ),
    ),
    Topic(
        Phrase("Find your way"),
        Phrase(
            "A side whose digit no tile can meet must lie on the rim, so start with such a tile. "
            "Choose an empty square to see what fits there. Drop a tile on another to swap them, "
            "and shift the board if you began in the wrong place."
        ),
        (
            ("7638 2345 / 8409 .", Phrase("The gap needs 5 on top and 0 on the left.")),
            ("7638 2345 / 8409 5062", Phrase("Two digits leave few tiles to try.")),
        ),
    ),
    Topic(
        Phrase("Without guessing"),
        Phrase(
            "An Easy, Medium, Hard or Expert puzzle starts with a few pinned tiles. It has one "
            "solution, and every tile follows from a reason. Hint says where to look, then why, "
            "and then shows the move. The lesson teaches the reasons."
        ),
        keys=(
            (Phrase("Only fit"), Phrase("Just one tile fits a square.")),
            (Phrase("No partner"), Phrase("No tile could meet this side, so it lies on the rim.")),
            (Phrase("Only square"), Phrase("A tile has nowhere else to go.")),
            (Phrase("Dead end"), Phrase("With that tile there, nothing would fit beside it.")),
            (Phrase("Chain"), Phrase("It would force other tiles, and then a dead end.")),
        ),
    ),
    Topic(
        Phrase("Tools"),
        Phrase("None of these is a help. They are all under Tools."),
        keyed=True,
        keys=(
            (
                Phrase("Long press, or B"),
                Phrase("Lift a block of matching tiles. {control}-drag does too."),
            ),
            (Phrase("N; A"), Phrase("Note a square's candidates; note every square with few.")),
            (Phrase("L"), Phrase("Lock a tile that you are sure of.")),
            (Phrase("C; X, K"), Phrase("Set a checkpoint; take back what followed, or keep it.")),
            (Phrase("Shift+arrows"), Phrase("Sort the store by that side.")),
            (Phrase("0 to 9"), Phrase("Light every side with that digit, and count them.")),
            (
                Phrase("{control}+B"),
                Phrase("If you solved it inside the store, move it all to the board."),
            ),
        ),
    ),
    Topic(
        Phrase("Keys and helps"),
        Phrase(
            "The clock runs while you can see the tiles. First tries without a hint rank first."
        ),
        keyed=True,
        keys=(
            (Phrase("Drag"), Phrase("Move a tile. Two clicks, or the arrows and Space, work too.")),
            (Phrase("Double click"), Phrase("Send a tile back to the store.")),
            (
                Phrase("F, or Shift-click"),
                Phrase("Show the tiles that fit a square. Choose one to place it."),
            ),
            (Phrase("{control}+arrows"), Phrase("Shift the whole board.")),
            (Phrase("U, R"), Phrase("Undo; redo.")),
            (Phrase("?"), Phrase("A help: the next step, and the reason for it.")),
            (Phrase("P"), Phrase("Pause.")),
        ),
    ),
)

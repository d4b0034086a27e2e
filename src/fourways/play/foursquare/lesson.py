"""Five small boards: the rule, and then one step on each. The player finds every move."""

from typing import NamedTuple

from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase, tr
from fourways.foursquare import Position, Regroup, Swap, read_puzzle
from fourways.foursquare.moves import Move
from fourways.foursquare.steps import Reasons
from fourways.play.foursquare.explaining import Explanation


class Board(NamedTuple):
    """A puzzle, as in a file, and what it is there to teach."""

    title: Phrase
    text: Phrase
    puzzle: str


BOARDS = (
    Board(
        Phrase("The rule"),
        Phrase(
            "Drag the tiles from the store to the grey board. Sides that touch must hold the "
            "same digit. A tile with a screw is pinned, and stays."
        ),
        "7638 @ 5062 2345 8409",
    ),
    Board(
        Phrase("Only fit"),
        Phrase(
            "Several tiles may fit a square, so don't guess. Look for a square that just one "
            "tile fits. Choose an empty square to see which do."
        ),
        "4242 @ 2432 @ 1442 2134 @ 3322 5411 4043 @ 2341 2455",
    ),
    Board(
        Phrase("No partner"),
        Phrase(
            "Here every square has a choice. But a side that faces an empty square needs a "
            "partner in the store. Rule out a tile that has none."
        ),
        "1302 @ 1000 @ 3021 @ 0132 2310 1322 @ 2311 0030 2133 @",
    ),
    Board(
        Phrase("Only square"),
        Phrase(
            "Again every square has a choice, so turn the question round. Which tile fits "
            "just one square?"
        ),
        "1020 @ 1200 @ 2010 @ 0121 0200 1013 0102 @ 0010 0111 @",
    ),
    Board(
        Phrase("Dead end"),
        Phrase(
            "Look one tile ahead. Imagine a tile on a square: if nothing would then fit the "
            "square beside it, that tile is ruled out."
        ),
        "1222 @ 3202 2123 1221 1201 2013 3230 @ 1321 @ 3203 @",
    ),
)


class WrongMoveError(IllegalMoveError):
    """A tile that fits, but does not belong there."""

    def __init__(self, reason: str, explanation: Explanation) -> None:
        super().__init__(Phrase("That fits, but it cannot stay. {reason}", reason=reason))
        self.explanation = explanation


def played(position: Position, move: Move) -> Position:
    """The position after a move, unless it is wrong."""
    after, reasoned = position.play(move), position.puzzle.reasoned
    assert reasoned
    if all(
        tile in (None, right) for tile, right in zip(after.board, reasoned.solution, strict=True)
    ):
        return after
    if isinstance(move, Regroup) and move.journeys[0][0].in_store:
        raise IllegalMoveError(Phrase("Not all of those belong there. Try one tile at a time."))
    if not (isinstance(move, Swap) and move.source.in_store) or position[move.target]:
        raise IllegalMoveError(Phrase("The tiles on the board are right as they are."))
    explanation, square = Explanation(position, lettered=True), move.target.square
    tile = position[move.source]
    assert tile
    if strike := Reasons(position).against(square, tile):
        raise WrongMoveError(explanation.against(square, strike), explanation)
    home = position.puzzle.grid.squares[reasoned.solution.index(tile)]
    reason = tr(
        "Without tile {tile}, {square} could not be filled.",
        tile=explanation.name(tile),
        square=home,
    )
    raise WrongMoveError(reason, explanation)


def start_of(board: Board) -> Position:
    return Position.start(read_puzzle(board.puzzle))

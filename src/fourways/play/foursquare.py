"""A game of FourSquare in progress."""

from fourways.core.errors import IllegalMoveError
from fourways.core.history import History
from fourways.core.words import Phrase
from fourways.foursquare import Place, Position, Puzzle
from fourways.foursquare.moves import Move
from fourways.play.session import Mode, Session

Journeys = dict[Place, Place]


class FourSquareSession(Session[Position, Move]):
    """Each change returns where it took the tiles, so that a view can show them going."""

    def __init__(self, puzzle: Puzzle, *, helps: int = 0, known_deal: bool = False) -> None:
        super().__init__(Mode.FOURSQUARE, History((Position.start(puzzle),)), known_deal)
        self.puzzle = puzzle
        self.helps = helps

    @property
    def position(self) -> Position:
        return self.history.now

    def play(self, move: Move) -> Journeys:
        self._check_live()
        before = self.position
        self._go(self.history.then(move, before.play(move)))
        return before.journeys(move)

    def undo(self) -> Journeys:
        self._check_live()
        if not self.history.can_undo:
            raise IllegalMoveError(Phrase("There is no move to take back."))
        self._go(self.history.undo())
        journeys = self.position.journeys(self.history.moves[self.history.done])
        return {target: source for source, target in journeys.items()}

    def redo(self) -> Journeys:
        self._check_live()
        if not self.history.can_redo:
            raise IllegalMoveError(Phrase("There is no move to repeat."))
        journeys = self.position.journeys(self.history.moves[self.history.done])
        self._go(self.history.redo())
        return journeys

    def _check_live(self) -> None:
        if self.position.solved:
            raise IllegalMoveError(Phrase("The puzzle is solved."))

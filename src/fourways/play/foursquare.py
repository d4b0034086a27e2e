"""A game of FourSquare in progress."""

from fourways.core.errors import IllegalMoveError
from fourways.core.history import History
from fourways.core.words import Phrase
from fourways.foursquare import Place, Position, Puzzle, write_puzzle
from fourways.foursquare.moves import Move
from fourways.foursquare.routes import Solution, moves_to, shortest_route
from fourways.play.clock import Clock
from fourways.play.files import write_file
from fourways.play.guide import Hint
from fourways.play.session import Mode, Session

Journeys = dict[Place, Place]


class FourSquareSession(Session[Position, Move]):
    """Each change returns where it took the tiles, so that a view can show them going."""

    def __init__(self, puzzle: Puzzle, *, helps: int = 0) -> None:
        super().__init__(Mode.FOURSQUARE, History((Position.start(puzzle),)))
        self.puzzle = puzzle
        self.helps = helps
        self.clock = Clock()
        self.paused = False
        self.gave_up = False
        self._attended = False
        self._hinted: Solution | None = None

    @property
    def position(self) -> Position:
        return self.history.now

    @property
    def deal(self) -> int | None:
        return self.puzzle.deal

    @property
    def touched(self) -> bool:
        """Whether the player has learnt anything about this deal."""
        return bool(self.history.moves or self.helps)

    @property
    def played_out(self) -> bool:
        return self.position.solved

    @property
    def known_solutions(self) -> list[Solution]:
        puzzle = self.puzzle
        as_given = puzzle.tiles if puzzle.solved else None
        return [tiles for tiles in (self._hinted, puzzle.made_from, as_given) if tiles]

    @property
    def nearest_solution(self) -> Solution | None:
        route = shortest_route(self.position, self.known_solutions)
        return route.solution if route else None

    def take_hint(self, hint: Hint) -> None:
        """Count it, and keep later hints from leading back and forth between solutions."""
        self._hinted = hint.solution or self._hinted
        self.helps += hint.helps
        self._changed()

    def give_up(self, solution: Solution) -> Journeys:
        """Move the tiles to `solution`. The game then earns no time."""
        self.check_live()
        self.gave_up, self.helps = True, self.helps + 1
        history = self.history
        origins: Journeys = {}
        for move, position in moves_to(self.position, solution):
            origins[move.target] = origins.pop(move.source, move.source)
            history = history.then(move, position)
        self._go(history)
        return {source: target for target, source in origins.items()}

    def export(self, path: str) -> None:
        self.check_unpaused()
        write_file(path, write_puzzle(self.puzzle))

    def save_clock(self) -> None:
        self._changed()

    def attend(self, present: bool) -> None:
        """Say whether the puzzle is before the player's eyes. The clock runs only then."""
        if present != self._attended:
            self._attended = present
            self._changed()

    def pause(self, paused: bool) -> None:
        self.paused = paused and not self.position.solved
        self._changed()

    def play(self, move: Move) -> Journeys:
        self.check_live()
        before = self.position
        self._go(self.history.then(move, before.play(move)))
        return before.journeys(move)

    def restart(self) -> None:
        """Back to the first position. The clock goes on, since the tiles have been seen."""
        self.check_live()
        self._go(self.history.at(0))

    def undo(self) -> Journeys:
        self.check_live()
        if not self.history.can_undo:
            raise IllegalMoveError(Phrase("There is no move to take back."))
        self._go(self.history.undo())
        journeys = self.position.journeys(self.history.moves[self.history.done])
        return {target: source for source, target in journeys.items()}

    def redo(self) -> Journeys:
        self.check_live()
        if not self.history.can_redo:
            raise IllegalMoveError(Phrase("There is no move to repeat."))
        journeys = self.position.journeys(self.history.moves[self.history.done])
        self._go(self.history.redo())
        return journeys

    def _changed(self) -> None:
        started = bool(self.history.moves) and not self.position.solved
        self.clock.run(started and self._attended and not self.paused)
        super()._changed()

    def check_unpaused(self) -> None:
        if self.paused:
            raise IllegalMoveError(Phrase("The game is paused."))

    def check_live(self) -> None:
        self.check_unpaused()
        if self.position.solved:
            raise IllegalMoveError(Phrase("The puzzle is solved."))

"""What a player can ask for in a game of FourSquare, in the window or the terminal alike."""

from dataclasses import replace

from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase, tr
from fourways.foursquare import Place, Puzzle, Square, regrouping
from fourways.foursquare.moves import Move
from fourways.foursquare.routes import Solution, shortest_route
from fourways.foursquare.steps import Candidate
from fourways.play.flows import Flow, confirm, think
from fourways.play.foursquare import hints
from fourways.play.foursquare.match import FourSquareMatch, Journeys
from fourways.play.matches.actions import Action, GiveUp, Play, Restart, Reveal
from fourways.play.matches.session import Session

HINT_PRESSES = 3  # where to look, why, and the move


class FourSquareSession(Session[FourSquareMatch]):
    """Beside the match, it holds the hint that still applies."""

    hint: hints.Hint | None = None
    presses = 0  # how much of it has been asked for
    _hinted: Solution | None = None
    _struck: frozenset[Candidate] = frozenset()  # when the hint was asked for

    @property
    def touched(self) -> bool:
        return super().touched or self.attended or self.clock.seconds > 0

    @property
    def in_progress(self) -> bool:
        return super().in_progress or (bool(self.match.notes.pencil.squares) and not self.ended)

    @property
    def struck(self) -> frozenset[Candidate]:
        return self.match.notes.pencil.struck(self.match.position)

    def do(self, *actions: Action) -> None:
        super().do(*actions)
        if actions and self.hint and not self.hint.outlasts(self._struck, self.struck):
            self.hint = None

    def move(self, action: Action) -> Journeys:
        """A Play, a Take back, an Undo or a Redo. It returns where the tiles went."""
        before, clearing = self.match, self.match.clearing(action)
        self.do(action)
        journeys = before.journeys(action)
        restarted = clearing and clearing.line is not None
        self.hint = None if restarted or not self.hint else self.hint.after(journeys)
        return journeys

    def play(self, move: Move) -> Journeys:
        return self.move(Play(move))

    def restart(self) -> Flow[bool]:
        self.match.check_live()
        warning = self.mode.restart_warning(self.match)
        if warning and not (yield from confirm(tr("Start again?"), warning, tr("Restart"))):
            return False
        self.do(Restart())
        self.hint = None
        return True

    def block_at(self, place: Place) -> tuple[Place, ...]:
        return regrouping.block_at(self.match.position, place, self.match.notes.locks)

    def sort(self, side: int) -> Journeys:
        return self.play(regrouping.sorted_store(self.match.position, side, self.match.notes.locks))

    def next_hint(self, notes_seen: bool = False) -> Flow[hints.Hint]:
        """Asking again tells more of the same hint, for no further help.

        It starts from the player's strikes only where they can be seen, which a terminal's cannot.
        """
        self.match.check_live()
        self.match.check_helps()
        if self.hint:
            self.presses = min(self.presses + 1, HINT_PRESSES)
            return self.hint
        position, known = self.match.position, self._known_solutions
        hint = hints.ready_hint(position, known, self._order_of_placing()) or (
            yield from think(tr("Thinking…"), hints.hint, position, known)
        )
        self._struck = self.struck
        hint = hints.from_strikes(hint, position, self._struck if notes_seen else ())
        if hint.solution:  # later hints must not lead back and forth between solutions
            self.hint, self._hinted, self.presses = hint, hint.solution, 1
        if hint.helps:
            self.do(Reveal("hint"))
        return hint

    def solve(self) -> Flow[bool]:
        """Move the tiles to a solution. The game then earns no time."""
        self.match.check_live()
        self.match.check_helps()
        text = tr("The tiles move to a solution. That ends the game, and no time is recorded.")
        if not (yield from confirm(tr("Solve this puzzle?"), text, tr("Solve"))):
            return False
        if route := shortest_route(self.match.position, self._known_solutions):
            solution = route.solution
        else:
            job = think(tr("Solving…"), hints.solve, self.match.puzzle, hints.SOLVE_SECONDS)
            solution = hints.solution_in((yield from job))
        self.do(GiveUp(solution))
        self.hint = None
        return True

    def confirm_end(self) -> Flow[bool]:
        return confirm(tr("End this game?"), tr("The puzzle is not solved yet."), tr("End game"))

    def puzzle_to_save(self) -> Puzzle:
        """A pause hides the tiles, so it refuses this too."""
        self.match.check_unpaused()
        return self.match.puzzle

    def solution(self) -> Puzzle:
        """The finished board, as a puzzle in solved order."""
        if not self.match.played_out:
            raise IllegalMoveError(Phrase("The puzzle is not solved yet."))
        return replace(self.match.puzzle, tiles=tuple(filter(None, self.match.position.board)))

    @property
    def _known_solutions(self) -> list[Solution]:
        puzzle = self.match.puzzle
        as_given = puzzle.tiles if puzzle.solved else None
        reasoned = puzzle.made_from or (puzzle.reasoned.solution if puzzle.reasoned else None)
        return [tiles for tiles in (self._hinted, reasoned, as_given) if tiles]

    def _order_of_placing(self) -> list[Square]:
        """The board's squares, from the one that has stayed as it is for longest."""
        tree, grid = self.match.tree, self.match.puzzle.grid
        boards = [state.board for state in tree.states[: tree.done + 1]]

        def since(square: Square) -> int:
            at = grid.index(square)
            return max(
                (n for n, board in enumerate(boards) if board[at] != boards[-1][at]), default=-1
            )

        return sorted(grid.squares, key=since)

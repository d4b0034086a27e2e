"""FourSquare, line by line."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from fourways.core.words import listed, stopwatch
from fourways.foursquare import Place
from fourways.foursquare.moves import parse_move
from fourways.play import guide
from fourways.play.foursquare import FourSquareSession
from fourways.play.wording import dotted, questions
from fourways.play.wording import foursquare as wording
from fourways.terminal.boards import foursquare_grids
from fourways.terminal.table import Table


class FourSquareTable(Table[FourSquareSession]):
    help = """\
Move every tile from the store to the board, where sides that touch must hold
the same digit. A tile with @ is pinned.

  sb2 a1      swap what two squares hold; an s marks the store
  fits a1     list the store tiles that fit there
  shift left  shift the board; also right, up and down
  transfer    move a store that is in solved order to the board
  tiles       list every tile in words
  hint        what to do next (a help)
  undo, redo  take back a move, or repeat it
  board       draw the grids again
  restart     take back every move; the clock goes on
  solve       give up, and see a solution
  end         give up
  menu, quit  leave; the game is saved, and the clock stops

t, u, r, ? and q are short for tiles, undo, redo, hint and quit."""

    def commands(self) -> dict[str, Callable[[], object]]:
        session = self.session
        return {
            "moves": lambda: self.say("Ask about one square, as in: fits a1"),
            "tiles": self._tiles,
            "undo": partial(self._step, session.undo),
            "redo": partial(self._step, session.redo),
            "hint": self._hint,
            "restart": partial(self._step, session.restart),
            "solve": self._solve,
            "end": self._end,
        }

    def play(self) -> None:
        self.take_up(self.session)
        try:
            super().play()
        finally:
            self.session.attend(False)

    def take_up(self, session: FourSquareSession) -> None:
        super().take_up(session)
        session.pause(False)
        session.attend(True)

    def show(self) -> None:
        session = self.session
        self.room.prompt.draw(Text("\n") + foursquare_grids(session.position))
        self.say(dotted(wording.status(session), stopwatch(session.clock.seconds)), "dim")

    def move(self, text: str) -> None:
        self._step(partial(self.session.play, parse_move(text)))

    def fits(self, square: str) -> None:
        place = Place.parse(square)
        if place.in_store or place.square not in self.session.puzzle.grid:
            self.say(f"{place} is not a square of the board.", "red")
        else:
            fitting = self.session.position.fits(place.square)
            self.say(f"{wording.fits(place.square, fitting)} {wording.places(fitting)}".strip())

    def between_moves(self) -> None:
        session = self.session
        if session.played_out and not session.ended:
            self.finish(f"{wording.verdict(session)}\n{wording.result(session)}")

    def _step(self, step: Callable[[], object]) -> None:
        step()
        self.show()

    def _tiles(self) -> None:
        position = self.session.position
        for place in position.places():
            if tile := position[place]:
                self.say(f"{place}: {wording.tile_name(tile)}")

    def _hint(self) -> None:
        position, known = self.session.position, self.session.known_solutions
        hint = guide.ready_hint(position, known) or self.think(guide.hint, position, known)
        self.session.take_hint(hint)
        self.say(str(hint.phrase))
        if len(hint.take_back) > guide.NAMED_AT_MOST:
            self.say(f"They are {listed(hint.take_back)}.")

    def _solve(self) -> None:
        session = self.session
        if self.room.prompt.agrees(questions.SOLVING, "Solve this puzzle?"):
            solution = session.nearest_solution or guide.solution_in(
                self.think(guide.solve, session.puzzle, guide.SOLVE_SECONDS)
            )
            self._step(partial(session.give_up, solution))

    def _end(self) -> None:
        if self.room.prompt.agrees("The puzzle is not solved yet.", "End this game?"):
            self.finish("No time is recorded.")

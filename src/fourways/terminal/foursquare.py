"""FourSquare, line by line."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from fourways.core.words import Phrase, dotted, listed, spaced, stopwatch, tr
from fourways.foursquare import Place
from fourways.foursquare.moves import parse_move
from fourways.play.foursquare import hints, wording
from fourways.play.foursquare.session import FourSquareSession
from fourways.terminal.boards import foursquare_grids
from fourways.terminal.game import LineGame


class FourSquareLines(LineGame[FourSquareSession]):
    """A puzzle, whose clock runs while the prompt waits."""

    help = Phrase("""\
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

t, u, r, ? and q are short for tiles, undo, redo, hint and quit.""")

    def commands(self) -> dict[str, Callable[[], object]]:
        session = self.session
        return {
            "moves": lambda: self.say(tr("Ask about one square, as in: fits a1")),
            "tiles": self._tiles,
            "undo": partial(self.step, session.undo),
            "redo": partial(self.step, session.redo),
            "hint": self._hint,
            "restart": partial(self.step, session.restart),
            "solve": partial(self.step, lambda: self.follow(session.solve())),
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
        self.prompt.draw(Text("\n") + foursquare_grids(session.position))
        self.say(dotted(session.status, stopwatch(session.clock.seconds)), "dim")

    def move(self, text: str) -> None:
        self.step(partial(self.session.play, parse_move(text)))

    def fits(self, square: str) -> None:
        place = Place.parse(square)
        if place.in_store or place.square not in self.session.puzzle.grid:
            self.say(tr("{place} is not a square of the board.", place=place), "red")
        else:
            fitting = self.session.position.fits(place.square)
            self.say(spaced(wording.fits(place.square, fitting), wording.places(fitting)))

    def between_moves(self) -> None:
        if self.session.played_out and not self.session.ended:
            self.finish()

    def _tiles(self) -> None:
        position = self.session.position
        for place in position.places():
            if tile := position[place]:
                self.say(f"{place}: {wording.tile_name(tile)}")

    def _hint(self) -> None:
        hint = self.follow(self.session.next_hint())
        self.say(tr(hint.phrase))
        if len(hint.take_back) > hints.NAMED_AT_MOST:
            self.say(tr("They are {squares}.", squares=listed(hint.take_back)))

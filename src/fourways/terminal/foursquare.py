"""FourSquare, line by line."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from fourways.core.words import Phrase, dotted, listed, spaced, stopwatch, tr
from fourways.foursquare import Place, Regroup, Tile
from fourways.foursquare.moves import parse_move
from fourways.foursquare.regrouping import carried
from fourways.play.foursquare import hints, wording
from fourways.play.foursquare.explaining import Explanation
from fourways.play.foursquare.mode import NO_PLACE
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.matches.actions import Action, Lock, Pause, Redo, Undo
from fourways.terminal.boards import drawn_low, foursquare_grids
from fourways.terminal.game import LineGame


class FourSquareLines(LineGame[FourSquareSession]):
    """A puzzle, whose clock runs while the prompt waits."""

    help = Phrase("""\
Move every tile from the store to the board, where sides that touch must hold
the same digit. A tile with @ is pinned.

  sb2 a1      swap what two squares hold; an s marks the store
  block b2 c3 move the tiles that touch and match b2, with b2 going to c3
  fits a1     list the store tiles that fit there
  shift left  shift the board; also right, up and down
  transfer    move a store that is in solved order to the board
  tiles       list every tile in words
  sort top    sort the store; also left, right and bottom
  lock a1     keep a tile from moving, or free it again
  hint        where to look, why, and the move (a help)
  pause       hide the tiles and stop the clock, until the next line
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
            "undo": partial(self._move, Undo()),
            "redo": partial(self._move, Redo()),
            "hint": self._hint,
            "pause": self._pause,
            "restart": partial(self.step, lambda: self.follow(session.restart())),
            "solve": partial(self.step, lambda: self.follow(session.solve())),
        }

    def play(self) -> None:
        self.say(tr("sb2 is square b2 of the store. Typing sb2 a1 moves that tile to a1."))
        if drawn_low(self.session.match.position, self.prompt.console.height):
            self.say(tr("A tile reads left, top, right, with its bottom below. @ is a pin."))
        if self.session.match.given_away:
            self.say(tr(NO_PLACE), "yellow")
        super().play()

    def take_up(self, session: FourSquareSession) -> None:
        session.do(Pause(False))
        super().take_up(session)

    def show(self) -> None:
        session = self.session
        self.prompt.draw(
            Text("\n") + foursquare_grids(session.match.position, self.prompt.console.height)
        )
        clock = stopwatch(session.clock.seconds) if self.profile.settings.show_clock else ""
        self.say(dotted(session.status, clock), "dim")

    def move(self, text: str) -> None:
        session, (verb, *rest) = self.session, text.split()
        if verb == "lock" and len(rest) == 1:
            session.do(Lock(place := Place.parse(rest[0])))
            self.say(wording.locked(place, place in session.match.notes.locks))
        elif verb == "sort" and len(rest) == 1 and rest[0] in Tile._fields:
            self.step(partial(session.sort, Tile._fields.index(rest[0])))
        elif verb == "block" and len(rest) == 2:
            source, target = map(Place.parse, rest)
            move = carried(session.match.position, session.block_at(source), target)
            self.step(partial(session.play, move))
        else:
            self.step(partial(session.play, parse_move(text)))

    def obey(self, line: str) -> None:
        if self.session.match.paused:
            self.session.do(Pause(False))
            self.show()
        super().obey(line)

    def _move(self, action: Action) -> None:
        clearing = self.session.match.clearing(action)
        self.step(partial(self.session.move, action))
        if clearing:
            self.say(tr(clearing.undone if action == Undo() else clearing.done))

    def _pause(self) -> None:
        self.session.do(Pause(True))
        self.prompt.console.clear()
        self.say(tr("Paused. Press Enter to go on."))

    def fits(self, square: str) -> None:
        place = Place.parse(square)
        if place.in_store or place.square not in self.session.match.puzzle.grid:
            self.say(tr("{place} is not a square of the board.", place=place), "red")
        else:
            fitting = self.session.match.position.fits(place.square)
            self.say(spaced(wording.fits(place.square, fitting), wording.places(fitting)))

    def between_moves(self) -> None:
        if self.session.match.played_out and not self.session.ended:
            self.finish()

    def _tiles(self) -> None:
        position = self.session.match.position
        for place in position.places():
            if tile := position[place]:
                self.say(f"{place}: {wording.tile_name(tile)}")

    def _hint(self) -> None:
        hint = self.follow(self.session.next_hint())
        if hint.step:
            explanation = Explanation(self.session.match.position, lettered=False)
            self.say("\n".join([explanation.where(hint.step), *explanation.why(hint.step)]))
        self.say(tr(hint.phrase))
        if isinstance(hint.move, Regroup):
            self.say(tr("Type: {line}", line="block {} {}".format(*hint.move.journeys[0])))
        if len(hint.take_back) > hints.NAMED_AT_MOST:
            self.say(tr("They are {squares}.", squares=listed(hint.take_back)))

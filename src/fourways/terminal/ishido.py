"""Ishido, line by line."""

from collections.abc import Callable, Mapping
from functools import partial

from rich.text import Text

from fourways.ishido import Square
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.ishido import IshidoSession
from fourways.play.wording import ishido as wording
from fourways.play.wording import questions
from fourways.search.levels import Level
from fourways.terminal.boards import ishido_board, stone_text, stones_text
from fourways.terminal.table import Table


class IshidoTable(Table[IshidoSession]):
    help = """\
Put each stone beside others. It must match every neighbour in colour or symbol,
and the matches of each kind must be equal in number, or one apart.
A stone is a symbol (1 ring, 2 moon, 3 peak, 4 star, 5 waves, 6 flower) and a
colour (R red, G green, B blue, P purple, Y yellow, C cyan).

  f3          place the stone on that square
  moves       mark the legal squares (a help)
  tiles       list the stones to come (a help)
  fits f3     list the stones left that fit there (a help)
  hint        the best move, and why (a help)
  undo, redo  take back a move, or repeat it (helps)
  board       draw the board again
  restart     start again with the same stones
  end         end the game, and enter the hall of fame
  menu, quit  leave; the game is saved

m, t, u, r, ? and q are short for moves, tiles, undo, redo, hint and quit."""

    def commands(self) -> dict[str, Callable[[], object]]:
        session = self.session
        return {
            "moves": self._moves,
            "tiles": lambda: self.room.prompt.draw(stones_text(session.tiles())),
            "undo": partial(self._step, session.undo),
            "redo": partial(self._step, session.redo),
            "hint": self._hint,
            "restart": self._restart,
            "end": self._end,
        }

    def show(self, points: Mapping[Square, int] | None = None) -> None:
        session, game, draw = self.session, self.session.game, self.room.prompt.draw
        draw(Text("\n") + ishido_board(game, points or {}))
        self.say(wording.status(session), "dim")
        self.say("\n".join(wording.standings(game, wording.player_names(session.opponent))))
        if game.stopped:
            self.say(f"{wording.stop_reason(game)} Type end to end the game.", "bold")
        elif game.touchstone:
            left = f" ({game.stones_left} left)"
            draw(Text.assemble(wording.next_stone(session), " ", stone_text(game.touchstone), left))

    def move(self, text: str) -> None:
        self._place(self.session.place, Square.parse(text))

    def fits(self, square: str) -> None:
        at = Square.parse(square)
        self.say(wording.fitting(at, self.session.stones_for(at)))

    def between_moves(self) -> None:
        session = self.session
        if session.computers_turn and not session.ended:
            view, level = View.of(session.game), Level(session.opponent or "")
            square = self.think(coach.computer_move, view, level)
            self._place(session.place_for_computer, square, f"{level.title()} · ")

    def _place(self, place: Callable[[Square], None], square: Square, who: str = "") -> None:
        before = self.session.game
        place(square)
        self.say(who + wording.move(before, square))
        if not self.session.computers_turn:
            self.show()

    def _step(self, step: Callable[[], None]) -> None:
        step()
        self.show()

    def _moves(self) -> None:
        points = self.session.moves()
        self.show(points)
        self.say(f"{wording.legal_count(points)} {wording.legal_list(points)}")

    def _hint(self) -> None:
        advice = self.think(coach.best_move, self.session.ask_advice())
        self.session.take_advice()
        self.say(str(advice.phrase))

    def _restart(self) -> None:
        if self.room.prompt.agrees(questions.RESTARTING, "Start again?"):
            self._step(self.session.restart)

    def _end(self) -> None:
        session = self.session
        if session.game.stopped or self.room.prompt.agrees(questions.ENDING, "End this game?"):
            self.finish(f"{wording.verdict(session)}\n{wording.results(session)}")

"""Ishido, line by line."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from rich.text import Text

from fourways.core.words import Phrase, dotted, spaced, tr
from fourways.ishido import Square
from fourways.ishido.problems import coming
from fourways.ishido.prospects import four_way_marks
from fourways.play.ishido import practice, wording
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.actions import Aid, Redo, Undo
from fourways.terminal.boards import ishido_board, stone_text, stones_text
from fourways.terminal.game import LineGame


class IshidoLines(LineGame[IshidoSession]):
    """Any mode of Ishido."""

    help = Phrase("""\
Put each stone beside others. It must match every neighbour in colour or symbol,
and the matches of each kind must be equal in number, or one apart.
A stone is a symbol (1 ring, 2 moon, 3 peak, 4 star, 5 waves, 6 flower) and a
colour (R red, G green, B blue, P purple, Y yellow, C cyan).

  f3          place the stone on that square
  moves       mark the legal squares (a help)
  tiles       list the stones to come (a help)
  left        the stones left, and the gaps that can become four-ways (one help
              a game, and none on the ladder)
  fits f3     list the stones left that fit there (a help)
  hint        the best move, and why (a help)
  undo, redo  take back a move, or repeat it (helps)
  board       draw the board again
  restart     start again with the same stones
  end         end the game, and enter the hall of fame
  menu, quit  leave; the game is saved

m, t, u, r, ? and q are short for moves, tiles, undo, redo, hint and quit.""")

    def commands(self) -> dict[str, Callable[[], object]]:
        session = self.session
        return {
            "moves": self._moves,
            "tiles": lambda: self.prompt.draw(stones_text(session.tiles())),
            "left": self._left,
            "undo": partial(self.step, partial(session.do, Undo())),
            "redo": partial(self.step, partial(session.do, Redo())),
            "hint": lambda: self.say(tr(self.follow(session.best_move()).text)),
            "restart": partial(self.step, lambda: self.follow(session.restart())),
        }

    def show(self, pays: Mapping[Square, int] | None = None) -> None:
        session, view, draw = self.session, self.session.match.view, self.prompt.draw
        draw(Text("\n") + ishido_board(view, pays or {}))
        self.say(session.status, "dim")
        self.say("\n".join(wording.standings(view, session.names)))
        self.follow(session.catch_up())
        if session.beside and (rival := session.beside[1]):
            self.say(f"{session.beside[0]}: {wording.result(rival, 0)}")
        if session.match.played_out:
            self.say(spaced(session.stop_reason, tr("Type end to end the game.")), "bold")
        elif view.touchstone:
            stone, left = stone_text(view.touchstone), f" ({wording.stones_left(view)})"
            draw(Text.assemble(wording.next_stone(view, session.names), " ", stone, left))
            mover, seconds = (
                session.match.mover if view.players == 1 else None,
                session.seconds_left,
            )
            turn = "" if mover is None else session.names[mover]
            self.say(dotted(turn, tr("{n} s for this move", n=ceil(seconds)) if seconds else ""))

    def move(self, text: str) -> None:
        before, square = self.session.match.view, Square.parse(text)
        breach = self.session.place(square)
        self.say(wording.move(before, square))
        if breach:
            self.say(spaced(tr(breach.broken), tr("Undo takes the move back.")), "yellow")
        if not self.session.match.computers_turn:
            self.show()

    def fits(self, square: str) -> None:
        at = Square.parse(square)
        self.say(wording.fitting(at, self.session.stones_for(at)))

    def between_moves(self) -> None:
        session = self.session
        if session.match.computers_turn and not session.ended:
            self.say(self.follow(session.computer_moves()))
            self.show()

    def _left(self) -> None:
        self.session.do(Aid(True))
        view = self.session.match.view
        self.prompt.draw(stones_text(view.remaining))
        self.say(wording.homeless(view))
        for square, count in four_way_marks(view).items():
            self.say(f"{square}: {wording.finishers(count)}")

    def _moves(self) -> None:
        self.show(pays := self.session.moves())
        self.say(spaced(wording.legal_count(pays), wording.legal_list(pays)))


class PracticeLines(IshidoLines):
    """A problem, which ends by itself when it is solved."""

    def show(self, pays: Mapping[Square, int] | None = None) -> None:
        game = self.session.match.game
        self.prompt.draw(Text("\n") + ishido_board(self.session.match.view, pays or {}))
        self.say(self.session.status, "dim")
        if not game.reached:
            self.prompt.draw(Text(f"{practice.goal_of(game)}: ") + stones_text(coming(game)))

    def between_moves(self) -> None:
        if self.session.match.played_out and not self.session.ended:
            self.finish()

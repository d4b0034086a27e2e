"""A game of Ishido: it passes the player's wishes to the session, and shows what came of them."""

from collections.abc import Callable, Collection
from functools import partial

from fourways.audio.sounds import Effect
from fourways.core.words import spaced, tr
from fourways.ishido import Game, Square
from fourways.play.hall import Placing
from fourways.play.ishido import coach, wording
from fourways.play.ishido.computer import ComputerSession
from fourways.play.ishido.session import IshidoSession
from fourways.play.sharing import line_for
from fourways.screens.art.marks import turn_pointer
from fourways.screens.commands import Command, Handlers
from fourways.screens.forms import Form, Option, cancel
from fourways.screens.hall import HallScreen
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.ishido.requesters import HelpForm, NewGameForm, TilesForm
from fourways.screens.ishido.review import ReviewScreen
from fourways.screens.page import Group
from fourways.screens.palette import YELLOW
from fourways.screens.playing import PlayingScreen

_COMPUTERS_PAUSE = 0.4  # so that the player sees one move at a time


class IshidoScreen(PlayingScreen[IshidoSession], BoardScreen):
    """Any mode of Ishido."""

    _shows_legal = False

    @property
    def title(self) -> str:
        return tr("Ishido")

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def pointer(self) -> str:
        game = self.game
        return turn_pointer(game.turn) if game.players == 2 and not game.stopped else ""

    def page(self) -> Group:
        session, stopped = self.session, self.game.stopped
        if session.no_help:
            helps = few = [Command.RESTART]
        elif stopped:
            helps = [Command.TILES, Command.UNDO, Command.REDO, Command.REVIEW, Command.COPY]
            few = [Command.UNDO, Command.REVIEW]
        else:
            helps = [Command.MOVES, Command.TILES, Command.UNDO, Command.REDO, Command.BEST_MOVE]
            few = [Command.UNDO, Command.BEST_MOVE]
        rest, primary = [Command.HELP, Command.END_GAME], Command.END_GAME if stopped else None
        buttons = [*helps, *rest, Command.MENU]
        return self.framed(self.board(session.names), buttons, few + rest, session.status, primary)

    def handlers(self) -> Handlers:
        host, session = self.host, self.session
        return {
            Command.MOVES: self._moves,
            Command.TILES: lambda: host.ask(TilesForm(host, session.tiles())),
            Command.UNDO: partial(self._step, session.undo),
            Command.REDO: partial(self._step, session.redo),
            Command.BEST_MOVE: lambda: host.follow(session.best_move(), self._advise),
            Command.STONES_FOR: self._ask_about_cursor,
            Command.REVIEW: self._review,
            Command.SAVE: self._save,
            Command.COPY: lambda: self.copy(line_for(session)),
            Command.HELP: lambda: host.ask(HelpForm(host, not session.no_help)),
            Command.RESTART: lambda: host.follow_if(session.restart(), lambda _: self._show()),
            Command.END_GAME: lambda: host.follow_if(session.confirm_end(), lambda _: self._end()),
            Command.NEW_GAME: lambda: host.ask(NewGameForm(host, session.mode)),
        }

    def idle(self) -> Collection[Command]:
        session, game, history = self.session, self.game, self.session.history
        to_move = game.legal and not session.computers_turn
        helps = {
            Command.MOVES: to_move,
            Command.BEST_MOVE: to_move,
            Command.TILES: game.pouch,
            Command.UNDO: history.can_undo,
            Command.REDO: history.can_redo,
            Command.STONES_FOR: game.stones_left,
            Command.REVIEW: game.moves,
        }
        # Where helps are refused, trying one is answered with the reason.
        able = ({} if session.no_help else helps) | {
            Command.RESTART: history.moves,
            Command.COPY: game.deal,
        }
        return {command for command, can in able.items() if not can}

    def arrive(self) -> None:
        if self.keeps_up():
            self._show()

    def refresh(self) -> None:
        if self._shows_legal != self.profile.settings.show_legal:
            self._mark_legal()
            self.message = ""
            if self._shows_legal:
                self.session.check_helps_allowed()

    def place(self, square: Square) -> None:
        if not self.session.computers_turn:
            before = self.game
            self.session.place(square)
            self._moved(before, wording.move(before, square))
        elif not (self.host.busy or "computer" in self.host.timers):
            self._let_computer_move()

    def ask_about(self, square: Square) -> None:
        self.marks.fitting, self.marks.asked = self.session.stones_for(square), square
        self.say(wording.fitting(square, self.marks.fitting))

    def thinking_stopped(self, why: str) -> None:
        if self.session.computers_turn:
            why = spaced(why, tr("Click the board, or press Enter, to let the computer move."))
            self.shows_cursor = True
        self.say(why)

    def _step(self, step: Callable[[], None]) -> None:
        step()
        self._show()

    def _moved(self, before: Game, message: str) -> None:
        session, game = self.session, self.game
        self._show(message)
        effect = self.landed(before)
        won = game.stopped and (session.winner in session.people or not game.stones_left)
        self.host.request(Effect.FLOURISH if won else effect)

    def _show(self, message: str = "") -> None:
        """Start afresh on the session's position."""
        host, session, game = self.host, self.session, self.game
        host.stop_thinking()  # whatever it was about has gone
        host.timers.drop("computer")
        if session.computers_turn:
            host.timers.set("computer", _COMPUTERS_PAUSE, self._let_computer_move)
        self.marks = BoardMarks()
        self._mark_legal()
        aloud = wording.next_stone(game, session.names)
        if game.stopped:
            stuck = game.players == 1 and game.stones_left
            self.marks.notice = tr("This stone has no legal square") if stuck else session.verdict
            aloud = spaced(message, session.results)
            message = spaced(wording.stop_reason(game), tr("End game keeps the score."))
        self.say(message, spaced(aloud, wording.legal_list(self.marks.pays)))

    def _mark_legal(self) -> None:
        session, self._shows_legal = self.session, self.profile.settings.show_legal
        barred = session.no_help or session.computers_turn or self.game.stopped
        self.marks.pays = session.moves() if self._shows_legal and not barred else {}

    def _moves(self) -> None:
        pays = self.marks.pays = self.session.moves()
        self.say(wording.legal_count(pays), wording.legal_list(pays))

    def _let_computer_move(self) -> None:
        def moved(message: str) -> None:
            self._moved(before, message)
            self.marks.last = self.game.moves[-1]

        assert isinstance(self.session, ComputerSession)
        before = self.game
        self.host.follow(self.session.computer_moves(), moved)

    def _advise(self, advice: coach.Advice) -> None:
        self.marks.tags, self.cursor = {advice.square: (tr("best"), YELLOW)}, advice.square
        self.say(tr(advice.reason))

    def _ask_about_cursor(self) -> None:
        if self.shows_cursor:
            self.ask_about(self.cursor)
        else:
            self.session.check_helps_allowed()
            self.asking = True
            self.say(tr("Choose an empty square, to see which stones fit it. That is a help."))

    def _review(self) -> None:
        host, session = self.host, self.session
        session.check_reviewable()
        text = tr("Until the game is ended, a review counts as a help. Afterwards it is free.")
        options = [
            Option(tr("End game first"), self._end),
            Option(
                tr("Review now"),
                lambda: host.visit(ReviewScreen(host, session.review(), session.opponent)),
            ),
            cancel(),
        ]
        host.ask(Form(tr("Review"), text, *options[not self.game.stopped :]))

    def _save(self) -> None:
        self.session.check_helps_allowed()
        title = tr("Save the record (this counts as a help)")
        self.save_as(title, wording.file_name(self.game), self.session.save_record)

    def _end(self) -> None:
        host, session, game = self.host, self.session, self.game
        host.stop_thinking()
        host.timers.drop("computer")

        def review() -> None:
            host.visit(ReviewScreen(host, game, session.opponent))

        def signed(placings: list[Placing]) -> None:
            if placings:
                host.show(HallScreen(host, placings, self.listing))
            elif game.players == 2 and game.moves:
                host.ask(Form(session.verdict, session.results, Option(tr("Menu"), host.show_menu)))
            else:
                host.show_menu()

        if game.moves:
            host.review_last = None if session.no_help else review
        host.follow(self.profile.hall.finish(session), signed)

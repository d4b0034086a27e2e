"""The Ishido screen: it passes the player's wishes to the session, and shows what came of them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from fourways.audio.speaker import Effect
from fourways.core.errors import IllegalMoveError
from fourways.ishido import Square
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.ishido import IshidoSession
from fourways.play.sharing import line_for
from fourways.play.wording import ishido as wording
from fourways.play.wording import questions, tr
from fourways.search.levels import Level
from fourways.window.ishido.ending import end_game
from fourways.window.ishido.hand import BoardView
from fourways.window.ishido.new_game import new_game_requester
from fourways.window.ishido.panel import Panel
from fourways.window.ishido.pointer import turn_pointer
from fourways.window.ishido.requesters import help_requester, tiles_view
from fourways.window.ishido.table import Table
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.requester import Choice, Requester, cancel
from fourways.window.shared.screen import Host, TableScreen

_BUTTONS = (
    Command.MOVES,
    Command.TILES,
    Command.UNDO,
    Command.REDO,
    Command.HINT,
    Command.REVIEW,
    Command.COPY,
    Command.HELP,
    Command.END_GAME,
    Command.MENU,
)
_COMPUTERS_PAUSE_MS = 400  # so that the player sees one move at a time


class IshidoScreen(TableScreen):
    session: IshidoSession

    def __init__(self, host: Host, session: IshidoSession) -> None:
        super().__init__(host, _BUTTONS)
        self.session = session
        self._advice = ""
        self.setAccessibleName(tr("Ishido"))
        self.footer.relabel(Command.HINT, tr("Best move"))
        self.board = BoardView(session.game)
        self.panel = Panel(session.game, wording.player_names(session.opponent))
        self.table = Table(self.board, self.panel)
        self.stack(self.table)
        self.first_focus = self.board
        self.board.chosen.connect(self._place)
        self.board.asked.connect(lambda square: self._try(partial(self._stones_for, square)))
        self._pause = QTimer(self, singleShot=True, interval=_COMPUTERS_PAUSE_MS)
        self._pause.timeout.connect(self._let_computer_think)
        self.thinking.stopped.connect(self._thinking_stopped)
        self.board.mistyped.connect(self.refuse)
        self.board.said.connect(self.say)
        self._shows_legal = host.lobby.settings.show_legal

    def handlers(self) -> Handlers:
        helps: Handlers = {
            Command.MOVES: self._moves,
            Command.TILES: self._tiles,
            Command.SAVE: self._save,
            Command.HINT: self._hint,
            Command.REVIEW: self._review,
            Command.STONES_FOR: self._stones_for_cursor,
            Command.UNDO: partial(self._step, self.session.undo),
            Command.REDO: partial(self._step, self.session.redo),
        }
        return {
            **{command: partial(self._try, action) for command, action in helps.items()},
            Command.COPY: partial(self.copy, partial(line_for, self.session)),
            Command.HELP: self._help,
            Command.RESTART: self._restart,
            Command.END_GAME: self.escape,
            Command.NEW_GAME: lambda: self.host.ask(
                new_game_requester(self.host, self.session.mode)
            ),
        }

    def enter(self) -> None:
        self._show()

    def leave(self) -> None:
        super().leave()
        self._pause.stop()

    def apply_settings(self) -> None:
        super().apply_settings()
        settings = self.host.lobby.settings
        self.board.motions.enabled = settings.animate
        if self._shows_legal != settings.show_legal:
            self._shows_legal = settings.show_legal
            self._try(self._mark_legal)
            if settings.show_legal:
                self.attempt(self.session.check_helps_allowed)

    def interrupt(self) -> None:
        self.board.stop_typing()
        self.board.dismiss_notice()

    def pressed_at(self, point: QPoint) -> None:
        self.board.dismiss_notice()

    def escape(self) -> None:
        if self.session.game.stopped:
            self._end()
        else:
            text = tr(questions.ENDING)
            choices = [Choice(tr("End game"), self._end), cancel()]
            self.host.ask(Requester(tr("End this game?"), text, choices))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.board.takes_over(event):
            super().keyPressEvent(event)

    def _try(self, action: Callable[[], object]) -> None:
        self.attempt(action)
        self.footer.describe(wording.status(self.session))

    def _place(self, square: Square, pointed: bool) -> None:
        before = self.session.game
        if self.session.computers_turn:
            if not (self.thinking.busy or self._pause.isActive()):
                self._let_computer_think()
            return
        try:
            self.session.place(square)
        except IllegalMoveError as error:
            self.board.show_refusal(square)
            self.refuse(error)
        else:
            self._show(wording.move(before, square), glide=not pointed)
            self.host.sound(_sound_of(self.session))

    def _step(self, step: Callable[[], None]) -> None:
        step()
        self._show(glide=True)

    def _show(self, message: str = "", *, glide: bool = False) -> None:
        game = self.session.game
        self.thinking.cancel()  # whatever it was about has gone
        self._pause.stop()
        if self.session.computers_turn:
            self._pause.start()
        touchstone = self.table.on_board(self.panel.touchstone_rect().topLeft())
        self.board.show_game(game, touchstone if glide else None)
        self.panel.show_game(game)
        self._try(self._mark_legal)
        self.footer.buttons[Command.END_GAME].primary = game.stopped
        for playing, stopped in ((Command.HINT, Command.REVIEW), (Command.MOVES, Command.COPY)):
            self.footer.buttons[playing].setVisible(not game.stopped)
            self.footer.buttons[stopped].setVisible(game.stopped and not self.session.tournament)
        self.footer.arrange()
        if game.players == 2:
            pointer = turn_pointer(game.turn, self.devicePixelRatioF())
            self.setCursor(Qt.CursorShape.ArrowCursor if game.stopped else pointer)
        aloud, points = wording.next_stone(self.session), self.board.marks.points
        if game.stopped:
            self.board.marks.notice = wording.stop_notice(self.session)
            aloud = f"{message} {wording.results(self.session)}".strip()
            message = f"{wording.stop_reason(game)} {tr('Esc ends the game.')}"
        self.footer.say(message, aloud=f"{aloud} {wording.legal_list(points)}" if points else aloud)

    def _mark_legal(self) -> None:
        self.board.marks.points = self.session.standing_moves() if self._shows_legal else {}
        self.board.update()

    def _moves(self) -> None:
        marks = self.board.marks
        marks.points = marks.points or self.session.moves()
        marks.refused, marks.at_fault = None, ()
        self.footer.say(wording.legal_count(marks.points), aloud=wording.legal_list(marks.points))
        self.board.update()

    def _let_computer_think(self) -> None:
        level, view = Level(self.session.opponent or ""), View.of(self.session.game)
        text = tr("The {level} is thinking…", level=tr(level))
        self.thinking.start(text, coach.computer_move, view, level, then=self._computer_places)

    def _computer_places(self, square: Square) -> None:
        before = self.session.game
        self.session.place_for_computer(square)
        name = wording.player_names(self.session.opponent)[1]
        self._show(f"{name} · {wording.move(before, square)}", glide=True)
        self.board.marks.last = square
        self.host.sound(_sound_of(self.session))

    def _thinking_stopped(self, why: str) -> None:
        if self.session.computers_turn:
            self.say(why + " " + tr("Click the board, or press Enter, to let the computer move."))
            self.board.move_cursor(self.board.cursor_square)

    def _hint(self) -> None:
        if self.board.marks.best is None:
            view = self.session.ask_advice()
            self.thinking.start(tr("Thinking…"), coach.best_move, view, then=self._advise)
        else:
            self.say(self._advice)

    def _advise(self, advice: coach.Advice) -> None:
        self._try(self.session.take_advice)
        self.board.marks.best = self.board.cursor_square = advice.square
        self.board.update()
        self._advice = tr(advice.phrase)
        self.say(self._advice)

    def _review(self) -> None:
        host, session = self.host, self.session
        session.check_reviewable()

        def review() -> None:
            from fourways.window.ishido.review import ReviewScreen  # not needed to start

            host.show_screen(
                ReviewScreen(host, session.review(), self.way_back(), session.opponent)
            )

        text = tr("Until the game is ended, a review counts as a help. Afterwards it is free.")
        choices = [
            Choice(tr("End game first"), self._end),
            Choice(tr("Review now"), partial(self._try, review)),
            cancel(),
        ]
        host.ask(Requester(tr("Review"), text, choices if session.game.stopped else choices[1:]))

    def _stones_for_cursor(self) -> None:
        self.board.move_cursor(self.board.cursor_square)
        self._stones_for(self.board.cursor_square)

    def _stones_for(self, square: Square) -> None:
        stones = self.session.stones_for(square)
        self.board.marks.asked, self.board.marks.fitting = square, stones
        self.board.update()
        self.say(wording.fitting(square, stones))

    def _tiles(self) -> None:
        self.host.ask(tiles_view(self.session.tiles()))

    def _help(self) -> None:
        text = tr("The first four count as helps.")
        if self.session.tournament:
            text = tr("A tournament allows none of the first four.")
        rules = tr(
            "For the rules, close this and press {key}.", key=Command.HOW_TO_PLAY.key_names[0]
        )
        self.host.ask(help_requester(self.host.run, f"{text} {rules}"))

    def _save(self) -> None:
        def save(path: str) -> None:
            self.session.save_record(path)
            self.footer.describe(wording.status(self.session))

        self.session.check_helps_allowed()
        title = tr("Save the record (this counts as a help)")
        self.save_as(title, wording.file_name(self.session.game), save)

    def _restart(self) -> None:
        text = tr(questions.RESTARTING)
        choices = [Choice(tr("Restart"), partial(self._step, self.session.restart)), cancel()]
        self.host.ask(Requester(tr("Start again?"), text, choices))

    def _end(self) -> None:
        self.leave()
        end_game(self.host, self.session)


def _sound_of(session: IshidoSession) -> Effect:
    game = session.game
    if game.stopped and (session.winner in session.people or not game.stones_left):
        return Effect.FLOURISH
    return Effect.CHIME if game.is_four_way(game.moves[-1]) else Effect.CLICK

"""A finished game, shown move by move."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from fourways.ishido import Game, write_record
from fourways.play.files import write_file
from fourways.play.ishido import history_of
from fourways.play.wording import dotted, tr
from fourways.play.wording import ishido as wording
from fourways.window.ishido.board import BoardPicture
from fourways.window.ishido.panel import Panel
from fourways.window.ishido.table import PANEL, Table
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.screen import Host, TableScreen

_PACE_MS = 650


class ReplayScreen(TableScreen):
    buttons: tuple[Command, ...] = (
        Command.FIRST,
        Command.PREVIOUS,
        Command.NEXT,
        Command.LAST,
        Command.WATCH,
        Command.BACK,
    )
    panel_class = Panel
    panel_width = PANEL

    def __init__(
        self, host: Host, game: Game, back: Callable[[], object], opponent: str | None = None
    ) -> None:
        super().__init__(host, self.buttons)
        self.game, self.opponent = game, opponent
        self.caption = ""
        self.history = history_of(game).at(0)
        self.back = back
        self.setAccessibleName(tr("Replay"))
        self.board = BoardPicture(self.history.now)
        self.panel = self.panel_class(self.history.now, wording.player_names(opponent))
        self.table = Table(self.board, self.panel, self.panel_width)
        self.stack(self.table)
        self.first_focus = self.footer.buttons[Command.NEXT]
        self._watching = QTimer(self, interval=_PACE_MS)
        self._watching.timeout.connect(lambda: self._show(self.history.done + 1))

    def handlers(self) -> Handlers:
        game = self.game
        return {
            Command.FIRST: partial(self.go, 0),
            Command.PREVIOUS: lambda: self.go(self.history.done - 1),
            Command.NEXT: lambda: self.go(self.history.done + 1),
            Command.LAST: partial(self.go, len(game.moves)),
            Command.WATCH: self.watch,
            Command.BACK: self.back,
            Command.SAVE: lambda: self.save_as(
                tr("Save the record"),
                wording.file_name(game),
                lambda path: write_file(path, write_record(game)),
            ),
        }

    def enter(self) -> None:
        self._show(self.history.done)

    def leave(self) -> None:
        super().leave()
        self._watching.stop()

    def apply_settings(self) -> None:
        super().apply_settings()
        self.board.motions.enabled = self.host.lobby.settings.animate

    def go(self, done: int) -> None:
        self._watching.stop()
        self._show(done)

    def watch(self) -> None:
        if self._watching.isActive():
            self.go(self.history.done)
        else:
            self._watching.start()
            self._show(self.history.done + 1 if self.history.can_redo else 0)

    def annotate(self) -> None:
        """Mark the board, and say something of the position now shown."""
        moves = self.history.now.moves
        self.board.marks.last = moves[-1] if moves else None
        self.say(wording.move(self.history.undo().now, moves[-1]) if moves else "")

    def progress(self) -> str:
        return tr("move {n} of {all}", n=self.history.done, all=len(self.history.moves))

    def _show(self, done: int) -> None:
        history = self.history = self.history.at(done)
        game = history.now
        if not history.can_redo:
            self._watching.stop()
        self.board.show_game(game, self.table.on_board(self.panel.touchstone_rect().topLeft()))
        self.panel.show_game(game)
        self.annotate()
        self.footer.describe(dotted(self.caption, wording.deal(game), self.progress()))
        self.footer.relabel(Command.WATCH, tr("Stop") if self._watching.isActive() else tr("Watch"))

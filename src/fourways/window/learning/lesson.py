"""The playable lesson."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent

from fourways.audio.speaker import Effect
from fourways.core.errors import IllegalMoveError
from fourways.ishido import Game, Square
from fourways.play.lesson import STEPS, Lesson, Step
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.play.wording import ishido as wording
from fourways.play.wording import tr
from fourways.window.ishido.hand import BoardView
from fourways.window.ishido.panel import Panel
from fourways.window.ishido.table import Table
from fourways.window.shared import theme
from fourways.window.shared.access import announce
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.drawing import painting
from fourways.window.shared.screen import Host, TableScreen
from fourways.window.shared.widgets import label

_BUTTONS = (Command.PLAY, Command.RESTART, Command.BACK)


class LessonPanel(Panel):
    def __init__(self, game: Game) -> None:
        super().__init__(game, wording.player_names(None))
        self.title, self.text = label(colour=theme.ACCENT), label()
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        for part in (self.title, self.text):
            part.setParent(self)

    def show_step(self, step: Step) -> None:
        self.title.setText(tr(step.title))
        self.text.setText(tr(step.text))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw_touchstone(painter, QRectF(0, 0, self.width(), 150 * self.unit))
            self.draw_card(painter, self._card(), "")

    def _card(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, 160 * self.unit, 0, 0)

    def _arrange(self) -> None:
        margin = 18 * self.unit
        inner = self._card().adjusted(margin, margin, -margin, -margin).toRect()
        self.title.setFont(theme.font(max(17, 22 * self.unit), serif=True))
        self.text.setFont(theme.font(max(14, 18 * self.unit)))
        height = self.title.heightForWidth(inner.width())
        self.title.setGeometry(inner.x(), inner.y(), inner.width(), height)
        self.text.setGeometry(inner.adjusted(0, height + round(margin / 2), 0, 0))


class LessonScreen(TableScreen):
    opened_by = Command.LESSON

    def __init__(
        self, host: Host, back: Callable[[], object], lesson: Lesson | None = None
    ) -> None:
        super().__init__(host, _BUTTONS)
        self.back = back
        self.lesson = lesson or Lesson()
        self.setAccessibleName(tr("Lesson"))
        self.board, self.panel = BoardView(self.lesson.game), LessonPanel(self.lesson.game)
        self.stack(Table(self.board, self.panel, 4.6))
        self.first_focus = self.board
        self.board.chosen.connect(self._place)
        self.board.said.connect(self.say)
        self.board.mistyped.connect(self.refuse)

    def handlers(self) -> Handlers:
        return {
            Command.PLAY: partial(self.host.play, Request(Mode.SINGLE)),
            Command.RESTART: lambda: _resume(self.host, self.back, Lesson()),
            Command.BACK: self.back,
        }

    def way_back(self) -> Callable[[], object]:
        return partial(_resume, self.host, self.back, self.lesson)

    def enter(self) -> None:
        self._show_step()

    def apply_settings(self) -> None:
        super().apply_settings()
        self.board.motions.enabled = self.host.lobby.settings.animate

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.board.takes_over(event):
            super().keyPressEvent(event)

    def _place(self, square: Square) -> None:
        before = self.lesson.game
        try:
            self.lesson.place(square)
        except IllegalMoveError as error:
            self.board.show_refusal(square)
            self.refuse(error)
        else:
            self.board.show_game(self.lesson.game)
            self.say(wording.move(before, square))
            self.host.sound(Effect.CHIME if before.is_four_way(square) else Effect.CLICK)
        self._show_step()

    def _show_step(self) -> None:
        lesson = self.lesson
        self.board.marks.target = lesson.target
        self.panel.show_game(lesson.game)
        self.panel.show_step(lesson.step)
        self.footer.describe(tr("step {n} of {all}", n=lesson.done + 1, all=len(STEPS)))
        self.footer.buttons[Command.PLAY].primary = lesson.target is None
        announce(self, tr(lesson.step.text))


def _resume(host: Host, back: Callable[[], object], lesson: Lesson) -> None:
    host.show_screen(LessonScreen(host, back, lesson))

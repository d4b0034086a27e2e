"""The sign that the computer is thinking, and the way its answer reaches the window's thread."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fourways.play.wording import tr
from fourways.search.thinker import News, Thinker, failure
from fourways.window.shared import theme
from fourways.window.shared.access import announce
from fourways.window.shared.drawing import LEFT, painting, write
from fourways.window.shared.widgets import Button

T = TypeVar("T")

_PATIENCE = 2.5  # seconds of silence after which it must be compiling


class Thinking(QWidget):
    stopped = Signal(str)  # by the player or by a fault, with what to say
    shown = Signal()
    _heard = Signal(int, object, object)

    def __init__(self, thinker: Thinker, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self.spins = True
        self._thinker = thinker
        self._number = 0
        self._then: Callable[[Any], object] | None = None
        self._began = 0.0
        self._share: float | None = None
        self._button = Button(tr("Cancel"), self.give_up, "Esc")
        self._button.setParent(self)
        self._button.padding = 9
        self._spinner = QTimer(self, interval=50)
        self._spinner.timeout.connect(self.update)
        self._heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._then is not None

    def start(
        self, text: str, job: Callable[..., T], *arguments: object, then: Callable[[T], object]
    ) -> None:
        self._number += 1
        self.text, self._then = text, then
        self._began, self._share = time.monotonic(), None
        self._thinker.think(job, arguments, partial(self._heard.emit, self._number))
        self._button.setGeometry(0, 3, self._button.sizeHint().width(), self.height() - 7)
        self._spinner.start()
        self.show()
        announce(self, text)
        self.shown.emit()

    def cancel(self) -> None:
        """An answer already on its way is dropped too."""
        if self.busy:
            self._thinker.cancel()
            self._rest()

    def give_up(self) -> None:
        self.cancel()
        self.stopped.emit(tr("Cancelled."))

    def paintEvent(self, event: QPaintEvent) -> None:
        waited, text = time.monotonic() - self._began, self.text
        if self._share is None and waited > _PATIENCE:
            text = tr("Getting ready to think. Only the first time is this slow…")
        elif self._share:
            text = f"{text} {self._share:.0%}"
        wheel = QRectF(self._button.width() + 14, self.height() / 2 - 8, 15, 15)
        with painting(self) as painter:
            painter.setPen(QPen(theme.ACCENT, 2.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(wheel, -16 * int(waited * 360 % 360) * self.spins, 16 * 270)
            rect = QRectF(self.rect()).adjusted(wheel.right() + 10, 0, 0, 0)
            write(painter, rect, text, theme.font(14), theme.TEXT, LEFT)

    def _hear(self, number: int, news: News, value: Any) -> None:
        if number != self._number or (then := self._then) is None:
            return
        if news is News.PROGRESS:
            self._share = value
            return
        self._rest()
        if news is News.ANSWER:
            then(value)
        else:
            self.stopped.emit(tr(failure(value)))

    def _rest(self) -> None:
        self._then = None
        self._spinner.stop()
        self.hide()
        self.shown.emit()

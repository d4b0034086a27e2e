"""The clock over the grids. It wakes only when its second changes."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from fourways.core.words import stopwatch
from fourways.play.clock import Clock
from fourways.play.wording import tr
from fourways.window.shared import theme
from fourways.window.shared.drawing import painting, write

_LAP = 5


class ClockFace(QWidget):
    lapped = Signal()  # every few seconds, so that a crash forgets little of the time

    def __init__(self, clock: Clock, parent: QWidget) -> None:
        super().__init__(parent)
        self._clock = clock
        self.text = ""
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self.resize(110, 32)

    def refresh(self) -> None:
        seconds = self._clock.seconds
        self.text = stopwatch(seconds)
        self.setAccessibleName(tr("Time: {time}", time=self.text))
        self.update()
        if self._clock.running:
            self._timer.start(1005 - int(seconds % 1 * 1000))

    def _tick(self) -> None:
        self.refresh()
        if self._clock.running and int(self._clock.seconds) % _LAP == 0:
            self.lapped.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            write(painter, QRectF(self.rect()), self.text, theme.font(23, serif=True))

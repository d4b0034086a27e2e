"""The window's inside: one screen, and at most one requester over it."""

from collections import deque

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from fourways.window.shared import theme
from fourways.window.shared.drawing import Backdrop, painting
from fourways.window.shared.requester import Requester
from fourways.window.shared.screen import Screen


class ClickRun:
    """A double or triple click belongs to the screen or requester that its first press met."""

    def __init__(self) -> None:
        self._point, self._time = QPointF(), 0
        self._layer: QWidget | None = None

    def strays(self, press: QMouseEvent, layer: QWidget) -> bool:
        soon = press.timestamp() - self._time < QApplication.doubleClickInterval()
        near = (press.position() - self._point).manhattanLength() < 6
        self._point, self._time = press.position(), press.timestamp()
        if not (soon and near):
            self._layer = layer
        return self._layer not in (None, layer)


class Stage(QWidget):
    changed = Signal()
    first_painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.current: Screen | None = None
        self.requester: Requester | None = None
        self._waiting: deque[Requester] = deque()
        self._focus_before: QWidget | None = None
        self._painted = False
        self._backdrop = Backdrop(self, self._draw_glow)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_screen(self, screen: Screen) -> None:
        old, self.current = self.current, screen
        if old:
            old.leave()
        screen.setParent(self)
        screen.setGeometry(self.rect())
        screen.apply_settings()
        screen.show()
        screen.lower()
        self._focus_before = None
        if self.requester is None:
            screen.first_focus.setFocus()
        if old:
            old.hide()
            old.deleteLater()
        screen.enter()
        self.changed.emit()

    def ask(self, requester: Requester) -> None:
        """Open `requester`, after any that is open has been answered."""
        if self.requester:
            self._waiting.append(requester)
            return
        self.requester = requester
        if self.current:
            self._focus_before = self.current.focusWidget()
            self.current.interrupt()
        requester.setParent(self)
        requester.setGeometry(self.rect())
        requester.closed.connect(self._close_requester)
        requester.show()
        requester.take_focus()
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for layer in (self.current, self.requester):
            if layer:
                layer.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            self._backdrop.paint(painter)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def _draw_glow(self, painter: QPainter) -> None:
        glow = QRadialGradient(QRectF(self.rect()).center(), self.width() * 0.65)
        glow.setStops([(0, theme.GLOW), (1, theme.WINDOW.darker(115))])
        painter.fillRect(self.rect(), glow)

    def _close_requester(self) -> None:
        requester, self.requester = self.requester, None
        if focus := self._focus_before or (self.current and self.current.first_focus):
            focus.setFocus()
        if requester:
            requester.hide()
            requester.deleteLater()
        if self._waiting:
            self.ask(self._waiting.popleft())
        self.changed.emit()

"""The one window: it passes input to the mid-end, and shows what comes back."""

from collections.abc import Callable
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLibraryInfo, QObject, QSize, Qt, QTimer, QTranslator, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QCursor,
    QDropEvent,
    QIcon,
    QKeyEvent,
    QPalette,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from fourways.core.words import tr
from fourways.screens.display import Display, Focus
from fourways.screens.midend import MidEnd
from fourways.screens.palette import Palette
from fourways.window.access import install_interfaces
from fourways.window.icon import icon_image, rendered
from fourways.window.keys import ARROWS, key_name
from fourways.window.look import Look, Typeface, font
from fourways.window.menu_bar import MenuBar
from fourways.window.mouse import Mouse
from fourways.window.scene.view import SceneView
from fourways.window.stage import Stage

if TYPE_CHECKING:
    from fourways.window.services import Services

_SMALLEST = QSize(800, 520)
_FRAME = QSize(8, 40)  # allowed for the title bar and borders, which are unknown until it is shown
_UNZOOMED = 1200, 710
_MENU_BAR, _NOTCH = 26, 120


class MainWindow(QWidget):
    """Every input goes through `send`, after which the widgets match the display again."""

    started = Signal()  # the first screen has been drawn

    def __init__(self, midend: MidEnd) -> None:
        super().__init__()
        self.midend = midend
        install_interfaces()
        QApplication.setFont(font(Typeface(14)))  # for what Qt draws itself
        self.menu_bar, self.stage = MenuBar(self, self), Stage(self, self)
        self._mouse = Mouse(self.stage, midend, self.send)
        self._alarm = self._timer(lambda: self.send(midend.tick))
        self._resized = self._timer(self._remember_size)
        self._translator = QTranslator(self)
        self.shown: Display | None = None
        self._drawn = self._deaf = False
        self._seen, self._zoom, self._turned = True, 1.0, 0
        self.setAcceptDrops(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._fit_screen()
        hints = QApplication.styleHints()
        midend.system(hints.colorScheme() == Qt.ColorScheme.Light)
        hints.colorSchemeChanged.connect(self._follow_system)
        self.winId()  # which makes the native window
        for watcher in (self._mouse, self):  # the last is the first to be asked
            self.windowHandle().installEventFilter(watcher)

    @cached_property
    def services(self) -> "Services":
        """Not needed, and so not loaded, until the first screen has been drawn."""
        from fourways.window.services import Services

        return Services(self, self.midend, self.send)

    def send(self, event: Callable[..., object], *arguments: object) -> object:
        if self._deaf:
            return None
        result = event(*arguments)
        self._deaf = True  # controls report the changes that are made to them, too
        try:
            self._match(self.midend.display())
        finally:
            self._deaf = False
        for request in self.midend.requests() if self._drawn else ():
            if isinstance(request, Focus):
                if request.key in self.stage.top.views:  # its screen may have gone
                    self.stage.give_focus(request.key)
            else:
                self.services.carry_out(request)
        return result

    def act(self, key: str) -> None:
        self.send(self.midend.act, key)

    def value(self, key: str, value: int | str) -> None:
        self.send(self.midend.value, key, value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = key_name(event)
        if not name or self.send(self.midend.key, name, event.isAutoRepeat()):
            return
        if name in ARROWS:
            self._reached(self.stage.steer(*ARROWS[name]))
        elif name in ("PageUp", "PageDown"):
            self.stage.scroll_by(self.height() * (3 if name == "PageDown" else -3) // 4)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if not self._deaf:
            self._reached(self.stage.tab(forward))
        return not self._deaf

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turned -= event.angleDelta().y()  # a touchpad sends parts of a notch
        if steps := int(self._turned / _NOTCH):
            self._turned -= steps * _NOTCH
            if not self.stage.scroll_bar.maximum():
                self.send(self.midend.wheel, steps)

    def dragEnterEvent(self, event: QDropEvent) -> None:
        self._dropped_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := self._dropped_file(event):
            self.send(self.midend.open_file, path)

    def resizeEvent(self, event: object) -> None:
        bar = 0 if self.menu_bar.isNativeMenuBar() else _MENU_BAR
        width, height = self.width(), self.height() - bar
        self.menu_bar.setFixedSize(width, bar)
        self.stage.setGeometry(0, bar, width, height)
        self._zoom = max(1, int(10 * min(width / _UNZOOMED[0], height / _UNZOOMED[1])) / 10)
        self.send(self.midend.resize, round(width / self._zoom), round(height / self._zoom))
        if self._drawn:
            self._resized.start(500)

    def changeEvent(self, event: QEvent) -> None:
        if self.shown and event.type() == QEvent.Type.WindowStateChange:
            self._attend()
        elif self.shown and event.type() == QEvent.Type.ActivationChange:
            if self.isActiveWindow():
                self.send(self.midend.activate)
            else:
                self._mouse.cancel()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            # Not at once: Qt paints in answer to this event.
            QTimer.singleShot(0, self, self._attend)
        elif event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self._ring_focus(event.type() == QEvent.Type.KeyPress)
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._deaf:
            self._remember_size()
            if self.send(self.midend.close):
                self._deaf = True
                self.services.close()
            else:
                event.ignore()

    def _ring_focus(self, keyed: bool) -> None:
        if self.property("keyed") != keyed:
            self.setProperty("keyed", keyed)
            (self.focusWidget() or self.stage).update()

    def _match(self, display: Display) -> None:
        width, height = self.stage.width(), self.stage.height()
        compact = width < min(height, 600) or height < 460
        look = Look(display.palette, self._zoom, compact, low=height < 560)
        old, self.shown = self.shown, display
        if not old or old.palette != display.palette:
            QApplication.setPalette(qt_palette(display.palette))
            self.stage.update()
        if (old.language if old else "en") != display.language:
            self._translate_qt(display.language)
        if (old.pointer if old else "") != display.pointer:
            self.stage.setCursor(self._cursor(display.pointer))
        self.menu_bar.match(display.menus, look)
        self.stage.match(display, look)
        title = display.requester.title if display.requester else display.title
        self.setWindowTitle(" – ".join(dict.fromkeys(filter(None, (title, tr("Fourways"))))))
        if self._drawn:
            self.services.speaker.set_state(display.sound)
        if display.wake_in is None:
            self._alarm.stop()
        else:
            self._alarm.start(max(0, ceil(display.wake_in * 1000)))

    def _translate_qt(self, language: str) -> None:
        """Qt has words of its own, in the file dialog and in a field's menu."""
        QApplication.removeTranslator(self._translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._translator.load(f"qtbase_{language}", folder):
            QApplication.installTranslator(self._translator)

    def _attend(self) -> None:
        seen = self.windowHandle().isExposed() and not self.isMinimized()
        if seen and not self._drawn and self.shown and not self._deaf:
            self._drawn = True
            self.started.emit()
            self.setWindowIcon(QIcon(QPixmap.fromImage(icon_image(128))))
            self.send(self.midend.tick)  # to start the sound, and what has been requested so far
        if seen != self._seen:
            self._seen = seen
            self.send(self.midend.attend, seen)

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self.send(self.midend.system, scheme == Qt.ColorScheme.Light)

    def _reached(self, view: QWidget | None) -> None:
        if isinstance(view, SceneView):
            self.send(self.midend.focus, view.block.key)

    def _cursor(self, picture: str) -> QCursor:
        if not picture:
            return QCursor()
        side = round(32 * self.devicePixelRatioF())
        pixmap = QPixmap.fromImage(rendered(picture, side, side))
        pixmap.setDevicePixelRatio(side / 32)
        return QCursor(pixmap, 2, 2)

    def _dropped_file(self, event: QDropEvent) -> str:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, its source may delete it
            event.accept()
        return files[0] if files else ""

    def _fit_screen(self) -> None:
        width, height, maximised = self.midend.window
        room = self.screen().availableSize() - _FRAME
        self.setMinimumSize(_SMALLEST.boundedTo(room))
        self.resize(QSize(width, height).boundedTo(room))
        if maximised:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _remember_size(self) -> None:
        normal = self.normalGeometry()
        size = self.midend.window[:2] if normal.isEmpty() else (normal.width(), normal.height())
        self.send(self.midend.remember_window, *size, self.isMaximized())

    def _timer(self, then: Callable[[], object]) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.setTimerType(Qt.TimerType.PreciseTimer)  # a coarse one may come early
        timer.timeout.connect(then)
        return timer


def qt_palette(colours: Palette) -> QPalette:
    """For what Qt draws itself: scroll bars, tool tips and its own file dialog."""
    palette, role = QPalette(QColor(colours.panel), QColor(colours.window)), QPalette.ColorRole
    for colour, roles in (
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.panel, (role.Base, role.ToolTipBase)),
        (colours.fill, (role.Highlight,)),
        (colours.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette

"""The one window, empty. It is on screen while its contents load, so it imports little."""

from PySide6.QtCore import QEventLoop, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QPalette
from PySide6.QtWidgets import QMainWindow

from fourways.play.settings import Settings
from fourways.window.shared import theme

_PATIENCE_MS = 300  # a window that opens out of sight is not painted


class MainWindow(QMainWindow):
    painted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setWindowTitle("Fourways")
        self.setMinimumSize(800, 520)
        self.resize(settings.window_width, settings.window_height)
        self._maximised = settings.window_maximised

    def appear(self) -> None:
        """Show it, and wait until it is painted."""
        dark = QPalette()  # given a colour here, PySide would first build all of Qt's enums
        dark.setColor(QPalette.ColorRole.Window, theme.WINDOW)
        self.setPalette(dark)
        if self._maximised:
            self.showMaximized()
        else:
            self.show()
        wait = QEventLoop()
        self.painted.connect(wait.quit)
        QTimer.singleShot(_PATIENCE_MS, wait.quit)
        wait.exec()
        self.setPalette(QPalette())

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

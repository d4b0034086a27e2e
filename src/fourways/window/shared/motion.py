"""Animation. It only decorates a change that has happened, and its timer rests when idle."""

import time
from collections.abc import Hashable

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtWidgets import QWidget

GLIDE = 0.12


class Motions:
    """The animations running on one widget, each under a key."""

    def __init__(self, widget: QWidget) -> None:
        self.enabled = True
        self._widget = widget
        self._running: dict[Hashable, tuple[float, float]] = {}
        self._timer = QTimer(widget, interval=15, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return bool(self._running)

    def start(self, key: Hashable, seconds: float = GLIDE) -> None:
        if self.enabled:
            self._running[key] = (time.monotonic(), seconds)
            self._timer.start()
        self._widget.update()

    def progress(self, key: Hashable) -> float:
        """From 0 to 1. It is 1 for whatever is not running."""
        if key not in self._running:
            return 1.0
        began, seconds = self._running[key]
        return min(1.0, (time.monotonic() - began) / seconds)

    def stop(self) -> None:
        self._running.clear()
        self._widget.update()

    def _tick(self) -> None:
        self._running = {key: run for key, run in self._running.items() if self.progress(key) < 1}
        if not self._running:
            self._timer.stop()
        self._widget.update()


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def between(start: QPointF, end: QPointF, progress: float) -> QPointF:
    return start + (end - start) * eased(progress)

"""The mouse, as the mid-end's presses, moves and releases."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QApplication

from fourways.screens.display import Pointer
from fourways.screens.midend import MidEnd
from fourways.window.page.button import ButtonView
from fourways.window.scene.view import SceneView
from fourways.window.stage import Stage

_CONTROL = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_BY_HAND = QInputDevice.DeviceType.TouchScreen, QInputDevice.DeviceType.Stylus


class _Met(NamedTuple):
    """What a press found."""

    point: QPointF
    layer: object
    view: object


class Mouse(QObject):
    """Watches the native window, which sees every event before the widget under it does."""

    def __init__(self, stage: Stage, midend: MidEnd, send: Callable[..., object]) -> None:
        super().__init__(stage)
        self._stage, self._midend, self._send = stage, midend, send
        self._held: SceneView | None = None
        self._hovering = self._swallowed = False
        self._first: _Met | None = None  # of a double or triple click
        self._lifted = 0  # when the button last came up, in milliseconds

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Leave and self._hovering and not self._held:
            self.cancel()
        if not isinstance(event, QMouseEvent) or QApplication.activePopupWidget():
            return False
        if kind == QEvent.Type.MouseButtonPress:
            self._swallowed = self._press(event)
        elif kind == QEvent.Type.MouseMove:
            self._move(event)
        elif kind == QEvent.Type.MouseButtonRelease and event.button() == Qt.MouseButton.LeftButton:
            self._release(event)
        # Qt follows a double click's second press with an event of its own.
        pressed = kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        return pressed and self._swallowed

    def cancel(self) -> None:
        self._hovering = False
        self._held = None
        self._send(self._midend.cancel)

    def _press(self, event: QMouseEvent) -> bool:
        """Whether the widget under it must not have it."""
        if event.buttons() != Qt.MouseButton.LeftButton:
            self.cancel()
            return False
        if self._strays(event):
            return True
        if self._held:  # its release was lost
            self.cancel()
        if self._stage.asks_at(self._on_stage(event.position())):
            return False  # told of this press, the mid-end might close the requester under it
        layer, view = self._stage.layer, self._scene_under(event)
        self._held = view
        if view and view.focusPolicy():
            view.setFocus()
        self._send(self._midend.press, self._pointer(view, event) if view else Pointer())
        return view is not None or layer != self._stage.layer

    def _strays(self, press: QMouseEvent) -> bool:
        """Whether it is the rest of a double click, and what the first press met has gone."""
        first, point, layer = self._first, press.position(), self._stage.layer
        view = self._view_at(point)
        if first and press.timestamp() - self._lifted < QApplication.doubleClickInterval():
            apart = point - first.point
            near = hypot(apart.x(), apart.y()) < (40 if press.deviceType() in _BY_HAND else 6)
            there = view, self._view_at(first.point)
            gone = isinstance(first.view, ButtonView) and first.view not in there
            if near and (gone or first.layer != layer):
                return True
        self._first = _Met(point, layer, view)
        return False

    def _move(self, event: QMouseEvent) -> None:
        if self._held and not (event.buttons() & Qt.MouseButton.LeftButton and self._holds()):
            self.cancel()
        if view := self._held or (None if event.buttons() else self._scene_under(event)):
            self._hovering = True
            self._send(self._midend.move, self._pointer(view, event))
        elif self._hovering:
            self.cancel()

    def _release(self, event: QMouseEvent) -> None:
        self._lifted = event.timestamp()
        if self._held and self._holds():
            pointer = self._pointer(self._held, event)
            self._held = None
            self._send(self._midend.release, pointer)
        elif self._held:
            self.cancel()

    def _holds(self) -> bool:
        """Whether the scene that was pressed still takes input."""
        return self._held in self._stage.top.views.values()

    def _on_stage(self, point: QPointF) -> QPoint:
        return self._stage.mapFrom(self._stage.window(), point.toPoint())

    def _view_at(self, point: QPointF) -> object:
        return self._stage.view_at(self._on_stage(point))

    def _scene_under(self, event: QMouseEvent) -> SceneView | None:
        view = self._view_at(event.position())
        return view if isinstance(view, SceneView) and view.block.live else None

    def _pointer(self, view: SceneView, event: QMouseEvent) -> Pointer:
        return Pointer(
            view.block.key,
            *view.units(view.mapFrom(view.window(), event.position())),
            shift=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier),
            control=bool(event.modifiers() & _CONTROL),
            touch=event.deviceType() == QInputDevice.DeviceType.TouchScreen,
        )

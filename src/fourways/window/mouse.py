"""The mouse, as the mid-end's presses, moves and releases."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QApplication

from fourways.screens.display import Pointer
from fourways.screens.midend import MidEnd
from fourways.window.scene_view import SceneView
from fourways.window.stage import Stage

_CONTROL = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Mouse(QObject):
    """Watches the native window, which sees every event before the widget under it does."""

    def __init__(self, stage: Stage, midend: MidEnd, send: Callable[..., object]) -> None:
        super().__init__(stage)
        self._stage, self._midend, self._send = stage, midend, send
        self._held: SceneView | None = None
        self._hovering = self._swallowed = False
        self._pressed_at, self._pressed_when = QPointF(), 0
        self._first_layer: object = None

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
        self._held, self._hovering = None, False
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
        layer, view = self._stage.layer, self._scene_under(event)
        self._held = view
        if view and view.focusPolicy():
            view.setFocus()
        self._send(self._midend.press, self._pointer(view, event) if view else Pointer())
        return view is not None or layer != self._stage.layer

    def _strays(self, press: QMouseEvent) -> bool:
        """A double or triple click belongs to the screen or requester that its first press met."""
        soon = press.timestamp() - self._pressed_when < QApplication.doubleClickInterval()
        near = (press.position() - self._pressed_at).manhattanLength() < 6
        self._pressed_at, self._pressed_when = press.position(), press.timestamp()
        if not (soon and near):
            self._first_layer = self._stage.layer
        return self._first_layer not in (None, self._stage.layer)

    def _move(self, event: QMouseEvent) -> None:
        if self._held and not (event.buttons() & Qt.MouseButton.LeftButton and self._holds()):
            self.cancel()
        if view := self._held or (None if event.buttons() else self._scene_under(event)):
            self._hovering = True
            self._send(self._midend.move, self._pointer(view, event))
        elif self._hovering:
            self.cancel()

    def _release(self, event: QMouseEvent) -> None:
        if self._holds():
            view, self._held = cast(SceneView, self._held), None
            self._send(self._midend.release, self._pointer(view, event))
        elif self._held:
            self.cancel()

    def _holds(self) -> bool:
        """Whether the scene that was pressed still takes input."""
        return self._held in self._stage.top.views.values()

    def _scene_under(self, event: QMouseEvent) -> SceneView | None:
        stage = self._stage
        view = stage.view_at(stage.mapFrom(stage.window(), event.position().toPoint()))
        return view if isinstance(view, SceneView) and view.block.live else None

    def _pointer(self, view: SceneView, event: QMouseEvent) -> Pointer:
        return Pointer(
            view.block.key,
            *view.units(view.mapFrom(view.window(), event.position())),
            shift=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier),
            control=bool(event.modifiers() & _CONTROL),
            touch=event.deviceType() == QInputDevice.DeviceType.TouchScreen,
        )

"""What a screen reader gets: a scene's spots, and announcements."""

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleObject,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from fourways.screens.scene import Box, Spot


def announce(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Spots(QWidget):
    """A painted widget whose spots are its accessible children."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.spots: tuple[Spot, ...] = ()
        self._cursor = ""
        self._anchors: dict[int, _Anchor] = {}

    def interface(self) -> QAccessibleInterface:
        return _SceneInterface(self)

    def pixels(self, box: Box) -> QRectF:
        raise NotImplementedError

    def set_spots(self, spots: tuple[Spot, ...], cursor: str) -> None:
        moved, self.spots, self._cursor = cursor != self._cursor, spots, cursor
        if moved:
            self.report_cursor()

    def focused_spot(self) -> int | None:
        numbers = (at for at, spot in enumerate(self.spots) if spot.key == self._cursor)
        return next(numbers, None) if self.hasFocus() else None

    def report_cursor(self) -> None:
        if (number := self.focused_spot()) is not None:
            event = QAccessibleEvent(self.anchor(number), QAccessible.Event.Focus)
            QAccessible.updateAccessibility(event)

    def anchor(self, number: int) -> "_Anchor":
        if number not in self._anchors:
            self._anchors[number] = _Anchor(self, number)
        return self._anchors[number]


class _Anchor(QObject):
    """Qt frees an interface with its object, so each spot has an object."""

    def __init__(self, view: Spots, number: int) -> None:
        super().__init__(view)
        self.view, self.number = view, number

    def interface(self) -> QAccessibleInterface:
        return _SpotInterface(self)


class _SceneInterface(QAccessibleWidget):
    """A scene, as a screen reader asks about it."""

    def __init__(self, view: Spots) -> None:
        # Not a Table: PySide does not bind the interface that readers would then ask for.
        role = QAccessible.Role.Grouping if view.spots else QAccessible.Role.Graphic
        super().__init__(view, role)
        self._view = view

    def childCount(self) -> int:
        return len(self._view.spots)

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        if index not in range(self.childCount()):
            return None
        return QAccessible.queryAccessibleInterface(self._view.anchor(index))

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        anchor = child.object()
        return anchor.number if isinstance(anchor, _Anchor) else -1

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        number = self._view.focused_spot()
        return None if number is None else self.child(number)


class _SpotInterface(QAccessibleObject):
    """A spot, as a screen reader asks about it."""

    def __init__(self, anchor: _Anchor) -> None:
        super().__init__(anchor)
        self._view, self._number = anchor.view, anchor.number

    def _spot(self) -> Spot:
        spots = self._view.spots  # which may have become fewer
        return spots[self._number] if self._number < len(spots) else Spot("", Box(0, 0, 0, 0), "")

    def text(self, kind: QAccessible.Text) -> str:
        return self._spot().name if kind == QAccessible.Text.Name else ""

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Cell

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.focusable = bool(self._view.focusPolicy())
        state.focused = self._view.focused_spot() == self._number
        return state

    def rect(self) -> QRect:
        area = self._view.pixels(self._spot().box).toRect()
        return QRect(self._view.mapToGlobal(area.topLeft()), area.size())

    def window(self) -> QWindow:
        return self._view.window().windowHandle()

    def parent(self) -> QAccessibleInterface:
        return QAccessible.queryAccessibleInterface(self._view)

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> None:  # type: ignore[override]
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

"""What a screen reader gets: a painted board's squares, and announcements."""

from functools import cache, cached_property

from PySide6.QtCore import QObject, QRect, QRectF, QSize
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleObject,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget


def announce(widget: QWidget, *texts: str) -> None:
    if message := " ".join(filter(None, texts)):
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, message))


class Squares(QWidget):
    """A painted widget whose squares, numbered in reading order, are its accessible children."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = count
        _install_factory()

    def describe(self, number: int) -> str:
        raise NotImplementedError

    def area(self, number: int) -> QRectF:
        raise NotImplementedError

    def cursor_number(self) -> int | None:
        """The keyboard's square, if there is a cursor."""
        return None

    def report_cursor(self) -> None:
        if self.hasFocus() and (number := self.cursor_number()) is not None:
            event = QAccessibleEvent(self.anchors[number], QAccessible.Event.Focus)
            QAccessible.updateAccessibility(event)

    @cached_property
    def anchors(self) -> list["_Anchor"]:
        return [_Anchor(self, number) for number in range(self.count)]


class _Anchor(QObject):
    """Qt frees an interface with its object, so each square has an object."""

    def __init__(self, squares: Squares, number: int) -> None:
        super().__init__(squares)
        self.squares, self.number = squares, number


class _Board(QAccessibleWidget):
    def __init__(self, squares: Squares) -> None:
        # Not a Table: PySide does not bind the interface that readers would then ask for.
        super().__init__(squares, QAccessible.Role.Grouping)
        self._squares = squares

    def childCount(self) -> int:
        return self._squares.count

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        if index not in range(self._squares.count):
            return None
        return QAccessible.queryAccessibleInterface(self._squares.anchors[index])

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        anchor = child.object()
        return anchor.number if isinstance(anchor, _Anchor) else -1

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        number = self._squares.cursor_number()
        return self.child(number) if self._squares.hasFocus() and number is not None else None


class _Square(QAccessibleObject):
    def __init__(self, anchor: _Anchor) -> None:
        super().__init__(anchor)
        self._squares, self._number = anchor.squares, anchor.number

    def text(self, kind: QAccessible.Text) -> str:
        return self._squares.describe(self._number) if kind == QAccessible.Text.Name else ""

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Cell

    def state(self) -> QAccessible.State:
        state, cursor = QAccessible.State(), self._squares.cursor_number()
        state.focusable = cursor is not None
        state.focused = self._squares.hasFocus() and cursor == self._number
        return state

    def rect(self) -> QRect:
        area = self._squares.area(self._number).toRect()
        return QRect(self._squares.mapToGlobal(area.topLeft()), QSize(area.size()))

    def window(self) -> QWindow:
        return self._squares.window().windowHandle()

    def parent(self) -> QAccessibleInterface:
        return QAccessible.queryAccessibleInterface(self._squares)

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> None:  # type: ignore[override]
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1


def _interface_for(_class_name: str, thing: QObject) -> QAccessibleInterface | None:
    if isinstance(thing, Squares):
        return _Board(thing)
    return _Square(thing) if isinstance(thing, _Anchor) else None


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_interface_for)

"""The grids that a player drags, clicks and steers over. Gestures become wishes, never moves."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication

from fourways.core.squares import Direction
from fourways.foursquare import Place, Position, Square, Swap
from fourways.play.wording import tr
from fourways.window.foursquare.picture import Marks, TilePicture
from fourways.window.shared import theme
from fourways.window.shared.access import announce
from fourways.window.shared.drawing import grown, outline
from fourways.window.shared.widgets import ACT_KEYS, ARROWS


@dataclass
class _Press:
    place: Place
    point: QPointF
    cleared: Square | None = None  # the square whose highlight this press cleared
    only_drags: bool = False  # the second half of a double click


class TileView(TilePicture):
    moved = Signal(object)  # a Swap
    asked = Signal(object)  # a Square of the board
    cleared = Signal()
    resumed = Signal()

    def __init__(self, position: Position, may_lift: Callable[[Place], bool]) -> None:
        super().__init__(position)
        self._may_lift = may_lift
        self.cursor_place = Place(Square(0, 0), in_store=True)
        self.shows_cursor = False
        self._press: _Press | None = None
        self._double_sends: Place | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("FourSquare board and store"))

    def let_go(self) -> None:
        self._press = self._double_sends = None
        self.put_back()

    def clear_marks(self) -> None:
        self.mark(Marks())
        self.cleared.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.hidden:
            self.resumed.emit()
            return
        cleared = self.marks.asked
        self.clear_marks()
        self._double_sends = None
        place = self.trays.place_at(event.position())
        if place is None or event.buttons() != Qt.MouseButton.LeftButton:
            self.let_go()
            return
        self.cursor_place, self.shows_cursor = place, False
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not place.in_store:
            self.let_go()
            self.asked.emit(place.square)
        else:
            self._press = _Press(place, event.position(), cleared)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        press = self._press
        if press is None or not self.position[press.place]:
            return
        if event.buttons() != Qt.MouseButton.LeftButton:
            self.let_go()  # the release went to another window
            return
        travel = event.position() - press.point
        if self.carried_to is None:
            if travel.manhattanLength() < QApplication.startDragDistance():
                return
            if not self._lift(press.place):
                return
        self._repaint_hand()
        self.carried_to = self.trays.tile_rect(press.place).topLeft() + travel
        self._repaint_hand()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or (press := self._press) is None:
            return
        self._press = None
        if self.carried_to is not None:
            self.carried_to = (
                self.trays.tile_rect(press.place).topLeft() + event.position() - press.point
            )
            inside = self.rect().contains(event.position().toPoint())
            self._drop(self.drop_place() if inside else None)
        elif self.trays.place_at(event.position()) == press.place and not press.only_drags:
            self._click(press.place, press.cleared)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        place = self.trays.place_at(event.position())
        if event.buttons() != Qt.MouseButton.LeftButton:
            self.let_go()
        elif place and place == self._double_sends:
            self.let_go()
            self.moved.emit(self.position.way_to_store(place))
        elif place and place == self.cursor_place:
            self._press = _Press(place, event.position(), only_drags=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.hidden and key in ACT_KEYS:
            self.resumed.emit()
        elif self.hidden:
            event.ignore()
        elif key == Qt.Key.Key_Escape and (self.held or self._press or self.marks != Marks()):
            self.let_go()
            self.clear_marks()
        elif key in ARROWS and not self._press:
            self.move_cursor(self._beyond(self.cursor_place, ARROWS[key]))
        elif key in ACT_KEYS and not self._press:
            if not event.isAutoRepeat():
                self.move_cursor(self.cursor_place)
                self.clear_marks()
                self._click(self.cursor_place, None)
        else:
            event.ignore()

    def move_cursor(self, place: Place) -> None:
        self.cursor_place, self.shows_cursor = place, True
        self.report_cursor()
        self.update()

    def cursor_number(self) -> int:
        return self.places.index(self.cursor_place)

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabs = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.shows_cursor |= event.reason() in tabs
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.let_go()
        super().resizeEvent(event)

    def draw_cursor(self, painter: QPainter) -> None:
        for tray in (self.trays.board, self.trays.store) * self.hasFocus():
            outline(painter, tray, 12, theme.FOCUS, 2)
        if self.shows_cursor and self.hasFocus():
            rect = self.trays.tile_rect(self.cursor_place)
            width = max(4, self.trays.cell * 0.06)
            # Outside the tile, whose digits reach its edges.
            for colour, reach in ((theme.LIGHT_INK, width + 2), (theme.BAR, width)):
                outline(painter, grown(rect, reach), self.trays.radius + reach, colour, reach)

    def _click(self, place: Place, cleared: Square | None) -> None:
        if self.held:
            self._drop(place)
        elif self.position[place]:
            self._double_sends = None if place.in_store else place
            if cleared is None:
                self._lift(place)
        elif not place.in_store and place.square != cleared:
            self.asked.emit(place.square)

    def _lift(self, place: Place) -> bool:
        if not self._may_lift(place):
            self.let_go()
            return False
        self.held = place
        announce(self, tr("Lifted {place}.", place=place))
        self.update()
        return True

    def _drop(self, target: Place | None) -> None:
        if self.held and target and target != self.held:
            self.moved.emit(Swap(self.held, target))
        self.put_back()

    def _beyond(self, place: Place, direction: Direction) -> Place:
        """The next square that way, crossing from one grid to the other."""
        size = self.position.puzzle.size
        column, row = place.square.step(direction)
        column += size * place.in_store
        if not (0 <= column < 2 * size and 0 <= row < size):
            return place
        return Place(Square(column % size, row), column >= size)

    def _repaint_hand(self) -> None:
        """Only what a drag touches is painted again."""
        self.update(grown(self.carried_rect(), self.trays.cell * 0.15).toAlignedRect())
        if target := self.drop_place():
            self.update(grown(self.trays.tile_rect(target), 1).toAlignedRect())

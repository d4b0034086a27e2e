"""The window's inside: a page, at most one requester over it, and the keyboard's focus."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QPaintEvent
from PySide6.QtWidgets import QAccessibleWidget, QPushButton, QScrollBar, QWidget

from fourways.screens.display import Display, Requester
from fourways.screens.page import Style, Text, column, walk
from fourways.window.arrival import fade_in
from fourways.window.look import Look, fill, outline, painting
from fourways.window.page.controls import Listener
from fourways.window.page.ground import RADIUS
from fourways.window.page.metrics import is_list
from fourways.window.page.sheet import BlockView, Sheet


class _Veil(QWidget):
    """Keeps the mouse from the page, and holds a requester's card."""

    def __init__(self, parent: QWidget, listener: Listener) -> None:
        super().__init__(parent)
        self.sheet = Sheet(self, listener, snug=True)
        self._card, self._risen = QRect(), 1.0

    def interface(self) -> QAccessibleWidget:
        return QAccessibleWidget(self, QAccessible.Role.Dialog)

    def match(self, requester: Requester, look: Look, animate: bool) -> bool:
        self.requester, self.look = requester, look
        self.setAccessibleName(requester.title)
        title = Text(requester.title, Style.HEADING) if requester.title else None
        return self.sheet.match(column(title, requester.body), None, look, animate)

    def arrange(self, room: QRect) -> None:
        beside = self.requester.aside and room.width() > room.height()
        width = min(self.look.px(self.requester.widest), room.width() // (2 if beside else 1) - 16)
        width = room.width() if self.requester.sheet else width
        card = QRect(0, 0, width, min(self.sheet.height_for(width).wanted, room.height() - 12))
        card.moveCenter(room.center())
        if self.requester.sheet:
            card.moveBottom(room.bottom())
        elif beside:
            card.moveRight(room.right() - 8)
        elif self.requester.aside:
            card.moveBottom(room.bottom() - 8)
        if card != self.sheet.geometry():
            self.update()
        self.setGeometry(room)
        self._card = card
        self.sheet.arrange(card)
        self.rise(self._risen)

    def rise(self, share: float) -> None:
        """A sheet comes up from the foot, and any other card stands where it is."""
        if self.requester.sheet:
            self._risen = share
            self.sheet.move(0, self._card.y() + round(self._card.height() * (1 - share)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        card, colours = QRectF(self.sheet.geometry()), self.look.palette
        radius, lists = self.look.px(RADIUS), any(map(is_list, walk(self.requester.body)))
        if self.requester.sheet:
            card.adjust(-1, 0, 1, radius)
        with painting(self) as painter:
            if not self.requester.aside:
                painter.fillRect(self.rect(), QColor(10, 12, 15, 165))
            for spread in (8, 5, 2):
                shadow = card.adjusted(-spread, 5 - spread, spread, 5 + spread)
                fill(painter, shadow, radius + spread, "#24000000")
            fill(painter, card, radius, colours.window if lists else colours.panel)
            outline(painter, card, radius, colours.line, 1)


class Stage(QWidget):
    """Shows a display's page and requester."""

    def __init__(self, parent: QWidget, listener: Listener) -> None:
        super().__init__(parent)
        self.layer: tuple[int | None, int | None] = None, None  # their numbers
        self.page = Sheet(self, listener, snug=False)
        self._veil: _Veil | None = None
        self._listener = listener
        self._page_focus: QWidget | None = None
        self._arranged = QRect()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def top(self) -> Sheet:
        """The sheet that takes input."""
        return self._veil.sheet if self._veil else self.page

    @property
    def scroll_bar(self) -> QScrollBar:
        return self.top.scroller.verticalScrollBar()

    def match(self, display: Display, look: Look) -> None:
        asking, room = display.requester, self.rect()
        focus: QWidget | None = self.focusWidget()
        old, self.layer = self.layer, (display.number, asking.number if asking else None)
        resized, self._arranged, self.look = room != self._arranged, room, look
        self.setAccessibleName(display.title)  # it has the focus while the usual control cannot
        if not self._veil:
            self._page_focus = focus
        if old[0] != display.number:
            self._retire(self.page)
            self.page = Sheet(self, self._listener, snug=False)
            self.page.lower()
        if old[1] != self.layer[1]:
            self._retire(self._veil)
            self._veil = _Veil(self, self._listener) if asking else None
        if self.page.match(display.page, display.foot, look, display.animate) or resized:
            self.page.arrange(room)
            self.page.show()
        if asking and self._veil and (self._veil.match(asking, look, display.animate) or resized):
            self._veil.arrange(room)
            self._veil.show()
        if display.animate and old[0] is not None:  # nothing delays the first screen
            if old[0] != display.number:
                fade_in(self.page.scroller)  # and the tabs at its foot hold still
            if old[1] != self.layer[1] and self._veil:
                fade_in(self._veil, self._veil.rise)
        if not asking:
            focus = self._page_focus
        if not (focus and focus in self.top.views.values() and focus.isEnabled()):
            self.give_focus(asking.focus if asking else display.focus)
        elif focus is not self.focusWidget():
            focus.setFocus()

    def give_focus(self, key: str) -> None:
        view = self.top.views.get(key)
        self._focus(view if view and view.isEnabled() else None)

    def tab(self, forward: bool) -> "BlockView | None":
        stops, focus = self.top.stops(), self.focusWidget()
        if not forward:
            stops.reverse()
        after = next((at + 1 for at, view in enumerate(stops) if view is focus), 0)
        return self._focus(stops[after % len(stops)] if stops else None)

    def steer(self, across: int, down: int) -> "BlockView | None":
        """Move the focus to the nearest control that way or, with none, scroll."""
        if (focus := self.focusWidget()) not in self.top.stops():
            return self.tab(across + down > 0)
        here = self.top.place_of(focus)

        def distance(view: BlockView) -> tuple[int, int] | None:
            there = self.top.place_of(view)
            x = max(0, there.left() - here.right()) - max(0, here.left() - there.right())
            y = max(0, there.top() - here.bottom()) - max(0, here.top() - there.bottom())
            ahead, aside = x * across + y * down, abs(x * down + y * across)
            offset = (there.topLeft() - here.topLeft()).manhattanLength()
            return (ahead + 4 * aside, offset) if ahead > 0 else None

        found = {far: view for view in self.top.stops() if (far := distance(view))}
        if found:
            return self._focus(found[min(found)])
        if not self.scroll_by(down * 60) and self._veil and down:
            return self.tab(down > 0)
        return None

    def scroll_by(self, pixels: int) -> bool:
        bar = self.scroll_bar
        bar.setValue(bar.value() + pixels)
        return bar.maximum() > 0

    def asks_at(self, point: QPoint) -> bool:
        """Whether a requester has a button or its scroll bar there."""
        return bool(self._veil) and isinstance(self.childAt(point), QPushButton | QScrollBar)

    def view_at(self, point: QPoint) -> "BlockView | None":
        child = self.childAt(point)
        return next((view for view in self.top.views.values() if view is child), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(event.rect(), QColor(self.look.palette.window))

    def _focus(self, view: "BlockView | None") -> "BlockView | None":
        (view or self).setFocus()
        if view:
            self.top.scroller.ensureWidgetVisible(view, 0, 12)
        return view

    def _retire(self, layer: QWidget | None) -> None:
        if layer:
            layer.hide()
            layer.deleteLater()

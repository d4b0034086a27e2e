"""A page or a requester's card, made of real controls."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from fourways.screens.page import (
    Actions,
    Block,
    Button,
    Choice,
    Face,
    Field,
    Group,
    Table,
    Text,
    walk,
)
from fourways.screens.scene import Scene
from fourways.window.look import SCROLL_BAR, SCROLL_BAR_STYLE, Look
from fourways.window.page.button import ButtonView
from fourways.window.page.controls import ChoiceView, FieldView, Listener, TextView
from fourways.window.page.ground import Card, Ground
from fourways.window.page.layout import Layout
from fourways.window.page.metrics import Area, Height, is_list
from fourways.window.scene.view import BLEED, SceneView

if TYPE_CHECKING:
    from fourways.window.page.table import TableView

BlockView: TypeAlias = "TextView | ButtonView | ChoiceView | FieldView | TableView | SceneView"


def _shape(block: Block | Button) -> object:
    """All of a block that its layout can depend on, apart from the blocks that it holds."""
    match block:
        case Scene():
            return block.key, block.width, block.height, block.tall
        case Group():
            return len(block.blocks), replace(block, blocks=())
    return block


class _Scroller(QScrollArea):
    """The part of a sheet that scrolls, if it must."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setViewport(QWidget())  # asked for Qt's own, PySide would load every widget type
        self.ground = Ground(self)
        self.setWidget(self.ground)
        self.ground.setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_bar(self, shown: bool, look: Look) -> None:
        policy, style = Qt.ScrollBarPolicy, look.style(SCROLL_BAR_STYLE)
        if shown and self.verticalScrollBar().styleSheet() != style:
            self.verticalScrollBar().setStyleSheet(style)
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if shown else policy.ScrollBarAlwaysOff
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the mid-end has the arrows before they scroll


class Sheet(QWidget):
    """Keeps one widget for each key, so that focus, typing and scrolling outlast any change."""

    def __init__(self, parent: QWidget, listener: Listener, *, snug: bool) -> None:
        super().__init__(parent)
        self.views: dict[str | int, BlockView] = {}  # in reading order; texts are numbered
        self.scroller, self._below = _Scroller(self), Ground(self)
        self._listener, self._snug = listener, snug
        self._shape: object = None

    def match(self, page: Group, foot: Group | None, look: Look, animate: bool) -> bool:
        """Whether it must now be arranged again."""
        blocks = [(block, self.scroller.ground) for block in walk(page)]
        blocks += [(block, self._below) for block in walk(foot)] if foot else []
        old, self.views = self.views, {}
        order, texts = list(old), 0
        for block, ground in blocks:
            if isinstance(block, Group | Actions):
                continue
            texts += isinstance(block, Text)
            key = texts if isinstance(block, Text) else block.key
            kept = key in old and type(old[key].block) is type(block)
            kept = kept and old[key].parentWidget() is ground
            view: Any = old.pop(key) if kept else self._make(block, ground)
            self.views[key] = view
            if isinstance(view, SceneView):
                view.animates = animate and kept
            # A field or a table may have been changed in a way that the mid-end refused.
            if not kept or (view.block, view.look) != (block, look) or view.hasFocus():
                view.match(block, look)
        for view in old.values():
            view.hide()
            view.deleteLater()
        if order and order != list(self.views):
            for view in self.views.values():
                view.raise_()  # a screen reader meets them in this order
        self._page, self._foot, self._layout = page, foot, Layout(look, self._snug)
        shape, self._shape = self._shape, (look, [_shape(block) for block, _ in blocks])
        return shape != self._shape

    def height_for(self, width: int) -> Height:
        """Without the foot."""
        side, above, below = self._margins()
        inside = self._layout.height(self._page, width - 2 * side)
        return Height(inside.least + above + below, inside.wanted + above + below)

    def arrange(self, room: QRect) -> None:
        self.setGeometry(room)
        side, above, below = self._margins()
        width, height = room.width(), room.height() - self._arrange_foot()
        self.scroller.setGeometry(0, 0, width, height)
        if scrolls := self.height_for(width).least > height:
            width -= SCROLL_BAR
            height = self.height_for(width).wanted
        self.scroller.show_bar(scrolls, self._layout.look)
        self.scroller.ground.resize(width, height)
        inside = side, above, width - 2 * side, height - above - below
        self._place(self._page, inside, self.scroller.ground, [])

    def stops(self) -> list[BlockView]:
        """What Tab goes round."""
        return [view for view in self.views.values() if view.focusPolicy() and view.isEnabled()]

    def place_of(self, view: QWidget) -> QRect:
        """As if the page were unrolled, with its foot below it."""
        down = self.scroller.ground.height() if view.parentWidget() is self._below else 0
        return view.geometry().translated(0, down)

    def _arrange_foot(self) -> int:
        """Its height."""
        self._below.setVisible(bool(self._foot))
        if not self._foot:
            return 0
        look, bar, foot = self._layout.look, self._foot.card, replace(self._foot, card=False)
        side, margin, _ = self._margins()
        above, below = (look.px(5),) * 2 if bar else (0, margin)
        inside = self._layout.height(foot, self.width() - 2 * side).wanted
        height = above + inside + below
        self._below.setGeometry(0, self.height() - height, self.width(), height)
        cards = [Card(self._below.rect(), rounded=False)] if bar else []
        self._place(foot, (side, above, self.width() - 2 * side, inside), self._below, cards)
        return height

    def _place(self, group: Group, inside: Area, ground: Ground, cards: list[Card]) -> None:
        views = (view for view in self.views.values() if view.parentWidget() is ground)
        look, lines = self._layout.look, []
        for block, place in self._layout.places(group, inside):
            rect = QRect(*place)
            if isinstance(block, Group) and block.card:
                cards.append(Card(rect, block.banner, look.px(block.banner_tall)))
            elif is_list(block):
                cards.append(Card(rect))
            elif not isinstance(block, Group | Actions):
                view, bleed = next(views), BLEED if isinstance(block, Scene) else 0
                view.setGeometry(rect.adjusted(-bleed, -bleed, bleed, bleed))
                view.show()
                entry = isinstance(block, Button) and block.face is Face.ENTRY
                if entry and rect.top() > cards[-1].place.top():
                    inset = look.px(14)
                    lines.append(QRect(rect.x() + inset, rect.y(), rect.width() - 2 * inset, 1))
        ground.match(cards, lines, look)

    def _margins(self) -> tuple[int, int, int]:
        """At the sides, above and below. A board has every pixel, but cards can spare some."""
        look = self._layout.look
        if self._snug:
            return look.px(14 if look.compact else 22), look.gap + look.px(6), look.gap + look.px(6)
        side, above = look.px(8 if look.compact else 16), 2 * look.gap - look.px(8)
        return (max(side, look.px(12)), above, look.gap) if self._foot else (side, above, above)

    def _make(
        self, block: Text | Button | Choice | Field | Table | Scene, ground: Ground
    ) -> BlockView:
        listener = self._listener
        match block:
            case Text():
                return TextView(ground)
            case Button(key=key):
                return ButtonView(ground, lambda: listener.act(key))
            case Choice():
                return ChoiceView(ground, listener)
            case Field():
                return FieldView(ground, listener)
            case Table():
                from fourways.window.page.table import TableView  # no first screen has one

                return TableView(ground, listener)
        return SceneView(ground)

"""A page or a requester's card, made of real controls."""

from typing import TYPE_CHECKING, Any, TypeAlias

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from fourways.screens.page import Actions, Block, Button, Choice, Field, Group, Table, Text, walk
from fourways.screens.scene import Scene
from fourways.window.look import Look, fill, outline, painting
from fourways.window.page.controls import ButtonView, ChoiceView, FieldView, Listener, TextView
from fourways.window.page.layout import Height, Layout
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
            options = block.across, block.shares, block.card, block.centred, block.widest
            return len(block.blocks), options
    return block


class _Cards(QWidget):
    """What the controls stand on, and what scrolls."""

    cards: tuple[QRect, ...] = ()
    look: Look

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for card in map(QRectF, self.cards):
                fill(painter, card, self.look.px(12), self.look.palette.panel)
                outline(painter, card, self.look.px(12), self.look.palette.raised, 1)


class Sheet(QScrollArea):
    """Keeps one widget for each key, so that focus, typing and scrolling outlast any change."""

    def __init__(self, parent: QWidget, listener: Listener, *, snug: bool) -> None:
        super().__init__(parent)
        self.views: dict[str | int, BlockView] = {}  # in reading order; texts are numbered
        self.pinned: QWidget | None = None
        self._listener, self._snug = listener, snug
        self._shape: object = None
        self._ground = _Cards()
        self.setViewport(QWidget())  # asked for Qt's own, PySide would load every widget type
        self.setWidget(self._ground)
        self._ground.setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def match(self, page: Group, look: Look, animate: bool) -> bool:
        """Whether it must now be arranged again."""
        blocks = list(walk(page))
        old, self.views = self.views, {}
        order, texts = list(old), 0
        for block in blocks:
            if isinstance(block, Group | Actions):
                continue
            texts += isinstance(block, Text)
            key = texts if isinstance(block, Text) else block.key
            kept = key in old and type(old[key].block) is type(block)
            view: Any = old.pop(key) if kept else self._make(block)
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
        self._page, self._ground.look = page, look
        self._layout = Layout(look, self._snug)
        shape, self._shape = self._shape, (look, list(map(_shape, blocks)))
        return shape != self._shape

    def height_for(self, width: int) -> Height:
        across, down = self._margins()
        inside = self._layout.height(self._page, width - 2 * across)
        return Height(inside.least + 2 * down, inside.wanted + 2 * down)

    def arrange(self, room: QRect) -> None:
        width, height = room.width(), room.height()
        if scrolls := self.height_for(width).least > height:
            width -= self.verticalScrollBar().sizeHint().width()
            height = max(height, self.height_for(width).least)
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        self.setGeometry(room)
        self._ground.resize(width, height)
        (across, down), views, cards = self._margins(), iter(self.views.values()), []
        inside = across, down, width - 2 * across, height - 2 * down
        for block, place in self._layout.places(self._page, inside):
            if isinstance(block, Group) and block.card:
                cards.append(QRect(*place))
            elif not isinstance(block, Group | Actions):
                view, bleed = next(views), BLEED if isinstance(block, Scene) else 0
                if view is not self.pinned:
                    view.setGeometry(QRect(*place).adjusted(-bleed, -bleed, bleed, bleed))
                view.show()
        if self._ground.cards != tuple(cards):
            self._ground.cards = tuple(cards)
            self._ground.update()

    def stops(self) -> list[BlockView]:
        """What Tab goes round."""
        return [view for view in self.views.values() if view.focusPolicy() and view.isEnabled()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the mid-end has the arrows before they scroll

    def _margins(self) -> tuple[int, int]:
        px = self._layout.look.px
        return (px(24), px(20)) if self._snug else (px(18), px(14))

    def _make(self, block: Text | Button | Choice | Field | Table | Scene) -> BlockView:
        ground, listener = self._ground, self._listener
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

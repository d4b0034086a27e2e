"""The two grids as a picture: tiles at rest, in flight or in the hand, and marks on them."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent

from fourways.core.squares import LEFT
from fourways.foursquare import Place, Position, Shift, Square, Swap, Tile
from fourways.foursquare.routes import laid_tiles
from fourways.foursquare.tiles import Edge
from fourways.play.guide import Hint
from fourways.play.wording import tr
from fourways.play.wording.foursquare import tile_name
from fourways.window.foursquare.art import draw_badge, draw_clash, draw_pin, draw_tile
from fourways.window.foursquare.trays import Trays
from fourways.window.shared import theme
from fourways.window.shared.access import Squares
from fourways.window.shared.drawing import (
    Backdrop,
    Pictures,
    fill,
    grown,
    halo,
    painting,
    shadow,
    write,
)
from fourways.window.shared.motion import Motions, between


@dataclass
class Marks:
    """What is pointed out on the grids, until the next press or move."""

    asked: Square | None = None
    fitting: tuple[Place, ...] = ()
    clashes: tuple[Edge, ...] = ()


class TilePicture(Squares):
    resized = Signal()

    def __init__(self, position: Position) -> None:
        self.places = list(position.places())
        super().__init__(len(self.places))
        self.position = position
        self.marks = Marks()
        self.hint: Hint | None = None
        self.held: Place | None = None
        self.carried_to: QPointF | None = None  # the corner of the held tile, during a drag
        self.outline_drag = False
        self.hidden = False
        self.trays = Trays(self.size(), position.puzzle.size)
        self.motions = Motions(self)
        self.pictures: Pictures[Tile] = Pictures(self, draw_tile)
        self._backdrop = Backdrop(self, lambda painter: self.trays.draw(painter))
        self._flying_from: dict[Place, QPointF] = {}

    def show_position(
        self, position: Position, journeys: Mapping[Place, Place], seconds: float
    ) -> None:
        """Show `position`, with each tile that moved gliding from where it is now drawn."""
        starts = {target: self._corner(source) for source, target in journeys.items()}
        self.position, self.marks = position, Marks()
        self.held = self.carried_to = None
        self._flying_from.update(starts)
        for target in starts:
            self.motions.start(target, seconds)
        self.update()

    def put_back(self) -> None:
        if self.held:
            self._flying_from[self.held] = self._corner(self.held)
            if self.carried_to is not None:
                self.motions.start(self.held)
        self.held = self.carried_to = None
        self.update()

    def mark(self, marks: Marks) -> None:
        self.marks = marks
        self.update()

    def drawn_tiles(self) -> list[tuple[Place, Tile, QPointF]]:
        """Every tile once, with the corner that it is drawn at, from the lowest to the topmost."""
        if self.hidden:
            return []
        position = self.position
        tiles = [(at, tile, self._corner(at)) for at in position.places() if (tile := position[at])]
        return sorted(tiles, key=lambda t: (t[0] == self.held, self.motions.progress(t[0]) < 1))

    def carried_rect(self) -> QRectF:
        side = self.trays.tile_side
        return QRectF() if self.carried_to is None else QRectF(self.carried_to, QSizeF(side, side))

    def drop_place(self) -> Place | None:
        if self.carried_to is None:
            return None
        return self.trays.place_at(self.carried_rect().center())

    def describe(self, number: int) -> str:
        place = self.places[number]
        name = tr("store {square}", square=place.square) if place.in_store else str(place)
        if self.hidden:
            return f"{name}, {tr('hidden')}"
        tile = self.position[place]
        states = {
            tr("pinned"): self.position.is_pinned(place),
            tr("lifted"): place == self.held,
            tr("fits"): place in self.marks.fitting,
        }
        content = tile_name(tile) if tile else tr("empty")
        return ", ".join([name, content, *(word for word, true in states.items() if true)])

    def area(self, number: int) -> QRectF:
        return self.trays.tile_rect(self.places[number])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.trays = Trays(self.size(), self.position.puzzle.size)
        self.motions.stop()
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        trays = self.trays
        side = trays.tile_side
        damaged = QRectF(event.rect()).adjusted(-1.2 * side, -1.2 * side, side, side)
        with painting(self) as painter:
            self._backdrop.paint(painter)
            if self.hidden:
                self._draw_pause(painter)
                return
            carried = None
            for place, tile, corner in self.drawn_tiles():
                if self._follows_pointer(place):
                    carried = tile
                elif damaged.contains(corner):
                    self.pictures.paint(painter, corner, side, tile)
                    if self.position.is_pinned(place):
                        draw_pin(painter, trays.tile_rect(place))
            self._draw_hint(painter)
            self._draw_marks(painter)
            self.draw_cursor(painter)
            self._draw_hand(painter, carried)

    def draw_cursor(self, painter: QPainter) -> None:
        """For what the keyboard adds."""

    def ring(self, painter: QPainter, rect: QRectF, colour: QColor) -> None:
        width = max(2.5, self.trays.cell * 0.04)
        halo(painter, grown(rect, width / 2), self.trays.radius + width, colour, width)

    def _follows_pointer(self, place: Place) -> bool:
        return place == self.held and self.carried_to is not None and not self.outline_drag

    def _corner(self, place: Place) -> QPointF:
        if self._follows_pointer(place):
            return self.carried_rect().topLeft()
        home = self.trays.tile_rect(place).topLeft()
        progress = self.motions.progress(place)
        return home if progress == 1 else between(self._flying_from[place], home, progress)

    def _draw_pause(self, painter: QPainter) -> None:
        card = QRectF(0, 0, 340, 110)
        card.moveCenter(self.trays.board.united(self.trays.store).center())
        shadow(painter, card, 14, 10)
        fill(painter, card, 14, theme.PANEL)
        write(painter, card.translated(0, -16), tr("Paused"), theme.font(28, serif=True))
        write(painter, card.translated(0, 22), tr("Click, or press P, to go on"), theme.font(14))

    def _draw_hint(self, painter: QPainter) -> None:
        if self.hint is None:
            return
        rect_of = self.trays.tile_rect
        for square in self.hint.take_back:
            self.ring(painter, rect_of(Place(square)), theme.CLASH)
            draw_badge(painter, rect_of(Place(square)), None)
        match self.hint.move:
            case Swap(source, target) if tile := self.position[source]:
                painter.setOpacity(0.45)
                self.pictures.paint(painter, rect_of(target).topLeft(), self.trays.tile_side, tile)
                painter.setOpacity(1)
                for place in (source, target):
                    self.ring(painter, rect_of(place), theme.YELLOW)
                draw_badge(painter, rect_of(source), LEFT)
            case Shift(direction):
                for square in laid_tiles(self.position):
                    draw_badge(painter, rect_of(Place(square)), direction)

    def _draw_marks(self, painter: QPainter) -> None:
        marks, trays = self.marks, self.trays
        if marks.asked:
            rect = trays.tile_rect(Place(marks.asked))
            fill(painter, rect, trays.radius, theme.faded(theme.ACCENT, 0.25))
            self.ring(painter, rect, theme.ACCENT)
            for place in self.position.places():
                if place.in_store and self.position[place] and place not in marks.fitting:
                    veil = theme.faded(theme.STORE, 0.2)
                    fill(painter, trays.tile_rect(place), trays.radius, veil)
        for place in marks.fitting:
            self.ring(painter, trays.tile_rect(place), theme.ACCENT)
        for first, second in marks.clashes:
            draw_clash(painter, trays.tile_rect(Place(first)), trays.tile_rect(Place(second)))

    def _draw_hand(self, painter: QPainter, carried: Tile | None) -> None:
        trays = self.trays
        if (target := self.drop_place()) and target != self.held:
            fill(painter, trays.tile_rect(target), trays.radius, theme.faded(theme.LIGHT_INK, 0.35))
        if carried:
            rect = self.carried_rect()
            shadow(painter, rect, trays.radius, trays.tile_side * 0.07)
            self.pictures.paint(painter, rect.topLeft(), trays.tile_side, carried)
        elif self.held:
            rect = trays.tile_rect(self.held)
            fill(painter, rect, trays.radius, theme.faded(theme.LIGHT_INK, 0.18))
            self.ring(painter, rect, theme.CYAN)
            if self.carried_to is not None:
                halo(painter, self.carried_rect(), trays.radius, theme.LIGHT_INK, 2)

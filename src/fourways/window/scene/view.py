"""The widget that draws a scene."""

import time
from math import ceil, floor

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from fourways.screens.palette import mixed
from fourways.screens.scene import Box, Label, Piece, Scene
from fourways.window.icon import rendered
from fourways.window.look import (
    SMALLEST_LETTERS,
    Look,
    Typeface,
    outline,
    painting,
    shows_focus,
    text_width,
    write,
)
from fourways.window.scene.access import Spots
from fourways.window.scene.sprites import Sprite

BLEED = 4  # pixels around a scene's place, for its focus outline

_Cut = tuple[str, int, int]  # a picture, and its size in device pixels


class SceneView(Spots):
    """Scales a scene evenly to its room, and repaints only what changes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.block = Scene("", "", 1, 1, ())
        self.animates = False
        self.pixmaps: dict[_Cut, QPixmap] = {}
        self._sprites: dict[str, Sprite] = {}
        self._moving: set[str] = set()
        self._scale, self._left, self._top, self._ratio = 1.0, 0.0, 0.0, 1.0
        self._frames = QTimer(self)
        self._frames.setTimerType(Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._next_frame)
        # Python cannot see how large a pixmap is, and would collect these far too late.
        self.destroyed.connect(self.pixmaps.clear)

    def match(self, block: Scene, look: Look) -> None:
        old, self.block, self.look = self.block, block, look
        reshaped = (old.width, old.height) != (block.width, block.height)
        if reshaped or old.items != block.items:
            self._take_items(time.monotonic() if self.animates and not reshaped else None)
        if reshaped:
            self.resizeEvent(None)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if block.cursor else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(block.name)
        self.setAccessibleDescription(block.description)
        self.set_spots(block.spots, block.cursor)

    def pixels(self, box: Box) -> QRectF:
        scale = self._scale
        x, y = self._left + box.x * scale, self._top + box.y * scale
        return QRectF(x, y, box.width * scale, box.height * scale)

    def units(self, point: QPointF) -> tuple[float, float, float]:
        """A point in the scene's units, and how many of them make a pixel."""
        pixel = 1 / self._scale
        return (point.x() - self._left) * pixel, (point.y() - self._top) * pixel, pixel

    def face(self, label: Label) -> Typeface:
        size = max(SMALLEST_LETTERS, round(label.size * self._scale))
        face = Typeface(size, label.bold, label.serif)
        return face.shrunk(label.text, label.box.width * self._scale)

    def resizeEvent(self, event: object) -> None:
        scene, width, height = self.block, self.width(), self.height()
        room = max(1, width - 2 * BLEED), max(1, height - 2 * BLEED)
        self._scale = min(room[0] / scene.width, room[1] / scene.height)
        self._left = (width - scene.width * self._scale) / 2
        self._top = (height - scene.height * self._scale) / 2
        for sprite in self._sprites.values():
            sprite.area = self._area(sprite)
        self._forget_unused()
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.report_cursor)  # after Qt has reported the scene itself

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._ratio != (ratio := self.devicePixelRatioF()):
            self._ratio = ratio
            self.pixmaps.clear()
        damaged = event.region().intersects
        sprites = [each for each in self._sprites.values() if each.fade and damaged(each.area)]
        if self._moving:  # what glides passes over what stands
            sprites.sort(key=lambda sprite: sprite.item.key in self._moving)
        with painting(self) as painter:
            for sprite in sprites:
                item, rect = sprite.item, self.pixels(sprite.box)
                if isinstance(item, Piece):
                    painter.setOpacity(sprite.fade * item.opacity)
                    self._draw_piece(painter, item, rect, sprite.box[2:] != item.box[2:])
                else:
                    painter.setOpacity(sprite.fade)
                    write(painter, rect, item.text, self.face(item), item.colour, item.align)
            if shows_focus(self) and self.block.cursor:
                whole = self.pixels(Box(0, 0, self.block.width, self.block.height))
                ring = mixed(self.look.palette.accent, self.look.palette.window, 0.45)
                painter.setOpacity(1)
                outline(painter, whole.adjusted(-BLEED, -BLEED, BLEED, BLEED), 16, ring, 1)

    def _draw_piece(self, painter: QPainter, piece: Piece, rect: QRectF, scaled: bool) -> None:
        cut, ratio = self._cut(piece), self._ratio
        if (pixmap := self.pixmaps.get(cut)) is None:
            pixmap = self.pixmaps[cut] = QPixmap.fromImage(rendered(*cut))
            pixmap.setDevicePixelRatio(ratio)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, scaled)
        if scaled:
            painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
            return
        # Whole device pixels, or the copy would be blurred and slow.
        origin = painter.deviceTransform()
        x = (round(rect.x() * ratio + origin.dx()) - origin.dx()) / ratio
        y = (round(rect.y() * ratio + origin.dy()) - origin.dy()) / ratio
        painter.drawPixmap(QPointF(x, y), pixmap)

    def _cut(self, piece: Piece) -> _Cut:
        scale, box = self._scale * self._ratio, piece.box
        return piece.picture, round(box.width * scale) or 1, round(box.height * scale) or 1

    def _take_items(self, now: float | None) -> None:
        old, self._sprites = self._sprites, {}
        after, stale = "", False
        for item in self.block.items:
            sprite = before = old.pop(item.key, None)
            if sprite is None or (sprite.item is not item and sprite.item != item):
                sprite = Sprite(item, before, now)
                sprite.area = self._area(sprite)
                self._moving.discard(item.key)
                if now is not None and sprite.moving(now):
                    self._moving.add(item.key)
                if before:
                    self.update(before.area)
                    stale = stale or self._looks(before) != self._looks(sprite)
            if sprite is not before or sprite.after != after:
                self.update(sprite.area)
            self._sprites[item.key] = sprite
            sprite.after, after = after, item.key
        for key, gone in old.items():
            self._moving.discard(key)
            self.update(gone.area)
        if stale or old:
            self._forget_unused()
        if self._moving and not self._frames.isActive():
            self._frames.start(15)

    def _looks(self, sprite: Sprite) -> _Cut | None:
        return self._cut(sprite.item) if isinstance(sprite.item, Piece) else None

    def _forget_unused(self) -> None:
        for cut in self.pixmaps.keys() - set(map(self._looks, self._sprites.values())):
            del self.pixmaps[cut]

    def _area(self, sprite: Sprite) -> QRect:
        box, scale = sprite.box, self._scale
        if isinstance(sprite.item, Label):  # letters may stand out of a low or a narrow box
            face = self.face(sprite.item)
            over = max(0, text_width(sprite.item.text, face) / scale - box.width)
            box = box.middle(box.width + 2 * over, max(box.height, face.size * 1.5 / scale))
        x, y = floor(self._left + box.x * scale) - 2, floor(self._top + box.y * scale) - 2
        return QRect(x, y, ceil(box.width * scale) + 5, ceil(box.height * scale) + 5)

    def _next_frame(self) -> None:
        now = time.monotonic()
        for key in tuple(self._moving):
            sprite = self._sprites[key]
            self.update(sprite.area)
            sprite.advance(now)
            sprite.area = self._area(sprite)
            self.update(sprite.area)
            if not sprite.moving(now):
                self._moving.remove(key)
        if not self._moving:
            self._frames.stop()

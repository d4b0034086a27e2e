"""What the controls stand on: cards, their banners, and the lines in a list."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from fourways.screens.palette import mixed
from fourways.window.look import Look, fill, painting

RADIUS = 16


class Card(NamedTuple):
    """A panel under some blocks."""

    place: QRect
    banner: str = ""
    banner_tall: int = 0
    rounded: bool = True


class Ground(QWidget):
    """It holds the controls of a page, or of its foot."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._drawn: tuple[list[Card], list[QRect], Look] | None = None
        self._banners: dict[tuple[str, int, int, int], QImage] = {}
        # Python cannot see how large an image is, and would collect these far too late.
        self.destroyed.connect(self._banners.clear)

    def match(self, cards: list[Card], lines: list[QRect], look: Look) -> None:
        if self._drawn != (cards, lines, look):
            self._drawn = cards, lines, look
            for cut in self._banners.keys() - {self._cut(card, look) for card in cards}:
                del self._banners[cut]
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._drawn:
            return
        cards, lines, look = self._drawn
        colours = look.palette
        with painting(self) as painter:
            for card in cards:
                fill(painter, QRectF(card.place), look.px(RADIUS) * card.rounded, colours.panel)
                if card.banner and card.banner_tall:
                    if (cut := self._cut(card, look)) not in self._banners:
                        self._banners[cut] = _banner(*cut)
                        self._banners[cut].setDevicePixelRatio(self.devicePixelRatioF())
                    painter.drawImage(card.place.topLeft(), self._banners[cut])
            for line in lines:
                painter.fillRect(line, QColor(mixed(colours.panel, colours.line, 0.6)))

    def _cut(self, card: Card, look: Look) -> tuple[str, int, int, int]:
        sizes = card.place.width(), card.banner_tall, look.px(RADIUS)
        width, height, radius = (round(size * self.devicePixelRatioF()) for size in sizes)
        return card.banner, width, height, radius


def _banner(picture: str, width: int, height: int, radius: int) -> QImage:
    """The picture's middle, with its upper corners rounded."""
    renderer = QSvgRenderer(picture.encode())
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    mask, whole = image.copy(), QRectF(image.rect())
    with painting(mask) as painter:
        fill(painter, whole.adjusted(0, 0, 0, radius), radius, "#000000")
    covering = QRectF()
    expanding = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    covering.setSize(renderer.viewBoxF().size().scaled(whole.size(), expanding))
    covering.moveCenter(whole.center())
    with painting(image) as painter:
        renderer.render(painter, covering)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, mask)
    return image

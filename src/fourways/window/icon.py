"""SVG as pixels, and the program's icon. Neither needs an application or a display."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from fourways.screens.art.emblem import emblem
from fourways.window.look import painting


def rendered(picture: str, width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with painting(image) as painter:
        QSvgRenderer(QByteArray(picture.encode())).render(painter, QRectF(0, 0, width, height))
    return image


def draw_icon(painter: QPainter, picture: str, x: float, y: float, side: int, ink: str) -> None:
    if picture:
        image = _inked(picture, ink, round(side * painter.device().devicePixelRatioF()))
        painter.drawImage(QRectF(x, y, side, side), image)


@lru_cache(128)
def _inked(picture: str, ink: str, side: int) -> QImage:
    return rendered(picture.replace("currentColor", ink), side, side)


def icon_image(side: int) -> QImage:
    return rendered(emblem(), side, side)


def icon_png(side: int) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(icon_image(side))
    return bytes(buffer.data().data())

"""SVG as pixels, and the program's icon. Neither needs an application or a display."""

from PySide6.QtCore import QBuffer, QByteArray, QRectF
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtSvg import QSvgRenderer

from fourways.screens.art.emblem import emblem
from fourways.window.look import painting


def rendered(picture: str, width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with painting(image) as painter:
        QSvgRenderer(QByteArray(picture.encode())).render(painter, QRectF(0, 0, width, height))
    return image


def icon_image(side: int) -> QImage:
    return rendered(emblem(), side, side)


def icon_png(side: int) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(icon_image(side))
    return bytes(buffer.data().data())

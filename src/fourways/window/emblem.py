"""The game's emblem: a four-way."""

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QIcon, QImage, QImageWriter, QPainter, QPixmap

from fourways.ishido import Stone
from fourways.window.ishido.art import draw_stone
from fourways.window.shared.drawing import grown, painting

_STONES = {(1, 0): "4B", (0, 1): "5R", (1, 1): "4R", (2, 1): "4Y", (1, 2): "2R"}


def draw_emblem(painter: QPainter, rect: QRectF) -> None:
    cell = rect.width() / 3
    for (column, row), name in _STONES.items():
        square = QRectF(rect.x() + column * cell, rect.y() + row * cell, cell, cell)
        draw_stone(painter, grown(square, -cell * 0.03), Stone.parse(name), plain=True)


def emblem_icon() -> QIcon:
    icon = QIcon()
    for side in (32, 48, 128):
        icon.addPixmap(QPixmap.fromImage(_image(side)))
    return icon


def emblem_png(side: int) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(_image(side))
    return bytes(buffer.data().data())


def _image(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with painting(image) as painter:
        draw_emblem(painter, grown(QRectF(image.rect()), -side * 0.02))
    return image

"""Fonts, the zoom, and the few drawing steps that the controls share."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPen,
    QTextLayout,
    QTextOption,
)

from fourways.screens.palette import Palette
from fourways.screens.scene import Align

_SERIFS = ["Georgia", "DejaVu Serif", "Noto Serif", "Times New Roman"]
_ALIGNS = {
    Align.LEFT: Qt.AlignmentFlag.AlignLeft,
    Align.CENTRE: Qt.AlignmentFlag.AlignHCenter,
    Align.RIGHT: Qt.AlignmentFlag.AlignRight,
}


class Look(NamedTuple):
    """The colours, and how much a large window magnifies the page."""

    palette: Palette
    zoom: float = 1

    def px(self, pixels: float) -> int:
        return round(pixels * self.zoom)

    def style(self, sheet: str) -> str:
        """A style sheet, with the palette's colours in place of their $names."""
        for name, colour in self.palette._asdict().items():
            sheet = sheet.replace(f"${name}", colour)
        return sheet


class Face(NamedTuple):
    """A font, as a value that measurements can be cached on."""

    size: int
    bold: bool = False
    serif: bool = False

    def shrunk(self, text: str, width: float, least: int = 1) -> "Face":
        """The largest face, up to this one, in which `text` fits on one line."""
        face = self
        while face.size > least and text_width(text, face) > width:
            face = face._replace(size=face.size - 1)
        return face


@lru_cache(256)
def font(face: Face) -> QFont:
    result = QFont(_SERIFS) if face.serif else QFont()
    if face.serif:
        result.setStyleHint(QFont.StyleHint.Serif)
    result.setPixelSize(max(1, face.size))
    result.setBold(face.bold)
    return result


@lru_cache(2048)
def text_width(text: str, face: Face) -> int:
    metrics = QFontMetricsF(font(face))
    return ceil(max(metrics.horizontalAdvance(line) for line in text.split("\n")))


@lru_cache(512)
def wrapped(text: str, face: Face, width: int) -> tuple[str, ...]:
    """`text` in lines that fit. A word is broken only if it is too long for a line."""
    if text_width(text, face) <= width:
        return tuple(text.split("\n"))
    option, lines = QTextOption(), []
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in text.split("\n"):
        layout, units = QTextLayout(paragraph, font(face)), paragraph.encode("utf-16-le")
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start, end = line.textStart(), line.textStart() + line.textLength()
            lines.append(units[2 * start : 2 * end].decode("utf-16-le").rstrip())
        layout.endLayout()
    return tuple(lines)


def alignment(align: Align) -> Qt.AlignmentFlag:
    return _ALIGNS[align] | Qt.AlignmentFlag.AlignVCenter


def escaped(text: str) -> str:
    """For a button or a menu, where Qt would take & to mark a mnemonic."""
    return text.replace("&", "&&")


def painting(device: QPaintDevice) -> QPainter:
    """For a `with` statement, which ends it."""
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def fill(painter: QPainter, rect: QRectF, radius: float, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, radius, radius)


def outline(painter: QPainter, rect: QRectF, radius: float, colour: str, width: float) -> None:
    """A line just inside `rect`."""
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    half = width / 2
    painter.drawRoundedRect(rect.adjusted(half, half, -half, -half), radius - half, radius - half)


def write(
    painter: QPainter, rect: QRectF, text: str, face: Face, colour: str, align: Align
) -> None:
    painter.setFont(font(face))
    painter.setPen(QColor(colour))
    painter.drawText(rect, alignment(align) | Qt.TextFlag.TextDontClip, text)

"""Fonts, the zoom, and the few drawing steps that the controls share."""

from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPen,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QWidget

from fourways.screens.palette import Palette
from fourways.screens.scene import Align

SMALLEST_LETTERS = 12  # pixels
SCROLL_BAR = 12
SCROLL_BAR_STYLE = f"""
QScrollBar {{ background: transparent; border: 0; }}
QScrollBar:vertical {{ width: {SCROLL_BAR}px; padding: 8px 3px; }}
QScrollBar:horizontal {{ height: {SCROLL_BAR}px; padding: 3px 8px; }}
QScrollBar::handle {{ background: $disabled; border-radius: 3px; }}
QScrollBar::handle:vertical {{ min-height: 32px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""

_SANS, _SERIF = "Source Sans Pro", "Source Serif Pro"
_FILES = (
    Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf"),
    Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf"),
    Path(font_source_serif_pro.font_directory, "SourceSerifPro-Semibold.ttf"),
)
_ALIGNS = {
    Align.LEFT: Qt.AlignmentFlag.AlignLeft,
    Align.CENTRE: Qt.AlignmentFlag.AlignHCenter,
    Align.RIGHT: Qt.AlignmentFlag.AlignRight,
}


class Look(NamedTuple):
    """The colours, and how much a large window magnifies the page."""

    palette: Palette
    zoom: float = 1
    compact: bool = False  # the window is of a phone's size
    low: bool = False  # it is short of height

    def px(self, pixels: float) -> int:
        return round(pixels * self.zoom)

    @property
    def gap(self) -> int:
        """Between the blocks of a column."""
        return self.px(8 if self.compact or self.low else 12)

    def style(self, sheet: str) -> str:
        """A style sheet, with the palette's colours and the typeface in place of their $names."""
        for name, colour in self.palette._asdict().items():
            sheet = sheet.replace(f"${name}", colour)
        return sheet.replace("$sans", f"'{_SANS}'")


class Typeface(NamedTuple):
    """A font, as a value that measurements can be cached on."""

    size: int
    bold: bool = False
    serif: bool = False  # which is always bold
    capitals: bool = False  # and spaced

    def shrunk(self, text: str, width: float) -> "Typeface":
        """The largest face, up to this one, in which `text` fits on one line."""
        face = self
        while face.size > SMALLEST_LETTERS and text_width(text, face) > width:
            face = face._replace(size=face.size - 1)
        return face


@cache
def _load_fonts() -> None:
    for file in _FILES:
        QFontDatabase.addApplicationFont(str(file))


@lru_cache(256)
def font(face: Typeface) -> QFont:
    """Letters that it lacks, as Japanese ones, come from the system's fonts."""
    _load_fonts()
    result = QFont([_SERIF if face.serif else _SANS])
    result.setPixelSize(max(SMALLEST_LETTERS, face.size))
    result.setWeight(QFont.Weight.DemiBold if face.bold or face.serif else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # for even spacing
    result.setFeature(QFont.Tag("tnum"), 1)
    if face.capitals:
        result.setCapitalization(QFont.Capitalization.AllUppercase)
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, face.size * 0.08)
    return result


@lru_cache(2048)
def text_width(text: str, face: Typeface) -> int:
    metrics = QFontMetricsF(font(face))
    return ceil(max(metrics.horizontalAdvance(line) for line in text.split("\n")))


@lru_cache(512)
def wrapped(text: str, face: Typeface, width: int) -> tuple[str, ...]:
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


def shows_focus(widget: QWidget) -> bool:
    """The ring is for whoever is using the keyboard."""
    return widget.hasFocus() and bool(widget.window().property("keyed"))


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
    painter: QPainter, rect: QRectF, text: str, face: Typeface, colour: str, align: Align
) -> None:
    painter.setFont(font(face))
    painter.setPen(QColor(colour))
    painter.drawText(rect, alignment(align) | Qt.TextFlag.TextDontClip, text)

"""The control that stands for a table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from fourways.screens.page import Table
from fourways.screens.scene import Align
from fourways.window.keys import key_name
from fourways.window.look import (
    SCROLL_BAR_STYLE,
    SMALLEST_LETTERS,
    Look,
    Typeface,
    alignment,
    font,
    text_width,
    wrapped,
)
from fourways.window.page.controls import Listener
from fourways.window.page.metrics import CONTROL

_PADDING = 18
_STYLE = """
QTableView { background: $panel; border: 1px solid $panel; border-radius: 16px;
             padding: 6px 10px; outline: 0; }
QTableView:focus { border-color: $accent; }
QTableView::item { padding: 0 5px; }
QTableView::item:selected { background: $raised; color: $accent; }
QHeaderView, QHeaderView::section { background: $panel; color: $quiet; }
QHeaderView::section { padding: 6px 8px; border: 0; border-bottom: 1px solid $line; }
"""


class TableView(QTableWidget):
    """Rows, in the largest letters at which every column fits. Failing that, one wraps."""

    def __init__(self, parent: QWidget, listener: Listener) -> None:
        super().__init__(parent)
        self._listener = listener
        self._filled: object = None
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.setMinimumSectionSize(10)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        self.currentCellChanged.connect(self._choose)
        self.cellDoubleClicked.connect(lambda: listener.act(self.block.key))

    def match(self, block: Table, look: Look) -> None:
        self.block, self.look = block, look
        self.setAccessibleName(block.label)
        if self._filled != (content := (block.headings, block.rows, block.marked, look)):
            self._filled = content
            self.setStyleSheet(look.style(_STYLE + SCROLL_BAR_STYLE))
            self._fill()
            self._fit()
        if block.rows and self.currentRow() != block.chosen:
            self.setCurrentCell(block.chosen, self._main_column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = key_name(event) if self.block.rows else ""
        if name in ("Up", "Down", "PageUp", "PageDown"):
            super().keyPressEvent(event)
            event.accept()
        elif name != "Enter":
            event.ignore()
        elif not event.isAutoRepeat():
            self._listener.act(self.block.key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _choose(self, row: int) -> None:
        if row not in (-1, self.block.chosen):
            self._listener.value(self.block.key, row)

    def _main_column(self) -> int:
        return next((at for at, align in enumerate(self.block.aligns) if align is Align.LEFT), 0)

    def _fill(self) -> None:
        block, colours, main = self.block, self.look.palette, self._main_column()
        self.clear()
        self.setColumnCount(len(block.headings))
        self.setRowCount(len(block.rows))
        for row, cells in enumerate((block.headings, *block.rows), -1):
            for column, cell in enumerate(cells):
                item = QTableWidgetItem(cell)
                item.setTextAlignment(alignment(block.aligns[column]))
                if row < 0:
                    self.setHorizontalHeaderItem(column, item)
                    continue
                plain = colours.text if column in (main, main + 1) else colours.quiet
                item.setData(Qt.ItemDataRole.AccessibleTextRole, cell)
                item.setForeground(QColor(colours.accent if row in block.marked else plain))
                self.setItem(row, column, item)

    def _fit(self) -> None:
        block, px, room = self.block, self.look.px, self.viewport().size()
        least = CONTROL if self.look.compact else 22 if len(block.rows) <= 10 else 30
        row = max(px(least), room.height() // max(10, len(block.rows)))
        for size in range(min(px(16), row * 2 // 3), SMALLEST_LETTERS - 1, -1):
            body, head = Typeface(size), Typeface(min(size, px(13)))
            widths = [
                _PADDING + max([text_width(heading, head), *(text_width(c, body) for c in cells)])
                for heading, *cells in zip(block.headings, *block.rows, strict=True)
            ]
            if (spare := room.width() - sum(widths)) >= 0:
                break
        self.setFont(font(body))
        self.horizontalHeader().setStyleSheet(self.look.style(f"font: {head.size}px $sans"))
        if spare < 0:
            widths[widths.index(max(widths))] = max(px(80), max(widths) + spare)
        for number, cells in enumerate(block.rows):
            broken = [wrapped(c, body, w - _PADDING) for c, w in zip(cells, widths, strict=True)]
            for column, lines in enumerate(broken):
                if item := self.item(number, column):
                    item.setText("\n".join(lines))
            self.setRowHeight(number, max(row, max(map(len, broken)) * body.size * 3 // 2))
        each = max(0, spare) // (len(widths) or 1)
        for column, width in enumerate(widths):
            rest = max(0, spare) - each * len(widths) if column == len(widths) - 1 else 0
            self.setColumnWidth(column, width + each + rest)

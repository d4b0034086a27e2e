"""How to play."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from fourways.play.wording import tr
from fourways.window.learning.pages import FOURSQUARE, ISHIDO, Page
from fourways.window.shared import theme
from fourways.window.shared.access import announce
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.screen import Host, TableScreen
from fourways.window.shared.widgets import Card, Tabs, heading, label

_BUTTONS = (Command.PREVIOUS, Command.NEXT, Command.LESSON, Command.BACK)
_PAGES = (*ISHIDO, *FOURSQUARE)


class PageCard(Card):
    def __init__(self, page: Page, size: int, margin: int) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(margin, size, margin, size)
        column.addWidget(title := label(tr(page.title), colour=theme.ACCENT))
        title.setFont(theme.font(size * 1.5, serif=True))
        column.addWidget(label(tr(page.text), size))
        column.addSpacing(size // 2)
        column.addLayout(grid := QGridLayout(), 20 if page.figures else 0)
        column.addStretch(1)
        grid.setHorizontalSpacing(size)
        for at, (kind, rows, caption) in enumerate(page.figures):
            figure, under = kind(rows), label(tr(caption), size - 2)
            figure.setAccessibleName(tr("Picture"))
            under.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(figure, 0, at)
            grid.addWidget(under, 1, at)
            grid.setColumnStretch(at, 1)
            grid.setRowStretch(0, 1)
        for at, (key, does) in enumerate(page.keys):
            grid.addWidget(label(tr(key), size, theme.ACCENT, wrap=False), at, 0)
            grid.addWidget(label(tr(does), size), at, 1)
            grid.setColumnStretch(1, 1)


class GuideScreen(TableScreen):
    opened_by = Command.HOW_TO_PLAY

    def __init__(self, host: Host, back: Callable[[], object], foursquare: bool = False) -> None:
        super().__init__(host, _BUTTONS)
        self.back = back
        self.number = len(ISHIDO) * foursquare
        self.setAccessibleName(tr("How to play"))
        self.games = Tabs({0: tr("Ishido"), len(ISHIDO): tr("FourSquare")}, self.number)
        self.games.changed.connect(lambda: self._turn_to(self.games.value))
        self.card: PageCard | None = None
        self._room = QWidget()
        top = QHBoxLayout()
        top.addWidget(heading(tr("How to play")), 1)
        top.addWidget(self.games)
        self.stack(top, 8, self._room)
        self.first_focus = self.footer.buttons[Command.NEXT]

    def handlers(self) -> Handlers:
        return {
            Command.PREVIOUS: lambda: self._turn_to(self.number - 1),
            Command.NEXT: lambda: self._turn_to(self.number + 1),
            Command.BACK: self.back,
        }

    def way_back(self) -> Callable[[], object]:
        return self.back

    def enter(self) -> None:
        self._turn_to(self.number)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out_page()

    def _turn_to(self, number: int) -> None:
        self.number = number % len(_PAGES)
        first, pages = (0, ISHIDO) if self.number < len(ISHIDO) else (len(ISHIDO), FOURSQUARE)
        self.games.mark(first)
        self._lay_out_page()
        self.footer.describe(tr("page {n} of {all}", n=self.number - first + 1, all=len(pages)))
        page = _PAGES[self.number]
        notes = [f"{tr(caption)}." for *_, caption in page.figures]
        notes += [f"{tr(key)}: {tr(does)}" for key, does in page.keys]
        announce(self, f"{tr(page.title)}.", tr(page.text), *notes)

    def _lay_out_page(self) -> None:
        if self.card:
            self.card.hide()
            self.card.deleteLater()
        room = self._room.rect()
        size = round(max(15, min(room.width() / 62, room.height() / 30)))
        self.card = PageCard(_PAGES[self.number], size, max(22, (room.width() - 52 * size) // 2))
        self.card.setParent(self._room)
        self.card.setGeometry(room)
        self.card.show()

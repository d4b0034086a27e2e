"""The hall of fame."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from fourways.core.words import Phrase
from fourways.play import columns
from fourways.play.hall import play_again, recorded_game
from fourways.play.sharing import line_for_entry
from fourways.play.wording import tr
from fourways.storage.entries import PLACES, Entry, HallPage, Listing
from fourways.window.ishido.replay import ReplayScreen
from fourways.window.ishido.review import ReviewScreen
from fourways.window.shared import theme
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.drawing import LEFT, RIGHT
from fourways.window.shared.listings import ListingScreen
from fourways.window.shared.screen import Host

_BUTTONS = (
    Command.REPLAY,
    Command.REVIEW,
    Command.PLAY_AGAIN,
    Command.COPY,
    Command.STATISTICS,
    Command.MENU,
)


class Scores(QTableWidget):
    """The best ten, sized to fill the room."""

    def __init__(self) -> None:
        super().__init__()
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(10)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)

    def fill(self, page: HallPage, entries: Sequence[Entry], fresh: Sequence[str]) -> None:
        headings = ["#", *map(tr, columns.headings(page))]
        aligned = [RIGHT, LEFT, *[RIGHT] * (len(headings) - 3), LEFT]
        self.clear()
        self.setColumnCount(len(headings))
        self.setRowCount(len(entries))
        for column, text in enumerate(headings):
            item = QTableWidgetItem(f" {text} ")
            item.setTextAlignment(aligned[column])
            self.setHorizontalHeaderItem(column, item)
        for row, entry in enumerate(entries):
            for column, cell in enumerate([str(row + 1), *columns.cells(entry)]):
                item = QTableWidgetItem(tr(cell) if isinstance(cell, Phrase) else cell)
                item.setTextAlignment(aligned[column])
                plain = theme.TEXT if column in (1, 2) else theme.QUIET
                item.setForeground(theme.ACCENT if entry.id in fresh else plain)
                self.setItem(row, column, item)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.setCurrentCell(next((at for at, e in enumerate(entries) if e.id in fresh), 0), 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        row = self.viewport().height() // PLACES
        self.verticalHeader().setDefaultSectionSize(row)
        self.setFont(theme.font(max(13, min(row * 0.42, self.width() / 66))))
        self.horizontalHeader().setMinimumSectionSize(self.width() // 22)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Escape):
            event.ignore()
        else:
            super().keyPressEvent(event)


class HallScreen(ListingScreen):
    opened_by = Command.HALL

    def __init__(self, host: Host, listing: Listing | None = None, fresh: Sequence[str] = ()):
        self.scores = Scores()
        super().__init__(host, _BUTTONS, listing, tr("Hall of fame"), self.scores)
        self.entries: list[Entry] = []
        self._fresh = fresh
        self.first_focus = self.scores
        self.scores.activated.connect(lambda: host.run(Command.REPLAY))

    def handlers(self) -> Handlers:
        return {
            Command.REPLAY: partial(self._with_entry, partial(self._open, ReplayScreen)),
            Command.REVIEW: partial(self._with_entry, partial(self._open, ReviewScreen)),
            Command.PLAY_AGAIN: partial(self._with_entry, lambda e: self.host.play(play_again(e))),
            Command.COPY: partial(self._with_entry, lambda e: self.copy(lambda: line_for_entry(e))),
        }

    def way_back(self) -> Callable[[], object]:
        return partial(self.host.show_hall, self.listing)

    def enter(self) -> None:
        super().enter()
        if self._fresh:  # Enter goes on from the name to the menu
            self.footer.buttons[Command.MENU].setFocus()

    def show_listing(self, listing: Listing) -> None:
        page = listing.page
        self.entries = self.host.lobby.best(listing)
        self.scores.fill(page, self.entries, self._fresh)
        self.scores.setAccessibleName(tr(columns.title(listing)))
        self.say("" if self.entries else tr("No game has earned a place here yet."))
        buttons = self.footer.buttons
        for command in (Command.PLAY_AGAIN, Command.COPY):
            buttons[command].setEnabled(bool(self.entries) and page is not HallPage.TOURNAMENT)
        replayable = bool(self.entries) and page in (HallPage.SINGLE, HallPage.TWO_PLAYER)
        buttons[Command.REPLAY].setEnabled(replayable)
        buttons[Command.REVIEW].setEnabled(replayable)

    def _with_entry(self, action: Callable[[Entry], object]) -> None:
        if self.entries:
            self.attempt(partial(action, self.entries[self.scores.currentRow()]))

    def _open(self, screen: type[ReplayScreen], entry: Entry) -> None:
        if entry.listing.page is not HallPage.FOURSQUARE:
            back = partial(_return_to, self.host, entry.listing, self.scores.currentRow())
            self.host.show_screen(screen(self.host, recorded_game(entry), back, entry.opponent))


def _return_to(host: Host, listing: Listing, row: int) -> None:
    hall = HallScreen(host, listing)
    host.show_screen(hall)
    hall.scores.setCurrentCell(row, 1)

"""The menu that the program opens on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from fourways.audio.speaker import SoundState
from fourways.foursquare import Tile
from fourways.play.foursquare import FourSquareSession
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.play.wording import dotted, sound_name, tr
from fourways.play.wording.foursquare import setting, tiles_left
from fourways.play.wording.ishido import mode_name
from fourways.window.emblem import draw_emblem
from fourways.window.foursquare.art import draw_tile
from fourways.window.foursquare.new_game import new_puzzle_requester
from fourways.window.ishido.new_game import new_game_requester
from fourways.window.shared import theme
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.drawing import (
    LEFT,
    RIGHT,
    Backdrop,
    caption,
    fill,
    outline,
    painting,
    write,
)
from fourways.window.shared.screen import Host, Screen
from fourways.window.shared.widgets import ARROWS, Button

_COMMANDS = {
    Command.HOW_TO_PLAY: theme.YELLOW,
    Command.HALL: theme.BLUE,
    Command.STATISTICS: theme.CYAN,
    Command.PASTE: theme.PURPLE,
    Command.SOUND: theme.GREEN,
    Command.SETTINGS: theme.CYAN,
    Command.CREDITS: theme.PURPLE,
    Command.QUIT: theme.RED,
}
_LABELS = {Command.PASTE: "Friend's deal", Command.SOUND: "Music"}
_ACROSS = 4
_MATCHING_TILES = ("7638", "2345", "8409", "1062")


class Entry(Button):
    """A small coloured square, a label, and perhaps a note."""

    def __init__(self, text: str, colour: QColor, action: Callable[[], object], note: str = ""):
        super().__init__(text, action)
        self.colour = colour
        self.passes_arrows = True
        self.alignment = RIGHT  # of the note
        self.set_note(note)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_note(self, note: str) -> None:
        self.note = note
        self.setAccessibleDescription(note)
        self.update()

    def width_at(self, unit: float) -> float:
        return QFontMetrics(theme.font(18 * unit)).horizontalAdvance(self.text()) + 58 * unit

    def draw_ground(self, painter: QPainter) -> None:
        rect = QRectF(self.rect())
        if self.underMouse() or self.hasFocus():
            fill(painter, rect, 8, theme.RAISED)
        if self.hasFocus():
            outline(painter, rect, 8, theme.ACCENT, 1.5)

    def draw_face(self, painter: QPainter) -> None:
        unit = self.height() / 38
        square = QRectF(12 * unit, 11 * unit, 16 * unit, 16 * unit)
        fill(painter, square, 4 * unit, self.colour)
        outline(painter, square, 4 * unit, QColor(255, 255, 255, 110), 1)
        rect = QRectF(self.rect()).adjusted(42 * unit, 0, -12 * unit, 0)
        write(painter, rect, self.text(), theme.font(18 * unit), theme.TEXT, LEFT)
        rect.setLeft(self.width_at(unit) - 8 * unit)
        write(painter, rect, self.note, theme.font(max(11, 12 * unit)), theme.QUIET, self.alignment)


class MenuScreen(Screen):
    opened_by = Command.MENU

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._columns = {tr("Ishido"): self._ishido(), tr("FourSquare"): self._foursquare()}
        self._row = [
            Entry(tr(_LABELS.get(command, command.label)), colour, partial(host.run, command))
            for command, colour in _COMMANDS.items()
        ]
        self._music = self._row[list(_COMMANDS).index(Command.SOUND)]
        self._music.alignment = LEFT
        self.entries = [entry for group in (*self._columns.values(), self._row) for entry in group]
        for entry in self.entries:
            entry.setParent(self)
        self._review = Button(tr("Review the last game"), self._review_last_game)
        self._review.setFont(theme.font(12))
        self._review.setParent(self)
        self._review.setVisible(host.lobby.last_game is not None)
        self._welcome = Button(
            tr("New here? See how to play"), partial(host.run, Command.HELP), "F1"
        )
        self._welcome.primary = self._welcome.passes_arrows = True
        self._welcome.setParent(self)
        self._welcome.setVisible(not host.lobby.settings.introduced)
        self.first_focus = self.entries[0]
        self._unit = 1.0
        self._head = QRectF()
        self._cards: list[QRectF] = []
        self._backdrop = Backdrop(self, self._draw)

    def handlers(self) -> Handlers:
        handlers: Handlers = {
            Command.OPTIONS: lambda: self.host.ask(new_puzzle_requester(self.host))
        }
        if self.host.lobby.last_game:
            handlers[Command.REVIEW] = self._review_last_game
        return handlers

    def apply_settings(self) -> None:
        state = SoundState(self.host.lobby.settings.sound)
        self._music.set_note(tr("on") if state is SoundState.MUSIC else sound_name(state))

    def leave(self) -> None:
        self.host.lobby.remember(introduced=True)

    def escape(self) -> None:
        """There is nowhere further back."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() not in ARROWS or focus is None:
            event.ignore()
            return
        across, down = ARROWS[event.key()]

        def distance(entry: Button) -> float:
            offset = entry.pos() - focus.pos()
            ahead = offset.x() * across + offset.y() * down
            aside = abs(offset.x() * down + offset.y() * across)
            return ahead + aside * (8 if across else 2) if ahead > 0 else float("inf")

        nearest = min([*self.entries, *[self._welcome] * self._welcome.isVisible()], key=distance)
        if distance(nearest) < float("inf"):
            nearest.setFocus(Qt.FocusReason.TabFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = self._unit = max(0.86, min(self.width() / 1200, self.height() / 714))
        line, width, gap = round(38 * unit), round(400 * unit), round(24 * unit)
        height = line * max(map(len, self._columns.values())) + 60 * unit
        foot = 2 * line + 12 * unit
        head = min(320 * unit, self.height() - height - foot - 32 * unit)
        top = (self.height() - head - height - foot) / 2
        left = (self.width() - gap) // 2 - width
        self._head = QRectF(0, top, self.width(), head)
        self._cards = [QRectF(left + n * (width + gap), top + head, width, height) for n in (0, 1)]
        inset = round(12 * unit)
        for card, entries in zip(self._cards, self._columns.values(), strict=True):
            for at, entry in enumerate(entries):
                y = round(card.y() + 48 * unit) + at * line
                entry.setGeometry(int(card.x()) + inset, y, width - 2 * inset, line)
        wide, corner = self._review.sizeHint().width(), self._cards[0].topRight().toPoint()
        self._review.setGeometry(
            corner.x() - inset - wide, corner.y() + inset, wide, round(30 * unit)
        )
        for at, entry in enumerate(self._row):
            row, column = divmod(at, _ACROSS)
            above, wide = self._cards[column // 2].toRect(), width // 2 - inset
            x, y = above.x() + inset + column % 2 * wide, above.bottom() + inset + row * line
            entry.setGeometry(x, y, wide, line)
        if self._welcome.isVisibleTo(self):
            self._welcome.resize(self._welcome.sizeHint())
            self._head.setHeight(head - self._welcome.height() - 8 * unit)
            x = (self.width() - self._welcome.width()) // 2
            self._welcome.move(x, round(self._head.bottom() - 8 * unit))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._backdrop.paint(painter)

    def _ishido(self) -> list[Entry]:
        modes = {
            Mode.SINGLE: theme.RED,
            Mode.TWO_PLAYER: theme.GREEN,
            Mode.COMPUTER: theme.CYAN,
            Mode.TOURNAMENT: theme.BLUE,
        }
        entries = [
            self._game_entry(mode_name(mode), colour, mode) for mode, colour in modes.items()
        ]
        new = partial(self._ask_new_game, Mode.SINGLE)
        daily = self._daily_entry(tr("Deal of the day"), Mode.SINGLE)
        return [*entries, daily, Entry(tr("New game…"), theme.PURPLE, new, tr("rules and deal"))]

    def _ask_new_game(self, mode: Mode) -> None:
        self.host.ask(new_game_requester(self.host, mode))

    def _review_last_game(self) -> None:
        from fourways.window.ishido.review import ReviewScreen  # not needed to start

        host = self.host
        if last := host.lobby.last_game:
            host.show_screen(ReviewScreen(host, last.game, host.show_menu, last.opponent))

    def _foursquare(self) -> list[Entry]:
        host, settings = self.host, self.host.lobby.settings
        play = self._game_entry(tr("Play"), theme.CYAN, Mode.FOURSQUARE)
        play.set_note(play.note or setting(settings.size, settings.digits))
        new = Entry(
            tr("New game…"), theme.PURPLE, partial(host.run, Command.OPTIONS), tr("size and digits")
        )
        return [play, self._daily_entry(tr("Puzzle of the day"), Mode.FOURSQUARE), new]

    def _daily_entry(self, text: str, mode: Mode) -> Entry:
        def play() -> None:  # the menu may have been open since yesterday
            self.host.play(Request.of_the_day(mode))

        lobby, today = self.host.lobby, Request.of_the_day(mode)
        note = tr("played") if lobby.has_played(today) else tr("the same for all")
        return Entry(text, theme.YELLOW, play, tr("continue") if lobby.resumable(today) else note)

    def _game_entry(self, text: str, colour: QColor, mode: Mode) -> Entry:
        session, note = self.host.lobby.unfinished(mode), ""
        if isinstance(session, FourSquareSession):
            note = dotted(tr("continue"), tiles_left(session))
        elif session:
            left = session.game.stones_left
            note = dotted(tr("continue"), tr("{n} left", n=left))
        elif mode is Mode.COMPUTER:  # a new game needs a level
            return Entry(text, colour, partial(self._ask_new_game, mode))
        return Entry(text, colour, partial(self.host.play, Request(mode)), note)

    def _draw(self, painter: QPainter) -> None:
        unit = self._unit
        self._draw_title(painter, self._head.adjusted(0, 0, 0, -18 * unit))
        for card, title in zip(self._cards, self._columns, strict=True):
            fill(painter, card, 14 * unit, theme.PANEL)
            head = QRectF(card.x() + 24 * unit, card.y() + 14 * unit, card.width(), 30 * unit)
            caption(painter, head, title, 13 * unit, theme.ACCENT, LEFT)
        card, side = self._cards[1], round(72 * unit)
        free_from = self._columns[tr("FourSquare")][-1].geometry().bottom()
        if card.bottom() - free_from > side * 1.3:
            y = (card.bottom() + free_from - side) / 2 - 2
            for at, digits in enumerate(_MATCHING_TILES):
                x = card.center().x() + (at - 2) * (side + 3)
                draw_tile(painter, QRectF(round(x), round(y), side, side), Tile.parse(digits))

    def _draw_title(self, painter: QPainter, rect: QRectF) -> None:
        font = theme.font(54 * self._unit, serif=True, spacing=1.5)
        name = tr("Fourways")
        if rect.height() > 205 * self._unit:
            side = rect.height() - 78 * self._unit
            emblem = QPointF(rect.center().x() - side / 2, rect.y())
            write(painter, rect.adjusted(0, side, 0, 0), name, font)
        else:  # a low window has the name beside the emblem
            side, gap = rect.height(), 26 * self._unit
            width = side + gap + QFontMetrics(font).horizontalAdvance(name)
            emblem = QPointF(rect.center().x() - width / 2, rect.y())
            write(painter, rect.adjusted(emblem.x() + side + gap, 0, 0, 0), name, font, align=LEFT)
        draw_emblem(painter, QRectF(emblem.x(), emblem.y(), side, side))

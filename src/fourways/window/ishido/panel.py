"""The panel beside the board: the touchstone, the scores and the pouch."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fourways.ishido import Game, Stone
from fourways.ishido.stones import START_STONES, STONE_COUNT
from fourways.play.wording import counted, tr
from fourways.play.wording.ishido import standings
from fourways.window.ishido.art import draw_stone
from fourways.window.shared import theme
from fourways.window.shared.drawing import (
    LEFT,
    RIGHT,
    Pictures,
    caption,
    fill,
    grown,
    outline,
    painting,
    write,
)

_POUCH = STONE_COUNT - START_STONES
_BLANK = theme.mixed(theme.SQUARE, theme.PANEL, 0.15)


class Panel(QWidget):
    def __init__(self, game: Game, names: Sequence[str]) -> None:
        super().__init__()
        self.game = game
        self.names = names
        self.pictures: Pictures[Stone] = Pictures(self, draw_stone)

    def show_game(self, game: Game) -> None:
        self.game = game
        stone = tr(game.touchstone.phrase) if game.touchstone else tr("empty")
        self.setAccessibleName(tr("Touchstone: {stone}", stone=stone))
        left = counted(game.stones_left, "1 stone left", "{n} stones left")
        self.setAccessibleDescription(" ".join([*standings(game, self.names), left]))
        self.update()

    @property
    def unit(self) -> float:
        """A pixel of the design, which is 600 high."""
        return self.height() / 600

    def touchstone_rect(self) -> QRectF:
        side = round(88 * self.unit)
        return QRectF((self.width() - side) // 2, round(42 * self.unit), side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, gap = self.unit, 10 * self.unit
        game = self.game
        with painting(self) as painter:
            card = QRectF(0, 0, self.width(), 150 * unit)
            self.draw_touchstone(painter, card)
            for player in range(game.players):
                card = QRectF(0, card.bottom() + gap, self.width(), 0)
                card.setHeight((156 if game.players == 1 else 124) * unit)
                self._draw_score(painter, card, player)
            top = card.bottom() + gap
            self._draw_pouch(painter, QRectF(0, top, self.width(), self.height() - top))

    def text_size(self, size: float) -> float:
        """Small text shrinks less than the panel does, to stay readable."""
        return max(size - 2, size * self.unit)

    def draw_card(self, painter: QPainter, card: QRectF, title: str) -> QRectF:
        fill(painter, card, 12 * self.unit, theme.PANEL)
        head = QRectF(card.x(), card.y() + 4 * self.unit, card.width(), 28 * self.unit)
        caption(painter, head, title, self.text_size(12))
        return card.adjusted(16 * self.unit, 32 * self.unit, -16 * self.unit, -10 * self.unit)

    def draw_touchstone(self, painter: QPainter, card: QRectF) -> None:
        self.draw_card(painter, card, tr("Touchstone"))
        rect = self.touchstone_rect()
        fill(painter, grown(rect, 8 * self.unit), 18 * self.unit, theme.BAR)
        if stone := self.game.touchstone:
            self.pictures.paint(painter, rect.topLeft(), rect.width(), stone)
            if self.game.stopped:
                outline(painter, grown(rect, 8 * self.unit), 18 * self.unit, theme.ALARM, 2)

    def _draw_score(self, painter: QPainter, card: QRectF, player: int) -> None:
        game, unit = self.game, self.unit
        score, colour = f"{game.scores[player]:,}", theme.PLAYERS[player]
        if game.players == 1:
            inner = self.draw_card(painter, card, tr("Score"))
            head = QRectF(inner.x(), inner.y() - 2 * unit, inner.width(), 46 * unit)
            size = min(40 * unit, head.width() * 1.6 / len(score))
            write(painter, head, score, theme.font(size, serif=True))
        else:
            inner = self.draw_card(painter, card, "")
            head = QRectF(inner.x(), card.y() + 6 * unit, inner.width(), 38 * unit)
            moving = player == game.turn and not game.stopped
            if moving:
                outline(painter, card, 12 * unit, colour, 2)
            name, font = self.names[player], theme.font(self.text_size(14), bold=moving)
            write(painter, head, name, font, colour, LEFT)
            room = head.width() - QFontMetrics(font).horizontalAdvance(name) - 6
            size = min(26 * unit, room * 1.6 / len(score))
            write(painter, head, score, theme.font(size, serif=True), theme.TEXT, RIGHT)
        rows = {
            tr("Four-ways"): f"{game.four_ways[player]}",
            tr("Multiplier"): f"×{game.multiplier(player):,}",
            tr("Next four-way"): f"+{game.rules.bonus(game.four_ways[player]):,}",
        }
        row = QRectF(inner.x(), head.bottom(), inner.width(), (inner.bottom() - head.bottom()) / 3)
        for name, value in rows.items():
            write(painter, row, name, theme.font(self.text_size(13)), theme.QUIET, LEFT)
            write(painter, row, value, theme.font(self.text_size(13), bold=True), colour, RIGHT)
            row.translate(0, row.height())

    def _draw_pouch(self, painter: QPainter, card: QRectF) -> None:
        left = len(self.game.pouch)
        inner = self.draw_card(painter, card, tr("Pouch · {n}", n=left))

        def pitch_with(columns: int) -> int:
            return int(min(inner.width() / columns, inner.height() / ceil(_POUCH / columns)))

        columns = max((6, 11), key=pitch_with)
        pitch, rows = pitch_with(columns), ceil(_POUCH / columns)
        x = round(inner.center().x() - pitch * columns / 2)
        y = round(inner.center().y() + pitch * rows / 2)
        for at in range(_POUCH):
            row, column = divmod(at, columns)
            slot = QRectF(x + (columns - 1 - column) * pitch, y - (row + 1) * pitch, pitch, pitch)
            colour = _BLANK if at < left else theme.WINDOW
            fill(painter, grown(slot, -max(1, round(pitch * 0.12))), pitch * 0.18, colour)

"""The board as a picture: stones, marks on squares, and what a move sets in motion."""

from dataclasses import dataclass, field
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent

from fourways.ishido import Game, Square, Stone
from fourways.ishido.rules import GRID
from fourways.play.wording import counted, tr
from fourways.play.wording.ishido import touchstone
from fourways.window.ishido.art import ROUNDING, draw_stone
from fourways.window.ishido.frame import Frame
from fourways.window.shared import theme
from fourways.window.shared.access import Squares
from fourways.window.shared.drawing import (
    Backdrop,
    Pictures,
    badge,
    fill,
    grown,
    halo,
    outline,
    painting,
    write,
)
from fourways.window.shared.motion import Motions, between, eased
from fourways.window.shared.theme import faded

_BRONZE = QColor("#8A5A00")


@dataclass
class Marks:
    """What is pointed out on the board, until the position changes."""

    points: dict[Square, int] = field(default_factory=dict)
    refused: Square | None = None
    at_fault: tuple[Square, ...] = ()
    last: Square | None = None
    best: Square | None = None
    played: Square | None = None  # in a review, the move that was not the best
    target: Square | None = None  # in the lesson
    asked: Square | None = None
    fitting: tuple[Stone, ...] = ()
    notice: str = ""


class BoardPicture(Squares):
    def __init__(self, game: Game) -> None:
        super().__init__(len(GRID.squares))
        self.setAccessibleName(tr("Ishido board"))
        self.game = game
        self.marks = Marks()
        self.frame = Frame(self.size())
        self.motions = Motions(self)
        self.pictures: Pictures[Stone] = Pictures(self, draw_stone)
        self.small_pictures: Pictures[Stone] = Pictures(self, draw_stone)
        self._backdrop = Backdrop(self, lambda painter: self.frame.draw(painter))
        self._glide_from = QPointF()
        self._gain = 0

    def show_game(self, game: Game, glide_from: QPointF | None = None) -> None:
        """Show `game`. If it is one move on, the stone arrives from `glide_from` or from above."""
        before, self.game = self.game, game
        self.marks = Marks()
        self.motions.stop()
        # Read out as the board gets the focus: an announcement before the window shows is lost.
        self.setAccessibleDescription(touchstone(game))
        if game.moves and game.moves[:-1] == before.moves:
            square = game.moves[-1]
            above = self.frame.stone_rect(square).topLeft() - QPointF(0, self.frame.cell * 0.16)
            self._glide_from = glide_from or above
            self._gain = before.points(square)
            self.motions.start("glide")
            if game.is_four_way(square):
                self.motions.start("four-way", 1.5)

    def show_refusal(self, square: Square) -> None:
        refusal = self.game.refusal(square)
        self.marks.refused = square if refusal else None
        self.marks.at_fault = refusal.at_fault if refusal else ()
        self.update()

    def describe(self, number: int) -> str:
        square = GRID.squares[number]
        stone, points = self.game.board.get(square), self.marks.points.get(square)
        parts = [str(square), tr(stone.phrase) if stone else tr("empty")]
        if points is not None:
            parts += [tr("legal"), counted(points, "1 point", "{n} points")]
        return ", ".join(parts)

    def area(self, number: int) -> QRectF:
        return self.frame.square_rect(GRID.squares[number])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.frame = Frame(self.size())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._backdrop.paint(painter)
            self._draw_points(painter)
            self._draw_advice(painter)
            self.draw_under_stones(painter)
            for square, stone in self.game.board.items():
                self.draw_stone_at(painter, self._corner(square), stone)
            if self.marks.last and not self.motions.moving:
                self.ring(painter, self.marks.last, theme.ACCENT)
            self._draw_faults(painter)
            self.draw_over_stones(painter)
            if (progress := self.motions.progress("four-way")) < 1:
                self._draw_four_way(painter, progress)
            if self.marks.asked:
                self._draw_fitting(painter, self.marks.asked)
            if self.marks.notice:
                self._draw_notice(painter)

    def draw_under_stones(self, painter: QPainter) -> None:
        """For what a player's hand adds."""

    def draw_over_stones(self, painter: QPainter) -> None:
        """For what a player's hand adds."""

    def draw_stone_at(self, painter: QPainter, corner: QPointF, stone: Stone) -> None:
        self.pictures.paint(painter, corner, self.frame.stone_rect(Square(0, 0)).width(), stone)

    def ring(self, painter: QPainter, square: Square, colour: QColor) -> None:
        cell = self.frame.cell
        rect = grown(self.frame.square_rect(square), -1)
        halo(painter, rect, cell * ROUNDING, colour, max(2.5, cell * 0.05))

    def _corner(self, square: Square) -> QPointF:
        corner = self.frame.stone_rect(square).topLeft()
        if self.game.moves[-1:] == (square,):
            return between(self._glide_from, corner, self.motions.progress("glide"))
        return corner

    def _draw_points(self, painter: QPainter) -> None:
        cell = self.frame.cell
        for square, points in self.marks.points.items():
            rect, radius = grown(self.frame.stone_rect(square), -cell * 0.02), cell * 0.12
            four_way = self.game.is_four_way(square)
            fill(painter, rect, radius, QColor("#FDEFBE") if four_way else faded(theme.TEXT, 0.75))
            outline(painter, rect, radius, _BRONZE, cell * 0.05 if four_way else 1.5)
            text = f"+{points:,}" if points < 10_000 else f"+{points // 1000}k"
            font = theme.font(cell * min(0.27, 1.2 / len(text)), bold=four_way)
            write(painter, grown(rect, cell), text, font, theme.FRAME)

    def _draw_advice(self, painter: QPainter) -> None:
        shown = (
            (self.marks.played, tr("played"), theme.ALARM),
            (self.marks.best, tr("best"), theme.YELLOW),
            (self.marks.target, tr("here"), theme.YELLOW),
        )
        for square, word, colour in shown:
            if square and self.game.touchstone:
                rect = self.frame.stone_rect(square)
                painter.setOpacity(0.55)
                self.draw_stone_at(painter, rect.topLeft(), self.game.touchstone)
                painter.setOpacity(1)
                tag = rect.adjusted(0, rect.height() - max(13, rect.height() * 0.28), 0, 0)
                fill(painter, tag, 3, colour)
                self.ring(painter, square, colour)
                write(
                    painter,
                    grown(tag, 9),
                    word,
                    theme.font(tag.height() * 0.72, bold=True),
                    theme.BAR,
                )

    def _draw_fitting(self, painter: QPainter, square: Square) -> None:
        """A bubble beside `square`, with the stones that fit it."""
        self.ring(painter, square, theme.CYAN)
        stones, pitch = self.marks.fitting, round(self.frame.cell * 0.62)
        if not stones:
            return
        columns = min(len(stones), 6)
        bubble = QRectF(0, 0, (columns + 0.4) * pitch, (ceil(len(stones) / columns) + 0.4) * pitch)
        beyond = self.frame.cell * 1.55 + bubble.height() / 2  # clear of the neighbours
        away = QPointF(0, beyond if square.row < GRID.rows / 2 else -beyond)
        bubble.moveCenter(self.frame.square_rect(square).center() + away)
        inside = grown(self.frame.rect, -4)
        bubble.moveLeft(max(inside.left(), min(bubble.left(), inside.right() - bubble.width())))
        bubble.moveTop(max(inside.top(), min(bubble.top(), inside.bottom() - bubble.height())))
        fill(painter, bubble, pitch * 0.3, theme.PANEL)
        outline(painter, bubble, pitch * 0.3, theme.CYAN, 2)
        for at, stone in enumerate(stones):
            corner = bubble.topLeft() + QPointF(at % columns + 0.25, at // columns + 0.25) * pitch
            self.small_pictures.paint(painter, corner, pitch * 0.9, stone)

    def _draw_faults(self, painter: QPainter) -> None:
        if self.marks.refused and self.marks.refused not in self.game.board:
            rect = self.frame.stone_rect(self.marks.refused)
            fill(painter, rect, rect.width() * ROUNDING, faded(theme.CLASH, 0.28))
        for square in self.marks.at_fault:
            self.ring(painter, square, theme.CLASH)
            badge(painter, self.frame.square_rect(square))

    def _draw_four_way(self, painter: QPainter, progress: float) -> None:
        centre, cell = self.game.moves[-1], self.frame.cell
        strength = min(1, progress * 10, (1 - progress) * 2.5)
        for square in (centre, *GRID.around(centre)):
            rect = self.frame.stone_rect(square)
            for spread in (0.14, 0.09, 0.04):
                glow = faded(theme.YELLOW, 0.35 * strength)
                outline(
                    painter, grown(rect, cell * spread), cell * (0.14 + spread), glow, cell * spread
                )
            fill(painter, rect, cell * 0.14, faded(theme.LIGHT_INK, 0.15 * strength))
        middle = self.frame.square_rect(centre).center() - QPointF(0, cell * 1.1 * eased(progress))
        painter.setOpacity(strength)
        self._draw_pill(painter, middle, f"+{self._gain:,}", cell * 0.4, theme.YELLOW)
        painter.setOpacity(1)

    def _draw_notice(self, painter: QPainter) -> None:
        middle = self.frame.rect.center()
        self._draw_pill(painter, middle, self.marks.notice, self.frame.cell * 0.36, theme.TEXT)

    def _draw_pill(
        self, painter: QPainter, middle: QPointF, text: str, size: float, ink: QColor
    ) -> None:
        font = theme.font(size, serif=True)
        rect = QRectF(0, 0, QFontMetrics(font).horizontalAdvance(text) + size * 1.6, size * 2)
        rect.moveCenter(middle)
        fill(painter, rect, size, faded(theme.BAR, 0.92))
        outline(painter, rect, size, theme.ACCENT, 1.5)
        write(painter, rect, text, font, ink)

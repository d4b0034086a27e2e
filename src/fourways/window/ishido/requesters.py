"""The requesters of an Ishido game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from fourways.ishido import Stone
from fourways.play.wording import tr
from fourways.window.ishido.art import draw_stone
from fourways.window.shared import theme
from fourways.window.shared.commands import Command
from fourways.window.shared.drawing import painting, write
from fourways.window.shared.requester import Choice, Requester, cancel

_COLUMNS, _PITCH, _STONE, _ROW = 13, 52, 44, 62


class StoneRows(QWidget):
    def __init__(self, stones: Sequence[Stone], numbered: bool = True) -> None:
        super().__init__()
        self.stones = stones
        self._numbered = numbered
        self.setFixedSize(min(len(stones), _COLUMNS) * _PITCH, ceil(len(stones) / _COLUMNS) * _ROW)
        self.setAccessibleName(", ".join(tr(stone.phrase) for stone in stones))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for at, stone in enumerate(self.stones):
                row, column = divmod(at, _COLUMNS)
                rect = QRectF(column * _PITCH + 2, row * _ROW + 1, _STONE, _STONE)
                draw_stone(painter, rect, stone)
                if self._numbered:
                    under = QRectF(rect.x(), rect.bottom() + 2, _STONE, 14)
                    write(painter, under, str(at + 1), theme.font(11), theme.QUIET)


def tiles_view(stones: Sequence[Stone]) -> Requester:
    rows = StoneRows(stones)
    requester = Requester(tr("The stones to come"), "", [Choice(tr("Close"), key="T")], body=rows)
    requester.aloud = rows.accessibleName()
    requester.closes_on_click = True
    return requester


def help_requester(run: Callable[[Command], None], text: str) -> Requester:
    helps = (Command.MOVES, Command.TILES, Command.UNDO, Command.REDO)
    choices = [Choice(c.label, partial(run, c), c.key_names[0]) for c in helps]
    choices += [Choice(c.label, partial(run, c)) for c in (Command.RESTART, Command.END_GAME)]
    return Requester(tr("Help"), text, [*choices, cancel()], stacked=True, width=330)

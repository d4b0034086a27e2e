"""Random clicks, drags, keys and sizes: nothing raises, and the window shows the true display."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from fourways.screens.page import Actions, Group, walk
from fourways.window.page.button import ButtonView
from tests.screens.player import ROUTES
from tests.storage.examples import add, entry
from tests.window.player import RIGHT, SMALLEST

EVENTS = 30  # from each screen
STARTS = [
    *("Ishido", "FourSquare", "the hall", "settings", "the ladder", "a result", "the tools"),
    *("the chapters", "a problem", "the lesson", "the FourSquare lesson"),
    *("history", "the charts", "the calendar", "the day's deal", "the day's puzzle"),
]
KEYS = [
    *"abcdfmturpsw?123",
    *["Left", "Right", "Up", "Down", "Space", "Return", "Esc", "Tab"] * 3,
    *["Backspace", "Home", "End", "F1", "Shift+Tab", "Shift+Return", "Ctrl+Left", "Ctrl+N"],
]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)

    def point(self):
        size, between = self.player.window.size(), self.chance.randrange
        return QPoint(between(-20, size.width() + 20), between(40, size.height()))

    def click(self):
        self.chance.choice([self.player.click, self.player.double_click])(self.point())

    def drag(self):
        self.player.carry(self.point(), self.point())
        if self.chance.random() < 0.4:
            self.chance.choice([self.key, self.resize, self.other_button])()
        self.player.release(self.point())

    def other_button(self):
        self.player.press(point := self.point(), RIGHT)
        self.player.release(point, RIGHT)

    def key(self):
        self.player.key(self.chance.choice(KEYS))

    def button(self):
        self.player.click(self.chance.choice(self.player.views(ButtonView)))

    def resize(self):
        self.player.window.resize(self.chance.randrange(800, 1500), self.chance.randrange(520, 900))
        self.player.settle()

    def act(self):
        self.chance.choices([self.click, self.drag, self.key, self.button], [4, 3, 8, 1.5])[0]()


@pytest.mark.parametrize("start", STARTS)
def test_nothing_raises_and_the_controls_match_the_display(launch, start, monkeypatch):
    random.seed(start)  # for the deals
    QGuiApplication.clipboard().setText("")
    player = launch(size=SMALLEST)
    add(player.midend.host.profile.storage, entry("Ann", record="Deal: 7\nMoves: b1"))
    player.window.close = lambda: None  # the Quit entry is hit now and then
    monkeypatch.setattr(QFileDialog, "open", lambda _: None)  # it would take the keyboard
    player.choose(*ROUTES[start])
    monkey = Monkey(player, start)
    for _ in range(EVENTS):
        monkey.act()
        display = player.window.shown
        shown = [display.requester.body] if display.requester else [display.page, display.foot]
        blocks = [block for group in shown if group for block in walk(group)]
        keys = [b.key for b in blocks if not isinstance(b, Group | Actions) and hasattr(b, "key")]
        assert keys == [view.block.key for view in player.views() if hasattr(view.block, "key")]
        assert player.focus in [*player.views(), player.window.stage]
    del player.window.close

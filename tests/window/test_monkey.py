"""Thousands of random clicks, drags and keys: nothing raises, and the position stays legal."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from fourways.foursquare.tiles import clashes
from fourways.ishido import read_record, write_record
from fourways.play.foursquare import FourSquareSession
from fourways.play.ishido import IshidoSession
from fourways.window.shared.commands import Command
from tests.window.player import LEFT, PLAIN, RIGHT, ROUTES, SHIFT

EVENTS = 200  # from each screen
# Quitting ends the test, and the file dialogs are the system's.
BARRED = {Command.QUIT, Command.OPEN, Command.SAVE, Command.EXPORT, Command.FULL_SCREEN}
KEYS = [
    *"abcdefghlmturpsw?12345678",
    *["Left", "Right", "Up", "Down", "Space", "Return", "Esc", "Tab"] * 3,
    *["Backspace", "Home", "End", "F1", "Shift+Tab", "Shift+Return", "Ctrl+Left", "Ctrl+Z"],
]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)

    def point(self):
        window = self.player.window
        return QPoint(
            self.chance.randrange(-20, window.width() + 20),
            self.chance.randrange(40, window.height()),
        )

    def click(self):
        self.player.click(self.point(), modifiers=self.chance.choice([PLAIN] * 5 + [SHIFT]))

    def double_click(self):
        self.player.double_click(self.point())

    def drag(self):
        self.player.carry(self.point(), self.point())
        if self.chance.random() < 0.3:
            self.chance.choice([self.key, self.command, self.resize, self.other_button])()
        self.player.release(self.point(), LEFT)

    def other_button(self):
        self.player.press(point := self.point(), RIGHT)
        self.player.release(point, RIGHT)

    def key(self):
        self.player.key(self.chance.choice(KEYS))

    def button(self):
        if buttons := [b for b in self.player.buttons() if b.text() != "Quit"]:
            self.player.click(self.chance.choice(buttons))

    def command(self):
        actions = self.player.director.commands.items()
        offered = [c for c, action in actions if action.isEnabled() and c not in BARRED]
        self.player.from_menu_bar(self.chance.choice(offered))

    def resize(self):
        self.player.window.resize(self.chance.randrange(800, 1000), self.chance.randrange(520, 640))

    def good_move(self):
        """Chance alone would never get far into a game."""
        session = getattr(self.player.screen, "session", None)
        if isinstance(session, IshidoSession) and session.game.legal:
            self.player.click(str(self.chance.choice(session.game.legal)))
        elif isinstance(session, FourSquareSession):
            self.player.drag(*map(str, self.chance.sample(self.player.screen.view.places, 2)))

    def act(self):
        weights = {self.click: 4, self.double_click: 1, self.drag: 3, self.key: 8, self.button: 1.5}
        weights |= {self.command: 0.7, self.good_move: 5}
        self.chance.choices(list(weights), list(weights.values()))[0]()


def check(player):
    screen = player.screen
    session = getattr(screen, "session", None)
    if isinstance(session, IshidoSession):
        assert screen.board.game == session.game == read_record(write_record(session.game))
        assert not (session.tournament and (any(session.helps) or screen.board.marks.points))
    elif session:
        position = session.position
        assert screen.view.position == position
        assert not clashes(position.board, session.puzzle.size)
        drawn = sorted(tile for _, tile, _ in screen.view.drawn_tiles())
        assert drawn == ([] if session.paused else sorted(session.puzzle.tiles))
    if session and not session.ended:
        assert player.lobby.unfinished(session.mode) is session
    if player.requester:
        assert player.requester.isAncestorOf(player.window.focusWidget())


@pytest.mark.parametrize("start", ROUTES)
def test_nothing_raises_and_the_position_stays_legal(launch, start):
    random.seed(start)  # for the deals
    QGuiApplication.clipboard().setText("Ishido, deal 5" * (len(start) % 2))
    player = launch(size=(800, 520))
    player.window.close = lambda: None  # the Quit entry is hit now and then
    player.go(ROUTES[start])
    monkey = Monkey(player, start)
    for _ in range(EVENTS):
        monkey.act()
        check(player)
    del player.window.close

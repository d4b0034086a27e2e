"""From the first move to the last, nothing changes the board's place or size."""

import pytest
from PySide6.QtCore import QPoint

from fourways.core.words import speak
from fourways.foursquare import Grade
from fourways.play.modes import setup_to_open
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.kit.commands import Command
from fourways.search.watch import News, Watch
from tests.rules.examples import recorded
from tests.window.player import LANGUAGES, LOW, SMALLEST, UPRIGHT, WIDE

pytestmark = [
    pytest.mark.usefixtures("hasty"),
    pytest.mark.parametrize("size", [WIDE, SMALLEST, UPRIGHT, LOW], ids=str),
    pytest.mark.parametrize("language", LANGUAGES),
]
SEARCHES = Command.BEST_MOVE, Command.HINT


class Watcher:
    """Gives commands, and notes after each step of each message where the squares are."""

    def __init__(self, player, language):
        self.player, self.places, self.said = player, set(), set()
        speak(language)
        player.window.send(player.midend.activate)
        self.look()

    def look(self):
        player = self.player
        for _ in range(4):
            board = player.board
            corner = board.mapTo(player.window, QPoint()).toPointF()
            squares = (board.pixels(spot.box).translated(corner) for spot in board.spots)
            self.places.add(tuple(square.getRect() for square in squares))
            self.said.add((player.screen.message, player.screen.alarm))
            if "step" not in player.window.stage.page.views:
                return
            player.window.act("step")

    def click(self, *squares):
        for square in squares:
            self.player.click(str(square))
            self.look()

    def key(self, name):
        self.player.key(name)
        self.look()

    def run(self, *commands):
        for command in commands:
            self.player.thinker.reset_mock()
            self.player.window.act(command.name)
            self.look()
            if command in SEARCHES and (asked := self.player.thinker.think.call_args):
                job, tell = asked.args[:2]
                tell(News.ANSWER, job(Watch()))
                self.player.settle()
                self.look()

    def check(self):
        assert len(self.places) == 1
        assert len(self.said) > 3 and any(refused for _, refused in self.said)


def test_ishidos_board_holds_still(launch, language, size):
    game = recorded("fourteen-four-ways")
    player = launch(setup_to_open(game.rewound(56)), size, animate=False)
    watcher = Watcher(player, language)
    watcher.click(game.moves[0])
    watcher.run(Command.MOVES, Command.BEST_MOVE)
    assert player.screen.marks.tags
    watcher.run(Command.CHANCES)
    watcher.click(*game.moves[56:-1])
    watcher.run(Command.UNDO)
    assert player.match.tree.done == len(game.moves) - 2 and player.match.all_helps >= 2
    watcher.check()


def test_foursquares_board_holds_still(launch, language, size):
    setup = FOURSQUARE.setup(deal=5, size=4, digits=10, grade=Grade.MEDIUM)
    player = launch(setup, size, animate=False)
    watcher = Watcher(player, language)
    watcher.key("u")
    watcher.run(Command.CHECKPOINT)
    assert "KEEP" in player.window.stage.page.views
    watcher.run(*[Command.HINT] * 8)
    watcher.click("sb2", "a1")
    watcher.run(Command.PAUSE, Command.PAUSE, Command.HINT, Command.UNDO)
    watcher.check()

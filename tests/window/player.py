"""A player's hands. Events go to the native window, so Qt routes them as it does real ones."""

import time

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton
from shiboken6 import isValid

from fourways.audio.speaker import Effect
from fourways.foursquare import Place, Square
from fourways.search.thinker import Thinker
from fourways.window.director import Director
from fourways.window.main_window import MainWindow
from tests.storage.examples import add, entry

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


# The buttons that lead from the menu to each screen.
ROUTES = {
    "the menu": [],
    "Ishido": ["Single player"],
    "two players": ["Two players"],
    "a tournament": ["Tournament", "Continue"],
    "the computer": ["Play the computer", "OK"],
    "FourSquare": ["Play"],
    "the hall": ["High scores"],
    "a replay": ["High scores", "Replay"],
    "a review": ["High scores", "Review"],
    "statistics": ["Statistics"],
    "how to play": ["How to play"],
    "the lesson": ["How to play", "Play the Ishido lesson"],
    "settings": ["Settings"],
    "help": ["Single player", "Help"],
    "a new game": ["Play the computer"],
    "a new puzzle": ["Play", "Size and digits"],
}


class KeptThinker(Thinker):
    """One process serves every test, since each new one must load the engine."""

    def close(self):
        self.cancel()


THINKER = KeptThinker()


class Ears:
    """Stands in for the speaker."""

    def __init__(self):
        self.state, self.heard = None, []

    def set_state(self, state):
        self.state = state

    def play(self, effect):
        self.heard.append(effect)

    def close(self):
        self.state = None


class Player:
    def __init__(self, lobby, request=None, size=None):
        self.lobby = lobby
        self.ears = Ears()
        self.window = MainWindow(lobby.settings)
        self.director = Director(self.window, lobby, self.ears, THINKER)
        if size:
            self.window.resize(*size)
        self.director.begin(request)
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.handle = self.window.windowHandle()

    @property
    def screen(self):
        return self.director.stage.current

    @property
    def requester(self):
        return self.director.stage.requester

    @property
    def session(self):
        return self.screen.session

    @property
    def message(self):
        return self.screen.footer.message

    @property
    def beeps(self):
        return self.ears.heard.count(Effect.BEEP)

    def close(self):
        if isValid(self.window):
            self.window.close()
            self.window.deleteLater()
            self.lobby.storage.close()
        self.settle()

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def point(self, target):
        """Where a square ("b2" or "sb2"), a widget or a point is in the window."""
        if isinstance(target, QPoint):
            return target
        if not isinstance(target, str):
            return target.mapTo(self.window, target.rect().center())
        if hasattr(self.screen, "board"):
            view = self.screen.board
            rect = view.frame.square_rect(Square.parse(target))
        else:
            view = self.screen.view
            rect = view.trays.tile_rect(Place.parse(target))
        return view.mapTo(self.window, rect.center().toPoint())

    def press(self, target, button=LEFT, modifiers=PLAIN):
        self._mouse(QTest.mousePress, target, button, modifiers)

    def release(self, target, button=LEFT):
        self._mouse(QTest.mouseRelease, target, button)

    def click(self, *targets, modifiers=PLAIN):
        for target in targets:
            self._mouse(QTest.mouseClick, target, LEFT, modifiers)

    def double_click(self, target):
        self._mouse(QTest.mouseDClick, target, LEFT)

    def move(self, target):
        QTest.mouseMove(self.handle, self.point(target))
        self.settle()

    def carry(self, source, target):
        self.press(source)
        self.move(self.point(source) + QPoint(15, 15))
        self.move(target)

    def drag(self, source, target):
        self.carry(source, target)
        self.release(target)

    def key(self, *names):
        for name in names:
            if len(name) == 1:
                QTest.keyClick(self.handle, name)
            else:
                combination = QKeySequence(name)[0]
                QTest.keyClick(self.handle, combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        self.key(*text)

    def buttons(self):
        top = self.requester or self.screen
        return [button for button in top.findChildren(QPushButton) if button.isVisible()]

    def choose(self, *labels):
        for label in labels:
            found = [button for button in self.buttons() if button.text() == label]
            assert found, f"no {label} among {[button.text() for button in self.buttons()]}"
            self.click(found[0])

    def go(self, route):
        add(self.lobby.storage, entry("Ann", record="Deal: 7\nMoves: b1"))
        self.choose(*route)

    def wait_until(self, condition):
        """Long enough for a first compile."""
        deadline = time.monotonic() + 180
        while not condition():
            assert time.monotonic() < deadline and "could not" not in self.message, self.message
            time.sleep(0.005)
            self.settle()

    def wait_for_answer(self):
        self.wait_until(lambda: not self.screen.thinking.busy)

    def from_menu_bar(self, command):
        self.director.commands[command].trigger()
        self.settle()

    def _mouse(self, event, target, button, modifiers=PLAIN):
        event(self.handle, button, modifiers, self.point(target))
        self.settle()

"""A player's hands. Events go to the native window, so Qt routes them as it does real ones."""

from unittest.mock import Mock, patch

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from fourways.screens.midend import MidEnd
from fourways.storage.store import Storage
from fourways.window.main_window import MainWindow
from fourways.window.page.button import ButtonView
from fourways.window.page.controls import ChoiceView
from fourways.window.scene.view import SceneView

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
WIDE, SMALLEST = (1200, 740), (800, 520)
UPRIGHT, LOW = (360, 666), (640, 386)  # on a screen so small: a phone's page, and the menu bar
LANGUAGES = "en", "de", "es", "ja"


class Player:
    def __init__(self, setup=None, size=WIDE, **settings):
        self.midend = MidEnd(Storage(), setup)
        self.midend.host.profile.remember(**settings)
        self.window = MainWindow(self.midend)
        self.speaker = self.window.services.speaker = Mock()
        self.thinker = self.window.services.thinker = Mock()
        self.window.setMinimumSize(self.window.minimumSize().boundedTo(QSize(*size)))
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.handle = self.window.windowHandle()
        # Qt drops a move to where the pointer is, which is wherever the last test left it.
        QTest.mouseMove(self.handle, QPoint(1, size[1] - 1))
        self.settle()

    @property
    def screen(self):
        return self.midend.host.screen

    @property
    def session(self):
        return self.screen.session

    @property
    def match(self):
        return self.session.match

    @property
    def moves(self):
        return len(self.match.tree.moves)

    @property
    def title(self):
        return self.window.windowTitle().removesuffix(" – Fourways")

    @property
    def focus(self):
        return QApplication.focusWidget()

    @property
    def board(self):
        views = self.window.stage.page.views.values()
        return next(view for view in views if isinstance(view, SceneView) and view.spots)

    def views(self, kind=object):
        return [view for view in self.window.stage.top.views.values() if isinstance(view, kind)]

    def named(self, *labels):
        tabs = [tab for view in self.views(ChoiceView) for tab in view.findChildren(ButtonView)]
        buttons = (*self.views(ButtonView), *tabs)
        return [view for view in buttons if {view.block.label, view.block.name} & {*labels}]

    def button(self, label):
        found = self.named(label)
        assert found, f"no {label} among {[view.text() for view in self.views(ButtonView)]}"
        return found[0]

    def close(self):
        if isValid(self.window):
            self.window.close()
            self.window.deleteLater()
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
        box = next(spot.box for spot in self.board.spots if spot.key == target)
        return self.board.mapTo(self.window, self.board.pixels(box).center().toPoint())

    def press(self, target, button=LEFT):
        self._mouse(QTest.mousePress, target, button)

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
        # A machine that stalls must not turn a drag into a long press.
        with patch("fourways.screens.foursquare.gestures._LONG_PRESS", 3600):
            self.press(source)
        self.move(self.point(source) + QPoint(15, 15))
        self.move(target)

    def drag(self, source, target):
        self.carry(source, target)
        self.release(target)

    def choose(self, *labels):
        """One that is not in view is looked for under Home's other tabs, or More."""
        for label in labels:
            for way in ("Learn", "You", "More"):
                if not self.named(label) and self.named(way):
                    self.click(self.button(way))
            self.click(self.button(label))

    def key(self, *names):
        for name in names:
            if len(name) == 1:
                QTest.keyClick(self.handle, name)
            else:
                combination = QKeySequence(name)[0]
                QTest.keyClick(self.handle, combination.key(), combination.keyboardModifiers())
            self.settle()

    def raw_key(self, key, text="", modifiers=PLAIN, scan_code=0, repeat=False):
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, text, repeat)
        self.send(event)

    def send(self, event):
        QApplication.sendEvent(self.handle, event)
        self.settle()

    def _mouse(self, event, target, button, modifiers=PLAIN):
        event(self.handle, button, modifiers, self.point(target))
        self.settle()

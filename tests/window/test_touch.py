"""Fingers and pens, as the mouse events that Qt makes of them."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice

from tests.window.player import LEFT, PLAIN, SMALLEST

FINGER, PEN = QInputDevice.DeviceType.TouchScreen, QInputDevice.DeviceType.Stylus


class Hand:
    def __init__(self, player, kind=FINGER):
        self.player, self.clock = player, 10**9
        tip, able = QPointingDevice.PointerType.Finger, QInputDevice.Capability.Position
        self.device = QPointingDevice("", 1, kind, tip, able, 1, 1, parent=player.window)

    def down(self, target, after=1000):
        self._send(QEvent.Type.MouseButtonPress, target, LEFT, LEFT, after)

    def move(self, target):
        self._send(QEvent.Type.MouseMove, target, Qt.MouseButton.NoButton, LEFT, 20)

    def up(self, target):
        self._send(QEvent.Type.MouseButtonRelease, target, LEFT, Qt.MouseButton.NoButton, 100)

    def double_tap(self, label):
        point = self.player.point(self.player.button(label))
        for at, after in ((point, 1000), (point + QPoint(14, 10), 320)):
            self.down(at, after)
            self.up(at)

    def _send(self, kind, target, button, buttons, after):
        point = QPointF(self.player.point(target))
        whole = self.player.window.mapToGlobal(point)
        event = QMouseEvent(kind, point, whole, button, buttons, PLAIN, self.device)
        self.clock += after
        event.setTimestamp(self.clock)
        self.player.send(event)


@pytest.mark.parametrize(("kind", "above"), [(PEN, 0), (FINGER, 40)])
def test_only_a_finger_carries_a_tile_above_itself(foursquare, kind, above):
    hand, board = Hand(foursquare, kind), foursquare.board
    hand.down("sb2")
    hand.move("b2")
    drawn = board.mapTo(foursquare.window, board.pixels(foursquare.screen.carried.box).center())
    assert drawn.y() == pytest.approx(foursquare.point("b2").y() - above, abs=2)
    hand.up("b2")
    assert "empty" not in next(spot.name for spot in board.spots if spot.key == "b2")


def test_a_scene_stays_put_under_a_finger_though_the_words_change(launch):
    player = launch(size=SMALLEST)
    player.choose("Play the FourSquare lesson", "Next board")
    hand, place = Hand(player), player.board.geometry()
    hand.down("sa1")
    player.screen.say("Many\nmore\nlines\nthan\nbefore")
    hand.move("sb1")
    assert player.board.geometry() == place
    hand.up("sa1")
    player.screen.say("Many\nmore\nlines\nthan\nbefore")
    player.move("sa1")
    assert player.board.geometry() == place


def test_a_double_tap_is_one_press_unless_the_button_is_still_there(foursquare):
    hand = Hand(foursquare)
    foursquare.click("sa1", "a1", "sb1", "b1", "sa2", "a2")
    hand.double_tap("Undo")
    assert foursquare.match.tree.done == 1
    foursquare.choose("Pause")
    hand.double_tap("Resume")
    assert (foursquare.match.paused, foursquare.screen.noting) == (False, False)
    hand.double_tap("Back")
    hand.double_tap("Learn")
    hand.double_tap("Play the Ishido lesson")
    hand.double_tap("Next board")
    assert foursquare.screen.lesson.number == 1

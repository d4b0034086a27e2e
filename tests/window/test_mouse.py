"""Presses, drags and the wheel, as Qt delivers them."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.storage.examples import add, entry
from tests.window.player import LEFT, PLAIN, RIGHT, SHIFT

NO_BUTTON = Qt.MouseButton.NoButton


def test_a_tile_released_outside_the_window_goes_back(foursquare):
    foursquare.drag("sa1", QPoint(-50, 300))
    foursquare.move("a1")
    assert (foursquare.moves, foursquare.screen.held) == (0, ())


def other_button(player):
    player.press("a1", RIGHT)
    player.release("a1", RIGHT)


def lost_release(player):
    point = QPointF(player.point("a1"))
    player.send(QMouseEvent(QEvent.Type.MouseMove, point, point, NO_BUTTON, NO_BUTTON, PLAIN))


def other_window(player):
    other = QWidget()
    other.show()
    other.activateWindow()
    assert QTest.qWaitForWindowActive(other)


@pytest.mark.parametrize("mishap", [other_button, lost_release, other_window])
def test_a_drag_that_is_broken_off_puts_the_tile_back(foursquare, mishap):
    foursquare.carry("sa1", "a1")
    assert foursquare.screen.carried
    mishap(foursquare)
    assert not foursquare.screen.carried
    foursquare.release("a1")
    assert foursquare.moves == 0


def test_a_drag_may_outlast_its_screen(foursquare):
    foursquare.carry("sa1", "a1")
    foursquare.key("Ctrl+M")
    foursquare.move(entry := foursquare.button("Single player"))
    foursquare.release(entry)
    assert foursquare.title == "Fourways"


def test_two_buttons_at_once_make_one_move(ishido):
    ishido.press("b1")
    ishido.press("b1", RIGHT)
    ishido.release("b1")
    ishido.release("b1", RIGHT)
    assert ishido.moves <= 1


@pytest.mark.parametrize("size", [(800, 520), (2000, 1200)])
def test_a_slip_of_seven_pixels_is_a_click_and_shift_is_passed_on(foursquare, size):
    foursquare.window.resize(*size)
    foursquare.settle()
    foursquare.press("sa1")
    foursquare.move(slipped := foursquare.point("sa1") + QPoint(7, 0))
    foursquare.release(slipped)
    foursquare.click("a1")
    assert foursquare.moves == 1
    foursquare.click("b1", modifiers=SHIFT)
    assert foursquare.screen.marks.asked


def test_a_double_click_sends_a_tile_to_the_store(foursquare):
    foursquare.drag("sa1", "a1")
    foursquare.double_click("a1")
    assert (foursquare.moves, any(foursquare.match.position.board)) == (2, False)


def test_the_rest_of_a_double_click_never_reaches_the_next_screen(launch):
    player = launch()
    player.double_click(player.button("Single player"))
    assert (player.title, player.moves, player.screen.message) == ("Ishido", 0, "")


def test_a_press_that_closes_a_requester_goes_no_further(ishido):
    menu = ishido.point(ishido.button("Back"))
    ishido.key("t")
    ishido.click(menu)
    assert ishido.title == "Ishido"


def test_a_list_answers_a_click_on_an_entry_and_closes_at_one_outside(ishido):
    ishido.choose("More")
    ishido.click(QPoint(5, 300))
    assert ishido.title == "Ishido"
    ishido.choose("More", "Settings")
    assert ishido.title == "Settings"


def test_the_faint_stone_goes_when_the_pointer_leaves(ishido):
    plain = ishido.board.block.items
    for leave in (lambda: ishido.move(QPoint(5, 700)), lambda: ishido.send(QEvent(QEvent.Leave))):
        ishido.move("b1")
        assert ishido.board.block.items != plain
        leave()
        assert ishido.board.block.items == plain


def test_the_wheel_steps_through_a_replay_a_notch_at_a_time(launch):
    player = launch()
    add(player.midend.host.profile.storage, entry("Ann", record="Deal: 7\nMoves: b1"))
    player.choose("High scores", "Replay")
    player.key("Home")
    shown = []
    for angle in (-60, -60, 120):
        QTest.wheelEvent(player.handle, QPointF(player.point("f4")), QPoint(0, angle))
        player.settle()
        shown.append(player.screen.tree.done)
    assert shown == [0, 1, 0]


def test_two_players_have_a_pointer_each(launch):
    player = launch()
    player.choose("Two players", "Against someone here")
    first = player.board.cursor().pixmap().toImage()
    QTest.mouseClick(player.handle, LEFT, pos=player.point(str(player.screen.view.legal[0])))
    assert not first.isNull() and player.board.cursor().pixmap().toImage() != first
    player.key("Ctrl+M")
    assert player.window.stage.cursor().shape() == Qt.CursorShape.ArrowCursor

"""Hint, Solve, difficulty and dropped files, in the window."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

from fourways.foursquare import Puzzle, write_puzzle
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.storage.entries import HallPage
from fourways.window.foursquare.difficulty import DifficultyMap
from fourways.window.shared.commands import Command
from tests.rules.examples import SOLVED, names
from tests.window.player import LEFT, PLAIN


@pytest.fixture
def dealt(launch):
    return launch(Request(Mode.FOURSQUARE, deal=1, size=3, digits=10))


def test_hints_lead_to_the_end_and_each_is_one_help(dealt):
    for _ in range(9):
        dealt.key("?", "?")
        move = dealt.screen.view.hint.move
        dealt.carry(str(move.source), str(move.target))
        assert dealt.screen.view.hint  # its square is still marked under the hand
        dealt.release(str(move.target))
    assert (dealt.session.position.solved, dealt.session.helps) == (True, 9)


def test_a_hint_lights_the_shift_button(foursquare):
    player = foursquare()
    player.drag("sa1", "b1")
    player.key("?")
    player.wait_for_answer()
    assert player.message == "This cannot be finished as it stands: shift the board left."
    lit = [command for command, button in player.screen.shift_buttons.items() if button.primary]
    assert lit == [Command.SHIFT_LEFT]


def test_tiles_to_take_back_stay_marked_until_all_are_back(foursquare):
    player = foursquare()
    for source, target in (("sa1", "a1"), ("sb1", "b1"), ("sb2", "a3"), ("sa2", "c3")):
        player.drag(source, target)
    player.key("?")
    player.wait_for_answer()
    assert names(player.screen.view.hint.take_back) == "a3 c3"
    player.drag("a3", "sa1")
    assert (player.message, player.session.helps) == ("Now take back c3.", 2)


@pytest.mark.parametrize("key", ["u", "p", "Esc"])
def test_a_hint_that_comes_too_late_is_dropped_uncounted(foursquare, key):
    player = foursquare()
    player.drag("sa1", "b1")
    player.director.run(Command.HINT)
    assert player.screen.thinking.busy
    player.screen.thinking.blockSignals(True)  # hold the answer back
    player.key(key)
    assert (player.screen.thinking.busy, player.session.helps) == (False, 1)


def test_solve_asks_first_never_searches_a_dealt_puzzle_and_records_no_time(launch):
    player = launch(Request(Mode.FOURSQUARE, deal=1, size=8, digits=7))
    player.drag("sa1", "d4")
    player.choose("Solve", "Cancel")
    assert not player.session.position.solved
    player.choose("Solve", "Solve")
    assert player.session.position.board == player.session.puzzle.made_from
    assert player.requester.text == "No time is recorded."
    assert [result.ranked for result in player.lobby.storage.results(HallPage.FOURSQUARE)] == [
        False
    ]
    player.key("Esc", "?", "Ctrl+L")
    assert (player.requester, player.message) == (None, "The puzzle is solved.")


def test_solve_searches_an_opened_puzzle_and_may_find_it_impossible(foursquare):
    player = foursquare(write_puzzle(Puzzle.from_deal(2, size=4)))
    player.choose("Solve", "Solve")
    player.wait_until(lambda: player.session.position.solved)
    player = foursquare("1234 1234 1234 1234")
    player.choose("Solve", "Solve")
    player.wait_for_answer()
    assert player.message.startswith("This puzzle has no solution.")


def test_a_hint_is_hidden_by_a_pause_and_not_paid_for_again(dealt):
    dealt.key("?", "p")
    assert dealt.message == ""
    dealt.key("p", "?")
    assert (dealt.session.helps, dealt.message[:20]) == (1, "This can be finished")


@pytest.mark.parametrize("gesture", ["carry", "drag"])
@pytest.mark.parametrize("keys", [["?"], ["Ctrl+L", "Return"], ["p", "p"]])
def test_hint_solve_or_pause_while_a_tile_is_held_or_moving_leaves_each_once(dealt, gesture, keys):
    getattr(dealt, gesture)("sa1", "b2")
    dealt.key(*keys)
    view = dealt.screen.view
    assert view.held is None
    assert sorted(tile for _, tile, _ in view.drawn_tiles()) == sorted(dealt.session.puzzle.tiles)


def test_a_paused_puzzle_gives_no_hint(dealt):
    dealt.key("p", "?", "Ctrl+L")
    assert (dealt.requester, dealt.session.helps, dealt.screen.view.hint) == (None, 0, None)


def test_new_game_shows_that_fewer_digits_is_not_simply_easier(dealt):
    dealt.key("Ctrl+Shift+N", *["Right"] * 5, "Down")
    grades = []
    for _ in range(7):
        (text,) = (x.text() for x in dealt.requester.findChildren(QLabel) if " of 6" in x.text())
        grades.append(int(text[0]))
        dealt.key("Left")
    assert grades[0] < max(grades) > grades[-1]
    overview = dealt.requester.findChild(DifficultyMap)
    dealt.click(overview.mapTo(dealt.window, QPoint(50, 65)))
    dealt.choose("OK")
    assert (dealt.session.puzzle.size, dealt.session.puzzle.digits) == (4, 4)


def drop(player, url):
    data = QMimeData()
    data.setUrls([url])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(300, 300), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(player.handle, event)
    player.settle()


# Older Qt releases have only the constructor that newer ones deprecate.
@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_a_file_dropped_on_the_window_opens_or_is_explained(launch, tmp_path):
    player, path = launch(), tmp_path / "a puzzle"
    path.write_text(SOLVED)
    drop(player, QUrl.fromLocalFile(path))
    assert player.session.puzzle.size == 3
    path.write_text("0123 12")
    drop(player, QUrl.fromLocalFile(path))
    assert "leading zeros" in player.requester.text

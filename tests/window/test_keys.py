"""Which keys a control keeps, and what the mid-end is told of the rest."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fourways.foursquare import read_puzzle
from fourways.play.modes import setup_to_open
from fourways.window.keys import key_name
from fourways.window.page.controls import ChoiceView
from fourways.window.page.table import TableView
from tests.rules.examples import SCRAMBLED, UNSCRAMBLING
from tests.storage.examples import add, entry

NAMES = {"Shift+M": "M", "Shift+?": "?", "Return": "Enter", "Num+Enter": "Enter", "Esc": "Escape"}
NAMES |= {same: same for same in ("7", "Space", "Help", "Shift+F1", "Ctrl+Alt+Shift+Z")}
NAMES |= {"Shift+Return": "Shift+Enter", "Meta+M": ""}


@pytest.mark.parametrize(("keys", "name"), NAMES.items())
def test_a_key_has_the_name_that_the_commands_use(qapp, keys, name):
    pressed = QKeySequence(keys)[0]
    event = QKeyEvent(QEvent.Type.KeyPress, pressed.key(), pressed.keyboardModifiers())
    assert key_name(event) == name


@pytest.mark.skipif(sys.platform != "linux", reason="X's key codes")
@pytest.mark.parametrize("letters", ["ИЬ", "ΒΜ"], ids=["Russian", "Greek"])  # noqa: RUF001
def test_letters_work_as_on_a_latin_layout(ishido, letters):
    b, m = letters
    ishido.raw_key(ord(b), b.lower(), scan_code=56)
    ishido.key("1", "Return")
    ishido.raw_key(ord(m), m.lower(), scan_code=58)
    assert (ishido.moves, ishido.match.all_helps) == (1, 1)


@pytest.mark.parametrize(("key", "text"), [(Qt.Key.Key_Return, "\r"), (Qt.Key.Key_Space, " ")])
@pytest.mark.parametrize(("known", "typed"), [("Ann", ""), ("", "Ann")])
def test_a_key_held_through_the_last_move_leaves_the_name_and_the_result(
    launch, key, text, known, typed
):
    foursquare = launch(setup_to_open(read_puzzle(SCRAMBLED)), name=known)
    for move in UNSCRAMBLING:
        foursquare.drag(*move)
    waiting, result = foursquare.focus, foursquare.screen
    foursquare.key(*typed)
    foursquare.raw_key(key, text, repeat=True)
    assert (foursquare.screen, foursquare.focus) == (result, waiting)
    assert waiting.text() == (typed or "Next puzzle")


def test_a_name_is_only_typed_and_is_cut_short(launch):
    foursquare = launch(setup_to_open(read_puzzle(SCRAMBLED)))
    for move in UNSCRAMBLING:
        foursquare.drag(*move)
    sound = foursquare.midend.display().sound
    foursquare.key(*"<b>sum & trust</b>" + "s" * 20, "Home", "Delete", "x")
    assert foursquare.focus.text() == "xb>sum & trust</b>ssssss"
    assert foursquare.midend.display().sound == sound


def test_a_click_or_a_requester_leaves_the_keyboard_where_it_was(ishido):
    ishido.choose("Moves")
    assert ishido.focus is ishido.board
    ishido.key("Tab", "Tab", "Tab", "Space")
    assert ishido.title == "Help"
    ishido.key("Esc")
    assert ishido.focus is ishido.button("Help")


def test_the_keyboard_returns_to_the_board_when_its_button_is_disabled(ishido):
    ishido.click("b1")
    ishido.button("Undo").setFocus()
    ishido.key("Return")
    assert ishido.focus is ishido.board


def test_the_arrows_steer_through_home(launch):
    player = launch()
    reached = []
    for arrow in ("Down", "Down", "Right", "Up", "Up", "Left"):
        player.key(arrow)
        reached.append(player.focus.accessibleName())
    assert reached == [
        *("Single player", "Ladder", "Original", "New puzzle"),
        *("Today's puzzle: Play", "Today's deal: Play"),
    ]


def test_a_choice_takes_left_and_right_and_its_arrows(foursquare):
    foursquare.key("Ctrl+Shift+N", "Left", "Right", "Right")
    size = foursquare.views(ChoiceView)[0]
    foursquare.click(size.childAt(5, 5))
    assert size.accessibleName() == "Size: 4 × 4"
    foursquare.key("Return")
    assert foursquare.match.puzzle.size == 4


def test_a_table_takes_up_and_down_and_opens_a_row(launch):
    player = launch()
    games = (entry(name, record="Deal: 7\nMoves: b1") for name in ("Ann", "Bo"))
    add(player.midend.host.profile.storage, *games)
    player.choose("High scores")
    player.key("Down", "Down", "Return")
    assert player.title == "Replay"
    player.key("Esc")
    (table,) = player.views(TableView)
    assert table.currentRow() == 1
    first = table.visualItemRect(table.item(0, 1)).center()
    player.double_click(table.viewport().mapTo(player.window, first))
    assert player.title == "Replay"


def test_the_menu_bar_opens_by_its_letters_and_shows_keys_and_ticks(ishido):
    ishido.key("Alt+G")
    popup = QApplication.activePopupWidget()
    assert popup.activeAction().text() == "New game\tCtrl+N"
    QTest.keyClick(popup, Qt.Key.Key_Return)
    assert ishido.title == "New game of Ishido"
    ishido.key("Esc", "Alt+O")
    popup = QApplication.activePopupWidget()
    assert [item.text() for item in popup.actions() if item.isChecked()] == ["Music"]
    popup.close()

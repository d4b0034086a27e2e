"""What a screen reader is given."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

NAME, ROLE = QAccessible.Text.Name, QAccessible.Role
described = QAccessible.queryAccessibleInterface


@pytest.fixture
def heard(monkeypatch):
    """What would be spoken: announcements, and each square that gets the focus."""
    spoken = []

    def listen(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            spoken.append(event.message())
        else:
            spoken.append(QAccessible.queryAccessibleInterface(event.object()).text(NAME))

    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return spoken


def squares_of(widget):
    board = QAccessible.queryAccessibleInterface(widget)
    return [board.child(at) for at in range(board.childCount())]


def test_each_square_has_its_name_and_place(ishido):
    ishido.key("c", "1")
    squares = squares_of(ishido.board)
    assert [square.text(NAME) for square in squares] == [spot.name for spot in ishido.board.spots]
    assert (len(squares), squares[2].text(NAME)) == (96, "c1, empty")
    assert squares[2].rect().contains(ishido.window.mapToGlobal(ishido.point("c1")))
    assert [at for at, square in enumerate(squares) if square.state().focused] == [2]
    board = squares[2].parent()
    assert (board.text(NAME), board.indexOfChild(board.focusChild())) == ("Ishido board", 2)
    assert board.text(QAccessible.Text.Description).startswith("Next stone")
    assert board.child(96) is None


def test_the_cursor_a_refusal_and_a_question_are_heard(ishido, heard):
    ishido.key("e", "1", "Return")
    assert "e1, empty" in heard and heard[-1] == "e1 has no neighbour: a stone must touch another."
    ishido.key("F1")
    assert heard[-1].startswith("Help")


def test_a_button_gives_its_key_and_a_sign_gives_its_meaning(foursquare):
    undo = described(foursquare.button("Undo"))
    assert foursquare.button("Undo").toolTip() == "Undo · U"
    assert (undo.text(NAME), undo.text(QAccessible.Text.Description)) == ("Undo", "U")
    assert (undo.role(), bool(undo.state().disabled)) == (QAccessible.Role.Button, True)
    assert foursquare.button("Back").toolTip().startswith("Back")
    foursquare.choose("Tools")
    assert described(foursquare.button("←")).text(NAME) == "Shift left"


def test_headings_the_current_tab_and_an_entrys_detail_are_told(launch):
    player = launch()
    headings = [v.text() for v in player.views() if described(v).role() == ROLE.Heading]
    assert headings == ["Fourways", "Ishido", "FourSquare"]
    detail = described(player.button("Single player")).text(QAccessible.Text.Description)
    assert detail == player.button("Single player").block.detail != ""
    described(player.button("Learn")).doAction("Press")
    assert [v.text() for v in player.views() if described(v).state().selected] == ["Learn"]


def test_a_requester_is_a_dialog_and_a_switch_is_a_check_box(launch):
    player = launch()
    player.choose("Settings")
    dialog = described(player.window.stage.top).parent()
    assert (dialog.role(), dialog.text(NAME)) == (ROLE.Dialog, "Settings")
    switch = described(player.button("Show the clock"))
    assert (switch.role(), bool(switch.state().checked)) == (ROLE.CheckBox, True)
    switch.doAction("Press")
    assert not switch.state().checked


def test_the_focus_is_ringed_for_the_keyboard_and_not_for_the_mouse(launch):
    player = launch()
    plain = player.focus.grab().toImage()
    player.key("Tab", "Shift+Tab")
    assert player.focus.grab().toImage() != plain
    player.click(QPoint(5, 300))
    assert player.focus.grab().toImage() == plain


def test_the_squares_go_with_their_screen(ishido):
    numbers = [QAccessible.uniqueId(square) for square in squares_of(ishido.board)]
    ishido.key("Ctrl+M")
    assert not any(map(QAccessible.accessibleInterface, numbers))

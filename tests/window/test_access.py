"""What a screen reader is given."""

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

NAME = QAccessible.Text.Name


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
    undo, left = map(QAccessible.queryAccessibleInterface, map(foursquare.button, ("Undo", "←")))
    assert (undo.text(NAME), undo.text(QAccessible.Text.Description)) == ("Undo", "U")
    assert (undo.role(), bool(undo.state().disabled)) == (QAccessible.Role.Button, True)
    assert left.text(NAME) == "Shift left"


def test_the_squares_go_with_their_screen(ishido):
    numbers = [QAccessible.uniqueId(square) for square in squares_of(ishido.board)]
    ishido.key("Ctrl+M")
    assert not any(map(QAccessible.accessibleInterface, numbers))

"""Playing without sight, without a mouse and without colour."""

from itertools import product

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor
from PySide6.QtWidgets import QApplication

from fourways.ishido import Colour, Stone, Symbol
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window.foursquare import difficulty
from fourways.window.foursquare.art import face_colour
from fourways.window.ishido.requesters import StoneRows
from fourways.window.shared import theme
from fourways.window.shared.commands import Command
from tests.rules.examples import SOLVED
from tests.window.player import ROUTES

NAME = QAccessible.Text.Name


@pytest.fixture
def heard(monkeypatch):
    """What a screen reader would speak: announcements, and each square that gets the focus."""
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


def test_each_ishido_square_has_its_name_content_and_place(ishido):
    player, _ = ishido("corner-four-way", 1)
    player.key("m", "c", "1")
    squares = squares_of(player.screen.board)
    names = [square.text(NAME) for square in squares]
    assert len(names) == 96
    assert names[:4] == ["a1, blue ring", "b1, red ring", "c1, empty, legal, 1 point", "d1, empty"]
    assert squares[2].rect().contains(player.window.mapToGlobal(player.point("c1")))
    assert [at for at, square in enumerate(squares) if square.state().focused] == [2]
    board = squares[2].parent()
    assert (board.text(NAME), board.indexOfChild(board.focusChild())) == ("Ishido board", 2)
    assert board.child(96) is None


def test_the_next_stone_each_result_and_each_refusal_are_heard(ishido, heard):
    player, _ = ishido("corner-four-way", 5)
    assert heard[-1] == player.screen.board.accessibleDescription() == "Next stone: blue star."
    player.key("e", "1", "Return")
    assert heard[-1] == "e1 has no neighbour: a stone must touch another."
    player.key("b", "3", "Return")
    assert heard[-1] == "b3: 1 point. Next stone: blue ring."
    player.key("Up")
    assert heard[-1] == "b2, empty"
    player.key("m")
    assert "b2 +33" in heard[-1]
    player.key("Space", "t")
    assert heard[-2].startswith("A four-way at b2! 33 points.")
    assert heard[-1].startswith("The stones to come purple moon, blue peak")


def test_each_tile_is_read_by_its_sides_but_not_in_a_pause(foursquare, heard):
    player = foursquare(SOLVED.replace("6134", "6134 @"))
    player.key("Space")
    assert heard[-2:] == ["store a1, top 0, left 1, right 2, bottom 3", "Lifted sa1."]
    player.key("Left", "Space")
    assert heard[-1] == "sa1 to c1. 7 tiles left."
    player.key("Left", "f")
    assert heard[-1] == "Nothing in the store fits b1."
    squares = squares_of(player.screen.view)
    assert squares[4].text(NAME) == "b2, top 6, left 1, right 3, bottom 4, pinned"
    player.key("p")
    assert {square.text(NAME).split(", ")[1] for square in squares} == {"hidden"}


def test_the_squares_go_with_their_screen(launch):
    player = launch(Request(Mode.SINGLE))
    numbers = [QAccessible.uniqueId(square) for square in squares_of(player.screen.board)]
    player.key("Ctrl+M")
    assert not any(map(QAccessible.accessibleInterface, numbers))


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_tab_reaches_every_button_and_the_focus_is_named_and_seen(launch, route):
    player = launch(size=(800, 520))
    player.go(route)
    if hasattr(player.screen, "thinking"):
        player.wait_for_answer()
    visited = []
    while (focus := QApplication.focusWidget()) not in visited:
        visited.append(focus)
        assert QAccessible.queryAccessibleInterface(focus).text(NAME)
        with_focus = focus.grab().toImage()
        player.key("Tab")
        assert focus.grab().toImage() != with_focus
    # A stepper's arrows are worked by Left and Right.
    buttons = {b for b in player.buttons() if b.isEnabled() and not hasattr(b.parent(), "less")}
    assert buttons <= set(visited)


def test_the_switches_are_kept_and_reach_the_board(launch):
    player = launch(Request(Mode.SINGLE, deal=7))
    plain = player.screen.board.grab().toImage()
    player.from_menu_bar(Command.COLOUR_MARKS)
    assert player.screen.board.grab().toImage() != plain
    player.choose("Menu", "Settings", "Animate moves", "Close")
    player.close()
    player = launch(Request(Mode.SINGLE))
    player.click("b1")
    assert (theme.Look.colour_marks, player.screen.board.motions.moving) == (True, False)


@pytest.mark.usefixtures("themed")
def test_a_mark_tells_colours_apart_by_shape_alone(monkeypatch):
    monkeypatch.setattr(theme, "STONES", [theme.RED] * 6)
    for marks, different in ((False, 1), (True, 6)):
        monkeypatch.setattr(theme.Look, "colour_marks", marks)
        images = [StoneRows([Stone(Symbol.STAR, colour)]).grab().toImage() for colour in Colour]
        assert len({bytes(image.constBits()) for image in images}) == different


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()
        )
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=False))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_text_has_a_contrast_of_four_and_a_half_to_one():
    inks = (theme.TEXT, theme.QUIET, theme.ACCENT, theme.ALARM, *theme.PLAYERS)
    pairs = [
        *product(inks, (theme.WINDOW, theme.GLOW, theme.BAR, theme.PANEL, theme.RAISED)),
        *product(
            [theme.BAR], (theme.BOARD, theme.STORE, theme.YELLOW, theme.ALARM, *theme.PLAYERS)
        ),
        *(
            (theme.ink_on(theme.DIGITS[n]), face_colour(n, side))
            for n in range(10)
            for side in range(4)
        ),
        *((theme.ink_on(c), c.darker(by)) for c in theme.STONES for by in (100, 110)),
        *((theme.ink_on(c), c) for c in difficulty._COLOURS),
        (theme.TEXT, theme.LINE),
        (theme.DARK_INK, theme.mixed(theme.ACCENT, "black", 0.2)),
        (theme.SQUARE, theme.FRAME.lighter(112)),
        (theme.FRAME, theme.mixed(theme.RIM, theme.TEXT, 0.75)),
    ]
    assert contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    assert [(a.name(), b.name()) for a, b in pairs if contrast(a, b) < 4.5] == []

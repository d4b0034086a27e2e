"""FourSquare, played through the real widgets."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from fourways.foursquare import Place
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window.shared.commands import Command
from fourways.window.shared.widgets import Stepper
from tests.rules.examples import SOLVED, names
from tests.window.player import RIGHT, SHIFT

SQUARES = [column + row for row in "123" for column in "abc"]


def on_board(player):
    position = player.session.position
    return names(at for at in position.places() if position[at] and not at.in_store)


def assert_every_tile_is_drawn_once_at_home(player, qtbot):
    view = player.screen.view
    assert Counter(tile for _, tile, _ in view.drawn_tiles()) == Counter(
        player.session.puzzle.tiles
    )
    qtbot.waitUntil(lambda: not view.motions.moving)
    assert view.position == player.session.position
    assert all(corner == view.trays.tile_rect(at).topLeft() for at, _, corner in view.drawn_tiles())


def solve_by_dragging(player):
    puzzle = player.session.puzzle
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        position = player.session.position
        source = next(at for at in position.places() if at.in_store and position[at] == tile)
        player.drag(str(source), str(square))


@pytest.mark.parametrize("outline", [False, True])
def test_a_whole_game_by_dragging(launch, outline):
    player = launch(Request(Mode.FOURSQUARE, deal=7, size=4))
    if outline:
        player.from_menu_bar(Command.OUTLINE_DRAG)
    solve_by_dragging(player)
    assert player.requester.title.startswith("Solved")
    assert (player.session.history.done, player.beeps) == (16, 0)


def test_a_whole_game_by_clicks(foursquare):
    player = foursquare()
    for square in SQUARES:
        player.click("s" + square, square)
    assert player.session.position.solved


def test_a_whole_game_by_keyboard(foursquare):
    player = foursquare()
    for _ in range(3):
        for _ in range(3):
            player.key("Space", *["Left"] * 3, "Return", *["Right"] * 3)
            player.key("Right")
        player.key("Left", "Left", "Down")
    assert player.session.position.solved


@pytest.mark.parametrize("outline", [False, True])
def test_the_tile_follows_the_pointer_or_stays_put(foursquare, outline):
    player = foursquare()
    if outline:
        player.from_menu_bar(Command.OUTLINE_DRAG)
    player.carry("sa1", "b2")
    view = player.screen.view
    place, _, corner = view.drawn_tiles()[-1]
    assert str(place) == "sa1"
    assert str(view.trays.place_at(corner + QPoint(5, 5))) == ("sa1" if outline else "b2")


def test_an_invalid_move_beeps_marks_the_edge_and_slides_back(foursquare, qtbot):
    player = foursquare()
    player.drag("sa1", "a1")
    player.drag("sc3", "b1")
    assert (on_board(player), player.beeps) == ("a1", 1)
    assert [names(edge) for edge in player.screen.view.marks.clashes] == ["a1 b1"]
    assert "2 at a1 would meet 0 at b1" in player.message
    assert_every_tile_is_drawn_once_at_home(player, qtbot)


def test_dragging_onto_a_tile_swaps_them(foursquare):
    player = foursquare()
    player.drag("sa1", "a1")
    player.drag("sc3", "a1")
    position = player.session.position
    assert names([position[Place.parse("a1")], position[Place.parse("sc3")]]) == "6023 0123"


@pytest.mark.parametrize("pair", ["a1 b1", "b1 a1", "a1 a2", "a2 a1"])
def test_neighbours_that_swap_are_judged_by_their_new_edge(foursquare, pair):
    source, target = pair.split()
    other = max(source, target)
    for second, legal in (("2211", True), ("2233", False)):
        player = foursquare(f"1122 {second} 0000 0000")
        player.drag("sa1", "a1")
        player.drag("sb1", other)
        player.drag(source, target)
        assert (player.session.history.done, player.beeps) == ((3, 0) if legal else (2, 1))


def test_a_double_click_sends_a_board_tile_to_the_store(foursquare):
    player = foursquare()
    player.drag("sb2", "a1")
    player.double_click("a1")
    assert player.session.position == player.session.history.states[0]


def test_shifts_by_key_and_button_are_one_move_each(foursquare):
    player = foursquare()
    player.click("sa1", "a1", "sb1", "b1")
    player.key("Ctrl+Right", "Ctrl+Right")
    player.choose("Shift down")
    assert (on_board(player), player.session.history.done, player.beeps) == ("b2 c2", 4, 1)
    player.key("u", "Ctrl+Z", "r")
    assert on_board(player) == "b1 c1"


def test_a_store_in_solved_order_goes_to_the_board_in_one_move(foursquare):
    player = foursquare()
    player.drag("sa1", "sb1")
    assert not player.screen.transfer_button.isVisible()
    player.drag("sa1", "sb1")
    player.choose("Move store to board")
    assert player.session.position.solved


def test_a_click_on_an_empty_square_shows_what_fits_and_the_next_click_selects_nothing(foursquare):
    player = foursquare()
    view = player.screen.view
    player.drag("sa1", "a1")
    player.click("b1")
    assert names(view.marks.fitting) == "sb1"
    player.click("sb1")
    assert (view.marks.fitting, view.held) == ((), None)
    player.click("b1", "a2")
    assert names(view.marks.fitting) == "sa2"
    player.drag("sa2", "a2")
    assert on_board(player) == "a1 a2"


def test_a_click_anywhere_in_the_window_clears_the_highlight(foursquare):
    player = foursquare()
    for point in (QPoint(3, 300), QPoint(700, 8), QPoint(1150, 720), "b1"):
        player.click("b1")
        assert player.screen.view.marks.fitting
        player.click(point)
        assert not player.screen.view.marks.fitting


def test_a_shift_click_judges_as_if_the_tile_were_gone_and_says_if_nothing_fits(foursquare):
    player = foursquare()
    player.click("sa1", "a1", "sb1", "b1")
    player.click("b1", modifiers=SHIFT)
    assert player.message == "Nothing in the store fits b1."
    player.key("Down", "f")
    assert names(player.screen.view.marks.fitting) == "sb2 sc3"


def test_a_pinned_tile_cannot_be_lifted(foursquare):
    player = foursquare(SOLVED.replace("0123", "0123 @"))
    player.drag("a1", "b2")
    assert (on_board(player), player.beeps) == ("a1", 1)
    assert "pinned" in player.message


def test_the_arrows_choose_the_next_game_and_are_remembered(launch):
    player = launch()
    player.click(
        next(entry for entry in player.screen.entries[::-1] if entry.text() == "New game…")
    )
    size, digits = player.requester.findChildren(Stepper)
    assert (size.value, digits.value) == (3, 10)
    player.click(size.less, *[size.more] * 7, digits.more, digits.less, digits.less)
    player.choose("OK")
    first = player.session.puzzle
    player.choose("New game")
    second = player.session.puzzle
    assert (first.size, first.digits, second.size, second.digits) == (8, 8, 8, 8)
    assert first != second


def test_a_new_game_or_another_size_asks_first_after_one_move(foursquare):
    player = foursquare()
    player.drag("sa1", "a1")
    player.key("Ctrl+N", "Esc", "Ctrl+Shift+N", "Right", "Return")
    assert player.requester.title == "Start a new game?"
    player.key("Esc")
    assert on_board(player) == "a1"
    player.key("Ctrl+N", "Return")
    assert (on_board(player), player.session.puzzle.size) == ("", 3)


def test_a_tile_dropped_outside_or_escaped_goes_back_without_a_beep(foursquare, qtbot):
    player = foursquare()
    player.drag("sa1", QPoint(-300, 2000))
    player.move("a1")
    player.carry("sb1", "b2")
    player.key("Esc")
    player.move("b1")
    player.release("b1")
    assert (on_board(player), player.beeps) == ("", 0)
    assert_every_tile_is_drawn_once_at_home(player, qtbot)


def test_a_tile_held_by_its_edge_is_not_played_from_outside_the_window(foursquare):
    player = foursquare()
    player.drag(player.point("sa1") - QPoint(80, 0), QPoint(-20, player.point("a2").y()))
    assert on_board(player) == ""


def test_a_dropped_tile_stays_dropped(foursquare, qtbot):
    player = foursquare()
    player.drag("sa1", "a1")
    player.move("c3")
    assert on_board(player) == "a1"
    assert_every_tile_is_drawn_once_at_home(player, qtbot)


@pytest.mark.parametrize("upset", ["resize", "switch", "second button"])
def test_an_upset_during_a_drag_puts_the_tile_back(foursquare, qtbot, upset):
    player = foursquare()
    player.carry("sa1", "b2")
    if upset == "resize":
        player.window.resize(900, 600)
    elif upset == "switch":
        other = QWidget()
        qtbot.addWidget(other)
        other.show()
        other.activateWindow()
        qtbot.waitUntil(other.isActiveWindow)
    else:
        player.press("b2", RIGHT)
        player.release("b2", RIGHT)
    player.settle()
    player.release("b2")
    assert on_board(player) == ""
    assert_every_tile_is_drawn_once_at_home(player, qtbot)


@pytest.mark.parametrize("held", [True, False], ids=["held", "moving"])
@pytest.mark.parametrize("keys", ["u", "Ctrl+N Return", "Ctrl+Down"])
def test_a_command_while_a_tile_is_held_or_moving_leaves_each_tile_once(
    foursquare, qtbot, keys, held
):
    player = foursquare()
    player.click("sa1", "a1")
    if held:
        player.carry("a1", "c3")
    player.key(*keys.split())
    player.release("c3")
    assert_every_tile_is_drawn_once_at_home(player, qtbot)


def test_a_triple_click_makes_one_move_at_most(foursquare):
    player = foursquare()
    player.click("sa1")
    player.double_click("a1")
    player.click("a1")
    assert (on_board(player), player.session.history.done) == ("a1", 1)


def test_only_the_tiles_in_use_have_pictures(launch):
    player = launch(Request(Mode.FOURSQUARE, deal=3, size=8))
    for size in ((900, 600), (1100, 700)):
        player.window.resize(*size)
        player.window.grab()
    assert len(player.screen.view.pictures) == len(set(player.session.puzzle.tiles))

"""FourSquare, by mouse, finger and keyboard."""

import pytest

from fourways.foursquare import Place
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.display import Pointer
from fourways.screens.page import Choice
from tests.rules.examples import SOLVED, names
from tests.screens.looking import assert_every_tile_is_drawn_once_at_home, drawn_tiles, on_board
from tests.screens.player import SIZES

SQUARES = [column + row for row in "123" for column in "abc"]
OUTLINE = "Drag an outline, not the tile"


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("outline", [False, True])
def test_a_whole_game_by_dragging(launch, outline, size):
    player = launch(FOURSQUARE.setup(deal=7, size=4), size)
    if outline:
        player.from_menu_bar(OUTLINE)
    puzzle = player.match.puzzle
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        position = player.match.position
        source = next(at for at in position.places() if at.in_store and position[at] == tile)
        player.drag(str(source), str(square))
    assert "Solved!" in player.texts
    assert (player.match.tree.done, player.beeps) == (16, 0)


@pytest.mark.parametrize("touch", [False, True])
def test_a_whole_game_by_clicks(foursquare, touch):
    for square in SQUARES:
        foursquare.click("s" + square, square, touch=touch)
    assert foursquare.match.position.solved


def test_a_whole_game_by_keyboard(foursquare):
    for _ in range(3):
        for _ in range(3):
            foursquare.key("Space", *["Left"] * 3, "Enter", *["Right"] * 3)
            foursquare.key("Right")
        foursquare.key("Left", "Left", "Down")
    assert foursquare.match.position.solved


@pytest.mark.parametrize("outline", [False, True])
def test_the_tile_follows_the_pointer_or_stays_put(foursquare, outline):
    if outline:
        foursquare.from_menu_bar(OUTLINE)
    key = drawn_tiles(foursquare)[0].key
    foursquare.carry("sa1", "b2")
    place = foursquare.spot("sa1" if outline else "b2").box
    assert foursquare.items[key].box == pytest.approx(place)
    assert outline or drawn_tiles(foursquare)[-1].key == key


def test_an_invalid_move_beeps_marks_the_edge_and_slides_back(foursquare):
    foursquare.drag("sa1", "a1")
    foursquare.drag("sc3", "b1")
    assert (on_board(foursquare), foursquare.beeps) == ("a1", 1)
    assert foursquare.marked("clash") == ["a1 b1"]
    assert "2 at a1 would meet 0 at b1" in foursquare.text
    assert_every_tile_is_drawn_once_at_home(foursquare)


def test_dragging_onto_a_tile_swaps_them(foursquare):
    foursquare.drag("sa1", "a1")
    foursquare.drag("sc3", "a1")
    position = foursquare.match.position
    assert names([position[Place.parse("a1")], position[Place.parse("sc3")]]) == "6023 0123"


def test_a_double_click_sends_a_board_tile_to_the_store(foursquare):
    foursquare.drag("sb2", "a1")
    foursquare.click("a1", times=2)
    assert foursquare.match.position == foursquare.match.tree.states[0]


def test_shifts_by_key_and_button_are_one_move_each(foursquare):
    player = foursquare
    player.click("sa1", "a1", "sb1", "b1")
    player.key("Ctrl+Right", "Ctrl+Right")
    player.choose("Tools", "Shift down")
    assert (on_board(player), player.match.tree.done, player.beeps) == ("b2 c2", 4, 1)
    player.key("u", "Ctrl+Z", "r")
    assert on_board(player) == "b1 c1"


def test_a_store_in_solved_order_goes_to_the_board_in_one_move(foursquare):
    foursquare.drag("sa1", "sb1")
    assert "Move to the board" not in foursquare.labels
    foursquare.drag("sa1", "sb1")
    foursquare.choose("Move to the board")
    assert foursquare.match.position.solved


def test_a_click_on_an_empty_square_shows_what_fits_and_the_next_click_selects_nothing(foursquare):
    foursquare.drag("sa1", "a1")
    foursquare.click("b1")
    assert foursquare.marked("fits") == ["sb1"]
    foursquare.click("sc3")
    assert (foursquare.marked("fits"), foursquare.marked("held")) == ([], [])
    foursquare.click("b1", "a2")
    assert foursquare.marked("fits") == ["sa2"]
    foursquare.drag("sa2", "a2")
    assert on_board(foursquare) == "a1 a2"


def test_a_click_anywhere_in_the_window_clears_the_highlight(foursquare):
    for point in (Pointer(), Pointer(foursquare.scene.key, 3, 300), "b1"):
        foursquare.click("b1")
        assert foursquare.marked("fits")
        foursquare.click(point)
        assert not foursquare.marked("fits")


def test_a_shift_click_judges_as_if_the_tile_were_gone_and_says_if_nothing_fits(foursquare):
    foursquare.click("sa1", "a1", "sb1", "b1")
    foursquare.click("b1", shift=True)
    assert foursquare.message == "Nothing in the store fits b1."
    foursquare.key("Down", "f")
    assert foursquare.marked("fits") == ["sb2", "sc3"]


def test_a_pinned_tile_cannot_be_lifted(puzzle):
    player = puzzle(SOLVED.replace("0123", "0123 @"))
    player.drag("a1", "b2")
    assert (on_board(player), player.beeps) == ("a1", 1)
    assert "pinned" in player.message


def test_the_choices_set_the_next_game_and_are_remembered(launch):
    player = launch()
    player.send("act", "OPTIONS")
    chosen = [each.options[each.chosen] for each in player.all(Choice)]
    assert chosen == ["3 × 3", "10 (0 to 9)", "Original"]
    player.select("8 × 8")
    player.select("8 (0 to 7)")
    player.select("Easy")
    player.choose("OK")
    first = player.match.puzzle
    player.choose("New game")
    second = player.match.puzzle
    assert (first.size, first.digits, second.size, second.digits) == (8, 8, 8, 8)
    assert first != second
    assert first.grade == second.grade == "easy"


def test_an_escaped_tile_goes_back_without_a_beep(foursquare):
    foursquare.carry("sb1", "b2")
    foursquare.key("Escape")
    foursquare.move("b1")
    foursquare.release("b1")
    assert (on_board(foursquare), foursquare.beeps) == ("", 0)
    assert_every_tile_is_drawn_once_at_home(foursquare)


def test_a_tile_held_by_its_edge_is_not_played_from_outside_the_scene(foursquare):
    outside = foursquare.point("a2")._replace(x=-20)
    foursquare.press("sa1", slip=(-140, 0))
    foursquare.move(outside)
    foursquare.release(outside)
    assert on_board(foursquare) == ""

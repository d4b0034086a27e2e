"""Ishido, played through the real widgets."""

import pytest

from fourways.ishido import Square
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window.menu import MenuScreen
from fourways.window.shared.commands import Command
from tests.rules.examples import names
from tests.window.player import RIGHT


def test_a_whole_game_by_mouse(ishido):
    player, moves = ishido("fourteen-four-ways")
    player.click(*moves)
    assert player.screen.panel.game.scores == (426_634,)
    assert "Every stone is placed" in player.message
    assert "1,000" in player.message
    assert player.beeps == 0


def test_a_whole_game_by_typing(ishido):
    player, moves = ishido("cleared")
    for square in moves:
        player.key(*square, "Return")
    assert player.session.game.scores == (1112,)


def test_arrows_and_space_place_a_stone(ishido):
    player, _ = ishido("corner-four-way")
    player.key(*["Up"] * 9, *["Left"] * 12, "Right", "Space")
    assert names(player.session.game.moves) == "b1"


@pytest.mark.parametrize("typed", ["b", "b9", "b10", "b21", "n3", "m3", "3"])
def test_enter_does_not_guess_a_mistyped_square(ishido, typed):
    player, _ = ishido("corner-four-way")
    player.key("b", "1", "Esc", *typed, "Return")
    assert player.session.game.moves == ()
    assert "is not a square" in player.message


def test_space_first_shows_a_hidden_cursor(ishido):
    player, _ = ishido("corner-four-way")
    player.key("Space")
    assert (player.screen.board.shows_cursor, player.beeps) == (True, 0)


def test_a_square_can_be_typed_while_a_button_has_the_focus(ishido):
    player, _ = ishido("corner-four-way")
    player.key("Tab", "b", "1", "Return")
    assert names(player.session.game.moves) == "b1"


@pytest.mark.parametrize(
    ("square", "words", "at_fault"),
    [("a1", "already holds", "a1"), ("d3", "no neighbour", ""), ("h4", "neither colour", "g4")],
)
def test_an_illegal_click_changes_nothing_and_is_explained(ishido, square, words, at_fault):
    player, _ = ishido("corner-four-way")
    player.click(square)
    assert player.session.game.moves == ()
    assert words in player.message
    assert names(player.screen.board.marks.at_fault) == at_fault
    assert player.beeps == 1


def test_the_faint_stone_follows_the_pointer_to_illegal_squares_too(ishido):
    player, _ = ishido("corner-four-way")
    bare = player.window.grab().toImage().pixelColor(player.point("d3"))
    player.move("d3")
    assert player.window.grab().toImage().pixelColor(player.point("d3")) != bare


def test_moves_shows_the_points_and_does_not_swallow_the_next_click(ishido):
    player, _ = ishido("corner-four-way", -1)
    player.key("m")
    assert player.screen.board.marks.points[Square.parse("b2")] == 33
    player.click("b2")
    assert player.session.game.scores == (39,)
    assert player.screen.board.marks.points == {}
    assert "four-way" in player.message


def test_helps_are_counted_unless_they_do_nothing(launch):
    player = launch(Request(Mode.SINGLE, deal=1))
    player.key("u", "r")
    assert player.session.helps == (0,)
    player.click(str(player.session.game.legal[0]))
    player.key("m", "t", "Esc", "Ctrl+Z", "Ctrl+Shift+Z")
    assert player.session.helps == (4,)
    assert "4 helps" in player.screen.footer.status


def test_tiles_shows_the_pouch_in_order(ishido):
    player, _ = ishido("corner-four-way")
    player.choose("Tiles")
    shown = [w.stones for w in player.requester.card.children() if hasattr(w, "stones")]
    assert shown == [player.session.game.stones[7:]]


@pytest.mark.parametrize("key", ["F1", "Help"])
def test_the_help_requester_has_the_seven_choices(ishido, key):
    player, _ = ishido("corner-four-way", 3)
    player.key(key)
    labels = [button.text() for button in player.buttons()]
    assert labels == ["Moves", "Tiles", "Undo", "Redo", "Restart", "End game", "Cancel"]
    player.key("u")
    assert (player.requester, len(player.session.game.moves)) == (None, 2)


def test_restart_asks_and_keeps_the_stones_and_the_count_of_helps(ishido):
    player, _ = ishido("corner-four-way", 3)
    stones = player.session.game.stones
    player.choose("Moves", "Help", "Restart", "Cancel")
    assert len(player.session.game.moves) == 3
    player.choose("Help", "Restart", "Restart")
    game = player.session.game
    assert (game.moves, game.stones, player.session.helps) == ((), stones, (2,))


def test_a_stone_with_no_square_is_announced_at_once_and_undo_still_works(ishido):
    player, (last,) = ishido("three-left", -1)
    player.click(last)
    assert "no legal square" in player.message
    assert player.screen.board.marks.notice
    player.key("u")
    assert player.session.game.stones_left == 4
    assert not player.screen.board.marks.notice


def test_escape_closes_the_nearest_thing_then_asks_to_end(ishido):
    player, _ = ishido("corner-four-way")
    player.key("f", "Esc", "t", "Esc", "F1", "Esc")
    assert (player.requester, player.screen.board.typed) == (None, "")
    player.key("Esc")
    assert player.requester.title == "End this game?"
    player.key("Return")
    assert isinstance(player.screen, MenuScreen)
    assert player.lobby.unfinished(Mode.SINGLE) is None


def test_the_menu_leaves_a_game_and_offers_to_continue_it(ishido):
    player, _ = ishido("corner-four-way", 3)
    player.choose("Menu")
    assert player.screen.entries[0].note == "continue · 63 left"
    player.key("Return")
    assert len(player.session.game.moves) == 3


def test_a_triple_click_or_two_buttons_make_one_move(ishido):
    player, _ = ishido("corner-four-way")
    player.double_click("b1")
    player.click("b1")
    player.press("c1")
    player.press("c1", RIGHT)
    player.release("c1", RIGHT)
    player.release("c1")
    assert (names(player.session.game.moves), player.beeps) == ("b1 c1", 0)


def test_a_double_click_on_the_menu_does_not_reach_the_board(launch):
    player = launch()
    player.double_click(player.screen.entries[0])
    assert (player.session.game.moves, player.beeps) == ((), 0)


def test_undo_during_an_animation_shows_the_true_position(ishido):
    player, _ = ishido("corner-four-way", -1)
    player.key("b", "2", "Return")
    board = player.screen.board
    assert board.motions.moving
    player.key("u")
    assert not board.motions.moving
    assert Square.parse("b2") not in board.game.board


def test_the_menu_bar_shows_every_shortcut(launch):
    for command, action in launch().director.commands.items():
        assert all(name in action.text() for name in command.key_names)
    assert set(launch().director.commands) >= {command for command in Command if command.keys}

"""Ishido, by mouse, finger and keyboard."""

import sqlite3

import pytest

from fourways.ishido import Game
from fourways.play.modes import setup_to_open
from fourways.play.modes.single import SINGLE
from fourways.screens.display import Pointer
from fourways.screens.home.home import HomeScreen
from fourways.screens.ishido.panel import BOARD
from fourways.screens.kit.commands import MENUS, Command, key_name
from fourways.screens.scene import Motion, Scene
from tests.rules.examples import names
from tests.screens.player import ROUTES, SIZES, UPRIGHT


@pytest.mark.parametrize("size", SIZES)
def test_a_whole_game_by_mouse(record, size):
    player, moves = record("fourteen-four-ways", size=size)
    player.click(*moves)
    assert player.items["score 0"].text == "426,634"
    assert "Every stone is placed" in player.text
    assert "1,000" in player.message
    assert player.beeps == 0


def test_a_whole_game_by_typing(record):
    player, moves = record("cleared")
    for square in moves:
        player.key(*square, "Enter")
    assert player.match.game.scores == (1112,)


def test_arrows_and_space_place_a_stone(ishido):
    ishido.key(*["Up"] * 9, *["Left"] * 12, "Right", "Space")
    assert names(ishido.match.game.moves) == "b1"


def test_on_an_upright_board_the_arrows_go_the_way_they_point(ishido):
    ishido.resize(*UPRIGHT)
    before = ishido.spot(ishido.scene.cursor).box
    ishido.key("Right")
    assert ishido.spot(ishido.scene.cursor).box == before.moved(100, 0)


def test_a_stone_is_promised_only_where_lifting_the_finger_will_place_it(ishido):
    def promised():
        return [key for key, item in ishido.items.items() if getattr(item, "promised", False)]

    ishido.move("b1")
    assert promised() == []
    ishido.press("d3", touch=True)
    assert promised() == []
    ishido.move("b1", touch=True)
    assert promised() == ["ghost b1"]
    ishido.release("b1", touch=True)
    assert (promised(), ishido.items["stone 6"].motion) == ([], Motion.STILL)
    ishido.choose("Which stones fit a square")
    ishido.press("c1", touch=True)
    assert promised() == []


def test_no_stone_is_promised_in_a_mode_that_may_refuse_it(ishido, monkeypatch):
    monkeypatch.setattr(type(ishido.session.mode), "after", lambda _, match, action: match)
    ishido.press("b1", touch=True)
    assert not ishido.items["ghost b1"].promised


def test_a_finger_aims_and_plays_when_it_is_lifted(ishido):
    ishido.carry("d3", "b1", touch=True)
    assert (ishido.match.game.moves, ishido.marked("ghost")) == ((), ["b1"])
    ishido.release("b1", touch=True)
    assert (names(ishido.match.game.moves), ishido.marked("ghost")) == ("b1", [])


@pytest.mark.parametrize("typed", ["b", "b9", "b10", "b21", "n3", "m3", "3"])
def test_enter_does_not_guess_a_mistyped_square(ishido, typed):
    ishido.key("b", "1", "Escape", *typed, "Enter")
    assert ishido.match.game.moves == ()
    assert "is not a square" in ishido.message


def test_space_first_shows_a_hidden_cursor(ishido):
    ishido.key("Space")
    assert ("cursor" in ishido.items, ishido.beeps) == (True, 0)


def test_typing_a_square_takes_the_focus_from_a_button(ishido):
    ishido.key("b")
    assert ishido.focused == BOARD
    ishido.key("1", "Enter")
    assert names(ishido.match.game.moves) == "b1"


@pytest.mark.parametrize(
    ("square", "words", "at_fault"),
    [("a1", "already holds", "a1"), ("d3", "no neighbour", ""), ("h4", "neither colour", "g4")],
)
def test_an_illegal_click_changes_nothing_and_is_explained(ishido, square, words, at_fault):
    ishido.click(square)
    assert ishido.match.game.moves == ()
    assert words in ishido.text
    assert names(ishido.marked("fault")) == at_fault
    assert ishido.beeps == 1


def test_the_faint_stone_follows_the_pointer_to_illegal_squares_too(ishido):
    ishido.move("d3")
    assert ishido.marked("ghost") == ["d3"]
    ishido.send("cancel")
    assert ishido.marked("ghost") == []


def test_moves_shows_the_points_and_does_not_swallow_the_next_click(record):
    player, _ = record("corner-four-way", -1)
    player.key("m")
    assert player.items["pay b2"].text == "+33"
    player.click("b2")
    assert player.match.game.scores == (39,)
    assert player.marked("pay") == []
    assert "four-way" in player.message


def test_helps_are_counted_unless_they_do_nothing(launch):
    player = launch(SINGLE.setup(deal=1))
    player.key("u", "r")
    assert player.helps == 0
    player.click(str(player.match.game.legal[0]))
    player.key("m", "t", "Escape", "Ctrl+Z", "Ctrl+Shift+Z")
    assert player.helps == 4
    assert "4 helps" in player.text


def test_tiles_shows_the_pouch_in_order_and_a_click_closes_it(ishido):
    ishido.choose("Tiles")
    (shown,) = ishido.all(Scene)
    assert shown.name == ", ".join(str(stone.phrase) for stone in ishido.match.game.stones[7:])
    ishido.click(Pointer())
    assert ishido.requester is None


@pytest.mark.parametrize("key", ["F1", "Help"])
def test_the_help_requester_has_the_seven_choices(record, key):
    player, _ = record("corner-four-way", 3)
    player.key(key)
    seven = ["Moves", "Tiles", "Undo", "Redo", "Restart", "End game", "Cancel"]
    assert player.labels == [*seven[:-1], "How to play", seven[-1]]
    player.key("u")
    assert (player.requester, len(player.match.game.moves)) == (None, 2)
    player.choose("Help", "How to play")
    assert (player.requester, player.display.title) == (None, "How to play")


def test_restart_asks_and_keeps_the_stones_and_the_count_of_helps(record):
    player, _ = record("corner-four-way", 3)
    stones = player.match.game.stones
    player.choose("Moves", "Help", "Restart", "Cancel")
    assert len(player.match.game.moves) == 3
    player.choose("Help", "Restart", "Restart")
    game = player.match.game
    assert (game.moves, game.stones, player.helps) == ((), stones, 2)


def test_escape_closes_the_nearest_thing_then_asks_to_end(ishido):
    ishido.key("f", "Escape", "t", "Escape", "F1", "Escape")
    assert (ishido.requester, ishido.screen.typed) == (None, "")
    ishido.key("Escape")
    assert ishido.requester.title == "End this game?"
    ishido.choose("End game")
    assert isinstance(ishido.screen, HomeScreen)
    assert ishido.profile.saves.unfinished(SINGLE.name) is None


def test_home_leaves_a_game_and_offers_to_continue_it(record):
    player, _ = record("corner-four-way", 3)
    player.choose("Home")
    assert player.button("Single player").detail == "Continue · 63 stones left"
    player.choose("Single player")
    assert len(player.match.game.moves) == 3


@pytest.mark.parametrize("route", ROUTES)
def test_the_menu_bar_shows_every_shortcut(launch, route):
    player = launch()
    player.go(ROUTES[route])
    items = {item.key: item for item in player.menu_items.values()}
    for command in player.midend.host.handlers():
        if command.keys and command not in (Command.CANCEL, *player.screen.foreign):
            assert all(key_name(key) in items[command.name].note for key in command.keys)


def test_every_command_with_a_key_is_in_a_menu():
    listed = {command for groups in MENUS.values() for group in groups for command in group}
    assert {command for command in Command if command.keys} - listed == {Command.CANCEL}


def test_nothing_that_is_drawn_depends_on_the_order_of_the_pouch(launch):
    stones, pages = Game.from_deal(7).stones, []
    for pouch in (stones[8:], stones[:7:-1]):
        player = launch(setup_to_open(Game.from_stones(stones[:8] + pouch)))
        player.click("b1")
        player.key("v", "m")
        pages.append(player.display.page)
        player.midend.host.profile.hall.store(player.session)
    assert pages[0] == pages[1]


def test_a_key_or_a_tick_that_changes_nothing_does_not_open_the_data_file(ishido, monkeypatch):
    ishido.key("Left")
    monkeypatch.setattr(sqlite3, "connect", lambda *_, **__: pytest.fail("it was opened"))
    ishido.key("Right", "F9")
    ishido.send("tick")
    assert ishido.screen.shows_cursor

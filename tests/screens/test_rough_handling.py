"""Handling that has broken published games, as far as the mid-end decides what comes of it.

Sound devices, keyboard layouts and fitting a real screen are the window's, and `kill -9` is the
storage's.
"""

import pytest

from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.ladder import LADDER
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.screens.display import Platform, Pointer, Quit
from fourways.screens.page import Field
from fourways.screens.scene import Label, Motion
from tests.rules.examples import SCRAMBLED, UNSCRAMBLING, names
from tests.screens.looking import (
    advance,
    assert_every_tile_is_drawn_once_at_home,
    column,
    drawn_tiles,
    inside,
    on_board,
)
from tests.screens.player import LOW, ROUTES, SIZES, UPRIGHT


def test_a_tile_dropped_outside_the_window_is_back_where_it_was(foursquare):
    foursquare.drag("sa1", Pointer(foursquare.scene.key, -300, 2000))
    foursquare.move("a1")
    assert (on_board(foursquare), foursquare.beeps) == ("", 0)
    assert_every_tile_is_drawn_once_at_home(foursquare)


def test_a_dropped_tile_stays_dropped(foursquare):
    foursquare.drag("sa1", "a1")
    foursquare.move("c3")
    assert on_board(foursquare) == "a1"
    assert_every_tile_is_drawn_once_at_home(foursquare)


@pytest.mark.parametrize(
    "upset", [("resize", 900, 600), ("resize", *UPRIGHT), ("cancel",), ("attend", False)]
)
def test_a_switch_or_a_resize_during_a_drag_puts_the_tile_back(foursquare, upset):
    foursquare.carry("sa1", "b2")
    foursquare.send(*upset)
    foursquare.release("b2")
    assert on_board(foursquare) == ""
    assert_every_tile_is_drawn_once_at_home(foursquare)


@pytest.mark.parametrize("gesture", ["carry", "drag"], ids=["held", "moving"])
@pytest.mark.parametrize("keys", ["u", "?", "Ctrl+L y", "p p", "Ctrl+N y", "Ctrl+Down"])
def test_a_command_while_a_tile_is_held_or_moving_leaves_each_tile_once(dealt, keys, gesture):
    dealt.click("sa1", "a1")
    dealt.wait(1)
    getattr(dealt, gesture)("a1", "c2")
    dealt.key(*keys.split())
    assert (dealt.screen.held, dealt.beeps) == ((), 0)
    assert_every_tile_is_drawn_once_at_home(dealt)
    position = dealt.match.position
    dealt.release("c3")
    assert dealt.match.position == position


@pytest.mark.parametrize("pair", ["a1 b1", "b1 a1", "a1 a2", "a2 a1"])
@pytest.mark.parametrize(("second", "legal"), [("2211", True), ("2233", False)])
def test_neighbours_that_swap_are_judged_by_their_new_edge(puzzle, pair, second, legal):
    source, target = pair.split()
    player = puzzle(f"1122 {second} 0000 0000")
    player.drag("sa1", "a1")
    player.drag("sb1", max(source, target))
    player.drag(source, target)
    assert (player.match.tree.done, player.beeps) == ((3, 0) if legal else (2, 1))


@pytest.mark.parametrize("touch", [False, True])
def test_a_triple_click_or_two_buttons_place_one_stone(ishido, touch):
    ishido.click("b1", times=3, touch=touch)
    ishido.press("c1")
    ishido.send("cancel")  # as a front end reports a second button
    ishido.release("c1")
    assert (names(ishido.match.game.moves), ishido.beeps) == ("b1 c1", 0)


def test_a_triple_click_moves_one_tile_at_most(foursquare):
    foursquare.click("sa1")
    foursquare.click("a1", times=3)
    assert (on_board(foursquare), foursquare.match.tree.done) == ("a1", 1)
    foursquare.click("a1", times=3)
    assert (on_board(foursquare), foursquare.match.tree.done) == ("", 2)


def test_undo_during_an_animation_shows_the_true_position(record):
    player, _ = record("corner-four-way", -1)
    before = player.scene.items
    player.click("b2")
    assert {Motion.FLASH, Motion.RISE} <= {item.motion for item in player.scene.items}
    player.key("u")
    assert player.scene.items == before


def test_a_pause_keeps_the_tiles_hidden_and_a_new_game_starts_unpaused(foursquare):
    foursquare.carry("sa1", "a1")
    foursquare.key("p")
    foursquare.release("a1")
    foursquare.from_menu_bar("Drag an outline, not the tile")
    foursquare.resize(900, 600)
    foursquare.key("u", "f", "Ctrl+B")
    assert (drawn_tiles(foursquare), foursquare.match.tree.moves) == ([], ())
    assert {"Notes", "Resume"} & {*foursquare.labels} == {"Resume"}
    foursquare.key("Ctrl+N")
    assert len(drawn_tiles(foursquare)) == 9
    assert {"Notes", "Resume"} & {*foursquare.labels} == {"Notes"}


def test_a_new_game_from_the_result_is_live_with_its_clock_at_zero(puzzle):
    foursquare = puzzle(SCRAMBLED)
    foursquare.wait(3)
    for move in UNSCRAMBLING:
        foursquare.drag(*move)
    foursquare.type("Ann")
    foursquare.choose("Next puzzle")
    assert ("0:00" in foursquare.texts, foursquare.session.clock.running) == (True, True)
    foursquare.from_menu_bar("High scores")
    assert column(foursquare, 1) == ["Ann"]


@pytest.mark.parametrize("keys", ["Ctrl+B", "Ctrl+L y"])
def test_solve_or_hint_on_a_solved_board_does_nothing(foursquare, keys):
    foursquare.key(*keys.split())
    before = foursquare.match.stored()
    foursquare.key("?", "Ctrl+L")
    assert (foursquare.requester, foursquare.match.stored()) == (None, before)


def test_a_new_game_or_another_size_asks_first_after_one_move(foursquare):
    foursquare.drag("sa1", "a1")
    foursquare.key("Ctrl+N", "Escape", "Ctrl+Shift+N")
    foursquare.select("4 × 4")
    foursquare.key("Enter")
    assert foursquare.requester.title == "Start a new game?"
    foursquare.key("Escape")
    assert on_board(foursquare) == "a1"
    foursquare.choose("New game", "New game")
    assert (on_board(foursquare), foursquare.match.puzzle.size) == ("", 3)


def test_a_stone_with_no_square_is_announced_at_once_and_undo_still_works(record):
    player, (last,) = record("three-left", -1)
    player.click(last)
    assert "no legal square" in player.text
    assert "no legal square" in player.announced[-1]
    assert player.button("End game").current
    player.key("u")
    assert player.match.game.stones_left == 4
    assert "no legal square" not in player.text


@pytest.mark.parametrize("name", ["MTURS mturs p?w", "<b>Zoë</b>", "=1+1", "石道", "𠮷" * 200])
def test_a_name_is_only_typed_and_shown_as_plain_text(record, name):
    player, _ = record("cleared", 66)
    player.key("Escape")
    assert player.display.focus == player.control(Field).key
    player.type(name)
    player.key("Enter")
    assert player.control(Field).text == name[:24]
    player.key("Escape")
    assert column(player, 1) == [name[:24]]
    assert player.display.sound == "music"


def test_quitting_or_moving_while_the_computer_thinks_never_applies_the_stale_answer(launch):
    player = launch(COMPUTER.setup(deal=2, opponent="novice"), patient=True)
    advance(player, 1)
    player.wait(1)
    stale = player.job
    player.key("u")
    assert player.job is None
    player.click(str(player.match.game.legal[-1]))
    player.wait(1)
    player.answer(stale)
    assert len(player.match.game.moves) == 1
    player.key("Ctrl+Q")
    assert player.asked == [Quit()]
    player.close()
    assert launch(COMPUTER.setup()).match.computers_turn


def test_every_move_and_score_is_stored_without_a_tidy_exit(record, launch):
    player, moves = record("cleared", -2)
    player.click(moves[0])
    assert launch(SINGLE.setup()).match.game == player.match.game
    player.click(moves[1])
    player.key("Escape")  # the name is still being asked
    other = launch()
    other.choose("High scores")
    assert column(other, 2) == ["1,112"]


def within_reach(player):
    found = {*player.labels} - {"Read on"}
    if "More" in found:
        player.choose("More")
        found |= {*player.labels}
        player.key("Escape")
    return found


SCREENS = ["Ishido", "FourSquare", "the hall", "a replay", "a result", "a problem", "history"]


@pytest.mark.parametrize("size", [(1024, 540), (683, 340), (910, 470), UPRIGHT, LOW])
@pytest.mark.parametrize("route", SCREENS)
def test_a_small_screen_keeps_every_button_in_reach(launch, route, size):
    player = launch(platform=Platform(menu_bar=False))
    player.go(ROUTES[route])
    if route == "Ishido":
        advance(player, 1)
    wanted = within_reach(player)
    player.resize(*size)
    assert within_reach(player) == wanted


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_held_through_the_last_move_leaves_the_name_and_the_result_waiting(puzzle, key):
    foursquare = puzzle(SCRAMBLED)
    for move in UNSCRAMBLING[:-1]:
        foursquare.drag(*move)
    foursquare.click("sa1")
    foursquare.key("Left", "Down", "Down", key)
    foursquare.type("Ann")
    foursquare.key(*[key] * 5, repeat=True)
    foursquare.type(" ")  # what a repeating Space does to a selected name
    assert foursquare.control(Field).text == "Ann"
    assert "Next puzzle" in foursquare.labels
    foursquare.choose("Next puzzle")
    foursquare.key(*[key] * 5, repeat=True)
    assert (foursquare.match.tree.done, foursquare.screen.held) == (0, ())


@pytest.mark.parametrize("key", ["Enter", "Space"])
@pytest.mark.parametrize(
    ("mode", "route"),
    [
        (SINGLE, ["End game"]),
        (SINGLE, ["Help", "Restart"]),
        (SINGLE, ["New game", "OK"]),
        (LADDER, ["New game", "OK"]),
        (TOURNAMENT, ["Home", "Tournament", "New", "Start"]),
        (FOURSQUARE, ["New game"]),
        (FOURSQUARE, ["Solve…"]),
    ],
)
def test_enter_or_space_takes_the_safe_answer(launch, mode, route, key):
    player = launch(mode.setup(), platform=Platform(menu_bar=False))
    if mode is TOURNAMENT:
        player.choose("Continue")
    player.drag("sa1", "a1") if mode is FOURSQUARE else advance(player, 1)
    session = player.session
    player.choose(*route)
    assert player.requester.focus == player.button(player.labels[-1]).key
    player.key(key)
    assert player.requester is None
    assert (player.profile.saves.unfinished(mode.name), session.match.tree.done) == (session, 1)


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("pixel", [0.5, 4])
def test_a_press_that_slips_seven_pixels_is_a_click(foursquare, touch, pixel):
    for place in ("sa1", "a1"):
        foursquare.press(place, pixel=pixel, touch=touch)
        foursquare.move(place, slip=(7, 0), pixel=pixel, touch=touch)
        foursquare.release(place, slip=(7, 0), pixel=pixel, touch=touch)
    assert on_board(foursquare) == "a1"


@pytest.mark.parametrize("touch", [False, True])
def test_a_press_that_slips_over_a_square_s_edge_plays_where_it_began(ishido, touch):
    ishido.press("b1", slip=(47, 0), touch=touch)
    ishido.move("b1", slip=(54, 0), touch=touch)
    ishido.release("b1", slip=(54, 0), touch=touch)
    assert names(ishido.match.game.moves) == "b1"


def test_the_clock_stops_out_of_sight_and_while_the_computer_sleeps(foursquare, clock):
    foursquare.drag("sa1", "a1")
    foursquare.wait(10)
    foursquare.send("attend", False)
    assert foursquare.display.wake_in is None
    foursquare.wait(600)
    foursquare.send("attend", True)
    clock.now += 3600
    foursquare.send("tick")
    assert foursquare.session.clock.seconds == pytest.approx(10, abs=1.1)


@pytest.mark.parametrize("first", [("attend", False), ("key", "P"), ("key", "U"), ("key", "F1")])
def test_a_sleep_is_not_counted_when_input_comes_before_the_tick(foursquare, clock, first):
    foursquare.drag("sa1", "a1")
    session = foursquare.session
    foursquare.wait(10)
    clock.now += 3600
    foursquare.send(*first)
    assert session.clock.seconds == pytest.approx(10, abs=1.1)


def test_home_left_open_past_midnight_offers_the_new_day_s_games(launch, set_time):
    def offered():
        return [player.day(title) for title in ("Today's deal", "Today's puzzle")]

    player = launch()
    player.choose("Today's deal: Play")
    advance(player, 1)
    player.choose("Home")
    player.choose("Today's puzzle: Play")
    player.key("?")
    player.drag(*map(str, vars(player.session.hint.move).values()))
    player.choose("Home")
    assert offered() == [("Today's deal", "Continue"), ("Today's puzzle", "Continue")]
    set_time("2027-03-02T12:00")
    player.wait(61)
    assert offered() == [("Today's deal", "Play"), ("Today's puzzle · 5×5 Easy", "Play")]
    player.choose("All games to continue")
    assert player.button("Ishido · 1 Mar 2027").detail == "Continue · 65 stones left"
    assert player.button("FourSquare · 1 Mar 2027").detail == "Continue · 12 tiles left"
    player.choose("Cancel", "Today's deal: Play")
    assert (player.requester, player.match.deal) == (None, 20270302)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_held_through_the_last_stone_leaves_the_name_and_the_result_waiting(record, key):
    player, (last,) = record("cleared", -1)
    player.key(*last, "Enter")
    player.key(*[key] * 5, "Escape", repeat=True)
    assert (player.session.ended, player.beeps) == (False, 0)
    player.choose("End game")
    player.type("Ann")
    player.key(*[key] * 5, "Escape", repeat=True)
    player.type(" ")
    assert (player.control(Field).text, "Play again" in player.labels) == ("Ann", True)


@pytest.mark.parametrize("button", ["Replay", "Review"])
def test_the_wheel_steps_through_a_replay_or_a_review(record, button):
    player, _ = record("corner-four-way", 5)
    player.choose("End game", "End game", "High scores", button)
    player.key("Home")
    shown = []
    for steps in (1, 2, -1, 99, -99):
        player.send("wheel", steps)
        shown.append(sum("empty" not in spot.name for spot in player.scene.spots) - 6)
    assert shown == [1, 3, 2, 5, 0]


@pytest.mark.parametrize(
    ("key", "label"), [("m", "Moves"), ("t", "Tiles"), ("?", "Best move")], ids=["m", "t", "best"]
)
def test_the_same_help_for_one_stone_counts_once_by_any_route(launch, hasty, key, label):
    player = launch(SINGLE.setup(deal=1))
    routes = [
        lambda: player.choose(label),
        lambda: player.key(key),
        lambda: player.from_menu_bar(label),
        lambda: player.choose("Home", "Single player", label),
    ]
    for route in routes:
        route()
        if player.requester:
            player.key("Escape")
    player.close()
    player = launch(SINGLE.setup())
    player.key(key)
    assert player.helps == 1


def test_the_same_hint_or_question_about_a_square_counts_once(launch, dealt):
    dealt.key("?", "F1", "Escape", "?")
    dealt.choose("Home", "Your puzzle", "Show it", "Hint")
    player = launch(SINGLE.setup(deal=1))
    player.click("b1", "b1", shift=True)
    player.key("b", "1", "Shift+Enter")
    assert (dealt.helps, player.helps) == (1, 1)


@pytest.mark.parametrize("size", SIZES)
def test_large_points_stay_inside_their_squares(record, size):
    player, moves = record("fourteen-four-ways", size=size)
    lengths = set()
    for move in moves:
        player.key("m")
        items = player.items
        for square in player.marked("pay"):
            label = items[f"pay {square}"]
            assert isinstance(label, Label)  # which a front end shrinks to its box
            assert inside(label.box, items[f"legal {square}"].box)
            lengths.add(len(label.text))
        player.click(move)
    assert max(lengths) == len("+9,999")


@pytest.mark.parametrize("touch", [False, True])
def test_a_tile_in_hand_when_the_puzzle_is_solved_does_nothing_to_the_result(foursquare, touch):
    target = foursquare.point("b2", touch=touch)
    foursquare.carry("sa1", target, touch=touch)
    foursquare.key("Ctrl+B")
    result = foursquare.screen
    foursquare.move(target)
    foursquare.release(target)
    foursquare.click(target, times=2)
    foursquare.wait(2)
    assert (foursquare.screen, foursquare.display.title, foursquare.beeps) == (result, "Solved!", 0)
    assert foursquare.profile.storage.count() == 1

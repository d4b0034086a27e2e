"""Buttons tell the truth, and marks are where and when they belong."""

from datetime import date
from itertools import combinations

import pytest

from fourways.foursquare import Grade
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.daily import DAILY
from fourways.play.modes.daily_puzzle import DAILY_PUZZLE
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.ladder import LADDER
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.screens.page import Button, Choice
from fourways.screens.scene import Box, Label
from tests.screens.looking import advance, inside, overlap
from tests.screens.player import ROUTES, SIZES

MONDAY = date(2026, 3, 2)


def greyed(player):
    return {button.name or button.label for button in player.all(Button) if not button.enabled}


def greyed_anywhere(player, *sheets):
    """On the page, or on one of these sheets."""
    found = greyed(player)
    for sheet in sheets:
        player.choose(sheet)
        found |= greyed(player)
        player.key("Escape")
    return found


@pytest.mark.parametrize("between", ["Shift+F1 Escape", "Escape Escape", "F1"])
def test_asking_for_moves_twice_is_one_help(launch, between):
    player = launch(SINGLE.setup(deal=1))
    player.key("m", *between.split(), "m")
    assert (player.helps, player.requester, bool(player.marked("pay"))) == (1, None, True)


def test_ishido_s_buttons_look_idle_when_they_are(ishido):
    assert greyed_anywhere(ishido, "Help") == {"Undo", "Redo", "Restart"}
    ishido.click("b1")
    assert greyed_anywhere(ishido, "Help") == {"Redo"}
    ishido.choose("Undo")
    assert greyed(ishido) == {"Undo"}
    ishido.choose("Help")
    assert greyed(ishido) == {"Undo"}


def test_foursquare_s_buttons_look_idle_when_they_are(dealt):
    shifts = {f"Shift {way}" for way in ("left", "up", "down", "right")}
    idle = {"Undo", "Redo", "Restart", "Fill in notes", *shifts}
    assert greyed_anywhere(dealt, "Tools", "More") == idle
    dealt.drag("sa1", "a1")
    assert greyed_anywhere(dealt, "Tools", "More") == {"Redo", "Shift left", "Shift up"}
    dealt.key("p")
    under_more = {"Redo", "Restart", "Solve…"}
    assert greyed_anywhere(dealt, "More") == {"Undo", "Hint", "Tools", *under_more}


def test_a_replay_s_buttons_look_idle_at_its_ends(launch):
    player = launch()
    player.go(ROUTES["a replay"])
    assert greyed_anywhere(player, "More") == {"First move", "Previous"}
    player.key("End")
    assert greyed_anywhere(player, "More") == {"Next", "Last move"}


def _computers_turn(player):
    player.choose("Two players", "Against the novice")
    advance(player, 1)


def _paused(player):
    player.choose("Original", "Pause")


def _solved(player):
    player.choose("Original")
    player.from_menu_bar("Solve…")
    player.choose("Solve")


def _route(name):
    return lambda player: player.go(ROUTES[name])


STATES = {name: _route(name) for name in ROUTES}
STATES |= {"the computer's turn": _computers_turn, "paused": _paused, "solved": _solved}


@pytest.mark.parametrize("state", STATES)
def test_no_command_that_looks_able_is_refused(launch, monkeypatch, tmp_path, state):
    def start(folder):
        monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / folder))
        player = launch(patient=True)
        STATES[state](player)
        return player

    refused, first = [], start("first")
    # Those that every screen shares are tried from one page and from each game.
    everything = state in ("home", "Ishido", "FourSquare")
    own = {command.name for command in first.screen.handlers()}
    for item in first.menu_items.values():
        if item.enabled and item.on is None and (everything or item.key in own):
            player = start(item.key)
            player.from_menu_bar(item.label)
            refused += [item.label] * player.beeps
            player.close()
    assert refused == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("keys", ["m ?", "? m"])
@pytest.mark.parametrize("moves", [0, 3, -1])
def test_moves_with_best_move_never_overprints(record, hasty, size, keys, moves):
    player, _ = record("corner-four-way", moves, size=size)
    player.key(*keys.split())
    tagged = player.marked("tag")
    assert "best" in [player.items[f"word {square}"].text for square in tagged]
    assert {*tagged} <= {*player.marked("pay")}
    labels = [item for item in player.scene.items if isinstance(item, Label)]
    for square in tagged:
        labels[labels.index(player.items[f"word {square}"])] = player.items[f"tag {square}"]
    assert [(a.key, b.key) for a, b in combinations(labels, 2) if overlap(a.box, b.box)] == []


@pytest.mark.parametrize("then", ["wait", "click", "undo", "hint", "pause", "key"])
def test_a_clash_mark_does_not_outlast_its_cause(foursquare, then):
    foursquare.drag("sa1", "a1")
    foursquare.drag("sc3", "b1")
    assert foursquare.marked("clash")
    {
        "wait": lambda: foursquare.wait(2),
        "click": lambda: foursquare.click("sb1"),
        "undo": lambda: foursquare.key("u"),
        "hint": lambda: foursquare.key("?"),
        "pause": lambda: foursquare.key("p", "p"),
        "key": lambda: foursquare.key("Space"),
    }[then]()
    assert foursquare.marked("clash") == []


@pytest.mark.parametrize("size", SIZES)
def test_the_shift_click_bubble_touches_its_square_and_stays_on_the_board(record, size):
    player, _ = record("cleared", 20, size=size)
    shown = 0
    for spot in player.scene.spots:
        player.click(spot.key, shift=True)
        if "bubble" in (items := player.items):
            shown += 1
            bubble, tail = items["bubble"].box, items["tail"].box
            assert (overlap(tail, spot.box), overlap(tail, bubble)) == (True, True)
            assert tail.centre[0] == spot.box.centre[0]
            assert not overlap(bubble, spot.box)
            assert inside(bubble, Box(0, 0, player.scene.width, player.scene.height))
    assert shown > 15


@pytest.mark.parametrize("by_the_menu", [False, True])
@pytest.mark.parametrize(
    ("setup", "chosen"),
    [
        (TWO_PLAYER.setup(), ["Two players", "Standard rules"]),
        (COMPUTER.setup(), ["Two players", "Standard rules"]),
        (TOURNAMENT.setup(), ["Tournament"]),
        (FOURSQUARE.setup(size=5, digits=6), ["FourSquare", "5×5", "6 digits", "Original"]),
        (FOURSQUARE.setup(grade=Grade.HARD), ["FourSquare", "3×3", "10 digits", "Hard"]),
        (DAILY_PUZZLE.setup(daily=MONDAY), ["FourSquare", "4×4", "10 digits", "Easy"]),
        (DAILY.setup(daily=MONDAY), ["The day's deal"]),
        (LADDER.setup(), ["Ladder", "Standard rules"]),
    ],
)
def test_high_scores_opens_on_the_game_being_played(launch, setup, chosen, by_the_menu):
    player = launch(setup)
    if player.requester:
        player.choose("Continue")
    if by_the_menu:
        player.choose("Home")
    player.from_menu_bar("High scores")
    assert {each.options[each.chosen] for each in player.all(Choice)} == {*chosen}

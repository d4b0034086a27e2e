"""Each screen shows what is wanted there, and nothing is more than a step or two away."""

import re
from dataclasses import replace
from datetime import date

import pytest

from fourways.play.modes import MODES
from fourways.play.modes.daily import DAILY
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.ladder import LADDER
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.screens.display import Platform
from fourways.screens.kit.commands import Command
from fourways.screens.kit.lists import more_form
from fourways.screens.kit.new_game import NewGameForm
from fourways.screens.midend import MidEnd
from fourways.screens.page import Button, Choice, Face, Field, Table, walk
from fourways.storage.store import Storage
from tests.screens.looking import advance, texts
from tests.screens.player import LOW, PHONE, SIZES, UPRIGHT
from tests.screens.tour import tour

SEVEN = (
    "Single player",
    "Two players",
    "Tournament",
    "Music: on",
    "Credits",
    "High scores",
    "Quit",
)
KEYS_OR_CLICKS = re.compile(
    r"click|mouse|\bkeys?\b|keyboard|Ctrl|⌘|\b(Esc|Enter|Space|F1)\b|Shift[-+]|arrows|^[A-Z?]$",
)


def with_squares(player):
    return {each.label for each in player.all(Button) if each.swatch and each.icon}


def buttons(*groups):
    return [each for group in groups if group for each in walk(group) if isinstance(each, Button)]


def test_today_has_at_most_twelve_controls_however_many_games_wait(launch):
    player, counts = launch(size=UPRIGHT, platform=PHONE._replace(forgets=True)), []
    setups = [MODES[name].setup(deal=7) for name in ("single", "two-player", "ladder")]
    for setup in [*setups, *(DAILY.setup(daily=date(2027, 2, day)) for day in range(1, 5))]:
        player.midend.host.play(setup)
        player.send("tick")
        advance(player, 1)
        player.choose("Home")
        counts.append(len(player.all(Button | Choice | Field | Table)))
    assert counts == [10, 11, 12, 12, 12, 12, 12]
    player.choose("All games to continue")
    assert len([each for each in player.all(Button) if each.detail.startswith("Continue")]) == 7
    player.choose("Single player")
    assert (player.session.mode, player.match.tree.done) == (SINGLE, 1)


def test_the_seven_entries_are_on_a_wide_screens_first_page_with_their_squares(launch):
    assert with_squares(launch()) >= {*SEVEN}


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_on_a_phone_each_of_the_seven_is_under_a_tab_with_its_square(launch, size):
    player, found = launch(size=size), set()
    for tab in ("today", "play", "learn", "you"):
        player.send("act", f"tab {tab}")
        found |= with_squares(player)
    assert found >= {*SEVEN}


def test_two_players_is_one_entry_which_asks_against_whom(launch):
    player = launch()
    assert not any(label.startswith("Against") for label in player.labels)
    player.choose("Two players")
    assert [each.label for each in player.all(Button) if each.detail] == [
        f"Against {whom}"
        for whom in ("someone here", "a friend elsewhere", "the novice", "the expert", "the master")
    ]


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_phone_has_few_buttons_a_short_more_and_no_word_of_keys(set_time, hasty, size):
    midend, sheets, spoken_of = MidEnd(Storage(), None, PHONE), 0, {}
    midend.resize(*size)
    for stop in tour(midend):
        midend.settle()
        display, host = midend.display(), midend.host
        shown = buttons(display.page, display.foot)
        notes = [each.note for each in buttons(display.page, getattr(display.requester, "body", 0))]
        words = [
            text for text in texts([display.page, display.foot, display.requester]) if text[1:]
        ]
        if stop == "bad file":  # it quotes the file
            continue
        spoken_of |= {text: stop for text in (*words, *notes) if KEYS_OR_CLICKS.search(text)}
        if host.screen.title:
            tools = [each for each in shown if each.face is Face.TOOL]
            assert "Back" in [each.label for each in shown], stop
            assert len(tools) <= 5 + 2 * (stop == "puzzle digit"), stop  # Keep and Take back
            assert all(each.icon and each.label for each in tools), stop
        if not host.forms and "More" in [each.label for each in shown]:
            entries = {each.key for each in buttons(*more_form(host).fields())}
            assert 0 < len(entries) <= 8, stop
            assert entries & {each.key for each in shown} == set(), stop
            sheets += 1
    assert (spoken_of, sheets > 20) == ({}, True)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", [SINGLE, FOURSQUARE], ids=lambda mode: mode.name)
def test_a_board_has_back_and_five_buttons_which_lead_to_all_its_commands(launch, mode, size):
    player = launch(mode.setup(deal=7), size, PHONE)
    assert (len(player.labels), "Back" in player.labels) == (6, True)
    found = {each.key for each in player.all(Button)}
    for sheet in {"More", "Help", "Tools"} & {*player.labels}:
        player.choose(sheet)
        found |= {each.key for each in player.all(Button)}
        found |= {each.name for each in Command if each.label in player.labels}
        player.key("Escape")
    # These are offered once they make sense.
    later = {"CHANCES"} if mode is SINGLE else {"TAKE_BACK", "KEEP", "TRANSFER", "SAVE_SOLUTION"}
    assert {command.name for command in player.screen.handlers()} - found == later


def test_more_keeps_its_entries_in_place_and_greys_the_idle_ones(dealt):
    dealt.choose("More")
    labels = dealt.labels
    assert not dealt.button("Redo").enabled
    dealt.key("Escape")
    dealt.drag("sa1", "a1")
    dealt.choose("Undo", "More")
    assert (dealt.labels, dealt.button("Redo").enabled) == (labels, True)


def test_what_a_tournament_forbids_is_not_shown_though_its_key_says_why(launch):
    player = launch(TOURNAMENT.setup(), platform=Platform(menu_bar=True))
    player.choose("Continue")
    advance(player, 1)
    forbidden = {"Undo", "Redo", "Moves", "Tiles", "Best move", "Stones left", "Review", "Share"}
    forbidden |= {"Save the record…", "Replay", "Play this deal"}
    assert forbidden & {*player.menu_items} == set()
    player.key("u")
    assert (player.message, player.beeps) == ("No help is allowed in a tournament.", 1)
    for route in ([], ["End game", "End game"], ["High scores"], ["Home", "History"]):
        player.choose(*route)
        shown = {*player.labels}
        player.choose("More")
        assert forbidden & {*shown, *player.labels} == set(), route
        player.key("Escape")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", ["en", "de", "es", "ja"])
@pytest.mark.parametrize(
    ("link", "target"),
    [("play=ishido&deal=48213&target=777", "777"), ("play=foursquare&deal=7&target=83", "1:23")],
)
def test_the_title_names_the_friends_result_in_every_shape(launch, link, target, language, size):
    player = launch(size=size, platform=PHONE._replace(languages=(language,)))
    player.send("open_link", link)
    assert target in player.text


def test_a_form_starts_on_the_first_choice_of_an_option_with_no_usual_value(launch, monkeypatch):
    unusual = replace(LADDER.key, usual=None, setting="", choices=lambda memory: (2, 3))
    others = tuple(each for each in LADDER.options if each is not LADDER.key)
    monkeypatch.setitem(MODES, "ladder", mode := replace(LADDER, options=(unusual, *others)))
    (player := launch()).midend.host.ask(NewGameForm(player.midend.host, mode))
    player.send("tick")
    assert player.control(Choice, "rung").chosen == 0
    player.choose("OK")
    assert player.match.racer == 2

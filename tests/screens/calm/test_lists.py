"""A list opens on something that has been played, or says what will come there."""

import pytest

from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.screens.page import Choice, Table
from fourways.screens.scene import Scene
from fourways.storage.entries import Listing
from tests.screens.looking import column
from tests.screens.player import SIZES
from tests.storage.examples import add, entry

HARD_FIVES = Listing("foursquare", size=5, digits=8, grade="hard")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("route", "promise"),
    [
        ("High scores", "No game has earned a place here yet. The best ten will."),
        ("History", "Every game that you finish will be here."),
        ("Charts", "A chart comes with the first finished game."),
    ],
)
def test_an_empty_list_says_what_will_come_and_offers_the_way(launch, route, promise, size):
    (player := launch(size=size)).choose(route)
    assert (promise in player.texts, player.all(Table)) == (True, [])
    player.choose("Play")
    assert player.session.mode is SINGLE


def test_an_empty_calendar_says_how_a_day_lights_up_and_offers_its_games(launch):
    (player := launch()).choose("Calendar")
    assert "it lights up here" in player.text
    assert {"Ishido: Play", "FourSquare: Play"} <= {*player.labels}


@pytest.mark.parametrize(
    ("options", "mode", "listing"),
    [
        (["Two players"], TWO_PLAYER, Listing("two-player", "ishid-o-matic")),
        (["FourSquare", "5×5", "8 digits", "Hard"], FOURSQUARE, HARD_FIVES),
    ],
)
def test_an_empty_page_of_high_scores_offers_its_own_game(launch, options, mode, listing):
    (player := launch()).choose("High scores")
    for option in options:
        player.select(option)
    player.choose("Play")
    assert (player.session.mode, player.session.listing) == (mode, listing)


def test_high_scores_opens_on_the_last_game_even_after_a_new_start(launch):
    later = entry("Ben", HARD_FIVES, date="2026-03-02T12:00:00+01:00")
    add((player := launch()).profile.storage, entry("Ann"), later)
    player.choose("High scores")
    assert column(player, 1) == ["Ben"]


def test_high_scores_has_each_games_pages_together(launch):
    (player := launch()).choose("High scores")
    pages = player.control(Choice, "page").options
    assert (pages[:3], pages[-1]) == (("Single player", "Two players", "Tournament"), "FourSquare")


def test_charts_opens_on_something_that_has_been_played(launch):
    add((player := launch()).profile.storage, entry("Ben", HARD_FIVES))
    player.choose("Charts")
    (chart,) = player.all(Scene)
    assert "5×5" in chart.name

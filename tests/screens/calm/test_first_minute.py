"""A newcomer is led through a few moves, and then plays the game that they chose."""

import pytest

from fourways.play.modes.daily import DAILY
from fourways.play.modes.daily_puzzle import DAILY_PUZZLE
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.screens.kit.guide import Guide
from tests.screens.player import PHONE, SIZES
from tests.storage.examples import add, entry

pytestmark = pytest.mark.usefixtures("newcomer")

LINKS = {"play=ishido&deal=7&target=50": SINGLE, "play=foursquare&deal=7&size=4": FOURSQUARE}


def guided(player):
    return isinstance(player.screen, Guide)


def follow_the_marks(player):
    """Gives what was said before each move."""
    said = []
    while guided(player):
        said.append(player.steps())
        player.click(*player.marked("tag"), *player.marked("hint"))
        player.wait(1.5)
    return said


def assert_untouched(player, mode):
    match = player.match
    assert (player.session.mode, match.tree.moves, match.first_try) == (mode, (), True)
    assert (player.helps, player.profile.storage.count(), player.beeps) == (0, 0, 0)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("day", "mode"), [("deal", DAILY), ("puzzle", DAILY_PUZZLE)])
def test_from_home_three_moves_with_a_sentence_each_lead_to_the_days_game(launch, day, mode, size):
    player = launch(size=size)
    player.choose(f"Today's {day}: Play")
    assert player.profile.saves.all_unfinished() == {}
    said = follow_the_marks(player)
    assert ([len(steps) for steps in said], len({steps[0] for steps in said})) == ([1, 1, 1], 3)
    assert_untouched(player, mode)
    assert (player.match.deal, player.session.clock.seconds < 1.5) == (20270301, True)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("how", ["moves", "Skip", "Escape", "reload"])
def test_a_link_leads_through_the_guide_to_its_own_game(launch, link, how):
    (player := launch(platform=PHONE)).send("open_link", link)
    assert guided(player)
    if how == "reload":
        query = player.display.link
        (player := launch(platform=PHONE)).send("open_link", query)
    if how in ("moves", "reload"):
        follow_the_marks(player)
    else:
        player.choose(how) if how == "Skip" else player.key(how)
    assert_untouched(player, LINKS[link])
    assert (player.match.deal, player.match.target) == (7, 50 if "target" in link else None)


def test_each_games_guide_is_shown_once(launch):
    for entry_on_home in ("Single player", "Original"):
        (player := launch()).choose(entry_on_home, "Skip", "Home")
        player.close()
    for entry_on_home in ("Today's deal: Play", "Today's puzzle: Play"):
        (player := launch()).choose(entry_on_home)
        assert not guided(player)


@pytest.mark.parametrize("mode", [SINGLE, FOURSQUARE], ids=lambda mode: mode.name)
def test_a_game_named_on_the_command_line_has_no_guide(launch, mode):
    assert launch(mode.setup()).session.mode is mode


def test_whoever_has_finished_one_game_is_new_only_to_the_other(launch):
    add((player := launch()).profile.storage, entry("Ann"))
    player.choose("Single player")
    assert not guided(player)
    player.choose("Home", "Original")
    assert guided(player)


def test_a_wrong_move_is_explained_and_the_guide_waits(launch):
    (player := launch()).choose("Single player")
    marked = player.marked("tag")
    player.click("d3")
    player.wait(5)
    assert ("no neighbour" in player.text, player.marked("tag")) == (True, marked)


def test_a_game_that_asks_a_question_first_asks_it_after_the_guide(launch):
    (player := launch()).choose("Tournament", "Skip")
    assert player.labels == ["Continue", "New", "Cancel"]
    player.choose("Cancel")
    assert "Single player" in player.labels

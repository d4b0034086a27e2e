"""Home, the calendar, History, sharing and export, as a player meets them."""

import pytest

from fourways.play.modes.daily import DAILY
from fourways.play.modes.daily_puzzle import DAILY_PUZZLE
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.screens.page import Button
from tests.play.days import ways_on
from tests.screens.player import SIZES
from tests.storage.examples import add, entry, games

pytestmark = pytest.mark.usefixtures("set_time")


def open_day(player, mode=DAILY):
    player.send("act", player.control(Button, mode.name).key)


def play_out(player):
    for square in ways_on(player.session):
        player.click(str(square))


@pytest.mark.parametrize("size", SIZES)
def test_the_days_first_move_is_the_second_click(launch, size):
    player = launch(size=size)
    open_day(player)
    player.click(str(player.match.game.legal[0]))
    assert (player.match.deal, player.match.tree.done) == (20270301, 1)


def test_home_turns_over_at_midnight_and_keeps_yesterdays_game(launch, set_time):
    open_day(player := launch())
    player.click(str(player.match.game.legal[0]))
    player.choose("Home")
    assert "Today's puzzle · 4×4 Easy" in player.texts
    set_time("2027-03-02T00:00")
    player.wait(61)
    assert {"Today's deal", "Today's puzzle · 5×5 Easy"} <= {*player.texts}
    player.choose("Ishido · 1 Mar 2027")
    play_out(player)
    player.choose("Home")
    assert "1 day in a row" in player.texts


def test_the_calendar_shows_results_and_opens_only_days_that_have_come(launch, set_time):
    set_time("2028-02-28T12:00")
    open_day(player := launch())
    play_out(player)
    score = player.match.game.scores[0]
    set_time("2028-03-01T12:00")
    player.choose("Home", "Calendar")
    player.click("2028-03-03")
    assert ("not come yet" in player.message, player.button("→").enabled) == (True, False)
    player.choose("←")
    assert f"finished {score} points" in player.spot("2028-02-28").name
    player.click("2028-02-29")
    player.choose("Ishido: Play")
    assert (player.match.deal, "late" in player.text) == (20280229, True)


def test_a_result_is_shared_and_becomes_a_friends_target(launch, tmp_path, monkeypatch):
    open_day(player := launch())
    play_out(player)
    player.choose("End game", "Share")
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path))
    (friend := launch()).clipboard = f"Beat this!\n{player.clipboard}"
    friend.choose("Friend's deal")
    assert (friend.session.mode, "to beat" in friend.text) == (DAILY, True)
    play_out(friend)
    friend.choose("End game")
    assert "You matched your friend's" in friend.text


def test_the_days_puzzle_is_one_result_and_leads_to_an_ordinary_puzzle(launch):
    open_day(player := launch(), DAILY_PUZZLE)
    for move in ways_on(player.session):
        player.drag(*str(move).split())
    player.type("Ann")
    assert "Solved! · 1 day in a row" in player.texts
    settings = player.profile.settings
    player.choose("More", "Next puzzle")
    assert (player.session.mode, player.profile.settings) == (FOURSQUARE, settings)
    assert [(each.name, each.finishes_day) for each in games(player.profile.storage)] == [
        ("Ann", True)
    ]


def test_a_stopped_game_that_is_left_is_in_history_once(launch):
    play_out(player := launch(SINGLE.setup(deal=7)))
    player.choose("Home", "History")
    assert len(player.table.rows) == 1
    player.choose(
        "Back", "Single player", "Undo", "Redo", "End game", "High scores", "Home", "History"
    )
    assert ["2 helps" in row[-1] for row in player.table.rows] == [True]


def test_history_goes_back_a_page_at_a_time(launch):
    player = launch()
    add(player.profile.storage, *(entry(str(n)) for n in range(51)))
    player.choose("History")
    assert [row[3] for row in player.table.rows] == [str(n) for n in range(50, 0, -1)]
    player.choose("Older")
    assert ([row[3] for row in player.table.rows], player.button("Older").enabled) == (["0"], False)


def test_the_current_tournament_is_not_replayed_from_history(launch):
    (player := launch()).choose("Tournament", "Continue")
    player.click(str(player.match.game.legal[0]))
    player.choose("End game", "End game", "High scores", "Home", "History")
    assert not any(player.menu_items[label].enabled for label in ("Replay", "Review", "Share"))
    player.key("Ctrl+R")
    assert (player.screen.title, player.beeps) == ("History", 1)
    player.select_row(0, opens=True)
    assert player.labels == ["Back", "More", "Next player"]
    assert not {"Replay", "Review", "Share", "Play this deal"} & {*player.menu_items}


def test_an_export_is_imported_from_the_menu(launch, tmp_path, monkeypatch):
    open_day(player := launch())
    play_out(player)
    player.from_menu_bar("Export everything…")
    player.pick_file(file := tmp_path / "all")
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "new"))
    (other := launch()).from_menu_bar("Import…")
    other.pick_file(file)
    assert "Imported 1 finished game." in other.text
    other.key("Escape")
    assert "1 day in a row" in other.texts

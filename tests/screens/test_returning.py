"""The day's games, friends' deals and statistics."""

import datetime

from fourways.play.setup import Mode, Setup
from fourways.screens.page import Group, Text, walk
from fourways.screens.scene import Scene
from tests.screens.looking import advance
from tests.storage.examples import THREES, add, entry


def today():
    return int(f"{datetime.date.today():%Y%m%d}")


def test_the_deal_of_the_day_is_the_date_and_is_continued(launch):
    player = launch()
    player.profile.remember(rules="classic")
    player.choose("Deal of the day")
    session = player.session
    assert (session.deal, session.game.rules.name) == (today(), "ishid-o-matic")
    assert not session.known_deal
    advance(player, 1)
    player.choose("Menu", "Deal of the day")
    assert (player.requester, player.session) == (None, session)
    player.choose("End game", "End game", "OK", "Menu", "Deal of the day")
    assert player.session.known_deal


def test_the_puzzle_of_the_day_asks_first_and_leaves_the_options_alone(launch):
    player = launch(Setup(Mode.FOURSQUARE, size=5, digits=6))
    player.drag("sa1", "a1")
    player.choose("Menu", "Puzzle of the day", "New game")
    puzzle, settings = player.session.puzzle, player.profile.settings
    assert (puzzle.deal, puzzle.size, puzzle.digits) == (today(), 4, 10)
    assert (settings.size, settings.digits) == (5, 6)


def test_a_copied_line_is_pasted_to_play_the_same_deal(launch):
    player = launch(Setup(Mode.FOURSQUARE, deal=77, size=4, digits=7))
    puzzle = player.session.puzzle
    player.key("Ctrl+C")
    assert player.message == f"Copied: {player.clipboard}"
    player.key("Ctrl+N", "Ctrl+M", "Ctrl+V")
    assert player.session.puzzle == puzzle


def test_with_no_line_on_the_clipboard_it_is_asked_for(launch):
    player = launch()
    player.clipboard = "milk, eggs"
    player.choose("Friend's deal", "Play")
    assert "names no deal" in player.text
    player.type("ishido deal 12")
    player.key("Enter")
    assert player.session.deal == 12


def test_a_tournament_is_never_copied(launch):
    player = launch(Setup(Mode.TOURNAMENT))
    player.clipboard = "before"
    player.key("Enter", "Ctrl+C")
    assert ("secret" in player.message, player.clipboard) == (True, "before")


def test_statistics_keep_helped_games_apart(launch):
    def cards():
        found = [[*walk(group)] for group in player.all(Group) if group.card]
        return [" ".join(b.text for b in card if isinstance(b, Text)) for card in found]

    player = launch()
    add(
        player.profile.storage,
        entry("a", score=100, four_ways=1, stones_left=5),
        entry("b", score=2000, four_ways=4, stones_left=0),
        entry("no move", ranked=False),
        entry("helped", score=9000, four_ways=9, stones_left=0, helps=3),
        entry("quick", THREES, seconds=30.0),
        entry("slow", THREES, seconds=100.0),
        entry("given up", THREES, seconds=5.0, helps=1, ranked=False),
    )
    player.from_menu_bar("Statistics")
    assert (
        "Without help. Played: 2; Cleared: 1 (50%); Four-ways a game: 2.5; Most four-ways: 4; "
        "Median score: 1,050; Best score: 2,000. With help. Played: 1; Cleared: 1 (100%)"
    ) in player.announced[-1]
    games = player.screen.halves["Without help"]
    assert ([*games.trend], [*games.running_average]) == ([1, 4], [1, 2.5])
    assert len(player.all(Scene)) == 2
    player.key("Left")
    alone, helped = cards()
    assert "Solved 2 Best time 0:30 Median time 1:05" in alone
    assert "Played 1 Solved 0 Best time –" in helped

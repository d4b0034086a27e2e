"""The day's games, friends' deals and statistics."""

import datetime

from PySide6.QtGui import QGuiApplication

from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window.shared.commands import Command
from tests.storage.examples import THREES, add, entry


def today():
    return int(f"{datetime.date.today():%Y%m%d}")


def test_the_deal_of_the_day_is_the_date_and_is_continued(launch):
    player = launch()
    player.lobby.remember(rules="classic")
    player.choose("Deal of the day")
    session = player.session
    assert (session.deal, session.game.rules.name) == (today(), "ishid-o-matic")
    assert not session.known_deal
    player.click(str(session.game.legal[0]))
    player.choose("Menu", "Deal of the day")
    assert (player.requester, player.session) == (None, session)
    player.lobby.end(session)
    player.choose("Menu", "Deal of the day")
    assert player.session.known_deal


def test_the_puzzle_of_the_day_asks_first_and_leaves_the_options_alone(launch):
    player = launch(Request(Mode.FOURSQUARE, size=5, digits=6))
    player.drag("sa1", "a1")
    player.choose("Menu", "Puzzle of the day", "New game")
    puzzle, settings = player.session.puzzle, player.lobby.settings
    assert (puzzle.deal, puzzle.size, puzzle.digits) == (today(), 4, 10)
    assert (settings.size, settings.digits) == (5, 6)


def test_a_copied_line_is_pasted_to_play_the_same_deal(launch):
    player = launch(Request(Mode.FOURSQUARE, deal=77, size=4, digits=7))
    puzzle = player.session.puzzle
    player.key("Ctrl+C")
    assert player.message == f"Copied: {QGuiApplication.clipboard().text()}"
    player.key("Ctrl+N", "Ctrl+M", "Ctrl+V")
    assert player.session.puzzle == puzzle


def test_with_no_line_on_the_clipboard_it_is_asked_for(launch):
    QGuiApplication.clipboard().setText("milk, eggs")
    player = launch()
    player.choose("Friend's deal", "Play")
    assert "names no deal" in player.requester.problem.text()
    player.key(*"ishido deal 12", "Return")
    assert player.session.deal == 12


def test_a_tournament_is_never_copied(launch):
    QGuiApplication.clipboard().setText("before")
    player = launch(Request(Mode.TOURNAMENT))
    player.key("Return", "Ctrl+C")
    assert ("secret" in player.message, QGuiApplication.clipboard().text()) == (True, "before")


def test_statistics_keep_helped_games_apart(launch):
    player = launch()
    add(
        player.lobby.storage,
        entry("a", score=100, four_ways=1, stones_left=5),
        entry("b", score=2000, four_ways=4, stones_left=0),
        entry("no move", ranked=False),
        entry("helped", score=9000, four_ways=9, stones_left=0, helps=3),
        entry("quick", THREES, seconds=30.0),
        entry("slow", THREES, seconds=100.0),
        entry("given up", THREES, seconds=5.0, helps=1, ranked=False),
    )
    player.from_menu_bar(Command.STATISTICS)
    alone, helped = player.screen.cards
    assert alone.accessibleDescription() == (
        "Played: 2; Cleared: 1 (50%); Four-ways a game: 2.5; Most four-ways: 4; "
        "Median score: 1,050; Best score: 2,000."
    )
    assert [line.points for line in alone.chart.series] == [[(1, 1), (2, 4)], [(1, 1), (2, 2.5)]]
    assert "Played: 1; Cleared: 1 (100%)" in helped.accessibleDescription()
    player.key("Left")
    assert "Solved: 2; Best time: 0:30; Median time: 1:05" in alone.accessibleDescription()
    assert "Played: 1; Solved: 0; Best time: –" in helped.accessibleDescription()

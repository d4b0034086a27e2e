"""The day's games, friends' deals and the charts."""

from dataclasses import replace

from fourways.foursquare import Grade
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.screens.page import Choice
from tests.screens.looking import advance, column
from tests.screens.player import ROUTES
from tests.storage.examples import THREES, add, entry

TODAY = 20270301


def test_the_day_s_deal_is_the_date_is_continued_and_is_practice_afterwards(launch):
    player = launch()
    player.profile.remember(rules="classic")
    player.choose("Today's deal: Play")
    session = player.session
    assert (session.match.deal, session.match.game.rules.name) == (TODAY, "ishid-o-matic")
    assert not session.match.known_deal
    advance(player, 1)
    player.choose("Home", "Today's deal: Continue")
    assert (player.requester, player.session) == (None, session)
    player.choose("End game", "End game", "High scores", "Home")
    assert player.day("Today's deal") == ("Today's deal · 1 point", "Result")
    player.choose("Result", "Play this deal")
    assert (player.match.known_deal, "practice" in player.text) == (True, True)


def test_the_day_s_puzzle_replaces_no_other_and_leaves_the_options_alone(launch):
    player = launch(FOURSQUARE.setup(size=5, digits=6))
    player.drag("sa1", "a1")
    other = player.session
    player.choose("Home", "Today's puzzle: Play")
    puzzle, settings = player.match.puzzle, player.profile.settings
    assert (puzzle.deal, puzzle.size, puzzle.digits, puzzle.grade) == (TODAY, 4, 10, Grade.EASY)
    assert (settings.size, settings.digits, settings.kind) == (5, 6, None)
    assert (player.requester, player.profile.saves.unfinished(FOURSQUARE.name)) == (None, other)


def test_a_copied_line_is_pasted_to_play_the_same_deal(launch):
    player = launch(FOURSQUARE.setup(deal=77, size=4, digits=7))
    puzzle = player.match.puzzle
    player.key("Ctrl+C")
    assert player.message == f"Copied: {player.clipboard.splitlines()[0]}"
    player.key("Ctrl+N", "Ctrl+M", "Ctrl+V")
    assert player.match.puzzle == puzzle


def test_with_no_line_on_the_clipboard_it_is_asked_for(launch):
    player = launch()
    player.clipboard = "milk, eggs"
    player.choose("Friend's deal", "Play")
    assert "names no deal" in player.text
    player.type("ishido deal 12")
    player.key("Enter")
    assert player.match.deal == 12


def test_a_tournament_is_copied_as_its_link_and_never_as_a_record(launch):
    player = launch(TOURNAMENT.setup())
    player.key("Enter", "Ctrl+C")
    word = player.profile.storage.tournament().word
    assert player.clipboard == f"Fourways ?play=ishido&word={word}&tournament=1"


def test_history_lists_every_game_and_the_charts_count_first_tries_only(launch):
    player = launch()
    games = [
        entry("a", score=100, four_ways=1),
        entry("b", score=2000, four_ways=4),
        entry("no move", ranked=False),
        entry("replayed", score=50_000, four_ways=12, first_try=False),
        entry("helped", score=9000, four_ways=9, helps=3),
        entry("quick", THREES, seconds=30.0),
        entry("slow", THREES, seconds=100.0),
        entry("given up", THREES, seconds=5.0, helps=1, ranked=False),
    ]
    dated = (replace(each, date=f"2026-02-1{n}T12:00:00+01:00") for n, each in enumerate(games))
    add(player.profile.storage, *dated)
    player.choose("History")
    assert column(player, 3) == [each.name for each in reversed(games)]
    player.choose("Charts")
    assert player.announced[-1] == "Games: 3; Last ten: 4.7; Median: 4; Best: 9"
    player.select("Score")
    assert player.announced[-1] == "Games: 3; Last ten: 3,700; Median: 2,000; Best: 9,000"
    player.select(player.control(Choice, "Chart").options[-1])
    assert player.announced[-1] == "Games: 2; Last ten: 1:05; Median: 1:05; Best: 0:30"


def test_an_export_is_imported_elsewhere_once_and_another_file_is_refused(
    launch, tmp_path, monkeypatch
):
    player, file = launch(), tmp_path / "export.sqlite"
    player.go(ROUTES["export"])
    assert player.pick.save_as == "fourways-2027-03-01.sqlite"
    player.pick_file(file)
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "elsewhere"))
    player = launch()
    (other := tmp_path / "other").write_text("milk, eggs")
    for picked, said, games in ((other, "other", 0), (file, "1 finished", 1), (file, "no fin", 1)):
        player.choose(*ROUTES["import"])
        player.pick_file(picked)
        assert (said in player.text, player.profile.storage.count()) == (True, games)
        player.choose("OK")

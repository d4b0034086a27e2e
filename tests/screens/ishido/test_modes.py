"""Two players, the tournament, the hall of fame, the clock, files and sound."""

from fourways.audio.sounds import Effect
from fourways.foursquare import read_puzzle
from fourways.ishido import CLASSIC, read_record
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT, current_listing
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.screens.display import Quit
from fourways.screens.home.home import HomeScreen
from fourways.screens.page import Field
from fourways.screens.records.hall import HallScreen
from tests.rules.examples import CASES, SOLVED
from tests.screens.looking import advance, column

OPEN = "Open a record or puzzle…"


def test_two_players_have_their_own_pointers_and_the_winner_is_named(record):
    player, moves = record("two-players", -2)
    first = player.display.pointer
    player.click(moves[0])
    assert player.display.pointer not in (first, "")
    player.click(moves[1])
    assert "Player 2 wins!" in player.text
    player.key("Escape")
    player.type("Ann", "Player 1")
    player.type("Bob", "Player 2")
    player.key("Escape")
    assert (column(player, 1), column(player, 2)) == (["Bob", "Ann"], ["5,019", "1,555"])
    player.key("Escape")
    assert isinstance(player.screen, HomeScreen)


def test_the_tournament_asks_and_refuses_every_help_by_every_route(launch):
    player = launch()
    player.choose("Tournament")
    assert player.labels == ["Continue", "New", "Cancel"]
    player.choose("Cancel", "Tournament", "Continue")
    advance(player, 2)
    for label in ("Moves", "Tiles", "Undo", "Redo"):
        assert label not in (*player.labels, *player.menu_items)
        player.key(label[0].lower())
        player.choose("Help", label)
    player.key("Ctrl+S")
    assert (player.beeps, player.message) == (9, "No help is allowed in a tournament.")
    assert (len(player.match.game.moves), player.helps, player.pick) == (2, 0, None)
    player.choose("Help", "Restart", "Restart")
    assert player.match.game.moves == ()


def test_a_new_tournament_asks_before_it_erases_and_its_page_has_no_replay(launch):
    player = launch(TOURNAMENT.setup())
    player.choose("New")
    player.type("must")
    player.key("Enter")
    stones = player.match.game.stones
    advance(player, 1)
    player.choose("End game", "End game")
    assert (player.labels, player.table.label) == (["Back", "More", "Next player"], "Standings")
    player.choose("High scores")
    for label in ("Replay", "Play this deal"):
        assert (label in player.labels, player.menu_items[label].enabled) == (False, False)
        player.from_menu_bar(label)
    player.select_row(0, opens=True)
    assert (type(player.screen), player.beeps) == (HallScreen, 1)
    assert "tournament" in player.message
    player.choose("Home", "Tournament", "New")
    player.type("MUST")
    player.key("Enter")
    player.choose("Erase it")
    assert player.match.game.stones == stones
    assert player.profile.storage.best(current_listing(player.profile.storage)) == []


def test_the_last_name_is_shown_and_is_offered_with_the_focus_when_chosen(record):
    first, _ = record("cleared", 66)
    first.key("Escape")
    first.type("Ann")
    first.key("Enter")
    player, _ = record("cleared", 66)
    player.key("Escape")
    player.choose("Ann")
    field = player.control(Field)
    assert (field.text, field.key) == ("Ann", player.focused)


def test_an_entry_is_replayed_move_by_move_and_its_deal_played_again(launch):
    player = launch()
    player.key("Ctrl+N")
    player.select("Classic rules")
    player.type("48,213")
    player.key("Enter")
    assert (player.match.game.rules, player.match.game.deal) == (CLASSIC, 48213)
    advance(player, 3)
    game = player.match.game
    player.choose("End game", "End game", "High scores")
    assert column(player, 8) == ["known deal"]
    player.choose("Replay")
    player.key("End", "Left")
    assert player.screen.tree.now == game.rewound(2)
    player.key("Escape")
    player.choose("Play this deal")
    assert player.match.game == game.rewound()


def test_a_bad_deal_number_keeps_the_requester_open(launch):
    player = launch(SINGLE.setup())
    player.key("Ctrl+N")
    player.type("0")
    player.key("Enter")
    assert player.requester
    assert "999,999,999" in player.text


def test_everything_is_there_after_a_restart(launch):
    player = launch(TWO_PLAYER.setup(deal=3))
    advance(player, 3)
    player.key("s")
    player.midend.remember_window(900, 600, False)
    player.close()
    player = launch()
    assert (player.midend.window, player.display.sound) == ((900, 600, False), "effects")
    player.choose("Two players", "Against someone here")
    assert len(player.match.game.moves) == 3


def test_a_window_catches_up_with_moves_made_in_another_copy(launch):
    first = launch(SINGLE.setup(deal=5))
    second = launch(SINGLE.setup())
    advance(second, 3)
    second.key("m")
    first.send("activate")
    assert (len(first.match.game.moves), first.helps) == (3, 1)


def test_the_music_entry_and_s_cycle_the_sound(launch):
    player = launch()
    assert player.display.sound == "music"
    player.choose("Music: on")
    assert (player.display.sound, "Music: effects" in player.labels) == ("effects", True)
    player.choose("Credits")
    player.key("s", "Escape")
    assert (player.display.sound, "Music: off" in player.labels) == ("silence", True)


def test_each_event_has_its_sound(record):
    player, moves = record("corner-four-way", -2)
    player.click(*moves, "l1")
    assert player.sounds == [Effect.CLICK, Effect.CHIME, Effect.BEEP]
    player, moves = record("cleared", -1)
    player.click(*moves)
    assert player.sounds == [Effect.FLOURISH]


def test_the_credits_name_everyone_and_quit_quits(launch):
    player = launch()
    player.choose("Credits")
    for words in ("Robert Brandner", "D. Salt", "J. S. Bach", "Mutopia", "Qt", "independent"):
        assert words in player.text
    player.choose("Close", "Quit")
    assert player.asked == [Quit()]


def test_the_clock_stops_on_pause_minimising_and_the_menu(foursquare):
    clock = foursquare.session.clock
    assert clock.running
    foursquare.key("p")
    assert not clock.running
    foursquare.click("b2")
    assert clock.running
    foursquare.send("attend", False)
    assert not clock.running
    foursquare.send("attend", True)
    assert clock.running
    foursquare.from_menu_bar("Home")
    assert not clock.running


def test_the_game_menu_saves_exports_and_opens(launch, tmp_path):
    player = launch(SINGLE.setup(deal=8))
    advance(player, 2)
    player.key("Ctrl+S")
    assert player.pick.save_as == "deal-8.ishido"
    player.pick_file(tmp_path / "mine.ishido")
    assert read_record((tmp_path / "mine.ishido").read_text()) == player.match.game
    player.from_menu_bar(OPEN)
    player.pick_file(CASES / "untidy" / "bad-count.txt")
    assert "but this has 8" in player.text
    player.choose("OK")
    (tmp_path / "puzzle.txt").write_text(SOLVED)
    player.from_menu_bar(OPEN)
    player.pick_file(tmp_path / "puzzle.txt")
    player.from_menu_bar("Save the puzzle…")
    assert player.pick.save_as.endswith(".foursquare")
    player.pick_file(tmp_path / "out.foursquare")
    assert read_puzzle((tmp_path / "out.foursquare").read_text()) == read_puzzle(SOLVED)


def test_the_player_is_told_once_that_nothing_is_being_saved(launch, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "file" / "folder"))
    player = launch(SINGLE.setup(deal=1))
    assert player.requester
    assert "saved" in player.text
    player.choose("OK")
    advance(player, 3)
    assert (player.requester, len(player.match.game.moves)) == (None, 3)

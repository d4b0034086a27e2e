"""Two players, the tournament, the hall of fame, the clock, files and sound, in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit

from fourways.audio.speaker import Effect
from fourways.foursquare import read_puzzle
from fourways.ishido import CLASSIC, read_record
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window.hall import HallScreen
from fourways.window.menu import MenuScreen
from fourways.window.shared.commands import Command
from tests.rules.examples import CASES, SOLVED


def advance(player, moves):
    for _ in range(moves):
        player.click(str(player.session.game.legal[0]))


def column(player, at):
    scores = player.screen.scores
    return [scores.item(row, at).text() for row in range(scores.rowCount())]


def pick_file(player, path):
    (dialog,) = player.window.findChildren(QFileDialog)
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()
    player.window.activateWindow()
    player.settle()


def test_two_players_have_their_own_pointers_and_the_winner_is_named(ishido):
    player, moves = ishido("two-players", -2)
    first = player.screen.board.cursor().pixmap().toImage()
    player.click(moves[0])
    assert player.screen.board.cursor().pixmap().toImage() != first
    player.click(moves[1])
    assert player.screen.board.marks.notice == "Player 2 wins!"
    player.key("Esc", *"Ann", "Return", *"Bob", "Return")
    assert (column(player, 1), column(player, 2)) == (["Bob", "Ann"], ["5,019", "1,555"])
    player.key("Esc")
    assert isinstance(player.screen, MenuScreen)


def test_the_tournament_asks_and_refuses_every_help_by_every_route(launch):
    player = launch()
    player.choose("Tournament")
    assert [button.text() for button in player.buttons()] == ["Continue", "New", "Cancel"]
    player.choose("Cancel", "Tournament", "Continue")
    advance(player, 2)
    for command in (Command.MOVES, Command.TILES, Command.UNDO, Command.REDO):
        player.key(command.key_names[0].lower())
        player.choose(command.label, "Help", command.label)
        player.from_menu_bar(command)
    player.key("Ctrl+S")
    assert (player.beeps, player.message) == (17, "No help is allowed in a tournament.")
    assert (len(player.session.game.moves), player.session.helps) == (2, (0,))
    player.choose("Help", "Restart", "Restart")
    assert player.session.game.moves == ()


def test_a_new_tournament_asks_before_it_erases_and_its_page_has_no_replay(launch):
    player = launch(Request(Mode.TOURNAMENT))
    player.choose("New")
    player.key(*"must", "Return")
    stones = player.session.game.stones
    advance(player, 1)
    player.key("Esc", "Return", "Return")
    player.from_menu_bar(Command.REPLAY)
    player.from_menu_bar(Command.PLAY_AGAIN)
    assert (type(player.screen), player.beeps) == (HallScreen, 2)
    player.choose("Menu", "Tournament", "New")
    player.key(*"MUST", "Return")
    player.choose("Erase it")
    assert player.session.game.stones == stones
    assert player.lobby.best(player.lobby.tournament_listing()) == []


@pytest.mark.parametrize("name", ["MTURS mturs p?w", "<b>Zoë</b>", "=1+1", "石道", "𠮷" * 200])
def test_a_name_is_only_typed_and_shown_as_plain_text(ishido, name):
    player, _ = ishido("cleared", 66)
    player.key("Esc")
    if name.isascii():
        player.type(name)
    else:
        player.window.focusWidget().insert(name)
    player.key("Return")
    assert column(player, 1) == [name[:24]]
    assert player.lobby.settings.sound == "music"


def test_the_last_name_is_offered_selected(ishido):
    first, _ = ishido("cleared", 66)
    first.key("Esc", *"Ann", "Return")
    player, _ = ishido("cleared", 66)
    player.key("Esc")
    assert player.window.focusWidget().selectedText() == "Ann"


def test_an_entry_is_replayed_move_by_move_and_its_deal_played_again(launch):
    player = launch()
    player.choose("New game…")
    player.key("Down", "Right", "Down", *"48,213", "Return")
    assert (player.session.game.rules, player.session.game.deal) == (CLASSIC, 48213)
    advance(player, 3)
    game = player.session.game
    player.key("Esc", "Return", "Return")
    assert column(player, 8) == ["known deal"]
    player.choose("Replay")
    player.key("End", "Left")
    assert player.screen.board.game == game.rewound(2)
    player.key("Esc")
    player.choose("Play this deal")
    assert player.session.game == game.rewound()


def test_a_bad_deal_number_keeps_the_requester_open(launch):
    player = launch(Request(Mode.SINGLE))
    player.key("Ctrl+N", "Down", "Down", "0", "Return")
    assert "999,999,999" in player.requester.problem.text()


def test_everything_is_there_after_a_restart(launch):
    player = launch(Request(Mode.TWO_PLAYER, deal=3))
    advance(player, 3)
    player.key("s")
    player.window.resize(900, 600)
    player.close()
    player = launch()
    assert (player.window.size().toTuple(), player.lobby.settings.sound) == ((900, 600), "effects")
    player.choose("Two players")
    assert len(player.session.game.moves) == 3


def test_a_window_catches_up_with_moves_made_in_another_copy(launch, qtbot):
    first = launch(Request(Mode.SINGLE, deal=5))
    second = launch(Request(Mode.SINGLE))
    advance(second, 3)
    second.key("m")
    first.window.activateWindow()
    qtbot.waitUntil(first.window.isActiveWindow)
    assert (len(first.session.game.moves), first.session.helps) == (3, (1,))


def test_the_music_entry_and_s_cycle_the_sound(launch, qtbot):
    player = launch()
    qtbot.waitUntil(lambda: player.ears.state == "music")
    entry = next(entry for entry in player.screen.entries if entry.text() == "Music")
    player.click(entry)
    assert (player.ears.state, entry.note) == ("effects", "effects")
    player.choose("Credits")
    player.key("s")
    assert (player.ears.state, entry.note) == ("silence", "silence")


def test_each_event_has_its_sound(ishido):
    player, moves = ishido("corner-four-way", -2)
    player.click(*moves, "l1")
    assert player.ears.heard == [Effect.CLICK, Effect.CHIME, Effect.BEEP]
    player, moves = ishido("cleared", -1)
    player.click(*moves)
    assert player.ears.heard == [Effect.FLOURISH]


def test_the_credits_name_everyone_and_quit_quits(launch):
    player = launch()
    player.choose("Credits")
    text = " ".join(label.text() for label in player.requester.findChildren(QLabel))
    for words in ("Robert Brandner", "D. Salt", "J. S. Bach", "Mutopia", "Qt", "independent"):
        assert words in text
    player.choose("Close", "Quit")
    assert not player.window.isVisible()


def test_the_clock_stops_on_pause_minimising_and_the_menu(foursquare):
    player = foursquare()
    clock = player.session.clock
    assert not clock.running
    player.drag("sa1", "a1")
    assert clock.running
    player.key("p")
    assert not clock.running
    player.click("b2")
    assert clock.running
    player.window.setWindowState(Qt.WindowState.WindowMinimized)
    assert not clock.running
    player.window.setWindowState(Qt.WindowState.WindowNoState)
    assert clock.running
    player.from_menu_bar(Command.MENU)
    assert not clock.running


def test_pause_keeps_the_tiles_hidden_and_a_new_game_starts_unpaused(foursquare):
    player = foursquare()
    player.carry("sa1", "a1")
    player.key("p")
    player.release("a1")
    player.from_menu_bar(Command.OUTLINE_DRAG)
    player.window.resize(900, 600)
    player.key("u", "f", "Ctrl+B")
    assert (player.screen.view.drawn_tiles(), player.session.history.moves) == ([], ())
    assert player.screen.footer.buttons[Command.PAUSE].text() == "Resume"
    player.key("Ctrl+N")
    assert len(player.screen.view.drawn_tiles()) == 9
    assert player.screen.footer.buttons[Command.PAUSE].text() == "Pause"


def test_a_new_game_from_the_result_is_live_with_its_clock_at_zero(foursquare):
    player = foursquare()
    player.key("Ctrl+B", *"Ann", "Return")
    player.choose("New game")
    assert (player.screen.clock.text, player.session.clock.running) == ("0:00", False)
    player.drag("sa1", "a1")
    assert player.session.clock.running
    player.from_menu_bar(Command.HALL)
    player.choose("FourSquare")
    assert column(player, 1) == ["Ann"]


def test_the_game_menu_saves_exports_and_opens(launch, tmp_path):
    player = launch(Request(Mode.SINGLE, deal=8))
    advance(player, 2)
    player.key("Ctrl+S")
    pick_file(player, tmp_path / "mine")
    assert read_record((tmp_path / "mine.ishido").read_text()) == player.session.game
    player.from_menu_bar(Command.OPEN)
    pick_file(player, CASES / "untidy" / "bad-count.txt")
    assert "but this has 8" in player.requester.text
    player.choose("OK")
    (tmp_path / "puzzle.txt").write_text(SOLVED)
    player.from_menu_bar(Command.OPEN)
    pick_file(player, tmp_path / "puzzle.txt")
    player.from_menu_bar(Command.EXPORT)
    pick_file(player, tmp_path / "out")
    assert read_puzzle((tmp_path / "out.foursquare").read_text()) == read_puzzle(SOLVED)


def test_the_player_is_told_once_that_nothing_is_being_saved(launch, tmp_path, monkeypatch, qtbot):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "file" / "folder"))
    player = launch(Request(Mode.SINGLE, deal=1))
    qtbot.waitUntil(lambda: player.requester is not None)
    assert "saved" in player.requester.text
    player.choose("OK")
    advance(player, 3)
    assert (player.requester, len(player.session.game.moves)) == (None, 3)

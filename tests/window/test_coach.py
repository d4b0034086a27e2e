"""Best move, the computer as opponent, and review, in the window."""

from fourways.ishido import Square
from fourways.play import coach
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.search.watch import Watch
from fourways.window.shared.commands import Command
from tests.rules.examples import names, recorded
from tests.window.player import SHIFT


def test_best_move_shows_a_square_with_its_reason_and_is_a_help(ishido):
    player, _ = ishido("corner-four-way", -1)
    player.key("?")
    assert player.screen.thinking.isVisible()
    player.wait_for_answer()
    assert (player.screen.board.marks.best, player.session.helps) == (Square.parse("b2"), (2,))
    assert player.message == "b2 makes a four-way."


def test_a_move_or_escape_drops_the_answer_uncounted(ishido):
    player, (move, *_) = ishido("corner-four-way")
    screen = player.screen
    screen.host.run(Command.HINT)
    screen.board.chosen.emit(Square.parse(move), True)
    assert not screen.thinking.busy
    player.key("?", "Esc")
    assert (screen.thinking.busy, player.requester, player.session.helps) == (False, None, (1,))
    player.key("?")
    player.wait_for_answer()
    assert screen.board.marks.best in player.session.game.legal
    assert player.session.helps == (2,)


def test_a_stuck_game_gets_a_plain_answer(ishido):
    player, _ = ishido("three-left", 66)
    player.key("?")
    assert player.message == "Play has stopped, so there is no move to suggest."


def test_a_shift_click_shows_the_stones_that_fit(ishido):
    player, _ = ishido("corner-four-way", -1)
    player.click("b2", modifiers=SHIFT)
    assert names(player.screen.board.marks.fitting) == "1B"
    player.click("a1", "e8", modifiers=SHIFT)
    assert (len(player.session.game.moves), player.session.helps) == (6, (2,))


def test_a_tournament_has_no_coach(launch):
    player = launch(Request(Mode.TOURNAMENT))
    player.choose("Continue")
    player.click(str(player.session.game.legal[0]))
    player.key("?", "Ctrl+R", "Shift+Return")
    player.click("b1", modifiers=SHIFT)
    assert (player.beeps, player.requester, player.screen.thinking.busy) == (4, None, False)
    player.key("Esc", "Return", "Return", "Ctrl+R", "Ctrl+M", "Ctrl+R")
    assert player.window.windowTitle() == "Fourways"


def test_the_computer_answers_and_undo_passes_over_its_move(launch):
    player = launch()
    player.choose("Play the computer")
    player.key("Right", "Down", "Down", "1", "Return")
    session = player.session
    assert session.opponent == "expert"
    player.click(str(session.game.legal[0]))
    player.click(str(session.game.legal[0]))  # not the player's turn
    assert len(session.game.moves) == 1
    player.wait_until(lambda: len(session.game.moves) == 2)
    player.key("u")
    assert (session.game.moves, session.helps) == ((), (1, 0))
    player.key("r")
    assert len(session.game.moves) == 2


def test_undo_while_the_computer_thinks_never_applies_the_stale_answer(launch):
    player = launch(Request(Mode.COMPUTER, deal=2, opponent="master"))
    player.click(str(player.session.game.legal[0]))
    player.wait_until(lambda: player.screen.thinking.busy)
    player.key("u", "?")
    player.wait_for_answer()
    assert player.session.game.moves == ()


def test_only_the_person_earns_a_place_and_it_names_the_level(launch):
    player = launch(Request.to_open(recorded("two-players").rewound(65), "master"))
    player.wait_until(lambda: player.session.game.stopped)
    assert player.screen.board.marks.notice == "Master wins!"
    player.key("Esc", "Return")
    assert [(entry.score, entry.opponent) for entry in player.screen.entries] == [(1555, "master")]
    assert "vs master" in player.screen.scores.item(0, 8).text()


def test_review_opens_on_the_costliest_move_and_play_goes_on_from_there(launch):
    player = launch(Request.to_open(recorded("corner-four-way").rewound(6).place("b4")))
    player.key("Esc", "Return", "Return")
    player.choose("Review")
    player.wait_for_answer()
    marks = player.screen.board.marks
    assert names([marks.played, marks.best]) == "b4 b2"
    assert player.screen.panel.slips[0].text() == "7. b4, better b2"
    player.choose("Play on from here")
    assert (len(player.session.game.moves), player.session.helps) == (6, (1,))


def test_the_best_line_is_watched_and_a_live_review_is_a_help(ishido, monkeypatch):
    monkeypatch.setattr("fourways.window.ishido.review._BEST_LINE_SECONDS", 0.3)
    player, _ = ishido("corner-four-way", 2)
    player.key("Ctrl+R", "Return")
    player.wait_for_answer()
    player.choose("Watch the best line")
    player.wait_until(lambda: player.screen.caption)
    assert player.screen.game.four_ways[0] >= 6
    player.key("Esc", "Esc")
    assert (len(player.session.game.moves), player.session.helps) == (2, (2,))


def test_a_cancelled_review_can_be_taken_up_again(ishido):
    player, _ = ishido("cleared", 12)
    player.key("Ctrl+R", "Return", "Esc")
    player.choose("Review")
    player.wait_for_answer()
    assert len(player.screen.findings.ratings) == 12
    assert "Review" not in [button.text() for button in player.buttons()]


def test_the_best_line_is_never_worse_than_the_game_played():
    game = recorded("fourteen-four-ways")
    assert coach.best_line_for_deal(game, 0.001, Watch()) == game

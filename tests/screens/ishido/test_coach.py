"""Best move, the computer as opponent, and review."""

from fourways.core.errors import FourwaysError
from fourways.play import coach
from fourways.play.modes import setup_to_open
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.ladder import LADDER
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.screens.home.home import HomeScreen
from fourways.screens.kit.commands import Command
from fourways.search.readiness import Engine, without
from fourways.search.watch import News, Watch, failure
from tests.rules.examples import names, recorded
from tests.screens.looking import advance, column


def test_best_move_shows_a_square_with_its_reason_and_is_a_help(record):
    player, _ = record("corner-four-way", -1, patient=True)
    player.key("?")
    player.wait(0.5)
    assert ("Thinking…" in player.texts, "Cancel" in player.labels) == (True, True)
    player.answer()
    assert (player.items["word b2"].text, player.helps) == ("best", 2)
    assert player.message == "Keep a ready gap for its stone: b2 makes a four-way now."


def test_a_first_answer_says_so_and_the_full_one_is_no_further_help(record):
    player, _ = record("corner-four-way", -1, patient=True)
    player.key("?")
    with without(Engine):
        player.answer()
    assert player.message.startswith("First answer: b2. The computer is still getting ready")
    assert (player.items["word b2"].text, player.helps) == ("maybe", 2)
    player.key("?")
    player.answer()
    assert player.message == "Keep a ready gap for its stone: b2 makes a four-way now."
    assert player.helps == 2


def test_the_chances_are_asked_for_again_after_a_first_answer(record):
    player, _ = record("corner-four-way", -1, patient=True)
    player.midend.host.run(Command.CHANCES)
    player.send("tick")
    with without(Engine):
        player.answer()
    assert (player.message.startswith("First answer"), player.job) == (True, None)
    player.midend.host.run(Command.CHANCES)
    player.send("tick")
    player.answer()
    assert player.message.startswith("Each square's chance")


def test_a_master_that_waits_for_the_compiler_shows_how_far_that_is(launch):
    player = launch(COMPUTER.setup(deal=2, opponent="master"), patient=True)
    advance(player, 1)
    player.wait(1)
    player.send("heard", player.job.number, News.WAITING, 0.4)
    player.wait(0.5)
    assert "Getting ready to think. Only the first time is this slow… 40%" in player.text
    player.answer()
    assert len(player.match.game.moves) == 2


def test_a_chore_that_waits_for_the_compiler_gives_way_to_the_next_screens(launch):
    player = launch(SINGLE.setup(deal=2), patient=True)
    advance(player, 1)
    player.send("heard", player.chore.number, News.WAITING, 0.4)
    player.midend.host.play(LADDER.setup(rung=1))
    player.send("tick")
    assert player.chore.job.func is coach.autoplay


def test_a_move_or_escape_drops_the_answer_uncounted(record):
    player, (move, *_) = record("corner-four-way", patient=True)
    player.key("?")
    player.click(move)
    assert player.job is None
    player.key("?", "Escape")
    assert (player.job, player.requester, player.helps) == (None, None, 1)
    player.key("?")
    player.answer()
    tags = {player.items[f"word {at}"].text: at for at in player.marked("tag")}
    assert tags.keys() == {"best", "obvious"}
    assert {*tags.values()} <= {*map(str, player.match.game.legal)}
    assert player.helps == 2


def test_a_stuck_game_gets_a_plain_answer(record):
    player, _ = record("three-left", 66)
    player.key("?")
    assert player.message == "Play has stopped, so there is no move to suggest."


def test_a_shift_click_shows_the_stones_that_fit(record):
    player, _ = record("corner-four-way", -1)
    player.click("b2", shift=True)
    assert (names(player.screen.marks.fitting), len(player.marked("fitting"))) == ("1B", 1)
    player.click("a1", "e8", shift=True)
    assert (len(player.match.game.moves), player.helps) == (6, 2)


def test_a_tournament_has_no_coach(launch):
    player = launch(TOURNAMENT.setup(), patient=True)
    player.choose("Continue")
    advance(player, 1)
    player.key("?", "Ctrl+R", "Shift+Enter")
    player.click("b1", shift=True)
    assert (player.beeps, player.requester, player.job) == (4, None, None)
    player.choose("End game", "End game")
    assert player.chore is None
    player.key("Ctrl+R", "Ctrl+M", "Ctrl+R", "Ctrl+M", "Ctrl+R")
    assert isinstance(player.screen, HomeScreen)


def test_the_computer_answers_and_undo_passes_over_its_move(launch):
    player = launch()
    player.choose("Two players", "Options…")
    player.select("Against the expert")
    player.type("1")
    player.key("Enter")
    session = player.session
    assert session.match.opponent == "expert"
    advance(player, 1)
    player.press(str(session.match.game.legal[0]))  # not the player's turn
    assert len(session.match.game.moves) == 1
    player.wait(1)
    assert len(session.match.game.moves) == 2
    player.key("u")
    assert (session.match.game.moves, session.match.helps) == ((), (1, 0))
    player.key("r")
    assert len(session.match.game.moves) == 2


def test_a_computer_that_failed_says_why_and_can_be_asked_again(launch):
    player = launch(COMPUTER.setup(deal=2, opponent="novice"), patient=True)
    advance(player, 1)
    player.wait(1)
    player.send("heard", player.job.number, News.FAILURE, FourwaysError(failure("no memory")))
    assert "no memory" in player.text
    player.key("Enter")
    player.answer()
    assert len(player.match.game.moves) == 2


def test_only_the_person_earns_a_place_and_it_names_the_level(launch):
    player = launch(setup_to_open(recorded("two-players").rewound(65), "master"))
    player.wait(1)
    assert "The computer wins!" in player.text
    player.key("Escape", "Escape")
    assert [(entry.score, entry.options["opponent"]) for entry in player.screen.entries] == [
        (1555, "master")
    ]
    assert "master" in column(player, 8)[0]


def test_review_opens_on_the_costliest_move_and_play_goes_on_from_there(open_anew):
    player = open_anew(recorded("corner-four-way").rewound(6).place("b4"))
    player.choose("End game", "End game", "Review")
    player.study()
    assert (player.items["word b4"].text, player.items["word b2"].text) == ("played", "best")
    assert player.table.rows[player.table.chosen][0] == "7. b4"
    player.choose("Play on from here")
    assert (len(player.match.game.moves), player.helps) == (6, 1)


def test_the_best_line_is_watched_and_a_live_review_is_a_help(record, monkeypatch):
    monkeypatch.setattr("fourways.screens.ishido.replay._BEST_LINE_SECONDS", 0.3)
    player, _ = record("corner-four-way", 2)
    player.key("Ctrl+R", "Enter")
    player.choose("Watch the best line")
    assert player.screen.game.four_ways[0] >= 6
    player.wait(90)
    assert player.screen.tree.now == player.screen.game
    player.key("Escape", "Escape")
    assert (len(player.match.game.moves), player.helps) == (2, 2)


def test_a_review_that_was_left_is_taken_up_where_it_stopped(record):
    player, _ = record("cleared", 4)
    player.key("Ctrl+R", "Enter")
    player.answer(player.chore)
    assert player.message == "Weighing each move… 25%"
    player.key("Escape", "Ctrl+R", "Enter")
    assert player.message == "Weighing each move… 25%"
    player.study()
    assert len(player.screen.ratings) == 4


def test_the_best_line_is_never_worse_than_the_game_played():
    game = recorded("fourteen-four-ways")
    assert coach.better_line(game, 0, 0.001, Watch()) == game

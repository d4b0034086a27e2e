"""The ladder, practice and the lesson."""

import pytest

from fourways.ishido import Game
from fourways.ishido.problems import line_to_goal
from fourways.ishido.rules import GRID
from fourways.play import coach
from fourways.play.ishido import practice
from fourways.play.ishido.lesson import STEPS, Lesson
from fourways.play.ishido.practice import PROBLEMS
from fourways.play.modes.ladder import LADDER, highest_beaten
from fourways.play.modes.practice import PRACTICE
from fourways.screens.page import Choice
from fourways.search.watch import Watch
from tests.screens.looking import advance
from tests.screens.player import SIZES


def game_of(rung):
    return coach.autoplay(Game.from_deal(7), rung, Watch())


def play_as(player, rung):
    """Short of the last move, the screen is spared."""
    *most, last = game_of(rung).moves
    for square in most:
        player.session.place(square)
    player.click(str(last))


@pytest.fixture
def race(launch):
    def race(rung):
        player = launch(LADDER.setup(deal=7, rung=rung))
        player.answer(player.chore)
        return player

    return race


def test_the_rung_is_shown_move_for_move_and_its_board_only_afterwards(race):
    player, rival = race(7), game_of(7)
    for done in range(1, 4):
        advance(player, 1)
        assert player.items["score 1"].text == str(rival.rewound(done).scores[0])
    assert "The rung's board" not in (*player.labels, *player.menu_items)
    player.choose("End game", "End game")
    assert "Rung 7 wins" in player.text
    player.choose("The rung's board")
    assert player.screen.game == rival


def test_a_win_without_help_opens_the_next_rung(race):
    player = race(1)
    assert player.marked("left")
    player.key("v", "v")
    play_as(player, 7)
    player.choose("End game")
    assert "You beat rung 1!" in player.text and "Rung 2 is open." in player.text
    assert highest_beaten(player.profile) == 1
    player.choose("Play rung 2")
    assert player.match.racer == 2
    player.key("Ctrl+N")
    assert player.control(Choice, "rung").options == ("Rung 1", "Rung 2")


@pytest.mark.parametrize(
    ("rung", "played", "keys", "words"),
    [(1, 7, "m", "Only a win without help"), (7, 1, "", "Rung 7 wins"), (4, 4, "", "A draw")],
)
def test_nothing_else_opens_a_rung(race, rung, played, keys, words):
    player = race(rung)
    player.key(*keys)
    play_as(player, played)
    player.choose("End game")
    assert (words in player.text, highest_beaten(player.profile)) == (True, 0)


def test_a_win_at_a_rung_that_is_not_open_opens_nothing(race):
    player = race(2)
    play_as(player, 7)
    player.choose("End game")
    assert "You beat rung 2!" in player.text and "not open yet" in player.text
    player.choose("High scores", "Home")
    assert player.button("Ladder").detail == "Next: Wren, rung 1 of 8"


def test_a_win_after_a_restart_opens_nothing(race):
    player = race(1)
    advance(player, 1)
    player.from_menu_bar("Restart")
    player.choose("Restart")
    play_as(player, 7)
    player.choose("End game")
    assert "Only a first try at a deal" in player.text
    assert "Play again" in player.labels


def test_a_win_that_is_restarted_is_kept_and_opens_the_next_rung(launch):
    player = launch(LADDER.setup(deal=7, rung=1))
    play_as(player, 7)
    player.from_menu_bar("Restart")
    player.choose("Restart", "Home", "History")
    assert "Rung 1 · won" in player.table.rows[0][-1]
    assert highest_beaten(player.profile) == 1


def test_a_loss_to_a_rung_once_beaten_offers_the_same_rung_again(race):
    player = race(1)
    play_as(player, 7)
    player.choose("End game")
    player.close()
    player = race(1)
    advance(player, 1)
    player.choose("End game", "End game", "Play again")
    assert (highest_beaten(player.profile), player.match.racer) == (1, 1)


def test_a_race_is_resumed_with_its_rung(race, launch):
    player = race(3)
    advance(player, 2)
    player.close()
    session = launch(LADDER.setup()).session
    assert (session.match.racer, len(session.match.game.moves), session.match.rival[-1]) == (
        3,
        2,
        game_of(3),
    )
    assert launch(LADDER.setup(rung=4)).requester.title == "Start a new game?"


def test_ending_waits_for_a_rung_that_is_behind(launch):
    player = launch(LADDER.setup(deal=7, rung=1))
    play_as(player, 7)
    assert player.items["score 1"].text == "…"
    player.choose("End game")
    assert highest_beaten(player.profile) == 1


def test_a_rung_that_finishes_after_its_race_was_replaced_disturbs_nothing(launch):
    player = launch(LADDER.setup(deal=7, rung=1))
    player.key("Ctrl+N", "Enter")
    session = player.session
    player.answer(player.chore)
    assert (player.requester, player.session) == (None, session)


def test_a_wrong_move_is_taken_back_and_a_solved_problem_is_kept(launch):
    player, game = launch(PRACTICE.setup(practice=21)), practice.problem(21)
    first, second = line_to_goal(game)
    assert not player.marked("prospect")
    for wrong in (square for square in game.legal if square != first):
        player.click(str(wrong))
        assert player.message.startswith(f"{wrong} is taken back. ")
        assert player.match.game == game
    player.click(str(first))
    player.close()
    player = launch(PRACTICE.setup())
    player.click(str(second))
    assert "Solved!" in player.texts
    player.key("n")
    assert player.match.options["practice"] == 22
    player.close()
    profile = launch().profile
    assert (practice.solved(profile), profile.storage.listings()) == ({21}, [])
    assert (practice.next_problem(profile), practice.next_problem(profile, 20)) == (1, 22)


def test_a_hint_in_practice_says_what_the_move_is_for(launch):
    player, game = launch(PRACTICE.setup(practice=21)), practice.problem(21)
    first, second = line_to_goal(game)
    player.choose("Hint")
    assert player.message.startswith(f"{first} prepares a four-way on {second} for the ")
    player.click(str(first))
    player.choose("Hint")
    assert player.message == f"{second} makes a four-way now."


def test_only_a_move_beside_the_four_way_is_said_to_prepare_it(launch):
    lines = (
        (n, line_to_goal(game)) for n in PROBLEMS[20:] if (game := practice.problem(n)).goal.move
    )
    number, line = next((n, at) for n, at in lines if at[0] not in GRID.around(at[-1]))
    player = launch(PRACTICE.setup(practice=number))
    player.choose("Hint")
    assert player.message.startswith(f"After {line[0]}, the ")
    assert player.message.endswith(f"can still make a four-way on {line[-1]}.")


@pytest.mark.parametrize("size", SIZES)
def test_a_problem_leads_to_the_next_and_to_the_chapters(launch, size):
    player = launch(PRACTICE.setup(practice=1), size)
    player.choose("Next problem", "Practice", "5")
    assert player.match.options["practice"] == 5


def test_any_line_that_clears_the_board_is_right(launch):
    player = launch(PRACTICE.setup(practice=181))
    while not (game := player.match.game).reached:
        right = [at for at in game.legal if line_to_goal(game.place(at)) is not None]
        player.click(str(right[-1]))
    assert game.moves[-6:] != line_to_goal(practice.problem(181))
    assert (player.beeps, practice.solved(player.profile)) == (0, {181})


def test_a_record_with_a_goal_opens_as_a_problem_and_hints_solve_it(open_anew):
    player = open_anew(practice.problem(240))
    for _ in range(4):
        player.key("?")
        player.click(*player.marked("tag"))
    assert ("Solved!" in player.texts, practice.solved(player.profile)) == (True, set())


def test_the_lesson_never_says_where_and_refuses_a_move_that_misses_the_point(launch):
    player = launch()
    player.choose("Learn", "Play the Ishido lesson")
    for number, step in enumerate(STEPS):
        game = Lesson(number).game
        assert not (player.marked("tag") or player.marked("legal"))
        assert not any(str(square) in player.text for square in game.legal)
        right = [at for at in game.legal if step.right(game, at)]
        for wrong in (at for at in game.legal if at not in right):
            player.click(str(wrong))
            assert (player.screen.lesson.game, player.message) == (game, str(step.wrong))
        player.click(str(right[-1]))
        assert str(step.praise) in player.texts
        if step is not STEPS[-1]:
            player.choose("Next board")
    assert player.screen.lesson.game.four_ways == (1,)
    assert player.profile.storage.progress() == {"lesson ishido"}
    player.choose("Play a real game")
    assert player.match.racer == 1

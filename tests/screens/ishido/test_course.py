"""The maxims as a player meets them: the course, the habit, and review's board."""

from itertools import permutations

import pytest

from fourways.ishido import Square, maxims
from fourways.ishido.maxims import MAXIMS, NUMBERS
from fourways.ishido.view import View
from fourways.play.coach import breaches
from fourways.play.ishido import course
from fourways.play.modes.course import COURSE
from fourways.play.modes.single import SINGLE
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.panel import excerpt
from fourways.screens.learning.drills import DrillScreen
from fourways.screens.page import Group
from fourways.screens.palette import MINT
from fourways.screens.scene import Scene
from fourways.search.watch import News
from tests.rules.examples import recorded
from tests.screens.player import ROUTES, SIZES, UPRIGHT

SLIPPED = recorded("corner-four-way").rewound(6).place("b4")  # b2 was a four-way


@pytest.mark.parametrize("maxim", NUMBERS)
def test_each_drill_is_about_its_maxim_and_its_follower_solves_it(maxim):
    for drill in (course.drill(maxim, number) for number in (0, *course.DRILLS)):
        view = View.of(drill.game)
        assert maxims.follow(view, maxim) in drill.right
        assert drill.tempting in {*view.legal} - {*drill.right}
        assert breaches.between(view, drill.right[0], drill.tempting).maxim == maxim


@pytest.mark.parametrize("maxim", NUMBERS)
def test_each_wrong_answer_counts_less_and_breaks_a_maxim_already_learnt(launch, maxim):
    player = launch()
    player.choose("Learn", str(MAXIMS[maxim - 1].name), "Drills")
    learnt = tuple(str(each.name) for each in MAXIMS[:maxim])
    for drill in (course.drill(maxim, number) for number in course.DRILLS):
        outlooks = maxims.outlooks(View.of(drill.game))
        most = maxims.points(outlooks[drill.right[0]], maxim)
        for square in outlooks.keys() - {*drill.right}:
            player.click(str(square))
            assert maxims.points(outlooks[square], maxim) < most
            assert player.message.startswith(learnt) and player.message.endswith("Try again.")
        player.key("n")


def test_a_maxim_at_work_shows_the_stones_left_and_the_lead_that_it_gives(launch):
    player = launch(size=UPRIGHT)
    player.choose("Learn", str(MAXIMS[1].name), "See it at work", "Stones left")
    assert player.requester
    player.key("Escape", "Right")
    assert player.message == ("c1 is tempting. c1 misses the chance to give d4 another neighbour.")
    player.key("Right", "Right")
    assert player.message.startswith("This maxim puts c4 ahead of c1 by 20.")


def test_a_maxim_is_shown_then_drilled_and_the_progress_goes_with_an_export(
    launch, tmp_path, monkeypatch
):
    player, name = launch(size=UPRIGHT), str(MAXIMS[2].name)
    player.choose("Learn", name, "See it at work")
    said = []
    for _ in range(4):
        said.append(player.message)
        player.key("Right")
    assert len({*said}) == 4 and name in said[2]
    for number in course.DRILLS:
        drill = course.drill(3, number)
        player.click(str(drill.tempting))
        assert player.message.startswith(name) and player.screen.view.moves == drill.game.moves
        player.key(*str(drill.right[-1]), "Enter")
        assert player.message.startswith("Right.")
        player.key("n")
    assert player.button("Drills").detail == "6 of 6 solved"
    player.choose("Home", *ROUTES["export"])
    player.pick_file(file := tmp_path / "export.sqlite")
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "elsewhere"))
    player = launch()
    player.choose(*ROUTES["import"])
    player.pick_file(file)
    player.choose("OK", "Learn")
    assert player.button(name).note == "✓"


@pytest.mark.parametrize(("known", "questioned"), [(2, False), (3, True)])
def test_only_a_maxim_already_learnt_is_questioned_and_that_is_a_help(launch, known, questioned):
    drills = (course.drill(3, number) for number in course.DRILLS)
    drill = next(it for it in drills if not breaches.questioned(View.of(it.game), it.tempting, 2))
    player = launch(COURSE.setup(deal=drill.game.deal, maxims=known))
    for square in drill.game.moves:
        player.session.place(square)
    helps = player.helps
    player.click(str(drill.tempting))
    assert (str(MAXIMS[2].name) in player.text, player.helps - helps) == (questioned, questioned)
    player.key("u")
    assert player.match.game == drill.game


def test_the_ladder_says_what_it_takes_to_beat_each_opponent(launch):
    player = launch(size=UPRIGHT)
    player.choose("Ladder")
    takes = [text for text in player.texts if "beat it" in text.lower()]
    assert takes[0] == "Beat it with the first maxim."
    assert takes[3] == "Beat it with the first 5 maxims."
    assert takes[4:] == ["It takes more than the maxims to beat it."] * 4


@pytest.fixture
def reviewing(open_anew, hasty):
    player = open_anew(SLIPPED)
    player.choose("End game", "End game")
    player.study()
    player.choose("Review")
    player.study()
    return player


def test_learn_offers_the_habits_own_positions_again(reviewing):
    player = reviewing
    player.choose("Home", "Learn")
    assert str(MAXIMS[1].name) in player.texts
    player.send("act", "habit")
    player.click("b4")
    assert player.message.endswith("b4 misses a four-way. Try again.")
    player.click("b2")
    assert (player.message[:6], player.profile.storage.count()) == ("Right.", 1)


def test_an_unrated_move_in_ones_own_position_is_not_called_right(launch):
    player, taught = launch(), course.drill(5, 1)
    view = View.of(taught.game)
    best, other = next(
        pair for pair in permutations(view.legal, 2) if not breaches.between(view, *pair)
    )
    host, own = player.midend.host, course.Drill(5, taught.game, (best,), taught.tempting)
    host.visit(DrillScreen(host, [own], 0, host.back))
    player.send("tick")
    player.click(str(other))
    assert player.message == f"That breaks no maxim. The master would play {best}."


def test_a_variation_shows_at_once_is_rated_and_is_there_on_return(reviewing):
    player, stored = reviewing, reviewing.profile.storage.history(0, 9)
    assert sorted(player.marked("loss")) == sorted(map(str, SLIPPED.rewound(6).legal))
    player.click("b2")
    player.click(second := str(player.screen.view.legal[0]))
    assert (len(player.screen.view.moves), player.message[:20]) == (8, "Weighing that move… ")
    player.study()
    assert "Weighing" not in player.message
    player.send("act", "OWN_LINE")
    assert player.screen.view.moves == SLIPPED.moves[:6]
    player.choose("Back", "Review")
    assert [row[0] for row in player.table.rows[-2:]] == ["↳ 7. b2", f"↳ 8. {second}"]
    assert player.profile.storage.history(0, 9) == stored
    assert player.profile.saves.all_unfinished() == {}


def test_a_variations_position_is_shared_as_a_link(launch, hasty):
    player = launch(SINGLE.setup(deal=7))
    player.click("b1")
    player.choose("End game", "End game", "Review")
    player.click("a2")
    player.choose("Share this position")
    assert player.clipboard.endswith("?play=ishido&deal=7&moves=a2")


def test_try_it_again_hides_the_answer_and_judges_the_move(reviewing):
    player = reviewing
    player.choose("Try it again")
    assert (player.marked("tag"), player.marked("loss"), "b2" in player.message) == ([], [], False)
    player.click("b2")
    player.study()
    assert player.message.startswith("b2 was the best move.")


def test_the_same_slip_tried_again_is_a_try_and_leads_back_to_its_position(reviewing):
    player = reviewing
    player.choose("Try it again")
    player.click("b4")
    assert player.message.startswith("That is what you played.")
    assert "your try · move 7 of 7" in player.text
    player.send("act", "OWN_LINE")
    assert player.screen.view.moves == SLIPPED.moves[:6]


def test_next_slip_passes_the_one_whose_answer_is_on_the_board(open_anew, hasty):
    game = SLIPPED.place(next(at for at in SLIPPED.legal if not SLIPPED.is_four_way(at)))
    player = open_anew(maxims.played_out(game, 0))
    player.choose("End game")
    player.study()
    player.choose("Review")
    player.study()
    starts, shown = [each.number - 1 for each in player.screen.slips], player.screen.tree.done
    player.choose("Next slip")
    assert shown != player.screen.tree.done == [*starts, *starts][starts.index(shown) + 1]


@pytest.mark.parametrize("size", SIZES)
def test_review_shows_the_stones_left_and_crosses_those_that_fit_nowhere(launch, hasty, size):
    player = launch(SINGLE.setup(deal=504), size=size)
    player.click("l2", "a2", "f6", "g6", "g7", "e5", "h7", "b2")
    player.choose("End game", "End game", "Review", "Last move", "Stones left")
    assert "2 stones left fit nowhere: green flower." in player.texts
    keys = [item.key for item in player.all(Scene)[0].items]
    assert [key for key in keys if key.startswith("homeless")] == ["homeless 6G"]


def test_a_result_and_a_review_say_when_they_wait_for_the_compiler(launch):
    player, waiting = launch(SINGLE.setup(deal=7)), "Only the first time is this slow… 40%"
    player.click("b1")
    for way in (["End game", "End game"], ["Review"]):
        player.choose(*way)
        player.wait(1)
        player.send("heard", player.chore.number, News.WAITING, 0.4)
        assert waiting in player.text
    player.answer(player.chore)
    assert waiting not in player.text


def test_a_results_board_keeps_its_height_whatever_words_stand_above_it(reviewing):
    player = reviewing
    player.resize(*UPRIGHT)
    player.choose("Back")
    (board,) = (each for each in player.all(Scene) if each.key == "excerpt")
    assert next(each.tall for each in player.all(Group) if board in each.blocks) >= board.tall


def test_a_results_board_on_a_phone_is_drawn_no_taller_than_its_room(launch):
    player, view = launch(size=UPRIGHT), View.of(SLIPPED)
    marks = BoardMarks(tags={Square(7, 0): ("better", MINT), Square(8, 7): ("played", MINT)})
    scene = excerpt(player.midend.host, view, marks, [*marks.tags])
    word = next(item for item in scene.items if item.key == "word h1")
    assert scene.tall <= 160 and word.size * scene.tall / scene.height >= 12


def test_the_masters_game_opens_at_its_end_and_names_the_maxims_behind_its_moves(reviewing):
    player = reviewing
    player.choose("The master's game")
    assert player.screen.tree.now.stopped and "The master's game" in player.texts
    said = ""
    for _ in range(40):
        player.key("Left")
        said += player.message
    assert player.marked("prospect") and sum(str(each.name) in said for each in MAXIMS) > 1


def test_best_move_marks_all_that_are_about_equal(launch):
    player = launch(SINGLE.setup(deal=7))
    for _ in range(12):
        player.key("?")
        if "about equally good" in player.message:
            break
        player.click(player.marked("tag")[0])
    assert len(tags := player.marked("tag")) > 1
    assert all(at in player.message and player.items[f"word {at}"].text == "best" for at in tags)

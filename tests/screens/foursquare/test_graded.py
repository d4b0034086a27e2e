"""Graded puzzles on a screen: dealing, the hint's three presses, and fair times."""

import pytest

from fourways.foursquare import Grade, Place
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.page import Choice
from fourways.storage.entries import Listing
from tests.rules.examples import graded
from tests.screens.looking import drawn_tiles
from tests.screens.player import LOW, UPRIGHT, WIDE


def setup(grade, size=4, deal=1):
    return FOURSQUARE.setup(deal=deal, size=size, digits=10, grade=grade)


def finish(player, seconds=0):
    player.wait(seconds)
    puzzle = player.match.puzzle
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        if not (position := player.match.position)[Place(square)]:
            player.drag(str(position.place_in_store(tile)), str(square))


def standing_out(player):
    spots = {spot.box.centre: spot.key for spot in player.scene.spots}
    found = (spots[tile.box.centre] for tile in drawn_tiles(player) if tile.opacity == 1)
    return [key for key in found if key.startswith("s")]


def test_a_large_puzzle_is_dealt_in_the_background_and_can_be_cancelled(launch):
    player = launch(setup(Grade.EASY, 6), patient=True)
    player.wait(1)
    assert "Dealing…" in player.text
    late = player.job
    player.key("Escape")
    player.answer(late)
    assert player.profile.saves.unfinished(FOURSQUARE.name) is None
    player = launch(setup(Grade.EASY, 6), patient=True)
    player.answer()
    assert player.match.puzzle == graded(Grade.EASY, 6)


@pytest.mark.parametrize(
    ("wanted", "kind"),
    [
        (setup(Grade.HARD), "4×4 Hard"),
        (setup(None, 3), "Original (Expert)"),
        (setup(None, 6), "Original (needs trial and error)"),
    ],
)
def test_a_puzzle_shows_what_is_true_of_it(launch, wanted, kind):
    assert kind in launch(wanted).text


@pytest.mark.parametrize("grade", Grade)
def test_three_presses_say_where_why_and_what_for_one_help(launch, grade):
    player, titles = launch(setup(grade), patient=True), set()
    while not player.match.position.solved:
        helps = player.helps
        player.choose("Hint")
        step, move = player.session.hint.step, player.session.hint.move
        assert player.message.startswith("Look at")
        assert player.marked("hint") == [str(move.target if step.only_fit else move.source)]
        player.choose("Why?")
        assert len(player.message.splitlines()) == max(1, len(step.strikes))
        assert player.marked("lit") or not (step.only_fit or step.strikes)
        ghosts = max((len(getattr(strike, "line", ())) for strike in step.strikes), default=0)
        assert len(player.marked("ghost")) == ghosts
        titles |= {text.split(" · ")[1] for text in player.texts if text.startswith("Hint 2")}
        player.choose("Show it")
        source, target = player.marked("hint")
        assert (standing_out(player), player.helps) == ([source], helps + 1)
        player.drag(source, target)
    own = {"easy": "Only fit", "medium": "No partner", "hard": "Dead end", "expert": "Chain"}
    assert own[grade] in titles


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, LOW])
def test_a_long_why_comes_a_reason_at_a_time_with_its_own_marks(launch, size):
    player, lines, ghosts = launch(setup(None, 3, deal=3), size), [], []
    player.key("?", "?")
    for number in range(1, 9):
        assert f"Hint 2 of 3 · Chain · {number}/8" in player.texts
        assert player.announced[-1] == player.message
        lines.append(player.message)
        ghosts.append(len(player.marked("ghost")))
        steps = []
        while player.message == lines[-1]:  # a phone may tell even one reason in two steps
            steps.append(player.texts[-1])
            player.choose("Read on")
        assert " ".join(steps) == lines[-1]
    assert (len({*lines}), player.message, player.helps) == (8, lines[0], 1)
    assert ghosts == [0, 0, 0, 0, 0, 2, 3, 3]


def test_a_why_is_still_shown_after_the_room_has_changed(launch):
    player = launch(setup(Grade.EXPERT, 8))
    while player.key("?", "?") or len(player.session.hint.step.strikes) < 3:
        player.drag(*map(str, vars(player.session.hint.move).values()))
    first, *_ = player.message.splitlines()
    player.resize(*UPRIGHT)
    assert (first in player.texts, "Read on" in player.labels) == (True, True)


def test_a_phone_keeps_resume_and_the_next_press_in_reach_after_a_checkpoint(launch):
    player = launch(setup(Grade.EASY), UPRIGHT)
    player.key("c", "p")
    assert "Resume" in player.labels
    player.key("p", "?")
    assert "Why?" in player.labels


def test_the_earliest_wrong_tile_is_shown_first(launch):
    player = launch(setup(Grade.EASY, 5))
    for square in ("e5", "a5"):
        position, at = player.match.position, Place.parse(square).square
        right = position.puzzle.made_from[position.puzzle.grid.index(at)]
        player.drag(
            str(next(each for each in position.fits(at) if position[each] != right)), square
        )
    player.key("?")
    assert (player.message[:24], player.marked("hint")) == ("The tile on e5 is wrong.", ["e5"])


def test_the_clock_runs_from_the_first_sight_and_can_be_hidden(launch):
    player = launch(setup(Grade.EASY))
    player.wait(7.5)
    assert "0:07" in player.texts
    player.from_menu_bar("Show the clock")
    player.wait(2)
    assert "0:09" not in player.texts
    finish(player)
    assert "0:09" in player.texts


def test_a_win_brings_its_result_and_a_line_with_the_grade(launch):
    player = launch(setup(Grade.HARD))
    finish(player)
    player.type("Ann")
    player.choose("Share")
    assert player.clipboard.startswith("Fourways FourSquare 4×4, 10 digits, hard, deal 1: solved")
    player.choose("High scores")
    assert (player.requester, player.table.rows[0][1]) == (None, "Ann")
    assert player.control(Choice, "Kind").chosen == 3


def test_first_tries_without_help_rank_first_within_their_kind(launch):
    for deal, seconds, keys in ((1, 30, ""), (1, 5, ""), (2, 10, "?"), (3, 20, ""), (4, 0, "p")):
        player = launch(setup(Grade.EASY, 3, deal))
        player.key(*keys)
        if keys != "p":
            finish(player, seconds)
        player.close()
    player = launch(setup(Grade.EASY, 3, 4))  # it was looked at, and left without a move
    finish(player, 1)
    best, easy = (
        player.profile.storage.best,
        Listing("foursquare", None, 3, 10, grade="easy"),
    )
    assert [round(entry.seconds) for entry in best(easy)] == [20, 30, 1, 5, 10]
    assert best(easy._replace(grade=None)) == []

"""Hint, Solve and dropped files."""

import pytest

from fourways.foursquare import Puzzle, write_puzzle
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.page import Button
from tests.rules.examples import SOLVED


def test_hints_lead_to_the_end_and_each_is_one_help(dealt):
    for _ in range(9):
        dealt.key("?", "?", "?")
        source, target = dealt.marked("hint")
        dealt.carry(source, target)
        assert target in dealt.marked("hint")
        dealt.release(target)
    assert (dealt.match.position.solved, dealt.helps) == (True, 9)


def test_a_hint_lights_the_shift_button(foursquare):
    foursquare.drag("sa1", "b1")
    foursquare.key("?")
    assert foursquare.message == "This cannot be finished as it stands. Shift the board left."
    assert [button.label for button in foursquare.all(Button) if button.current] == ["Shift left"]


def test_tiles_to_take_back_stay_marked_until_all_are_back(foursquare):
    for source, target in (("sa1", "a1"), ("sb1", "b1"), ("sb2", "a3"), ("sa2", "c3")):
        foursquare.drag(source, target)
    foursquare.key("?")
    assert foursquare.marked("hint") == ["a3", "c3"]
    foursquare.drag("a3", "sa1")
    assert (foursquare.message, foursquare.helps) == ("Take back c3.", 2)


@pytest.mark.parametrize("key", ["u", "p", "Escape"])
def test_a_hint_that_comes_too_late_is_dropped_uncounted(puzzle, key):
    player = puzzle(patient=True)
    player.drag("sa1", "b1")
    player.key("?")
    late = player.job
    assert late
    player.key(key)
    assert player.job is None
    player.answer(late)
    assert (player.session.hint, player.helps) == (None, 1)


def test_solve_asks_first_never_searches_a_dealt_puzzle_and_records_no_time(launch):
    player = launch(FOURSQUARE.setup(deal=1, size=8, digits=7), patient=True)
    player.drag("sa1", "d4")
    player.from_menu_bar("Solve…")
    player.choose("Cancel")
    assert not player.match.position.solved
    player.key("Ctrl+L", "y")
    assert player.match.position.board == player.match.puzzle.made_from
    assert player.texts[-1] == "Solved for you · No time is recorded."
    results = player.profile.storage.history(0, 9)
    assert [result.ranked for result in results] == [False]
    player.key("Escape", "?", "Ctrl+L")
    assert (player.requester, player.message) == (None, "The puzzle is solved.")


def test_solve_searches_an_opened_puzzle_and_may_find_it_impossible(puzzle):
    player = puzzle(write_puzzle(Puzzle.from_deal(2, size=4)))
    player.key("Ctrl+L", "y")
    assert player.match.position.solved
    player = puzzle("1234 1234 1234 1234")
    player.key("Ctrl+L", "y")
    assert player.message.startswith("This puzzle has no solution.")


def test_a_hint_is_hidden_by_a_pause_and_not_paid_for_again(dealt):
    dealt.key("?", "p")
    assert (dealt.message, dealt.marked("hint")) == ("", [])
    dealt.key("p")
    assert dealt.message.startswith("Look at")
    dealt.key("?", "?")
    assert (dealt.helps, dealt.message[:20]) == (1, "The marked tile goes")


def test_a_paused_puzzle_gives_no_hint(dealt):
    dealt.key("p", "?", "Ctrl+L")
    assert (dealt.requester, dealt.helps, dealt.session.hint) == (None, 0, None)


def test_a_file_dropped_on_the_window_opens_or_is_explained(launch, tmp_path):
    player, path = launch(), tmp_path / "a puzzle"
    path.write_text(SOLVED)
    player.send("open_file", str(path))
    assert player.match.puzzle.size == 3
    path.write_text("0123 12")
    player.send("open_file", str(path))
    assert "leading zeros" in player.text

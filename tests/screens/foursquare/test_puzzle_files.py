"""An opened puzzle: what can be saved of it, and whether its time counts."""

import pytest

from fourways.foursquare import Place, read_puzzle, write_puzzle
from fourways.screens.page import Field
from tests.rules.examples import SCRAMBLED, SOLVED, graded
from tests.screens.player import SIZES

TILES = SOLVED.split()


def finish(player, solution=SOLVED):
    puzzle = read_puzzle(solution)
    for square, tile in zip(puzzle.grid.squares, puzzle.tiles, strict=True):
        if not (position := player.match.position)[Place(square)]:
            player.drag(str(position.place_in_store(tile)), str(square))


@pytest.mark.parametrize("size", SIZES)
def test_the_solution_and_the_puzzle_are_saved_by_buttons_that_say_which(puzzle, tmp_path, size):
    player, path = puzzle(SCRAMBLED, size=size), tmp_path / "out"
    player.key("Ctrl+S")
    assert (player.pick, player.message) == (None, "The puzzle is not solved yet.")
    finish(player)
    player.choose("Save the solution…")
    assert player.pick.save_as == "3x3-solution.foursquare"
    player.pick_file(path)
    assert read_puzzle(path.read_text()) == read_puzzle(SOLVED)
    assert player.message == "Saved out: the solution."
    player.choose("Save the puzzle…")
    player.pick_file(path)
    assert read_puzzle(path.read_text()) == read_puzzle(SCRAMBLED)
    assert player.message == "Saved out: the puzzle as it started, without your moves."


def test_the_computers_solution_is_saved_with_its_pins(puzzle, tmp_path):
    dealt = graded("hard")
    player = puzzle(write_puzzle(dealt))
    player.key("Ctrl+L")
    player.choose("Solve", "Save the solution…")
    player.pick_file(tmp_path / "out")
    saved = read_puzzle((tmp_path / "out").read_text())
    assert (saved.tiles, saved.pinned) == (dealt.made_from, dealt.pinned)


@pytest.mark.parametrize(
    "tiles",
    [
        TILES,
        [TILES[4], *TILES[1:4], TILES[0], *TILES[5:]],
        TILES[1:] + TILES[:1],
        TILES[6:] + TILES[3:6] + TILES[:3],
        ["0123@", "9356", "7589@", "4801", "6134@", "4256", "2789@", "3012", "6023@"],
    ],
    ids=["solved", "two swapped", "one out of step", "rows swapped", "mostly pinned"],
)
def test_a_file_that_gives_the_solution_away_earns_no_place_and_says_why(puzzle, tiles):
    player = puzzle(" ".join(tiles))
    assert "earns no place" in player.message
    finish(player)
    assert (player.display.title, "earns no place" in player.text) == ("Solved!", True)
    assert player.all(Field) == []
    assert player.profile.storage.best(player.session.listing) == []


def test_a_scrambled_file_earns_its_place(puzzle):
    player = puzzle(SCRAMBLED)
    finish(player)
    assert (player.control(Field).label, "no place" in player.text) == ("Name", False)
    assert player.profile.storage.best(player.session.listing) != []

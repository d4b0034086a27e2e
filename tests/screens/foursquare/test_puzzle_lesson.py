"""The FourSquare lesson."""

import re

import pytest

from fourways.foursquare import IllegalMoveError, Place, Square, Swap
from fourways.foursquare.regrouping import block_at, carried
from fourways.foursquare.steps import Reasons, next_step
from fourways.play.foursquare.explaining import Explanation
from fourways.play.foursquare.lesson import BOARDS, WrongMoveError, played, start_of
from tests.rules import examples
from tests.rules.test_logic import candidates, gaps, strikes_out
from tests.screens.player import SIZES

LESSON = "Play the FourSquare lesson"


@pytest.mark.parametrize("board", BOARDS[1:], ids=lambda board: str(board.title))
def test_a_board_opens_with_the_step_that_it_teaches(board):
    assert Explanation.title(next_step(start_of(board))) == str(board.title)


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: str(board.title))
def test_every_tile_that_fits_but_is_wrong_gets_a_reason_that_can_be_seen(board):
    reached, refused = [start_of(board)], 0
    puzzle = reached[0].puzzle
    for position in reached:
        for square, source in ((at, each) for at in gaps(position) for each in position.fits(at)):
            move, tile = Swap(source, Place(square)), position[source]
            if tile == puzzle.reasoned.solution[puzzle.grid.index(square)]:
                after = played(position, move)
                if after not in reached:
                    reached.append(after)
                continue
            with pytest.raises(WrongMoveError) as wrong:
                played(position, move)
            refused += 1
            assert wrong.value.explanation.names[source] == "A"
            if strike := Reasons(position).against(square, tile):
                assert strikes_out(strike, position, square, tile)
            else:
                home = re.search(r"Without tile A, (\w\d) could", wrong.value.message)[1]
                assert candidates(position, Square.parse(home)) == {tile}
    assert (refused > 0, reached[-1].solved) == (True, True)


def test_a_block_in_the_wrong_place_is_not_blamed_on_the_board():
    position = examples.played(examples.SOLVED.replace("6023", "6023 @"))
    move = carried(position, block_at(position, Place.parse("sa1"))[:2], Place.parse("b1"))
    with pytest.raises(IllegalMoveError, match="one tile at a time"):
        played(position, move)


@pytest.mark.parametrize("size", SIZES)
def test_the_five_boards_lead_to_an_easy_puzzle(launch, size):
    player = launch(size=size)
    player.choose("Original")
    assert "Play the Ishido lesson" not in player.menu_items
    player.from_menu_bar("How to play")
    player.choose(LESSON)
    for board in BOARDS:
        assert str(board.text) in player.texts
        while not (position := player.screen.position).solved:
            step = next_step(position)
            player.drag(str(position.place_in_store(step.tile)), str(step.square))
        assert "Solved!" in player.texts
        player.choose("Play a real game" if board is BOARDS[-1] else "Next board")
    assert (player.match.puzzle.grade, player.beeps) == ("easy", 0)


def test_a_wrong_tile_goes_back_and_its_side_is_lit_until_the_next_press(launch):
    player = launch()
    player.from_menu_bar(LESSON)
    player.drag("sb2", "b2")
    assert "Tile A has 8 on top, so b1 would need 8 at the bottom." in player.text
    assert (player.marked("lit"), player.marked("letter"), player.beeps) == (["sb2 0"], ["sb2"], 1)
    player.click("sa2")
    assert (player.marked("lit"), str(BOARDS[0].text) in player.texts) == ([], True)

"""How tiles move, and what fits where."""

import pytest

from fourways.foursquare import (
    FourwaysError,
    IllegalMoveError,
    Place,
    Position,
    Puzzle,
    Square,
    UnreadableError,
)
from fourways.foursquare.moves import parse_move
from tests.rules.examples import SOLVED, names, played

PINNED = SOLVED.replace("6134", "6134 @")
NEIGHBOURS_OF_B2 = pytest.mark.parametrize("other", ["b1", "a2", "c2", "b3"])


def holdings(position):
    """The tiles on the board, by square."""
    return {
        str(at): str(position[at]) for at in position.places() if position[at] and not at.in_store
    }


def pair(other, first, second):
    """Two tiles on b2 and `other`. `first` is the upper or left one."""
    near, far = sorted(["b2", other])
    return played(f"{first} {second}" + " 9999" * 7, f"sa1 {near}", f"sb1 {far}")


@pytest.mark.parametrize("digits", range(4, 11))
@pytest.mark.parametrize("size", range(3, 9))
def test_every_setting_deals_an_unsolved_store_that_can_be_played_to_a_win(size, digits):
    puzzle = Puzzle.from_deal(48213, size=size, digits=digits)
    assert (puzzle.size, puzzle.digits, puzzle.solved) == (size, digits, False)
    assert {digit for tile in puzzle.tiles for digit in tile} <= set(range(digits))
    position = Position.start(puzzle)
    assert position.store == puzzle.tiles
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        assert not position.solved
        source = next(at for at in position.fits(square) if position[at] == tile)
        position = position.play(f"{source} {square}")
    assert position.solved
    assert not any(position.store)


@pytest.mark.parametrize(("size", "digits"), [(2, 10), (9, 10), (3, 3), (3, 11)])
def test_no_other_setting_is_dealt(size, digits):
    with pytest.raises(FourwaysError, match="goes from"):
        Puzzle.from_deal(1, size=size, digits=digits)


def test_a_tile_goes_to_the_board_across_it_and_back():
    assert holdings(played(SOLVED, "sa1 c3")) == {"c3": "0123"}
    assert holdings(played(SOLVED, "sa1 c3", "c3 b3")) == {"b3": "0123"}
    assert played(SOLVED, "sa1 c3", "c3 b3", "b3 sa1") == played(SOLVED)


def test_in_the_store_anything_goes():
    assert names(played(SOLVED, "sa1 sb1").store[:3]) == "4256 0123 7589"


@pytest.mark.parametrize("move", ["sc3 a1", "a1 sc3"])
def test_a_board_tile_and_a_store_tile_swap(move):
    position = played(SOLVED, "sa1 a1", move)
    assert (holdings(position), str(position.store[-1])) == ({"a1": "6023"}, "0123")


def test_a_swap_out_of_the_board_is_judged_by_the_tile_that_comes_in():
    with pytest.raises(IllegalMoveError, match="2 at a1 would meet 0 at b1"):
        played(SOLVED, "sa1 a1", "sb1 b1", "b1 sc3")


def test_a_refusal_marks_every_edge_that_would_clash():
    position = played(SOLVED, "sb1 b1", "sa2 a2", "sc2 c2", "sb3 b3")
    refused = position.refusal(parse_move("sc3 b2"))  # 6023 matches only the tile above
    assert [names(edge) for edge in refused.clashes] == ["a2 b2", "b2 c2", "b2 b3"]


@NEIGHBOURS_OF_B2
def test_neighbours_swap_if_the_edge_that_they_then_share_matches(other):
    position = pair(other, "1122", "2211")
    before, after = holdings(position), holdings(position.play(f"b2 {other}"))
    assert after == {"b2": before[other], other: before["b2"]}


@NEIGHBOURS_OF_B2
def test_neighbours_do_not_swap_if_that_edge_clashes(other):
    # Each tile would match the other's old self, so judging by halves would allow this.
    position = pair(other, "1122", "2233")
    refused = position.refusal(parse_move(f"b2 {other}"))
    assert [names(edge) for edge in refused.clashes] == [names(sorted(["b2", other]))]
    assert "3 at" in str(refused.reason)
    assert "would meet 1 at" in str(refused.reason)


@NEIGHBOURS_OF_B2
def test_a_tile_does_not_clash_with_the_square_that_it_leaves(other):
    assert holdings(played(SOLVED, "sa1 b2", f"b2 {other}")) == {other: "0123"}


def test_the_end_of_one_row_does_not_touch_the_start_of_the_next():
    assert holdings(played(SOLVED, "sc1 c1", "sa2 a2")) == {"c1": "7589", "a2": "3012"}


def test_any_full_board_wins():
    assert played("0000 0000 0001 0002", "sa1 b1", "sb1 a1", "sa2 b2", "sb2 a2").solved


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a1 b1", "no tile at a1"),
        ("sa1 sa1", "already"),
        ("sa1 d1", "no square d1"),
        ("sa4 a1", "no square sa4"),
        ("shift left", "nothing on the board"),
    ],
)
def test_a_move_that_makes_no_sense_is_explained(move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        played(SOLVED, move)


@pytest.mark.parametrize("text", ["", "a1", "a1 b1 c1", "z1 a1", "shift", "shift sideways"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(UnreadableError):
        parse_move(text)


@pytest.mark.parametrize(
    ("way", "to"), [("up", "b1"), ("left", "a2"), ("right", "c2"), ("down", "b3")]
)
def test_a_shift_goes_one_square_while_there_is_room(way, to):
    position = played(SOLVED, "sa1 b2", f"shift {way}")
    assert holdings(position) == {to: "0123"}
    with pytest.raises(IllegalMoveError, match="no room"):
        position.play(f"shift {way}")


def test_a_shift_takes_the_whole_board_and_leaves_the_store():
    before = played(SOLVED, "sa1 a1", "sb1 b1", "sa2 a2")
    after = before.play("shift right")
    assert holdings(after) == {"b1": "0123", "c1": "4256", "b2": "3012"}
    assert after.store == before.store


@pytest.mark.parametrize("puzzle", [SOLVED, PINNED], ids=["loose", "pinned"])
def test_a_store_in_solved_order_goes_to_the_board_in_one_move(puzzle):
    position = played(puzzle, "transfer")
    assert position.solved
    assert names(position.board) == names(SOLVED.split())
    assert not any(position.store)


@pytest.mark.parametrize(
    ("puzzle", "move"),
    [(SOLVED, "sa1 sb1"), (SOLVED, "sa1 a1"), (SOLVED, "transfer"), (PINNED, "sa1 sb2")],
)
def test_no_other_store_does(puzzle, move):
    position = played(puzzle, move)
    with pytest.raises(IllegalMoveError, match="store"):
        position.play("transfer")


def test_what_fits_matches_every_neighbour():
    b2 = Square.parse("b2")
    assert len(played(SOLVED).fits(b2)) == 9
    assert names(played(SOLVED, "sb1 b1").fits(b2)) == "sb2 sc3"
    assert names(played(SOLVED, "sb1 b1", "sa2 a2").fits(b2)) == "sb2"
    assert played(SOLVED, "sb1 b1", "sc1 a2").fits(b2) == ()


def test_what_fits_a_tile_in_play_is_judged_as_if_it_were_gone():
    assert names(played(SOLVED, "sb1 b1", "sb2 b2").fits(Square.parse("b2"))) == "sc3"


def test_a_pinned_tile_starts_on_the_board_and_leaves_a_gap_in_the_store():
    position = played(PINNED)
    assert (holdings(position), position.store[4]) == ({"b2": "6134"}, None)
    assert str(position.play("sa1 sb2").store[4]) == "0123"


@pytest.mark.parametrize("move", ["b2 a1", "b2 sb2", "sa1 b2", "shift up"])
def test_nothing_moves_a_pinned_tile(move):
    with pytest.raises(IllegalMoveError, match="pinned"):
        played(PINNED, move)


def test_pins_that_clash_cannot_start_a_game():
    with pytest.raises(FourwaysError, match="a1 and b1 do not match"):
        played("1111 @ 2222 @ 3333 4444")


def test_a_tile_is_sent_back_to_where_it_started_or_else_to_a_free_square():
    position = played(SOLVED, "sa1 a1", "sc3 c3")
    assert str(position.way_to_store(Place.parse("c3"))) == "c3 sc3"
    assert str(position.play("sb1 sc3").way_to_store(Place.parse("c3"))) == "c3 sa1"


def test_sending_back_an_empty_square_is_refused_even_when_the_store_is_full():
    position = played(SOLVED)
    with pytest.raises(IllegalMoveError, match="no tile at a1"):
        position.play(position.way_to_store(Place.parse("a1")))

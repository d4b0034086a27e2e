"""What holds in every game, however it is played."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourways.core.squares import DIRECTIONS
from fourways.core.tree import Tree
from fourways.foursquare import Place, Position, Puzzle, Shift, Swap, Transfer, write_puzzle
from fourways.foursquare.moves import parse_move
from fourways.ishido import CLASSIC, ISHID_O_MATIC, FourwaysError, Game, Square, write_record
from fourways.play.files import read_any

deals = st.integers(1, 999_999_999)


@st.composite
def ishido_trees(draw):
    rules = draw(st.sampled_from([ISHID_O_MATIC, CLASSIC]))
    tree = Tree(Game.from_deal(draw(deals), rules=rules, players=draw(st.integers(1, 2))))
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 66))):
        if legal := tree.now.legal:
            square = chance.choice(legal)
            tree = tree.then(square, tree.now.place(square))
    return tree


@st.composite
def puzzles(draw):
    """A dealt puzzle, with up to two tiles of its solution pinned."""
    size, digits = draw(st.integers(3, 8)), draw(st.integers(4, 10))
    puzzle = Puzzle.from_deal(draw(deals), size=size, digits=digits)
    pins = draw(st.frozensets(st.sampled_from(puzzle.grid.squares), max_size=2))
    return Puzzle(puzzle.made_from, pins) if pins else puzzle


@st.composite
def foursquare_trees(draw):
    tree = Tree(Position.start(draw(puzzles())))
    chance = draw(st.randoms(use_true_random=True))
    places = list(tree.now.places())
    for _ in range(draw(st.integers(0, 60))):
        swap = Swap(*chance.sample(places, 2))
        [move] = chance.choices([swap, Shift(chance.choice(DIRECTIONS)), Transfer()], [20, 4, 1])
        if not tree.now.refusal(move):
            tree = tree.then(move, tree.now.play(move))
    return tree


@given(ishido_trees())
def test_no_stone_is_lost(tree):
    full_set = {symbol + colour: 2 for symbol in "123456" for colour in "RGBPYC"}
    for game in tree.states:
        waiting = [game.touchstone, *game.pouch] if game.touchstone else []
        assert Counter(map(str, [*game.board.values(), *waiting])) == full_set
        assert len(waiting) == game.stones_left


@given(ishido_trees())
def test_stones_that_touch_always_match(tree):
    board = tree.now.board
    for (column, row), stone in board.items():
        for other in filter(None, map(board.get, [(column + 1, row), (column, row + 1)])):
            assert stone.colour == other.colour or stone.symbol == other.symbol


@given(ishido_trees())
def test_the_legal_squares_are_those_not_refused_row_by_row(tree):
    game = tree.now
    squares = [Square(column, row) for row in range(8) for column in range(12)]
    assert list(game.legal) == [square for square in squares if not game.refusal(square)]


@given(ishido_trees())
def test_a_written_record_reads_back_and_rewinds(tree):
    for game in tree.now, replace(tree.now, deal=None):
        assert read_any(write_record(game)) == game
    halfway = tree.done // 2
    assert tree.now.rewound(halfway) == tree.states[halfway]


@given(foursquare_trees())
def test_no_tile_is_lost_and_no_pin_moves(tree):
    start = tree.states[0]
    for position in tree.states:
        assert sorted(filter(None, position.board + position.store)) == sorted(start.puzzle.tiles)
        assert all(position[Place(at)] == start[Place(at)] for at in start.puzzle.pinned)


@given(foursquare_trees())
def test_sides_that_touch_always_match(tree):
    for position in tree.states:
        board = dict(zip(position.puzzle.grid.squares, position.board, strict=True))
        for (column, row), tile in board.items():
            if tile and (right := board.get((column + 1, row))):
                assert tile.right == right.left
            if tile and (below := board.get((column, row + 1))):
                assert tile.bottom == below.top


@given(foursquare_trees(), st.data())
def test_what_fits_is_what_may_be_played_there(tree, data):
    position = tree.now
    loose = [at for at in position.puzzle.grid.squares if at not in position.puzzle.pinned]
    square = data.draw(st.sampled_from(loose))
    store = [at for at in position.places() if at.in_store]
    playable = [at for at in store if not position.refusal(Swap(at, Place(square)))]
    assert list(position.fits(square)) == playable


@given(foursquare_trees())
def test_a_written_puzzle_and_its_moves_read_back(tree):
    assert read_any(write_puzzle(tree.now.puzzle)) == tree.now.puzzle
    assert tuple(parse_move(str(move)) for move in tree.moves) == tree.moves


@given(ishido_trees() | foursquare_trees())
def test_undo_then_redo_is_identity_as_far_as_the_start(tree):
    assert tree.redo() == tree
    while tree.can_undo:
        assert tree.undo().now == tree.states[tree.done - 1]
        assert tree.undo().redo() == tree
        tree = tree.undo()
    assert tree.now == tree.states[0]
    assert tree.undo() == tree


def test_a_new_move_drops_what_redo_held():
    tree = Tree("").then("a", "a").then("b", "ab").undo()
    assert tree.can_redo
    tree = tree.then("c", "ac")
    assert (tree.states, tree.moves) == (("", "a", "ac"), ("a", "c"))
    assert not tree.can_redo


@settings(max_examples=150)
@given(
    st.sampled_from(
        [write_record(Game.from_deal(1).place("k8")), write_puzzle(Puzzle.from_deal(1))]
    ),
    st.integers(0, 320),
    st.integers(0, 6),
    st.binary(max_size=4) | st.text("019aRl :=@#.,\n", max_size=6).map(str.encode),
)
def test_a_damaged_file_is_read_or_refused_in_one_line(text, at, lost, noise):
    data, at = text.encode(), at % len(text)
    try:
        content = read_any(data[:at] + noise + data[at + lost :])
    except FourwaysError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert isinstance(content, Game if "Stones" in text else Puzzle)


def test_a_question_about_a_square_that_cannot_be_played_is_our_own_error():
    game, position = Game.from_deal(7), Position.start(Puzzle.from_deal(7))
    assert game.points("b1") == 1
    for ask in (game.points, position.fits, lambda square: position[Place(square, in_store=True)]):
        for square in (Square(5, 0), Square(0, 9)):
            with pytest.raises(FourwaysError):
                ask(square)


def test_a_line_that_was_left_stays_in_the_tree_and_is_not_doubled():
    first = Tree("").then("a", "a").then("b", "ab")
    tree = first.undo().then("c", "ac")
    assert tree.along(first.tip).states == ("", "a", "ab")
    assert tree.undo().then("b", "ab").nodes == tree.nodes
    assert Tree.grown("", "abc", str.__add__, tree.forks) == tree

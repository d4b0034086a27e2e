"""Puzzles as other people lay them out, and what spreadsheets do to both formats."""

import csv
import io
from dataclasses import replace

import pytest

from fourways.foursquare import FourwaysError, Puzzle, Square, read_puzzle, write_puzzle
from fourways.play.files import read_any

PUZZLE = read_puzzle("0865 9789 0608 5999 8973 8048 6030 8019 8300")
TILES = write_puzzle(PUZZLE)
SPACED = "".join(" ".join(tile) + "\n" for tile in TILES.split())
PINNED = replace(PUZZLE, pinned=frozenset({Square(1, 0)}))


def drawn(puzzle, bar=" ", rule=None, across=None):
    across = across or puzzle.size
    laid = list(zip(puzzle.tiles, puzzle.grid.squares, strict=True))
    lines = [rule]
    for at in range(0, len(laid), across):
        for form in ("  {0}  ", "{1} {pin} {2}", "  {3}  "):
            row = laid[at : at + across]
            cells = [form.format(*tile, pin=" @"[sq in puzzle.pinned]) for tile, sq in row]
            lines.append(bar + bar.join(cells) + bar)
        lines.append(rule)
    return "".join(f"{line}\n" for line in lines if line is not None)


@pytest.mark.parametrize("size", range(2, 9))
@pytest.mark.parametrize(
    ("bar", "rule"), [(" ", None), ("", ""), ("|", "+-----+"), ("│", "├──┼──┤"), ("\t", "===")]
)
def test_tiles_may_be_drawn_on_three_lines(size, bar, rule):
    puzzle = Puzzle(Puzzle.from_deal(size, size=8).tiles[: size * size], PINNED.pinned)
    for above in ("", "Deal: 7\n", f"{size}\n", f"{size} {size}\n", f"{size}\n10\n"):
        for across in (1, 4, size):
            assert read_any(above + drawn(puzzle, bar, rule, across)) == puzzle


def test_tops_that_look_like_a_size_are_tops():
    puzzle = read_puzzle("2986 2431 1250 3377")
    assert read_any(drawn(puzzle)) == puzzle


@pytest.mark.parametrize("size", [3, 4])
def test_a_drawing_that_lost_any_digit_is_refused_as_a_drawing(size):
    text = drawn(Puzzle.from_deal(1, size=size))
    for at in (at for at, character in enumerate(text) if character.isdigit()):
        with pytest.raises(FourwaysError, match="tiles drawn from here"):
            read_any(text[:at] + text[at + 1 :])


@pytest.mark.parametrize("header", ["3", "9", "10", "3 10", "3,9", "9\n3", "3\n3", "3 9\n10"])
def test_leading_numbers_that_agree_with_the_tiles_are_a_header(header):
    for tiles in (TILES, SPACED, "top left right bottom\n" + SPACED):
        assert read_any(f"{header}\n{tiles}") == PUZZLE
    for tiles in (TILES, SPACED.replace("\n", " ")):
        assert read_any(f"{header} {tiles}") == PUZZLE


@pytest.mark.parametrize("size", ["3x3", "3 × 3", "3X3"])
def test_a_size_written_with_a_cross_leaves_the_order_of_sides_alone(size):
    assert read_any(f"{size}\n{TILES}") == PUZZLE


def table(heading, delimiter=","):
    """PINNED under `heading`, with the remarks that people make."""
    remarks = ["corner?", "@", "", 'a, "b"; c', "tried 2 times", "see #3", "7", "on\ntwo lines", ""]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(heading.split(","))
    for number, tile in enumerate(PUZZLE.tiles):
        cells = tile._asdict() | {"remarks": remarks[number], "square": PUZZLE.grid.squares[number]}
        cells |= {"tile": str(tile)}
        writer.writerow(cells.get(name.lower(), number + 1) for name in heading.split(","))
    return text.getvalue()


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(
    "heading",
    [
        "Top,Left,Right,Bottom,Remarks",
        "Remarks,Top,Right,Bottom,Left",
        "N,Left,Top,Remarks,Right,Bottom",
        "#,Top,Right,Bottom,Left,Remarks",
        "Tile #,Square,Remarks,Top,Left,Right,Bottom",
        ",Top,Left,Right,Bottom,Remarks,",
        "Set up,Top,Left,Right,Bottom,Remarks,Tries left",
    ],
)
def test_other_columns_under_a_heading_are_passed_over(heading, delimiter):
    assert read_any("My puzzle\n" + table(heading, delimiter)) == PINNED


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("heading", ["No,Tile,Remarks", "#,Remarks,Tile", "Tile,Square,Remarks"])
def test_whole_tiles_may_stand_in_a_column_among_others(heading, delimiter):
    assert read_any("My puzzle\n" + table(heading, delimiter)) == PINNED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("No,Tile\n1,7431\n2,986\n3,1250\n4,3377", "line 3: .*leading zeros of 0986"),
        ("No,Tile\n1,7431\n2,\n3,1250\n4,3377", "line 3"),
        ("Tile list\n7431 0986\n1250 33x7\n7431 0986\n1250 3377", "line 3: '33x7'"),
        ("1 7431\n2 0986\n3 1250\n4 3377", "if it numbers the row"),
        ('"7,431"\n"1,250"', "thousands separator"),
    ],
)
def test_a_damaged_column_of_tiles_is_refused_with_its_cause(text, cause):
    with pytest.raises(FourwaysError, match=cause):
        read_puzzle(text)


def test_columns_may_be_divided_by_spaces():
    rows = list(enumerate(PUZZLE.tiles))
    spaced = [f"{n} {' '.join(str(tile))} {'tried 2 times' * (n % 2)}" for n, tile in rows]
    aligned = [f"{'tried 2 times' * (n % 2):15}{'      '.join(str(tile))}" for n, tile in rows]
    assert read_any("\n".join(["No T L R B Remarks", *spaced])) == PUZZLE
    assert read_any("\n".join(["Remarks        Top    Left   Right  Bottom", *aligned])) == PUZZLE


NUMBERED = table("No,Top,Left,Right,Bottom,Remarks")


def test_a_hash_starts_a_row_only_if_it_is_quoted_or_starts_them_all():
    rows = SPACED.replace(" ", ",").splitlines(keepends=True)
    assert read_any("No,T,L,R,B\n" + "".join(f"#{n},{row}" for n, row in enumerate(rows))) == PUZZLE
    assert read_any(NUMBERED.replace("\n3,", '\n"#3, odd",')) == PINNED
    assert read_any(NUMBERED + "#3,1,2,3,4\n") == PINNED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4\n" + TILES, "line 1: '4' is not the size.* 9 tiles"),
        ("3\n" + TILES[5:], "line 1: '3' is not the size.* 8 tiles"),
        ("9 9 9\n" + TILES, "line 1: '9 9 9' is not the size"),
        ("65\n" + TILES[5:], "line 1: .*leading zeros of 0065"),
        (SPACED[2:], "line 1: a tile has four digits, but this line has 3"),
        ("9 " + SPACED, "line 1: a tile has four digits, but this line has 5"),
        (NUMBERED.replace("3,0,6,0,8", "3,0,,0,8"), "line 4: column 3 has no digit"),
        (NUMBERED.replace("3,0,6,0,8", "3,0,x,0,8"), "line 4: 'x' in column 3"),
        (NUMBERED.replace("3,0,6,0,8", "3,0,#NV,0,8"), "line 4: '#NV' is a spreadsheet's"),
        (NUMBERED.replace("No,", "").replace(",Remarks", ""), "line 2: .*more numbers"),
        (
            "T,L,R,B,Note\n" + "1,2,3,4,x\n" * 3 + '1,2,3,4,"x\n' + "1,2,3,4\n" * 5,
            "line 5: .*quote",
        ),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_layout_that_does_not_add_up_is_refused_with_the_cause(text, cause):
    with pytest.raises(FourwaysError, match=cause):
        read_any(text)


ERRORS = "#REF! #ref! #N/A #DIV/0! #NAME? #BEZUG! #NV #¡REF! #¿NOMBRE? #N/D #ССЫЛКА! Err:502"


@pytest.mark.parametrize("value", ERRORS.split())
@pytest.mark.parametrize(
    "form", ["Deal: 7\nMoves: b1,{},d1", "Deal: 7\nMoves: b1 {}", "Deal: 7\n{}", '\n"{}"\n' + TILES]
)
def test_a_spreadsheets_error_value_is_damage(form, value):
    with pytest.raises(FourwaysError, match=r"line 2: .* error value") as refusal:
        read_any(form.format(value))
    assert value in str(refusal.value)


def test_an_error_value_in_any_language_is_known_among_cells():
    with pytest.raises(FourwaysError, match="error value"):
        read_any("Deal: 7\nMoves: b1,#NUORODA!,d1")
    with pytest.raises(FourwaysError, match="error value"):
        read_any("Deal: 7\nMoves:\tb1\t#####\td1")


@pytest.mark.parametrize(
    "comment", ["#TODO!", "#why?", "#1", "# REF!", "# was #REF!", "#####", "#nvm"]
)
def test_other_comments_stay_comments(comment):
    assert read_any(f"{comment}\n" + TILES.replace("\n", f" {comment}\n")) == PUZZLE

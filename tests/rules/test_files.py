"""Records and puzzles, as we write them and as people save them."""

import codecs
import re
import subprocess
import sys
from pathlib import Path

import pytest

import fourways
from fourways.foursquare import read_puzzle, write_puzzle
from fourways.ishido import CLASSIC, FourwaysError, Game, write_record
from fourways.play.files import read_any, write_file
from tests.rules.examples import full_width, names

GAME = Game.from_deal(1).place("k8").place("k1")
RECORD = write_record(GAME)
STONES = names(GAME.stones)
PUZZLE = "0986\n7431\n1250\n3377\n"

UNTIDY = {
    "upper case": str.upper,
    "lower case": str.lower,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "comments": lambda text: "# mine\n" + text.replace("\n", " # a1 1234\n"),
    "odd spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\u2003\n"),
    "separators": lambda text: text.replace(" ", ",\t").replace("\n", ";\n"),
    "quotes": lambda text: '"' + text.replace(" ", '" "').replace("\n", '"\n"') + '"',
    "full width": lambda text: full_width(text).replace(" ", "、"),
    "direction marks": lambda text: "\u200e" + text.replace(" ", " \u200f"),
    "UTF-8 mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252 title": lambda text: f"Zoë’s own\n{text}".encode("cp1252"),
}


@pytest.mark.parametrize("how", UNTIDY)
def test_both_formats_read_the_same_however_they_were_saved(how):
    assert read_any(UNTIDY[how](RECORD)) == GAME
    assert write_puzzle(read_any(UNTIDY[how](PUZZLE))) == PUZZLE


def test_a_record_is_written_with_both_its_deal_and_its_stones():
    lines = RECORD.splitlines()
    assert lines[:4] == ["Game: Ishido", "Rules: ishid-o-matic", "Players: 1", "Deal: 1"]
    assert names(" ".join(lines[4:-1]).split()) == f"Stones: {STONES}"
    assert lines[-1] == "Moves: k8 k1"


def test_either_stones_or_deal_is_enough():
    assert read_any("Deal: 1") == Game.from_deal(1)
    assert read_any(f"Stones: {STONES}") == Game.from_stones(GAME.stones)
    game = read_any("Players: 2\nDeal: 48,213\nRules: Classic")
    assert game == Game.from_deal(48213, rules=CLASSIC, players=2)


@pytest.mark.parametrize("moves", ["Moves: 1. k8 2. k1", "Moves:\n1.k8\n2.k1", "Moves,k8,k1"])
def test_moves_may_be_numbered_or_come_from_a_spreadsheet(moves):
    assert read_any(f"Deal: 1\n{moves}") == GAME


def test_an_unknown_key_gives_a_warning_that_names_it():
    warnings = []
    assert read_any("Event: club night\n" + RECORD, warn=warnings.append) == GAME
    assert warnings == ["line 1: the unknown key 'Event' is ignored"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Moves: k8", "needs Stones or a Deal"),
        (f"Deal: 2\nStones: {STONES}", "line 1: the stones are not those of deal 2"),
        ("Deal: 0", "line 1: a deal is a number from 1"),
        ("Deal: seven", "line 1: Deal must be a number"),
        ("Deal: 1\nDeal: 2", "line 2: Deal is given twice"),
        ("Deal: 1\nPlayers: 3", "line 2: a game has 1 or 2 players"),
        ("Game: Chess\nDeal: 1", "not Ishido"),
        ("Deal: 1\nMove: k8", "line 2: the unknown key 'Move' holds stones or squares"),
        (f"Stone: {STONES}", "line 1: the unknown key 'Stone' holds stones or squares"),
        ("Moevs k8 k1\nDeal: 1", "line 1: .* has no key"),
        (STONES, "line 1: .* has no key"),
        (f"Stones: 7R {STONES}", "line 1: '7R' is not a stone"),
        ("Deal: 1\nMoves: k8\nk", "line 3: move 2, 'k', is not a square"),
        ("Deal: 1\nMoves: k8 k8", "line 2: move 2, k8, is illegal"),
        ("Deal: 1\nMoves: 1. k8 3. k1", "is one missing"),
        ("Deal: 1\nMoves: 1. k8 2.", "no move follows"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_record_is_refused_with_the_place_and_the_cause(text, cause):
    with pytest.raises(FourwaysError, match=cause):
        read_any(text)


@pytest.mark.parametrize(
    "title",
    [
        "Puzzle 7, 2026",
        "Tetravex 2 2",
        "R. T. Smith's puzzle",
        "Don't give up, it's all right",
        "Deal: 7",
        "Game: FourSquare",
    ],
)
def test_a_title_above_a_puzzle_changes_nothing(title):
    assert write_puzzle(read_any(f"{title}\n{PUZZLE}")) == PUZZLE


@pytest.mark.parametrize("text", ["0986 7431\n1250 3377", "0 9 8 6 7 4 3 1\n1,2,5,0\n3377"])
def test_tiles_may_share_a_line_or_have_their_digits_spaced(text):
    assert write_puzzle(read_any(text)) == PUZZLE


@pytest.mark.parametrize(
    ("above", "tile"),
    [
        ("2 2", "9086"),
        ("Top,Right,Bottom,Left", "0698"),
        ("north east south west", "0698"),
        ("T R B L", "0698"),
        ("Tile order: T R B L", "0698"),
        ("Order: TRBL", "0698"),
        ("top (T), right (R), bottom (B), left (L)", "0698"),
        ("2 2\ntop right bottom left", "0698"),
    ],
)
def test_a_size_or_a_heading_sets_the_order_of_sides_unless_it_is_overridden(above, tile):
    assert str(read_any(f"{above}\n{PUZZLE}").tiles[0]) == tile
    assert str(read_any(f"{above}\n{PUZZLE}", order="brlt").tiles[0]) == "6890"


def test_an_at_sign_pins_the_tile_before_it():
    puzzle = read_puzzle("0986 7431@\n1 2 5 0 @\n3377")
    assert write_puzzle(puzzle) == "0986\n7431 @\n1250 @\n3377\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1234", "2x2 to 8x8.* has 1"),
        ("1234\n" * 81, "2x2 to 8x8.* has 81"),
        ("2 3\n" + "1234\n" * 6, "line 1: the size is 2x3"),
        ("3 3\n" + PUZZLE, "9 tiles, but this has 4"),
        (PUZZLE.replace("7431", "74x1"), "line 2: '74x1' is not a tile"),
        (PUZZLE.replace("7431", "74311"), "line 2: '74311' is not a tile"),
        (PUZZLE.replace("7431", "7 4 10 1"), "line 2: 10 is not a digit"),
        (PUZZLE.replace("0986", "986"), "line 1: .*leading zeros of 0986"),
        ("oops 7431\n1250 3377", "has 2 .*read as a title"),
        ("Tiles" + " 1234" * 12 + "\n" + PUZZLE, "line 1: 'Tiles' is not a tile"),
        ("@ " + PUZZLE, "line 1: an @ must follow"),
        ("top left right\n" + PUZZLE, "line 1: a heading must name each"),
        ("Dear diary", "no tiles"),
        ("# nothing\n\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (PUZZLE.encode("utf-16")[:-1], "not a text file"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_bad_puzzle_is_refused_with_the_reason(text, cause):
    with pytest.raises(FourwaysError, match=cause):
        read_any(text)


def test_many_unknown_keys_give_a_few_warnings_and_a_count():
    warnings = []
    assert read_any("Note: x\n" * 2000 + RECORD, warn=warnings.append) == GAME
    assert warnings[4:] == [
        "line 5: the unknown key 'Note' is ignored",
        "1,995 more unknown keys are ignored",
    ]


def test_an_encoding_is_never_guessed_or_remarked_on(monkeypatch, caplog):
    monkeypatch.setattr("bs4.dammit._chardet_dammit", pytest.fail)
    assert write_puzzle(read_any(b"# \x81\x8d\n" + PUZZLE.encode())) == PUZZLE
    with pytest.raises(FourwaysError, match="empty"):
        read_any(codecs.BOM_UTF8)
    assert not caplog.records


def test_the_rules_need_only_the_standard_library_until_they_are_given_bytes():
    root = Path(fourways.__file__).parent
    imported = {
        name.partition(".")[0]
        for package in ("core", "ishido", "foursquare")
        for path in (root / package).rglob("*.py")
        for name in re.findall(
            r"(?m)^ *(?:from (?=\S+ import )|import )(\S+)", path.read_text("utf-8")
        )
    }
    assert imported - sys.stdlib_module_names == {"fourways", "bs4", "babel"}
    code = (
        "import sys, fourways.foursquare, fourways.ishido;"
        "fourways.ishido.read_record('Deal: 7'); sys.exit(bool({'bs4', 'babel'} & {*sys.modules}))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_read_only_file_is_not_saved_over(tmp_path):
    path = tmp_path / "kept.ishido"
    path.write_text("old")
    path.chmod(0o444)
    with pytest.raises(FourwaysError, match="read-only"):
        write_file(str(path), "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_saving_over_a_file_keeps_its_permissions(tmp_path):
    path = tmp_path / "private.ishido"
    path.write_text("old")
    path.chmod(0o640)
    mode = path.stat().st_mode
    write_file(str(path), "new")
    assert (path.read_text(), path.stat().st_mode) == ("new", mode)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Moves k8 m9", "'m9', is not a square"),
        ("Moves,k8,k,1", "'k', is not a square"),
        ("Rules;clasic", "unknown rules 'clasic'"),
        ('"Players","two"', "Players must be a number"),
    ],
)
def test_a_damaged_value_with_no_colon_is_not_taken_for_a_title(line, cause, order):
    with pytest.raises(FourwaysError, match=cause):
        read_any("\n".join([line, "Deal 1"][::order]))


@pytest.mark.parametrize("title", ["Moves after k8", "Rules test", "Stones, again"])
def test_a_title_may_start_like_a_key(title):
    assert read_any(f"{title}\n{RECORD}") == GAME


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "line",
    [
        "Regeln classic",
        "Regeln: klassisch",
        '"Reglas";"clásicas"',
        "ルール クラシック",
        "Classic rules",
    ],
)
def test_a_line_that_gives_the_rules_in_other_words_is_no_title(line, order):
    assert read_any("\n".join([line, "Deal 1"][::order])) == Game.from_deal(1, rules=CLASSIC)
    with pytest.raises(FourwaysError, match="Rules is given twice"):
        read_any(f"{line}\n{RECORD}")


@pytest.mark.parametrize(
    ("above", "wanted"),
    [
        ("classic", "Rules: classic"),
        ("Règles classic", "Rules: classic"),
        ("Sunday's game (Classic)", "Rules: classic"),
        ("Variant: classic", "Rules: classic"),
        ("Event: Sunday\nby the classic rules", "Rules: classic"),
        ("An Ishid-o-matic game\nRules: classic", "Rules: ishid-o-matic"),
        ("Spieler 2", "Players: 2"),
        ("A two-player game", "Players: 2"),
    ],
)
def test_a_title_that_names_another_way_of_scoring_brings_a_warning(above, wanted):
    warnings = []
    read_any(f"{above}\nDeal: 1", warn=warnings.append)
    assert warnings[0].endswith(f"how the game is scored: for that, write '{wanted}'")


@pytest.mark.parametrize(
    "above",
    [
        "A classic game\nRules: classic",
        "An ishid-o-matic game",
        "Two players\nPlayers: 2",
        "Classical music",
    ],
)
def test_a_title_that_agrees_with_the_record_brings_no_warning(above):
    read_any(f"{above}\nDeal: 1", warn=pytest.fail)


@pytest.mark.parametrize(
    "heading",
    [
        "Oben;Rechts;Unten;Links",
        "Oben;Rechts;Unten;Links;Notiz",
        "arriba;derecha;abajo;izquierda",
        "上;右;下;左",
        "上;右;下;左;メモ",
        "top;right;bottom;left;links",
    ],
)
def test_a_heading_sets_the_order_in_each_of_the_games_languages(heading):
    remark = ["mine"] * (heading.count(";") - 3)
    rows = (";".join([t, r, b, left, *remark]) for t, left, r, b in PUZZLE.split())
    assert write_puzzle(read_any("\n".join([heading, *rows]))) == PUZZLE

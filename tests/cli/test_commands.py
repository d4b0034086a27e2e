"""`fourways new` and `fourways check`, with good input and with bad."""

import io
from unittest.mock import Mock

import pytest

from fourways import __version__
from fourways.foursquare import Grade, Puzzle, read_puzzle
from fourways.ishido import CLASSIC, Game, read_record
from tests.rules.examples import CASES, SOLVED, graded

CORNER = CASES / "ishido" / "corner-four-way.ishido"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="mine.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


def test_new_prints_the_record_that_its_options_name(fourways):
    assert read_record(fourways("new", "ishido", "--deal", 7).out) == Game.from_deal(7)
    result = fourways("new", "ishido", "--deal", 7, "--rules", "classic", "--players", 2)
    assert (result.status, result.err) == (0, "")
    assert read_record(result.out) == Game.from_deal(7, rules=CLASSIC, players=2)


def test_new_prints_a_4x4_puzzle_with_ten_digits_unless_told_otherwise(fourways):
    usual = fourways("new", "foursquare", "--deal", 7)
    assert read_puzzle(usual.out) == Puzzle.from_deal(7, size=4, digits=10)
    small = fourways("new", "foursquare", "--deal", 48213, "--size", 3, "--digits", 4)
    assert small == (0, "3003\n3223\n3203\n1323\n3220\n0010\n1321\n3102\n0013\n", "")


@pytest.mark.parametrize("grade", Grade)
def test_new_prints_a_puzzle_that_check_gives_the_same_grade(fourways, saved, grade):
    text = fourways("new", "foursquare", "--deal", 1, "--grade", grade.upper()).out
    assert read_puzzle(text) == graded(grade)
    assert fourways("check", saved(text)).out.endswith(f", {grade}\n")


@pytest.mark.parametrize("command", ["new", "play"])
def test_a_bad_grade_is_answered_with_the_four(fourways, command):
    result = fourways(command, "foursquare", "--grade", "evil")
    assert (result.status, "easy, medium, hard or expert" in result.err) == (2, True)
    assert fourways(command, "ishido", "--grade", "easy").status == 2


def test_new_without_a_deal_picks_one_and_writes_it_down(fourways, monkeypatch):
    monkeypatch.setattr("fourways.cli.new.random_deal", lambda: 99)
    assert read_record(fourways("new", "ishido").out) == Game.from_deal(99)


def test_check_scores_a_record_in_words(fourways):
    summary = "score 39; four-ways 1; stones left 59; legal d1 g3 a4 h4"
    assert fourways("check", CORNER) == (0, f"{CORNER}: {summary}\n", "")


def test_check_knows_a_puzzle_by_its_content_and_obeys_order(fourways, saved):
    path = saved(SOLVED, "really-a-puzzle.ishido")
    answer = {"file": str(path), "size": 3, "grade": None}
    assert fourways("check", "--json", path).objects == [answer | {"solved": True}]
    turned = fourways("check", "--json", "--order", "TRBL", path)
    assert (turned.status, turned.objects) == (0, [answer | {"solved": False}])


def test_a_dash_is_standard_input(fourways, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SOLVED.encode("utf-16"))))
    assert fourways("check", "-") == (0, "-: 3x3 puzzle, in solved order\n", "")


def test_a_warning_goes_to_standard_error_and_is_no_failure(fourways, saved):
    path = saved("Deal: 1\nVenue: home")
    result = fourways("check", "--json", path)
    assert (result.status, result.objects[0]["stones_left"]) == (0, 66)
    assert result.err == f"{path}: warning: line 2: the unknown key 'Venue' is ignored\n"


def test_the_files_after_a_bad_one_are_still_handled(fourways, tmp_path):
    result = fourways("check", "--json", tmp_path / "missing", CORNER)
    missing, corner = result.objects
    assert (result.status, corner["scores"]) == (2, [39])
    assert "no such file" in missing["error"]


@pytest.mark.parametrize("name", ["missing", ".", "two\nlines", "x" * 300], ids=lambda n: n[:9])
def test_a_file_that_cannot_be_opened_gets_one_line(fourways, tmp_path, name):
    status, out, err = fourways("check", tmp_path / name)
    [line] = err.splitlines()
    assert (status, out) == (2, "")
    assert line.startswith(str(tmp_path))
    assert "cannot be read" in line


def test_a_file_may_be_1_mb_and_no_more(fourways, saved):
    assert fourways("check", saved(f"{SOLVED}#".ljust(1_000_000))).status == 0
    result = fourways("check", saved(f"{SOLVED}#".ljust(1_000_001)))
    assert result.status == 2
    assert "over 1 MB" in result.err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("dance", "dance"),
        ("new", "required"),
        ("new chess", "chess"),
        ("new ishido --deal 0", "--deal"),
        ("new ishido --deal 1000000000", "999,999,999"),
        ("new ishido --deal ²", "--deal"),
        ("new ishido --rules ancient", "classic"),
        ("new ishido --players 3", "--players"),
        ("new ishido --size 4", "--size does not apply"),
        ("new foursquare --size 9", "3 to 8"),
        ("new foursquare --digits 3", "4 to 10"),
        ("new foursquare --rules classic", "--rules does not apply"),
        ("check", "FILE"),
        ("check --order TTLR x", "TTLR"),
        ("check --loud x", "--loud"),
        ("play no-such-file", "no-such-file"),
    ],
)
def test_a_bad_option_gets_one_line_and_status_2(fourways, arguments, named):
    status, out, err = fourways(*arguments.split())
    [line] = err.splitlines()
    assert (status, out) == (2, "")
    assert named in line


@pytest.mark.parametrize("command", [[], ["new"], ["check"], ["play"]], ids=str)
def test_help_and_version_work_everywhere(fourways, command):
    assert fourways(*command, "--version") == (0, f"fourways {__version__}\n", "")
    result = fourways(*command, "--help")
    assert result.status == 0
    assert " ".join(["fourways", *command]) in result.out


def test_ctrl_c_ends_quietly(fourways, monkeypatch):
    monkeypatch.setattr("sys.stdin", Mock(**{"buffer.read.side_effect": KeyboardInterrupt}))
    assert fourways("check", "-") == (130, "", "")

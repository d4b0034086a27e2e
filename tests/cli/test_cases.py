"""Every file in tests/cases gives the answer that is listed beside it."""

import json

import pytest

from fourways.play.files import read_any
from tests.rules.examples import CASES

EXPECTED = {
    listing.parent / case.pop("file"): case
    for listing in sorted(CASES.glob("*/expected.jsonl"))
    for case in map(json.loads, listing.read_text(encoding="utf-8").splitlines())
}


def cases_with(key):
    found = [pytest.param(at, case, id=at.name) for at, case in EXPECTED.items() if key in case]
    return pytest.mark.parametrize(("path", "case"), found)


def test_no_case_goes_unchecked():
    models = {at.with_name(case["same_as"]) for at, case in EXPECTED.items() if "same_as" in case}
    files = {at for at in CASES.glob("*/*") if at.name != "expected.jsonl"}
    assert files == EXPECTED.keys() | models
    checked = {"scores", "same_as", "error_names", "grade"}
    assert all(case.keys() & checked for case in EXPECTED.values())


@cases_with("grade")
def test_a_puzzle_gives_its_grade_and_reasoning_finds_its_solution(fourways, path, case):
    result = fourways("check", "--json", path)
    assert (result.status, result.err, result.objects[0]["grade"]) == (0, "", case["grade"])
    reasoned = read_any(path.read_bytes()).reasoned
    assert (reasoned and [*map(str, reasoned.solution)]) == (case["grade"] and case["tiles"])


@cases_with("scores")
def test_a_record_gives_its_score(fourways, path, case):
    result = fourways("check", "--json", path)
    assert (result.status, result.err) == (0, "")
    assert result.objects == [{"file": str(path), **case}]


@cases_with("same_as")
def test_an_untidy_file_reads_as_the_tidy_one(fourways, path, case):
    tidy = path.with_name(case["same_as"])
    result = fourways("check", "--json", path, tidy)
    assert (result.status, result.err) == (0, "")
    answer, model = result.objects
    assert answer == model | {"file": str(path)}
    assert read_any(path.read_bytes()) == read_any(tidy.read_bytes())


@cases_with("error_names")
def test_a_bad_file_is_refused_in_one_line_that_names_the_fault(fourways, path, case):
    result = fourways("check", "--json", path)
    [answer] = result.objects
    assert (result.status, answer.keys()) == (2, {"file", "error"})
    assert result.err == f"{path}: {answer['error']}\n"
    assert [word for word in case["error_names"] if word not in answer["error"]] == []

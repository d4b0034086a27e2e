"""`fourways solve` on puzzles."""

import pytest

from fourways.foursquare import Puzzle, read_puzzle, write_puzzle

DEALT = Puzzle.from_deal(3, size=5)


@pytest.fixture
def files(tmp_path):
    clockwise = "".join(f"{t.top}{t.right}{t.bottom}{t.left}\n" for t in DEALT.tiles)
    texts = {
        "good": write_puzzle(DEALT),
        "clockwise": clockwise,
        "hard": write_puzzle(Puzzle.from_deal(1, size=8, digits=7)),
        "clashing": "0123 @ 4556 @ 3012 6134",
        "bad": "0123 12",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    return {name: tmp_path / name for name in texts}


def test_the_solution_is_printed_as_a_puzzle_in_solved_order(fourways, files):
    status, out, err = fourways("solve", files["good"])
    assert (status, err, read_puzzle(out).solved) == (0, "", True)
    (answer,) = fourways("solve", "--json", files["good"]).objects
    assert list(answer) == ["file", "status", "seconds", "tiles"]
    assert (answer["status"], sorted(answer["tiles"])) == ("solved", sorted(map(str, DEALT.tiles)))


def test_pins_stay_where_they_are(fourways, tmp_path):
    (path := tmp_path / "pinned").write_text("0123 @\n6134\n3012\n4256")
    assert fourways("solve", path).out == "0123 @\n4256\n3012\n6134\n"


def test_a_wrong_order_is_named_but_never_changed_silently(fourways, files):
    status, out, err = fourways("solve", files["clockwise"])
    assert (status, out) == (1, "")
    assert err.endswith("read as TLRB, but it can be solved with --order TRBL\n")
    solved = read_puzzle(fourways("solve", "--order", "trbl", files["clockwise"]).out)
    assert (solved.solved, sorted(solved.tiles)) == (True, sorted(DEALT.tiles))


@pytest.mark.parametrize(
    ("names", "status", "answers"),
    [
        ("good clashing", 1, ["solved", "impossible"]),
        ("hard clashing", 3, ["unknown", "impossible"]),
        ("bad hard good", 2, [None, "unknown", "solved"]),
    ],
)
def test_the_worst_status_wins_and_every_file_is_answered(fourways, files, names, status, answers):
    result = fourways("solve", "--json", "--seconds", 0.2, *map(files.get, names.split()))
    assert (result.status, [answer.get("status") for answer in result.objects]) == (status, answers)

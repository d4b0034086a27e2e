"""A line for a friend, and reading one back."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.core.errors import FourwaysError
from fourways.foursquare import Grade
from fourways.ishido import CLASSIC, ISHID_O_MATIC
from fourways.play.setup import Mode, Setup
from fourways.play.sharing import line_for, line_for_entry, setup_from
from fourways.play.starting import start
from tests.play.flows import answer
from tests.rules.examples import recorded

# Every release must read these.
LINES = {
    "Fourways Ishido, deal 7": Setup(Mode.SINGLE, 7, ISHID_O_MATIC),
    "Fourways Ishido, classic rules, two players, deal 8": Setup(Mode.TWO_PLAYER, 8, CLASSIC),
    "Fourways Ishido, against the master, deal 999999999": Setup(
        Mode.COMPUTER, 999_999_999, ISHID_O_MATIC, opponent="master"
    ),
    "Fourways FourSquare 5×5, 6 digits, deal 9": Setup(Mode.FOURSQUARE, 9, size=5, digits=6),
    "Fourways FourSquare 3×3, 6 digits, expert, deal 9": Setup(
        Mode.FOURSQUARE, 9, size=3, digits=6, grade=Grade.EXPERT
    ),
}


@pytest.mark.parametrize(("name", "wanted"), LINES.items())
def test_a_line_names_its_game_however_it_is_passed_on(profile, name, wanted):
    line = line_for(start(profile, wanted))
    assert line.startswith(f"{name}: ")
    forms = (
        name,
        line,
        f"Ann, 12:30: beat this classic!\n> “{line}” Deal 3 next?",
        f"I am the Ishido master, a classic. Tired of FourSquare? {line}",
        line.upper().replace("×", "x").replace(" ", "\u00a0"),
        line.replace(", ", ",\r\n"),
    )
    assert [setup_from(form) for form in forms] == [wanted] * len(forms)


def test_the_result_is_the_same_from_the_game_and_from_the_hall(profile):
    session = start(profile, Setup(Mode.SINGLE, 7))
    session.place(next(iter(session.moves())))
    line = "Fourways Ishido, deal 7: 1 point, 0 four-ways, 65 stones left, 1 help, known deal"
    assert line_for(session) == line_for_entry(profile.hall.store(session)[0].entry) == line


def test_a_puzzle_solved_for_the_player_claims_no_time(profile):
    session = start(profile, Setup(Mode.FOURSQUARE, 7))
    answer(session.solve(), "yes")
    assert line_for(session).endswith(": not solved, 1 help, known deal")


@pytest.mark.parametrize(
    ("wanted", "why"),
    [(Setup(Mode.TOURNAMENT), "secret"), (Setup.to_open(recorded("corner-four-way")), "file")],
)
def test_a_game_with_no_deal_number_has_no_line(profile, wanted, why):
    with pytest.raises(FourwaysError, match=why):
        line_for(start(profile, wanted))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("hello", "names no deal"),
        ("Ishido, deal 12x4", "names no deal"),
        ("Ishido, deal 1234567890", "1 to 999,999,999"),
        ("FourSquare, deal 4", "size"),
        ("FourSquare 9×9, 5 digits, deal 4", "size"),
        ("FourSquare 4×5, 5 digits, deal 4", "size"),
    ],
)
def test_a_bad_line_is_refused_with_the_cause(text, why):
    with pytest.raises(FourwaysError, match=why):
        setup_from(text)


@given(st.sampled_from(list(LINES)), st.integers(0, 60), st.text(max_size=3))
def test_a_damaged_line_starts_a_game_or_gives_our_own_error(line, at, damage):
    try:
        setup = setup_from(line[:at] + damage + line[at + 1 :])
    except FourwaysError:
        return
    assert 1 <= setup.deal <= 999_999_999

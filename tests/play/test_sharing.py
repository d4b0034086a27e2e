"""A line for a friend, and reading one back."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.core.errors import FourwaysError
from fourways.foursquare import Grade
from fourways.ishido import CLASSIC, ISHID_O_MATIC
from fourways.play.links import link_for, read_link
from fourways.play.modes import setup_to_open
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.daily import DAILY
from fourways.play.modes.daily_puzzle import DAILY_PUZZLE
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.play.profile import Profile
from fourways.play.records.sharing import message_for, message_of, setup_from
from fourways.play.starting import enter, start
from fourways.storage.store import Storage
from tests.play.days import begin, play_out, step
from tests.play.flows import answer
from tests.rules.examples import recorded

# Every release must read these.
LINES = {
    "Fourways Ishido, deal 7": SINGLE.setup(deal=7, rules=ISHID_O_MATIC),
    "Fourways Ishido, classic rules, two players, deal 8": TWO_PLAYER.setup(deal=8, rules=CLASSIC),
    "Fourways Ishido, against the master, deal 999999999": COMPUTER.setup(
        deal=999_999_999, rules=ISHID_O_MATIC, opponent="master"
    ),
    "Fourways FourSquare 5×5, 6 digits, deal 9": FOURSQUARE.setup(deal=9, size=5, digits=6),
    "Fourways FourSquare 3×3, 6 digits, expert, deal 9": FOURSQUARE.setup(
        deal=9, size=3, digits=6, grade=Grade.EXPERT
    ),
}


def line_for(session):
    return message_of(session).splitlines()[0]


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
    assert [replace(setup_from(form), target=None) for form in forms] == [wanted] * len(forms)


def test_the_result_is_the_same_from_the_game_and_from_the_hall(profile):
    session = start(profile, SINGLE.setup(deal=7))
    session.place(next(iter(session.moves())))
    line = "Fourways Ishido, deal 7: 1 point, 0 four-ways, 65 stones left, 1 help, known deal"
    message = f"{line}\n⬜⬛⬛⬛⬛⬛ 💡"
    assert message_of(session) == message_for(profile.hall.store(session)[0].entry) == message


def test_a_puzzle_solved_for_the_player_claims_no_time(profile):
    session = start(profile, FOURSQUARE.setup(deal=7))
    answer(session.solve(), "yes")
    assert line_for(session).endswith(": not solved, 1 help, known deal")


@pytest.mark.parametrize(
    ("wanted", "why"),
    [(TOURNAMENT.setup(), "secret"), (setup_to_open(recorded("corner-four-way")), "file")],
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


@pytest.mark.parametrize(
    ("line", "mode", "target"),
    [
        ("Ishido, rung 4, deal 48213: 1,234 points, 3 four-ways, board cleared", "ladder", 1234),
        ("FourSquare 6×6, 10 digits, hard, deal 20261226: solved in 7:31", "daily-puzzle", 451),
        ("Ishido, deal 20270301: 1 point, 0 four-ways, 65 stones left, no help", "daily", 1),
        ("Ishido, deal 20270303: 0 points", "single", 0),
        ("Ishido, deal 20270229", "single", None),
        ("Ishido, classic rules, deal 20270301: 22 points", "single", 22),
        ("Ishido, rung 2, deal 20270301", "ladder", None),
        ("FourSquare 6×6, 10 digits, easy, deal 20261226: not solved", "foursquare", None),
        # As the first release wrote them. Its puzzle of the day was an Original.
        ("FourSquare 5×5, 10 digits, deal 20261225: solved in 1:02:03", "foursquare", 3723),
        ("Ishido, two players, deal 8: 67 points to 23, 1 four-way", "two-player", None),
        ("Ishido, against the expert, deal 8: 5 points to 9, 0 four-ways", "computer", None),
    ],
)
@pytest.mark.usefixtures("set_time")
def test_a_line_gives_its_target_and_a_days_game_is_known_by_its_deal(line, mode, target):
    setup = setup_from(f"Fourways {line}, no help\n🟨🟨⬜⬜✅")
    assert (setup.mode.name, setup.target) == (mode, target)
    assert read_link(link_for(setup)) == replace(setup, linked=True)


def test_only_whole_words_are_read():
    line = "Ishido, a classical masterpiece, sprung 4, deal 7"
    assert setup_from(line) == SINGLE.setup(deal=7, rules=ISHID_O_MATIC)
    assert (
        setup_from("FourSquare 4×4, 10 digits, hardly uneasy, deal 7").options.get("grade") is None
    )


@pytest.mark.parametrize("mode", [DAILY, DAILY_PUZZLE])
@pytest.mark.usefixtures("set_time")
def test_a_friends_day_joins_the_try_in_hand_and_is_compared(reopen, tmp_path, mode):
    message = message_of(play_out(begin(Profile(Storage(tmp_path)), mode)))
    assert "known deal" not in message
    mine = step(begin(reopen(), mode))
    answer(enter(reopen(), setup_from(message)))
    session = begin(reopen(), mode)
    assert (session.match.id, session.match.first_try, "to beat" in session.status) == (
        mine.match.id,
        True,
        True,
    )
    assert "You matched your friend's" in mode.sequel(play_out(session).match, reopen())

"""The day's games and the streak, under a clock that is set at will."""

from datetime import date

import pytest

from fourways.core import dates
from fourways.core.errors import FourwaysError
from fourways.play.matches.actions import Undo
from fourways.play.modes.daily import DAILY
from fourways.play.modes.daily_puzzle import DAILY_PUZZLE
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.records import columns, days, trends
from fourways.play.records.hall import play_again
from fourways.play.starting import enter, start
from tests.play.days import begin, play_out, restart, result, step, streak
from tests.play.flows import advance, answer, follow
from tests.storage.examples import export, games, merge

pytestmark = pytest.mark.usefixtures("set_time")
BOTH = pytest.mark.parametrize("mode", [DAILY, DAILY_PUZZLE])


@pytest.fixture
def finish(profile, set_time):
    def finish(*times):
        for time in times:
            set_time(time)
            profile.hall.store(play_out(begin(profile)))

    return finish


def test_the_puzzle_grows_harder_through_the_week():
    week = [DAILY_PUZZLE.spelt_out({"daily": f"2027-03-0{day}"}) for day in range(1, 8)]
    assert ", ".join("{size} {grade}".format(**each) for each in week) == (
        "4 easy, 5 easy, 4 medium, 5 medium, 5 hard, 6 hard, 6 expert"
    )
    assert [(each["deal"], each["digits"]) for each in week] == [
        (20270301 + n, 10) for n in range(7)
    ]


def test_each_game_and_date_has_a_saved_game_of_its_own(reopen):
    profile = reopen()
    profile.remember(rules="classic")
    begun = [step(start(profile, mode.setup(deal=7))) for mode in (SINGLE, FOURSQUARE)]
    for mode in (DAILY, DAILY_PUZZLE):
        begun += [step(begin(profile, mode, day)) for day in ("2027-03-01", "2027-02-22")]
    assert begun[2].match.game.rules.name == "ishid-o-matic"
    saved = reopen().saves.all_unfinished().values()
    assert {each.match.id: each.match.tree for each in saved} == {
        each.match.id: each.match.tree for each in begun
    }
    assert begin(reopen()).match.id == begun[2].match.id


@BOTH
def test_a_game_played_out_is_stored_at_once_and_only_once(reopen, mode):
    profile = reopen()
    session = play_out(begin(profile, mode))
    assert streak(reopen()) == (1, 1, 1)
    ((entry, _),) = profile.hall.store(session)
    profile.hall.sign(entry, "Ann")
    assert [(e.name, e.first_try, e.known_deal) for e in games(reopen().storage)] == [
        ("Ann", True, False)
    ]


def test_undo_after_the_stop_keeps_one_result_with_its_help_and_the_day(reopen):
    play_out(begin(reopen())).do(Undo())
    session = begin(profile := reopen())
    session.do(Undo())
    profile.hall.store(session)
    assert [(e.helps, e.moves) for e in games(profile.storage)] == [(2, session.match.tree.done)]
    assert streak(profile) == (1, 1, 1)


@BOTH
def test_midnight_in_mid_game_takes_nothing_away(reopen, set_time, mode):
    set_time("2027-03-01T23:59")
    step(begin(reopen(), mode))
    set_time("2027-03-02T00:10")
    session = play_out(begin(profile := reopen(), mode, "2027-03-01"))
    assert (days.remarks(result(profile, session)), streak(profile)) == ("", (1, 1, 1))
    assert days.streak(profile.storage).days == {date(2027, 3, 1)}


def test_the_streak_reaches_to_today_or_yesterday(profile, finish, set_time):
    finish("2027-03-01T09:00", "2027-03-02T09:00", "2027-03-04T09:00")
    seen = []
    for day in range(2, 7):
        set_time(f"2027-03-0{day}T23:59")
        seen.append(streak(profile))
    assert seen == [(now, 2, 3) for now in (2, 2, 1, 1, 0)]


@pytest.mark.parametrize(
    ("dated", "run"),
    [
        ("2028-02-28 2028-02-29 2028-03-01", 3),
        ("2028-02-28 2028-03-01", 1),
        ("2027-02-28 2027-03-01", 2),
        ("2027-12-31 2028-01-01", 2),
    ],
)
def test_a_streak_crosses_months_and_counts_29_february(profile, finish, dated, run):
    finish(*dated.split())
    assert streak(profile)[0] == run


def test_travel_erases_no_day(profile, finish, set_time):
    finish("2027-03-01T23:00-08:00", "2027-03-02T23:00+13:00", "2027-03-03T00:30+13:00")
    set_time("2027-03-02T09:00-10:00")  # later, and yet the day before
    assert streak(profile) == (3, 3, 3)
    set_time("2027-03-04T09:00-10:00")
    assert streak(profile) == (3, 3, 3)
    assert not any(each.late for each in games(profile.storage))


@pytest.mark.parametrize("wrong", ["2031-06-01", "2001-01-01"])
def test_a_clock_set_wrong_and_set_back_erases_no_streak(profile, finish, wrong):
    finish("2027-03-01", "2027-03-02", wrong, "2027-03-03")
    assert streak(profile) == (3, 3, 4)


def test_a_clock_set_back_does_not_make_practice_the_result(profile, finish, set_time, tmp_path):
    finish("2027-03-01T18:00")
    (first,) = games(profile.storage)
    set_time("2027-03-01T10:00")
    profile.hall.store(again := play_out(begin(profile), 1))
    assert result(profile, again) == first
    merge(profile.storage, export(profile.storage, tmp_path / "export"))
    assert result(profile, again) == first


@BOTH
def test_a_restart_is_practice_and_still_finishes_the_day(reopen, mode):
    restart(step(begin(reopen(), mode)))
    session = begin(profile := reopen(), mode)
    assert ("practice" in session.status, streak(profile)) == (True, (0, 0, 0))
    profile.hall.store(play_out(session))
    assert [days.remarks(each) for each in games(profile.storage)] == ["", "practice"]
    assert (result(profile, session).moves, streak(profile)) == (1, (1, 1, 1))


@BOTH
def test_a_restart_warns_that_it_spends_the_days_try(profile, mode):
    agreed, (question,) = follow((session := step(begin(profile, mode))).restart(), "no")
    assert "becomes the day's result" in question.text
    assert (agreed, session.match.tree.done, games(profile.storage)) == (False, 1, [])


@BOTH
def test_a_restart_with_nothing_to_take_back_is_no_try(profile, mode):
    restart(session := begin(profile, mode))
    assert (games(profile.storage), session.match.first_try) == ([], True)
    restart(step(session))
    restart(session)
    assert len(games(profile.storage)) == 1


@BOTH
def test_giving_up_is_the_result_and_a_later_try_is_practice(profile, mode):
    profile.hall.store(first := step(begin(profile, mode)))
    assert (result(profile, first).moves, streak(profile)) == (1, (0, 0, 0))
    profile.hall.store(again := play_out(begin(profile, mode)))
    assert ("practice" in again.status, result(profile, first).moves) == (True, 1)
    assert streak(profile) == (1, 1, 1)


def test_practice_outranks_no_result_and_is_not_charted(profile):
    profile.hall.store(first := advance(begin(profile), 2))
    profile.hall.store(play_out(begin(profile)))
    assert [each.first_try for each in profile.storage.best(first.listing)] == [True, False]
    score = next(each for each in trends.measures(profile.storage) if each.name == "Score")
    assert trends.trend(profile.storage, score).values == [first.match.game.scores[0]]


def test_solve_is_a_result_that_finishes_no_day(profile):
    answer((session := begin(profile, DAILY_PUZZLE)).solve(), "yes")
    profile.hall.store(session)
    assert [days.summary(each) for each in games(profile.storage)] == ["not solved"]
    assert streak(profile) == (0, 0, 0)


@BOTH
def test_a_past_day_is_late_and_mends_no_streak(profile, mode):
    session = play_out(begin(profile, mode, "2027-02-22"))
    assert ("late" in session.status, days.remarks(result(profile, session))) == (True, "late")
    assert streak(profile) == (0, 0, 0)


def test_a_future_day_cannot_be_begun_even_from_an_entry(profile, finish, set_time):
    finish("2027-03-09")
    set_time("2027-03-01")
    with pytest.raises(FourwaysError, match="future"):
        answer(enter(profile, play_again(games(profile.storage)[0])))


def test_a_game_begun_further_east_can_be_finished(profile, set_time):
    set_time("2027-03-02T00:30+13:00")
    step(begin(profile))
    set_time("2027-03-01T09:00-10:00")
    assert result(profile, play_out(begin(profile, day="2027-03-02"))).finishes_day
    assert dates.today() == date(2027, 3, 1)


@pytest.mark.parametrize(
    ("mode", "title"), [(DAILY, "The day's deal · Standard rules"), (TOURNAMENT, "Tournament")]
)
def test_the_days_page_names_its_rules_and_the_tournaments_does_not(profile, mode, title):
    assert columns.title(start(profile, mode.setup()).listing) == title

"""Modes, helps, saving and the hall of fame, with no window."""

from dataclasses import astuple
from datetime import date
from functools import partial

import pytest

from fourways.core.errors import FourwaysError
from fourways.core.names import tidy_name
from fourways.foursquare import Place, Swap
from fourways.foursquare.moves import parse_move
from fourways.ishido import CLASSIC
from fourways.play.matches.actions import Pause, Redo, Undo
from fourways.play.modes import setup_to_open
from fourways.play.modes.daily import DAILY
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT, current_listing, new_tournament
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.play.records.hall import is_secret
from fourways.play.settings import Settings
from fourways.play.starting import start
from fourways.storage.entries import Save
from tests.play.flows import advance, answer
from tests.rules.examples import recorded
from tests.storage.examples import games


def test_tiles_counts_for_both_and_other_helps_for_whoever_has_the_move(profile):
    session = advance(start(profile, TWO_PLAYER.setup(deal=1)), 1)
    session.moves()
    assert session.match.helps == (0, 1)
    session.do(Undo())
    assert session.match.helps == (1, 1)
    session.do(Redo())
    assert session.match.helps == (2, 1)
    session.tiles()
    assert session.match.helps == (3, 2)


def test_saving_the_record_of_a_live_game_is_a_help_unless_it_fails(profile, tmp_path):
    session = start(profile, SINGLE.setup(deal=1))
    with pytest.raises(FourwaysError, match="could not be saved"):
        session.save_record(str(tmp_path / "no folder" / "a.ishido"))
    session.save_record(str(tmp_path / "a.ishido"))
    assert session.match.helps == (1,)
    assert [path.name for path in tmp_path.iterdir()] == ["a.ishido"]


def test_an_ishido_game_comes_back_with_its_redo_moves_and_helps(reopen):
    session = advance(start(reopen(), TWO_PLAYER.setup(deal=9, rules=CLASSIC)), 5)
    session.do(Undo())
    again = reopen().saves.unfinished(TWO_PLAYER.name)
    assert (again.match.tree, again.match.helps, again.match.known_deal) == (
        session.match.tree,
        (1, 0),
        True,
    )


def test_a_puzzle_comes_back_with_its_redo_moves_clock_and_pause(reopen, monkeypatch):
    now = [100.0]
    monkeypatch.setattr("fourways.play.matches.clock.time.monotonic", lambda: now[0])
    session = start(reopen(), FOURSQUARE.setup(deal=2, size=5, digits=6))
    session.attend(True)
    now[0] += 50  # the clock does not wait for the first move
    session.play(Swap(Place.parse("sa1"), Place.parse("c3")))
    now[0] += 7
    session.do(Undo())
    session.attend(False)
    now[0] += 50
    session.attend(True)
    now[0] += 2
    session.do(Pause(True))
    now[0] += 50
    again = reopen().saves.unfinished(FOURSQUARE.name)
    assert (again.match.tree, again.clock.seconds, again.match.paused) == (
        session.match.tree,
        59,
        True,
    )
    assert astuple(again.match.puzzle) == astuple(session.match.puzzle)


def test_play_resumes_only_a_game_that_fits_the_options(profile):
    session = advance(start(profile, SINGLE.setup(rules=CLASSIC, deal=4)), 1)
    assert profile.saves.resumable(SINGLE.setup()) is session
    assert profile.saves.resumable(SINGLE.setup(deal=4)) is None
    assert profile.saves.would_lose(SINGLE.name)
    start(profile, FOURSQUARE.setup(size=5))
    assert profile.saves.resumable(FOURSQUARE.setup(size=5, digits=10))
    assert profile.saves.resumable(FOURSQUARE.setup(size=4)) is None


def test_a_deal_is_known_if_chosen_restarted_or_played_before(profile, monkeypatch):
    assert start(profile, SINGLE.setup(deal=5)).match.known_deal
    monkeypatch.setattr("fourways.play.matches.options.random_deal", lambda: 6)
    session = advance(start(profile, SINGLE.setup()), 1)
    assert not session.match.known_deal
    answer(session.restart(), "yes")
    assert session.match.known_deal
    assert start(profile, SINGLE.setup()).match.known_deal


def test_the_entry_is_stored_before_the_name_and_a_tie_goes_to_the_newer(reopen):
    profile = reopen()
    ((first, _),) = profile.hall.store(start(profile, setup_to_open(recorded("cleared"))))
    assert [(e.name, e.score, e.helps) for e in reopen().storage.best(first.listing)] == [
        ("Anonymous", 1112, 1)
    ]
    ((second, rank),) = profile.hall.store(start(profile, setup_to_open(recorded("cleared"))))
    profile.hall.sign(second, "Zoë")
    assert rank == 1
    assert [entry.name for entry in reopen().storage.best(first.listing)] == ["Zoë", "Anonymous"]


def test_no_move_is_no_game_and_too_low_a_score_earns_no_place_but_is_kept(profile):
    assert profile.hall.store(start(profile, SINGLE.setup())) == []
    for _ in range(10):
        profile.hall.store(start(profile, setup_to_open(recorded("cleared"))))
    session = advance(start(profile, SINGLE.setup(deal=1)), 2)
    assert profile.hall.store(session) == []
    assert len(games(profile.storage, session.listing.page)) == 11


def test_each_rule_set_has_its_own_page_and_both_players_earn_places(profile):
    two = profile.hall.store(start(profile, setup_to_open(recorded("two-players"))))
    assert [(entry.score, rank) for entry, rank in two] == [(1555, 2), (5019, 1)]
    ((classic, _),) = profile.hall.store(start(profile, setup_to_open(recorded("cleared-classic"))))
    ((usual, rank),) = profile.hall.store(start(profile, setup_to_open(recorded("cleared"))))
    assert (classic.score > usual.score, rank) == (True, 1)


def test_a_tournament_outlives_the_program_and_new_erases_its_page(reopen):
    profile = reopen()
    session = advance(start(profile, TOURNAMENT.setup()), 2)
    ((entry, _),) = profile.hall.store(session)
    assert entry.deal is None
    profile = reopen()
    assert (
        advance(start(profile, TOURNAMENT.setup()), 1).match.game.stones
        == session.match.game.stones
    )
    profile.storage.start_tournament(new_tournament())
    assert profile.storage.best(current_listing(profile.storage)) == []
    assert profile.saves.unfinished(TOURNAMENT.name) is None
    assert start(profile, TOURNAMENT.setup()).match.game.stones != session.match.game.stones


def test_a_word_gives_the_same_stones_for_good():
    assert new_tournament(" ZOË  b").stones == new_tournament("zoe\u0308 B").stones
    assert new_tournament("winter").stones.startswith("3P 5B 4C 6G 2R 1Y 6P 6G 5B 2Y")


def test_a_game_of_an_old_tournament_does_not_replace_the_new_ones(reopen):
    stale, other = advance(start(reopen(), TOURNAMENT.setup()), 1), reopen()
    other.storage.start_tournament(new_tournament())
    advance(start(other, TOURNAMENT.setup()), 3)
    advance(stale, 1)
    assert len(reopen().saves.unfinished(TOURNAMENT.name).match.game.moves) == 3


def test_a_game_played_out_keeps_its_score_when_a_new_one_replaces_it(profile):
    session = start(profile, setup_to_open(recorded("cleared")))
    start(profile, SINGLE.setup())
    assert [entry.score for entry in profile.storage.best(session.listing)] == [1112]


def test_nothing_reveals_a_tournament(profile, tmp_path):
    session = advance(start(profile, TOURNAMENT.setup()), 2)
    helps = [session.moves, session.tiles, partial(session.do, Undo()), partial(session.do, Redo())]
    for attempt in (*helps, lambda: session.save_record(str(tmp_path / "leak"))):
        with pytest.raises(FourwaysError, match="tournament"):
            attempt()
    ((entry, _),) = profile.hall.store(session)
    assert is_secret(entry, profile.storage)
    profile.storage.start_tournament(new_tournament())
    assert not is_secret(entry, profile.storage)
    assert (session.match.helps, list(tmp_path.iterdir())) == ((0,), [])


def test_a_saved_game_that_cannot_be_read_is_set_aside_with_a_word(profile):
    profile.storage.save_unfinished("single", Save("x", '{"record": "nonsense"}', "1"), "")
    assert profile.saves.unfinished(SINGLE.name) is None
    assert len(profile.storage.notices) == 1


def test_senseless_settings_fall_back_to_their_defaults():
    stored = {"size": 99, "digits": 5, "sound": [], "rules": "x", "future": 1}
    assert Settings.from_stored(stored) == Settings(digits=5)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("<b>Zoë</b>", "<b>Zoë</b>"), ("x" * 200, "x" * 24), (" a\n\x1b\u202eb ", "a b")],
)
def test_a_name_is_one_short_line(typed, kept):
    assert tidy_name(typed) == kept


def test_opening_its_stones_in_another_mode_makes_an_unfinished_game_a_known_deal(reopen):
    profile = reopen()
    daily = start(profile, DAILY.setup(daily=date(2026, 1, 5)))
    assert not daily.match.known_deal
    start(profile, TWO_PLAYER.setup(deal=daily.match.deal))
    assert reopen().saves.unfinished(daily.slot).match.known_deal


def test_the_same_game_ended_in_two_copies_is_entered_once(reopen):
    one, other = reopen(), reopen()
    session = start(one, SINGLE.setup(deal=7))
    session.place(session.match.game.legal[0])
    twin = other.saves.unfinished(SINGLE.name)
    one.hall.store(session)
    (placing,) = other.hall.store(twin)
    assert len(other.storage.best(placing.entry.listing)) == 1


def test_a_copy_that_only_looks_at_a_puzzle_costs_it_no_time(reopen):
    one = reopen()
    session = start(one, FOURSQUARE.setup(deal=7))
    session.play(parse_move("sa1 a1"))
    twin = reopen().saves.unfinished(FOURSQUARE.name)
    twin.clock.set(3)
    twin.do()
    session.clock.set(60)
    assert one.saves.caught_up(session) is session
    session.do()
    twin.do()
    assert reopen().saves.unfinished(FOURSQUARE.name).clock.seconds == 60


def test_a_game_whose_file_is_ruined_is_stored_again_without_another_move(reopen, fourways_home):
    profile = reopen()
    session = start(profile, FOURSQUARE.setup(deal=7))
    session.play(parse_move("sa1 a1"))
    (fourways_home / "fourways.sqlite").write_text("junk")
    session.do()
    assert len(profile.storage.notices) == 1
    assert reopen().saves.unfinished(FOURSQUARE.name).match.tree.done == 1

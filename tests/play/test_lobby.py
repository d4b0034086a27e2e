"""Modes, helps, saving and the hall of fame, with no window."""

import pytest

from fourways.core.errors import FourwaysError
from fourways.foursquare import Place, Swap
from fourways.foursquare.moves import parse_move
from fourways.ishido import CLASSIC
from fourways.play.hall import listing_of, play_again, recorded_game, tidy_name
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.play.settings import Settings
from fourways.play.tournament import new_tournament
from tests.rules.examples import recorded


def advance(session, moves):
    for _ in range(moves):
        session.place(session.game.legal[0])
    return session


def test_tiles_counts_for_both_and_other_helps_for_whoever_has_the_move(lobby):
    session = advance(lobby.start(Request(Mode.TWO_PLAYER, deal=1)), 1)
    session.moves()
    assert session.helps == (0, 1)
    session.undo()
    assert session.helps == (1, 1)
    session.redo()
    assert session.helps == (2, 1)
    session.tiles()
    assert session.helps == (3, 2)


def test_saving_the_record_of_a_live_game_is_a_help_unless_it_fails(lobby, tmp_path):
    session = lobby.start(Request(Mode.SINGLE, deal=1))
    with pytest.raises(FourwaysError, match="could not be saved"):
        session.save_record(str(tmp_path / "no folder" / "a.ishido"))
    session.save_record(str(tmp_path / "a.ishido"))
    assert session.helps == (1,)
    assert [path.name for path in tmp_path.iterdir()] == ["a.ishido"]


def test_an_ishido_game_comes_back_with_its_redo_moves_and_helps(reopen):
    session = advance(reopen().start(Request(Mode.TWO_PLAYER, deal=9, rules=CLASSIC)), 5)
    session.undo()
    again = reopen().unfinished(Mode.TWO_PLAYER)
    assert (again.history, again.helps, again.known_deal) == (session.history, (1, 0), True)


def test_a_puzzle_comes_back_with_its_redo_moves_clock_and_pause(reopen, monkeypatch):
    now = [100.0]
    monkeypatch.setattr("fourways.play.clock.time.monotonic", lambda: now[0])
    session = reopen().start(Request(Mode.FOURSQUARE, deal=2, size=5, digits=6))
    session.attend(True)
    now[0] += 50  # the clock waits for the first move
    session.play(Swap(Place.parse("sa1"), Place.parse("c3")))
    now[0] += 7
    session.undo()
    session.attend(False)
    now[0] += 50
    session.attend(True)
    now[0] += 2
    session.pause(True)
    now[0] += 50
    again = reopen().unfinished(Mode.FOURSQUARE)
    assert (again.history, again.clock.seconds, again.paused) == (session.history, 9, True)
    assert vars(again.puzzle) == vars(session.puzzle)


def test_play_resumes_only_a_game_that_fits_the_options(lobby):
    session = advance(lobby.start(Request(Mode.SINGLE, rules=CLASSIC, deal=4)), 1)
    assert lobby.resumable(Request(Mode.SINGLE)) is session
    assert lobby.resumable(Request(Mode.SINGLE, deal=4)) is None
    assert lobby.would_lose(Request(Mode.SINGLE, deal=4))
    lobby.start(Request(Mode.FOURSQUARE, size=5))
    assert lobby.resumable(Request(Mode.FOURSQUARE, size=5, digits=10))
    assert lobby.resumable(Request(Mode.FOURSQUARE, size=4)) is None


def test_a_deal_is_known_if_chosen_restarted_or_played_before(lobby, monkeypatch):
    assert lobby.start(Request(Mode.SINGLE, deal=5)).known_deal
    monkeypatch.setattr("fourways.play.lobby.random_deal", lambda: 6)
    session = advance(lobby.start(Request(Mode.SINGLE)), 1)
    assert not session.known_deal
    session.restart()
    assert session.known_deal
    assert lobby.start(Request(Mode.SINGLE)).known_deal


def test_the_entry_is_stored_before_the_name_and_a_tie_goes_to_the_newer(reopen):
    lobby = reopen()
    ((first, _),) = lobby.end(lobby.start(Request.to_open(recorded("cleared"))))
    assert [(e.name, e.score, e.helps) for e in reopen().best(first.listing)] == [
        ("Anonymous", 1112, 1)
    ]
    ((second, rank),) = lobby.end(lobby.start(Request.to_open(recorded("cleared"))))
    lobby.sign(second, "Zoë")
    assert rank == 1
    assert [entry.name for entry in reopen().best(first.listing)] == ["Zoë", "Anonymous"]


def test_no_move_or_too_low_a_score_earns_no_place_but_is_kept(lobby):
    assert lobby.end(lobby.start(Request(Mode.SINGLE))) == []
    for _ in range(10):
        lobby.end(lobby.start(Request.to_open(recorded("cleared"))))
    session = advance(lobby.start(Request(Mode.SINGLE, deal=1)), 2)
    assert lobby.end(session) == []
    assert len(lobby.storage.results(listing_of(session).page)) == 12


def test_each_rule_set_has_its_own_page_and_both_players_earn_places(lobby):
    two = lobby.end(lobby.start(Request.to_open(recorded("two-players"))))
    assert [(entry.score, rank) for entry, rank in two] == [(1555, 2), (5019, 1)]
    ((classic, _),) = lobby.end(lobby.start(Request.to_open(recorded("cleared-classic"))))
    ((usual, rank),) = lobby.end(lobby.start(Request.to_open(recorded("cleared"))))
    assert (classic.score > usual.score, rank) == (True, 1)


def test_a_tournament_outlives_the_program_and_new_erases_its_page(reopen):
    lobby = reopen()
    session = advance(lobby.start(Request(Mode.TOURNAMENT)), 2)
    ((entry, _),) = lobby.end(session)
    assert entry.deal is None
    lobby = reopen()
    assert advance(lobby.start(Request(Mode.TOURNAMENT)), 1).game.stones == session.game.stones
    lobby.start_tournament()
    assert lobby.best(lobby.tournament_listing()) == []
    assert lobby.unfinished(Mode.TOURNAMENT) is None
    assert lobby.start(Request(Mode.TOURNAMENT)).game.stones != session.game.stones


def test_a_word_gives_the_same_stones_for_good():
    assert new_tournament(" ZOË  b").stones == new_tournament("zoe\u0308 B").stones
    assert new_tournament("winter").stones.startswith("3P 5B 4C 6G 2R 1Y 6P 6G 5B 2Y")


def test_a_game_of_an_old_tournament_does_not_replace_the_new_ones(reopen):
    stale, other = advance(reopen().start(Request(Mode.TOURNAMENT)), 1), reopen()
    other.start_tournament()
    advance(other.start(Request(Mode.TOURNAMENT)), 3)
    advance(stale, 1)
    assert len(reopen().unfinished(Mode.TOURNAMENT).game.moves) == 3


def test_a_game_played_out_keeps_its_score_when_a_new_one_replaces_it(lobby):
    session = lobby.start(Request.to_open(recorded("cleared")))
    lobby.start(Request(Mode.SINGLE))
    assert [entry.score for entry in lobby.best(listing_of(session))] == [1112]


def test_nothing_reveals_a_tournament(lobby, tmp_path):
    session = advance(lobby.start(Request(Mode.TOURNAMENT)), 2)
    helps = [session.moves, session.tiles, session.undo, session.redo]
    for attempt in (*helps, lambda: session.save_record(str(tmp_path / "leak"))):
        with pytest.raises(FourwaysError, match="tournament"):
            attempt()
    ((entry, _),) = lobby.end(session)
    for attempt in (recorded_game, play_again):
        with pytest.raises(FourwaysError, match="tournament"):
            attempt(entry)
    assert (session.helps, list(tmp_path.iterdir())) == ((0,), [])


def test_a_saved_game_that_cannot_be_read_is_set_aside_with_a_word(lobby):
    told = []
    lobby.tell_notices_to(told.append)
    lobby.storage.save_unfinished("single", "x", '{"record": "nonsense"}', None)
    assert lobby.unfinished(Mode.SINGLE) is None
    assert len(told) == 1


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
    lobby = reopen()
    daily = lobby.start(Request.of_the_day(Mode.SINGLE))
    assert not daily.known_deal
    lobby.start(Request(Mode.TWO_PLAYER, daily.deal))
    assert reopen().unfinished(Mode.SINGLE).known_deal


def test_the_same_game_ended_in_two_copies_is_entered_once(reopen):
    one, other = reopen(), reopen()
    session = one.start(Request(Mode.SINGLE, 7))
    session.place(session.game.legal[0])
    twin = other.unfinished(Mode.SINGLE)
    one.end(session)
    (placing,) = other.end(twin)
    assert len(other.best(placing.entry.listing)) == 1


def test_a_copy_that_only_looks_at_a_puzzle_costs_it_no_time(reopen):
    one = reopen()
    session = one.start(Request(Mode.FOURSQUARE, 7))
    session.play(parse_move("sa1 a1"))
    twin = reopen().unfinished(Mode.FOURSQUARE)
    twin.clock.reach(3)
    twin.save_clock()
    session.clock.reach(60)
    assert one.played_on_elsewhere(session) is None
    session.save_clock()
    twin.save_clock()
    assert reopen().unfinished(Mode.FOURSQUARE).clock.seconds == 60


def test_a_game_whose_file_is_ruined_is_stored_again_without_another_move(reopen, fourways_home):
    lobby, told = reopen(), []
    lobby.tell_notices_to(told.append)
    session = lobby.start(Request(Mode.FOURSQUARE, 7))
    session.play(parse_move("sa1 a1"))
    (fourways_home / "fourways.sqlite").write_text("junk")
    session.save_clock()
    assert (len(told), reopen().unfinished(Mode.FOURSQUARE).history.done) == (1, 1)

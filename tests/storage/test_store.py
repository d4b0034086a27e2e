"""What is stored comes back, and reads the same while it is still waiting to be written."""

import random
import shutil
import sys
from pathlib import Path

import pytest

from fourways.play.records.columns import listings
from fourways.storage import formats, schema
from fourways.storage.entries import Listing, Save
from fourways.storage.store import Storage
from tests.storage.examples import (
    CUP,
    FILE,
    SINGLE,
    THREES,
    add,
    contents,
    entry,
    games,
    names,
    said,
    sql,
    state,
    stocked,
)

CUP_PAGE = Listing("tournament", "ishid-o-matic", tournament="cup")


def version(storage, mode):
    return (storage.latest(mode) or Save("", "", "")).version


@pytest.fixture(params=["written", "pending"])
def storage(request, tmp_path):
    return Storage(tmp_path, read_only=request.param == "pending")


def test_everything_is_in_one_file_of_format_3_in_fourways_home(fourways_home):
    Storage().save_settings({"size": 5})
    assert list(contents(fourways_home)) == [FILE]
    assert sql(fourways_home / FILE, "PRAGMA user_version") == [(3,)]
    assert Storage().settings() == {"size": 5}


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's")
def test_without_fourways_home_the_platforms_folder_is_used(tmp_path, monkeypatch):
    monkeypatch.setenv("FOURWAYS_HOME", "")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "é ?#%20"))
    assert said(Storage()) == []
    assert (tmp_path / "é ?#%20" / "fourways" / FILE).is_file()


def test_two_copies_keep_each_others_settings(tmp_path):
    one, other = Storage(tmp_path), Storage(tmp_path)
    one.save_settings({"size": 5, "animate": False})
    other.save_settings({"size": 6, "name": "Ada"})
    assert one.settings() == {"size": 6, "animate": False, "name": "Ada"}


def test_only_the_version_that_ended_is_dropped(storage):
    storage.save_unfinished("single", Save("game", "state", "new"), "", "print")
    storage.finish("single", "old", [entry("Ada")])
    assert state(storage, "single") == "state"
    storage.finish("single", "new", [entry("Bo")])
    assert state(storage, "single") is None
    assert (storage.has_seen("print"), storage.has_seen("other")) == (True, False)


def test_every_unreadable_game_is_kept_and_the_player_told(tmp_path):
    storage = Storage(tmp_path)
    for text in ("{", "}"):
        storage.save_unfinished(
            "single", save := Save("game", text, text), version(storage, "single")
        )
        storage.shelve("single", save)
    assert state(storage, "single") is None
    assert sql(tmp_path / FILE, "SELECT state FROM shelved ORDER BY rowid") == [("{",), ("}",)]
    assert ["could not be read" in notice for notice in said(storage)] == [True, True]


def test_ishido_ranks_the_best_ten_by_score_and_the_newer_wins_a_tie(storage):
    add(storage, *(entry(f"low {score}", score=score) for score in range(12)))
    add(storage, entry("older"), entry("unranked", score=999, ranked=False))
    add(storage, entry("newer", helps=4))
    assert names(storage) == ["newer", "older", *(f"low {score}" for score in range(11, 3, -1))]


def test_foursquare_ranks_the_unhelped_first_and_then_by_time(storage):
    for name, helps, seconds in [("c", 0, 90), ("e", 1, 9.5), ("d", 7, 9.25), ("b", 0, 30)]:
        add(storage, entry(name, THREES, helps=helps, seconds=seconds))
    add(storage, entry("a", THREES, seconds=30))
    assert names(storage, THREES) == list("abcde")


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        *((name, name) for name in ("O'Neil; --", "石道 🀄", "007")),
        *[("a\0b", "ab"), ("\ud800", "Anonymous"), ("", "Anonymous")],
    ],
)
def test_a_name_may_hold_any_text_that_can_be_shown(storage, name, kept):
    add(storage, entry(name, id="1"), entry("Bo", id="2", score=1))
    storage.rename("2", name)
    storage.save_settings({"name": name})
    assert names(storage) == [kept, kept]
    assert (storage.settings(), said(storage)) == ({"name": name}, [])


def test_listings_are_those_with_a_ranked_entry_in_the_order_of_the_pages(storage):
    classic, small = SINGLE._replace(rules="classic"), THREES._replace(digits=4)
    storage.start_tournament(CUP)
    for listing in (THREES, CUP_PAGE, SINGLE, small, classic):
        add(storage, entry(str(listing), listing))
    add(storage, entry("unranked", Listing("two-player", "classic"), ranked=False))
    assert listings(storage) == [classic, SINGLE, CUP_PAGE, small, THREES]


def test_history_holds_every_game_ranked_or_not(storage):
    first = entry("Ada", score=5, ranked=False, helps=2, player=1, options={"opponent": "master"})
    add(storage, first, entry("Bo", THREES), entry("Cy", score=9))
    assert games(storage, "single") == [first, entry("Cy", score=9)]
    assert [each.name for each in storage.history(1, 5)] == ["Bo", "Ada"]


def test_a_new_tournament_clears_the_page_and_the_game_but_keeps_the_entries(storage):
    assert storage.tournament() is None
    storage.start_tournament(CUP)
    add(storage, entry("Ada", CUP_PAGE))
    storage.save_unfinished(
        "tournament", Save("game", "state", "one"), version(storage, "tournament")
    )
    assert names(storage, CUP_PAGE) == ["Ada"]
    storage.start_tournament(CUP._replace(id="next"))
    assert storage.tournament() == ("next", CUP.stones, "heron")
    assert state(storage, "tournament") is None
    assert (storage.listings(), storage.best(CUP_PAGE)) == ([], [])
    assert len(games(storage, "tournament")) == 1


def test_a_reader_creates_and_changes_nothing(tmp_path):
    reader = Storage(tmp_path / "home", read_only=True)
    assert (reader.listings(), said(reader), contents(tmp_path)) == ([], [], {})
    stocked(tmp_path / "home")
    assert reader.count() == 3
    before = contents(tmp_path / "home")
    reader.save_settings({"size": 2})
    reader.close()
    assert names(reader) == ["old 2", "old 1", "old 0"]
    assert contents(tmp_path / "home") == before


def test_faults_that_come_and_go_change_nothing_that_is_read(tmp_path, monkeypatch):
    chance = random.Random(1)
    steady, shaky = Storage(tmp_path / "steady"), Storage(tmp_path / "shaky")

    def everything(storage):
        saved = [state(storage, mode) for mode in ("single", "tournament")]
        lists = [storage.best(listing) for listing in storage.listings()]
        return (
            saved,
            lists,
            games(storage, "single"),
            storage.settings(),
            storage.tournament(),
        )

    for turn in map(str, range(150)):
        mode, game = chance.choice(["single", "tournament"]), chance.choice("ab")
        made = entry(turn, score=chance.randrange(4))
        timed = entry(turn, THREES, seconds=chance.randrange(3), helps=chance.randrange(3))
        method, *arguments = chance.choice(
            [
                *[("save_unfinished", mode, Save(game, turn, turn), ..., game)] * 3,
                *[("finish", mode, ..., [chance.choice([made, timed])])] * 3,
                ("note_study", str(chance.randint(-1, int(turn))), 0.5, ""),
                ("save_settings", {game: turn}),
                ("start_tournament", CUP._replace(id=turn)),
            ]
        )

        def call(storage, method=method, arguments=arguments, mode=mode):
            latest = version(storage, mode)
            given = (latest if each is ... else each for each in arguments)
            getattr(storage, method)(*given)

        call(steady)
        with monkeypatch.context() as patch:
            if chance.random() < 0.85:
                patch.setattr(shaky.file, "flush", lambda **_: False)
            call(shaky)
            assert everything(shaky) == everything(steady)
    shaky.close()
    assert everything(Storage(tmp_path / "shaky")) == everything(steady)


def test_the_best_ten_come_straight_from_the_index(tmp_path):
    query = f"SELECT * FROM entries WHERE ranked AND listing = '' ORDER BY {schema.RANKING}"
    (*_, search), (*_, ties) = sql(stocked(tmp_path), f"EXPLAIN QUERY PLAN {query}")
    assert ("USING INDEX ranking" in search, "RIGHT PART" in ties or "LAST" in ties) == (True, True)


@pytest.fixture
def older(tmp_path):
    return shutil.copyfile(Path(__file__).with_name("format-2.sqlite"), tmp_path / FILE)


def test_an_older_file_is_migrated_once_but_not_by_a_reader(tmp_path, older):
    before = contents(tmp_path)
    read = games(Storage(tmp_path, read_only=True))
    assert (len(read), contents(tmp_path)) == (12, before)
    assert games(Storage(tmp_path)) == games(Storage(tmp_path)) == read
    assert sql(older, "PRAGMA user_version") == [(3,)]


def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, older, monkeypatch):
    before, migrate = contents(tmp_path), formats.migrate
    monkeypatch.setattr(formats, "migrate", lambda db: (migrate(db), db.execute("DROP TABLE no")))
    storage = Storage(tmp_path)
    assert (len(games(storage)), len(storage.notices)) == (12, 1)
    assert contents(tmp_path) == before

"""A row is checked once, where it is read."""

import json
import random
import shutil
from pathlib import Path, PureWindowsPath

import pytest

from fourways.cli import main
from fourways.play.ishido.match import IshidoMatch
from fourways.play.modes import PAGES
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.profile import Profile
from fourways.play.starting import start
from fourways.storage.disk import uri_of
from fourways.storage.store import Storage
from tests.storage.examples import FILE, THREES, add, entry, games, names, said, sql, stocked

FORMAT_1 = Path(__file__).with_name("format-1.sqlite")
NONSENSE = [
    "score = NULL",
    "score = -1",
    "helps = 'x'",
    "seconds = 9e999",
    "date = '2026-13-01'",
    "player = 7",
    "deal = 0",
    "name = CAST(x'ff' AS TEXT)",
    "date = '2026-03-01'",
]


@pytest.mark.parametrize("change", NONSENSE)
def test_a_bad_row_alone_is_left_out_and_the_player_is_told(fourways_home, change):
    sql(stocked(fourways_home), f"UPDATE entries SET {change} WHERE id = 'old 1'")
    for storage in (Storage(read_only=True), Storage()):
        assert names(storage) == ["old 2", "old 0"]
        assert ["damaged" in notice for notice in said(storage)] == [True]


def test_a_time_without_end_is_left_out(fourways_home, capsys):
    add(Storage(), entry("Ada", THREES), entry("Bo", THREES, seconds=float("inf")))
    assert main(["scores"]) == 0
    out, err = capsys.readouterr()
    assert ("Ada" in out, "Bo" in out, "damaged" in err) == (True, False, True)


def test_no_changed_bytes_in_an_entry_stop_scores_or_statistics(fourways_home, capsys):
    chance, whole = random.Random(1), FORMAT_1.read_bytes()
    rows = [at for at in range(len(whole)) if whole.startswith((b'["', b"2026-"), at)]
    for _ in range(50):
        data, near = bytearray(whole), chance.choice(rows)
        for _ in range(3):
            data[min(near + chance.randrange(-50, 80), len(data) - 1)] = chance.randrange(256)
        (fourways_home / FILE).write_bytes(data)
        assert [main(["scores", *form]) for form in ([], ["--csv"], ["--json"])] == [0, 0, 0]
        assert "\x1b" not in capsys.readouterr().out.partition("page,name")[0]
        assert sum(len(games(Storage(read_only=True), page)) for page in PAGES) <= 8


def test_a_damaged_file_of_format_1_keeps_its_unfinished_games(fourways_home):
    path = shutil.copyfile(FORMAT_1, fourways_home / FILE)
    path.write_bytes(path.read_bytes() + b"half a page")
    profile = Profile(Storage())
    assert [
        profile.saves.unfinished(mode).match.tree.done for mode in ("single", "foursquare")
    ] == [4, 3]
    assert "damaged" in said(profile.storage)[0]


@pytest.mark.parametrize("mode", [COMPUTER, TOURNAMENT, FOURSQUARE])
def test_any_value_of_a_saved_game_is_read_or_shelved_with_a_word(mode):
    storage = Storage(read_only=True)
    start(Profile(storage), mode.setup())
    whole = json.loads((save := storage.latest(mode.name)).state)
    for key in whole:
        for value in (None, -1, 1e999, "x", [], [None], {}):
            broken = save._replace(state=json.dumps(whole | {key: value}))
            storage.save_unfinished(mode.name, broken, storage.latest(mode.name).version)
            storage.notices.clear()
            session = Profile(storage).saves.unfinished(mode.name)
            assert session.status if session else "could not be read" in said(storage)[0]


def test_a_bug_of_ours_is_not_taken_for_damage(monkeypatch):
    start(Profile(Storage()), SINGLE.setup(deal=7))
    with monkeypatch.context() as patch, pytest.raises(AttributeError):
        patch.setattr(IshidoMatch, "restored", lambda _, stored: stored.no_such_thing)
        Profile(Storage()).saves.unfinished(SINGLE.name)
    assert Profile(Storage()).saves.unfinished(SINGLE.name).match.deal == 7


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\server\share\a b?", "file:////server/share/a%20b%3F"), (r"C:\é", "file:///C:/%C3%A9")],
)
def test_a_windows_path_makes_a_uri_with_no_authority(path, uri):
    assert uri_of(PureWindowsPath(path)) == uri

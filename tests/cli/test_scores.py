"""`fourways scores`."""

import csv
import json
import re
from contextlib import closing

import pytest

from fourways.foursquare import Place, Regroup, read_puzzle
from fourways.play.modes import setup_to_open
from fourways.play.profile import Profile
from fourways.play.starting import start
from fourways.storage.store import Storage
from tests.rules.examples import SCRAMBLED, UNSCRAMBLING, recorded
from tests.storage.examples import add
from tests.storage.examples import entry as stored_entry


@pytest.fixture
def hall():
    with closing(Storage()) as storage:
        profile = Profile(storage)
        for name in ("[bold]石道", "=1+1"):
            ((entry, _),) = profile.hall.store(start(profile, setup_to_open(recorded("cleared"))))
            profile.hall.sign(entry, name)
        session = start(profile, setup_to_open(read_puzzle(SCRAMBLED)))
        session.play(Regroup.of({Place.parse(one): Place.parse(to) for one, to in UNSCRAMBLING}))
        profile.hall.store(session)


def test_json_has_the_promised_keys(fourways, hall):
    ishido, _, puzzle = map(json.loads, fourways("scores", "--json").out.splitlines())
    common = {"name": "=1+1", "helps": 1, "deal": None, "known_deal": True}
    assert ishido.pop("date")[10] == puzzle.pop("date")[10] == "T"
    own = {"rules": "ishid-o-matic", "score": 1112, "four_ways": 0, "stones_left": 0}
    assert ishido == {"page": "single", **common, **own, "opponent": None}
    assert puzzle == {
        "page": "foursquare",
        **common,
        "size": 3,
        "digits": 10,
        "seconds": 0,
        "moves": 1,
        "grade": None,
    }


def test_a_name_is_no_formula_in_csv_and_no_markup_in_the_table(fourways, hall):
    rows = list(csv.DictReader(fourways("scores", "--csv").out.splitlines()))
    assert [row["name"] for row in rows[:2]] == ["'=1+1", "[bold]石道"]
    table = fourways("scores").out
    assert "[bold]石道" in table
    assert "1,112" in table


def test_eighty_columns_cut_no_number_and_no_heading(fourways, monkeypatch):
    wide = {"score": 12_345, "deal": 987_654_321, "known_deal": True}
    wide |= {"mode": "computer", "options": {"opponent": "master"}}
    add(Storage(), stored_entry("Alexandra Richardson", **wide))
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "80")
    table = re.sub("\x1b\\[[0-9;]*m", "", fourways("scores").out)
    assert {"Four-ways", "Stones", "12,345", "987654321", "2026-03-01"} <= set(table.split())
    assert max(map(len, table.splitlines())) <= 80


def test_an_empty_hall_says_so_and_writes_nothing(fourways, fourways_home):
    assert fourways("scores") == (0, "The hall of fame is empty.\n", "")
    assert list(fourways_home.iterdir()) == []

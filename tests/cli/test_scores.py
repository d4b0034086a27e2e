"""`fourways scores`."""

import csv
import json
from contextlib import closing

import pytest

from fourways.foursquare import Transfer, read_puzzle
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.storage.store import Storage
from tests.rules.examples import SOLVED, recorded


@pytest.fixture
def hall():
    with closing(Storage()) as storage:
        lobby = Lobby(storage)
        for name in ("[bold]石道", "=1+1"):
            ((entry, _),) = lobby.end(lobby.start(Request.to_open(recorded("cleared"))))
            lobby.sign(entry, name)
        session = lobby.start(Request.to_open(read_puzzle(SOLVED)))
        session.play(Transfer())
        lobby.end(session)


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
    }


def test_a_name_is_no_formula_in_csv_and_no_markup_in_the_table(fourways, hall):
    rows = list(csv.DictReader(fourways("scores", "--csv").out.splitlines()))
    assert [row["name"] for row in rows[:2]] == ["'=1+1", "[bold]石道"]
    table = fourways("scores").out
    assert "[bold]石道" in table
    assert "1,112" in table


def test_an_empty_hall_says_so_and_writes_nothing(fourways, fourways_home):
    assert fourways("scores") == (0, "The hall of fame is empty.\n", "")
    assert list(fourways_home.iterdir()) == []

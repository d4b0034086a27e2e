"""A seat in a room cannot be had again, so it outlasts what other data does."""

import shutil
from pathlib import Path

from fourways.storage import rebuilding, seats
from fourways.storage.disk import connected
from fourways.storage.formats import present
from fourways.storage.store import Storage
from tests.storage.examples import FILE, said


def test_a_seat_is_salvaged_from_a_damaged_file(tmp_path):
    seats.keep(Storage(tmp_path).file, "room", "seat")
    rebuilding.set_aside(tmp_path / FILE)
    assert seats.stored(Storage(tmp_path).file) == ["seat"]


def test_an_old_file_has_no_seats_until_one_is_taken(tmp_path):
    shutil.copyfile(Path(__file__).with_name("format-2.sqlite"), tmp_path / FILE)
    with connected(tmp_path / FILE, "mode=ro") as db:
        present(db)
        assert db.execute("SELECT * FROM seats").fetchall() == []
    seats.keep((storage := Storage(tmp_path)).file, "room", "seat")
    assert (seats.stored(storage.file), said(storage)) == (["seat"], [])

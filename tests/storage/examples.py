"""Entries to store, and ways to look at what was stored."""

import sqlite3
from contextlib import closing

from fourways.storage import exporting, importing
from fourways.storage.entries import Entry, Listing, Save, Tournament
from fourways.storage.store import Storage

FILE = "fourways.sqlite"
SINGLE = Listing("single", "ishid-o-matic")
THREES = Listing("foursquare", size=3, digits=10)
CUP = Tournament("cup", "1B 6P 5R", "heron")


def entry(name, listing=SINGLE, **changes):
    values = {"id": name, "name": name, "helps": 0, "deal": 7, "known_deal": False, "moves": 9}
    values |= {"date": "2026-03-01T12:00:00+01:00", "record": "a2 " * 150, "ranked": True}
    values |= {"mode": listing.page, "options": {}}
    if listing.page == "foursquare":
        values |= {"seconds": 60.0}
    else:
        values |= {"score": 100, "four_ways": 1, "stones_left": 5}
    return Entry(listing=listing, **values | changes)


def add(storage, *entries):
    storage.finish("no such mode", "", entries)


def export(storage, path):
    for _ in exporting.export(storage.file, path):
        pass
    return path


def merge(storage, path):
    for _ in importing.bring_in(storage.file, path):
        pass


def games(storage, page=None):
    """Every finished game, or those of a page, oldest first."""
    found = reversed(storage.history(0, 10**6))
    return [each for each in found if page in (None, each.listing.page)]


def names(storage, listing=SINGLE):
    return [found.name for found in storage.best(listing)]


def stocked(folder, count=3, unfinished=True):
    """A data file with a setting, an unfinished game and games that scored 0, 1, 2 and so on."""
    storage = Storage(folder)
    storage.save_settings({"size": 5})
    if unfinished:
        storage.save_unfinished("single", Save("game", "state", "one"), "", "print")
    add(storage, *(entry(f"old {score}", score=score) for score in range(count)))
    return folder / FILE


def state(storage, mode):
    save = storage.latest(mode)
    return (save and save.state) or None


def said(storage):
    return [str(notice) for notice in storage.notices]


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}

"""A finished game as a row, and what makes such a row believable."""

import json
import re
from datetime import date, datetime
from functools import lru_cache
from operator import itemgetter
from typing import Any

from fourways.core.deals import DEALS
from fourways.core.names import NO_NAME, tidy_name
from fourways.foursquare import Grade
from fourways.foursquare.puzzle import FILE_SIZES
from fourways.ishido.rules import RULE_SETS
from fourways.storage.entries import Entry, Listing

Row = tuple[Any, ...]

ENTRY_COLUMNS: dict[str, Any] = {
    "id": str,
    "listing": str,
    "name": str,
    "helps": int,
    "deal": int | None,
    "known_deal": int,
    "date": str,
    "moves": int,
    "ranked": int,
    "score": int | None,
    "four_ways": int | None,
    "stones_left": int | None,
    "player": int,
    "mode": str,
    "options": str,
    "seconds": float | int | None,
    "record": str,
    "first_try": int,
    "rival": int | None,
    "accuracy": float | int | None,
    "begun": str,
    "day": int | None,
    "finishes_day": int,
    "other_helps": int,
    "named": int,
    "draft": str,
    "slips": str | None,
}
_WORD = re.compile("[a-z0-9-]{1,40}")
_FLAGS = ("known_deal", "ranked", "first_try", "finishes_day")
_OF_ISHIDO, _SECONDS, _COUNTS, _REST = (
    itemgetter(*map([*ENTRY_COLUMNS].index, names.split()))
    for names in (
        "score four_ways stones_left",
        "seconds",
        "helps other_helps moves",
        "player deal options accuracy date begun",
    )
)


class DamagedError(Exception):
    """The file holds something that Fourways did not write."""


def listing_key(listing: Listing) -> str:
    return json.dumps(listing if listing.grade else listing[:-1])


@lru_cache(maxsize=256)
def listing_from(key: str) -> Listing:
    try:
        page, rules, size, digits, tournament, *grade = json.loads(key)
        listing = Listing(page, rules, size, digits, tournament, *map(Grade, grade))
    except (ValueError, TypeError) as error:
        raise DamagedError("a listing") from error
    if size is not None:
        sound = rules is None and size in FILE_SIZES and digits in range(1, 11)
    else:
        sound = rules in tuple(RULE_SETS) and size is digits is listing.grade is None
    named = isinstance(page, str) and _WORD.fullmatch(page) and isinstance(tournament, str | None)
    if not (sound and named and listing_key(listing) == key):
        raise DamagedError("a listing")
    return listing


def options_key(options: dict[str, Any]) -> str:
    return json.dumps(options, sort_keys=True, separators=(",", ":"))


@lru_cache(maxsize=1024)
def options_from(key: str) -> dict[str, Any]:
    """Each is a word, a count or True."""
    try:
        options: dict[str, Any] = json.loads(key)
        values = [*options, *options.values()]
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise DamagedError("a game's options") from error
    if not all(isinstance(it, int | str) and _WORD.fullmatch(str(it).lower()) for it in values):
        raise DamagedError("a game's options")
    return options


def stored_name(name: str) -> str:
    return tidy_name(name) or NO_NAME


def entry_row(entry: Entry) -> Row:
    values = vars(entry) | {"listing": listing_key(entry.listing), "name": stored_name(entry.name)}
    values["options"] = options_key(entry.options)
    return tuple(values[column] for column in ENTRY_COLUMNS)


def entry_from(row: Row) -> Entry:
    values = dict(zip(ENTRY_COLUMNS, row, strict=True))
    values["listing"] = listing_from(values["listing"])
    values["options"] = dict(options_from(values["options"]))
    values.update({flag: bool(values[flag]) for flag in _FLAGS})
    return Entry(**values)


def sound_entry(row: Row) -> Row:
    """With its name cleaned. A game has the figures of its own kind, each a count or a time."""
    listing, name = row[1:3]
    own, other = _OF_ISHIDO(row), (_SECONDS(row),)
    if listing_from(listing).size:
        own, other = other, own
    counts, (player, deal, options, accuracy, ended, begun) = own + _COUNTS(row), _REST(row)
    if not (
        None not in own
        and other.count(None) == len(other)
        and 0 <= min(counts) <= max(counts) < 1e12
        and player in (0, 1)
        and (deal is None or deal in DEALS)
        and options_from(options) is not None
        and 0 <= (accuracy or 0) <= 1
        and _is_time(ended)
        and (not begun or _is_time(begun))
    ):
        raise DamagedError("a game's figures")
    return row if name == (clean := stored_name(name)) else (*row[:2], clean, *row[3:])


def _is_time(text: str) -> bool:
    try:
        date.fromisoformat(text[:10]), datetime.fromisoformat(text)
    except ValueError:
        return False
    return text[10:11] == "T"

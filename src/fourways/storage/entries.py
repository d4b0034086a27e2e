"""What is stored about games and the tournament."""

import os
import zlib
from typing import Any, NamedTuple

from fourways.core.values import Value
from fourways.foursquare import Grade

PLACES = 10
FRIEND = "friend"  # in place of a mode: a result that came by a link, and is only on its page
TOURNAMENT, DAYS_DEAL = "tournament", "daily"  # the pages that are ranked in ways of their own


class Listing(NamedTuple):
    """One list of the best ten: a page, and what divides that page."""

    page: str
    rules: str | None = None  # every Ishido page
    size: int | None = None
    digits: int | None = None
    tournament: str | None = None  # the tournament's id
    grade: Grade | None = None  # with none, FourSquare's page is of Originals


class Entry(Value, kw_only=True):
    """One player's finished game."""

    id: str  # see `entry_id`
    listing: Listing
    mode: str
    options: dict[str, Any]  # the mode's, but for the deal
    name: str
    helps: int
    deal: int | None
    known_deal: bool
    date: str  # ISO 8601, local time with its offset
    moves: int
    record: str  # the Ishido record, or the puzzle as it started
    ranked: bool  # False for a game that can earn no place
    first_try: bool = True  # the deal had not been seen here before
    begun: str = ""  # as `date`, but finer; format 1 did not keep it
    day: int | None = None  # its deal, if it was a try at the day's game
    finishes_day: bool = False  # it was begun on that date, and played out
    named: int = 0  # when its name was typed, in milliseconds; 0 if it was only the last one used
    draft: str = ""  # the id of its game, while that can still go on and so replace it
    # Ishido
    other_helps: int = 0  # the other player's
    score: int | None = None
    four_ways: int | None = None
    stones_left: int | None = None
    player: int = 0
    rival: int | None = None  # the rung's score
    accuracy: float | None = None  # known only once every move has been studied
    slips: str | None = None  # likewise, those that broke a maxim: see play/coach/habits.py
    # FourSquare
    seconds: float | None = None

    @property
    def late(self) -> bool:
        return bool(self.day) and self.begun[:10].replace("-", "") > str(self.day)


def entry_id(attempt: str, helps: int, record: bytes) -> str:
    """The ends of one attempt share a first word. Going on from a stop always costs a help."""
    return f"{attempt} {helps} {zlib.crc32(record):x}"


class Save(NamedTuple):
    """A mode's unfinished game. With no state it has ended, and only its version is left."""

    game: str  # its id
    state: str
    version: str  # see `versions.py`

    @classmethod
    def ending(cls) -> "Save":
        return cls("", "", os.urandom(8).hex())


class Tournament(NamedTuple):
    """The order of stones that every entrant plays, and the word chosen to go with it."""

    id: str
    stones: str  # written as in a record
    word: str

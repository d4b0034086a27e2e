"""The hall of fame: what a finished game enters, and what an entry can start again."""

import unicodedata
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from fourways.core import dates
from fourways.core.words import tr
from fourways.foursquare import read_puzzle
from fourways.ishido import Game, read_record
from fourways.ishido.rules import rules_named
from fourways.play.flows import Answer, Blank, Flow, Question, ask
from fourways.play.session import AnySession
from fourways.play.setup import Mode, Setup
from fourways.storage.entries import Entry, HallPage
from fourways.storage.store import Storage

if TYPE_CHECKING:
    from fourways.play.profile import Profile

NAME_LENGTH = 24
NO_NAME = "Anonymous"
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Placing(NamedTuple):
    """An entry that is among the best ten."""

    entry: Entry
    rank: int  # from 1


class Hall:
    """Stores finished games, and puts names to them."""

    def __init__(self, profile: "Profile") -> None:
        self._profile, self._storage = profile, profile.storage

    def store(self, session: AnySession) -> list[Placing]:
        """End the game and store it, under the names last used."""
        if session.ended:
            return []
        session.ended = True
        entries = self._named(session)
        self._storage.finish(
            session.slot, session.version, entries, session.achievements, session.id
        )
        best = [entry.id for entry in self._storage.best(session.listing)]
        return [Placing(entry, best.index(entry.id) + 1) for entry in entries if entry.id in best]

    def keep(self, session: AnySession) -> None:
        """Store a stopped game's score without ending it. Its later score will replace that."""
        if session.played_out:
            self.record(session)

    def record(self, session: AnySession) -> None:
        if not session.ended:
            self._storage.add(self._named(session), session.achievements)

    def _named(self, session: AnySession) -> list[Entry]:
        names = self._profile.settings.names
        return [replace(each, name=names[each.player] or NO_NAME) for each in session.entries()]

    def sign(self, entry: Entry, name: str) -> None:
        name = tidy_name(name)
        self._storage.amend(entry.id, name=name or NO_NAME)
        self._profile.remember(**{"second_name" if entry.player else "name": name})

    def finish(self, session: AnySession) -> Flow[list[Placing]]:
        """The entries are stored before any name is asked, so nothing depends on a tidy exit."""
        placings = self.store(session)
        for entry, rank in placings:
            placed = tr("That is number {rank} in the hall of fame.", rank=rank)
            last = self._profile.settings.names[entry.player]
            reply = yield from ask(
                Question(
                    session.verdict,
                    f"{session.result(entry.player)}\n{placed}",
                    (Answer("ok", tr("OK")),),
                    safe="ok",
                    blank=Blank(tr("Name"), last, tr("your name"), NAME_LENGTH),
                )
            )
            self.sign(entry, reply.typed)
        return placings


def tidy_name(name: str) -> str:
    """One short line. Controls go, since they could disturb the text around the name."""
    kept = (
        character
        for character in " ".join(unicodedata.normalize("NFC", name).split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _BIDI_CONTROLS
    )
    return "".join(kept)[:NAME_LENGTH].strip()


def recorded_game(entry: Entry) -> Game:
    """An Ishido entry's game, to replay."""
    return read_record(entry.record)


def play_again(entry: Entry) -> Setup:
    listing = entry.listing
    if day := dates.day_of(entry.day or 0):
        return Setup.of_the_day(Mode.DAILY_PUZZLE if listing.size else Mode.DAILY, day)
    if listing.page is HallPage.FOURSQUARE:
        if entry.deal is None:
            return Setup.to_open(read_puzzle(entry.record))
        return Setup(
            Mode.FOURSQUARE,
            deal=entry.deal,
            size=listing.size,
            digits=listing.digits,
            grade=listing.grade,
        )
    if entry.rung:
        return Setup(Mode.LADDER, entry.deal, rules_named(listing.rules or ""), rung=entry.rung)
    if entry.deal is None:
        return Setup.to_open(recorded_game(entry).rewound(), entry.opponent)
    mode = Mode.COMPUTER if entry.opponent else Mode(listing.page)
    return Setup(mode, entry.deal, rules_named(listing.rules or ""), opponent=entry.opponent)


def is_secret(entry: Entry, storage: Storage) -> bool:
    """The current tournament's stones may not be seen, whichever tournament had them."""
    current = storage.tournament() if entry.listing.page is HallPage.TOURNAMENT else None
    stones = " ".join(entry.record.split())
    return bool(current and (current.id == entry.listing.tournament or current.stones in stones))

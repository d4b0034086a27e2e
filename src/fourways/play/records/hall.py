"""The hall of fame: what a finished game enters, and what an entry can start again."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from fourways.core import dates
from fourways.core.names import NAME_LENGTH, NO_NAME, tidy_name
from fourways.core.words import tr
from fourways.foursquare import read_puzzle
from fourways.ishido import Game, read_record
from fourways.ishido.rules import rules_named
from fourways.play.flows import Answer, Blank, Flow, Question, ask
from fourways.play.matches.session import AnySession
from fourways.play.setup import Mode, Setup
from fourways.storage.entries import Entry, HallPage
from fourways.storage.store import Storage

if TYPE_CHECKING:
    from fourways.play.profile import Profile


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
        if session.setup.daily and not session.tried:  # the day's try is still to come
            session.attend(False)
            session.ended = True
            return []
        session.ended = True
        entries = self._entered(session)
        self._storage.finish(
            session.slot, session.version, entries, session.achievements, session.id
        )
        best = [entry.id for entry in self._storage.best(session.listing)]
        return [Placing(entry, best.index(entry.id) + 1) for entry in entries if entry.id in best]

    def keep(self, session: AnySession) -> None:
        """Store a stopped game's score without ending it. Its later score will replace that."""
        if session.played_out:
            self.record(session, final=False)

    def record(self, session: AnySession, final: bool) -> None:
        if not session.ended:
            draft = "" if final else session.id
            entries = [replace(entry, draft=draft) for entry in self._entered(session)]
            self._storage.add(entries, session.achievements)

    def _entered(self, session: AnySession) -> list[Entry]:
        session.progress = self._storage.progress()
        entries = session.entries() if session.tried else []
        return [replace(entry, name=self._likely_name(entry)) for entry in entries]

    def _likely_name(self, entry: Entry) -> str:
        """The one last used, but a tournament goes from one person to the next."""
        name = self._profile.settings.names[entry.player]
        if entry.listing.tournament and self._storage.has_entered(entry.listing, name, entry.begun):
            return NO_NAME
        return name or NO_NAME

    def sign(self, entry: Entry, name: str) -> None:
        self._storage.rename(entry.id, name)
        self._profile.remember(**{"second_name" if entry.player else "name": tidy_name(name)})

    def finish(self, session: AnySession) -> Flow[list[Placing]]:
        """The entries are stored before any name is asked, so nothing depends on a tidy exit."""
        placings = self.store(session)
        for entry, rank in placings:
            placed = tr("That is number {rank} in the hall of fame.", rank=rank)
            reply = yield from ask(
                Question(
                    session.verdict,
                    f"{session.result(entry.player)}\n{placed}",
                    (Answer("ok", tr("OK")),),
                    safe="ok",
                    blank=Blank(tr("Name"), name_to_edit(entry), tr("your name"), NAME_LENGTH),
                )
            )
            if reply.typed:
                self.sign(entry, reply.typed)
        return placings


def name_to_edit(entry: Entry) -> str:
    return "" if entry.name == NO_NAME else entry.name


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
    return Setup(
        mode,
        entry.deal,
        rules_named(listing.rules or ""),
        opponent=entry.opponent,
        together=entry.together,
        move_clock=entry.move_clock,
    )


def is_secret(entry: Entry, storage: Storage) -> bool:
    """The current tournament's stones may not be seen, whichever tournament had them."""
    current = storage.tournament() if entry.listing.page is HallPage.TOURNAMENT else None
    stones = " ".join(entry.record.split())
    return bool(current and (current.id == entry.listing.tournament or current.stones in stones))

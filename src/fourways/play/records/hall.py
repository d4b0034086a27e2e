"""The hall of fame: what a finished game enters, and what an entry can start again."""

from dataclasses import replace
from typing import NamedTuple

from fourways.core.names import NAME_LENGTH, NO_NAME, tidy_name
from fourways.core.words import tr
from fourways.foursquare import read_puzzle
from fourways.ishido import Game, read_record
from fourways.play.flows import Answer, Blank, Flow, Question, ask
from fourways.play.matches.match import AnyMatch
from fourways.play.matches.mode import AnyMode, Setup
from fourways.play.matches.session import AnySession
from fourways.play.memory import Memory
from fourways.play.modes import GAMES, MODES, setup_to_open
from fourways.storage.entries import Entry
from fourways.storage.store import Storage


class Placing(NamedTuple):
    """An entry that is among the best ten."""

    entry: Entry
    rank: int  # from 1


class Hall:
    """Stores finished games, and puts names to them."""

    def __init__(self, memory: Memory) -> None:
        self._memory, self._storage = memory, memory.storage

    def store(self, session: AnySession) -> list[Placing]:
        """End the game and store it, under the names last used."""
        if session.ended:
            return []
        mode, match = session.mode, session.match
        if mode.dated and not match.tried:  # the day's try is still to come
            session.attend(False)
            session.ended = True
            return []
        session.ended = True
        entries = self._named(session.entries() if match.tried else [])
        achieved = mode.achievements(match, self._memory)
        self._storage.finish(session.slot, session.version, entries, achieved, match.id)
        best = [entry.id for entry in self._storage.best(session.listing)] if entries else []
        return [Placing(entry, best.index(entry.id) + 1) for entry in entries if entry.id in best]

    def keep(self, session: AnySession) -> None:
        """Store a stopped game's score without ending it. Its later score will replace that."""
        if session.match.played_out and not session.ended:
            self.record(session.mode, session.match, final=False)

    def record(self, mode: AnyMode, match: AnyMatch, final: bool) -> None:
        entries = self._named(mode.entries(match) if match.tried else [])
        entries = [replace(entry, draft="" if final else match.id) for entry in entries]
        self._storage.add(entries, mode.achievements(match, self._memory))

    def _named(self, entries: list[Entry]) -> list[Entry]:
        return [replace(entry, name=self._likely_name(entry)) for entry in entries]

    def _likely_name(self, entry: Entry) -> str:
        """The one last used, but a tournament goes from one person to the next."""
        name = self._memory.settings.names[entry.player]
        if entry.listing.tournament:
            elsewhere = not self._storage.is_current(entry.listing.tournament, entry.begun)
            if elsewhere or self._storage.has_entered(entry.listing, name, entry.begun):
                return NO_NAME
        return name or NO_NAME

    def sign(self, entry: Entry, name: str) -> None:
        self._storage.rename(entry.id, name)
        self._memory.remember(**{"second_name" if entry.player else "name": tidy_name(name)})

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


def mode_of(entry: Entry) -> AnyMode:
    """One that this release lacks is taken for its game's plainest."""
    return MODES.get(entry.mode) or GAMES["foursquare" if entry.listing.size else "ishido"]


def own_side(entry: Entry) -> int | None:
    """Against a friend elsewhere, whose moves are not the player's to learn from."""
    mode = mode_of(entry)
    return entry.player if mode.remote and mode.players == 2 else None


def play_again(entry: Entry) -> Setup:
    if entry.deal:
        return mode_of(entry).setup(**entry.options | {"deal": entry.deal})
    opened = read_puzzle(entry.record) if entry.listing.size else recorded_game(entry).rewound()
    return setup_to_open(opened, entry.options.get("opponent"))


def is_secret(entry: Entry, storage: Storage) -> bool:
    """The current tournament's stones may not be seen, whichever tournament had them."""
    current = storage.tournament() if entry.listing.tournament else None
    stones = " ".join(entry.record.split())
    return bool(current and (current.id == entry.listing.tournament or current.stones in stones))

"""Unfinished games, saved at every change.

One rule keeps two copies of the program from harming each other: a save says which version it
follows, and a copy that is behind catches up before it acts.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

from fourways.core.errors import FourwaysError
from fourways.core.words import counted, dotted, tr
from fourways.play.matches.session import AnySession
from fourways.play.matches.stored import Stored, expect
from fourways.play.modes import SESSIONS
from fourways.play.setup import Mode, Setup
from fourways.storage.entries import Save
from fourways.storage.store import Storage
from fourways.storage.versions import following

_DAYS_GAMES = 6


class SetAside(NamedTuple):
    """An unfinished game whose slot another has."""

    save: Save
    session: AnySession


class Saves:
    """Each mode's unfinished game."""

    def __init__(self, storage: Storage, record: Callable[[AnySession, bool], object]) -> None:
        self._storage, self._record = storage, record
        self._sessions: dict[str, AnySession] = {}  # the last that was stored or read

    def unfinished(self, slot: str) -> AnySession | None:
        """A slot is a mode or, for the day's games, a mode and a deal."""
        return self._read(slot, self._storage.latest(slot))

    def all_unfinished(self) -> dict[str, AnySession]:
        """By slot. Of the day's games, only the latest few."""
        saves = self._storage.unfinished()
        dated = sorted((slot for slot in saves if " " in slot), key=lambda slot: slot.split()[1])
        slots = [slot for slot in saves if slot not in dated] + dated[-_DAYS_GAMES:]
        return {slot: game for slot in slots if (game := self._read(slot, saves[slot]))}

    def set_aside(self) -> list[SetAside]:
        """Those that can be read, oldest first."""
        games = []
        for slot, save in self._storage.set_aside():
            with suppress(FourwaysError):
                games.append(SetAside(save, restored(slot, save)))
        return [game for game in games if game.session.tried]

    def take_up(self, game: SetAside) -> AnySession | None:
        """It changes places with the game in its slot."""
        self._storage.take_up(game.session.slot, game.save)
        return self.unfinished(game.session.slot)

    def resumable(self, setup: Setup) -> AnySession | None:
        """The mode's unfinished game, if it is what `setup` asks for."""
        session = self.unfinished(setup.slot)
        if session is None or setup.new or setup.opened:
            return None
        if setup.deal and not ((setup.daily or setup.linked) and setup.deal == session.deal):
            return None
        return session if session.suits(setup) else None

    def would_lose(self, mode: Mode) -> bool:
        """Whether to ask before a new game of this mode."""
        session = self.unfinished(mode)
        return session is not None and session.in_progress

    def caught_up(self, session: AnySession) -> AnySession | None:
        """`session`, or what another copy has put in its place: its next moves, a game or none."""
        save = None if session.ended else self._storage.latest(session.slot)
        if save is None:  # a file that was lost is behind us
            return session
        if save.version == session.version:
            self._sessions[session.slot] = session
        return self._read(session.slot, save)

    def keep(self, session: AnySession) -> None:
        """Save it in place of its mode's game, now and at every change."""
        replaced = self._storage.latest(session.slot)
        session.changed()  # an opened game has begun already
        self._follow(session)
        self._save(session, replaced.version if replaced else "")

    def _follow(self, session: AnySession) -> None:
        session.on_change = partial(self._save, session)
        session.on_result = partial(self._record, session)

    def _read(self, slot: str, save: Save | None) -> AnySession | None:
        if not (slot.partition(" ")[0] in SESSIONS and save and save.state):
            return None
        session = self._sessions.get(slot)
        try:
            if session and not session.ended and session.version == save.version:
                session.keep_longer_time(Stored.parse(save.state))
                return session
            session = restored(slot, save)
        except FourwaysError:
            self._storage.shelve(slot, save)
            return None
        self._follow(session)
        self._sessions[slot] = session
        return session

    def _save(self, session: AnySession, follows: str | None = None) -> None:
        follows, progress = session.version if follows is None else follows, _progress(session)
        if progress != session.saved_as:  # a tick of the clock is no new version
            session.version, session.saved_as = (
                following(session.version, session.sitting),
                progress,
            )
        elif self.caught_up(session) is not session:
            return
        if not session.ended:
            save = Save(session.id, json.dumps(session.stored()), session.version)
            seen = session.fingerprint if session.touched else None
            self._storage.save_unfinished(session.slot, save, follows, seen)
            self._sessions[session.slot] = session


def restored(slot: str, save: Save) -> AnySession:
    expect((mode := slot.partition(" ")[0]) in SESSIONS)
    stored = Stored.parse(save.state)
    session = SESSIONS[cast(Mode, mode)].restored(stored)
    session.id, session.known_deal = stored.take("id", str), stored.take("known_deal", bool)
    session.first_try = stored.take("first_try", bool, not session.known_deal)
    session.begun = stored.time("begun") if session.tried else ""
    session.target = stored.maybe("target", int)
    expect(session.slot == slot)
    session.shown |= set(stored.each("shown", str, []))
    session.version, session.saved_as = save.version, _progress(session)
    return session


def described(session: AnySession) -> str:
    """Enough to tell an unfinished game from the others."""
    deal = tr("deal {n}", n=session.deal) if session.deal else ""
    return dotted(tr(session.title), deal, counted(session.history.done, "{n} move", "{n} moves"))


def news_of(old: AnySession, newer: AnySession | None) -> str:
    """What to tell a player who was behind. Nothing, if the position is the same."""
    if newer is None:
        return tr("This game has been ended in another copy of Fourways.")
    if newer.id != old.id:
        return tr("Another copy of Fourways has started this game in place of yours.")
    moved = newer.history.now != old.history.now
    return tr("This game has been played on in another copy of Fourways.") if moved else ""


def _progress(session: AnySession) -> object:
    return session.stored() | {"seconds": None, "paused": None}

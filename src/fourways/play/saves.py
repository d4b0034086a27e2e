"""Unfinished games, saved at every change.

One rule keeps two copies of the program from harming each other: a save says which version it
follows, and a copy that is behind catches up before it acts.
"""

import json
import os
from collections.abc import Callable
from functools import partial
from typing import cast

from fourways.core.errors import FourwaysError
from fourways.core.words import tr
from fourways.play.modes import SESSIONS
from fourways.play.session import AnySession
from fourways.play.setup import Mode, Setup
from fourways.play.stored import Stored, expect
from fourways.storage.entries import Save
from fourways.storage.store import Storage

_DAYS_GAMES = 6


class Saves:
    """Each mode's unfinished game."""

    def __init__(self, storage: Storage, record: Callable[[AnySession], object]) -> None:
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
        session.version = replaced.version if replaced else ""
        self._follow(session)
        self._save(session)

    def _follow(self, session: AnySession) -> None:
        session.on_change = partial(self._save, session)
        session.on_result = partial(self._record, session)

    def _read(self, slot: str, save: Save | None) -> AnySession | None:
        kind = SESSIONS.get(cast(Mode, slot.partition(" ")[0]))
        if not (kind and save and save.state):
            return None
        session = self._sessions.get(slot)
        try:
            stored = Stored.parse(save.state)
            if session and not session.ended and session.version == save.version:
                session.keep_longer_time(stored)
                return session
            session = kind.restored(stored)
            session.id, session.known_deal = stored.take("id", str), stored.take("known_deal", bool)
            session.first_try = stored.take("first_try", bool, not session.known_deal)
            session.begun, session.target = stored.time("begun"), stored.maybe("target", int)
            expect(session.slot == slot)
            session.shown |= set(stored.each("shown", str, []))
        except FourwaysError:
            self._storage.shelve(slot, save)
            return None
        session.version, session.saved_as = save.version, _progress(session)
        self._follow(session)
        self._sessions[slot] = session
        return session

    def _save(self, session: AnySession) -> None:
        follows, progress = session.version, _progress(session)
        if progress != session.saved_as:  # a tick of the clock is no new version
            session.version, session.saved_as = os.urandom(8).hex(), progress
        elif self.caught_up(session) is not session:
            return
        if not session.ended:
            save = Save(session.id, json.dumps(session.stored()), session.version)
            seen = session.fingerprint if session.touched else None
            self._storage.save_unfinished(session.slot, save, follows, seen)
            self._sessions[session.slot] = session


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

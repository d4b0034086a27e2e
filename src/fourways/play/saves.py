"""Unfinished games, saved at every change.

One rule keeps two copies of the program from harming each other: a save says which version it
follows, and a copy that is behind catches up before it acts.
"""

import json
import os
from functools import partial

from fourways.core.errors import FourwaysError
from fourways.core.words import tr
from fourways.play.modes import SESSIONS
from fourways.play.session import AnySession
from fourways.play.setup import Mode, Setup
from fourways.play.stored import Stored
from fourways.storage.entries import Save
from fourways.storage.store import Storage


class Saves:
    """Each mode's unfinished game."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._sessions: dict[str, AnySession] = {}  # the last that was stored or read

    def unfinished(self, mode: Mode) -> AnySession | None:
        return self._read(mode, self._storage.latest(mode))

    def resumable(self, setup: Setup) -> AnySession | None:
        """The mode's unfinished game, if it is what `setup` asks for."""
        session = self.unfinished(setup.mode)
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
        save = None if session.ended else self._storage.latest(session.mode)
        if save is None:  # a file that was lost is behind us
            return session
        if save.version == session.version:
            self._sessions[session.mode] = session
        return self._read(session.mode, save)

    def keep(self, session: AnySession) -> None:
        """Save it in place of its mode's game, now and at every change."""
        replaced = self._storage.latest(session.mode)
        session.version = replaced.version if replaced else ""
        session.on_change = partial(self._save, session)
        self._save(session)

    def _read(self, mode: Mode, save: Save | None) -> AnySession | None:
        if not (save and save.state):
            return None
        session = self._sessions.get(mode)
        try:
            stored = Stored.parse(save.state)
            if session and not session.ended and session.version == save.version:
                session.keep_longer_time(stored)
                return session
            session = SESSIONS[mode].restored(stored)
            session.id, session.known_deal = stored.take("id", str), stored.take("known_deal", bool)
            session.first_try = stored.take("first_try", bool, not session.known_deal)
            session.shown |= set(stored.each("shown", str, []))
        except FourwaysError:
            self._storage.shelve(mode, save)
            return None
        session.version, session.saved_as = save.version, _progress(session)
        session.on_change = partial(self._save, session)
        self._sessions[mode] = session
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
            self._storage.save_unfinished(session.mode, save, follows, seen)
            self._sessions[session.mode] = session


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

"""Unfinished games, saved at every change."""

import json
from functools import partial
from typing import TYPE_CHECKING

from fourways.play.modes import SESSIONS
from fourways.play.session import AnySession, Stored
from fourways.play.setup import Mode, Setup

if TYPE_CHECKING:
    from fourways.play.profile import Profile

_DAMAGE = (ValueError, KeyError, TypeError, IndexError, AttributeError)


class Saves:
    """Each mode's unfinished game. Another copy of the program may play on in it."""

    def __init__(self, profile: "Profile") -> None:
        self._profile, self._storage = profile, profile.storage
        self._sessions: dict[Mode, AnySession] = {}  # the last that was stored or read

    def unfinished(self, mode: Mode) -> AnySession | None:
        text = self._storage.unfinished(mode)
        try:
            session = self._read(mode, json.loads(text)) if text else None
        except _DAMAGE:
            self._storage.shelve(mode)
            return None
        return None if session is None or session.outdated(self._profile) else session

    def resumable(self, setup: Setup) -> AnySession | None:
        """The mode's unfinished game, if it is what `setup` asks for."""
        session = self.unfinished(setup.mode)
        if session is None or setup.new or setup.opened:
            return None
        if setup.deal and not (setup.daily and setup.deal == session.deal):
            return None
        return session if session.fits(setup) else None

    def would_lose(self, mode: Mode) -> bool:
        """Whether to ask before a new game of this mode."""
        session = self.unfinished(mode)
        return session is not None and session.in_progress

    def caught_up(self, session: AnySession) -> AnySession:
        """`session`, or the same game as another copy of the program has left it."""
        stored = self.unfinished(session.mode)
        if stored is None or stored is session or stored.id != session.id:
            return session
        session.on_change = None
        return stored

    def keep(self, session: AnySession) -> None:
        """Save it in its mode's place, now and at every change."""
        session.on_change = partial(self._save, session)
        self._save(session)

    def _read(self, mode: Mode, stored: Stored) -> AnySession:
        """The session in hand, unless more than the clock has changed since it was saved."""
        session = self._sessions.get(mode)
        if session and not session.ended and session.saved_as == _progress(stored):
            session.keep_longer_time(stored)
            return session
        session = SESSIONS[mode].restored(stored)
        session.id, session.known_deal = str(stored["id"]), bool(stored["known_deal"])
        session.shown |= set(map(str, stored.get("shown", ())))
        session.on_change, session.saved_as = partial(self._save, session), _progress(stored)
        self._sessions[mode] = session
        return session

    def _save(self, session: AnySession) -> None:
        if session.ended or session.outdated(self._profile):
            return
        if _progress(stored := session.stored()) == session.saved_as:
            if self.unfinished(session.mode) not in (None, session):
                return  # a mere tick of the clock must not replace another copy's moves
            stored = session.stored()  # reading may have moved its clock on
        seen = session.fingerprint if session.touched else None
        self._storage.save_unfinished(session.mode, session.id, json.dumps(stored), seen)
        self._sessions[session.mode], session.saved_as = session, _progress(stored)


def _progress(stored: Stored) -> Stored:
    return {"shown": []} | {key: stored[key] for key in stored.keys() - {"seconds", "paused"}}

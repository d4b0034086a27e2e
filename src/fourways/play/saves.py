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
        self._known: dict[Mode, tuple[AnySession, str]] = {}  # each with its text, as last stored

    def unfinished(self, mode: Mode) -> AnySession | None:
        text = self._storage.unfinished(mode)
        session, known = self._known.get(mode, (None, None))
        if text != known:
            session = self._restore(mode, text) if text else None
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
        self._known.pop(session.mode, None)
        self._save(session)

    def _restore(self, mode: Mode, text: str) -> AnySession | None:
        try:
            stored = json.loads(text)
            session = SESSIONS[mode].restored(stored)
            session.id, session.known_deal = str(stored["id"]), bool(stored["known_deal"])
            session.shown |= set(map(str, stored.get("shown", ())))
        except _DAMAGE:
            self._storage.shelve(mode)
            return None
        session.on_change = partial(self._save, session)
        self._known[mode] = (session, text)
        return session

    def _save(self, session: AnySession) -> None:
        if session.ended or session.outdated(self._profile) or self._overtaken(session):
            return
        text = json.dumps(session.stored())
        seen = session.fingerprint if session.touched else None
        self._storage.save_unfinished(session.mode, session.id, text, seen)
        self._known[session.mode] = (session, text)

    def _overtaken(self, session: AnySession) -> bool:
        """Whether saving would only store a tick of the clock, over what another copy saved."""
        saved, known = self._known.get(session.mode, (session, "{}"))
        now = json.loads(json.dumps(session.stored()))
        if saved is session and _progress(json.loads(known)) != _progress(now):
            return False
        return saved is not session or self._storage.unfinished(session.mode) not in (None, known)


def _progress(stored: Stored) -> Stored:
    return {key: value for key, value in stored.items() if key not in ("seconds", "paused")}

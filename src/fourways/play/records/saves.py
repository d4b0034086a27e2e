"""Unfinished games. Each session is watched, and saved at every change.

One rule keeps two copies of the program from harming each other: a save says which version it
follows, and a copy that is behind catches up before it acts.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.words import counted, dotted, tr
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.ishido.mode import IshidoMode
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.actions import Action, Restart
from fourways.play.matches.match import AnyMatch
from fourways.play.matches.mode import AnyMode, Setup
from fourways.play.matches.session import AnySession
from fourways.play.matches.stored import built, expect, parse
from fourways.play.modes import MODES
from fourways.play.records.hall import Hall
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

    def __init__(self, storage: Storage, hall: Hall) -> None:
        self._storage, self._hall = storage, hall
        self._last: dict[str, tuple[AnySession, Save]] = {}  # as it was last stored or read

    def unfinished(self, slot: str) -> AnySession | None:
        """A slot is a mode's name or, for the day's games, that and a deal."""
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
        return [game for game in games if game.session.match.tried or game.session.in_progress]

    def take_up(self, game: SetAside) -> AnySession | None:
        """It changes places with the game in its slot."""
        self._storage.take_up(game.session.slot, game.save)
        return self.unfinished(game.session.slot)

    def resumable(self, setup: Setup) -> AnySession | None:
        """The mode's unfinished game, if it is what `setup` asks for."""
        session = self.unfinished(setup.slot)
        if setup.new or setup.opened or ("deal" in setup.options and not setup.linked):
            return None
        return session if session and setup.suits(session.match) else None

    def would_lose(self, slot: str) -> bool:
        """Whether to ask before a new game there."""
        session = self.unfinished(slot)
        return session is not None and session.in_progress

    def caught_up(self, session: AnySession) -> AnySession | None:
        """`session`, or what another copy has put in its place: its next moves, a game or none."""
        slot = session.slot
        save = None if session.ended else self._storage.latest(slot)
        if save is None:  # a file that was lost is behind us
            return session
        if save.version == session.version and self._last.get(slot, [None])[0] is not session:
            self._last[slot] = session, save._replace(state="")
        return self._read(slot, save)

    def begin(self, mode: AnyMode, match: AnyMatch) -> AnySession:
        """Save it in place of its mode's game, now and at every change."""
        (session := session_of(mode, match)).do()  # an opened game has begun already
        replaced = self._storage.latest(session.slot)
        session.version, session.watcher = following("", session.sitting), self._watch
        self._save(session, replaced.version if replaced else "")
        return session

    def _read(self, slot: str, save: Save | None) -> AnySession | None:
        if not (slot.partition(" ")[0] in MODES and save and save.state):
            return None
        session, known = self._last.get(slot, (None, None))
        try:
            if not session or session.ended or session.version != save.version:
                (session := restored(slot, save)).watcher = self._watch
            elif save != known:  # another copy has run its clock
                seconds = built(float, parse(save.state).get("seconds", 0))
                session.clock.set(max(session.clock.seconds, seconds))
        except FourwaysError:
            self._storage.shelve(slot, save)
            return None
        self._last[slot] = session, save
        return session

    def _watch(self, session: AnySession, before: AnyMatch, actions: Sequence[Action]) -> None:
        if session.ended:
            return
        mode, follows = session.mode, session.version
        if Restart() in actions and mode.restart_enters(before):
            self._hall.record(mode, before, final=True)
        if session.match.essence != before.essence:  # a tick of the clock is no new version
            session.version = following(follows, session.sitting)
        elif self.caught_up(session) is not session:
            return
        self._save(session, follows)
        if mode.dated:  # the day counts at once
            self._hall.keep(session)

    def _save(self, session: AnySession, follows: str) -> None:
        match = session.match
        state = json.dumps(match.stored() | {"seconds": session.clock.seconds})
        save, seen = Save(match.id, state, session.version), match.fingerprint
        self._storage.save_unfinished(
            session.slot, save, follows, seen if session.touched else None
        )
        self._last[session.slot] = session, save


def session_of(mode: AnyMode, match: AnyMatch) -> AnySession:
    kind: type[AnySession] = IshidoSession if isinstance(mode, IshidoMode) else FourSquareSession
    return kind(mode, match)


def restored(slot: str, save: Save) -> AnySession:
    expect((name := slot.partition(" ")[0]) in MODES)
    session = session_of(MODES[name], MODES[name].restored(parse(save.state)))
    expect(session.slot == slot)
    session.version = save.version
    return session


def described(session: AnySession) -> str:
    """Enough to tell an unfinished game from the others."""
    mode, match = session.mode, session.match
    deal = tr("deal {n}", n=match.deal) if match.deal and not mode.dated else ""
    name = tr(mode.title) if mode.heading(match) in ("", deal) else mode.heading(match)
    return dotted(name, deal, counted(match.tree.done, "{n} move", "{n} moves"))


def news_of(old: AnySession, newer: AnySession | None) -> str:
    """What to tell a player who was behind. Nothing, if the position is the same."""
    if newer is None:
        return tr("This game has been ended in another copy of Fourways.")
    if newer.match.id != old.match.id:
        return tr("Another copy of Fourways has started this game in place of yours.")
    moved = newer.match.tree.now != old.match.tree.now
    return tr("This game has been played on in another copy of Fourways.") if moved else ""

"""Where games are started, saved, resumed and ended."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from fourways.core.deals import random_deal
from fourways.core.words import Phrase
from fourways.foursquare import Puzzle
from fourways.ishido import ISHID_O_MATIC, Game
from fourways.ishido.rules import RULE_SETS
from fourways.play import saving
from fourways.play.foursquare import FourSquareSession
from fourways.play.hall import NO_NAME, Placing, entries_for, tidy_name
from fourways.play.ishido import IshidoSession
from fourways.play.request import Request
from fourways.play.saving import AnySession
from fourways.play.session import Mode
from fourways.play.settings import Settings
from fourways.play.tournament import new_tournament, tournament_game
from fourways.storage.entries import Entry, HallPage, Listing
from fourways.storage.store import Storage


class Lobby:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.settings = Settings.from_stored(storage.settings())
        self.last_game: IshidoSession | None = None  # the last one ended that may be reviewed
        self._tell: Callable[[Phrase], object] | None = None
        # Each mode's game, with the text it was stored as: another copy may have played on.
        self._sessions: dict[Mode, tuple[AnySession, str]] = {}

    def tell_notices_to(self, tell: Callable[[Phrase], object]) -> None:
        self._tell = tell
        self._pass_on_notices()

    def remember(self, **changes: Any) -> None:
        changes = {key: new for key, new in changes.items() if getattr(self.settings, key) != new}
        if changes:
            self.settings = replace(self.settings, **changes)
            self.storage.save_settings(changes)
            self._pass_on_notices()

    def unfinished(self, mode: Mode) -> AnySession | None:
        text = self.storage.unfinished(mode)
        session, known = self._sessions.get(mode, (None, None))
        if text != known and not (session and text and saving.agrees(session, text)):
            session = self._restore(mode, text) if text else None
        self._pass_on_notices()
        return None if session is None or self._outdated(session) else session

    def played_on_elsewhere(self, session: AnySession) -> AnySession | None:
        """The same game, if another copy of the program has taken it further."""
        stored = self.unfinished(session.mode)
        if stored is None or stored is session or stored.id != session.id:
            return None
        session.watchers.clear()
        return stored

    def resumable(self, request: Request) -> AnySession | None:
        """The mode's unfinished game, if it is what `request` asks for."""
        session = self.unfinished(request.mode)
        if session is None or request.new or request.opened:
            return None
        if request.deal and not (request.daily and request.deal == session.deal):
            return None
        if isinstance(session, IshidoSession):
            fits = request.rules in (None, session.game.rules)
            return session if fits and request.opponent in (None, session.opponent) else None
        puzzle = session.puzzle
        fits = request.size in (None, puzzle.size) and request.digits in (None, puzzle.digits)
        return session if fits else None

    def would_lose(self, request: Request) -> bool:
        """Whether to ask before `start`."""
        session = self.unfinished(request.mode)
        return session is not None and session.in_progress

    def start(self, request: Request) -> AnySession:
        session = self._deal(request)
        if old := self.unfinished(request.mode):
            old.watchers.clear()  # it must not save itself over the new one
            if old.played_out:
                self.end(old)
        chosen = bool(request.deal or request.opened) and not request.daily
        session.known_deal = chosen or self.storage.has_seen(saving.fingerprint(session))
        session.watchers.append(partial(self._save, session))
        self._save(session)
        if isinstance(session, IshidoSession) and (request.deal or request.opened):
            self._give_away(session)
        return session

    def has_played(self, daily: Request) -> bool:
        return self.storage.has_seen(saving.fingerprint(self._deal(daily)))

    def end(self, session: AnySession) -> list[Placing]:
        """Store the finished game, and give the places that it earned."""
        if session.ended:
            return []
        session.ended = True
        if isinstance(session, IshidoSession) and session.game.moves:
            self.last_game = None if session.tournament else session
        entries = entries_for(session, self.settings)
        self.storage.finish(session.mode, session.id, entries)
        self._sessions.pop(session.mode, None)
        best = [entry.id for entry in self.best(entries[0].listing)]
        return [Placing(entry, best.index(entry.id) + 1) for entry in entries if entry.id in best]

    def best(self, listing: Listing) -> list[Entry]:
        entries = self.storage.best(listing)
        self._pass_on_notices()
        return entries

    def sign(self, entry: Entry, name: str) -> None:
        name = tidy_name(name)
        self.storage.rename(entry.id, name or NO_NAME)
        self.remember(**{"second_name" if entry.player else "name": name})
        self._pass_on_notices()

    def tournament_listing(self) -> Listing:
        current = self.storage.tournament()
        return Listing(
            HallPage.TOURNAMENT, ISHID_O_MATIC.name, tournament=current.id if current else ""
        )

    def new_tournament_would_lose(self) -> bool:
        return self.would_lose(Request(Mode.TOURNAMENT)) or bool(
            self.best(self.tournament_listing())
        )

    def start_tournament(self, word: str = "") -> None:
        self.storage.start_tournament(new_tournament(word))
        self._pass_on_notices()

    def _deal(self, request: Request) -> AnySession:
        mode, opened, deal = request.mode, request.opened, request.deal or random_deal()
        settings = self.settings
        opponent = (request.opponent or settings.level) if mode is Mode.COMPUTER else None
        if isinstance(opened, Game):
            return IshidoSession(mode, opened, helps=[1] * opened.players, opponent=opponent)
        if isinstance(opened, Puzzle):
            return FourSquareSession(opened, helps=1)
        if mode is Mode.FOURSQUARE:
            size, digits = request.size or settings.size, request.digits or settings.digits
            if not request.daily:
                self.remember(size=size, digits=digits)
            return FourSquareSession(Puzzle.from_deal(deal, size=size, digits=digits))
        if mode is Mode.TOURNAMENT:
            if (tournament := self.storage.tournament()) is None:
                self.storage.start_tournament(tournament := new_tournament())
            return IshidoSession(mode, tournament_game(tournament), tournament=tournament.id)
        rules = request.rules or RULE_SETS[settings.rules]
        players = 1 if mode is Mode.SINGLE else 2
        game = Game.from_deal(deal, rules=rules, players=players)
        return IshidoSession(mode, game, opponent=opponent)

    def _restore(self, mode: Mode, text: str) -> AnySession | None:
        try:
            session = saving.restore(mode, text)
        except saving.DAMAGE:
            self.storage.shelve(mode)
            return None
        session.watchers.append(partial(self._save, session))
        session.saved_as = _progress(session)
        self._sessions[mode] = (session, text)
        return session

    def _outdated(self, session: AnySession) -> bool:
        """Whether it belongs to a tournament that a new one has replaced."""
        if not isinstance(session, IshidoSession) or not session.tournament:
            return False
        return session.tournament != self.tournament_listing().tournament

    def _save(self, session: AnySession) -> None:
        if session.ended or self._outdated(session):
            return
        if not self._overtaken(session):
            session.saved_as = _progress(session)
            text = saving.dump(session)
            seen = saving.fingerprint(session) if session.touched else None
            self.storage.save_unfinished(session.mode, session.id, text, seen)
            self._sessions[session.mode] = (session, text)
        self._pass_on_notices()

    def _overtaken(self, session: AnySession) -> bool:
        """Whether saving would only store a tick of the clock, over another copy's moves."""
        if session.saved_as != _progress(session):
            return False
        stored = self.storage.unfinished(session.mode)
        return stored is not None and not saving.agrees(session, stored)

    def _give_away(self, started: IshidoSession) -> None:
        """Another mode's unfinished game on the same stones is a known deal from now on."""
        for other in filter(
            None, map(self.unfinished, set(Mode) - {started.mode, Mode.FOURSQUARE})
        ):
            if saving.fingerprint(other) == saving.fingerprint(started):
                other.known_deal = True
                self._save(other)

    def _pass_on_notices(self) -> None:
        while self._tell and self.storage.notices:
            self._tell(self.storage.notices.pop(0))


def _progress(session: AnySession) -> object:
    return session.history.moves, session.history.done, session.helps, session.known_deal

"""Where games are started, left, resumed and ended."""

from dataclasses import dataclass, replace
from typing import Any

from fourways.core.deals import random_deal
from fourways.foursquare import Puzzle
from fourways.ishido import ISHID_O_MATIC, Game
from fourways.play.foursquare import FourSquareSession
from fourways.play.ishido import IshidoSession
from fourways.play.request import Request
from fourways.play.session import Mode

AnySession = IshidoSession | FourSquareSession


@dataclass(frozen=True)
class Settings:
    size: int = 3
    digits: int = 10
    outline_drag: bool = False
    animate: bool = True


class Lobby:
    def __init__(self) -> None:
        self.settings = Settings()
        self._sessions: dict[Mode, AnySession] = {}

    def remember(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def unfinished(self, mode: Mode) -> AnySession | None:
        return self._sessions.get(mode)

    def resumable(self, request: Request) -> AnySession | None:
        """The mode's unfinished game, if it is what `request` asks for."""
        session = self.unfinished(request.mode)
        if session is None or request.new or request.deal or request.opened:
            return None
        if isinstance(session, IshidoSession):
            return session if request.rules in (None, session.game.rules) else None
        puzzle = session.puzzle
        fits = request.size in (None, puzzle.size) and request.digits in (None, puzzle.digits)
        return session if fits else None

    def would_lose(self, request: Request) -> bool:
        """Whether to ask before `start`."""
        session = self.unfinished(request.mode)
        return session is not None and session.in_progress

    def start(self, request: Request) -> AnySession:
        session = self._deal(request)
        self._sessions[request.mode] = session
        return session

    def end(self, session: AnySession) -> None:
        session.ended = True
        self._sessions.pop(session.mode, None)

    def _deal(self, request: Request) -> AnySession:
        opened, deal = request.opened, request.deal or random_deal()
        if isinstance(opened, Game):
            return IshidoSession(request.mode, opened, helps=[1] * opened.players)
        if isinstance(opened, Puzzle):
            return FourSquareSession(opened, helps=1)
        if request.mode is Mode.FOURSQUARE:
            size, digits = (
                request.size or self.settings.size,
                request.digits or self.settings.digits,
            )
            self.remember(size=size, digits=digits)
            return FourSquareSession(Puzzle.from_deal(deal, size=size, digits=digits))
        players = 2 if request.mode is Mode.TWO_PLAYER else 1
        rules = request.rules or ISHID_O_MATIC
        return IshidoSession(request.mode, Game.from_deal(deal, rules=rules, players=players))

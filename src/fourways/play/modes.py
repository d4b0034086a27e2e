"""The class of session that plays each mode."""

from fourways.play.daily import DailyPuzzleSession, DailySession
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.ishido.computer import ComputerSession
from fourways.play.ishido.ladder import LadderSession
from fourways.play.ishido.practice import PracticeSession
from fourways.play.ishido.session import IshidoSession, TwoPlayerSession
from fourways.play.ishido.tournament import TournamentSession
from fourways.play.matches.session import AnySession
from fourways.play.setup import Mode

_ALL: list[type[AnySession]] = [
    IshidoSession,
    TwoPlayerSession,
    ComputerSession,
    TournamentSession,
    FourSquareSession,
    LadderSession,
    PracticeSession,
    DailySession,
    DailyPuzzleSession,
]
SESSIONS: dict[Mode, type[AnySession]] = {kind.mode: kind for kind in _ALL}

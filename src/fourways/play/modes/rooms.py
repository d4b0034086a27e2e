"""The games of a server's rooms. They allow no help, and enter no page of High scores."""

from fourways.core.words import Phrase, tr
from fourways.play.foursquare.mode import FourSquareMode
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import RULES, IshidoMode
from fourways.play.matches.match import PERSON, Helps, Seat
from fourways.play.matches.mode import Setup
from fourways.play.matches.options import Options
from fourways.play.memory import Memory
from fourways.play.modes.single import SINGLE

NO_HELP = Phrase("No help is allowed in a game with friends elsewhere.")


class InARoom(IshidoMode):
    """A match is made of one only when it is over, so the coach may study it."""

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (PERSON,) * self.players

    def again(self, match: IshidoMatch, memory: Memory) -> tuple[str, Setup]:
        return tr("Play alone"), SINGLE.setup(new=True)


ROOM_FOR_TWO = InARoom(
    "room-two-player", Phrase("Two players, online"), 101, (RULES,), players=2, remote=True
)
ROOM_TOURNAMENT = InARoom(
    "room-tournament", Phrase("Tournament, online"), 102, (RULES,), remote=True
)
ROOM_RACE = FourSquareMode(
    "room-race", Phrase("Race"), 103, (), helps=Helps(refused=NO_HELP), remote=True
)

"""Two people who place stones in turn, each for a score of their own."""

from fourways.core.words import Phrase, tr
from fourways.ishido import Colour
from fourways.play.ishido import wording
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import CLOCK, NEW_GAME, RULES, IshidoMode
from fourways.play.matches.match import PERSON, Seat
from fourways.play.matches.mode import Page
from fourways.play.matches.options import DEAL, Option, Options, number_in

PLAYERS = Option(
    "players", number_in(range(1, 3)), "Ishido's players", "1|2", deals=True, line="two players"
)


class TwoPlayer(IshidoMode):
    def seats(self, options: Options) -> tuple[Seat, ...]:
        return PERSON, PERSON

    def verdict(self, match: IshidoMatch) -> str:
        if match.winner is not None:
            return tr("Player {n} wins!", n=match.winner + 1)
        return tr("A draw") if match.game.stopped else tr("Ended early, with no winner")

    def result(self, match: IshidoMatch, player: int) -> str:
        return f"{wording.names_against(match.opponent)[player]}: {super().result(match, player)}"

    def end_warning(self) -> str:
        return tr("If you end it now, nobody wins. The points still enter the hall of fame.")


TWO_PLAYER = TwoPlayer(
    "two-player",
    Phrase("Two players"),
    number=2,
    options=(DEAL, RULES, PLAYERS, CLOCK),
    page=Page("two-player", Phrase("Two players"), 2, (RULES,)),
    key=PLAYERS,
    fixed={"players": 2},
    players=2,
    swatch=Colour.GREEN,
    icon="people",
    blurb=Phrase("Against a friend, or the computer"),
    form=NEW_GAME,
)

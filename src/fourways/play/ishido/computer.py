"""The two-player game against the computer."""

from typing import TYPE_CHECKING, NamedTuple, Self

from fourways.core.words import Phrase, dotted, tr
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.flows import Flow, think
from fourways.play.ishido import wording
from fourways.play.ishido.session import TwoPlayerSession
from fourways.play.matches.stored import Stored, expect
from fourways.play.setup import Mode, Setup
from fourways.search.levels import Level

if TYPE_CHECKING:
    from fourways.play.profile import Profile


class Opponent(NamedTuple):
    """What is said of one level."""

    name: Phrase
    against: Phrase


OPPONENTS: dict[str, Opponent] = {
    Level.NOVICE: Opponent(Phrase("Novice"), Phrase("Against the novice")),
    Level.EXPERT: Opponent(Phrase("Expert"), Phrase("Against the expert")),
    Level.MASTER: Opponent(Phrase("Master"), Phrase("Against the master")),
}


class ComputerSession(TwoPlayerSession):
    """The computer is the second player, and only the person enters the hall of fame."""

    mode = Mode.COMPUTER
    title = Phrase("Play the computer")
    opponent: str

    @classmethod
    def dealt(cls, setup: Setup, profile: "Profile") -> Self:
        session = super().dealt(setup, profile)
        session.opponent = setup.opponent or profile.settings.level
        return session

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        session = super().restored(stored)
        session.opponent = stored.take("opponent", str)
        expect(session.opponent in OPPONENTS)
        return session

    @property
    def people(self) -> range:
        return range(1)

    @property
    def names(self) -> list[str]:
        return names_against(self.opponent)

    @property
    def heading(self) -> str:
        return tr(OPPONENTS[self.opponent].against)

    @property
    def end_warning(self) -> str:
        return tr(
            "To end it now is to resign, and the computer wins. "
            "Your points still enter the hall of fame."
        )

    def computer_moves(self) -> Flow[str]:
        """Take its turn, and say what it did."""
        before, level = self.game, Level(self.opponent)
        text = tr("The computer is thinking…")
        square = yield from think(text, coach.computer_move, View.of(before), level)
        self._place(square)
        return dotted(self.names[1], wording.move(before, square))

    def _wins(self, player: int) -> str:
        if not (self.game.stopped or self.timed_out):
            return tr("You resigned: the computer wins")
        return tr("The computer wins!") if player else tr("You win!")


def names_against(opponent: str | None) -> list[str]:
    return [tr("You"), tr(OPPONENTS[opponent].name)] if opponent else wording.player_names()

"""The computer is the second player, and only the person enters the hall of fame."""

from fourways.core.words import Phrase, tr
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import CLOCK, NEW_GAME, RULES
from fourways.play.ishido.wording import OPPONENTS
from fourways.play.matches.match import PERSON, Seat
from fourways.play.matches.options import DEAL, Option, Options, one_of
from fourways.play.matches.stored import expect
from fourways.play.modes.two_player import TWO_PLAYER, TwoPlayer
from fourways.search.levels import Level


def _against(level: str) -> str:
    return tr(OPPONENTS[level].against) if level in OPPONENTS else ""


OPPONENT = Option(
    "opponent",
    one_of(*map(str, Level)),
    "play the computer",
    "|".join(Level),
    usual=lambda memory: memory.settings.level,
    setting="level",
    line="against the {}",
    heard=f"({'|'.join(Level)})",
    prompt=Phrase("Level"),
    choices=lambda memory: map(str, Level),
    about=lambda level: tr(OPPONENTS[level].about),
    note=_against,
)


class Computer(TwoPlayer):
    def ways(self) -> dict[str, Options]:
        return {_against(level): {"opponent": str(level)} for level in Level}

    def seats(self, options: Options) -> tuple[Seat, ...]:
        expect("opponent" in options)
        return PERSON, Seat(Level(options["opponent"]))

    def heading(self, match: IshidoMatch) -> str:
        return _against(match.options["opponent"])

    def verdict(self, match: IshidoMatch) -> str:
        if not match.played_out:
            return tr("You resigned: the computer wins")
        if match.winner is None:
            return tr("A draw")
        return tr("The computer wins!") if match.winner else tr("You win!")

    def end_warning(self) -> str:
        return tr(
            "To end it now is to resign, and the computer wins. "
            "Your points still enter the hall of fame."
        )


COMPUTER = Computer(
    "computer",
    Phrase("Play the computer"),
    number=3,
    options=(DEAL, RULES, OPPONENT, CLOCK),
    page=TWO_PLAYER.page,
    key=OPPONENT,
    implied={"players": 2},
    players=2,
    icon="computer",
    under=TWO_PLAYER.name,
    form=NEW_GAME,
)

"""A newcomer's first minute: a few guided moves, and then the game that they chose."""

from abc import abstractmethod

from fourways.core.words import Phrase, tr
from fourways.play.matches.mode import Setup
from fourways.play.profile import Profile
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Block, Group, Style

PAUSE = 1.4  # seconds in which to see what a move did
TIMER = "guide"  # which ends that pause


def is_newcomer(profile: Profile, setup: Setup) -> bool:
    """To its game. Whoever opens a file or a result, or has a game of that kind stored, is none."""
    game, storage = setup.mode.game, profile.storage
    if setup.opened or "score" in setup.sent or game in profile.settings.guided.split():
        return False
    finished = any(bool(each.size) == (game == "foursquare") for each in storage.listings())
    begun = any(each.mode.game == game for each in profile.saves.all_unfinished().values())
    return not (finished or begun)


class Guide(Screen):
    """What the two games' guides have in common."""

    note_style = Style.ACCENT  # its sentence is what to look at
    made = 0  # of its moves
    reminder: Phrase  # true of any move but the one asked for

    def __init__(self, host: Host, chosen: Setup) -> None:
        super().__init__(host)
        self._chosen = chosen

    @property
    def title(self) -> str:
        return tr("How to play")

    @property
    def setup(self) -> Setup:
        return self._chosen

    @property
    @abstractmethod
    def asked_for(self) -> tuple[str, ...]:
        """The spots to tap for the next move. The site's build records the guide by this."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the last move has been made."""

    def handlers(self) -> Handlers:
        return {Command.SKIP: self.finish}

    def guided(self, board: Block, sentence: str, moves: int) -> Group:
        status = tr("move {n} of {all}", n=min(self.made + 1, moves), all=moves)
        return self.framed(board, [Command.SKIP], status=status, note=sentence)

    def finish(self) -> None:
        self.profile.remember(
            guided=f"{self.profile.settings.guided} {self._chosen.mode.game}".strip()
        )
        self.host.show_home()  # where a game that asks a question first, or is refused, leaves them
        self.host.play(self._chosen)

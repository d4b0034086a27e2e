"""What the screens of both games have in common."""

from typing import Generic, TypeVar

from fourways.play.session import AnySession
from fourways.screens.host import Host
from fourways.screens.screen import Screen
from fourways.storage.entries import Listing

S = TypeVar("S", bound=AnySession)


class PlayingScreen(Screen, Generic[S]):
    """A screen on which a session is played."""

    def __init__(self, host: Host, session: S) -> None:
        super().__init__(host)
        self.session = session

    @property
    def listing(self) -> Listing:
        return self.session.listing

    def keeps_up(self) -> bool:
        """False if another copy of the program has played on, and its game is shown instead."""
        newer = self.profile.saves.caught_up(self.session)
        if newer is not self.session:
            self.host.show_game(newer)
        return newer is self.session

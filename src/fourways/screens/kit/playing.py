"""What the screens of both games have in common."""

from typing import Generic, TypeVar

from fourways.core.words import dotted, tr
from fourways.play.matches.mode import Setup
from fourways.play.matches.session import AnySession
from fourways.play.records.saves import news_of
from fourways.screens.kit.forms import notice
from fourways.screens.kit.host import Host
from fourways.screens.kit.screen import Screen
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

    @property
    def setup(self) -> Setup | None:
        return None if self.session.ended else self.session.setup

    def status_under(self, *said: str) -> str:
        """Without what is `said` already. A friend's result comes first, since room is short."""
        parts = [part for part in self.session.status.split(" · ") if part not in dotted(*said)]
        to_beat = tr("to beat: {target}", target="")
        return dotted(*sorted(parts, key=lambda part: not part.startswith(to_beat)))

    def leave(self) -> None:
        self.session.attend(False)
        self.profile.hall.keep(self.session)

    def keeps_up(self) -> bool:
        old, host = self.session, self.host
        if (newer := self.profile.saves.caught_up(old)) is old:
            return True
        host.forms.clear()  # they were about the old position
        host.show_game(newer) if newer else host.show_home()
        if not newer:
            host.ask(notice(tr(old.mode.title), news_of(old, newer)))
        elif news := news_of(old, newer):
            host.screen.say(news)
        return False

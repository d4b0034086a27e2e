"""What a solved puzzle brings: the time, its rank, the name, and what to do next."""

from collections.abc import Sequence
from functools import partial

from fourways.core.words import spaced, tr
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.records import days
from fourways.screens.kit.commands import Command
from fourways.screens.kit.forms import Form, Option
from fourways.screens.kit.host import Host
from fourways.screens.kit.name_fields import NameFields
from fourways.screens.page import Actions, Block, Style, Text, row


class ResultForm(Form):
    """It stands beside the finished board. Making it stores the game."""

    aside = True

    def __init__(self, host: Host, session: FourSquareSession) -> None:
        profile, placings = host.profile, host.profile.hall.store(session)
        super().__init__(
            session.verdict,
            "",
            Option(tr("Next puzzle"), partial(host.run, Command.NEW_GAME)),
            Option(Command.HALL.label, lambda: host.show_hall(placings, session.listing)),
            Option(tr("Close")),
        )
        self._host, self._session, self.aloud = host, session, session.result()
        self._name_fields = NameFields(profile.hall, placings)
        streak = days.streak(profile.storage).words if session.mode.dated else ""
        self._sequel = spaced(session.mode.sequel(session.match, profile), streak)

    def fields(self) -> Sequence[Block]:
        label = tr("Copied") if self.copied else Command.COPY.label
        share = self._host.button(Command.COPY, then=self._share, label=label)
        time = Text(self._session.result(), Style.FIGURE)
        sequel = [Text(self._sequel, Style.ACCENT)] if self._sequel else []
        if share.enabled:
            return [
                row(time, Actions((share,)), shares=(1, 0)),
                *sequel,
                *self._name_fields.blocks(),
            ]
        # A puzzle from a file has no line to share.
        saving = self._host.screen.handlers()[Command.SAVE_SOLUTION]
        save = self._host.button(Command.SAVE_SOLUTION, then=saving)
        return [time, *sequel, *self._name_fields.blocks(), Actions((save,))]

    def _share(self) -> None:
        self._host.screen.handlers()[Command.COPY]()

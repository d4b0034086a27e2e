"""Asking the name of a player who has earned a place."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from fourways.play.hall import NAME_LENGTH, Placing
from fourways.play.lobby import Lobby
from fourways.play.wording import questions, tr
from fourways.window.shared.requester import Choice, Requester, form


class NameField(QLineEdit):
    def __init__(self, name: str) -> None:
        super().__init__(name, placeholderText=tr("your name"))
        # Qt's own limit counts some characters twice.
        self.textChanged.connect(self._cut)

    def _cut(self, text: str) -> None:
        if len(text) > NAME_LENGTH:
            self.setText(text[:NAME_LENGTH])


def name_requester(
    lobby: Lobby, placing: Placing, title: str, result: str, then: Callable[[], object]
) -> Requester:
    """The entry is stored already; this only puts a name to it."""
    entry, rank = placing
    field = NameField(lobby.settings.names[entry.player])

    def sign() -> None:
        lobby.sign(entry, field.text())
        then()

    text = result + "\n" + tr(questions.PLACED, rank=rank)
    return Requester(
        title, text, [Choice(tr("OK"), sign)], body=form((tr("Name"), field)), width=360
    )

"""Pasting a friend's line."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from fourways.core.errors import FourwaysError
from fourways.play.sharing import request_from
from fourways.play.wording import tr
from fourways.window.shared.requester import Choice, Requester, cancel, form
from fourways.window.shared.screen import Host


def paste(host: Host) -> None:
    """Play the deal on the clipboard or, if there is none, ask for one."""
    try:
        request = request_from(QGuiApplication.clipboard().text())
    except FourwaysError:
        host.ask(_line_requester(host))
    else:
        host.play(request)


def _line_requester(host: Host) -> Requester:
    line = QLineEdit(placeholderText="Fourways Ishido, deal 48213")
    text = tr(
        "Paste the line that a friend sent, to play the same deal. "
        "Copy result, in a game or the hall of fame, makes such a line."
    )
    play = Choice(
        tr("Play"),
        lambda: host.play(request_from(line.text())),
        check=lambda: request_from(line.text()),
    )
    body = form((tr("Line"), line))
    return Requester(tr("A friend's deal"), text, [play, cancel()], body=body, width=560)

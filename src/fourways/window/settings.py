"""The settings that switch on and off."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from fourways.ishido import Colour, Stone, Symbol
from fourways.play.wording import tr
from fourways.window.ishido.requesters import StoneRows
from fourways.window.shared.commands import Command
from fourways.window.shared.requester import Choice, Requester
from fourways.window.shared.screen import Host
from fourways.window.shared.widgets import Switch

SWITCHES = {
    Command.COLOUR_MARKS: "colour_marks",
    Command.SHOW_LEGAL: "show_legal",
    Command.OUTLINE_DRAG: "outline_drag",
    Command.ANIMATE: "animate",
}


def settings_requester(host: Host) -> Requester:
    body = QWidget()
    column = QVBoxLayout(body)
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(StoneRows([*map(Stone, Symbol, Colour)], numbered=False))
    for command, name in SWITCHES.items():
        on = getattr(host.lobby.settings, name)
        column.addWidget(Switch(command.label, partial(host.run, command), on))
    return Requester(tr("Settings"), "", [Choice(tr("Close"), key="Esc")], body=body)

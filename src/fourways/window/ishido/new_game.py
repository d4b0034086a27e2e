"""The New game requester: who plays, by which rules, on which deal."""

from fourways.ishido.rules import RULE_SETS
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window.ishido.wording import mode_name
from fourways.window.shared import theme
from fourways.window.shared.requester import Choice, Requester, cancel, form
from fourways.window.shared.screen import Host
from fourways.window.shared.widgets import DealField, Stepper, label
from fourways.window.shared.words import tr

_MODES = (Mode.SINGLE, Mode.TWO_PLAYER)


def new_game_requester(host: Host, mode: Mode = Mode.SINGLE) -> Requester:
    players = Stepper(tr("Players"), _MODES, mode if mode in _MODES else Mode.SINGLE, mode_name)
    rules = Stepper(tr("Rules"), list(RULE_SETS), host.lobby.settings.rules, str)
    about, deal = label(size=13, colour=theme.QUIET, wrap=False), DealField()

    def describe() -> None:
        if RULE_SETS[rules.value].rim_scores:
            about.setText(tr("As on the Amiga: every square scores."))
        else:
            about.setText(tr("The Way of Stones: the rim scores nothing."))

    def start() -> None:
        host.lobby.remember(rules=rules.value)
        host.play(Request(players.value, deal.deal(), RULE_SETS[rules.value], new=True))

    rules.changed.connect(describe)
    describe()
    body = form((players.name, players), (rules.name, rules), ("", about), (tr("Deal"), deal))
    choices = [Choice(tr("OK"), start, check=deal.deal), cancel()]
    return Requester(tr("New game of Ishido"), "", choices, body=body)

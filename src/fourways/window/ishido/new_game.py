"""The New game requester: who plays, by which rules, on which deal."""

from fourways.ishido.rules import RULE_SETS
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.play.wording import tr
from fourways.play.wording.ishido import against, mode_name
from fourways.search.levels import Level
from fourways.window.shared import theme
from fourways.window.shared.requester import Choice, Requester, cancel, form
from fourways.window.shared.screen import Host
from fourways.window.shared.widgets import DealField, Stepper, label

_PLAYERS: list[tuple[Mode, str | None]] = [
    (Mode.SINGLE, None),
    (Mode.TWO_PLAYER, None),
    *((Mode.COMPUTER, level.value) for level in Level),
]


def new_game_requester(host: Host, mode: Mode = Mode.SINGLE) -> Requester:
    wanted = (mode, host.lobby.settings.level if mode is Mode.COMPUTER else None)
    players = Stepper(
        tr("Players"),
        _PLAYERS,
        wanted if wanted in _PLAYERS else _PLAYERS[0],
        lambda option: against(option[1]) if option[1] else mode_name(option[0]),
    )
    rules = Stepper(tr("Rules"), list(RULE_SETS), host.lobby.settings.rules, str)
    about, deal = label(size=13, colour=theme.QUIET, wrap=False), DealField()

    def describe() -> None:
        if RULE_SETS[rules.value].rim_scores:
            about.setText(tr("As on the Amiga: every square scores."))
        else:
            about.setText(tr("The Way of Stones: the rim scores nothing."))

    def start() -> None:
        mode, level = players.value
        host.lobby.remember(rules=rules.value, level=level or host.lobby.settings.level)
        host.play(Request(mode, deal.deal(), RULE_SETS[rules.value], opponent=level, new=True))

    rules.changed.connect(describe)
    describe()
    body = form((players.name, players), (rules.name, rules), ("", about), (tr("Deal"), deal))
    choices = [Choice(tr("OK"), start, check=deal.deal), cancel()]
    return Requester(tr("New game of Ishido"), "", choices, body=body)

"""The New game requester: a size and a number of digits, each between two arrows."""

from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window.shared.requester import Choice, Requester, cancel, form
from fourways.window.shared.screen import Host
from fourways.window.shared.widgets import DealField, Stepper
from fourways.window.shared.words import tr


def new_puzzle_requester(host: Host) -> Requester:
    settings = host.lobby.settings
    size = Stepper(tr("Size"), SIZES, settings.size, lambda n: f"{n} × {n}")
    digits = Stepper(
        tr("Digits"), DIGITS, settings.digits, lambda n: tr("{n}  (0 to {last})", n=n, last=n - 1)
    )

    deal = DealField()

    def start() -> None:
        host.play(
            Request(Mode.FOURSQUARE, deal.deal(), size=size.value, digits=digits.value, new=True)
        )

    body = form((size.name, size), (digits.name, digits), (tr("Deal"), deal))
    return Requester(
        tr("New game"),
        "",
        [Choice(tr("OK"), start, check=deal.deal), cancel()],
        body=body,
        width=400,
    )

"""The New game requester: a size and a number of digits, each between two arrows."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.play.wording import tr
from fourways.window.foursquare.difficulty import DifficultyMap, difficulty_name
from fourways.window.shared.requester import Choice, Requester, cancel, form
from fourways.window.shared.screen import Host
from fourways.window.shared.widgets import DealField, Stepper, label


def new_puzzle_requester(host: Host) -> Requester:
    settings = host.lobby.settings
    size = Stepper(tr("Size"), SIZES, settings.size, lambda n: f"{n} × {n}")
    digits = Stepper(
        tr("Digits"), DIGITS, settings.digits, lambda n: tr("{n}  (0 to {last})", n=n, last=n - 1)
    )
    deal, hardness, overview = DealField(), label(wrap=False), DifficultyMap()

    def describe() -> None:
        hardness.setText(difficulty_name(size.value, digits.value))
        overview.point_at(size.value, digits.value)
        for stepper in (size, digits):
            stepper.setAccessibleDescription(tr("Difficulty {how}", how=hardness.text()))

    def pick(new_size: int, new_digits: int) -> None:
        size.step(new_size - size.value)
        digits.step(new_digits - digits.value)

    def start() -> None:
        host.play(
            Request(Mode.FOURSQUARE, deal.deal(), size=size.value, digits=digits.value, new=True)
        )

    size.changed.connect(describe)
    digits.changed.connect(describe)
    overview.picked.connect(pick)
    describe()
    body = QWidget()
    row = QHBoxLayout(body)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(24)
    fields = (size.name, size), (digits.name, digits), (tr("Deal"), deal)
    row.addWidget(form(*fields, (tr("Difficulty"), hardness)))
    row.addWidget(overview)
    text = tr("Difficulty is the solver's effort. Fewer digits is not always easier.")
    choices = [Choice(tr("OK"), start, check=deal.deal), cancel()]
    return Requester(tr("New game"), text, choices, body=body, width=640)

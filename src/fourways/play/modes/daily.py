"""Ishido, with the date as the deal."""

from datetime import date

from fourways.core.words import Phrase, tr
from fourways.ishido import ISHID_O_MATIC
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import IshidoMode
from fourways.play.matches.match import FREE_AIDS
from fourways.play.matches.mode import Page, Setup
from fourways.play.matches.of_the_day import DAY, SAME_FOR_ALL, OfTheDay
from fourways.play.matches.options import Options
from fourways.play.memory import Memory
from fourways.play.modes.single import SINGLE
from fourways.storage.entries import DAYS_DEAL, Listing


class Daily(OfTheDay, IshidoMode):
    def of_the_day(self, day: date) -> Options:
        return {"rules": ISHID_O_MATIC.name}

    def again(self, match: IshidoMatch, memory: Memory) -> tuple[str, Setup]:
        return tr("Play again"), SINGLE.setup(new=True)  # the same stones would only be practice


DAILY = Daily(
    "daily",
    Phrase("Today's deal"),
    number=6,
    options=(DAY,),
    page=Page(
        DAYS_DEAL,
        Phrase("The day's deal"),
        6,
        only=lambda _: Listing(DAYS_DEAL, ISHID_O_MATIC.name),
    ),
    key=DAY,
    implied={},
    refusal=SAME_FOR_ALL,
    helps=FREE_AIDS,
    medals=(2, 5, 8),
    dated=True,
)

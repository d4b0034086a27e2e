"""A page of the hall of fame as headings and cells, for the screens and the terminal alike."""

from contextlib import suppress
from datetime import date

from fourways.core import dates
from fourways.core.errors import FourwaysError
from fourways.core.names import shown_name
from fourways.core.words import Phrase, dotted, language, number, percent, stopwatch, tr
from fourways.ishido import read_record
from fourways.ishido.rules import rules_label
from fourways.play.foursquare.wording import KINDS, setting
from fourways.play.ishido.computer import OPPONENTS
from fourways.play.ishido.wording import four_ways, helps_used, rung
from fourways.play.records import days
from fourways.storage.entries import Entry, HallPage, Listing

PAGE_NAMES = {
    HallPage.SINGLE: Phrase("Single player"),
    HallPage.TWO_PLAYER: Phrase("Two players"),
    HallPage.TOURNAMENT: Phrase("Tournament"),
    HallPage.LADDER: Phrase("Ladder"),
    HallPage.DAILY: Phrase("The day's deal"),
    HallPage.FOURSQUARE: Phrase("FourSquare"),
}


def title(listing: Listing) -> str:
    page = tr(PAGE_NAMES[listing.page])
    if listing.size and listing.digits:
        return dotted(page, setting(listing.size, listing.digits), tr(KINDS[listing.grade]))
    return (
        page if listing.tournament is not None else dotted(page, rules_label(listing.rules or ""))
    )


def headings(page: HallPage) -> list[str]:
    own = [tr("Score"), tr("Four-ways"), tr("Stones left")]
    if page is HallPage.FOURSQUARE:
        own = [tr("Time"), tr("Moves made")]
    return ["#", tr("Name"), *own, tr("Helps"), tr("Deal"), tr("Date"), tr("Notes")]


def cells(rank: int, entry: Entry) -> list[str]:
    """One for each heading."""
    if entry.seconds is not None:
        own = [
            stopwatch(entry.seconds) + number(int(entry.seconds * 10) % 10 / 10, 1)[1:],
            str(entry.moves),
        ]
    else:
        own = [number(entry.score or 0), str(entry.four_ways), str(entry.stones_left)]
    deal, day = str(entry.deal or "–"), entry.date[:10]
    if language() != "en":
        day = dates.written(date.fromisoformat(day), "yMd")
    return [
        str(rank),
        shown_name(entry.name),
        *own,
        str(entry.helps),
        deal,
        day,
        notes(entry),
    ]


def _outcome(entry: Entry) -> str:
    score, rival = entry.score or 0, entry.rival
    if entry.listing.page is HallPage.TWO_PLAYER:
        with suppress(FourwaysError):
            if not (game := read_record(entry.record)).stopped:
                return tr("resigned") if entry.opponent else tr("ended early")
            rival = game.scores[entry.player - 1]
    if rival is None:
        return ""
    return tr("won") if score > rival else tr("lost") if score < rival else tr("a draw")


def notes(entry: Entry) -> str:
    opponent = OPPONENTS.get(entry.opponent or "")
    return dotted(
        tr(opponent.against) if opponent else rung(entry.rung) if entry.rung else "",
        _outcome(entry),
        tr("Together") * entry.together,
        tr("{n} s a move", n=entry.move_clock) * bool(entry.move_clock),
        days.remarks(entry) or tr("known deal") * entry.known_deal,
    )


def history_cells(entry: Entry) -> tuple[str, ...]:
    """The date, the game, the result, the name and notes."""
    listing, result = entry.listing, days.summary(entry)
    game = tr(PAGE_NAMES[listing.page])
    if listing.size:
        game = f"{listing.size}×{listing.size} {tr(KINDS[listing.grade])}"
    figures = (
        "" if entry.four_ways is None else tr(four_ways(entry.four_ways)),
        helps_used(entry.helps),
        "" if entry.accuracy is None else tr("accuracy {share}", share=percent(entry.accuracy)),
    )
    day = dates.written(date.fromisoformat(entry.date[:10]), "yMMMd")
    return day, game, result, shown_name(entry.name), dotted(*figures, notes(entry))

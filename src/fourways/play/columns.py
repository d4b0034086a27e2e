"""A page of the hall of fame as headings and cells, for the screens and the terminal alike."""

from fourways.core.words import Phrase, dotted, number, stopwatch, tr
from fourways.play.foursquare.wording import KINDS, setting
from fourways.play.hall import tidy_name
from fourways.play.ishido.computer import OPPONENTS
from fourways.storage.entries import Entry, HallPage, Listing

PAGE_NAMES = {
    HallPage.SINGLE: Phrase("Single player"),
    HallPage.TWO_PLAYER: Phrase("Two players"),
    HallPage.TOURNAMENT: Phrase("Tournament"),
    HallPage.FOURSQUARE: Phrase("FourSquare"),
}


def title(listing: Listing) -> str:
    page = tr(PAGE_NAMES[listing.page])
    if listing.size and listing.digits:
        return dotted(page, setting(listing.size, listing.digits), tr(KINDS[listing.grade]))
    return page if listing.tournament is not None else dotted(page, listing.rules or "")


def headings(page: HallPage) -> list[str]:
    own = [tr("Score"), tr("Four-ways"), tr("Stones left")]
    if page is HallPage.FOURSQUARE:
        own = [tr("Time"), tr("Moves made")]
    return ["#", tr("Name"), *own, tr("Helps"), tr("Deal"), tr("Date"), tr("Notes")]


def cells(rank: int, entry: Entry) -> list[str]:
    """One for each heading."""
    if entry.seconds is not None:
        own = [f"{stopwatch(entry.seconds)}.{int(entry.seconds * 10) % 10}", str(entry.moves)]
    else:
        own = [number(entry.score or 0), str(entry.four_ways), str(entry.stones_left)]
    opponent = OPPONENTS.get(entry.opponent or "")
    notes = dotted(tr(opponent.against) if opponent else "", tr("known deal") * entry.known_deal)
    deal = str(entry.deal or "–")
    return [str(rank), tidy_name(entry.name), *own, str(entry.helps), deal, entry.date[:10], notes]

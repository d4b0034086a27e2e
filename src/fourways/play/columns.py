"""A page of the hall of fame as headings and cells, for the window and the terminal alike."""

from fourways.core.words import Phrase, stopwatch
from fourways.storage.entries import Entry, HallPage, Listing

PAGE_NAMES = {
    HallPage.SINGLE: Phrase("Single player"),
    HallPage.TWO_PLAYER: Phrase("Two players"),
    HallPage.TOURNAMENT: Phrase("Tournament"),
    HallPage.FOURSQUARE: Phrase("FourSquare"),
}


def title(listing: Listing) -> Phrase:
    page = PAGE_NAMES[listing.page]
    if listing.page is HallPage.FOURSQUARE:
        return Phrase(
            "{page}, {n}×{n}, {digits} digits", page=page, n=listing.size, digits=listing.digits
        )
    if listing.page is HallPage.TOURNAMENT:
        return page
    return Phrase("{page}, {rules}", page=page, rules=listing.rules)


def headings(page: HallPage) -> list[Phrase]:
    own = ["Time", "Moves"] if page is HallPage.FOURSQUARE else ["Score", "Four-ways", "Left"]
    return [Phrase(name) for name in ["Name", *own, "Helps", "Deal", "Date", "Notes"]]


def cells(entry: Entry) -> list[str | Phrase]:
    """One for each heading. A plain string is the player's or a number, never to be translated."""
    if entry.seconds is not None:
        own = [f"{stopwatch(entry.seconds)}.{int(entry.seconds * 10) % 10}", str(entry.moves)]
    else:
        own = [f"{entry.score:,}", str(entry.four_ways), str(entry.stones_left)]
    return [
        entry.name,
        *own,
        str(entry.helps),
        str(entry.deal or "–"),
        entry.date[:10],
        _notes(entry),
    ]


def _notes(entry: Entry) -> str | Phrase:
    if entry.opponent:
        template = "vs {level}, known deal" if entry.known_deal else "vs {level}"
        return Phrase(template, level=Phrase(entry.opponent))
    return Phrase("known deal") if entry.known_deal else ""

"""A page of the hall of fame as headings and cells, for the screens and the terminal alike."""

from contextlib import suppress
from datetime import date

from fourways.core import dates
from fourways.core.errors import FourwaysError
from fourways.core.names import shown_name
from fourways.core.words import dotted, language, number, percent, stopwatch, tr
from fourways.ishido import read_record
from fourways.play.foursquare.wording import KINDS
from fourways.play.ishido.mode import RULES
from fourways.play.ishido.wording import four_ways, helps_used
from fourways.play.modes import PAGES
from fourways.play.records import days
from fourways.play.records.hall import mode_of
from fourways.storage.entries import FRIEND, Entry, Listing
from fourways.storage.store import Storage


def listings(storage: Storage) -> list[Listing]:
    """Those with a ranked entry, page by page."""
    stored = storage.listings()
    return [each for name in PAGES for each in stored if each.page == name]


def page_name(listing: Listing) -> str:
    return tr(PAGES[listing.page].title) if listing.page in PAGES else listing.page


def title(listing: Listing) -> str:
    # A page with one list still names its rules, unless the list is a tournament's.
    ruled = listing.rules and listing.tournament is None
    dividers = PAGES[listing.page].dividers or ((RULES,) if ruled else ())
    values = (each.note(getattr(listing, each.name)) for each in dividers if each.note)
    return dotted(page_name(listing), *values)


def headings(listing: Listing) -> list[str]:
    own = [tr("Score"), tr("Four-ways"), tr("Stones left")]
    if listing.size:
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


def outcome(entry: Entry) -> str:
    score, rival = entry.score or 0, entry.rival
    if mode_of(entry).remote:
        place, players = entry.options.get("place"), entry.options.get("among")
        said = {"won": tr("won"), "lost": tr("lost"), "drawn": tr("a draw")}
        placed = tr("place {n} of {all}", n=place, all=players) if place else ""
        return said.get(entry.options.get("outcome", ""), placed)
    if mode_of(entry).players == 2:
        with suppress(FourwaysError):
            if not (game := read_record(entry.record)).stopped:
                return tr("resigned") if "opponent" in entry.options else tr("ended early")
            rival = game.scores[entry.player - 1]
    if rival is None:
        return ""
    return tr("won") if score > rival else tr("lost") if score < rival else tr("a draw")


def notes(entry: Entry) -> str:
    """The options that its page does not show, the outcome, and whether it was a first try."""
    mode = mode_of(entry)
    noted = {
        each.name: each.note(entry.options[each.name])
        for each in mode.options
        if each.note and each.name in entry.options and each.name not in Listing._fields
    }
    against = noted.pop(mode.key.name, "") if mode.key else ""
    known = tr("known deal") if entry.known_deal else ""
    known = tr("a friend's, by link") if entry.mode == FRIEND else known
    return dotted(
        against,
        "" if mode.remote else outcome(entry),
        *noted.values(),
        days.remarks(entry) or known,
    )


def history_cells(entry: Entry) -> tuple[str, ...]:
    """The date, the game, the result, the name and notes."""
    listing, result = entry.listing, days.summary(entry)
    game = page_name(listing)
    if listing.size:
        game = f"{listing.size}×{listing.size} {tr(KINDS[listing.grade])}"
    if (mode := mode_of(entry)).remote:
        game, result = tr(mode.title), dotted(outcome(entry), result)
    figures = (
        "" if entry.four_ways is None else tr(four_ways(entry.four_ways)),
        helps_used(entry.helps),
        "" if entry.accuracy is None else tr("accuracy {share}", share=percent(entry.accuracy)),
    )
    day = dates.written(date.fromisoformat(entry.date[:10]), "yMMMd")
    return day, game, result, shown_name(entry.name), dotted(*figures, notes(entry))

"""The hall of fame: what a finished game enters, and what an entry can start again."""

import datetime
import unicodedata
import uuid
from functools import partial
from typing import NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.foursquare import read_puzzle, write_puzzle
from fourways.ishido import Game, read_record, write_record
from fourways.ishido.rules import rules_named
from fourways.play.ishido import IshidoSession
from fourways.play.request import Request
from fourways.play.saving import AnySession
from fourways.play.session import Mode
from fourways.play.settings import Settings
from fourways.storage.entries import Entry, HallPage, Listing

NAME_LENGTH = 24
NO_NAME = "Anonymous"
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Placing(NamedTuple):
    entry: Entry
    rank: int  # from 1


def tidy_name(name: str) -> str:
    """One short line. Controls go, since they could disturb the text around the name."""
    kept = (
        character
        for character in " ".join(unicodedata.normalize("NFC", name).split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _BIDI_CONTROLS
    )
    return "".join(kept)[:NAME_LENGTH].strip()


def listing_of(session: AnySession) -> Listing:
    if not isinstance(session, IshidoSession):
        return Listing(HallPage.FOURSQUARE, size=session.puzzle.size, digits=session.puzzle.digits)
    game = session.game
    page = HallPage.TWO_PLAYER if game.players == 2 else HallPage.SINGLE
    if session.tournament:
        page = HallPage.TOURNAMENT
    return Listing(page, rules=game.rules.name, tournament=session.tournament)


def entries_for(session: AnySession, settings: Settings) -> list[Entry]:
    """An entry for each person who played, under the name last used."""
    entry = partial(
        Entry,
        listing=listing_of(session),
        known_deal=session.known_deal,
        date=datetime.datetime.now().astimezone().isoformat(timespec="seconds"),
        moves=session.history.done,
    )
    names = [name or NO_NAME for name in settings.names]
    if not isinstance(session, IshidoSession):
        return [
            entry(
                id=_entry_id(session, 0),
                name=names[0],
                helps=session.helps,
                deal=session.puzzle.deal,
                record=write_puzzle(session.puzzle),
                ranked=session.played_out and session.history.done > 0 and not session.gave_up,
                seconds=round(session.clock.seconds, 3),
            )
        ]
    game = session.game
    return [
        entry(
            id=_entry_id(session, player),
            name=names[player],
            helps=session.helps[player],
            deal=game.deal,
            record=write_record(game),
            ranked=len(game.moves) > player,
            score=game.scores[player],
            four_ways=game.four_ways[player],
            stones_left=game.stones_left,
            player=player,
            opponent=session.opponent,
        )
        for player in session.people
    ]


def recorded_game(entry: Entry) -> Game:
    """An Ishido entry's game, to replay."""
    keep_secret(entry.listing)
    return read_record(entry.record)


def play_again(entry: Entry) -> Request:
    keep_secret(entry.listing)
    listing = entry.listing
    if listing.page is HallPage.FOURSQUARE:
        if entry.deal is None:
            return Request.to_open(read_puzzle(entry.record))
        return Request(Mode.FOURSQUARE, deal=entry.deal, size=listing.size, digits=listing.digits)
    if entry.deal is None:
        return Request.to_open(recorded_game(entry).rewound(), entry.opponent)
    mode = Mode.COMPUTER if entry.opponent else Mode(listing.page)
    return Request(mode, entry.deal, rules_named(listing.rules or ""), opponent=entry.opponent)


def _entry_id(session: AnySession, player: int) -> str:
    """Two copies of the program that end the very same game make one entry of it."""
    moves = " ".join(map(str, session.history.moves[: session.history.done]))
    time = 0 if isinstance(session, IshidoSession) else session.clock.seconds
    game = f"{session.id} {player} {moves} {session.helps} {time}"
    return uuid.uuid5(uuid.NAMESPACE_OID, game).hex


def keep_secret(listing: Listing) -> None:
    if listing.page is HallPage.TOURNAMENT:
        raise FourwaysError(Phrase("A tournament's stones stay secret."))

"""A line that tells a friend a deal and a result, and reading one back.

What comes before the colon is a format: it is never translated, and every release must read it.
"""

import re
import unicodedata

from fourways.core.deals import parse_deal
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase, stopwatch
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.ishido import Game
from fourways.ishido.rules import ISHID_O_MATIC, RULE_SETS
from fourways.play.hall import keep_secret, listing_of, recorded_game
from fourways.play.ishido import IshidoSession
from fourways.play.request import Request
from fourways.play.saving import AnySession
from fourways.play.session import Mode
from fourways.play.wording import counted, helps_used, tr
from fourways.search.levels import Level
from fourways.storage.entries import Entry, HallPage, Listing

_GAME = r"\b(?:ishido|foursquare)\b"
_LINE = re.compile(rf"({_GAME})((?:(?!{_GAME})[^:]){{0,80}}?)\bdeal #?(\d+(?:,\d{{3}})*)\b")
_PUZZLE = re.compile(r"(\d+) ?[x×] ?\1\W+(\d+) digits")
_LONGEST = 10_000


def line_for(session: AnySession) -> str:
    keep_secret(listing := listing_of(session))
    if isinstance(session, IshidoSession):
        aids = _aids(sum(session.helps), session.known_deal)
        return _ishido(session.game, session.opponent, aids)
    puzzle, solved = session.puzzle, session.played_out and not session.gave_up
    time = (session.clock.seconds, session.history.done) if solved else None
    aids = _aids(session.helps, session.known_deal)
    return _foursquare(listing, puzzle.deal, time, aids)


def line_for_entry(entry: Entry) -> str:
    listing, aids = entry.listing, _aids(entry.helps, entry.known_deal)
    if listing.page is not HallPage.FOURSQUARE:
        return _ishido(recorded_game(entry), entry.opponent, aids)
    time = (entry.seconds or 0, entry.moves)
    return _foursquare(listing, entry.deal, time, aids)


def request_from(text: str) -> Request:
    """The game that a line names, wherever it stands in a message."""
    tidy = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST]).lower().split())
    if not (found := _LINE.search(tidy)):
        example = "Fourways Ishido, deal 48213"
        raise FourwaysError(Phrase("That names no deal. A line starts like “{x}”.", x=example))
    game, options, deal = found[1], found[2], parse_deal(found[3])
    if game == "foursquare":
        setting = _PUZZLE.search(options)
        if not setting or int(setting[1]) not in SIZES or int(setting[2]) not in DIGITS:
            raise FourwaysError(Phrase("A puzzle needs a size, 3×3 to 8×8, and 4 to 10 digits."))
        return Request(Mode.FOURSQUARE, deal, size=int(setting[1]), digits=int(setting[2]))
    rules = next((r for name, r in RULE_SETS.items() if name in options), ISHID_O_MATIC)
    if level := next((level.value for level in Level if level in options), None):
        return Request(Mode.COMPUTER, deal, rules, opponent=level)
    return Request(Mode.TWO_PLAYER if "two players" in options else Mode.SINGLE, deal, rules)


def _ishido(game: Game, opponent: str | None, aids: list[str]) -> str:
    name = ["Ishido", *[f"{game.rules.name} rules"] * (game.rules != ISHID_O_MATIC)]
    points = counted(game.scores[0], "1 point", "{n} points")
    if game.players == 2:
        name.append(f"against the {opponent}" if opponent else "two players")
        points = tr("{points} to {other}", points=points, other=f"{game.scores[1]:,}")
    left = counted(game.stones_left, "1 stone left", "{n} stones left")
    result = [
        points,
        counted(sum(game.four_ways[: 1 if opponent else 2]), "1 four-way", "{n} four-ways"),
        left if game.stones_left else tr("board cleared"),
    ]
    return _line(name, game.deal, result + aids)


def _foursquare(
    listing: Listing, deal: int | None, time: tuple[float, int] | None, aids: list[str]
) -> str:
    result = [tr("not solved")]
    if time:
        moves = counted(time[1], "1 move", "{n} moves")
        result = [tr("solved in {time}", time=stopwatch(time[0])), moves]
    name = [f"FourSquare {listing.size}×{listing.size}", f"{listing.digits} digits"]
    return _line(name, deal, result + aids)


def _aids(helps: int, known_deal: bool) -> list[str]:
    return [helps_used(helps) or tr("no help"), *[tr("known deal")] * known_deal]


def _line(name: list[str], deal: int | None, result: list[str]) -> str:
    if deal is None:
        raise FourwaysError(Phrase("This game has no deal number. Send its file instead."))
    return f"Fourways {', '.join(name)}, deal {deal}: {', '.join(result)}"

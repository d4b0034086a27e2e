"""A line that tells a friend a deal and a result, and reading one back.

The line is a format: it is never translated, and every release must read it.
"""

import re
import unicodedata
from dataclasses import replace

from fourways.core.deals import parse_deal
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase, stopwatch
from fourways.foursquare import Grade
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.ishido.rules import ISHID_O_MATIC, RULE_SETS
from fourways.play.hall import recorded_game
from fourways.play.links import read_link
from fourways.play.options import number_in
from fourways.play.session import AnySession
from fourways.play.setup import Mode, Setup
from fourways.search.levels import RUNGS, Level
from fourways.storage.entries import Entry, HallPage

EXAMPLE = "Fourways Ishido, deal 48213"
_GAME = r"\b(?:ishido|foursquare)\b"
_LINE = re.compile(rf"({_GAME})((?:(?!{_GAME})[^:]){{0,80}}?)\bdeal #?(\d+(?:,\d{{3}})*)\b")
_PUZZLE = re.compile(r"(\d+) ?[x×] ?\1\W+(\d+) digits")
_LONGEST = 10_000


def line_for(session: AnySession) -> str:
    return line_for_entry(replace(session.entries()[0], helps=session.all_helps))


def line_for_entry(entry: Entry) -> str:
    name, result = (_foursquare if entry.listing.page is HallPage.FOURSQUARE else _ishido)(entry)
    if entry.deal is None:
        raise FourwaysError(Phrase("This game has no deal number. Send its file instead."))
    result.append(_some(entry.helps, "help") if entry.helps else "no help")
    result += ["known deal"] * entry.known_deal
    return f"Fourways {', '.join(name)}, deal {entry.deal}: {', '.join(result)}"


def setup_from(text: str) -> Setup:
    """The game that a line or a link names, wherever it stands in a message."""
    tidy = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST]).lower().split())
    found, link = _LINE.search(tidy), re.search(r"\?\S*\bplay=[^\s>)]+", tidy)
    if link and not found and (linked := read_link(link[0].rstrip(".,!"))):
        return linked
    if not found:
        raise FourwaysError(Phrase("That names no deal. A line starts like “{x}”.", x=EXAMPLE))
    game, options, deal = found[1], found[2], parse_deal(found[3])
    words = re.findall(r"[\w-]+", options)
    if game == "foursquare":
        setting = _PUZZLE.search(options)
        if not setting or int(setting[1]) not in SIZES or int(setting[2]) not in DIGITS:
            raise FourwaysError(Phrase("A puzzle needs a size, 3×3 to 8×8, and 4 to 10 digits."))
        grade = next((grade for grade in Grade if grade in words), None)
        size, digits = int(setting[1]), int(setting[2])
        return Setup(Mode.FOURSQUARE, deal, size=size, digits=digits, grade=grade)
    rules = next((r for name, r in RULE_SETS.items() if name in words), ISHID_O_MATIC)
    if rung := re.search(r"\brung (\d+)\b", options):
        return Setup(Mode.LADDER, deal, rules, rung=number_in(RUNGS)(rung[1]))
    if level := next((level.value for level in Level if level in words), None):
        return Setup(Mode.COMPUTER, deal, rules, opponent=level)
    return Setup(Mode.TWO_PLAYER if "two players" in options else Mode.SINGLE, deal, rules)


def _ishido(entry: Entry) -> tuple[list[str], list[str]]:
    game, opponent = recorded_game(entry), entry.opponent
    name = ["Ishido", *[f"{game.rules.name} rules"] * (game.rules != ISHID_O_MATIC)]
    name += [f"rung {entry.rung}"] * bool(entry.rung)
    points = _some(game.scores[0], "point")
    if game.players == 2:
        name.append(f"against the {opponent}" if opponent else "two players")
        points += f" to {game.scores[1]:,}"
    four_ways = _some(sum(game.four_ways[: 1 if opponent else 2]), "four-way")
    left = f"{_some(game.stones_left, 'stone')} left" if game.stones_left else "board cleared"
    return name, [points, four_ways, left]


def _foursquare(entry: Entry) -> tuple[list[str], list[str]]:
    size, digits = entry.listing.size, entry.listing.digits
    solved = [f"solved in {stopwatch(entry.seconds or 0)}", _some(entry.moves, "move")]
    name = [f"FourSquare {size}×{size}", f"{digits} digits", *filter(None, [entry.listing.grade])]
    return name, solved if entry.ranked else ["not solved"]


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"

"""The options of `fourways play`. A link to the site takes the same ones, by the same names."""

from collections.abc import Callable, Mapping
from typing import Any

from fourways.core import dates
from fourways.core.deals import DEALS
from fourways.core.errors import FourwaysError
from fourways.core.text import quoted
from fourways.core.words import Phrase
from fourways.foursquare.puzzle import DIGITS, SIZES, grade_named
from fourways.ishido.rules import ISHID_O_MATIC, rules_named
from fourways.play.setup import PROBLEMS, Mode, Setup
from fourways.search.levels import RUNGS, Level

# The options that make sense for each game.
OPTIONS = {
    "ishido": (
        *("deal", "rules", "players", "tournament", "opponent", "rung", "practice", "daily"),
        *("together", "clock"),
    ),
    "foursquare": ("size", "digits", "grade", "deal", "daily"),
}


def number_in(allowed: range) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and int(text) in allowed:
            return int(text)
        limits = {"low": f"{allowed[0]:,}", "high": f"{allowed[-1]:,}"}
        raise FourwaysError(
            Phrase("{item} is not a number from {low} to {high}", item=quoted(text), **limits)
        )

    return read


def one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() in words:
            return text.lower()
        among = ", ".join(words)
        raise FourwaysError(Phrase("{item} is none of {among}", item=quoted(text), among=among))

    return read


def _flag(text: str) -> bool:
    return not text or one_of("1", "true", "yes", "0", "false", "no")(text)[0] in "1ty"


READERS: dict[str, Callable[[str], Any]] = {
    "deal": number_in(DEALS),
    "rules": rules_named,
    "players": number_in(range(1, 3)),
    "tournament": _flag,
    "opponent": one_of(*map(str, Level)),
    "rung": number_in(RUNGS),
    "practice": number_in(PROBLEMS),
    "daily": dates.past_day,
    "together": _flag,
    "clock": number_in(range(1, 3601)),
    "size": number_in(SIZES),
    "digits": number_in(DIGITS),
    "grade": grade_named,
}


def setup_for(game: str, options: Mapping[str, Any]) -> Setup:
    """`options` are as `READERS` give them. One that is missing or None was not given."""
    deal, rules, players, day = map(options.get, ("deal", "rules", "players", "daily"))
    tournament, opponent = options.get("tournament"), options.get("opponent")
    rung, practice = options.get("rung"), options.get("practice")
    if day and any(options.get(name) for name in OPTIONS[game] if name != "daily"):
        raise FourwaysError(
            Phrase("the day's game is the same for everyone, and takes no other option")
        )
    if day:
        return Setup.of_the_day(Mode.DAILY if game == "ishido" else Mode.DAILY_PUZZLE, day)
    if game == "foursquare":
        size, digits, grade = map(options.get, ("size", "digits", "grade"))
        return Setup(Mode.FOURSQUARE, deal, size=size, digits=digits, grade=grade)
    together, clock = bool(options.get("together")), options.get("clock") or 0
    if clock and (practice or rung or tournament):
        raise FourwaysError(Phrase("a problem, a rung or a tournament has no move clock"))
    if together and (practice or rung or tournament or opponent or players == 2):
        raise FourwaysError(Phrase("to play together is to share a single player's game"))
    if practice and (deal or rules or tournament or opponent or rung or players == 2):
        raise FourwaysError(
            Phrase("a practice problem has its own stones, and takes no other option")
        )
    if practice:
        return Setup(Mode.PRACTICE, practice=practice)
    if rung and (tournament or opponent or players == 2):
        raise FourwaysError(Phrase("a rung is raced by one player, with no other opponent"))
    if rung:
        return Setup(Mode.LADDER, deal, rules, rung=rung)
    if tournament and (deal or opponent or players == 2 or rules not in (None, ISHID_O_MATIC)):
        raise FourwaysError(
            Phrase("a tournament has its own stones, one player and the default rules")
        )
    if tournament:
        return Setup(Mode.TOURNAMENT)
    if opponent and players == 1:
        raise FourwaysError(Phrase("a game with an opponent has two players"))
    mode = Mode.COMPUTER if opponent else Mode.TWO_PLAYER if players == 2 else Mode.SINGLE
    return Setup(mode, deal, rules, opponent=opponent, together=together, move_clock=clock)


def options_of(setup: Setup) -> tuple[str, dict[str, object]]:
    """The game and the options that give `setup`."""
    game = "foursquare" if setup.mode in (Mode.FOURSQUARE, Mode.DAILY_PUZZLE) else "ishido"
    if setup.daily:
        return game, {"daily": dates.day_of(setup.deal or 0)}
    values = vars(setup) | {
        "daily": None,
        "together": int(setup.together),
        "clock": setup.move_clock,
        "rules": setup.rules and setup.rules.name,
        "players": 2 * (setup.mode is Mode.TWO_PLAYER),
        "tournament": int(setup.mode is Mode.TOURNAMENT),
    }
    return game, {name: values[name] for name in OPTIONS[game] if values[name]}

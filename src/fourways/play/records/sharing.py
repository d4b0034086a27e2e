"""A line that tells a friend a deal and a result, and reading one back.

The line is a format: it is never translated, and every release must read it.
"""

import re
import unicodedata
from dataclasses import replace

from fourways.core import dates
from fourways.core.deals import parse_deal
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase, stopwatch
from fourways.foursquare import Grade
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.ishido.rules import ISHID_O_MATIC, RULE_SETS
from fourways.play.ishido.session import history_of
from fourways.play.links import link_in
from fourways.play.matches.session import AnySession
from fourways.play.options import READERS, number_in
from fourways.play.records.hall import recorded_game
from fourways.play.setup import Mode, Setup
from fourways.search.levels import RUNGS, Level
from fourways.storage.entries import Entry

EXAMPLE = "Fourways Ishido, deal 48213"
_GAME = r"\b(?:ishido|foursquare)\b"
_LINE = re.compile(rf"({_GAME})((?:(?!{_GAME})[^:]){{0,80}}?)\bdeal #?(\d+(?:,\d{{3}})*)\b")
_PUZZLE = re.compile(r"(\d+) ?[x×] ?\1\W+(\d+) digits")
_SIXTH = 11  # moves
_COUNTS = ("⬜", *(f"{count}\ufe0f\u20e3" for count in range(1, 10)))
_LONGEST = 10_000


def message_of(session: AnySession, going_on: bool = False) -> str:
    return message_for(session.entries()[0], going_on)


def message_for(entry: Entry, going_on: bool = False) -> str:
    """The line and, below it, a picture that spoils nothing."""
    if entry.listing.tournament:
        raise FourwaysError(Phrase("A tournament's stones stay secret."))
    if entry.deal is None:
        raise FourwaysError(Phrase("This game has no deal number. Send its file instead."))
    name, result, picture = _foursquare(entry) if entry.listing.size else _ishido(entry, going_on)
    helps = entry.helps + entry.other_helps
    result.append(_some(helps, "help") if helps else "no help")
    result += ["known deal"] * entry.known_deal + ["late"] * entry.late
    picture += " " + "💡" * min(helps, 5) if helps else ""
    return f"Fourways {', '.join(name)}, deal {entry.deal}: {', '.join(result)}\n{picture}"


def setup_from(text: str) -> Setup:
    """The game that a line or a link names, wherever it stands in a message."""
    tidy = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST]).lower().split())
    found = _LINE.search(tidy)
    if not found and (linked := link_in(tidy)):
        return linked
    if not found:
        raise FourwaysError(Phrase("That names no deal. A line starts like “{x}”.", x=EXAMPLE))
    setup = _game(found[1], found[2], parse_deal(found[3]))
    if (day := dates.day_of(setup.deal or 0)) and day <= dates.latest_day():
        daily = Setup.of_the_day(Mode.DAILY_PUZZLE if setup.size else Mode.DAILY, day)
        if (
            setup.mode in (Mode.SINGLE, Mode.FOURSQUARE)
            and replace(setup, mode=daily.mode) == daily
        ):
            setup = daily
    return replace(setup, target=_target(setup, tidy[found.end() :]))


def _target(setup: Setup, result: str) -> int | None:
    if setup.size and (time := re.match(r": solved in ((?:\d{1,4}:)?\d\d?:\d\d)\b", result)):
        return sum(int(part) * 60**at for at, part in enumerate(reversed(time[1].split(":"))))
    points = re.match(r": (\d{1,3}(?:,?\d{3}){0,3}) points?\b", result)
    alone = setup.mode not in (Mode.TWO_PLAYER, Mode.COMPUTER)
    return int(points[1].replace(",", "")) if points and alone and not setup.size else None


def _game(game: str, options: str, deal: int) -> Setup:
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
    clock = re.search(r"\b(\d+) s a move\b", options)
    setup = Setup(Mode.SINGLE, deal, rules, move_clock=READERS["clock"](clock[1]) if clock else 0)
    if level := next((level.value for level in Level if level in words), None):
        return replace(setup, mode=Mode.COMPUTER, opponent=level)
    if re.search(r"\btwo players\b", options):
        return replace(setup, mode=Mode.TWO_PLAYER)
    return replace(setup, together="together" in words)


def _ishido(entry: Entry, going_on: bool) -> tuple[list[str], list[str], str]:
    game, opponent = recorded_game(entry), entry.opponent
    name = ["Ishido", *[f"{game.rules.name} rules"] * (game.rules != ISHID_O_MATIC)]
    name += [f"rung {entry.rung}"] * bool(entry.rung)
    points = _some(game.scores[0], "point")
    if game.players == 2:
        name.append(f"against the {opponent}" if opponent else "two players")
        points += f" to {game.scores[1]:,}"
        if not (game.stopped or going_on):
            points += ", resigned" if opponent else ", ended early"
    name += ["together"] if entry.together else []
    name += [f"{entry.move_clock} s a move"] if entry.move_clock else []
    four_ways = _some(sum(game.four_ways[: 1 if opponent else 2]), "four-way")
    left = f"{_some(game.stones_left, 'stone')} left" if game.stones_left else "board cleared"
    made = [
        state.four_ways[0] if opponent else sum(state.four_ways)
        for state in history_of(game).states
    ]
    sixths = (made[first : first + _SIXTH + 1] for first in range(0, 6 * _SIXTH, _SIXTH))
    marks = ("⬛" if len(part) < 2 else _COUNTS[min(part[-1] - part[0], 9)] for part in sixths)
    return name, [points, four_ways, left], "".join(marks)


def _foursquare(entry: Entry) -> tuple[list[str], list[str], str]:
    size, digits = entry.listing.size, entry.listing.digits
    solved = [f"solved in {stopwatch(entry.seconds or 0)}", _some(entry.moves, "move")]
    name = [f"FourSquare {size}×{size}", f"{digits} digits", *filter(None, [entry.listing.grade])]
    hard = 1 + [*Grade].index(entry.listing.grade) if entry.listing.grade else 0
    picture = ("🟨" * hard + "⬜" * (4 - hard) if hard else "🎲") + ("✅" if entry.ranked else "❌")
    return name, solved if entry.ranked else ["not solved"], picture


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"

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
from fourways.play.ishido.match import tree_of
from fourways.play.links import link_in
from fourways.play.matches.mode import Setup
from fourways.play.matches.options import Option, Options, read_named
from fourways.play.matches.session import AnySession
from fourways.play.modes import MODES, OPTIONS, setup_for
from fourways.play.records.hall import play_again, recorded_game
from fourways.storage.entries import Entry

EXAMPLE = "Fourways Ishido, deal 48213"
_GAME = r"\b(?:ishido|foursquare)\b"
_LINE = re.compile(rf"({_GAME})((?:(?!{_GAME})[^:]){{0,80}}?)\bdeal #?(\d+(?:,\d{{3}})*)\b")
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
    result, picture = _foursquare(entry) if entry.listing.size else _ishido(entry, going_on)
    helps = entry.helps + entry.other_helps
    result.append(_some(helps, "help") if helps else "no help")
    result += ["known deal"] if entry.known_deal else []
    result += ["late"] if entry.late else []
    picture += " " + "💡" * min(helps, 5) if helps else ""
    return f"{line_for(play_again(entry))}: {', '.join(result)}\n{picture}"


def line_for(setup: Setup) -> str:
    """As far as the result."""
    mode, options = setup.mode, setup.mode.spelt_out(setup.options)
    said = [
        option.line.format(value)
        for name, value in options.items()
        if (option := OPTIONS[mode.game][name]).line and value != option.plain
    ]
    joint = " " if "size" in options else ", "
    return f"Fourways {mode.game_title}{joint}{', '.join([*said, f'deal {setup.deal}'])}"


def setup_from(text: str) -> Setup:
    """The game that a line or a link names, wherever it stands in a message."""
    tidy = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST]).lower().split())
    found = _LINE.search(tidy)
    if not found and (linked := link_in(text[:_LONGEST])):
        return linked
    if not found:
        raise FourwaysError(Phrase("That names no deal. A line starts like “{x}”.", x=EXAMPLE))
    game, options = found[1], Options(deal=parse_deal(found[3]))
    options |= {name: _heard(each, found[2]) for name, each in OPTIONS[game].items() if each.line}
    setup = setup_for(game, options).the_same_for_all()
    claims = (mode.claims(setup) for mode in MODES.values() if mode.game == game)
    setup = next(filter(None, claims), setup)
    return replace(setup, target=_target(setup, tidy[found.end() :]))


def _heard(option: Option, words: str) -> object:
    pattern = option.heard or re.escape(option.line).replace(r"\{\}", r"([\w-]+)")
    if not (found := re.search(rf"(?<![\w-]){pattern}(?![\w-])", words)):
        if option.missing:
            raise FourwaysError(option.missing)
        return None
    if found.groups():
        return read_named(option.name, option.read, found[1])
    fixed = (mode.fixed[option.name] for mode in MODES.values() if option.name in mode.fixed)
    return next(fixed, True)


def _target(setup: Setup, result: str) -> int | None:
    if setup.mode.game == "foursquare":
        time = re.match(r": solved in ((?:\d{1,4}:)?\d\d?:\d\d)\b", result)
        parts = reversed(time[1].split(":")) if time else ()
        return sum(int(part) * 60**at for at, part in enumerate(parts)) if time else None
    points = re.match(r": (\d{1,3}(?:,?\d{3}){0,3}) points?\b", result)
    return int(points[1].replace(",", "")) if points and setup.mode.players == 1 else None


def _ishido(entry: Entry, going_on: bool) -> tuple[list[str], str]:
    game, opponent = recorded_game(entry), entry.options.get("opponent")
    points = _some(game.scores[0], "point")
    if game.players == 2:
        points += f" to {game.scores[1]:,}"
        if not (game.stopped or going_on):
            points += ", resigned" if opponent else ", ended early"
    made = [sum(state.four_ways[: 1 if opponent else 2]) for state in tree_of(game).states]
    left = f"{_some(game.stones_left, 'stone')} left" if game.stones_left else "board cleared"
    sixths = (made[first : first + _SIXTH + 1] for first in range(0, 6 * _SIXTH, _SIXTH))
    marks = ("⬛" if len(part) < 2 else _COUNTS[min(part[-1] - part[0], 9)] for part in sixths)
    return [points, _some(made[-1], "four-way"), left], "".join(marks)


def _foursquare(entry: Entry) -> tuple[list[str], str]:
    solved = [f"solved in {stopwatch(entry.seconds or 0)}", _some(entry.moves, "move")]
    hard = 1 + [*Grade].index(entry.listing.grade) if entry.listing.grade else 0
    picture = ("🟨" * hard + "⬜" * (4 - hard) if hard else "🎲") + ("✅" if entry.ranked else "❌")
    return solved if entry.ranked else ["not solved"], picture


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"

"""The commands and their options."""

import argparse
import contextlib
from collections.abc import Callable, Sequence
from typing import Any, NoReturn, TypeVar

from fourways import __version__
from fourways.core.errors import FourwaysError
from fourways.core.text import quoted
from fourways.foursquare.notation import check_order
from fourways.ishido.rules import RULE_SETS
from fourways.play.options import OPTIONS, READERS
from fourways.play.setup import PROBLEMS
from fourways.search.levels import Level

T = TypeVar("T")

_LEVELS = [level.value for level in Level]
# The options that make sense for each game, and for a file.
_OPTIONS_FOR = OPTIONS | {"a file": ("order",), "the menu": ()}


class _Parser(argparse.ArgumentParser):
    """Raises our own error, where argparse would print its usage and exit."""

    def __init__(self, **options: Any) -> None:
        # An abbreviation would stop working when a later option shared its first letters.
        super().__init__(allow_abbrev=False, **options)
        self.add_argument("--version", action="version", version=f"fourways {__version__}")

    def error(self, message: str) -> NoReturn:
        raise FourwaysError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    arguments = _parser().parse_args(argv)
    game = arguments.game
    if arguments.command in ("play", "new"):
        what = game if game in OPTIONS else "a file" if game else "the menu"
        for option in sorted({*READERS, "order"}.difference(_OPTIONS_FOR[what])):
            if getattr(arguments, option, None):
                advice = "" if game else ": name a game, ishido or foursquare"
                raise FourwaysError(f"--{option} does not apply to {what}{advice}")
    return arguments


def _parser() -> _Parser:
    parser = _Parser(
        prog="fourways",
        description="Ishido and FourSquare. With no command, it opens the menu.",
        epilog="Exit status: 0 done, 1 impossible puzzle, 2 bad input or usage, 3 out of time.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    parser.set_defaults(command="play", game=None, terminal=False)
    _add_terminal(parser)

    def command(name: str, does: str) -> _Parser:
        return commands.add_parser(name, help=does, description=does[0].upper() + does[1:] + ".")

    play = command("play", "open a game, a record or a puzzle")
    play.add_argument("game", nargs="?", type=_game_or_file, metavar="ishido|foursquare|FILE")
    _add_deal_options(play)
    play.add_argument("--tournament", action="store_true", help="Ishido's tournament")
    _add_option(play, "opponent", "|".join(_LEVELS), "play the computer")
    play.add_argument("--together", action="store_true", help="take turns, for one score")
    _add_option(play, "clock", "S", "so many seconds for each move of Ishido")
    _add_option(play, "rung", "N", "race that rung of the ladder, 1 to 8")
    _add_option(
        play, "daily", "YYYY-MM-DD", "the day's game; today's by default", nargs="?", const=""
    )
    _add_terminal(play)
    _add_order(play)

    new = command("new", "print a record with no moves, or a puzzle")
    new.add_argument("game", choices=["ishido", "foursquare"], type=str.lower)
    _add_deal_options(new)

    check = command("check", "score a record, or say whether a puzzle is in solved order")
    _add_files(check)
    _add_order(check)

    solve = command("solve", "solve a puzzle, or find a record's best line knowing the order")
    _add_files(solve)
    _add_order(solve)
    solve.add_argument(
        "--seconds", type=_seconds, default=10.0, metavar="S", help="for each file; 10 by default"
    )

    autoplay = command("autoplay", "finish a record without knowing the stones' order")
    _add_files(autoplay)
    strength = autoplay.add_mutually_exclusive_group()
    strength.add_argument("--level", choices=_LEVELS, type=str.lower, help="master by default")
    _add_option(strength, "rung", "N", "that rung of the ladder, 1 to 8")

    _add_files(command("review", "rate each move of a record"))

    scores = command("scores", "print the hall of fame").add_mutually_exclusive_group()
    scores.add_argument("--json", action="store_true", help="one JSON object for each entry")
    scores.add_argument("--csv", action="store_true", help="comma-separated values")

    stats = command("stats", "print the streak, the ladder and practice")
    stats.add_argument("--json", action="store_true", help="one JSON object")
    export = command("export", "write everything that is stored to one file")
    export.add_argument("file", metavar="FILE", help="- is standard output")
    merge = command("import", "merge an export into what is stored")
    merge.add_argument("file", metavar="FILE", help="- is standard input")

    shortcut = command("shortcut", "add the game to the applications menu, on Linux")
    shortcut.add_argument("--remove", action="store_true", help="take it out again")
    return parser


def _add_deal_options(parser: _Parser) -> None:
    _add_option(parser, "deal", "N", "1 to 999999999; random by default")
    _add_option(parser, "rules", "R", " or ".join(RULE_SETS))
    _add_option(parser, "players", "1|2", "Ishido's players")
    _add_option(parser, "practice", "N", f"that Ishido problem, 1 to {len(PROBLEMS)}")
    _add_option(parser, "size", "N", "FourSquare's size, 3 to 8")
    _add_option(parser, "digits", "N", "FourSquare's digits, 4 to 10")
    _add_option(parser, "grade", "G", "easy, medium, hard or expert; with none, an Original")


def _add_option(parser: Any, name: str, form: str, does: str, **more: Any) -> None:
    parser.add_argument(f"--{name}", type=_checked(READERS[name]), metavar=form, help=does, **more)


def _add_files(parser: _Parser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="- is standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")


def _add_terminal(parser: _Parser) -> None:
    does = "play line by line, with no window"
    parser.add_argument("--terminal", action="store_true", default=argparse.SUPPRESS, help=does)


def _add_order(parser: _Parser) -> None:
    parser.add_argument(
        "--order", type=_checked(check_order), help="the order of a tile's sides, such as TRBL"
    )


def _game_or_file(text: str) -> str:
    return text.lower() if text.lower() in OPTIONS else text


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) < float("inf"):
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")


def _checked(convert: Callable[[str], T]) -> Callable[[str], T]:
    def read(text: str) -> T:
        try:
            return convert(text)
        except FourwaysError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read

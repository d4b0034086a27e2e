"""The commands and their options."""

import argparse
import contextlib
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from fourways import __version__
from fourways.core.errors import FourwaysError
from fourways.core.text import quoted
from fourways.foursquare.notation import check_order
from fourways.search.levels import RUNGS, Level

if TYPE_CHECKING:
    from fourways.play.matches.options import Option

T = TypeVar("T")

_GAMES = ("ishido", "foursquare")
_LIMITS = {  # each is well above what a class of 32 behind one address needs
    "rooms": (600, "in an hour, with new rounds"),
    "seats": (2000, "in an hour"),
    "actions": (10_000, "in a minute"),
    "requests": (10_000, "that only read, in a minute"),
    "streams": (300, "at once"),
}


class _Parser(argparse.ArgumentParser):
    """Raises our own error, where argparse would print its usage and exit."""

    def __init__(self, **options: Any) -> None:
        # An abbreviation would stop working when a later option shared its first letters.
        super().__init__(allow_abbrev=False, **options)
        self.add_argument("--version", action="version", version=f"fourways {__version__}")

    def error(self, message: str) -> NoReturn:
        raise FourwaysError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    words = sys.argv[1:] if argv is None else argv
    # The commands that only read files need not wait for the modes to load.
    options = _options() if {"play", "new"} & {*words} else {}
    arguments = _parser(options).parse_args(words)
    game = arguments.game
    if options and arguments.command in ("play", "new"):
        what = game if game in options else "a file" if game else "the menu"
        own = options.get(what, ["order"] if game else [])
        own = [*own, "moves"] if game == "ishido" else own
        for name in sorted({"order", "moves"}.union(*options.values()).difference(own)):
            if getattr(arguments, name, None):
                advice = "" if game else ": name a game, ishido or foursquare"
                raise FourwaysError(f"--{name} does not apply to {what}{advice}")
    return arguments


def _options() -> "dict[str, dict[str, Option]]":
    from fourways.play.modes import OPTIONS

    return OPTIONS


def _parser(options: "dict[str, dict[str, Option]]") -> _Parser:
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
    play.add_argument("game", nargs="?", type=_game_or_file, metavar="ishido|foursquare|FILE|URL")
    play.add_argument("--moves", metavar="SQUARES", help="of Ishido, already made: as in 'b1 c1'")
    _add_terminal(play)
    _add_order(play)

    new = command("new", "print a record with no moves, or a puzzle")
    new.add_argument("game", choices=_GAMES, type=str.lower)
    for option in {name: it for each in options.values() for name, it in each.items()}.values():
        _add_option(play, option)
        if option.deals:
            _add_option(new, option)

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
    strength.add_argument(
        "--level", choices=[*map(str, Level)], type=str.lower, help="master by default"
    )
    strength.add_argument(
        "--rung",
        type=_whole(RUNGS[0], RUNGS[-1]),
        metavar="N",
        help="that rung of the ladder, 1 to 8",
    )
    strength.add_argument(
        "--maxims", type=_checked(_maxims), metavar="N|all", help="follow the first so many maxims"
    )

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

    _add_serving(command("serve", "hold rooms for friends elsewhere, and serve the site"))

    shortcut = command("shortcut", "add the game to the applications menu, on Linux")
    shortcut.add_argument("--remove", action="store_true", help="take it out again")
    return parser


def _add_option(parser: _Parser, option: "Option") -> None:
    how: dict[str, Any] = {"type": _checked(option.read), "metavar": option.form.strip("[]")}
    if option.form.startswith("["):
        how |= {"nargs": "?", "const": ""}
    parser.add_argument(
        f"--{option.name}", help=option.help, **how if option.form else {"action": "store_true"}
    )


def _add_serving(parser: _Parser) -> None:
    add = parser.add_argument
    add("--host", metavar="H", help="the address to listen on; the loopback address by default")
    add("--port", type=_whole(0, 65535), default=8000, metavar="N", help="0 takes any that is free")
    add("--site", metavar="FOLDER", help="a site that has been built")
    add("--database", metavar="URL", help="postgresql://… or sqlite:///FILE")
    add("--workers", type=_whole(1, 64), default=1, metavar="N", help="above 1 needs PostgreSQL")
    add(
        "--origin", action="append", default=[], metavar="URL", help="another site that may call it"
    )
    add(
        "--trust-proxy",
        action="append",
        default=[],
        metavar="IP",
        help="believe its X-Forwarded-For",
    )
    for name, (most, when) in _LIMITS.items():
        does = f"from one address {when}; {most} by default, and 0 for no limit"
        add(f"--most-{name}", type=_whole(0, 10**9), default=most, metavar="N", help=does)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        from fourways.play.matches.options import number_in

        return number_in(range(least, most + 1))(text)

    return _checked(read)


def _maxims(text: str) -> int:
    from fourways.ishido.maxims import MAXIMS
    from fourways.play.matches.options import number_in

    return len(MAXIMS) if text.lower() == "all" else number_in(range(len(MAXIMS) + 1))(text)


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
    return text.lower() if text.lower() in _GAMES else text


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

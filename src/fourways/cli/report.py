"""How commands go through their files and report on them."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.text import printable
from fourways.foursquare import Puzzle
from fourways.ishido import Game, write_record
from fourways.play.files import load, read_any

if TYPE_CHECKING:
    from fourways.play.profile import Profile

DONE, IMPOSSIBLE, BAD_INPUT, OUT_OF_TIME = 0, 1, 2, 3
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports those signals
_WORST_LAST = (DONE, IMPOSSIBLE, OUT_OF_TIME, BAD_INPUT)


class File(NamedTuple):
    """A file that has been read."""

    name: str
    source: bytes
    content: Game | Puzzle

    @property
    def game(self) -> Game:
        if not isinstance(self.content, Game):
            raise FourwaysError(
                "this is a FourSquare puzzle, and the command needs an Ishido record"
            )
        return self.content


class Report(NamedTuple):
    """What to print for one file, with --json and without."""

    keys: dict[str, object]
    text: str
    status: int = DONE


def remark(text: str) -> None:
    if sys.stderr:
        print(printable(text), file=sys.stderr)


@contextmanager
def stored(read_only: bool = False) -> Iterator["Profile"]:
    """What the storage has to say follows."""
    from fourways.play.profile import Profile
    from fourways.storage.store import Storage

    storage = Storage(read_only=read_only)
    try:
        yield Profile(storage)
    finally:
        storage.close()
        for notice in storage.notices:
            remark(f"fourways: {notice}")


def open_file(name: str, arguments: argparse.Namespace) -> File:
    source = load(name)
    order = getattr(arguments, "order", None)
    content = read_any(source, order=order, warn=lambda text: remark(f"{name}: warning: {text}"))
    return File(name, source, content)


def report_each(
    arguments: argparse.Namespace, report_on: Callable[[File], Report], *, name_each: bool = False
) -> int:
    status = DONE
    for name in arguments.files:
        try:
            report = report_on(open_file(name, arguments))
        except FourwaysError as error:
            remark(f"{name}: {error}")
            report = Report({"error": str(error)}, "", BAD_INPUT)
        text = report.text
        if arguments.json:
            text = json.dumps({"file": name, **report.keys}) + "\n"
        elif text and name_each and len(arguments.files) > 1:
            text = f"# {printable(name)}\n{text}\n"
        print(text, end="", flush=True)
        status = max(status, report.status, key=_WORST_LAST.index)
    return status


def game_keys(game: Game) -> dict[str, object]:
    return {
        "scores": game.scores,
        "four_ways": game.four_ways,
        "stones_left": game.stones_left,
        "legal": [str(square) for square in game.legal],
    } | ({"goal": game.goal.written, "reached": game.reached} if game.goal else {})


def finished_game(file: File, game: Game) -> Report:
    already = "play had stopped already; " if file.game.stopped else ""
    remark(f"{file.name}: {already}{game_summary(game)}")
    return Report(game_keys(game) | {"moves": list(map(str, game.moves))}, write_record(game))


def game_summary(game: Game) -> str:
    scores = " and ".join(f"{score:,}" for score in game.scores)
    four_ways = " and ".join(map(str, game.four_ways))
    outcome = "reached" if game.reached else "not reached"
    goal = f"; goal {game.goal.written}: {outcome}" if game.goal else ""
    return f"score {scores}; four-ways {four_ways}; stones left {game.stones_left}{goal}"

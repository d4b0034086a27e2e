"""`fourways solve`: solve a puzzle, or find a record's best line knowing the stones' order."""

import argparse
from dataclasses import replace

from fourways.cli.report import (
    IMPOSSIBLE,
    OUT_OF_TIME,
    File,
    Report,
    finished_game,
    remark,
    report_each,
)
from fourways.cli.waiting import watching
from fourways.foursquare import FourwaysError, Position, Puzzle, write_puzzle
from fourways.foursquare.notation import read_puzzle_and_order
from fourways.play import coach
from fourways.play.foursquare import hints
from fourways.search.outcome import Status

_SECONDS_FOR_OTHER_ORDERS = 2


def run(arguments: argparse.Namespace) -> int:
    def solve(file: File) -> Report:
        if isinstance(file.content, Puzzle):
            return _solve_puzzle(file, arguments.order, arguments.seconds)
        with watching(file.name) as watch:
            game = coach.best_line(file.game, arguments.seconds, watch)
        return finished_game(file, game)

    return report_each(arguments, solve, name_each=True)


def _solve_puzzle(file: File, order: str | None, seconds: float) -> Report:
    puzzle, order = read_puzzle_and_order(file.source, order)
    with watching(file.name) as watch:
        outcome = hints.solve(puzzle, seconds, watch)
        left = min(seconds - outcome.seconds, _SECONDS_FOR_OTHER_ORDERS)
        impossible = outcome.status is Status.IMPOSSIBLE
        better = hints.other_order(puzzle, order, left, watch) if impossible else None
    keys: dict[str, object] = {"status": outcome.status, "seconds": round(outcome.seconds, 6)}
    if outcome.tiles:
        text = write_puzzle(replace(puzzle, tiles=outcome.tiles))
        return Report(keys | {"tiles": list(map(str, outcome.tiles))}, text)
    if impossible:
        advice = f", but it can be solved with --order {better}" if better else ""
        cause = _clashing_pins(puzzle)
        remark(f"{file.name}: impossible with its sides read as {order}{cause}{advice}")
        return Report(keys, "", IMPOSSIBLE)
    remark(f"{file.name}: no answer in {seconds:g} s; --seconds allows more")
    return Report(keys, "", OUT_OF_TIME)


def _clashing_pins(puzzle: Puzzle) -> str:
    try:
        Position.start(puzzle)
    except FourwaysError as error:
        return f" ({error})"
    return ""

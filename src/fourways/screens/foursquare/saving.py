"""Saving a puzzle, or its solution, as a file."""

from pathlib import Path

from fourways.core.words import Phrase, tr
from fourways.foursquare import Puzzle, write_puzzle
from fourways.play.files import write_file
from fourways.screens.display import Pick
from fourways.screens.kit.host import Host


def save_puzzle(host: Host, puzzle: Puzzle) -> None:
    saved = Phrase("Saved {name}: the puzzle as it started, without your moves.")
    _save(host, tr("Save the puzzle"), puzzle, [puzzle.deal or "puzzle"], saved)


def save_solution(host: Host, solution: Puzzle) -> None:
    saved = Phrase("Saved {name}: the solution.")
    _save(host, tr("Save the solution"), solution, [solution.deal, "solution"], saved)


def _save(host: Host, title: str, puzzle: Puzzle, parts: list[object], saved: Phrase) -> None:
    def write(path: str) -> None:
        write_file(path, write_puzzle(puzzle))
        host.screen.say(tr(saved.template, name=Path(path).name))

    name = "-".join([f"{puzzle.size}x{puzzle.size}", *map(str, filter(None, parts))])
    host.pick(Pick(title, f"{name}.foursquare"), write)

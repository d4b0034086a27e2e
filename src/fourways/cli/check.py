"""`fourways check`: score a record, or say whether a puzzle is in solved order."""

import argparse

from fourways.cli.report import File, Report, game_keys, game_summary, report_each
from fourways.core.text import printable
from fourways.ishido import Game


def run(arguments: argparse.Namespace) -> int:
    return report_each(arguments, _check)


def _check(file: File) -> Report:
    name, content = printable(file.name), file.content
    if isinstance(content, Game):
        legal = (
            "legal " + " ".join(map(str, content.legal)) if content.legal else "play has stopped"
        )
        return Report(game_keys(content), f"{name}: {game_summary(content)}; {legal}\n")
    size, solved = content.size, content.solved
    order = "in solved order" if solved else "not in solved order"
    keys: dict[str, object] = {"size": size, "solved": solved, "grade": content.grade}
    grade = f", {content.grade}" if content.grade and not solved else ""
    return Report(keys, f"{name}: {size}x{size} puzzle, {order}{grade}\n")

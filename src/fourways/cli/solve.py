"""`fourways solve`: find a record's best line, knowing the stones' order."""

import argparse

from fourways.cli.progress import watching
from fourways.cli.report import Answer, File, answer_each, finished_game
from fourways.play import coach


def run(arguments: argparse.Namespace) -> int:
    def solve(file: File) -> Answer:
        with watching(file.name) as watch:
            game = coach.best_line(file.game, arguments.seconds, watch)
        return finished_game(file, game)

    return answer_each(arguments, solve, name_each=True)

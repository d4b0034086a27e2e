"""`fourways autoplay`: finish a record without knowing the stones' order."""

import argparse

from fourways.cli.progress import watching
from fourways.cli.report import Answer, File, answer_each, finished_game
from fourways.play import coach
from fourways.search.levels import Level


def run(arguments: argparse.Namespace) -> int:
    def autoplay(file: File) -> Answer:
        with watching(file.name) as watch:
            game = coach.autoplay(file.game, Level(arguments.level), watch)
        return finished_game(file, game)

    return answer_each(arguments, autoplay, name_each=True)

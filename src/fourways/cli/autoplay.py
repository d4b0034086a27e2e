"""`fourways autoplay`: finish a record without knowing the stones' order."""

import argparse

from fourways.cli.report import File, Report, finished_game, report_each
from fourways.cli.waiting import watching
from fourways.play import coach
from fourways.search.levels import Level


def run(arguments: argparse.Namespace) -> int:
    def autoplay(file: File) -> Report:
        with watching(file.name) as watch:
            game = coach.autoplay(
                file.game, arguments.rung or Level(arguments.level or "master"), watch
            )
        return finished_game(file, game)

    return report_each(arguments, autoplay, name_each=True)

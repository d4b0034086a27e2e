"""`fourways autoplay`: finish a record without knowing the stones' order."""

import argparse

from fourways.cli.report import File, Report, finished_game, report_each
from fourways.cli.waiting import watching
from fourways.ishido.maxims import played_out
from fourways.play import coach
from fourways.search.levels import Level


def run(arguments: argparse.Namespace) -> int:
    def autoplay(file: File) -> Report:
        if arguments.maxims is not None:
            return finished_game(file, played_out(file.game, arguments.maxims))
        with watching(file.name) as watch:
            game = coach.autoplay(
                file.game, arguments.rung or Level(arguments.level or "master"), watch
            )
        return finished_game(file, game)

    return report_each(arguments, autoplay, name_each=True)

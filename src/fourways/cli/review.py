"""`fourways review`: rate each move of a record."""

import argparse

from fourways.cli.report import File, Report, game_summary, report_each
from fourways.cli.waiting import watching
from fourways.ishido import Game
from fourways.play.ishido import coach
from fourways.search.levels import CLEARING


def run(arguments: argparse.Namespace) -> int:
    return report_each(arguments, _review, name_each=True)


def _review(file: File) -> Report:
    with watching(file.name) as watch:
        ratings = coach.review(file.game, watch)
    moves = [
        {
            "played": str(rating.played),
            "best": str(rating.best.square),
            "loss": round(rating.loss, 3),
        }
        for rating in ratings
    ]
    return Report({"moves": moves}, "\n".join(_lines(file.game, ratings)) + "\n")


def _lines(game: Game, ratings: list[coach.Rating]) -> list[str]:
    if not ratings:
        return ["There is no move to review."]
    lines = ["Move  Played  Best   Loss  Expected"]
    for number, _, played, best, loss, expected in ratings:
        chart = "#" * round(expected * 2) if game.players == 1 else ""
        row = f"{number:4}  {played!s:6}  {best.square!s:4}  {loss:5.2f}  {expected:z8.1f}  {chart}"
        lines.append(row.rstrip())
    unit = f"four-ways, a cleared board counting as {CLEARING}"
    unit = unit if game.players == 1 else "four-ways; Expected is the first player's lead"
    lines += ["", f"Loss and Expected are in {unit}.", f"Result: {game_summary(game)}."]
    if slips := coach.costliest(ratings):
        lines += ["", "The costliest moves:"]
        lines += [
            f"{s.number:4}. {s.played} lost {s.loss:.2f}. Better: {s.best.reason}" for s in slips
        ]
    return lines

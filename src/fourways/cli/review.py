"""`fourways review`: rate each move of a record."""

import argparse

from fourways.cli.progress import watching
from fourways.cli.report import Answer, File, answer_each, game_summary
from fourways.ishido import Game
from fourways.play import coach


def run(arguments: argparse.Namespace) -> int:
    return answer_each(arguments, _review, name_each=True)


def _review(file: File) -> Answer:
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
    return Answer({"moves": moves}, "\n".join(_lines(file.game, ratings)) + "\n")


def _lines(game: Game, ratings: list[coach.Rating]) -> list[str]:
    if not ratings:
        return ["There is no move to review."]
    lines = ["Move  Played  Best   Loss  Expected"]
    for number, _, played, best, loss, expected in ratings:
        chart = "#" * round(expected * 2) if game.players == 1 else ""
        row = f"{number:4}  {played!s:6}  {best.square!s:4}  {loss:5.2f}  {expected:z8.1f}  {chart}"
        lines.append(row.rstrip())
    unit = f"four-ways, a cleared board counting as {coach.CLEARING}"
    unit = unit if game.players == 1 else "four-ways; Expected is the first player's lead"
    lines += ["", f"Loss and Expected are in {unit}.", f"Result: {game_summary(game)}."]
    if slips := coach.costliest(ratings):
        lines += ["", "The costliest moves:"]
        lines += [
            f"{s.number:4}. {s.played} lost {s.loss:.2f}. Better: {s.best.phrase}" for s in slips
        ]
    return lines

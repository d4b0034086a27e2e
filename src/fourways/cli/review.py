"""`fourways review`: rate each move of a record."""

import argparse
from itertools import starmap

from fourways.cli.report import File, Report, game_summary, report_each
from fourways.cli.waiting import watching
from fourways.ishido import Game
from fourways.play import coach
from fourways.play.coach.reasons import Reason
from fourways.play.ishido import wording
from fourways.search.levels import CLEARING


def run(arguments: argparse.Namespace) -> int:
    return report_each(arguments, _review, name_each=True)


def _review(file: File) -> Report:
    with watching(file.name) as watch:
        reviewed = dict(coach.review(file.game, watch))
    accuracy = coach.accuracy([*reviewed])
    keys = {
        "moves": [*starmap(_keys, reviewed.items())],
        "accuracy": 1.0 if accuracy is None else accuracy,  # scripts can count on a number
    }
    return Report(keys, "\n".join(_lines(file.game, reviewed, accuracy)) + "\n")


def _keys(rating: coach.Rating, why: Reason | None) -> dict[str, object]:
    keys: dict[str, object] = {
        "played": str(rating.played),
        "best": str(rating.best),
        "loss": rating.loss,
    }
    if rating.win_loss is not None:
        keys["win_loss"] = rating.win_loss
    if why:
        keys["why"] = {
            "kind": why.kind,
            "square": str(why.square) if why.square else None,
            "chances": [round(chance, 3) for chance in why.chances],
            "text": str(why.text),
            "maxim": why.breach.maxim if why.breach else None,
        }
    return keys


def _lines(
    game: Game, reviewed: dict[coach.Rating, Reason | None], accuracy: float | None
) -> list[str]:
    if not reviewed:
        return ["There is no move to review."]
    lines = ["Move  Played  Best   Loss  Expected"]
    for number, _, played, best, loss, win_loss, expected, *_ in reviewed:
        figures = f"{loss:5.2f}  {expected:z8.1f}  {'#' * round(expected * 2)}"
        if win_loss is not None:
            figures = f"{win_loss:5.0%}  {expected:8.0%}  {'#' * round(expected * 20)}"
        lines.append(f"{number:4}  {played!s:6}  {best!s:4}  {figures}".rstrip())
    unit = f"four-ways, a cleared board counting as {CLEARING}"
    unit = unit if game.players == 1 else "the chance of winning; Expected is the first player's"
    lines += ["", f"Loss and Expected are in {unit}.", f"Result: {game_summary(game)}."]
    if accuracy is not None:
        lines.append(f"Accuracy: {accuracy:.0%}.")
    if slips := coach.costliest([*reviewed]):
        lines += ["", "The costliest moves:"]
    for slip in slips:
        why = reviewed[slip]
        lines.append(
            f"{slip.number:4}. {wording.loss(slip)} Better: {slip.best}. {why and why.text}"
        )
    return lines

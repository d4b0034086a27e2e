"""`fourways stats`: the streak, the ladder and practice."""

import argparse
import json

from fourways.cli.report import DONE, stored
from fourways.play.ishido import practice
from fourways.play.ishido.practice import PROBLEMS
from fourways.play.modes.ladder import highest_beaten
from fourways.play.records import days
from fourways.search.levels import RUNGS


def run(arguments: argparse.Namespace) -> int:
    with stored(read_only=True) as profile:
        streak, best, finished = days.streak(profile.storage)
        rung, solved = highest_beaten(profile), len(practice.solved(profile))
    if arguments.json:
        keys = {"streak": streak, "best_streak": best, "days": len(finished)}
        print(json.dumps(keys | {"rung": rung, "practice": solved}))
    else:
        print(f"Days in a row: {streak} (best {best}; {len(finished)} finished in all)")
        print(f"Ladder: {f'rung {rung} of {len(RUNGS)}' if rung else 'no rung'} beaten")
        print(f"Practice: {solved} of {len(PROBLEMS)} problems solved")
    return DONE

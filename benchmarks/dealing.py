"""How long a graded puzzle takes to deal: python benchmarks/dealing.py [DEALS]."""

import sys
import time
from itertools import product
from statistics import fmean, quantiles

from fourways.foursquare import Grade, Position, Puzzle
from fourways.foursquare.logic import Reasoner
from fourways.foursquare.puzzle import DIGITS, SIZES


def main(deals: int) -> None:
    print("size  median ms  95% ms  longest ms  step used twice  mean pins by grade, 10 digits")
    for size in SIZES:
        times, twice, pins = [], [], {grade: [] for grade in Grade}
        for digits, grade, deal in product(DIGITS, Grade, range(1, deals + 1)):
            began = time.perf_counter()
            puzzle = Puzzle.from_deal(deal, size=size, digits=digits, grade=grade)
            times.append(1000 * (time.perf_counter() - began))
            rounds = Reasoner(puzzle.tiles, Position.start(puzzle).board).work()
            twice.append(rounds.count(grade) > 1)
            pins[grade] += [len(puzzle.pinned)] if digits == 10 else []
        cuts = quantiles(times, n=20)
        means = " ".join(f"{fmean(each):.1f}" for each in pins.values())
        speed = f"{cuts[9]:11.0f} {cuts[18]:7.0f} {max(times):11.0f}"
        print(f"{size}×{size} {speed} {fmean(twice):16.0%}  {means}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)

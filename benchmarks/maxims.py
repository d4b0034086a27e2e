"""What each maxim is worth: the follower of the first so many, on deals that no tuning used."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev

from fourways.ishido import Game, maxims


def played(known: int, deal: int) -> tuple[int, bool]:
    game = maxims.played_out(Game.from_deal(deal), known)
    return game.four_ways[0], not game.stones_left


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first-deal", type=int, default=10_001)
    options = parser.parse_args()
    deals = range(options.first_deal, options.first_deal + options.deals)
    with ProcessPoolExecutor() as pool:
        for known, name in enumerate(["none", *(maxim.name for maxim in maxims.MAXIMS)]):
            four_ways, cleared = zip(
                *pool.map(partial(played, known), deals, chunksize=50), strict=True
            )
            margin = 1.96 * stdev(four_ways) / len(deals) ** 0.5
            made = f"{fmean(four_ways):.2f} ± {margin:.2f}"
            print(
                f"| {known} | {name} | {made} | {fmean(cleared):.0%} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

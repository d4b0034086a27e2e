"""Train the Ishido player's weights by self-play, from nothing and from a fixed seed.

The tables for one player and for two are learned side by side, on a core each.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from learning import BATCH, learn

from fourways.search.ishido.value import SHAPE, WEIGHT_UNIT, WEIGHTS_FILE
from fourways.search.jit import in_parallel

REPORT_EVERY = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--alone", type=int, default=600_000, help="games of one player")
    parser.add_argument("--duels", type=int, default=400_000, help="games of two players")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    weights = np.zeros(SHAPE, np.float32)
    started = time.monotonic()

    def train(players: int) -> None:
        games = options.alone if players == 1 else options.duels
        results = []
        for result in learn(weights, players, games, options.seed):
            results.append(result)
            if len(results) % REPORT_EVERY == 0:
                four_ways, cleared = np.mean(results[-REPORT_EVERY:], axis=0)
                print(
                    f"{time.monotonic() - started:4.0f} s  players {players}  "
                    f"games {len(results) * BATCH:9,}  "
                    f"four-ways {four_ways:.2f}  cleared {cleared:.1%}",
                    flush=True,
                )

    in_parallel(train, (1, 2))
    np.savez_compressed(options.out, weights=np.round(weights / WEIGHT_UNIT).astype(np.int16))


if __name__ == "__main__":
    main()

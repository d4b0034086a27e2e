"""How well and how fast the Ishido players play, on numbered deals, which training never sees.

Games run one to a core, each player on one thread, unless a row says two. Margins are 95%.
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from fourways.core.squares import Square
from fourways.ishido.board import neighbours
from fourways.ishido.game import Game
from fourways.ishido.rules import RULE_SETS, RuleSet
from fourways.ishido.view import View
from fourways.search import jit
from fourways.search.ishido import best_line, choose, warm_up
from fourways.search.levels import RUNGS, Level

BASELINE = "most neighbours"
PARTS = ("quick", "master", "rungs", "duels", "timing", "solve")


class Played(NamedTuple):
    game: Game
    seconds: float


def move(player: str, view: View) -> Square:
    if player == BASELINE:
        squares = random.Random(str(view.board)).sample(view.legal, len(view.legal))
        return max(squares, key=lambda square: len(neighbours(view.board, square)))
    return choose(view, int(player.removeprefix("rung ")) if "rung" in player else Level(player))


def play(players: tuple[str, ...], rules: RuleSet, deal: int) -> Played:
    game, seconds = Game.from_deal(deal, rules=rules, players=len(players)), 0.0
    while not game.stopped:
        started = time.perf_counter()
        square = move(players[game.turn], View.of(game))
        seconds += time.perf_counter() - started
        game = game.place(square)
    return Played(game, seconds)


def solve(seconds: float, rules: RuleSet, deal: int) -> Played:
    started = time.perf_counter()
    game = best_line(Game.from_deal(deal, rules=rules), seconds)
    return Played(game, time.perf_counter() - started)


def one_thread() -> None:
    jit.THREADS = 1
    warm_up()


def share(wins: float, games: int) -> str:
    """A share with its Wilson interval, which stays honest near 0 and 100%."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    margin = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return f"{wins / games:.1%} ({100 * (middle - margin):.1f}–{100 * (middle + margin):.1f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def report(player: str, results: Iterable[Played], *, whole_game: bool = False) -> None:
    games, seconds = zip(*results, strict=True)
    four_ways = [game.four_ways[0] for game in games]
    margin = 1.96 * statistics.stdev(four_ways) / math.sqrt(len(games))
    a_move = 1000 * sum(seconds) / sum(len(game.moves) for game in games)
    row(
        player,
        games[0].rules,
        f"{len(games):,}",
        f"{statistics.mean(four_ways):.2f} ± {margin:.2f}",
        share(sum(game.stones_left == 0 for game in games), len(games)),
        f"{statistics.median(game.scores[0] for game in games):,.0f}",
        f"at most {max(seconds):.1f} s a game" if whole_game else f"{a_move:.2f} ms a move",
    )


def duels(each: Callable[..., Iterable[Played]], rules: RuleSet, deals: range) -> None:
    """Each deal is played twice, with sides swapped. A draw is neither won nor lost."""
    for lower, higher in ((BASELINE, Level.NOVICE), (BASELINE, Level.EXPERT), *pairwise(Level)):
        leads = []
        for side, players in enumerate(((higher, lower), (lower, higher))):
            for game, _ in each(partial(play, players, rules), deals):
                leads.append(game.scores[side] - game.scores[1 - side])
        wins = share(sum(lead > 0 for lead in leads), len(leads))
        losses = share(sum(lead < 0 for lead in leads), len(leads))
        row(f"{higher} against {lower}", rules, len(leads), wins, losses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=list(RULE_SETS))
    parser.add_argument("--first-deal", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="of every number of deals")
    parser.add_argument("--seconds", type=float, default=10, help="for each best line")
    options = parser.parse_args()
    rule_sets = [RULE_SETS[name] for name in options.rules]

    def deals(count: int) -> range:
        return range(options.first_deal, options.first_deal + max(2, round(count * options.scale)))

    warm_up()
    with ProcessPoolExecutor(jit.THREADS, initializer=one_thread) as pool:
        row("Player", "Rules", "Deals", "Four-ways a game", "Cleared", "Median score", "Time")
        row(*["---"] * 7)
        for rules in rule_sets:
            for player in (
                (BASELINE, Level.NOVICE, Level.EXPERT) if "quick" in options.parts else ()
            ):
                games = pool.map(partial(play, (player,), rules), deals(2000), chunksize=20)
                report(player, games)
            for rung in [f"rung {n}" for n in RUNGS[:-1]] if "rungs" in options.parts else []:
                report(rung, pool.map(partial(play, (rung,), rules), deals(1000), chunksize=20))
            master = partial(play, (Level.MASTER,), rules)
            if "master" in options.parts:
                report(Level.MASTER, pool.map(master, deals(200)))
            if "timing" in options.parts:
                report("master, two threads", map(master, deals(5)))
            if "solve" in options.parts:
                lines = map(partial(solve, options.seconds, rules), deals(30))
                report("best line, two threads", lines, whole_game=True)
        if "duels" in options.parts:
            print()
            row("Two players", "Rules", "Games", "Won", "Lost")
            row(*["---"] * 5)
            for rules in rule_sets:
                duels(pool.map, rules, deals(200))


if __name__ == "__main__":
    main()

"""The site's speed on a slow phone: python -m benchmarks.site_speed, after `run.py site`.

The host only gzips. The phone is Chromium, with the page's thread four times slower. Stock Pyodide
and another build of the site take turns with this one, since a machine's speed drifts.
"""

import argparse
import io
import os
import pickle
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from fourways.ishido import Game, write_record
from fourways.play import coach
from fourways.search import jit
from fourways.search.levels import Level
from fourways.search.watch import Watch
from scripts.site import ROOT, tools
from tests.web.network import Line, hosted_over
from tests.web.visitor import (
    PHONE,
    SMALLEST,
    Visitor,
    chromium,
    device,
    hosted,
    launching,
    think,
)
from tests.web.webkit import webkit

LINK, SLOWER, LATENCY = "?play=ishido&deal=7", 4, 0.06
_VISIT = Path(__file__).with_name("site_visit.js").read_text("utf-8")
_STOCK = """<script type="module">import { loadPyodide } from "./pyodide.mjs"; await loadPyodide();
const board = performance.now(), body = JSON.stringify({ board, moved: board });
fetch("/", { method: "POST", body });</script>"""
# From the lifting of each finger until a frame is painted that has a solid stone under it, and
# until one has the whole answer.
_TAPS = """window.taps = [], window.answers = [];
let began, stone, answer;
const note = (list, since = began) =>
    requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - since)));
const lift = ({ timeStamp }) => ([began, stone, answer] = [timeStamp, false, false]);
addEventListener("pointerup", lift, true);
new MutationObserver((changes) => {
    if (!began || answer) return;
    const spot = document.querySelector(window.awaited);
    const covers = ({ target: { style, src } }) =>
        src && style.opacity === "1" && style.transform === spot.style.transform;
    answer = !spot.ariaLabel.includes("empty") && note(answers);
    stone ||= (answer || changes.some(covers)) && note(taps);
}).observe(document, { subtree: true, attributeFilter: ["aria-label", "style"] });"""
_FRAMES = """window.frames_ = []; (function note(now) {
    frames_.push(now); requestAnimationFrame(note); })(performance.now());"""
Note = dict[str, float]


class Bench(NamedTuple):
    """`folder` has a folder for each of `builds`, and one for stock Pyodide."""

    browser: Browser
    folder: Path
    builds: list[str]
    megabits: float
    runs: int


def slow_down(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})


@contextmanager
def phone(browser: Browser, profile: str) -> Iterator[Page]:
    """A browser that has just been launched, and keeps its caches on disk, as a real one does."""
    with browser.browser_type.launch_persistent_context(
        profile,
        **launching(),
        viewport={"width": PHONE[0], "height": PHONE[1]},
        has_touch=True,
        is_mobile=True,
    ) as context:
        slow_down(context.pages[0])
        yield context.pages[0]


def settle_in(page: Page) -> None:
    """Stay until the site has kept its files."""
    page.set_default_timeout(120_000)
    page.wait_for_function("navigator.serviceWorker.controller")


def visits(bench: Bench, build: str) -> Iterator[Note]:
    """A first visit and a return, with the browser closed in between."""
    line = Line(bench.megabits, LATENCY, _VISIT)
    with hosted_over(line, bench.folder / build) as host, tempfile.TemporaryDirectory() as profile:
        for _ in range(2):
            with phone(bench.browser, profile) as page:
                page.wait_for_timeout(1000)  # for the browser's own start
                line.sent, line.megabits = 0, bench.megabits
                page.goto(host + LINK, wait_until="commit")
                yield line.notes.get(timeout=300)
                line.megabits = 0
                if build != "stock":
                    settle_in(page)


def starts(bench: Bench) -> None:
    notes: dict[str, list[list[Note]]] = {build: [] for build in (*bench.builds, "stock")}
    for _ in range(bench.runs):
        for build, runs in notes.items():
            runs.append([*visits(bench, build)])
    for name, visit, key, unit in (
        ("MB until the first move", 0, "sent", 1e6),
        ("s to the first screen", 0, "shown", 1e3),
        ("s to the first guided move", 0, "guided", 1e3),
        ("s to the real game's board", 0, "board", 1e3),
        ("s to the first move", 0, "moved", 1e3),
        ("s to the board, on a return", 1, "board", 1e3),
        ("s to a move, on a return", 1, "moved", 1e3),
    ):
        for build, runs in notes.items():
            if values := sorted(run[visit][key] / unit for run in runs if key in run[visit]):
                spread = f"{values[0]:.2f} to {values[-1]:.2f}"
                print(f"{build:7}{median(values):6.2f} {name} ({spread})", flush=True)


def in_webkit(bench: Bench) -> None:
    for build in bench.builds:
        line = Line(bench.megabits, LATENCY, _VISIT)
        with (
            hosted_over(line, bench.folder / build) as host,
            tempfile.TemporaryDirectory() as home,
            webkit(home) as player,
        ):
            player.browser.get(host + LINK)
            sent = line.notes.get(timeout=300)["sent"]
        print(f"{build:7}{sent / 1e6:6.2f} MB until the first move, in WebKit", flush=True)


def tap(player: Visitor, square: str, place: tuple[float, float]) -> float:
    """Gives the time at which the finger was lifted."""
    player.page.evaluate(f"""window.awaited = '.spot[data-key="{square}"]'""")
    player.finger("touchStart", *place)
    player.page.wait_for_timeout(100)
    lifted = time.perf_counter()
    player.finger("touchEnd")
    return lifted


def tapped(bench: Bench, build: str, moves: list[str]) -> list[tuple[float, float]]:
    """A move a second, from the first, so the coach loads and then studies each."""
    with hosted(bench.folder / build) as host, device(bench.browser) as it:
        player = Visitor(it, host, LINK)
        if player.button("Skip").count():
            player.skip_guide()
        places = {square: player.middle(square) for square in moves}
        player.clock = 0  # so that each touch is stamped with the true time
        slow_down(page := player.page)
        page.evaluate(_TAPS)
        for made, square in enumerate(moves, 1):
            tap(player, square, places[square])
            page.wait_for_timeout(800)
            page.wait_for_function(f"answers.length === {made}")
        return [*zip(*page.evaluate("[taps, answers]"), strict=True)]


def taps(bench: Bench) -> None:
    moves = [*map(str, coach.autoplay(Game.from_deal(7), Level.EXPERT, Watch()).moves)]
    times: dict[str, list[tuple[float, float]]] = {build: [] for build in bench.builds}
    for _ in range(max(1, bench.runs // 3)):
        for build, all_taps in times.items():
            all_taps += tapped(bench, build, moves)
    for build, all_taps in times.items():
        for what, waits in zip(("stone", "whole answer"), zip(*all_taps, strict=True), strict=True):
            print(
                f"{build:7}{quantiles(waits, n=20)[-1]:6.0f} ms from a tap to its {what}, at the "
                f"95th percentile of {len(waits)} (median {median(waits):.0f})",
                flush=True,
            )


def review(bench: Bench) -> None:
    """Not slowed. Each try is made in the review of a whole game, a move further on."""
    game, shown, rated = coach.autoplay(Game.from_deal(7), Level.EXPERT, Watch()), [], []
    with hosted(bench.folder / "site") as host, device(bench.browser) as context:
        player = Visitor(context, host)
        player.open("game.ishido", write_record(game))
        player.choose("End game", "Review")
        (page := player.page).evaluate(_TAPS)
        for made in range(0, 30, 3):
            before = game.rewound(made)
            for square in [at for at in before.legal if at != game.moves[made]][:1]:
                player.key("Home", *["ArrowRight"] * made)
                place, player.clock = player.middle(str(square)), 0
                began = tap(player, str(square), place)
                page.wait_for_function("answers.length", polling=10)
                page.locator("main").get_by_text("Weighing that move").wait_for(state="detached")
                rated.append(time.perf_counter() - began)
                shown.append(page.evaluate("answers.pop()"))
    print(
        f"{len(shown)} tries: shown in {median(shown):.0f} ms (at most {max(shown):.0f}), "
        f"rated in {median(rated):.1f} s (at most {max(rated):.1f})"
    )


def frame_times(player: Visitor) -> str:
    stamps = player.page.evaluate("frames_.splice(0)")[2:]
    gaps = sorted(b - a for a, b in pairwise(stamps))
    return f"{1000 * len(gaps) / sum(gaps):.1f} frames a second, the longest {gaps[-1]:.0f} ms"


def drag_and_think(bench: Bench) -> None:
    with (
        hosted(bench.folder / "site") as host,
        device(bench.browser, SMALLEST, device_scale_factor=2) as context,
    ):
        player = Visitor(context, host, "?play=foursquare&size=8&digits=7&deal=1")
        player.skip_guide()
        player.tap("a1")
        player.page.wait_for_timeout(25_000)  # for the engine and the music
        player.carry("sa1", "d4")
        player.page.evaluate(_FRAMES)
        for step in range(240):
            player.finger("touchMove", 40 + step % 60 * 4, 100 + step)
        print(f"a drag at 8×8: {frame_times(player)}")
        player.finger("touchCancel")
        player.choose("Back")
        player.turn_to("Play")
        player.choose("Single player", "Skip")
        player.page.evaluate("frames_.splice(0)")
        player.choose("Best move")
        player.sees("best")
        print(f"while thinking: {frame_times(player)}")


def master(bench: Bench) -> None:
    jit.THREADS, there, here, same = 1, 0.0, 0.0, 0
    with hosted(bench.folder / "site") as host, device(bench.browser) as context:
        page = Visitor(context, host).page
        think(page, coach.get_ready)
        coach.get_ready(Watch())
        page.wait_for_timeout(10_000)
        for deal in (1, 2, 3):
            job = partial(coach.autoplay, Game.from_deal(deal), Level.MASTER)
            news, seconds = think(page, job)
            began = time.perf_counter()
            same += job(Watch()).moves == pickle.loads(news)[1].moves
            there, here = there + seconds, here + time.perf_counter() - began
    print(f"the master: {there:.1f} s against {here:.1f} s: {there / here:.2f}; {same} of 3 alike")


def built(beside: str) -> Path:
    """A folder that holds a site already, or the site of a commit."""
    if Path(beside, "index.html").exists():
        return Path(beside)
    tree = ROOT / "build" / "beside" / beside
    if not (tree / "build" / "site" / "index.html").exists():
        archive = subprocess.check_output(["git", "archive", beside], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(tree, filter="data")
        own = os.environ | {"PYTHONPATH": str(tree / "src")}
        subprocess.run(
            [sys.executable, "-m", "scripts.site", "site"], cwd=tree, env=own, check=True
        )
    return tree / "build" / "site"


PARTS = {
    "starts": starts,
    "webkit": in_webkit,
    "taps": taps,
    "review": review,
    "frames": drag_and_think,
    "master": master,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT|FOLDER", help="another build of the site")
    parser.add_argument("--megabits", type=float, default=9, help="a second; 1.6 is a poor line")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    asked = parser.parse_args()
    builds = {"site": ROOT / "build" / "site"}
    builds |= {"beside": built(asked.beside)} if asked.beside else {}
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for name, source in (builds | {"stock": tools.pyodide()}).items():
            shutil.copytree(source, Path(folder, name))
        Path(folder, "stock", "index.html").write_text(_STOCK)
        for part in asked.parts:
            PARTS[part](Bench(browser, Path(folder), [*builds], asked.megabits, asked.runs))


if __name__ == "__main__":
    main()

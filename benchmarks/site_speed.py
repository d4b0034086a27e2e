"""The site's speed in Chromium: python -m benchmarks.site_speed, after `run.py site`.

Each start is a first visit, in a new profile, to a host that compresses and allows caching.
"""

import gzip
import pickle
import shutil
import tempfile
import time
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from fourways.ishido import Game
from fourways.play import coach
from fourways.search import jit
from fourways.search.levels import Level
from fourways.search.watch import Watch
from scripts.site import ROOT, serving, tools
from tests.web.visitor import SMALLEST, Visitor, chromium, device, hosted, think

RUNS = 7
_STOCK = """<script type="module">import { loadPyodide } from "./pyodide.mjs";
await loadPyodide(); window.took = performance.now();</script>"""
# Presses b1 as soon as there is a board, and notes the frame in which the stone is there.
_FIRST_MOVE = """new MutationObserver(() => {
    if (document.querySelector("main .scene")) window.shown ??= performance.now();
    const spot = document.querySelector('.spot[data-key="b1"]');
    const note = () => (window.took ??= performance.now());
    if (spot?.ariaLabel.includes("red")) requestAnimationFrame(note);
    else if (spot && !window.pressed) (window.pressed = true), spot.click();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
_FRAMES = """window.frames_ = []; (function note(now) {
    frames_.push(now); requestAnimationFrame(note); })(performance.now());"""


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Compressing(serving.Files):
    """Counts what it sends."""

    sent = 0

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            super().do_GET()
            return
        Compressing.sent += len(body := compressed(path))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        self.end_headers()
        self.wfile.write(body)


def start(browser: Browser, address: str) -> tuple[float, float, int]:
    """Milliseconds to the first screen and to the end, and the bytes fetched by then."""
    with device(browser) as context:
        context.add_init_script(_FIRST_MOVE)
        page, Compressing.sent = context.new_page(), 0
        page.goto(address)
        page.wait_for_function("window.took", polling=100)
        return page.evaluate("window.shown"), page.evaluate("took"), Compressing.sent


def starts(browser: Browser, host: str) -> None:
    links = f"{host}stock/", f"{host}site/?play=ishido&deal=7"
    stock, ours = zip(
        *([start(browser, link) for link in links] for _ in range(RUNS + 1)), strict=True
    )
    base = median(took for _, took, _ in stock[1:])
    shown, moved, sent = map(median, zip(*ours[1:], strict=True))
    print(f"first screen {shown:.0f} ms; {sent / 1e6:.1f} MB before the first move")
    print(f"first move {moved:.0f} ms, stock Pyodide {base:.0f} ms: {moved / base:.2f}")


def frame_times(player: Visitor) -> str:
    stamps = player.page.evaluate("frames_.splice(0)")[2:]
    gaps = sorted(b - a for a, b in pairwise(stamps))
    return f"{1000 * len(gaps) / sum(gaps):.1f} frames a second, the longest {gaps[-1]:.0f} ms"


def drag_and_think(browser: Browser, host: str) -> None:
    with device(browser, SMALLEST, device_scale_factor=2) as context:
        player = Visitor(context, f"{host}site/", "?play=foursquare&size=8&digits=7&deal=1")
        player.tap("a1")
        player.page.wait_for_timeout(25_000)  # for the engine and the music
        player.carry("sa1", "d4")
        player.page.evaluate(_FRAMES)
        for step in range(240):
            player.finger("touchMove", 40 + step % 60 * 4, 100 + step)
        print(f"a drag at 8×8: {frame_times(player)}")
        player.finger("touchCancel")
        player.choose("Home", "Single player")
        player.page.evaluate("frames_.splice(0)")
        player.choose("Best move")
        player.sees("best")
        print(f"while thinking: {frame_times(player)}")


def master(browser: Browser, host: str) -> None:
    jit.THREADS, there, here, same = 1, 0.0, 0.0, 0
    with device(browser) as context:
        page = Visitor(context, f"{host}site/").page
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


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        shutil.copytree(ROOT / "build" / "site", Path(folder, "site"))
        shutil.copytree(tools.pyodide(), Path(folder, "stock"))
        Path(folder, "stock", "index.html").write_text(_STOCK)
        with hosted(folder, Compressing) as host:
            for measure in (starts, drag_and_think, master):
                measure(browser, host)


if __name__ == "__main__":
    main()

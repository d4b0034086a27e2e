"""Whether the window keeps answering while the computer compiles and thinks.

Linux only, for the memory figures. Run it on a display, or under `xvfb-run`.
"""

import os
import tempfile
import time
from functools import partial
from pathlib import Path

from driving import opened, settle

from fourways.play import coach
from fourways.play.flows import Flow, Job
from fourways.play.modes.single import SINGLE
from fourways.window.main_window import MainWindow


def peak_mebibytes(process: str) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def follow(name: str, window: MainWindow) -> None:
    """Repaint the whole window again and again until the answer comes."""
    began, longest = time.perf_counter(), 0.0
    while window.midend.host.thinking.busy:
        frame = time.perf_counter()
        time.sleep(0.01)
        window.stage.update()
        settle()
        longest = max(longest, time.perf_counter() - frame - 0.01)
    print(f"{name}: {time.perf_counter() - began:.1f} s; slowest frame {longest * 1000:.0f} ms")


def main(window: MainWindow) -> None:
    host = window.midend.host

    def best_line(seconds: float) -> Flow[None]:
        yield Job(text="", work=partial(coach.best_line, host.screen.match.game, seconds))

    window.send(host.play, SINGLE.setup(deal=1))
    settle()
    window.send(window.midend.key, "?")
    follow("Best move, asked for before any compile", window)
    window.send(host.follow, best_line(6), id)
    follow("Best line", window)
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    peaks = [peak_mebibytes(process) for process in ("self", *children)]
    print(f"Peak memory: {' + '.join(f'{peak:.0f}' for peak in peaks)} = {sum(peaks):.0f} MiB")
    window.send(host.follow, best_line(60), id)
    time.sleep(1)
    began = time.perf_counter()
    window.close()
    print(f"Closing while it thinks: {(time.perf_counter() - began) * 1000:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache, opened() as window:
        os.environ["NUMBA_CACHE_DIR"] = cache
        main(window)

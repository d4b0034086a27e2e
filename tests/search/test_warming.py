"""Compiling in the background. A stand-in for Numba tells what the process is doing."""

import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from fourways.search import warming
from fourways.search.readiness import Engine
from fourways.search.thinker import Thinker
from fourways.search.watch import News
from tests.search.test_thinker import dither, double, think

NUMBA = """
import os, pathlib, time
here = pathlib.Path(__file__).parent
print("noise")
while not (here / "fail").exists():
    with open(here / "ticks", "a") as ticks:
        print(os.nice(0) if hasattr(os, "nice") else 5, file=ticks)
    time.sleep(0.01)
raise ImportError
"""
GAME = "from fourways.search.thinker import Thinker; t = Thinker(); t.warm(); input()"


@pytest.fixture
def ticks(tmp_path, monkeypatch, request):
    (tmp_path / "numba.py").write_text(NUMBA)
    (tmp_path / "ticks").touch()
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}{os.pathsep}{request.config.rootpath}", os.pathsep)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return lambda: (tmp_path / "ticks").read_text().split()


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def still(ticks):
    before = ticks()
    time.sleep(0.5)
    return ticks() == before


def test_it_gives_way_to_the_window_and_rests_while_a_job_runs(ticks):
    with closing(Thinker()) as thinker:
        thinker.warm()
        until(ticks)
        assert ticks()[0] == str(min(19, os.nice(0) + 5) if hasattr(os, "nice") else 5)
        think(thinker, dither)()
        until(lambda: still(ticks))
        rested = ticks()
        thinker.cancel()
        until(lambda: ticks() != rested)
    until(lambda: still(ticks))
    assert warming._missing_marker(), "the next launch must finish the work"


def need_the_engine(watch):
    Engine.ISHIDO.require()
    return "done"


def test_a_job_waits_for_it_and_holds_up_neither_it_nor_a_later_job(ticks, tmp_path):
    with closing(Thinker()) as thinker:
        thinker.warm()
        assert think(thinker, need_the_engine)() == (News.WAITING, 0)
        assert thinker.answer(partial(double, 21)) == 42
        hear = think(thinker, need_the_engine)
        assert hear() == (News.WAITING, 0)
        (tmp_path / "fail").touch()  # which ends it, unless it is paused
        assert hear() == (News.ANSWER, "done")


def test_a_waiting_job_that_is_cancelled_is_not_begun_again(ticks, tmp_path):
    heard = []
    with closing(Thinker()) as thinker:
        thinker.warm()
        thinker.think(need_the_engine, lambda news, _: heard.append(news))
        until(lambda: heard)
        thinker.cancel()
        (tmp_path / "fail").touch()
        until(lambda: not warming._missing_marker())
        assert thinker.answer(need_the_engine) == "done"
    assert heard == [News.WAITING]


def test_it_ends_with_a_game_that_is_killed(ticks):
    with subprocess.Popen([sys.executable, "-c", GAME], stdin=subprocess.PIPE) as game:
        until(ticks)
        game.kill()
    until(lambda: still(ticks))


def test_a_failure_is_silent_and_not_tried_again(ticks, tmp_path, monkeypatch, capfd):
    (tmp_path / "fail").touch()
    with closing(Thinker()) as thinker:
        thinker.warm()
        until(lambda: not warming._missing_marker())
    assert capfd.readouterr() == ("", "")
    monkeypatch.setattr(subprocess, "Popen", pytest.fail)
    Thinker().warm()


def test_another_numba_needs_it_again(ticks, tmp_path, monkeypatch):
    warming._missing_marker().touch()
    monkeypatch.delitem(sys.modules, "numba", raising=False)
    monkeypatch.syspath_prepend(tmp_path)
    assert warming._missing_marker()


def test_it_is_not_tried_with_nowhere_to_keep_the_result(monkeypatch):
    monkeypatch.setattr("fourways.search.cache.cache_folder", lambda: None)
    monkeypatch.setattr(subprocess, "Popen", pytest.fail)
    Thinker().warm()


def test_it_leaves_no_kernel_to_compile():
    with warming.start_module(warming.__name__, idle=True) as process:
        assert process.stdout.read()[0] == 0, "its first report is that no engine is finished"
        assert process.wait() == 0
    play = """
from numba.core import event
from fourways.foursquare import Puzzle
from fourways.ishido import Game
from fourways.ishido.view import View
from fourways.search import foursquare, ishido, levels
with event.install_recorder("numba:compile") as compiles:
    for players in (1, 2):
        game = Game.from_deal(7, players=players)
        ishido.rate(View.of(game))
        for level in levels.Level:
            ishido.choose(View.of(game), level)
        ishido.best_line(game, 0.1)
    foursquare.solve(Puzzle.from_deal(7, size=6), 1)
assert not compiles.buffer
"""
    subprocess.run([sys.executable, "-c", play], check=True)

"""The thinking process."""

import os
import queue
import time
from contextlib import closing
from functools import partial

import pytest

from fourways.ishido import FourwaysError, Game, IllegalMoveError
from fourways.search.thinker import Thinker
from fourways.search.watch import News


def double(number, watch):
    watch.report(0.5)
    return number * 2


def dither(watch):
    while True:
        watch.report(os.getpid())
        time.sleep(0.01)


def crash(watch):
    os._exit(7)


def cheat(watch):
    Game.from_deal(7).place("d3")


@pytest.fixture
def thinker(monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath), prepend=os.pathsep)
    with closing(Thinker()) as thinker:
        yield thinker


def think(thinker, job):
    heard = queue.Queue()
    thinker.think(job, lambda *news: heard.put(news))
    return lambda: heard.get(timeout=60)


def test_a_new_job_cancels_the_last_and_gets_its_own_answer(thinker):
    assert think(thinker, dither)()[1] != os.getpid()
    hear = think(thinker, partial(double, 21))
    assert [hear(), hear()] == [(News.PROGRESS, 0.5), (News.ANSWER, 42)]


def test_a_fault_is_reported_with_its_traceback_and_the_next_job_still_works(thinker, capfd):
    news, error = think(thinker, crash)()
    assert news is News.FAILURE
    assert error.message == "The computer could not think: it ended with status 7"
    with pytest.raises(FourwaysError, match="could not think: TypeError"):
        thinker.answer(partial(double, None))
    assert "in double" in capfd.readouterr().err
    assert thinker.answer(partial(double, 1)) == 2


def test_a_players_error_comes_back_whole_and_quietly(thinker, capfd):
    with pytest.raises(IllegalMoveError, match=r"^d3 has no neighbour") as raised:
        thinker.answer(cheat)
    assert raised.value.reason.template.startswith("{square} has no neighbour")
    assert not capfd.readouterr().err

"""The thinking process."""

import os
import queue
import time

import pytest

from fourways.search.thinker import News, Thinker


def double(number, watch):
    watch.report(0.5)
    return number * 2


def dither(watch):
    while True:
        watch.report(os.getpid())
        time.sleep(0.01)


def crash(watch):
    os._exit(7)


@pytest.fixture
def think(monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    thinker = Thinker()

    def think(job, *arguments):
        heard = queue.Queue()
        thinker.think(job, arguments, lambda *news: heard.put(news))
        return lambda: heard.get(timeout=60)

    yield think
    thinker.close()


def test_a_new_job_cancels_the_last_and_gets_its_own_answer(think):
    assert think(dither)()[1] != os.getpid()
    hear = think(double, 21)
    assert [hear(), hear()] == [(News.PROGRESS, 0.5), (News.ANSWER, 42)]


def test_a_fault_is_reported_and_the_next_job_still_works(think):
    assert think(crash)() == (News.FAILURE, "it ended with status 7")
    hear = think(double, None)
    assert (hear()[0], hear()[0]) == (News.PROGRESS, News.FAILURE)
    hear = think(double, 1)
    assert [hear(), hear()][1] == (News.ANSWER, 2)

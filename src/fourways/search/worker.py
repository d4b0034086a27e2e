"""The process behind `Thinker`. Jobs come on standard input, and news goes to standard output."""

import contextlib
import os
import pickle
import queue
import signal
import threading
from functools import partial
from typing import Any, BinaryIO

from fourways.search.readiness import NotReady, without
from fourways.search.warming import give_way
from fourways.search.watch import Cancelled, News, Watch, outcome_of


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the game decides when this ends
    give_way()
    # The pipes get numbers of their own, out of the way of any library that prints or reads.
    requests, pipe = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for number in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), number)
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_work, args=(jobs, pipe), daemon=True).start()
    watch = Watch()
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            message = pickle.load(requests)
            watch.cancel()
            if message:
                watch = Watch(partial(_send, pipe, message[0], News.PROGRESS))
                jobs.put((*message, watch))
    os._exit(0)  # the game has gone, perhaps killed: do not finish a compile for nobody


def _work(jobs: "queue.SimpleQueue[Any]", pipe: BinaryIO) -> None:
    while True:
        number, job, lacking, watch = jobs.get()
        with contextlib.suppress(Cancelled), without(lacking):
            watch.check()
            try:
                _send(pipe, number, *outcome_of(partial(job, watch), but=Cancelled))
            except NotReady as need:
                _send(pipe, number, News.WAITING, need.engine)


def _send(pipe: BinaryIO, number: int, news: News, value: object) -> None:
    with contextlib.suppress(OSError):
        pipe.write(pickle.dumps((number, news, value)))
        pipe.flush()


if __name__ == "__main__":
    main()

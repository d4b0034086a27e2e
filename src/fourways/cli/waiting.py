"""A progress bar on standard error, when that is a terminal."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

from fourways.cli.report import BAD_INPUT, DONE, INTERRUPTED, remark
from fourways.core.text import printable
from fourways.search.watch import Watch

if TYPE_CHECKING:
    from rich.progress import Progress

    from fourways.play.transfer import Steps


@contextmanager
def watching(name: str) -> Iterator[Watch]:
    with ExitStack() as stack:

        def interrupt(*_: object) -> None:
            # An exception raised inside the compiler would be printed, or lost.
            stack.close()
            os._exit(INTERRUPTED)

        stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, interrupt))
        if not (sys.stderr and sys.stderr.isatty()):
            yield Watch()
            return
        bar = stack.enter_context(_bar())
        task = bar.add_task("Getting ready (slow only the first time)", total=None)
        name = printable(name)
        yield Watch(lambda share: bar.update(task, description=name, total=1, completed=share))


def go_through(name: str, steps: "Steps") -> int:
    """Take an export or an import to its end, say what came of it, and give the status."""
    with ExitStack() as stack:
        stack.enter_context(closing(steps))
        bar = stack.enter_context(_bar()) if sys.stderr.isatty() else None
        task = bar.add_task(name, total=1) if bar else None
        try:
            while True:
                share = next(steps)
                if bar and task is not None:
                    bar.update(task, completed=share)
        except StopIteration as end:
            done = end.value
    for line in done.said.splitlines():
        remark(f"fourways: {line}")
    return DONE if done.whole else BAD_INPUT


def _bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )

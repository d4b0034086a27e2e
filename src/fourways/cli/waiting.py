"""A progress bar on standard error, when that is a terminal."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from fourways.cli.report import INTERRUPTED
from fourways.core.text import printable
from fourways.search.watch import Watch

if TYPE_CHECKING:
    from rich.progress import Progress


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

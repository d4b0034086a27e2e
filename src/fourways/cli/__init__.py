"""The `fourways` command."""

import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from fourways.cli.arguments import parse
from fourways.cli.report import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, remark
from fourways.core.errors import FourwaysError


def main(argv: Sequence[str] | None = None) -> int:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or Path(os.devnull).open("w")  # noqa: SIM115
        setattr(sys, name, stream)  # it is None if it was closed, or there is no console
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        pipe_closed = isinstance(error, BrokenPipeError) or on_windows
        if not pipe_closed:
            with suppress(OSError):
                remark(f"fourways: {error.strerror or error}")
        for number in (1, 2):  # or Python would try to flush them again on leaving, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), number)
        return PIPE_CLOSED if pipe_closed else BAD_INPUT


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = parse(argv)
        # Only the command in use is imported, so that `check` and `new` start at once.
        command = importlib.import_module(f"fourways.cli.{arguments.command}")
        return int(command.run(arguments))
    except FourwaysError as error:
        remark(f"fourways: {error}")
        return BAD_INPUT
    except MemoryError:
        remark("fourways: there is not enough memory")
        return BAD_INPUT
    finally:
        sys.stdout.flush()  # here, where a closed pipe can still be caught

"""The `fourways` command."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from fourways.cli.arguments import parse
from fourways.cli.report import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, remark
from fourways.core.errors import FourwaysError


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        return _run(argv)
    except FourwaysError as error:
        remark(f"fourways: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would try to flush the output again on leaving, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        remark(f"fourways: {error.strerror or error}")
        return BAD_INPUT


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = parse(argv)
        # Only the command in use is imported, so that `check` and `new` start at once.
        command = importlib.import_module(f"fourways.cli.{arguments.command}")
        return int(command.run(arguments))
    finally:
        if sys.stdout:
            sys.stdout.flush()  # here, where a closed pipe can still be caught

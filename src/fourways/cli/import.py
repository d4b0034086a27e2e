"""`fourways import`: merge an export into what is stored."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fourways.cli.report import stored
from fourways.cli.waiting import go_through
from fourways.play.transfer import import_from
from fourways.storage.importing import SIGNATURE


def run(arguments: argparse.Namespace) -> int:
    with _on_disk(arguments.file) as name, stored() as profile:
        return go_through("Importing", import_from(profile, name))


@contextmanager
def _on_disk(name: str) -> Iterator[str]:
    """SQLite cannot read a pipe, so standard input is copied, unless it is plainly no export."""
    if name != "-":
        yield name
        return
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, name)).open("wb") as copy:
            if sys.stdin and sys.stdin.buffer.read(len(SIGNATURE)) == SIGNATURE:
                copy.write(SIGNATURE)
                shutil.copyfileobj(sys.stdin.buffer, copy)
        yield str(path)

"""`fourways import`: merge an export into what is stored."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fourways.cli.report import DONE, remark, stored
from fourways.play.moving import import_from
from fourways.storage.merging import LARGEST_IMPORT


def run(arguments: argparse.Namespace) -> int:
    with _on_disk(arguments.file) as name, stored() as profile:
        remark(f"fourways: {import_from(profile, name)}")
    return DONE


@contextmanager
def _on_disk(name: str) -> Iterator[str]:
    """SQLite cannot read a pipe, so standard input is copied, to just past the size limit."""
    if name != "-":
        yield name
        return
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, name)).open("wb") as copy:
            while sys.stdin and copy.tell() <= LARGEST_IMPORT:
                if not copy.write(sys.stdin.buffer.read(2**20)):
                    break
        yield str(path)

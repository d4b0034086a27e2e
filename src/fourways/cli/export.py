"""`fourways export`: write everything that is stored to one file."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from fourways.cli.report import stored
from fourways.cli.waiting import go_through
from fourways.core.errors import FourwaysError
from fourways.play.transfer import export_to


def run(arguments: argparse.Namespace) -> int:
    name = arguments.file
    if name == "-" and sys.stdout.isatty():
        raise FourwaysError("an export is not text: name a file, or send it down a pipe")
    with stored(read_only=True) as profile:
        if name != "-":
            return go_through("Exporting", export_to(profile, name, name))
        with tempfile.TemporaryDirectory() as folder:  # SQLite cannot write to a pipe
            path = Path(folder, "export")
            status = go_through("Exporting", export_to(profile, str(path), "the output"))
            with path.open("rb") as export:
                shutil.copyfileobj(export, sys.stdout.buffer)
        return status

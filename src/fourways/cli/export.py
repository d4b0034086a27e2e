"""`fourways export`: write everything that is stored to one file."""

import argparse
import sys

from fourways.cli.report import DONE, remark, stored
from fourways.core.errors import FourwaysError
from fourways.play.moving import export_to


def run(arguments: argparse.Namespace) -> int:
    piped = arguments.file == "-"
    if piped and sys.stdout.isatty():
        raise FourwaysError("an export is not text: name a file, or send it down a pipe")
    with stored(read_only=True) as profile:
        if not profile.storage.count() and profile.storage.notices:
            raise FourwaysError("nothing was exported: the data file cannot be read")
        if piped:
            sys.stdout.buffer.write(profile.storage.exported())
        else:
            export_to(profile, arguments.file)
            remark(f"fourways: everything is in {arguments.file}")
    return DONE

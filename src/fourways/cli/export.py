"""`fourways export`: write everything that is stored to one file."""

import argparse

from fourways.cli.report import DONE, remark, stored
from fourways.core.errors import FourwaysError
from fourways.play.moving import export_to


def run(arguments: argparse.Namespace) -> int:
    with stored(read_only=True) as profile:
        if not profile.storage.count() and profile.storage.notices:
            raise FourwaysError("nothing was exported: the data file cannot be read")
        export_to(profile, arguments.file)
    remark(f"fourways: everything is in {arguments.file}")
    return DONE

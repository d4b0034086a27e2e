"""`fourways export`: write everything that is stored to one file."""

import argparse

from fourways.cli.report import DONE, remark, stored
from fourways.play.moving import export_to


def run(arguments: argparse.Namespace) -> int:
    with stored(read_only=True) as profile:
        export_to(profile, arguments.file)
    remark(f"fourways: everything is in {arguments.file}")
    return DONE

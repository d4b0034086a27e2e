"""`fourways import`: merge an export into what is stored."""

import argparse

from fourways.cli.report import DONE, remark, stored
from fourways.play.moving import import_from


def run(arguments: argparse.Namespace) -> int:
    with stored() as profile:
        remark(f"fourways: {import_from(profile, arguments.file)}")
    return DONE

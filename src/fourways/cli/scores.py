"""`fourways scores`: print the hall of fame."""

import argparse
import csv
import io
import json
import sys

from fourways.cli.report import DONE, stored
from fourways.play.records.columns import listings
from fourways.storage.entries import Entry

_EVERY_ENTRY = ("page", "name", "helps", "deal", "known_deal", "date")
_ISHIDO = ("rules", "score", "four_ways", "stones_left", "opponent")
_FOURSQUARE = ("size", "digits", "seconds", "moves", "grade")


def run(arguments: argparse.Namespace) -> int:
    with stored(read_only=True) as profile:
        pages = [*filter(None, map(profile.storage.best, listings(profile.storage)))]
    rows = [_keys(entry) for page in pages for entry in page]
    if arguments.json:
        for row in rows:
            print(json.dumps(row))
    elif arguments.csv:
        _print_csv(rows)
    else:
        from fourways.terminal.hall import print_hall

        print_hall(pages)
    return DONE


def _keys(entry: Entry) -> dict[str, object]:
    own = _FOURSQUARE if entry.listing.size else _ISHIDO
    values = entry.options | vars(entry) | entry.listing._asdict()
    keys = (*_EVERY_ENTRY, *own, *(["rung"] if "rung" in values else []))
    return {key: values.get(key) for key in keys}


def _print_csv(rows: list[dict[str, object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    writer = csv.DictWriter(sys.stdout, [*_EVERY_ENTRY, *_ISHIDO, *_FOURSQUARE, "rung"])
    writer.writeheader()
    for row in rows:
        # The apostrophe tells a spreadsheet that what follows is text, not a formula.
        name = str(row["name"])
        name = "'" + name if name.lstrip().startswith(("=", "+", "-", "@")) else name
        writer.writerow(row | {"name": name, "known_deal": json.dumps(row["known_deal"])})

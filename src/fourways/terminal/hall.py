"""The hall of fame as tables."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fourways.core.words import tr
from fourways.play import columns
from fourways.storage.entries import Entry

_NARROWEST, _ROOM_FOR_ANY_ROW = 80, 160


def print_hall(pages: Sequence[Sequence[Entry]]) -> None:
    console = Console(highlight=False)
    # A narrow terminal had better wrap the rows than have Rich cut a number short.
    console.width = max(console.width, _NARROWEST) if console.is_terminal else _ROOM_FOR_ANY_ROW
    if not pages:
        console.print(tr("The hall of fame is empty."))
    for entries in pages:
        listing = entries[0].listing
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        headings = columns.headings(listing.page)
        for at, heading in enumerate(headings):
            wordy = at in (1, len(headings) - 1)
            table.add_column(
                heading,
                justify="left" if wordy else "right",
                min_width=0 if wordy else max(len(columns.cells(10, e)[at]) for e in entries),
                overflow="fold",
            )
        for rank, entry in enumerate(entries, 1):
            # As Text, a name is never read as markup.
            table.add_row(*map(Text, columns.cells(rank, entry)))
        console.print(Text(columns.title(listing), style="bold"), table)

"""The hall of fame as tables."""

from collections.abc import Sequence

from rich import box
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from fourways.core.words import tr
from fourways.play.records import columns
from fourways.storage.entries import Entry
from fourways.terminal.prompt import PipedConsole

_NARROWEST, _ROOM_FOR_ANY_ROW = 80, 160


def print_hall(pages: Sequence[Sequence[Entry]]) -> None:
    console = PipedConsole(highlight=False)
    # A narrow terminal had better wrap the rows than have Rich cut a number short.
    console.width = max(console.width, _NARROWEST) if console.is_terminal else _ROOM_FOR_ANY_ROW
    if not pages:
        console.print(tr("The hall of fame is empty."))
    for entries in pages:
        listing = entries[0].listing
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        headings = columns.headings(listing)
        rows = [columns.cells(rank, entry) for rank, entry in enumerate(entries, 1)]
        for at, (heading, *cells) in enumerate(zip(headings, *rows, strict=True)):
            if at in (1, len(headings) - 1):
                table.add_column(heading, overflow="fold")
            else:
                width = max(map(cell_len, [*heading.split(), *cells]))
                table.add_column(heading, justify="right", width=width, no_wrap=" " not in heading)
        for cells in rows:
            table.add_row(*map(Text, cells))  # as Text, a name is never read as markup
        console.print(Text(columns.title(listing), style="bold"), table)

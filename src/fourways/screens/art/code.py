"""A QR code."""

from collections.abc import Sequence

from fourways.screens.art.svg import picture, rect, tag

_MARGIN = 4


def qr_code(rows: Sequence[str]) -> str:
    """In each row, 1 is dark."""
    dark = (
        f"M{x + _MARGIN} {y + _MARGIN}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, bit in enumerate(row[: len(rows)])
        if bit == "1"
    )
    side = len(rows) + 2 * _MARGIN
    parts = rect((0, 0, side, side), 1, "#FFFFFF"), tag("path", d="".join(dark), fill="#000000")
    return picture(*parts, width=side, height=side)

"""Medals, as they are shown before play and after it."""

from fourways.play.matches.mode import AnyMode
from fourways.play.records.results import about_medals
from fourways.screens.art.icons import icon
from fourways.screens.palette import MEDALS, Palette
from fourways.screens.scene import Align, Box, Item, Label, Piece, Scene


def medal(key: str, box: Box, which: int, palette: Palette, opacity: float = 1) -> Piece:
    return Piece(key, box, icon("medal", MEDALS[palette.name][which]), opacity)


def medals(mode: AnyMode, four_ways: int, palette: Palette) -> Scene | None:
    """Each with what it takes. Those that are earned stand out."""
    items: list[Item] = []
    for at, needed in enumerate(mode.medals):
        earned = four_ways >= needed
        items.append(
            medal(f"medal {at}", Box(36 * at, 0, 20, 20), at, palette, 1 if earned else 0.6)
        )
        ink, box = palette.text if earned else palette.quiet, Box(36 * at + 21, 0, 14, 20)
        items.append(Label(f"needs {at}", box, str(needed), 13, ink, Align.LEFT, earned))
    return Scene("medals", about_medals(mode), 108, 20, tuple(items), tall=20) if items else None

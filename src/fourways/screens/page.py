"""A page: a tree of blocks, which a front end makes from its own real controls.

A front end reports a control by its key, which is unique on the page. It never calls `then`: that
is how the mid-end finds what the key means now.
"""

from collections.abc import Callable, Iterator
from dataclasses import field
from enum import StrEnum
from typing import Any

from fourways.core.values import Value
from fourways.screens.scene import Align, Scene


class Style(StrEnum):
    """The part that a text plays. The sizes are in pixels, at an ordinary zoom."""

    TITLE = "title"  # 28, serif: the screen's heading
    HEADING = "heading"  # 21, serif
    FIGURE = "figure"  # 22, serif, but no heading: a score or a time
    SCORE = "score"  # 52, serif, in the accent colour
    NAME = "name"  # 16, semibold: the screen's heading, in a bar
    CAPTION = "caption"  # 12, semibold capitals, spaced, in the quiet colour: over a list
    BODY = "body"  # 15
    QUIET = "quiet"  # 13, in the quiet colour
    ACCENT = "accent"  # 15, in the accent colour
    ALARM = "alarm"  # 15, in the alarm colour


class Face(StrEnum):
    """How a button is drawn. Each can be pressed over at least 44 pixels each way."""

    PLAIN = "plain"  # outlined, with any icon before its label
    FLAT = "flat"  # likewise, with no outline, in the quiet colour
    TOOL = "tool"  # its icon over its label, of 12 pixels, which may take two lines
    ICON = "icon"  # its icon alone. The label is spoken, and is the tool tip.
    ENTRY = "entry"  # a row of a list: its icon, its label over its detail, its note or a chevron


class Text(Value):
    """Plain text, never markup. It wraps, and keeps its line breaks."""

    text: str
    style: Style = Style.BODY
    align: Align = Align.LEFT
    lines: int = 0  # room is kept for so many even when it is empty, so that nothing jumps
    icon: str = ""  # before it, as a button's


class Button(Value):
    """Reported by `act(key)`. A click on it leaves the keyboard's focus where it was."""

    key: str
    label: str
    then: Callable[[], object] | None = field(default=None, compare=False)
    enabled: bool = True
    primary: bool = False  # filled with the accent colour
    note: str = ""  # quiet, after the label: the key that does the same, or a remark
    face: Face = Face.PLAIN
    icon: str = ""  # a square SVG document, in which "currentColor" is the label's colour
    swatch: str = ""  # a colour: the icon stands on a square of it, in `palette.ink_on` that
    detail: str = ""  # an entry's second line
    current: bool = False  # it is the chosen tab, or a tool in use: in the accent colour
    on: bool | None = None  # if not None, it is a switch with a tick box
    name: str = ""  # spoken, and the tool tip, where the label is only a sign
    needs_gesture: bool = False  # a browser must report it while it is handling the click


class Actions(Value):
    """Buttons in equal columns or, with 0 columns, at their own widths in rows that wrap.

    Entries stand one below another on one card, with a line between each two.
    """

    buttons: tuple[Button, ...]
    columns: int = 0
    align: Align = Align.LEFT


class Choice(Value):
    """One of several options, with an arrow on either side or as tabs. It reports the index."""

    key: str
    label: str  # spoken only
    options: tuple[str, ...]
    chosen: int
    then: Callable[[int], object] | None = field(default=None, compare=False)
    tabs: bool = False


class Field(Value):
    """A line to type in. It reports its text at each change, and selects it on taking the focus."""

    key: str
    label: str  # spoken only
    text: str
    then: Callable[[str], object] | None = field(default=None, compare=False)
    placeholder: str = ""


class Table(Value):
    """Rows to choose from. It reports the chosen row's index, and `act` when that is opened."""

    key: str
    label: str  # spoken only
    headings: tuple[str, ...]
    aligns: tuple[Align, ...]
    rows: tuple[tuple[str, ...], ...]
    chosen: int
    marked: tuple[int, ...] = ()  # rows in the accent colour
    then: Callable[[int], object] | None = field(default=None, compare=False)
    opened: Callable[[], object] | None = field(default=None, compare=False)


class Group(Value):
    """Blocks in a column or a row, perhaps on a card.

    In a column, the spare height goes to tables, scenes with no height of their own, and groups
    that hold either; with none of those, the blocks stand at the top, or in the middle if it is
    `centred`. In a row, the width is shared by `shares`, where 0 is a block's own width; with none
    it is shared equally. Groups in a row are equally high, and other blocks stand in its middle.
    """

    blocks: tuple["Block", ...]
    across: bool = False
    shares: tuple[int, ...] = ()
    card: bool = False
    centred: bool = False
    grows: bool = False  # it takes spare height, whatever it holds
    widest: int = 0  # in pixels; with more room than that, it stands in the middle
    tall: int = 0  # its height in pixels, whatever it holds. What does not fit is scrolled to.
    snug: bool = False  # there is no gap between its blocks
    banner: str = ""  # an SVG document across a card's top, from edge to edge, cut to fit
    banner_tall: int = 0  # in pixels


Block = Text | Actions | Choice | Field | Table | Scene | Group


def column(*blocks: Block | None, **options: Any) -> Group:
    return Group(tuple(filter(None, blocks)), **options)


def row(*blocks: Block | None, shares: tuple[int, ...] = (), **options: Any) -> Group:
    """A block that is None is left out, with its share."""
    shares = tuple(share for share, block in zip(shares, blocks, strict=False) if block)
    return column(*blocks, across=True, shares=shares, **options)


def walk(block: Block) -> Iterator[Block | Button]:
    """`block` and all that it holds, in reading order."""
    yield block
    if isinstance(block, Actions):
        yield from block.buttons
    elif isinstance(block, Group):
        for part in block.blocks:
            yield from walk(part)

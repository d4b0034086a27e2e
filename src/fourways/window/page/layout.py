"""Where each block of a page goes.

Qt's layouts do not serve. None wraps a row of buttons, and they give a height that depends on a
width no leeway, so they cannot trade the size of a board against texts and wrapped rows.
"""

from collections.abc import Iterator
from typing import NamedTuple

from fourways.screens.page import Actions, Block, Button, Choice, Field, Group, Table, Text
from fourways.screens.scene import Scene
from fourways.window.look import Face, Look, text_width, wrapped
from fourways.window.page import metrics
from fourways.window.page.metrics import CONTROL, LOW_CONTROL, Area

_DOWN, _ACROSS, _CARD = 10, 14, 16  # the gaps in a column and in a row, and a card's margin
_SHARED = 110  # what blocks at their own widths must leave to each one that has a share


class Height(NamedTuple):
    """The least that a block can do with, and what it would like."""

    least: int
    wanted: int


def stretches(block: Block) -> bool:
    if isinstance(block, Group):
        return block.grows or any(map(stretches, block.blocks))
    return isinstance(block, Table) or (isinstance(block, Scene) and not block.tall)


class Layout(NamedTuple):
    """Measures blocks and places them. On a `snug` page, no spare room is left for a scene."""

    look: Look
    snug: bool

    def width(self, block: Block) -> int:
        """Its own width, at which nothing wraps."""
        look, px = self.look, self.look.px
        match block:
            case Text():
                return text_width(block.text, metrics.text_style(block, look)[0])
            case Actions():
                return metrics.actions_width(block, look)
            case Choice(tabs=True):
                return self.width(metrics.tab_row(block))
            case Choice():
                return max(text_width(each, Face(px(15))) for each in block.options) + px(108)
            case Scene(tall=tall) if tall:
                return px(tall * block.width / block.height)
            case Group():
                widths = [self.width(part) for part in block.blocks] or [0]
                own = sum(widths) + px(_ACROSS) * (len(widths) - 1) if block.across else max(widths)
                return self._within(block, own + 2 * self._margin(block))
        return px(220)

    def height(self, block: Block, width: int) -> Height:
        look, px = self.look, self.look.px
        match block:
            case Text():
                face, _, leading = metrics.text_style(block, look)
                lines = len(wrapped(block.text, face, width)) if block.text else 0
                return Height(lines * leading, max(lines, block.lines) * leading)
            case Actions():
                rows = len(metrics.button_rows(block, look, width))
                gaps = max(0, rows - 1) * metrics.row_gap(block, look)
                return Height(rows * px(LOW_CONTROL) + gaps, rows * px(CONTROL) + gaps)
            case Choice(tabs=True):
                return self.height(metrics.tab_row(block), width)
            case Choice() | Field():
                return Height(px(LOW_CONTROL), px(CONTROL))
            case Table():
                return Height(px(120), px(260))
            case Scene():
                whole = round(width * block.height / block.width)
                wanted = min(whole, px(block.tall) or (whole if self.snug else px(200)))
                return Height(wanted // 3 if block.tall or self.snug else wanted * 3 // 4, wanted)
        margin = self._margin(block)
        parts = self._heights(block, self._within(block, width) - 2 * margin) or [Height(0, 0)]
        gaps = 2 * margin + (0 if block.across else self._gaps(parts))
        total = max if block.across else sum
        return Height(*(total(heights) + gaps for heights in zip(*parts, strict=True)))

    def places(self, block: Block, place: Area) -> Iterator[tuple[Block | Button, Area]]:
        """Each block with its place, in the order of `walk`."""
        x, y, width, height = place
        if isinstance(block, Group):
            own = self._within(block, width)
            x, width = x + (width - own) // 2, own
        yield block, (x, y, width, height)
        if isinstance(block, Actions):
            boxes = metrics.button_boxes(block, self.look, width, height)
            for button, (left, top, *size) in zip(block.buttons, boxes, strict=True):
                yield button, (x + left, y + top, size[0], size[1])
        elif isinstance(block, Group) and block.blocks:
            margin = self._margin(block)
            inside = (x + margin, y + margin, width - 2 * margin, height - 2 * margin)
            places = (self._row if block.across else self._column)(block, *inside)
            for part, at in zip(block.blocks, places, strict=True):
                yield from self.places(part, at)

    def _column(self, group: Group, x: int, y: int, width: int, height: int) -> Iterator[Area]:
        parts = self._heights(group, width)
        spare = height - self._gaps(parts) - sum(part.wanted for part in parts)
        weights = [float(stretches(block)) for block in group.blocks]
        if spare < 0:
            weights = [part.wanted - part.least for part in parts]
        elif group.centred and not any(weights):
            y += spare // 2
        for part, weight in zip(parts, weights, strict=True):
            own = part.wanted + int(spare * weight // (sum(weights) or 1))
            yield x, y, width, own
            y += own + (self.look.px(_DOWN) if part.wanted else 0)

    def _row(self, group: Group, x: int, y: int, width: int, height: int) -> Iterator[Area]:
        for block, own in zip(group.blocks, self._widths(group, width), strict=True):
            fills = stretches(block) or isinstance(block, Group)
            tall = height if fills else min(height, self.height(block, own).wanted)
            yield x, y + (height - tall) // 2, own, tall
            x += own + self.look.px(_ACROSS)

    def _widths(self, row: Group, width: int) -> list[int]:
        shares = row.shares[: len(row.blocks)] or (1,) * len(row.blocks)
        width -= self.look.px(_ACROSS) * (len(shares) - 1)
        own = [self.width(block) for block in row.blocks]
        fixed = sorted((own[at], at) for at, share in enumerate(shares) if not share)
        kept = sum(min(own[at], self.look.px(_SHARED)) for at, share in enumerate(shares) if share)
        for done, (wanted, at) in enumerate(fixed):  # short of room, the widest gives way
            own[at] = min(wanted, (width - kept) // (len(fixed) - done))
            width -= own[at]
        parts = zip(shares, own, strict=True)
        return [max(1, width * share // sum(shares) if share else each) for share, each in parts]

    def _heights(self, group: Group, width: int) -> list[Height]:
        widths = self._widths(group, width) if group.across else [width] * len(group.blocks)
        return list(map(self.height, group.blocks, widths))

    def _gaps(self, parts: list[Height]) -> int:
        return self.look.px(_DOWN) * max(0, sum(bool(part.wanted) for part in parts) - 1)

    def _margin(self, group: Group) -> int:
        return self.look.px(_CARD) if group.card else 0

    def _within(self, group: Group, width: int) -> int:
        return min(width, self.look.px(group.widest) or width)

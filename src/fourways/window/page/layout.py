"""Where each block of a page goes.

Qt's layouts do not serve. None wraps a row of buttons, and they give a height that depends on a
width no leeway, so they cannot trade the size of a board against texts and wrapped rows.
"""

from collections.abc import Iterator
from typing import NamedTuple

from fourways.screens.page import Actions, Block, Button, Choice, Field, Group, Table, Text
from fourways.screens.scene import Scene
from fourways.window.look import Look
from fourways.window.page import metrics
from fourways.window.page.metrics import Area, Height

_SHARED = 110  # what blocks at their own widths must leave to each one that has a share
_ENDLESS = 100_000


def stretches(block: Block) -> bool:
    if isinstance(block, Group):
        return not block.tall and (block.grows or any(map(stretches, block.blocks)))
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
                indent = metrics.text_indent(block, look)
                return indent + metrics.text_words(block, look, _ENDLESS).width
            case Actions():
                return metrics.actions_width(block, look)
            case Choice(tabs=True):
                return self.width(metrics.tab_row(block))
            case Choice():
                options = (metrics.option_words(each, look, _ENDLESS) for each in block.options)
                return max(each.width for each in options) + 2 * px(metrics.ARROW + 8)
            case Scene(tall=tall) if tall:
                return px(tall * block.width / block.height)
            case Group():
                widths = [self.width(part) for part in block.blocks] or [0]
                gaps = self._gap(block) * (len(widths) - 1)
                own = sum(widths) + gaps if block.across else max(widths)
                return self._within(block, own + 2 * self._margins(block)[0])
        return px(220)

    def height(self, block: Block, width: int) -> Height:
        look, px = self.look, self.look.px
        match block:
            case Text():
                words = metrics.text_words(block, look, width)
                return Height(words.height, max(words.height, block.lines * words.leading))
            case Actions():
                return metrics.actions_height(block, look, width)
            case Choice(tabs=True):
                return self.height(metrics.tab_row(block), width)
            case Choice():
                tallest = max(metrics.option_words(o, look, width).height for o in block.options)
                return Height(*(max(tallest, each) for each in metrics.control_height(look)))
            case Field():
                return metrics.control_height(look)
            case Table():
                return Height(px(120), px(260))
            case Scene():
                whole = round(width * block.height / block.width)
                wanted = min(whole, px(block.tall) or (whole if self.snug else px(200)))
                return Height(wanted // 3 if block.tall or self.snug else wanted * 3 // 4, wanted)
        if block.tall:
            return Height(px(block.tall), px(block.tall))
        side, above, below = self._margins(block)
        parts = self._heights(block, self._within(block, width) - 2 * side) or [Height(0, 0)]
        gaps = above + below + (0 if block.across else self._gaps(block, parts))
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
            side, above, below = self._margins(block)
            inside = (x + side, y + above, width - 2 * side, height - above - below)
            places = (self._row if block.across else self._column)(block, *inside)
            for part, at in zip(block.blocks, places, strict=True):
                yield from self.places(part, at)

    def _column(self, group: Group, x: int, y: int, width: int, height: int) -> Iterator[Area]:
        parts = self._heights(group, width)
        room = height - self._gaps(group, parts)
        heights = [part.wanted for part in parts]
        weights = [int(stretches(block)) for block in group.blocks]
        if room < sum(part.least for part in parts):  # in a group of a set height: texts scroll
            heights = [part.least for part in parts]
            weights = [
                own * isinstance(b, Text) for own, b in zip(heights, group.blocks, strict=True)
            ]
        elif room < sum(heights):
            weights = [part.wanted - part.least for part in parts]
        elif group.centred and not any(weights):
            y += (room - sum(heights)) // 2
        spare = room - sum(heights)
        for wanted, weight in zip(heights, weights, strict=True):
            own = max(0, wanted + spare * weight // (sum(weights) or 1))
            yield x, y, width, own
            y += own + (self._gap(group) if wanted else 0)

    def _row(self, group: Group, x: int, y: int, width: int, height: int) -> Iterator[Area]:
        for block, own in zip(group.blocks, self._widths(group, width), strict=True):
            fills = stretches(block) or isinstance(block, Group)
            tall = height if fills else min(height, self.height(block, own).wanted)
            yield x, y + (height - tall) // 2, own, tall
            x += own + self._gap(group)

    def _widths(self, row: Group, width: int) -> list[int]:
        shares = row.shares[: len(row.blocks)] or (1,) * len(row.blocks)
        width -= self._gap(row) * (len(shares) - 1)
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

    def _gap(self, group: Group) -> int:
        if group.snug:
            return 0
        return round(self.look.gap * (1.4 if group.across else 0.67 if self.snug else 1))

    def _gaps(self, column: Group, parts: list[Height]) -> int:
        return self._gap(column) * max(0, sum(bool(part.wanted) for part in parts) - 1)

    def _margins(self, group: Group) -> tuple[int, int, int]:
        """At the sides, above and below."""
        px = self.look.px
        banner = px(group.banner_tall) if group.banner else 0
        return (px(16), px(12) + banner, px(12)) if group.card else (0, 0, 0)

    def _within(self, group: Group, width: int) -> int:
        return min(width, self.look.px(group.widest) or width)

"""A small line chart."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from fourways.core.words import number
from fourways.screens.art.svg import disc, picture, rect, stroke
from fourways.screens.palette import Palette
from fourways.screens.scene import Align, Box, Item, Label, Piece, Scene


class Series(NamedTuple):
    """Points of one colour, as a line or as dots."""

    points: Sequence[tuple[float, float]]
    colour: str
    joined: bool = True


class Chart(NamedTuple):
    """Series over the whole numbers from `first` to `last`. A unit is about a pixel."""

    width: float
    height: float
    series: Sequence[Series]
    first: int
    last: int
    label: Callable[[float], str] = number

    @property
    def _area(self) -> Box:
        return Box(46, 8, self.width - 54, self.height - 28)

    def number_at(self, x: float) -> int:
        return round(self.first + (x - self._area.x) / self._area.width * (self.last - self.first))

    def scene(self, key: str, name: str, palette: Palette, cursor: int | None = None) -> Scene:
        area, heights = self._area, [0.0, *(y for line in self.series for _, y in line.points)]
        ticks = _round_steps(min(heights), max(heights))

        def place(x: float, y: float) -> tuple[float, float]:
            across = (x - self.first) / max(1, self.last - self.first)
            up = (y - ticks[0]) / (ticks[-1] - ticks[0])
            return round(area.x + area.width * across, 1), round(area.bottom - area.height * up, 1)

        parts, labels = [], list[Item]()
        for tick in ticks:
            y = place(0, tick)[1]
            parts.append(rect((area.x, y, area.width, 1), 0, palette.line))
            box = Box(0, y - 8, 40, 16)
            labels.append(Label(f"y{tick}", box, self.label(tick), 12, palette.quiet, Align.RIGHT))
        for align, end in ((Align.LEFT, self.first), (Align.RIGHT, self.last)):
            box = area.part(align is Align.RIGHT and area.width - 80, area.height + 4, 80, 16)
            labels.append(Label(align, box, number(end), 12, palette.quiet, align))
        if cursor is not None:
            parts.append(rect((place(cursor, 0)[0] - 1, area.y, 2, area.height), 0, palette.text))
        for line in self.series:
            points = [place(*point) for point in line.points]
            if line.joined and points:
                parts.append(stroke("M" + " ".join(f"{x} {y}" for x, y in points), line.colour, 2))
            else:
                parts += [disc(x, y, 4 if len(points) < 60 else 2, line.colour) for x, y in points]
        whole = Box(0, 0, self.width, self.height)
        plot = Piece("plot", whole, picture(*parts, width=self.width, height=self.height))
        return Scene(key, name, self.width, self.height, (plot, *labels), live=cursor is not None)


def _round_steps(low: float, high: float) -> list[int]:
    """A few round whole numbers, evenly spaced, that enclose the range."""
    high = max(high, low + 1)
    power = 10 ** max(0, floor(log10((high - low) / 4)))
    step = next(power * n for n in (1, 2, 5, 10) if power * n * 4 >= high - low)
    return [step * n for n in range(floor(low / step), ceil(high / step) + 1)]

"""The panel that goes with the board: the touchstone, the scores and the pouch."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from fourways.core.words import counted, dotted, number, spaced, tr
from fourways.ishido import Square, Stone
from fourways.ishido.rules import GRID
from fourways.ishido.stones import KINDS, START_STONES, STONE_COUNT
from fourways.ishido.survey import Survey
from fourways.ishido.view import View
from fourways.play.ishido import wording
from fourways.screens.art.marks import cross, plate, ring
from fourways.screens.art.stones import board as board_picture
from fourways.screens.art.svg import picture, tag
from fourways.screens.ishido.board import BoardMarks, Frame
from fourways.screens.kit.host import Host, Shape
from fourways.screens.palette import LIGHT_INK, RIM, Palette
from fourways.screens.scene import Align, Box, Item, Label, Piece, Scene

BOARD = "board"
_ABOVE = 190  # the panel's height over the board, with its gap


class Panel(NamedTuple):
    """What is shown besides the game itself."""

    names: Sequence[str] = ()
    caption: str = ""  # over the touchstone
    stones_left: bool = False
    lit: Collection[Stone] | None = None  # of those, the ones that fit the square pointed at
    beside: tuple[str, View | None] | None = None  # a rival on a board of its own
    coming: Sequence[Stone] | None = None  # in a problem, these take the place of scores and pouch


class _Runner(NamedTuple):
    """One line of the scores."""

    name: str
    score: str
    four_ways: int
    colour: str
    moving: bool


def frame_for(host: Host, panel: bool = True, scale: float = 0) -> Frame:
    """`scale` is for a board that has less room than a game's."""
    top, text = _ABOVE if panel and _is_above(host) else 0, 12.5 / (scale or scale_of(host))
    return Frame(host.shape is Shape.UPRIGHT, top, host.stones, max(22, text))


def scale_of(host: Host) -> float:
    """About how many pixels a unit of the board is, with its panel and in its frame."""
    if host.shape is Shape.UPRIGHT:
        return min((host.width - 16) / 876, (host.height - 180) / 1466)
    if host.shape is Shape.LOW:
        return max(_low_scales(host))
    return min((host.width - 32) / 1655, (host.height - 160) / 876)


def _low_scales(host: Host) -> tuple[float, float]:
    """With the panel beside the board, and with it above."""
    width, height = host.width - min(250, host.width * 0.36) - 24, host.height - 16
    return min(width / 1550, height / 876), min(width / 1276, height / (876 + _ABOVE))


def _is_above(host: Host) -> bool:
    """On a phone that lies on its side, the panel goes where it leaves the board larger."""
    beside, above = _low_scales(host)
    return host.shape is Shape.UPRIGHT or (host.shape is Shape.LOW and above > beside)


def is_roomy(host: Host) -> bool:
    """Whether the whole panel can be read beside the board."""
    return host.shape is Shape.WIDE and scale_of(host) > 0.48


def board_scene(
    host: Host,
    view: View,
    marks: BoardMarks,
    panel: Panel | None,
    ghost: Square | None = None,
    cursor: Square | None = None,
    shows_cursor: bool = False,
    scale: float = 0,
) -> Scene:
    """With no `cursor` the board is only looked at."""
    frame = frame_for(host, panel is not None, scale)
    board, *others = frame.items(view, marks, ghost)
    if cursor and shows_cursor:
        others.append(ring("cursor", frame.square_box(cursor), LIGHT_INK))
    beside: list[Item] = []
    if panel is not None:
        small = max(21, 12.5 / scale_of(host))
        layout = _Layout(frame, view, panel, host.palette, small)
        beside += layout.above() if frame.top else layout.beside(not is_roomy(host))
    names = (panel and panel.names) or wording.names_against()
    told = [wording.next_stone(view, names), *wording.standings(view, names)]
    if panel and panel.beside and panel.beside[1]:
        told.append(f"{panel.beside[0]}: {wording.result(panel.beside[1], 0)}.")
    if panel and panel.coming:
        told = [", ".join(tr(stone.phrase) for stone in panel.coming) + "."]
    return Scene(
        BOARD,
        tr("Ishido board"),
        max(item.box.right for item in (board, *beside)),
        frame.box.bottom,
        (board, *beside, *others),
        frame.spots(view, marks),
        spaced(*told, wording.stones_left(view)),
        cursor=str(cursor or ""),
        live=cursor is not None,
    )


def stones_left(
    frame: Frame, box: Box, view: View, lit: Collection[Stone] | None = None
) -> Iterator[Item]:
    """Six colours by six symbols, each shown twice, once or not at all, and crossed if homeless."""
    copies, pitch = Counter(view.remaining), min(box.width, box.height) / 6
    survey = Survey(view.board, view.remaining, view.rules)
    homeless = survey.stones(survey.homeless)
    grid = box.middle(min(box.width, 7.5 * pitch), 6 * pitch)
    for kind in KINDS:
        cell = grid.part(kind.symbol * grid.width / 6, kind.colour * pitch, grid.width / 6, pitch)
        place, step = cell.middle(0.8 * pitch, 0.8 * pitch), 0.075 * pitch
        opacity = 0.1 if not copies[kind] else 0.99 if lit is None or kind in lit else 0.3
        if copies[kind] > 1:
            yield frame.stone(f"twin {kind}", place.moved(step, step), kind, opacity)
            place = place.moved(-step, -step)
        yield frame.stone(f"left {kind}", place, kind, opacity)
        if kind in homeless:
            corner = place.part(0.45 * pitch, -0.1 * pitch, 0.45 * pitch, 0.45 * pitch)
            yield Piece(f"homeless {kind}", corner, cross())


@dataclass
class _Layout:
    """Lays the panel out, beside the board or above it."""

    frame: Frame
    view: View
    panel: Panel
    palette: Palette
    small: float  # the size of small text, which must stay readable in a small window

    def above(self) -> Iterator[Item]:
        card, runners = Box(0, 0, self.frame.box.width, _ABOVE - 14), self._runners()
        yield from self._touchstone(card.part(0, 4, 168, 168))
        if self.panel.coming is not None:
            yield from self._coming([card.part(190 + 130 * at, 28, 120, 120) for at in range(5)])
            return
        for at, runner in enumerate(runners):
            width = (card.width - 440) / len(runners)
            box = card.part(186 + at * width, 0, width - 8, card.height)
            yield from self._brief(box, at, runner, Align.LEFT)
        yield from self._pouch(card.part(card.width - 250, 8, 250, 160), self.small)

    def beside(self, brief: bool) -> Iterator[Item]:
        board, runners = self.frame.box, self._runners()
        gridded = self.panel.stones_left and not brief
        card = Box(board.right + 22, 0, 250 if brief else 355, 220)
        yield plate("touchstone card", card, 17, self.palette.panel)
        caption = self.panel.caption or tr("Touchstone")
        yield self._label("touchstone name", card.part(12, 8, card.width - 24, 38), caption)
        yield from self._touchstone(card.middle(150, 150).moved(-80 if gridded else 0, 18))
        if self.panel.coming is not None:
            card = Box(card.x, card.bottom + 14, card.width, board.bottom - card.bottom - 14)
            yield plate("coming card", card, 17, self.palette.panel)
            yield self._label(
                "coming name",
                card.part(12, 8, card.width - 24, 38),
                tr("Then") if self.panel.coming[1:] else "",
            )
            yield from self._coming(
                [card.part(0, 54 + 112 * at, card.width, 104).middle(104, 104) for at in range(5)]
            )
            return
        if gridded:
            yield self._blanks(card.part(190, 53, 150, 150))
        for at, runner in enumerate(runners if brief else runners[:1]):
            card = Box(card.x, card.bottom + 14, card.width, 186 if brief else 212)
            yield plate(f"card {at}", card, 17, self.palette.panel)
            yield from (
                self._brief(card.grown(-10), at, runner) if brief else self._scores(card, runners)
            )
        card = Box(card.x, card.bottom + 14, card.width, board.bottom - card.bottom - 14)
        yield plate("pouch card", card, 17, self.palette.panel)
        yield from self._pouch(card.grown(-14), self.small, gridded)

    def _runners(self) -> list[_Runner]:
        view, colours = self.view, (self.palette.accent, self.palette.second)
        names = [tr("You")] if self.panel.beside else self.panel.names or wording.names_against()
        runners = [
            _Runner(
                names[n],
                number(view.scores[n]),
                view.four_ways[n],
                colours[n],
                view.players == 2 and n == view.turn and not view.stopped,
            )
            for n in range(view.players)
        ]
        if self.panel.beside:
            name, rival = self.panel.beside
            score, made = (number(rival.scores[0]), rival.four_ways[0]) if rival else ("…", 0)
            runners.append(_Runner(name, score, made, self.palette.quiet, False))
        return runners

    def _label(self, key: str, box: Box, text: str, align: Align = Align.CENTRE) -> Label:
        return Label(key, box, text, self.small, self.palette.quiet, align)

    def _touchstone(self, box: Box) -> Iterator[Item]:
        view = self.view
        edge = self.palette.alarm if view.stopped and view.touchstone else "none"
        yield plate("touchstone", box, 26, self.palette.bar, edge)
        if view.touchstone and self.panel.coming != ():
            yield self.frame.stone(f"stone {len(view.board)}", box.grown(-7), view.touchstone)

    def _coming(self, boxes: list[Box]) -> Iterator[Item]:
        for at, (box, stone) in enumerate(
            zip(boxes, (self.panel.coming or ())[1:], strict=False), 1
        ):
            yield self.frame.stone(f"stone {len(self.view.board) + at}", box, stone)

    def _scores(self, card: Box, runners: list[_Runner]) -> Iterator[Item]:
        view, inside = self.view, card.part(22, 10, card.width - 44, card.height - 20)
        made = view.four_ways[view.turn]
        facts = {
            tr("Four-ways"): str(made),
            tr("Multiplier"): f"×{number(view.multiplier(view.turn))}",
            tr("Next bonus"): f"+{number(view.rules.bonus(made))}",
        }
        if len(runners) == 1:
            yield Label(
                "score 0",
                inside.part(0, 0, inside.width, 90),
                runners[0].score,
                66,
                self.palette.text,
                serif=True,
            )
        else:
            del facts[tr("Four-ways")]
        for at, (name, score, four_ways, colour, moving) in enumerate(
            runners if runners[1:] else ()
        ):
            line = inside.part(0, 4 + 58 * at, inside.width, 54)
            yield plate(
                f"turn {at}",
                line.middle(line.width + 22, 54),
                12,
                "none",
                colour if moving else "none",
            )
            yield Label(
                f"player {at}",
                line.part(0, 0, 112, 54),
                name,
                self.small,
                colour,
                Align.LEFT,
                moving,
            )
            yield Label(
                f"made {at}", line.part(116, 0, 62, 54), f"◆ {four_ways}", self.small, colour
            )
            yield Label(
                f"score {at}",
                line.part(182, 0, line.width - 182, 54),
                score,
                42,
                colour,
                Align.RIGHT,
                serif=True,
            )
        for at, (name, value) in enumerate(facts.items()):
            line = inside.part(0, inside.height - 34 * (len(facts) - at), inside.width, 34)
            yield self._label(f"fact {at}", line.part(0, 0, 195, 34), name, Align.LEFT)
            box, colour = line.part(200, 0, line.width - 200, 34), runners[view.turn].colour
            yield Label(f"figure {at}", box, value, self.small, colour, Align.RIGHT, bold=True)

    def _brief(
        self, box: Box, at: int, runner: _Runner, align: Align = Align.CENTRE
    ) -> Iterator[Item]:
        """Nothing but a name stands over a score, or it would be read as the score's label."""
        (name, score, made, colour, moving), line = runner, box.grown(-8)
        lines = [line.part(0, line.height * n / 4, line.width, line.height / 4) for n in range(4)]
        count = tr(wording.four_ways(made)) if line.width > 300 else f"◆ {made}"
        facts = {f"facts {at}": dotted(count, f"×{number(1 << made)}")}
        if named := self.view.players == 2 or self.panel.beside:
            align = Align.CENTRE
            yield plate(f"turn {at}", box, 14, "none", colour if moving else "none")
            yield Label(f"player {at}", lines[0], name, self.small, colour, bold=moving)
        else:
            pay = number(self.view.rules.bonus(made))
            facts["bonus"] = tr("Next bonus +{n}", n=pay) if line.width > 300 else f"◆ +{pay}"
        figure = lines[bool(named)]._replace(height=line.height / 2 - (0 if named else 8))
        yield Label(f"score {at}", figure, score, 66 if named else 76, colour, align, serif=True)
        for (key, fact), place in zip(facts.items(), lines[-len(facts) :], strict=True):
            yield self._label(key, place.moved(0, 4 if key == "bonus" else -2), fact, align)

    def _pouch(self, box: Box, size: float, gridded: bool = False) -> Iterator[Item]:
        text = counted(len(self.view.remaining), "{n} to come", "{n} to come")
        yield Label("pouch name", box.part(0, 0, box.width, 36), text, size, self.palette.quiet)
        room = box.part(0, 42, box.width, box.height - 42)
        if gridded:
            yield from stones_left(self.frame, room, self.view, self.panel.lit)
        else:
            yield self._blanks(room)

    def _blanks(self, room: Box) -> Piece:
        pitch, columns = max((min(room.width / n, room.height * n / 66), n) for n in (6, 11))
        blanks = _blanks(len(self.view.remaining), columns, self.palette.window)
        return Piece("pouch", room.middle(pitch * columns, pitch * 66 / columns), blanks)


@lru_cache(maxsize=2)
def _blanks(left: int, columns: int, hollow: str) -> str:
    """A small blank square for each stone in the pouch."""
    places = STONE_COUNT - START_STONES
    # The pen rounds each square's corners. Two paths are far quicker to draw than 66 rectangles.
    each = [f"M{at % columns * 10 + 3} {at // columns * 10 + 3}h4v4h-4z" for at in range(places)]
    parts = (each[: places - left], hollow), (each[places - left :], RIM)
    pen = {"stroke_width": 3.6, "stroke_linejoin": "round"}
    squares = (tag("path", d="".join(it), fill=ink, stroke=ink, **pen) for it, ink in parts if it)
    return picture(*squares, width=columns * 10, height=places // columns * 10)


def excerpt(host: Host, view: View, marks: BoardMarks, around: Collection[Square]) -> Scene:
    """The part of the board that holds these squares, at least eight by four."""
    spans = []
    for axis, least, whole in ((0, 8, GRID.columns), (1, 4, GRID.rows)):
        low, high = min(at[axis] for at in around), max(at[axis] for at in around)
        size = max(least, high - low + 1)
        spans.append((max(0, min((low + high + 2 - size) // 2, whole - size)), size))
    (column, columns), (row, rows) = spans
    room = host.width - 48 if host.shape is Shape.UPRIGHT else host.width / 2 - 48
    scale = min(room, 520) / (100 * columns + 16)
    # It must leave room for the result's figures and words.
    scale = min(scale, max(150, host.height - 490) / (100 * rows + 16))
    frame = Frame(look=host.stones, text=max(30, 12.5 / scale))
    part = frame.square_box(Square(column, row))._replace(width=100 * columns, height=100 * rows)
    # A tag in the first row reaches over its top.
    over = 0.65 * frame.text - 8 if row and any(at.row == row for at in marks.tags) else 0
    items = [
        replace(item, box=item.box.moved(8 - part.x, 8 + over - part.y))
        for item in frame.items(view, marks)
        if item.key != "board" and part.grown(1).holds(*item.box.centre)
    ]
    whole_box = Box(0, 0, part.width + 16, part.height + 16 + over)
    squares = part.grown(8)._replace(x=0, y=over)
    ground = Piece("board", squares, board_picture(columns, rows, edge=8, rim=False))
    return Scene(
        "excerpt", "", *whole_box[2:], (ground, *items), tall=int(scale * whole_box.height)
    )

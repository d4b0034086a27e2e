"""The board as a scene: where its squares are, and what is pointed out on them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import ceil, dist

from fourways.core.squares import Direction
from fourways.core.values import Value
from fourways.core.words import number, percent, tr
from fourways.ishido import Square, Stone
from fourways.ishido.rules import GRID
from fourways.ishido.stones import START_STONES
from fourways.ishido.view import View
from fourways.play.coach.breaches import Breach
from fourways.play.coach.reasons import Kind, Reason
from fourways.play.ishido import wording
from fourways.screens import palette as colours
from fourways.screens.art import marks as art
from fourways.screens.art import stones
from fourways.screens.art.stones import NARROW_EDGE, WIDE_EDGE
from fourways.screens.palette import DARK
from fourways.screens.scene import Box, Item, Label, Motion, Piece, Spot, breadth


@dataclass
class BoardMarks:
    """What is pointed out, until the position changes."""

    pays: dict[Square, int] = field(default_factory=dict)
    tags: dict[Square, tuple[str, str]] = field(default_factory=dict)  # a word and its colour
    refused: Square | None = None
    at_fault: tuple[Square, ...] = ()
    last: Square | None = None
    asked: Square | None = None
    fitting: tuple[Stone, ...] = ()
    prospects: dict[Square, int] = field(default_factory=dict)  # each with its count of finishers
    spoken_of: Square | None = None
    finishers: tuple[Stone, ...] = ()  # of that square
    heat: dict[Square, float] = field(default_factory=dict)  # the chance of a four-way
    losses: dict[Square, str] = field(default_factory=dict)  # what a move there would lose
    numbers: dict[Square, int] = field(default_factory=dict)  # of the moves that laid those stones
    landed: bool = False  # the last move has just been made
    gain: int = 0  # of a four-way just made
    promised: Square | None = None  # where lifting the finger will place the stone
    dropped: bool = False  # a finger made the last move, so the stone was there already

    def explain(self, reason: Reason | None) -> None:
        if reason and reason.breach:
            self.point_at(reason.breach)
        elif reason and reason.kind in (Kind.BUILDS, Kind.SPOILS):
            self.spoken_of, self.finishers = reason.square, reason.finishers

    def point_at(self, breach: Breach) -> None:
        self.spoken_of, self.finishers = next(iter(breach.squares), None), breach.stones
        self.at_fault = breach.squares[1:]  # a side that is shut

    def clear_passing(self) -> None:
        """Drop those that only answered the last input."""
        self.refused, self.at_fault, self.asked = None, (), None


class Frame(Value):
    """Where the squares are, at 100 units each. Upright, rows and columns change places."""

    upright: bool = False
    top: float = 0
    look: stones.Look = stones.Look()
    text: float = 22  # the size of a tag's, which must be 12 pixels at least

    def turned(self, pair: Direction) -> Direction:
        return (pair[1], pair[0]) if self.upright else (pair[0], pair[1])

    @property
    def box(self) -> Box:
        columns, rows = self.turned((GRID.columns, GRID.rows))
        edges = WIDE_EDGE + NARROW_EDGE
        return Box(0, self.top, columns * 100 + edges, rows * 100 + edges)

    def square_box(self, square: Square) -> Box:
        x, y = self.turned(square)
        return Box(WIDE_EDGE + 100 * x, self.top + WIDE_EDGE + 100 * y, 100, 100)

    def square_at(self, x: float, y: float) -> Square | None:
        place = int((x - WIDE_EDGE) // 100), int((y - self.top - WIDE_EDGE) // 100)
        square = Square(*self.turned(place))
        return square if square in GRID else None

    def stone(self, key: str, box: Box, stone: Stone, opacity: float = 1) -> Piece:
        """A solid one has its number for a key, so it glides from the touchstone and back."""
        motion = Motion.GLIDE if opacity == 1 else Motion.STILL
        return Piece(key, box, stones.stone(stone, self.look), opacity, motion)

    def spots(self, view: View, marks: BoardMarks) -> tuple[Spot, ...]:
        def name(square: Square) -> str:
            stone = view.board.get(square)
            parts = [tr(stone.phrase) if stone else empty]
            if square in marks.pays:
                parts += [tr("legal"), tr(wording.points(marks.pays[square]))]
            if square in marks.prospects:
                parts.append(wording.finishers(marks.prospects[square]))
            parts += [marks.losses[square]] if square in marks.losses else []
            parts += [percent(marks.heat[square])] if square in marks.heat else []
            return ", ".join(parts)

        empty, spot = tr("empty"), _kept(self).spot
        return tuple(spot(at, name(at)) for at in GRID.squares)

    def items(self, view: View, marks: BoardMarks, ghost: Square | None = None) -> Iterator[Item]:
        """`ghost` is where a faint copy of the touchstone's stone stands."""
        kept = _kept(self)
        yield from kept.empty
        box, pays = self.square_box, marks.pays
        for at in pays:
            ground, edge = "#F1EADB", "#B9A477"
            if view.is_four_way(at):
                ground, edge = "#FDEFBE", colours.BRONZE
            yield art.plate(f"legal {at}", box(at).grown(-6), 11, ground, edge)
        yield from self._prospects(marks, {*marks.tags, *pays, *marks.losses, ghost})
        faint = dict.fromkeys(marks.tags, 0.6) | ({ghost: 0.45} if ghost else {})
        for at, opacity in faint.items():
            if view.touchstone and at not in view.board:
                # Hardly there under a square's points, which must stay readable.
                piece = self.stone(
                    f"ghost {at}", box(at), view.touchstone, 0.2 if at in pays else opacity
                )
                yield replace(piece, promised=at == marks.promised)
        for at, pay in pays.items():
            text = f"+{number(pay)}" if pay < 10_000 else f"+{pay // 1000}k"
            bold = view.is_four_way(at)
            yield Label(f"pay {at}", box(at).middle(78, 36), text, 30, colours.FRAME, bold=bold)
        for at, loss in marks.losses.items():
            under = box(at).middle(88, 38)
            if at in faint:
                yield art.plate(f"under {at}", under, 12, colours.SQUARE)
            yield Label(f"loss {at}", under, loss, 28, colours.DARK_INK, bold=True)
        for index, at in enumerate(view.rules.start_squares + view.moves):
            piece = kept.laid(index, at, view.board[at])
            yield (
                replace(piece, motion=Motion.STILL) if marks.dropped and at == marks.last else piece
            )
        if marks.last:
            yield art.ring("last", box(marks.last), colours.LIGHT_INK, thin=True)
        for at, move in marks.numbers.items():
            yield Piece(f"number {at}", box(at).part(0, 0, 44, 44), art.letter(str(move)))
        yield from self._faults(view, marks)
        for at, (_, colour) in marks.tags.items():
            yield art.ring(f"ring {at}", box(at), colour)
        if not marks.asked:
            yield from self._tags(marks)
        if marks.landed:
            yield from self._landing(view, bool(marks.gain))
        if marks.gain:
            yield from self._four_way(view, marks.gain)
        if marks.asked:
            yield from self._bubble(view, marks.asked, marks.fitting)

    def _tags(self, marks: BoardMarks) -> Iterator[Item]:
        """Each lies astride its square's top or bottom edge, where it hides no stone's symbol."""
        taken = [self.box._replace(height=WIDE_EDGE)]  # by the board's letters
        for at in sorted(marks.tags, key=lambda at: self.square_box(at).y):
            (word, colour), box = marks.tags[at], self.square_box(at)
            width = max(100, 14 + 0.56 * self.text * breadth(word))  # it may overhang its square
            x = max(WIDE_EDGE, min(box.centre[0] - width / 2, self.box.right - width))
            top = Box(x, box.y - 0.65 * self.text, width, 1.3 * self.text)
            bottom = top._replace(y=min(top.y + 100, self.box.bottom - top.height))
            taken.append(tag := bottom if any(map(top.meets, taken)) else top)
            yield art.plate(f"tag {at}", tag, 15, colour)
            room = tag.middle(width - 10, 30)
            yield Label(f"word {at}", room, word, self.text, colours.DARK_INK, bold=True)

    def empty(self) -> Iterator[Item]:
        yield Piece("board", self.box, stones.board(*self.turned((GRID.columns, GRID.rows))))
        names = [(Square(n, -1), str(Square(n, 0))[0]) for n in range(GRID.columns)]
        for outside, name in names + [(Square(-1, n), str(n + 1)) for n in range(GRID.rows)]:
            box, side = self.square_box(outside), self.turned(outside)[0] < 0
            gap = 100 - WIDE_EDGE
            box = box.part(gap, 0, WIDE_EDGE, 100) if side else box.part(0, gap, 100, WIDE_EDGE)
            yield Label(f"name {name}", box, name, 28, colours.SQUARE)

    def _prospects(self, marks: BoardMarks, taken: set[Square | None]) -> Iterator[Item]:
        """Where something else is `taken` to be shown, they give way."""
        box, spoken_of = self.square_box, None if marks.heat else marks.spoken_of
        for at, chance in marks.heat.items():
            yield art.plate(
                f"heat {at}", box(at).grown(-4), 10, colours.HEAT, opacity=0.15 + 0.7 * chance
            )
            if at not in taken:
                yield Label(
                    f"chance {at}", box(at).grown(-8), percent(chance), 30, colours.DARK_INK
                )
        for at, count in marks.prospects.items():
            if at not in taken and at not in marks.heat and at != spoken_of:
                yield Piece(f"prospect {at}", box(at), art.diamond(colours.BRONZE, str(count)))
        if spoken_of and spoken_of not in marks.tags:
            yield art.ring("spoken of", box(spoken_of), colours.YELLOW)
        if spoken_of and spoken_of not in taken:
            kinds = [*dict.fromkeys(marks.finishers)]
            shown = kinds if len(kinds) <= 4 else []
            if not shown:
                sign = art.diamond(colours.BRONZE, str(len(marks.finishers) or ""))
                yield Piece("finishers", box(spoken_of), sign)
            grid = box(spoken_of).middle(42 * min(2, len(shown)), 42 * ceil(len(shown) / 2))
            for n, stone in enumerate(shown):
                yield self.stone(
                    f"finisher {n}", grid.part(n % 2 * 42, n // 2 * 42, 42, 42), stone, 0.99
                )

    def _faults(self, view: View, marks: BoardMarks) -> Iterator[Item]:
        if marks.refused and marks.refused not in view.board:
            box = self.square_box(marks.refused).grown(-4)
            yield art.plate("refused", box, 13, colours.CLASH, opacity=0.3)
        for at in marks.at_fault:
            yield art.ring(f"fault {at}", self.square_box(at), colours.CLASH)
            yield Piece(f"cross {at}", self.square_box(at).part(66, 0, 36, 36), art.cross())

    def _landing(self, view: View, four_way: bool) -> Iterator[Item]:
        """Dust for a stone, rings for a four-way, and a wave over a cleared board."""
        square, move = view.moves[-1], len(view.moves)
        box = self.square_box(square)
        yield art.ripple(f"dust {move}", box, colours.FRAME)
        for ring in range(3 * four_way):
            yield art.ripple(
                f"rings {move} {ring}", box.grown(50 * ring), colours.YELLOW, 0.1 + 0.13 * ring
            )
        for at in () if view.stones_left else view.board:
            delay = 0.3 + 0.11 * dist(at, square)
            yield art.ripple(
                f"wave {at}", self.square_box(at), colours.LIGHT_INK, delay, filled=True
            )

    def _four_way(self, view: View, gain: int) -> Iterator[Item]:
        centre, move = view.moves[-1], len(view.board) - START_STONES
        for at in (centre, *GRID.around(centre)):
            yield art.glow(f"glow {move} {at}", self.square_box(at))
        pill = self.square_box(centre).middle(210, 66)
        ground = art.plate("", pill, 32, DARK.bar, DARK.accent).picture
        yield Piece(f"gain {move}", pill, ground, motion=Motion.RISE)
        text, box = f"+{number(gain)}", pill.middle(180, 66)
        yield Label(f"gained {move}", box, text, 42, colours.YELLOW, serif=True, motion=Motion.RISE)

    def _bubble(self, view: View, square: Square, fitting: tuple[Stone, ...]) -> Iterator[Item]:
        """The stones that fit a square, with a tail that touches it."""
        box, whole = self.square_box(square), self.box
        yield art.ring("asked", box, colours.CYAN)
        if not fitting:
            return
        across = min(len(fitting), 8)
        width, height = across * 62 + 24, ceil(len(fitting) / across) * 62 + 24
        above = square.step(self.turned((0, -1)))
        below = box.y - height - 24 < whole.y or (
            above in view.board and box.bottom + height + 24 <= whole.bottom
        )
        x = max(4, min(box.centre[0] - width / 2, whole.right - width - 4))
        bubble = Box(x, box.bottom + 22 if below else box.y - 22 - height, width, height)
        yield Piece(
            "tail", box.part(30, 88 if below else -25, 40, 37), art.tail(colours.CYAN, below)
        )
        yield art.plate("bubble", bubble, 18, DARK.panel, colours.CYAN)
        for at, stone in enumerate(fitting):
            place = bubble.part(12 + at % across * 62, 12 + at // across * 62, 62, 62)
            yield Piece(f"fitting {at}", place, stones.stone(stone, self.look))


class _Kept:
    """The parts of a board that most moves leave alone. To make and compare them again is slow."""

    def __init__(self, frame: Frame) -> None:
        self._frame, self.empty = frame, tuple(frame.empty())
        self.spot, self.laid = lru_cache(512)(self._spot), lru_cache(256)(self._laid)

    def _spot(self, at: Square, about: str) -> Spot:
        return Spot(str(at), self._frame.square_box(at), f"{at}, {about}")

    def _laid(self, index: int, at: Square, stone: Stone) -> Piece:
        return self._frame.stone(f"stone {index}", self._frame.square_box(at), stone)


_kept = lru_cache(4)(_Kept)

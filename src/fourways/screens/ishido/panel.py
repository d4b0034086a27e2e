"""The panel that goes with the board: the touchstone, the scores and the pouch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from fourways.core.words import counted, dotted, number, spaced, tr
from fourways.ishido import Game, Square
from fourways.ishido.stones import START_STONES, STONE_COUNT
from fourways.play.ishido import wording
from fourways.screens.art.marks import plate, ring
from fourways.screens.art.svg import picture, rect
from fourways.screens.host import Host, Shape
from fourways.screens.ishido.board import BoardMarks, Frame
from fourways.screens.palette import LIGHT_INK, PLAYERS, SQUARE, Palette
from fourways.screens.scene import Align, Box, Item, Label, Piece, Scene

BOARD = "board"
_ABOVE = 190  # the panel's height over an upright board, with its gap


def frame_for(host: Host, panel: bool = True) -> Frame:
    upright = host.shape is Shape.UPRIGHT
    return Frame(upright, _ABOVE * (upright and panel), host.profile.settings.colour_marks)


def board_scene(
    host: Host,
    game: Game,
    marks: BoardMarks,
    names: Sequence[str] | None,
    ghost: Square | None = None,
    cursor: Square | None = None,
    shows_cursor: bool = False,
) -> Scene:
    """With no `names` there is no panel, and with no `cursor` the board is only looked at."""
    frame = frame_for(host, names is not None)
    board, *others = frame.items(game, marks, ghost)
    if cursor and shows_cursor and not marks.notice:
        others.append(ring("cursor", frame.square_box(cursor), LIGHT_INK))
    panel: list[Item] = []
    if names is not None:
        small = 27 if host.width < 1000 else 21
        panel += _Panel(frame, game, names, host.palette, small).items(host.shape)
    told = [wording.next_stone(game, names or wording.player_names())]
    told += wording.standings(game, names or wording.player_names())
    return Scene(
        BOARD,
        tr("Ishido board"),
        max(item.box.right for item in (board, *panel)),
        frame.box.bottom,
        (board, *panel, *others),
        frame.spots(game, marks),
        spaced(*told, wording.stones_left(game)),
        cursor=str(cursor or ""),
        live=cursor is not None,
    )


@dataclass
class _Panel:
    """Lays the panel out, beside the board or above it."""

    frame: Frame
    game: Game
    names: Sequence[str]
    palette: Palette
    small: float  # the size of small text, which must stay readable in a small window

    def items(self, shape: Shape) -> Iterator[Item]:
        players, board = self.game.players, self.frame.box
        if shape is Shape.UPRIGHT:
            card = Box(0, 0, board.width, _ABOVE - 14)
            yield plate("panel", card, 22, self.palette.panel)
            yield from self._touchstone(card.part(18, 14, 148, 148))
            for player in range(players):
                width = 410 / players
                yield from self._brief(card.part(186 + player * width, 8, width - 8, 160), player)
            yield from self._pouch(card.part(606, 8, 236, 160), 30)
            return
        brief = shape is Shape.LOW
        card = Box(board.right + 22, 0, 250 if brief else 355, 220)
        yield plate("touchstone card", card, 17, self.palette.panel)
        yield self._label(
            "touchstone name", card.part(12, 8, card.width - 24, 38), tr("Touchstone")
        )
        yield from self._touchstone(card.middle(150, 150).moved(0, 18))
        for player in range(players):
            card = Box(card.x, card.bottom + 14, card.width, 226 if players == 1 else 186)
            if brief:
                yield plate(f"card {player}", card, 17, self.palette.panel)
            yield from self._brief(card.grown(-10), player) if brief else self._score(card, player)
        card = Box(card.x, card.bottom + 14, card.width, board.bottom - card.bottom - 14)
        yield plate("pouch card", card, 17, self.palette.panel)
        yield from self._pouch(card.grown(-14), self.small)

    def _label(self, key: str, box: Box, text: str, align: Align = Align.CENTRE) -> Label:
        return Label(key, box, text, self.small, self.palette.quiet, align)

    def _moving(self, player: int) -> bool:
        return self.game.players == 2 and player == self.game.turn and not self.game.stopped

    def _touchstone(self, box: Box) -> Iterator[Item]:
        game = self.game
        edge = self.palette.alarm if game.stopped and game.touchstone else "none"
        yield plate("touchstone", box, 26, self.palette.bar, edge)
        if game.touchstone:
            yield self.frame.stone(f"stone {len(game.board)}", box.grown(-7), game.touchstone)

    def _score(self, card: Box, player: int) -> Iterator[Item]:
        game, palette, colour = self.game, self.palette, PLAYERS[player]
        moving, score = self._moving(player), number(game.scores[player])
        yield plate(f"card {player}", card, 17, palette.panel, colour if moving else "none")
        head = card.part(22, 10, card.width - 44, card.height - 126)
        if game.players == 1:
            yield Label("score 0", head, score, 66, palette.text, serif=True)
        else:
            name, left = self.names[player], head.part(0, 0, 150, head.height)
            yield Label(f"player {player}", left, name, self.small, colour, Align.LEFT, moving)
            right = head.part(156, 0, head.width - 156, head.height)
            yield Label(f"score {player}", right, score, 42, palette.text, Align.RIGHT, serif=True)
        rows = {
            tr("Four-ways"): str(game.four_ways[player]),
            tr("Multiplier"): f"×{number(game.multiplier(player))}",
            tr("Next bonus"): f"+{number(game.rules.bonus(game.four_ways[player]))}",
        }
        for at, (name, value) in enumerate(rows.items()):
            line, key = Box(head.x, head.bottom + 34 * at, head.width, 34), f"{player} {at}"
            yield self._label(f"fact {key}", line.part(0, 0, 195, 34), name, Align.LEFT)
            box = line.part(200, 0, line.width - 200, 34)
            yield Label(f"figure {key}", box, value, self.small, colour, Align.RIGHT, bold=True)

    def _brief(self, box: Box, player: int) -> Iterator[Item]:
        game, colour, line = self.game, PLAYERS[player], box.grown(-8)
        lines = [line.part(0, line.height * at / 4, line.width, line.height / 4) for at in range(4)]
        figure = line.part(0, line.height / 4, line.width, line.height / 2)
        bonus = number(game.rules.bonus(game.four_ways[player]))
        if game.players == 2:
            moving = self._moving(player)
            yield plate(f"turn {player}", box, 14, "none", colour if moving else "none")
            yield Label(f"player {player}", lines[0], self.names[player], 30, colour, bold=moving)
        else:
            yield Label("bonus", lines[0], tr("Next bonus +{n}", n=bonus), 29, self.palette.quiet)
        yield Label(f"score {player}", figure, number(game.scores[player]), 66, colour, serif=True)
        times, made = f"×{number(game.multiplier(player))}", game.four_ways[player]
        facts = dotted(tr(wording.four_ways(made)) if line.width > 300 else f"◆ {made}", times)
        yield Label(f"facts {player}", lines[3], facts, 30, self.palette.quiet)

    def _pouch(self, box: Box, size: float) -> Iterator[Item]:
        left = len(self.game.pouch)
        text = counted(left, "{n} in the pouch", "{n} in the pouch")
        yield Label("pouch name", box.part(0, 0, box.width, 36), text, size, self.palette.quiet)
        room = box.part(0, 42, box.width, box.height - 42)
        pitch, columns = max((min(room.width / n, room.height * n / 66), n) for n in (6, 11))
        blanks = _blanks(left, columns, self.palette.window)
        yield Piece("pouch", room.middle(pitch * columns, pitch * 66 / columns), blanks)


@lru_cache(maxsize=2)
def _blanks(left: int, columns: int, hollow: str) -> str:
    """A small blank square for each stone in the pouch."""
    places = STONE_COUNT - START_STONES
    squares = (
        rect((x * 10 + 1.2, y * 10 + 1.2, 7.6, 7.6), 1.8, SQUARE if places - at <= left else hollow)
        for at in range(places)
        for y, x in [divmod(at, columns)]
    )
    return picture(*squares, width=columns * 10, height=places // columns * 10)

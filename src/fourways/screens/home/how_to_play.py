"""How to play. The rules decide whether each picture gets a tick or a cross."""

from functools import partial

from fourways.core.words import Phrase, spaced, tr
from fourways.foursquare import Tile
from fourways.foursquare.tiles import clashes
from fourways.ishido import ISHID_O_MATIC, Square, Stone
from fourways.ishido.board import refusal
from fourways.screens.art import marks, stones, tiles
from fourways.screens.home.topics import FOURSQUARE, ISHIDO
from fourways.screens.kit.commands import Command, Handlers, key_name
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Block, Button, Choice, Group, Style, Text, column, row
from fourways.screens.palette import CLASH, LIGHT_INK
from fourways.screens.scene import Align, Box, Item, Piece, Scene

TOPICS = (*ISHIDO, *FOURSQUARE)


class HowToPlayScreen(Screen):
    """A topic at a time. It opens at the game last played."""

    opened_by = Command.HOW_TO_PLAY
    focus = Command.NEXT.name

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._ishido, self._foursquare = (
            [each for each in topics if host.keyed or not each.keyed]
            for topics in (ISHIDO, FOURSQUARE)
        )
        self._topics = [*self._ishido, *self._foursquare]
        self.number = len(self._ishido) if host.listing and host.listing.size else 0

    @property
    def title(self) -> str:
        return tr("How to play")

    def handlers(self) -> Handlers:
        return {
            Command.PREVIOUS: partial(self._turn_to, self.number - 1),
            Command.NEXT: partial(self._turn_to, self.number + 1),
            Command.BACK: self.host.back,
        }

    def arrive(self) -> None:
        self._turn_to(self.number)

    def page(self) -> Group:
        host, topic, second = self.host, self._topics[self.number], self.number >= len(self._ishido)
        names = (tr("Ishido"), tr("FourSquare"))
        games = Choice("game", tr("Game"), names, int(second), self._turn_to_game, tabs=True)
        draw, across = (
            _tiles if second else partial(_stones, host.stones),
            2 if host.shape is Shape.UPRIGHT else 4,
        )
        tall = int(min(260, host.height - 390)) if host.shape is Shape.WIDE else 96
        figures = [
            column(draw(rows, tall), Text(tr(caption), Style.QUIET, Align.CENTRE))
            for rows, caption in topic.figures
        ]
        parts: list[Block] = [
            row(*figures[at : at + across]) for at in range(0, len(figures), across)
        ]
        parts += [
            row(Text(self._keys(key), Style.ACCENT), Text(self._keys(does)), shares=(1, 3))
            for key, does in topic.keys
        ]
        card = column(
            Text(tr(topic.title), Style.HEADING),
            Text(tr(topic.text)),
            *parts,
            card=True,
            grows=True,
        )
        at, among = (
            self.number + 1 - (len(self._ishido) if second else 0),
            self._foursquare if second else self._ishido,
        )
        tools = [
            Command.PREVIOUS,
            Command.NEXT,
            Command.PUZZLE_LESSON if second else Command.LESSON,
        ]
        status = tr("page {n} of {all}", n=at, all=len(among))
        return self.framed(column(games, card, widest=1000), tools, status=status)

    def button(self, command: Command) -> Button:
        if command in (Command.LESSON, Command.PUZZLE_LESSON):
            return self.host.button(command, label=tr("Lesson"), name=command.label)
        return super().button(command)

    def _keys(self, keys: Phrase) -> str:
        mac = self.host.platform.mac
        control = "⌘" if mac else key_name("Ctrl")
        return tr(keys.template, control=control, menu=Command.HOME.key_names(mac)[0])

    def _turn_to_game(self, game: int) -> None:
        self._turn_to(len(self._ishido) * game)

    def _turn_to(self, number: int) -> None:
        self.number = number % len(self._topics)
        topic = self._topics[self.number]
        notes = [f"{tr(caption)}." for _, caption in topic.figures]
        notes += [f"{self._keys(key)}: {self._keys(does)}" for key, does in topic.keys]
        self.say("", spaced(f"{tr(topic.title)}.", tr(topic.text), *notes))


def _laid_out(rows: str) -> dict[Square, str]:
    return {
        Square(x, y): item
        for y, line in enumerate(rows.split("/"))
        for x, item in enumerate(line.split())
    }


def _stones(look: stones.Look, rows: str, tall: int) -> Scene:
    laid = _laid_out(rows)
    board = {at: Stone.parse(item.strip("*")) for at, item in laid.items() if item != "."}
    boxes = {at: Box(8 + 100 * at.column, 8 + 100 * at.row, 100, 100) for at in laid}
    columns, down = (last + 1 for last in max(laid))
    whole = Box(0, 0, columns * 100 + 16, down * 100 + 16)
    items: list[Item] = [Piece("board", whole, stones.board(columns, down, edge=8, rim=False))]
    items += [Piece(str(at), boxes[at], stones.stone(stone, look)) for at, stone in board.items()]
    for at in (at for at, item in laid.items() if "*" in item):
        wrong = refusal(board, board.pop(at), at, ISHID_O_MATIC)
        items.append(marks.ring("tried", boxes[at], CLASH if wrong else LIGHT_INK))
        sign = marks.cross() if wrong else marks.tick()
        items.append(Piece("no" if wrong else "yes", boxes[at].part(66, 0, 36, 36), sign))
    return Scene(rows, "", whole.width, whole.height, tuple(items), tall=tall)


def _tiles(rows: str, tall: int) -> Scene:
    laid = {at: None if item == "." else Tile.parse(item) for at, item in _laid_out(rows).items()}
    boxes = {at: Box(40 + 460 * at.column, 40 + 460 * at.row, 460, 460) for at in laid}
    items: list[Item] = [Piece("tray", Box(0, 0, 1000, 1000), tiles.tray(2, 40, 460, False))]
    items += [Piece(str(at), boxes[at], tiles.tile(tile)) for at, tile in laid.items() if tile]
    items += [marks.clash("no", boxes[a], boxes[b]) for a, b in clashes([*laid.values()], 2)]
    return Scene(rows, "", 1000, 1000, tuple(items), tall=tall)

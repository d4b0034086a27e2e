"""The requesters of an Ishido game."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from fourways.core.words import spaced, tr
from fourways.ishido import Stone
from fourways.ishido.rules import RULE_SETS
from fourways.play.ishido.computer import OPPONENTS
from fourways.play.modes import SESSIONS
from fourways.play.setup import Mode, Setup
from fourways.screens.art import stones as art
from fourways.screens.commands import Command
from fourways.screens.forms import DealForm, Form, Option, cancel, labelled
from fourways.screens.host import Host, Shape
from fourways.screens.page import Block, Choice, Style, Text
from fourways.screens.scene import Box, Item, Label, Piece, Scene

_PLAYERS: list[tuple[Mode, str | None]] = [
    (Mode.SINGLE, None),
    (Mode.TWO_PLAYER, None),
    *((Mode.COMPUTER, str(level)) for level in OPPONENTS),
]
_RULES = list(RULE_SETS.values())


def stone_rows(host: Host, stones: Sequence[Stone], across: int, numbered: bool = False) -> Scene:
    items, pitch = list[Item](), 130 if numbered else 100
    for at, stone in enumerate(stones):
        box = Box(at % across * 106, at // across * pitch, 100, 100)
        items.append(Piece(str(at), box, art.stone(stone, host.profile.settings.colour_marks)))
        if numbered:
            under = box.part(0, 98, 100, 28)
            items.append(Label(f"number {at}", under, str(at + 1), 26, host.palette.quiet))
    name, height = (
        ", ".join(tr(stone.phrase) for stone in stones),
        ceil(len(stones) / across) * pitch,
    )
    tall = int(min(height * 0.48, host.height - 170, (host.width - 80) * height / across / 106))
    return Scene("stones", name, across * 106, height, tuple(items), tall=tall)


class TilesForm(Form):
    """The stones to come, in their order."""

    closes_on_press, widest = True, 720

    def __init__(self, host: Host, stones: Sequence[Stone]) -> None:
        super().__init__(tr("The stones to come"), "", Option(tr("Close"), key="T"))
        self._host, self.stones = host, stones
        self.aloud = ", ".join(tr(stone.phrase) for stone in stones)

    def fields(self) -> Sequence[Block]:
        across = {Shape.WIDE: 13, Shape.UPRIGHT: 8, Shape.LOW: 17}[self._host.shape]
        return [stone_rows(self._host, self.stones, across, numbered=True)]


class HelpForm(Form):
    """The original's seven choices."""

    widest = 340

    def __init__(self, host: Host, helps_allowed: bool) -> None:
        helps = (Command.MOVES, Command.TILES, Command.UNDO, Command.REDO)
        options = [
            Option(
                each.label,
                partial(host.run, each),
                each.key_name * (each in helps),
                each,
            )
            for each in (*helps, Command.RESTART, Command.END_GAME)
        ]
        text = tr("The first four count as helps.")
        if not helps_allowed:
            text = tr("A tournament allows none of the first four.")
        key = Command.HOW_TO_PLAY.key_name
        rules = tr("For the rules, close this and press {key}.", key=key) * (
            host.shape is Shape.WIDE
        )
        super().__init__(tr("Help"), spaced(text, rules), *options, cancel(), default=len(options))
        self.columns = 2 if host.shape is Shape.LOW else 1


class NewGameForm(DealForm):
    """Who plays, by which rules, on which deal."""

    def __init__(self, host: Host, mode: Mode) -> None:
        super().__init__(tr("New game of Ishido"), "", Option(tr("OK"), self._start), cancel())
        self._host, settings = host, host.profile.settings
        wanted = (mode, settings.level if mode is Mode.COMPUTER else None)
        self.players = _PLAYERS.index(wanted) if wanted in _PLAYERS else 0
        self.rules = _RULES.index(RULE_SETS[settings.rules])

    def fields(self) -> Sequence[Block]:
        who = tuple(
            tr(OPPONENTS[level].against if level else SESSIONS[mode].title)
            for mode, level in _PLAYERS
        )
        about = tr("The Way of Stones: the rim scores nothing.")
        if _RULES[self.rules].rim_scores:
            about = tr("As on the Amiga: every square scores.")
        return [
            labelled(Choice("players", tr("Players"), who, self.players, self.keeps("players"))),
            labelled(
                Choice("rules", tr("Rules"), tuple(RULE_SETS), self.rules, self.keeps("rules"))
            ),
            Text(about, Style.QUIET),
            self.deal_field(),
        ]

    def _start(self) -> None:
        (mode, level), rules, profile = (
            _PLAYERS[self.players],
            _RULES[self.rules],
            self._host.profile,
        )
        setup = Setup(mode, self.deal, rules, opponent=level, new=True)
        profile.remember(rules=rules.name, level=level or profile.settings.level)
        self._host.play(setup)

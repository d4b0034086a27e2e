"""The requesters of an Ishido game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from fourways.core.words import number, spaced, tr
from fourways.ishido import Stone
from fourways.ishido.rules import RULE_SETS, rules_label
from fourways.play.ishido import wording
from fourways.play.ishido.computer import OPPONENTS
from fourways.play.ishido.ladder import highest_open
from fourways.play.setup import Mode, Setup
from fourways.screens.art import stones as art
from fourways.screens.ishido.panel import frame_for, stones_left
from fourways.screens.kit.commands import Command
from fourways.screens.kit.forms import DealForm, Form, Option, cancel, labelled
from fourways.screens.kit.host import Host, Shape
from fourways.screens.page import Block, Choice, Style, Text
from fourways.screens.scene import Box, Item, Label, Piece, Scene
from fourways.search.levels import RUNG_FOUR_WAYS

_CLOCKS = (0, 60, 30, 15, 10, 5)
_RULES = list(RULE_SETS.values())


def stone_rows(host: Host, stones: Sequence[Stone], across: int, numbered: bool = False) -> Scene:
    items, pitch = list[Item](), 130 if numbered else 100
    for at, stone in enumerate(stones):
        box = Box(at % across * 106, at // across * pitch, 100, 100)
        items.append(Piece(str(at), box, art.stone(stone, host.stones)))
        if numbered:
            under = box.part(0, 98, 100, 32)
            items.append(Label(f"number {at}", under, str(at + 1), 32, host.palette.quiet))
    name, height = (
        ", ".join(tr(stone.phrase) for stone in stones),
        ceil(len(stones) / across) * pitch,
    )
    tall = int(min(height * 0.48, host.height - 170, (host.width - 80) * height / across / 106))
    return Scene("rows", name, across * 106, height, tuple(items), tall=tall)


class TilesForm(Form):
    """The stones to come, in their order. It leaves the board in view."""

    closes_on_press = aside = True

    def __init__(self, host: Host, stones: Sequence[Stone]) -> None:
        super().__init__(tr("The stones to come"), "", Option(tr("Close"), key="T"))
        self._host, self.stones = host, stones
        self.aloud = ", ".join(tr(stone.phrase) for stone in stones)
        self.widest = 440 if host.shape is Shape.UPRIGHT else max(190, int(host.width * 0.24))

    def fields(self) -> Sequence[Block]:
        host = self._host
        across = {Shape.WIDE: 7, Shape.UPRIGHT: 14, Shape.LOW: 8}[host.shape]
        roomy = host.shape is Shape.WIDE and host.height >= 600 and host.width >= 1000
        return [stone_rows(host, self.stones, across, numbered=roomy)]


class StonesLeftForm(Form):
    """The stones in the pouch, by kind."""

    closes_on_press = True

    def __init__(
        self, host: Host, pouch: Sequence[Stone], hide_marks: Callable[[], object]
    ) -> None:
        options = Option(tr("Hide the diamonds"), hide_marks), Option(tr("Close"), key="V")
        super().__init__(tr("Stones left"), "", *options, default=1)
        self._host, self._pouch = host, pouch
        self.aloud = ", ".join(tr(stone.phrase) for stone in sorted(pouch))

    def fields(self) -> Sequence[Block]:
        items = tuple(stones_left(frame_for(self._host), Box(0, 0, 600, 600), self._pouch))
        return [
            Scene("left", self.aloud, 600, 600, items, tall=int(min(290, self._host.height - 150)))
        ]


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
    """Who plays, by which rules, how fast, and on which deal."""

    def __init__(self, host: Host, mode: Mode) -> None:
        super().__init__(tr("New game of Ishido"), "", Option(tr("OK"), self._start), cancel())
        self._host, settings = host, host.profile.settings
        self._players = {
            tr("Single player"): Setup(Mode.SINGLE),
            tr("Together, for one score"): Setup(Mode.SINGLE, together=True),
            tr("Two players"): Setup(Mode.TWO_PLAYER),
            **{
                tr(each.against): Setup(Mode.COMPUTER, opponent=str(level))
                for level, each in OPPONENTS.items()
            },
        }
        wanted = Setup(mode, opponent=settings.level if mode is Mode.COMPUTER else None)
        if mode is Mode.LADDER:
            self.title, rungs = tr("Ladder"), range(1, highest_open(host.profile) + 1)
            self.text = tr(
                "Race a rung on the same stones. A win without help opens the next of the eight."
            )
            self._players = {wording.rung(n): (wanted := Setup(mode, rung=n)) for n in rungs}
        among = [*self._players.values()]
        self.players = among.index(wanted) if wanted in among else 0
        self.rules, self.clock = _RULES.index(RULE_SETS[settings.rules]), 0

    def fields(self) -> Sequence[Block]:
        setup = [*self._players.values()][self.players]
        who = Choice(
            "players",
            tr("Opponent") if setup.rung else tr("Players"),
            tuple(self._players),
            self.players,
            self.keeps("players"),
        )
        about = tr("The Way of Stones: the rim scores nothing.")
        if _RULES[self.rules].rim_scores:
            about = tr("As on the Amiga: every square scores.")
        clocks = (tr("None"), *(tr("{n} s a move", n=seconds) for seconds in _CLOCKS[1:]))
        clock = labelled(Choice("clock", tr("Clock"), clocks, self.clock, self.keeps("clock")))
        names = tuple(map(rules_label, RULE_SETS))
        rules = labelled(Choice("rules", tr("Rules"), names, self.rules, self.keeps("rules")))
        if setup.rung:
            mean = RUNG_FOUR_WAYS[setup.rung - 1]
            about = tr(
                "This rung makes about {n} four-ways a game.",
                n=number(mean, int(mean % 1 > 0)),
            )
            return [labelled(who), Text(about, Style.QUIET), rules]
        return [labelled(who), rules, Text(about, Style.QUIET), clock, self.deal_field()]

    def _start(self) -> None:
        setup, rules = [*self._players.values()][self.players], _RULES[self.rules]
        setup = replace(
            setup, deal=self.deal, rules=rules, move_clock=_CLOCKS[self.clock], new=True
        )
        profile = self._host.profile
        profile.remember(rules=rules.name, level=setup.opponent or profile.settings.level)
        self._host.play(setup)

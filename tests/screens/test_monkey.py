"""Thousands of random inputs, in every shape: nothing raises, and the position stays legal."""

import json
import random
from collections import Counter
from itertools import cycle

import pytest

from fourways.foursquare import Grade, Swap
from fourways.foursquare.tiles import clashes
from fourways.ishido import read_record, write_record
from fourways.ishido.problems import coming
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.ishido.session import IshidoSession
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.practice import PRACTICE
from fourways.screens.display import Platform, Pointer
from fourways.screens.foursquare.gestures import TraysScreen
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.kit.commands import Command
from fourways.screens.kit.result import ResultScreen
from fourways.screens.page import Button, Choice, Field, Table, walk
from fourways.screens.scene import Scene
from tests.screens.looking import assert_every_tile_is_drawn_once_at_home, drawn_tiles
from tests.screens.player import ROUTES, SIZES, WIDE
from tests.storage import examples

pytestmark = pytest.mark.usefixtures("hasty")

EVENTS = 50  # from each screen. The shapes take turns, and the monkey changes them too.
KEYS = [
    *"abcdefghklmnturpswx?0123456789",
    *["Left", "Right", "Up", "Down", "Space", "Enter", "Escape"] * 3,
    *["Backspace", "Tab"],
    *sorted({key for command in Command for key in command.keys}),
]
TEXTS = [
    "",
    " ",
    "0",
    "7",
    "<b>Zoë</b>",
    "石道" * 99,
    "Ishido, deal 5",
    "foursquare 4x4 6 digits deal 3",
    "foursquare 3x3 6 digits hard deal 3",
]


class Monkey:
    def __init__(self, player, seed, folder):
        self.player, self.chance, self.folder = player, random.Random(seed), folder

    def point(self):
        chance, scenes = self.chance, [scene for scene in self.player.all(Scene) if scene.live]
        if not scenes or chance.random() < 0.05:
            return Pointer()
        scene = chance.choice(scenes)
        x, y = (chance.uniform(-0.03, 1.03) * side for side in (scene.width, scene.height))
        return Pointer(scene.key, x, y, 2, *(chance.random() < odds for odds in (0.15, 0.2, 0.15)))

    def click(self):
        self.player.click(self.point(), times=self.chance.choice([1] * 5 + [2, 3]))

    def drag(self):
        self.player.press(self.point())
        self.player.move(self.point())
        check(self.player)
        if self.chance.random() < 0.3:
            self.chance.choice([self.key, self.command, self.upset, self.wait])()
        self.player.release(self.point())

    def key(self):
        self.player.key(self.chance.choice(KEYS), repeat=self.chance.random() < 0.1)

    def control(self):
        chance, send = self.chance, self.player.send
        match control := chance.choice(self.player.all(Button | Choice | Field | Table)):
            case Choice(options=among) | Table(rows=among):
                send("value", control.key, chance.randrange(-1, len(among) + 1))
            case Field():
                send("value", control.key, chance.choice(TEXTS))
        send("act", control.key)

    def command(self):
        if items := [*self.player.menu_items]:
            self.player.from_menu_bar(self.chance.choice(items))
        elif "More" in self.player.labels:
            self.player.choose("More")
            self.control()

    def upset(self):
        chance = self.chance
        inputs = [("resize", *chance.choice(SIZES)), ("attend", chance.random() < 0.7)]
        inputs += [("cancel",), ("activate",), ("wheel", chance.choice([-3, -1, 1, 99]))]
        self.player.send(*chance.choice(inputs))

    def wait(self):
        self.player.wait(self.chance.choice([0.1, 0.5, 2]))
        if self.player.job:
            self.player.answer()
        elif chore := self.player.chore:
            self.player.chore = None
            self.player.answer(chore)

    def pick(self):
        """An export, a file that was saved earlier, or one that is not there."""
        player, export = self.player, self.folder / "export"
        if not export.exists():
            examples.export(player.profile.storage, export)
        files = [export, export, self.folder / "saved", self.folder / "missing" / "file"]
        player.pick_file(self.chance.choice(files))

    def good_move(self):
        """Chance alone would never get far into a game."""
        screen = self.player.screen
        if isinstance(screen, BoardScreen) and screen.view.legal:
            self.player.click(str(self.chance.choice(screen.view.legal)))
        elif isinstance(self.player.screen, TraysScreen):
            self.player.drag(*(spot.key for spot in self.chance.sample(self.player.scene.spots, 2)))

    def tool(self):
        keys = [*"bclxk3???", "Shift+Up", "Shift+Right", "u", "r"]
        self.player.key(self.chance.choice(keys))

    def hold(self):
        self.player.press(self.point())
        self.player.wait(0.7)
        self.player.release(self.point())

    def obey_hint(self):
        self.player.key("?")
        session = getattr(self.player.screen, "session", None)
        if isinstance(session, FourSquareSession) and session.hint:
            if isinstance(move := session.hint.move, Swap):
                self.player.drag(str(move.source), str(move.target))
            elif session.hint.take_back:
                self.player.click(str(session.hint.take_back[0]), times=2)

    def act(self):
        weights = {self.click: 4, self.drag: 3, self.key: 8, self.control: 2.5, self.command: 0.7}
        weights |= {
            self.good_move: 5,
            self.upset: 1,
            self.wait: 2,
            self.pick: 20 if self.player.pick else 0,
        }
        self.chance.choices(list(weights), list(weights.values()))[0]()


def assert_unique(things):
    assert [key for key, n in Counter(thing.key for thing in things).items() if n > 1] == []


def check(player):
    display = player.display
    for layer in filter(None, (display, display.requester)):
        groups = filter(None, (display.page, display.foot) if layer is display else [layer.body])
        keyed = [block for group in groups for block in walk(group) if hasattr(block, "key")]
        assert_unique(keyed)
        assert layer.focus in [block.key for block in keyed]
        for scene in (block for block in keyed if isinstance(block, Scene)):
            assert_unique(scene.items)
            assert_unique(scene.spots)
            assert not scene.cursor or scene.cursor in [spot.key for spot in scene.spots]
    session = getattr(player.screen, "session", None)
    if isinstance(player.screen, ResultScreen):
        stored = {each.id for each in player.profile.storage.history(0, 99)}
        assert player.screen.entry.id in stored
        if session and not player.screen.entry.id.startswith(session.match.id):
            session = None  # it is revisited, and its session is only a means to study it
        assert not session or (session.ended and {each.id for each in session.entries()} <= stored)
    if isinstance(session, IshidoSession):
        game = session.match.game
        assert game == read_record(write_record(game))
        assert not (session.match.allowed.refused and player.helps)
        if not isinstance(player.screen, ResultScreen):
            waiting = len(coming(game)) if session.mode is PRACTICE else bool(game.touchstone)
            assert len(player.marked("stone")) == len(game.board) + waiting
            assert not (session.match.allowed.refused and player.marked("pay"))
    elif session and not isinstance(player.screen, ResultScreen):
        assert not clashes(session.match.position.board, session.match.puzzle.size)
        assert all(session.match.position[place] for place in session.match.notes.locks)
        assert len(drawn_tiles(player)) == (
            0 if session.match.paused else len(session.match.puzzle.tiles)
        )
        if not (session.match.paused or player.screen.carried):
            assert_every_tile_is_drawn_once_at_home(player)
    if session:
        assert (
            session.mode.restored(json.loads(json.dumps(session.match.stored()))) == session.match
        )
    if session and not session.ended:
        assert player.profile.saves.unfinished(session.slot) is session


@pytest.mark.parametrize(("start", "size"), [*zip(ROUTES, cycle(SIZES))])
def test_nothing_raises_and_the_position_stays_legal(launch, monkeypatch, tmp_path, start, size):
    seed = f"{start} {size}"
    random.seed(seed)  # for the deals
    monkeypatch.setattr("fourways.screens.ishido.replay._BEST_LINE_SECONDS", 0.01)
    player = launch(size=size, platform=Platform(menu_bar=size == WIDE), patient=True)
    player.clipboard = "Ishido, deal 5" if len(start) % 2 and "friend" not in start else ""
    player.go(ROUTES[start])
    monkey = Monkey(player, seed, tmp_path)
    for _ in range(EVENTS):
        monkey.act()
        check(player)


@pytest.mark.parametrize(("grade", "size"), [*zip([None, *Grade], SIZES * 2, strict=False)])
def test_nor_among_the_tools_and_hints(launch, tmp_path, grade, size):
    seed = f"{grade} {size}"
    random.seed(seed)
    player = launch(FOURSQUARE.setup(deal=3, size=4, digits=5, grade=grade), size, patient=True)
    monkey = Monkey(player, seed, tmp_path)
    acts = [monkey.tool] * 3 + [monkey.good_move, monkey.click, monkey.hold, monkey.obey_hint]
    for _ in range(EVENTS):
        monkey.chance.choice([*acts, monkey.drag])()
        check(player)
        if player.requester:
            player.key("Escape")


@pytest.mark.parametrize(("start", "size"), [*zip(["Ishido", "FourSquare"] * 2, cycle(SIZES))])
def test_nor_in_a_newcomers_first_minute(launch, newcomer, tmp_path, start, size):
    random.seed(seed := f"{start} {size}")
    (player := launch(size=size, patient=True)).choose(*ROUTES[start])
    monkey = Monkey(player, seed, tmp_path)
    for _ in range(EVENTS):
        monkey.act()
        check(player)

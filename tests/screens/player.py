"""A player's hands, eyes and ears. It drives a mid-end only as a front end does."""

import pickle

from fourways.audio.sounds import Effect
from fourways.core.errors import FourwaysError
from fourways.screens.display import Announce, Copy, Focus, Paste, Pick, Platform, Pointer, Think
from fourways.screens.midend import MidEnd
from fourways.screens.page import Button, Choice, Field, Table, Text, walk
from fourways.screens.scene import Label, Scene
from fourways.search.watch import News, Watch
from fourways.storage.store import Storage
from tests.storage.examples import add, entry

WIDE, UPRIGHT, LOW = SIZES = (1200, 714), (360, 640), (640, 360)
PHONE = Platform(menu_bar=False, quits=False, address="https://example.org/", touch=True)

# The buttons and tabs that lead from Home to each screen. Some are under More.
# None counts on a game having been left unfinished, or on the player being new.
ROUTES = {
    "home": [],
    "learn": ["Learn"],
    "you": ["You"],
    "Ishido": ["Single player"],
    "against whom": ["Two players"],
    "two players": ["Two players", "Against someone here"],
    "a tournament": ["Tournament", "Continue"],
    "the computer": ["Two players", "Against the novice"],
    "the ladder": ["Ladder", "Play"],
    "FourSquare": ["Original"],
    "the hall": ["High scores"],
    "a replay": ["High scores", "Replay"],
    "a review": ["High scores", "Review"],
    "a result": ["High scores", "Result"],
    "history": ["History"],
    "the charts": ["History", "Charts"],
    "the calendar": ["History", "Calendar"],
    "the day's deal": ["History", "Calendar", "Ishido: Play"],
    "the day's puzzle": ["History", "Calendar", "FourSquare: Play"],
    "how to play": ["How to play"],
    "the chapters": ["Practice"],
    "a problem": ["Practice", "Next problem"],
    "a maxim": ["Build the third wall"],
    "a drill": ["Build the third wall", "Drills"],
    "a game with maxims": ["Build the third wall", "Try it in a game"],
    "the lesson": ["Play the Ishido lesson"],
    "the FourSquare lesson": ["Play the FourSquare lesson"],
    "settings": ["Settings"],
    "credits": ["Credits"],
    "help": ["Single player", "Help"],
    "tiles": ["Single player", "Help", "Tiles"],
    "stones left": ["Single player", "Stones left"],
    "a friend's deal": ["Friend's deal"],
    "a new game": ["Two players", "Options…"],
    "a new race": ["Ladder"],
    "a new puzzle": ["New puzzle"],
    "the tools": ["Original", "Tools"],
    "export": ["Settings", "Export everything…"],
    "import": ["Settings", "Import…"],
}


class Clock:
    """Stands in for the `time` module: nothing passes until a player waits."""

    def __init__(self):
        self.now = 1000.0

    def monotonic(self):
        return self.now


class Player:
    def __init__(self, clock, setup=None, size=WIDE, platform=None, patient=False):
        self.clock = clock
        self.sounds, self.announced, self.clipboard = [], [], ""
        self.may_copy = True  # a browser can refuse
        self.pick = None  # the file dialog that is open
        self.focused = ""  # the last key that the mid-end gave the keyboard to
        self.asked = []  # every request that is not one of those
        self.patient = patient  # if so, a job is held back until `answer`
        self.job = None
        self.chore = None  # held back until `study`, or every game would run the master
        self.midend = MidEnd(Storage(), setup, platform)
        self.resize(*size)

    # What is seen.

    @property
    def blocks(self):
        """Those of the requester or, if none is open, of the page."""
        shown = [self.requester.body] if self.requester else [self.display.page, self.display.foot]
        return [block for group in shown if group for block in walk(group)]

    @property
    def requester(self):
        return self.display.requester

    def all(self, kind):
        return [block for block in self.blocks if isinstance(block, kind)]

    @property
    def texts(self):
        return [block.text for block in self.all(Text)]

    @property
    def text(self):
        return "\n".join(self.texts)

    @property
    def labels(self):
        return [button.label for button in self.all(Button)]

    def button(self, label):
        found = [button for button in self.all(Button) if label in (button.label, button.name)]
        assert found, f"no {label} among {self.labels}"
        return found[0]

    def day(self, title):
        """What Home says of one of the day's games, and the label of its button."""
        said = next(text for text in self.texts if text.startswith(title))
        return said, next(b.label for b in self.all(Button) if b.name.startswith(f"{title}: "))

    def control(self, kind, label=None):
        """The first, or the one with this label or key."""
        return next(each for each in self.all(kind) if label in (None, each.label, each.key))

    @property
    def table(self):
        return self.control(Table)

    @property
    def menu_items(self):
        menus = self.display.menus
        return {item.label: item for menu in menus for group in menu.groups for item in group}

    @property
    def scene(self):
        """The page's board, even while a requester is open."""
        scenes = [block for block in walk(self.display.page) if isinstance(block, Scene)]
        return next(scene for scene in scenes if scene.spots)

    @property
    def items(self):
        return {item.key: item for item in self.scene.items}

    def marked(self, kind):
        """The rest of each key that starts with this word: mostly a square."""
        return [key.partition(" ")[2] for key in self.items if key.startswith(f"{kind} ")]

    @property
    def words(self):
        """What is written on the board."""
        return [item.text for item in self.scene.items if isinstance(item, Label)]

    def spot(self, key):
        return next(spot for spot in self.scene.spots if spot.key == key)

    @property
    def beeps(self):
        return self.sounds.count(Effect.BEEP)

    # What lies behind it, for assertions only.

    @property
    def screen(self):
        return self.midend.host.screen

    @property
    def profile(self):
        return self.midend.host.profile

    @property
    def session(self):
        return self.screen.session

    @property
    def match(self):
        return self.session.match

    @property
    def helps(self):
        return self.match.all_helps

    @property
    def message(self):
        return self.screen.message

    # What is done.

    def send(self, name, *arguments):
        """One input, and all that a front end does after it."""
        result = getattr(self.midend, name)(*arguments)
        self.display = self.midend.display()
        for request in self.midend.requests():
            self._carry_out(request)
        if self.job and not self.patient:
            self.answer()
        return result

    def resize(self, width, height):
        self.send("resize", width, height)

    def key(self, *names, repeat=False):
        for name in names:
            self.send("key", name, repeat)

    def point(self, target, slip=(0, 0), **options):
        """The middle of a spot ("b2" or "sb2"). A pixel is one unit, unless `pixel` is given."""
        if isinstance(target, Pointer):
            return target
        x, y = self.spot(target).box.centre
        pixel = options.get("pixel", 1)
        return Pointer(self.scene.key, x + slip[0] * pixel, y + slip[1] * pixel, **options)

    def press(self, target, **options):
        self.send("press", self.point(target, **options))

    def move(self, target, **options):
        self.send("move", self.point(target, **options))

    def release(self, target, **options):
        self.send("release", self.point(target, **options))

    def click(self, *targets, times=1, **options):
        """Separate clicks, unless `times` makes each a double or a triple one."""
        for target in targets:
            self.clock.now += 0.5
            pointer = self.point(target, **options)
            for _ in range(times):
                self.press(pointer)
                self.release(pointer)

    def carry(self, source, target, **options):
        self.press(source, **options)
        self.move(source, slip=(15, 15), **options)
        self.move(target, **options)

    def drag(self, source, target, **options):
        self.carry(source, target, **options)
        self.release(target, **options)

    def choose(self, *labels):
        """Press buttons or tabs. One that is not in view is looked for where a player would."""
        for label in labels:
            if any(each.tabs and label in each.options for each in self.all(Choice)):
                self.select(label)
            elif label == "Home":
                while self.screen.title:
                    self.send("act", self.button("Back").key)
            else:
                self._look_for(label)
                self.send("act", self.button(label).key)

    def _look_for(self, label):
        def named(*names):
            return [each for each in self.all(Button) if {each.label, each.name} & {*names}]

        tabs = [each.key for each in self.all(Button) if each.key.startswith("tab ")]
        for key in [*tabs, *(each.key for each in named("More", "Help")[::-1])]:
            if named(label):
                return
            if self.requester:
                self.key("Escape")
            self.send("act", key)

    def steps(self):
        """Read on to the end of the message, and give each of its steps."""
        steps = [self.texts[-1]]
        while any(each.key == "step" for each in self.all(Button)):
            self.send("act", "step")
            if self.texts[-1] == steps[0]:
                break
            steps.append(self.texts[-1])
        return steps

    def from_menu_bar(self, label):
        self.send("act", self.menu_items[label].key)

    def select(self, option, label=None):
        """Set a choice to the option with this text."""
        choices = (each for each in self.all(Choice) if label in (None, each.label, each.key))
        choice = next(each for each in choices if option in each.options)
        self.send("value", choice.key, choice.options.index(option))

    def select_row(self, index, opens=False):
        self.send("value", self.table.key, index)
        if opens:
            self.send("act", self.table.key)

    def type(self, text, label=None):
        """Replace what a field holds."""
        self.send("value", self.control(Field, label).key, text)

    def pick_file(self, path):
        assert self.pick
        self.pick = None
        self.send("picked", str(path))

    def go(self, route):
        """Follow one of `ROUTES`, with a game in the hall of fame."""
        add(self.profile.storage, entry("Ann", record="Deal: 7\nMoves: b1"))
        self.choose(*route)

    def wait(self, seconds):
        """Let time pass, with each tick on time."""
        end = self.clock.now + seconds
        while (wake_in := self.midend.display().wake_in) is not None:
            if self.clock.now + wake_in > end:
                break
            self.clock.now += wake_in + 1e-9
            self.send("tick")
        self.clock.now = max(end, self.clock.now)
        self.display = self.midend.display()

    def answer(self, think=None):
        """Do the job that is out, or one that was kept from earlier."""
        if think is None:
            think, self.job = self.job, None
        try:
            news, value = News.ANSWER, pickle.loads(pickle.dumps(think.job))(Watch())
        except FourwaysError as error:
            news, value = News.FAILURE, error
        self.send("heard", think.number, news, value)

    def study(self):
        """Do the chores until there are none."""
        while chore := self.chore:
            self.chore = None
            self.answer(chore)

    def close(self):
        if self.midend:
            self.midend.close()
        self.midend = None

    def _carry_out(self, request):
        match request:
            case Effect():
                self.sounds.append(request)
            case Announce(text):
                self.announced.append(text)
            case Focus(key):
                self.focused = key
            case Copy(text):
                self.clipboard = text if self.may_copy else self.clipboard
                self.send("copied", text, self.may_copy)
            case Paste():
                self.send("pasted", self.clipboard)
            case Pick():
                self.pick = request
            case Think(chore=True):
                self.chore = request
            case Think(job=job):
                self.job = request if job else None
            case _:
                self.asked.append(request)

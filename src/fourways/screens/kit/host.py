"""What screens can ask for: another screen, a requester, a flow, a timer or a command."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import count
from typing import Any, TypeVar

from fourways.core.errors import FourwaysError
from fourways.core.words import first_known, spaced, speak, tr
from fourways.play.flows import Flow, Job
from fourways.play.friends.invitations import Invitation
from fourways.play.matches.mode import Setup
from fourways.play.matches.session import AnySession
from fourways.play.profile import Profile
from fourways.play.records.hall import Placing
from fourways.play.starting import enter, greeting
from fourways.screens.art.icons import icon
from fourways.screens.art.stones import Look
from fourways.screens.display import Announce, Pick, Platform, Request
from fourways.screens.kit.commands import NEED_GESTURE, Command, Handlers
from fourways.screens.kit.forms import Form, Option, QuestionForm
from fourways.screens.kit.network import Network
from fourways.screens.kit.surface import Surface
from fourways.screens.kit.waiting import Thinking, Timers
from fourways.screens.page import Button
from fourways.screens.palette import DARK, LIGHT, Palette
from fourways.search.watch import News
from fourways.storage.entries import Entry, Listing

T = TypeVar("T")


class Shape(Enum):
    """The room that there is, which decides every layout."""

    WIDE = auto()
    UPRIGHT = auto()  # a phone
    LOW = auto()  # a phone on its side

    @classmethod
    def of(cls, width: float, height: float) -> "Shape":
        if width < height:
            return cls.UPRIGHT
        return cls.LOW if height < 460 or width < 720 else cls.WIDE


class Host(ABC):
    """The mid-end, as the screens meet it."""

    def __init__(self, profile: Profile, platform: Platform) -> None:
        self.profile, self.platform = profile, platform
        self.system_is_light = False
        self._language = "en"
        self.width, self.height = 1200.0, 714.0
        self.seen = True
        self.timers = Timers()
        self.listing: Listing | None = None  # of the game last played or looked at
        self.review_last: Callable[[], object] | None = None  # reviews the game last ended
        self.tab = "today"  # the one that Home opens on
        self.forms: list[Form] = []  # the first is open, and the others wait
        self._screens: list[Surface] = []  # the last is shown, and Back leads to the one before
        self._numbers = count(1)
        self.screen_number = 0
        self.requests: list[Request] = []
        self.idle: Collection[Command] | None = None  # kept while the pointer only moves
        self.thinking, self.network = Thinking(self.request), Network(self.request)
        self.picked: Callable[[str], object] | None = None

    @property
    def screen(self) -> Surface:
        return self._screens[-1]

    @property
    def shape(self) -> Shape:
        return Shape.of(self.width, self.height)

    @property
    def keyed(self) -> bool:
        """Whether keys and clicks are worth speaking of."""
        return self.shape is Shape.WIDE and not self.platform.touch

    @property
    def palette(self) -> Palette:
        theme = self.profile.settings.theme
        return LIGHT if theme == "light" or (not theme and self.system_is_light) else DARK

    @property
    def stones(self) -> Look:
        return Look(self.profile.settings.stones, self.profile.settings.colour_marks)

    @property
    def way_out(self) -> Command:
        return Command.BACK if Command.BACK in self.screen.handlers() else Command.HOME

    def follow_language(self) -> None:
        """Speak the chosen language or the system's, and say again what the screen says."""
        wanted = first_known([self.profile.settings.language, *self.platform.languages])
        if wanted != self._language:
            speak(wanted)
            self._language = wanted
            for screen in self._screens:
                screen.message = ""
            if self._screens:
                self._turn_to(self._screens)

    def show(self, screen: Surface) -> None:
        self._turn_to([screen])

    def visit(self, screen: Surface) -> None:
        """Show a screen from which Back returns to this one."""
        kinds = [type(each) for each in self._screens]
        kept = kinds.index(type(screen)) if type(screen) in kinds else len(kinds)
        self._turn_to([*self._screens[:kept], screen])

    def replace(self, screen: Surface) -> None:
        self._turn_to([*self._screens[:-1], screen])

    def put_first(self, screen: Surface) -> None:
        """The player stays where they are, and Back leads in the end to this screen."""
        self._screens[0] = screen

    def back(self) -> None:
        self._turn_to(self._screens[:-1]) if self._screens[1:] else self.show_home()

    @abstractmethod
    def show_home(self) -> None: ...

    @abstractmethod
    def show_game(self, session: AnySession) -> None: ...

    @abstractmethod
    def show_hall(self, placings: Sequence[Placing], listing: Listing) -> None: ...

    @abstractmethod
    def show_result(self, entry: Entry) -> None: ...

    @abstractmethod
    def enter_room(self, invitation: Invitation) -> None: ...

    @abstractmethod
    def handlers(self) -> Handlers:
        """Every command that can be given now."""

    def play(self, setup: Setup) -> None:
        def show(session: AnySession) -> None:
            self.show_game(session)
            if said := greeting(setup, session):
                self.screen.say(said)

        self.follow_if(enter(self.profile, setup), show)

    def request(self, request: Request) -> None:
        self.requests.append(request)

    def pick(self, pick: Pick, then: Callable[[str], object]) -> None:
        self.picked = then
        self.request(pick)

    def ask(self, form: Form, at_once: bool = False) -> None:
        """Open a requester, once any that is open has been answered, or `at_once` over it."""
        self.screen.interrupt()
        form.number = next(self._numbers)
        self.forms.insert(0 if at_once else len(self.forms), form)
        if form is self.forms[0]:
            self._announce_form()

    def choose(self, option: Option) -> None:
        form = self.forms.pop(0)
        self._announce_form()
        try:
            if option.then:
                option.then()
        except FourwaysError as error:
            form.problem = error.message
            self.forms.insert(0, form)
            self.request(Announce(form.problem))

    def follow(self, flow: Flow[T], then: Callable[[T], object], aside: bool = False) -> None:
        """Take a flow to its end, with a requester for each question."""

        def resume(reply: Any) -> None:
            with self.refusing():
                try:
                    wanted = flow.send(reply)
                except StopIteration as end:
                    then(end.value)
                    return
                if isinstance(wanted, Job):
                    self._think(wanted, resume)
                else:
                    (form := QuestionForm(wanted, resume)).aside = aside
                    self.ask(form)

        resume(None)

    def follow_if(self, flow: Flow[T | None], then: Callable[[T], object]) -> None:
        """Likewise, but go on only if the player did not turn back."""
        self.follow(flow, lambda result: then(result) if result else None)

    def give_up_thinking(self, why: str = "") -> None:
        self.thinking.stop()
        self.screen.thinking_stopped(why or tr("Cancelled."))

    def hear(self, number: int, news: News, value: Any) -> None:
        if self.thinking.hear_chore(number, news, value):
            self.screen.chore_done()
        if failure := self.thinking.hear_job(number, news, value):
            self.give_up_thinking(failure)

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Whatever the rules refuse is beeped at and explained."""
        try:
            yield
        except FourwaysError as error:
            self.screen.refuse(error.message)

    def run(self, command: Command) -> None:
        if handler := self.handlers().get(command):
            self.screen.interrupt()
            with self.refusing():
                handler()

    def button(self, command: Command, **looks: Any) -> Button:
        keyed = self.keyed and not any("+" in key for key in command.keys[:1])
        if self.idle is None:
            self.idle = self.screen.idle()
        then, note = partial(self.run, command), command.key_name if keyed else ""
        usual = Button(
            command.name,
            command.label,
            then,
            command not in self.idle,
            note=note,
            icon=icon(command.icon),
            needs_gesture=command in NEED_GESTURE,
        )
        return replace(usual, **looks) if looks else usual

    def _turn_to(self, screens: list[Surface]) -> None:
        if self._screens:
            self.screen.interrupt()
            self.screen.leave()
            self.listing = self.screen.listing or self.listing
        self.thinking.stop()
        self.timers, self.thinking.chore_failure = Timers(), ""
        self._screens, self.screen_number = screens, next(self._numbers)
        self.screen.arrive()

    def _announce_form(self) -> None:
        for form in self.forms[:1]:
            self.request(Announce(spaced(f"{form.title}\n{form.text}".strip(), form.aloud)))

    def _think(self, job: Job, then: Callable[[Any], object]) -> None:
        self.thinking.begin(job, then)
        self.request(Announce(job.text))
        self._watch_thinking()

    def _watch_thinking(self) -> None:
        """Wake now and then, since what is said of it changes with time."""
        if self.thinking.busy:
            self.timers.set("thinking", 0.3, self._watch_thinking)

"""The mid-end, as a front end meets it: input goes in, and a display and requests come out."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from fourways.audio.sounds import SoundState
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase, language, tr
from fourways.play.friends.invitations import Invitation
from fourways.play.matches.mode import Setup
from fourways.play.profile import Profile
from fourways.screens.director import Director
from fourways.screens.display import Display, FileDone, Menu, Platform, Pointer, Request
from fourways.screens.kit.commands import REPEATING, Command
from fourways.screens.kit.forms import notice
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.screen import HOLD
from fourways.screens.page import Button, Choice, Field, Table, walk
from fourways.search.watch import News, failure
from fourways.storage.store import Storage

P = ParamSpec("P")
T = TypeVar("T")

_ALWAYS_HEARD = (
    "resize",
    "attend",
    "picked",
    "open_file",
    "unread",
    "open_link",
    "unsaved",
    "copied",
    "answered",
    "system",
)
_Offer = tuple[tuple[Menu, ...], str | None, tuple[str, ...]]  # the menus, the link and the keys


def _input(
    method: Callable[Concatenate["MidEnd", P], T],
) -> Callable[Concatenate["MidEnd", P], T | None]:
    """What every input but a mere move of the pointer has in common."""

    @wraps(method)
    def take(self: "MidEnd", /, *arguments: P.args, **keywords: P.kwargs) -> T | None:
        result = None
        with self.host.refusing():
            # What was meant for a board that another copy has since changed is dropped.
            if self.host.screen.keeps_up() or method.__name__ in _ALWAYS_HEARD:
                self.host.timers.fire()  # first, or a key pressed on waking would bank the sleep
                result = method(self, *arguments, **keywords)
        self.settle()
        return result

    return take


class MidEnd:
    """After each input, a front end shows `display()` and carries out `requests()`."""

    def __init__(
        self,
        storage: Storage,
        setup: Setup | Invitation | None = None,
        platform: Platform | None = None,
    ) -> None:
        self.host = host = Director(Profile(storage), platform or Platform())
        self._offer: _Offer | None = None  # kept while the pointer only moves
        self._told_unsaved = False
        host.follow_language()
        host.show_home()
        if isinstance(setup, Invitation):
            host.enter_room(setup)
        elif setup:
            Host.play(host, setup)  # with no guided moves first
        self.settle()

    @property
    def window(self) -> tuple[int, int, bool]:
        """Its width and height when last used, and whether it was maximised."""
        settings = self.host.profile.settings
        return settings.window_width, settings.window_height, settings.window_maximised

    def remember_window(self, width: int, height: int, maximised: bool) -> None:
        remember = self.host.profile.remember
        remember(window_width=width, window_height=height, window_maximised=maximised)

    def display(self) -> Display:
        host, settings = self.host, self.host.profile.settings
        screen, form = host.screen, host.forms[0] if host.forms else None
        self._offer = menus, link, keys = self._offer or self._offered()
        waits = host.timers.next_in, host.network.timers.next_in
        return Display(
            number=host.screen_number,
            title=screen.title,
            page=screen.page(),
            foot=screen.foot(),
            focus=screen.focus,
            requester=form.requester(
                host.choose, host.idle or (), host.keyed, host.shape is Shape.UPRIGHT
            )
            if form
            else None,
            menus=menus,
            palette=host.palette,
            language=language(),
            pointer="" if form else screen.pointer,
            animate=settings.animate,
            sound=SoundState(settings.sound),
            wake_in=0 if host.transfer else min((t for t in waits if t is not None), default=None),
            link=link,
            keys=keys,
        )

    def requests(self) -> list[Request]:
        """Each is given once."""
        requests, self.host.requests = self.host.requests, []
        return requests

    @_input
    def resize(self, width: float, height: float) -> None:
        if (width, height) != (self.host.width, self.host.height):
            self.host.screen.interrupt()
            self.host.width, self.host.height = width, height

    @_input
    def system(self, light: bool) -> None:
        """What the system or the browser prefers."""
        self.host.system_is_light = light

    @_input
    def press(self, pointer: Pointer) -> None:
        host = self.host
        if not host.forms:
            host.screen.press(pointer)
        elif host.forms[0].closes_on_press and not pointer.scene:
            host.choose(host.forms[0].options[-1])
        else:
            host.forms[0].press(pointer)

    def move(self, pointer: Pointer) -> None:
        if not self.host.forms:
            with self.host.refusing():
                self.host.screen.move(pointer)

    def release(self, pointer: Pointer) -> None:
        # On a busy page it is heard late. Only a tick that came before it shows a long press.
        self.host.timers.drop(HOLD)
        self._release(pointer)

    @_input
    def _release(self, pointer: Pointer) -> None:
        if not self.host.forms:
            self.host.screen.release(pointer)

    @_input
    def cancel(self) -> None:
        """The pointer has gone, or its gesture was broken off."""
        self.host.screen.cancel()

    @_input
    def wheel(self, steps: int) -> None:
        if not self.host.forms:
            self.host.screen.wheel(steps)

    @_input
    def focus(self, scene: str, spot: str = "") -> None:
        """The keyboard, or a screen reader, has come to a scene or to one of its spots."""
        if not self.host.forms:
            self.host.screen.show_cursor(spot)

    @_input
    def key(self, name: str, repeat: bool = False) -> bool:
        """A key that no control wanted, named as in `commands.py`. False if it means nothing."""
        host, name = self.host, name.upper() if len(name) == 1 else name
        if host.forms and (option := host.forms[0].option_for(name)):
            if not repeat:  # a key held down would answer a question that nobody has read
                host.choose(option)
            return True
        commands = [command for command in host.handlers() if name in command.keys]
        # Esc closes the nearest thing first.
        if Command.CANCEL in commands:
            commands = [Command.CANCEL]
        elif not host.forms and (name == "Escape" or not commands):
            with host.refusing():
                if host.screen.key(name, repeat):
                    return True
        if commands and (not repeat or commands[-1] in REPEATING):
            host.run(commands[-1])
        return bool(commands)

    @_input
    def act(self, key: str) -> None:
        match self._control(key):
            case Button(then=then, enabled=True) | Table(opened=then) if then:
                then()

    @_input
    def value(self, key: str, value: Any) -> None:
        match self._control(key):
            case Choice(options=among, then=then) | Table(rows=among, then=then):
                if then and value in range(len(among)):
                    then(value)
            case Field(then=typed) if typed:
                typed(value)

    @_input
    def tick(self) -> None:
        """Time has passed. As at any input, the timers that are due fire."""
        self.host.advance_transfer()
        self.host.network.timers.fire()

    @_input
    def attend(self, seen: bool) -> None:
        self.host.seen = seen
        self.host.screen.attend()

    @_input
    def activate(self) -> None:
        """The window is in front again, and another copy may have played meanwhile."""
        if not self.host.forms:
            self.host.screen.refresh()

    @_input
    def picked(self, path: str) -> None:
        then, self.host.picked = self.host.picked, None
        with self.host.refusing():
            if then:
                then(path)
        done, transfer = FileDone(path), self.host.transfer
        if done not in self.host.requests and not (transfer and transfer.path == path):
            self.host.request(done)

    @_input
    def open_file(self, path: str) -> None:
        with self.host.refusing():
            if not self.host.forms:
                self.host.open_file(path)
        self.host.request(FileDone(path))

    @_input
    def unread(self, path: str, too_large: bool) -> None:
        """The front end could not fetch a picked file."""
        name = Path(path).name
        why = (
            tr("This browser does not have enough memory for {name}.", name=name)
            if too_large
            else tr("The browser could not read {name}.", name=name)
        )
        self.host.ask(notice(tr("This file cannot be opened"), why))
        self.host.request(FileDone(path))

    @_input
    def open_link(self, query: str) -> None:
        self.host.open_link(query)

    @_input
    def back(self) -> None:
        """A browser's Back closes the requester or, with none, leaves the screen."""
        host = self.host
        host.choose(host.forms[0].options[-1]) if host.forms else host.back()

    @_input
    def unsaved(self) -> None:
        """The front end could not keep the data file."""
        if not self._told_unsaved:
            self._told_unsaved = True
            self.host.profile.storage.notices.append(
                Phrase(
                    "You can play, but nothing is being saved: this browser's storage is full or "
                    "turned off."
                )
            )

    @_input
    def unheard(self, number: int) -> None:
        """The front end could not run a job."""
        cause = Phrase("a part of the game could not be downloaded. Try again when you are online.")
        self.host.hear(number, News.FAILURE, FourwaysError(failure(cause)))

    @_input
    def copied(self, text: str, done: bool) -> None:
        self.host.copied(text, done)

    @_input
    def pasted(self, text: str) -> None:
        self.host.play_pasted(text)

    @_input
    def heard(self, number: int, news: News, value: Any) -> None:
        self.host.hear(number, news, value)

    @_input
    def answered(self, number: int, status: int, text: str) -> None:
        self.host.network.answered(number, status, text)

    def close(self) -> bool:
        """False if a save failed or a transfer was cut short: the player must first read that."""
        if self.host.transfer:
            self.host.end_transfer(tr("Stopped. Nothing has been lost."))
            self.settle()
            return False
        self.host.screen.leave()
        self.host.profile.storage.close()
        if not self.host.profile.storage.notices:
            return True
        self.host.show_home()
        self.settle()
        return False

    def settle(self) -> None:
        """Pass on what the storage has to say, and forget what was worked out for the display."""
        notices = self.host.profile.storage.notices
        while notices:
            self.host.ask(notice(tr("Saved games"), tr(notices.pop(0))))
        self.host.leave_room_if_left()
        self.host.screen.settle()
        self.host.thinking.offer(self.host.screen.chores())
        self._offer = None
        self.host.idle = None

    def _offered(self) -> _Offer:
        host = self.host
        keys = tuple(key for command in host.handlers() for key in command.keys)
        return host.menus() if host.platform.menu_bar else (), host.link, keys

    def _control(self, key: str) -> object:
        """What `key` stands for now: a front end may be a moment behind."""
        display = self.display()
        self.host.idle = None
        shown = [display.requester.body] if display.requester else [display.page, display.foot]
        blocks = (block for group in shown if group for block in walk(group))
        items = (item for menu in display.menus for group in menu.groups for item in group)
        return next((b for b in (*blocks, *items) if getattr(b, "key", None) == key), None)

"""What crosses between the mid-end and a front end, besides pages and scenes."""

import sys
from collections.abc import Callable
from dataclasses import field
from math import dist
from typing import NamedTuple

from fourways.audio.sounds import Effect, SoundState
from fourways.core.values import Value
from fourways.screens.page import Button, Group
from fourways.screens.palette import Palette
from fourways.search.watch import Watch


class Platform(NamedTuple):
    """What a front end has, which decides what the screens offer."""

    menu_bar: bool = True  # without one, a More button lists the commands
    quits: bool = True
    mac: bool = sys.platform == "darwin"  # where a key named Ctrl is ⌘
    languages: tuple[str, ...] = ()  # the system's, the most wanted first
    address: str = ""  # the site's, if the game is played on one
    full_screen: bool = True
    touch: bool = False  # a finger is its main pointer, so keys and clicks are not spoken of
    server: str = ""  # the address of the one that the site uses, with a last slash
    forgets: bool = False  # it erases what a site has stored, after some days away


class Pointer(NamedTuple):
    """The mouse, a pen or a finger, in the units of the scene that it is over or was pressed on."""

    scene: str = ""  # none, for a press anywhere else in the window
    x: float = 0
    y: float = 0
    pixel: float = 1  # how many of those units make a pixel
    shift: bool = False
    touch: bool = False  # a finger
    control: bool = False  # or Alt, since some systems keep Ctrl with a click for themselves

    def near(self, pressed: "Pointer") -> bool:
        """Whether it has only slipped since it was pressed, and means no drag."""
        pixels = dist((self.x, self.y), (pressed.x, pressed.y)) / self.pixel
        return pixels <= (16 if self.touch else 10)


class Requester(Value):
    """A card over the page, which alone takes input while it is open."""

    number: int  # a new one starts with fresh controls
    title: str
    body: Group
    focus: str
    widest: int = 440
    aside: bool = False  # it stands clear of the board, at the right or the foot, and dims nothing
    sheet: bool = False  # it rises from the foot, as wide as the window


class Menu(Value):
    """One menu of the menu bar. The notes name keys, but every key goes to `MidEnd.key`."""

    title: str
    groups: tuple[tuple[Button, ...], ...]


class Display(Value):
    """All that is to be seen and heard now."""

    number: int  # a new one fades in, with fresh controls, and none of its items glide
    title: str
    page: Group  # it fills the window, inside a margin, and scrolls only if it must
    foot: Group | None  # it stays below the page while that scrolls. A card is a bar, edge to edge.
    focus: str  # the control or scene that has the keyboard at first
    requester: Requester | None
    menus: tuple[Menu, ...]
    palette: Palette
    language: str
    pointer: str  # the mouse pointer as SVG, 32 pixels a side with its tip at 2, 2; or the usual
    animate: bool
    sound: SoundState
    wake_in: float | None  # seconds after which to call `tick`
    link: str | None  # on a site: the query that `open_link` comes back here by; None at home
    keys: tuple[str, ...]  # those that give a command now


class Announce(Value):
    """Tell a screen reader."""

    text: str


class Focus(Value):
    """Give this control or scene the keyboard."""

    key: str


class Copy(Value):
    """Put this on the clipboard, and tell `copied` whether it is there."""

    text: str


class Paste(Value):
    """Call `pasted` with the clipboard's text, or with none if it cannot be had."""


class Pick(Value):
    """Let the player choose a file, and call `picked` with its path unless they cancel."""

    title: str
    save_as: str = ""  # the name to suggest; with none, a file to open
    filters: tuple[str, ...] = ()  # as in "Records (*.ishido *.txt)"


class FileDone(Value):
    """The mid-end has finished with a picked file, which may be many inputs later."""

    path: str


class Think(Value):
    """Drop any job in hand, run this one out of the way, and pass its news to `heard`."""

    number: int
    job: Callable[[Watch], object] | None  # it can be pickled; with none, only stop
    chore: bool = False  # nobody waits for it


class Call(Value):
    """An HTTP request. Call `answered` with its status and its text, or with 0 if it failed.

    Follow no redirect, send no cookie, and give up after 20 s, or 45 s of a stream's silence.
    """

    number: int
    url: str
    token: str = field(default="", repr=False)  # for "Authorization: Bearer"
    body: str = ""  # JSON to POST; with none, a GET
    stream: bool = False  # of server-sent events: answer with the latest's data, at last with 0


class HangUp(Value):
    """Close that stream, with no answer."""

    number: int


class FullScreen(Value):
    """Enter full screen, or leave it."""


class Quit(Value):
    """Close the window."""


Request = (
    Effect
    | Announce
    | Focus
    | Copy
    | Paste
    | Pick
    | FileDone
    | Think
    | Call
    | HangUp
    | FullScreen
    | Quit
)

"""What plays while Python loads: frames of the mid-end's display, and the gestures between them.

A newcomer has Home's tabs and the guided moves. Whoever returns has only a first screen, since the
rest depends on their games. screen/recording.js plays them, and types.d.ts describes them.
"""

import gzip
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import count, product
from pathlib import Path
from typing import Any
from unittest import mock

from fourways.core.words import languages, speak, tr
from fourways.play.modes import GAMES
from fourways.play.settings import THEMES
from fourways.screens.home.home import HomeScreen
from fourways.screens.home.loading import LoadingScreen, words
from fourways.screens.kit.guide import TIMER, Guide
from fourways.screens.kit.host import Shape
from fourways.screens.midend import MidEnd
from fourways.screens.page import Actions, Button, Group, walk
from fourways.storage.store import Storage
from fourways.web import gestures
from fourways.web.bridge import platform, requests_of
from fourways.web.encoding import Encoder

# The first that matches is shown. Each has a size at which the screens have that layout.
# They are in em, of 16 px, since the mid-end's sizes follow the browser's text size.
SIZES = {
    "(orientation: portrait) and (height >= 47.5em)": (390, 844),
    "(orientation: portrait)": (390, 700),
    "(height < 28.75em) and (min-aspect-ratio: 43/20)": (844, 390),
    "(height < 28.75em), (width < 45em)": (667, 375),
    "(height <= 40em)": (1000, 600),
    "all": (1200, 714),
}
_LOADING, _HOME = "loading", "home"  # the second stands for the tab that was last shown
_UNGUIDED = ("moves", "result", "room", "score")  # a link with one of these leads to no guide
Size = tuple[int, int]
Frame = dict[str, Any]


def recordings() -> dict[str, bytes]:
    looks = product(languages(), filter(None, THEMES), enumerate(SIZES.values()))
    files = {}
    for language, theme, (layout, size) in looks:
        for visit, whole in (("first", True), ("return", False)):
            text = json.dumps(recording(language, theme, size, whole), separators=(",", ":"))
            name = f"recordings/{visit}-{language}-{theme}-{layout}.bin"
            files[name] = gzip.compress(text.encode(), 6, mtime=0)
    return files


def recording(language: str, theme: str, size: Size, whole: bool) -> dict[str, Any]:
    ways = _ways_from_tabs(size) if whole else {"today": {}}
    with _newcomer(language, theme, size) as midend:
        recorder, host = _Recorder(midend), midend.host
        for host.tab, on in ways.items():
            host.show_home()
            recorder.record(host.tab, on)
        host.show(LoadingScreen(host))
        recorder.record(_LOADING, {})
        for game in GAMES if whole else ():
            recorder.record_guide(game)
        return {
            "frames": recorder.frames,
            "pictures": recorder.pictures,
            "linked": {"play": [*GAMES] if whole else [], "unguided": _UNGUIDED},
            "loading": words()["loading"],
        }


@contextmanager
def _newcomer(language: str, theme: str, size: Size) -> Iterator[MidEnd]:
    """On any day, and with the clock stopped, so that a pause is recorded whole."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.object(HomeScreen, "dated", False),
        mock.patch("time.monotonic", lambda: 1000.0),
    ):
        midend = MidEnd(storage := Storage(Path(folder)), None, platform(languages=language))
        midend.host.profile.remember(theme=theme)
        midend.resize(*size)
        yield midend
        storage.close()
    speak("en")


@cache
def _ways_from_tabs(size: Size) -> dict[str, dict[str, str]]:
    """Each button is pressed, to find those that lead to a tab or straight to a guide."""
    with _newcomer("en", "dark", size) as midend:
        host, ways = midend.host, dict[str, dict[str, str]]()
        for tab in (tabs := [host.tab]):
            host.tab, ways[tab] = tab, {}
            host.show_home()
            for key in _buttons(midend):
                before = host.screen
                midend.act(key)
                if host.screen is not before and not host.forms:
                    if isinstance(host.screen, Guide):
                        ways[tab][f"act {key}"] = host.screen.setup.mode.game
                    elif isinstance(host.screen, HomeScreen):
                        ways[tab][f"act {key}"] = host.tab
                        tabs += [] if host.tab in tabs else [host.tab]
                host.tab, host.forms = tab, []
                host.show_home()
        return ways


def _buttons(midend: MidEnd) -> list[str]:
    display = midend.display()
    blocks = (block for group in (display.page, display.foot) if group for block in walk(group))
    return [block.key for block in blocks if isinstance(block, Button)]


def _without_gestures(block: Any) -> Any:
    """A button that works only during its tap cannot wait for Python, so it is disabled."""
    match block:
        case Button(needs_gesture=True):
            return replace(block, enabled=False)
        case Actions():
            return replace(block, buttons=tuple(map(_without_gestures, block.buttons)))
        case Group():
            return replace(block, blocks=tuple(map(_without_gestures, block.blocks)))
    return block


class _Recorder:
    def __init__(self, midend: MidEnd) -> None:
        self.frames: dict[str, Frame] = {}
        self.pictures: dict[int, str] = {}
        self._midend, self._encoder, self._fresh = midend, Encoder(), count()

    def record(self, name: str, on: dict[str, str], **more: object) -> None:
        """What the mid-end shows now. `on` has the frame to which each gesture leads."""
        midend = self._midend
        midend.settle()
        display = midend.display()
        page, foot = map(_without_gestures, (display.page, display.foot))
        # With a new number, no scene is sent as its difference from the last.
        display = replace(display, number=next(self._fresh), page=page, foot=foot)
        update: Frame = self._encoder.update(display)
        self.pictures |= update.pop("pictures")
        update["display"]["number"] = -midend.host.screen_number
        update |= {"screen": gestures.screen_of(midend), "on": on, **more}
        self.frames[name] = update | {"requests": requests_of(midend, display, self._encoder)}

    def record_guide(self, game: str) -> None:
        midend, host = self._midend, self._midend.host
        host.play(GAMES[game].setup())
        guide, names = host.screen, (f"{game} {at}" for at in count(1))
        assert isinstance(guide, Guide)
        ways_out = {f"act {host.way_out.name}": _HOME, "act SKIP": _LOADING}
        name = game
        while name != _LOADING:
            after = next(names)
            if TIMER in host.timers:
                after = _LOADING if guide.over else after
                self.record(name, ways_out | {"wait": after})
                if not guide.over:
                    gestures.make(midend, "wait")
            else:
                self._record_move(guide, name, after, ways_out)
            name = after

    def _record_move(self, guide: Guide, name: str, after: str, ways_out: dict[str, str]) -> None:
        """A move is one tap, or a tap that lifts a tile and one that lays it."""
        midend, (*lifts, spot) = self._midend, guide.asked_for
        missed, lifted, carried = f"{name} missed", f"{name} lifted", f"{name} carried"
        on = ways_out | {"tap": missed}
        asking = on | ({f"tap {lifts[0]}": lifted} if lifts else {f"tap {spot}": after})
        more = {"carry": {"spot": lifts[0], "frame": carried}} if lifts else {}
        self.record(name, asking, **more)
        guide.refuse(tr(guide.reminder))
        self.record(missed, asking, like=name, **more)
        guide.say("")
        for source in lifts:
            self._record_carrying(carried, source, lifted)
            gestures.make(midend, f"tap {source}")
            self.record(lifted, on | {f"tap {source}": name, f"tap {spot}": after}, **more)
        gestures.make(midend, f"tap {spot}")

    def _record_carrying(self, name: str, source: str, lifted: str) -> None:
        """With the pointer in a corner, and a note of the items that follow it."""
        midend, scene = self._midend, gestures.live_scene(self._midend)
        touch = midend.host.shape is not Shape.WIDE
        pointer = gestures.finger_on(scene, source)._replace(touch=touch, pixel=3 if touch else 1)
        midend.press(pointer)
        midend.move(pointer._replace(x=scene.width - 2, y=scene.height - 2))
        before = gestures.live_scene(midend).items
        midend.move(pointer := pointer._replace(x=scene.width - 1, y=scene.height - 1))
        following = [it.key for it in gestures.live_scene(midend).items if it not in before]
        self.record(name, {}, like=lifted, follow={"keys": following, "from": pointer[1:3]})
        midend.cancel()

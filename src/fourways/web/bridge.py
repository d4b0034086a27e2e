"""The mid-end as the page's scripts meet it: JSON goes in, and JSON comes out."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from fourways.audio.sounds import AUDIBLE, Effect, SoundState
from fourways.screens.display import Display, Platform, Pointer, Request, Think
from fourways.screens.kit.commands import NEED_GESTURE
from fourways.screens.midend import MidEnd
from fourways.screens.page import Button, Group, walk
from fourways.storage.store import Storage
from fourways.web.encoding import Encoder
from fourways.web.gestures import catch_up

FOLDER = Path("/data")  # storage.js mirrors it
# Milliseconds on, off and on again.
_VIBRATIONS = {
    Effect.CLICK: [12],
    Effect.BEEP: [35, 50, 35],
    Effect.CALL: [60, 60, 60],
    Effect.CHIME: [15, 40, 15, 40, 60],
    Effect.FLOURISH: [15, 40, 15, 40, 120],
}


def platform(address: str = "", mac: bool = False, languages: str = "", **facts: Any) -> Platform:
    return Platform(False, False, mac, tuple(languages.split(",")), address, **facts)


def inputs(midend: MidEnd) -> dict[str, Callable[..., object]]:
    """All that the page's scripts may ask of the mid-end, by name."""

    def heard(number: int, news: str) -> None:
        import pickle

        midend.heard(number, *pickle.loads(bytes.fromhex(news)))

    return {
        "act": midend.act,
        "activate": midend.activate,
        "answered": midend.answered,
        "attend": midend.attend,
        "back": midend.back,
        "cancel": midend.cancel,
        "catch_up": partial(catch_up, midend),
        "copied": midend.copied,
        "focus": midend.focus,
        "heard": heard,
        "key": midend.key,
        "move": lambda at: midend.move(Pointer(**at)),
        "open_file": midend.open_file,
        "open_link": midend.open_link,
        "pasted": midend.pasted,
        "picked": midend.picked,
        "press": lambda at: midend.press(Pointer(**at)),
        "release": lambda at: midend.release(Pointer(**at)),
        "resize": midend.resize,
        "system": midend.system,
        "tick": midend.tick,
        "unheard": midend.unheard,
        "unread": midend.unread,
        "unsaved": midend.unsaved,
        "value": midend.value,
        "wheel": midend.wheel,
    }


def requests_of(midend: MidEnd, display: Display, encoder: Encoder) -> list[object]:
    return [_plain(each, display.sound, encoder) for each in midend.requests()]


def _plain(request: Request, sound: SoundState, encoder: Encoder) -> object:
    if isinstance(request, Effect):
        return {
            "kind": "Effect",
            "name": request if request in AUDIBLE[sound] else None,
            "vibration": None if sound is SoundState.SILENCE else _VIBRATIONS[request],
        }
    if isinstance(request, Think) and request.job:
        import pickle

        return {
            "kind": "Think",
            "number": request.number,
            "job": pickle.dumps(request.job).hex(),
            "chore": request.chore,
        }
    return encoder.plain(request)


class Bridge:
    """Passes each input to the mid-end, and answers with all that the page must do."""

    def __init__(self, browser: str) -> None:
        """`browser` has the arguments of `platform`."""
        self.midend = MidEnd(Storage(FOLDER), None, platform(**json.loads(browser)))
        self._inputs = inputs(self.midend)
        self._encoder = Encoder()
        self._shown: list[Group | None] = []

    def needs_gesture(self, key: str) -> bool:
        """Whether this button or key asks for what a browser allows only during a gesture."""
        return any(key in command.keys for command in NEED_GESTURE) or any(
            isinstance(block, Button) and block.key == key and block.needs_gesture
            for group in filter(None, self._shown)
            for block in walk(group)
        )

    def send(self, message: str) -> str:
        """`message` is a list of inputs, each a name from `inputs` and then its arguments."""
        for name, *arguments in json.loads(message):
            result = self._inputs[name](*arguments)
        display = self.midend.display()
        asked = display.requester
        self._shown = [asked.body] if asked else [display.page, display.foot]
        requests = requests_of(self.midend, display, self._encoder)
        return json.dumps(self._encoder.update(display) | {"requests": requests, "result": result})

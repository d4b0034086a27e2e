"""What a player does on a site's recorded screens, before Python has loaded.

The build records each gesture by making it here, and the page's Python catches up in the same way.
"""

from collections.abc import Iterable, Sequence

from fourways.audio.sounds import Effect
from fourways.screens.display import Announce, Pointer
from fourways.screens.kit.guide import TIMER
from fourways.screens.midend import MidEnd
from fourways.screens.page import walk
from fourways.screens.scene import Scene


def live_scene(midend: MidEnd) -> Scene:
    return next(it for it in walk(midend.host.screen.page()) if isinstance(it, Scene) and it.live)


def finger_on(scene: Scene, spot: str) -> Pointer:
    x, y = next(each.box.centre for each in scene.spots if each.key == spot)
    return Pointer(scene.key, x, y, touch=True)


def make(midend: MidEnd, gesture: str) -> None:
    """It is "act" and a button's key, "tap" and a spot's, or "wait" for a guide's pause to end."""
    kind, _, key = gesture.partition(" ")
    if kind == "act":
        midend.act(key)
    elif kind == "tap":
        finger = finger_on(live_scene(midend), key)
        midend.press(finger)
        midend.release(finger)
    else:
        midend.host.timers.hurry(TIMER)
        midend.tick()


def screen_of(midend: MidEnd) -> str:
    return type(midend.host.screen).__name__


def catch_up(midend: MidEnd, steps: Iterable[Sequence[str]]) -> None:
    """Each step is a screen and a gesture. They stop at another screen, as after a bad link."""
    host = midend.host
    for screen, gesture in steps:
        if host.forms or screen != screen_of(midend):
            return
        host.requests = [each for each in host.requests if not isinstance(each, Announce)]
        make(midend, gesture)
        host.requests = [each for each in host.requests if not isinstance(each, Effect)]

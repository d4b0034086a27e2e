"""What the site needs before Python has loaded: the first screen, its icons and its effects."""

import io
import json
import os
import re
import tempfile
from itertools import product
from pathlib import Path

from fourways.audio import effects
from fourways.audio.sounds import Effect
from fourways.core.words import languages, speak
from fourways.play.settings import THEMES
from fourways.screens.art.emblem import emblem
from fourways.screens.home.loading import DatelessHomeScreen, LoadingScreen, failures, words
from fourways.screens.midend import MidEnd
from fourways.screens.palette import DARK
from fourways.storage.store import Storage
from fourways.web.bridge import platform
from fourways.web.encoding import Encoder

# The first that matches is shown. Each has a size at which the home screen has that layout.
# They are in em, of 16 px, since the mid-end's sizes follow the browser's text size.
_SIZES = {
    "(orientation: portrait) and (height >= 47.5em)": (390, 844),
    "(orientation: portrait)": (390, 700),
    "(height < 28.75em), (width < 45em)": (844, 390),
    "(height <= 40em)": (1000, 600),
    "all": (1200, 714),
}
ICONS = (192, 512)


def first_screens() -> dict[str, bytes]:
    looks = product(languages(), filter(None, THEMES))
    return {
        f"first-{language}-{theme}.json": _first_screens(language, theme)
        for language, theme in looks
    }


def _first_screens(language: str, theme: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        midend, home = MidEnd(Storage(Path(folder)), None, platform(languages=language)), {}
        midend.host.profile.remember(theme=theme)
        midend.host.show(DatelessHomeScreen(midend.host))
        for query, size in _SIZES.items():
            midend.resize(*size)
            home[query] = Encoder().update(midend.display())
        midend.host.show(LoadingScreen(midend.host))
        first = {
            "home": home,
            "game": Encoder().update(midend.display()),
            "loading": words()["loading"],
        }
    speak("en")
    return json.dumps(first).encode()


def failures_by_language() -> str:
    """JSON that can stand in a template literal, in a page's script."""
    spoken = {}
    for language in languages():
        speak(language)
        spoken[language] = failures()
    speak("en")
    text = json.dumps(spoken, ensure_ascii=False)
    return re.sub("[`$<]", lambda found: f"\\u{ord(found[0]):04x}", text)


def effect_files() -> dict[str, bytes]:
    return {f"{effect}.pcm": getattr(effects, effect)().tobytes() for effect in Effect}


def icon(side: int) -> bytes:
    """With a margin, since a home screen may cut it to a circle."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    inner = side * 72 // 100
    image = pygame.Surface((side, side))
    image.fill(DARK.window)
    mark = pygame.image.load_sized_svg(io.BytesIO(emblem().encode()), (inner, inner))
    image.blit(mark, mark.get_rect(center=image.get_rect().center))
    pygame.image.save(image, png := io.BytesIO(), "png")
    return png.getvalue()


def manifest(version: str) -> bytes:
    icons = [
        {
            "src": f"{version}/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in ICONS
        for purpose in ("any", "maskable")
    ]
    named = {key: words()[key] for key in ("name", "description")}
    colours = dict.fromkeys(("background_color", "theme_color"), DARK.window)
    return json.dumps(
        named | colours | {"start_url": ".", "display": "standalone", "icons": icons}
    ).encode()

"""What the site needs before Python has loaded: words for a failure, its icons and its effects."""

import io
import json
import os
import re

from fourways.audio import effects
from fourways.audio.sounds import Effect
from fourways.core.words import languages, speak
from fourways.screens.art.emblem import emblem
from fourways.screens.home.loading import failures, words
from fourways.screens.palette import DARK

ICONS = (192, 512)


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

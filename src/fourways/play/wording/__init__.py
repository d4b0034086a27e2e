"""What the window and the terminal both say. Every text for the window passes through `tr`."""

from collections.abc import Callable

from fourways.audio.speaker import SoundState
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str | Phrase, /, **values: object) -> str:
    """`text` in the player's language, with `values` in its {fields}."""
    phrase = text if isinstance(text, Phrase) else Phrase(text, **values)
    return phrase.render(_translate)


def explain(error: FourwaysError) -> str:
    return tr(error.reason) if isinstance(error.reason, Phrase) else error.reason


def counted(count: int, one: str, many: str) -> str:
    return tr(one if count == 1 else many, n=f"{count:,}")


def helps_used(count: int) -> str:
    return counted(count, "1 help", "{n} helps") if count else ""


def sound_name(state: SoundState) -> str:
    names = {
        SoundState.MUSIC: tr("music"),
        SoundState.EFFECTS: tr("effects"),
        SoundState.SILENCE: tr("silence"),
    }
    return names[state]


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))

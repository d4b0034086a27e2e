"""What the window and the terminal both say. Every text for the window passes through `tr`."""

from fourways.audio.speaker import SoundState
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.core.words import counted as counted
from fourways.core.words import dotted as dotted
from fourways.core.words import tr as tr


def explain(error: FourwaysError) -> str:
    return tr(error.reason) if isinstance(error.reason, Phrase) else error.reason


def helps_used(count: int) -> str:
    return counted(count, "1 help", "{n} helps") if count else ""


def sound_name(state: SoundState) -> str:
    names = {
        SoundState.MUSIC: tr("music"),
        SoundState.EFFECTS: tr("effects"),
        SoundState.SILENCE: tr("silence"),
    }
    return names[state]

"""What there is to hear, and when."""

from enum import StrEnum, auto


class SoundState(StrEnum):
    """What the player has chosen to hear."""

    MUSIC = "music"
    EFFECTS = "effects"
    SILENCE = "silence"

    @property
    def next(self) -> "SoundState":
        states = list(SoundState)
        return states[(states.index(self) + 1) % len(states)]


class Effect(StrEnum):
    """A short sound that marks an event."""

    CLICK = auto()
    CHIME = auto()
    FLOURISH = auto()
    BEEP = auto()
    CALL = auto()  # to a player who is looking elsewhere


AUDIBLE = {
    SoundState.MUSIC: {Effect.BEEP, Effect.CALL},
    SoundState.EFFECTS: set(Effect),
    SoundState.SILENCE: set(),
}

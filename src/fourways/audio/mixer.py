"""The one file that talks to pygame's mixer. Only the sound thread uses it."""

import atexit
import ctypes
import sys
import time
from collections.abc import Hashable, Iterator
from contextlib import suppress

import numpy as np
import pygame

from fourways.audio.waves import RATE, Samples

# pygame would close the device at exit from the main thread, while the sound thread is using it.
atexit.unregister(pygame.quit)

_BUFFER_FRAMES = 512  # a fade changes the volume once a buffer, so a small one makes it smooth
_FADE_MS = 500
_CLOSING_FADE_MS = 200
_MUSIC_CHANNELS = 4  # the music can start again while earlier starts are still fading
_EFFECT_CHANNELS = 8
_MOST_COPIES = 2  # of one effect at a time, so that a flurry can't add up and clip


class Mixer:
    """An open sound device. Making one raises `pygame.error` if there is none."""

    def __init__(self) -> None:
        if sys.platform == "linux":
            _hush_alsa()
        pygame.mixer.init(RATE, -16, 2, _BUFFER_FRAMES, allowedchanges=0)
        pygame.mixer.set_num_channels(_MUSIC_CHANNELS + _EFFECT_CHANNELS)
        pygame.mixer.set_reserved(_MUSIC_CHANNELS)
        self._effects: dict[Hashable, pygame.mixer.Sound] = {}
        self._music: pygame.mixer.Sound | None = None
        self._blocks: Iterator[Samples] = iter(())
        self._unfilled: Samples = np.zeros((0, 2), np.int16)
        self._starts = 0

    def load_effect(self, name: Hashable, samples: Samples) -> None:
        self._effects[name] = pygame.mixer.Sound(buffer=samples.data)

    def play_effect(self, name: Hashable) -> None:
        sound = self._effects[name]
        if sound.get_num_channels() < _MOST_COPIES:
            sound.play()

    @property
    def has_music(self) -> bool:
        return self._music is not None

    def load_music(self, frames: int, blocks: Iterator[Samples]) -> None:
        """Make room for the music and take its first block; `extend_music` takes the rest.

        The blocks go straight into the mixer's memory, so the music is held only once and can
        start long before its end exists.
        """
        self._music = pygame.mixer.Sound(buffer=np.zeros((frames, 2), np.int16).data)
        self._unfilled = pygame.sndarray.samples(self._music)
        self._blocks = blocks
        self.extend_music()

    def extend_music(self) -> bool:
        """Take one more block of the music. False if there is none."""
        block = next(self._blocks, None)
        if block is None:
            return False
        self._unfilled[: len(block)] = block
        self._unfilled = self._unfilled[len(block) :]
        return True

    def start_music(self) -> None:
        if self._music is not None:
            pygame.mixer.Channel(self._starts % _MUSIC_CHANNELS).play(self._music, loops=-1)
            self._starts += 1

    def stop_music(self) -> None:
        if self._music is not None:
            self._music.fadeout(_FADE_MS)

    def stop_all(self) -> None:
        pygame.mixer.fadeout(_FADE_MS)

    def close(self) -> None:
        pygame.mixer.fadeout(_CLOSING_FADE_MS)
        deadline = time.monotonic() + 2 * _FADE_MS / 1000
        while pygame.mixer.get_busy() and time.monotonic() < deadline:
            time.sleep(0.01)
        pygame.mixer.quit()


def _hush_alsa() -> None:
    """Redirecting standard error instead would lose what other threads write meanwhile."""
    # A harmless C function, since a Python one would crash if called during shutdown.
    do_nothing = ctypes.CDLL(None).getpid
    for library in ("libasound.so.2", pygame.mixer.__file__):  # some wheels link their own ALSA
        with suppress(OSError, AttributeError):
            ctypes.CDLL(library).snd_lib_error_set_handler(do_nothing)

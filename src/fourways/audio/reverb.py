"""A small room's echo, added to a stream one block at a time."""

import random

import numpy as np

from fourways.audio.waves import RATE, Wave, fade, frames_in

BLOCK = 2**14  # frames; an echo lasts as long as a block, 0.37 s

_WETNESS = 0.22
_FIRST_ECHO_SECONDS = 0.015
_DECAY = 9


class Reverb:
    """Adds the echo, and holds what of it rings on into the next block."""

    def __init__(self) -> None:
        self._responses = [np.fft.rfft(_echo(seed), 2 * BLOCK) for seed in (1, 2)]
        self._ringing = np.zeros((BLOCK, 2), np.float32)

    def hear(self, dry: Wave) -> Wave:
        """The next stereo block, with its own echo and what still rings from the one before."""
        heard = dry + self._ringing
        for side, response in enumerate(self._responses):
            echo = np.fft.irfft(np.fft.rfft(dry[:, side], 2 * BLOCK) * response)
            heard[:, side] += echo[:BLOCK]
            self._ringing[:, side] = echo[BLOCK:]
        return heard


def _echo(seed: int) -> Wave:
    """What one ear hears after a clap: dull noise, dying away."""
    chance = random.Random(seed)
    noise = np.fromiter((chance.random() - 0.5 for _ in range(BLOCK)), float)
    dull = np.convolve(noise, np.hanning(11), "same")
    echo: Wave = (dull * np.exp(-_DECAY * np.arange(BLOCK) / RATE)).astype(np.float32)
    gap = frames_in(_FIRST_ECHO_SECONDS)
    echo[:gap] = 0
    fade(echo[gap:], 0.01, 0.1)
    # Set the level where the notes are, below 2 kHz.
    gains = np.abs(np.fft.rfft(echo)[: BLOCK * 2000 // RATE])
    echo *= _WETNESS / np.sqrt(np.mean(gains**2))
    return echo

"""The arithmetic that the music and the effects share: ringing partials, fades and stereo."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

RATE = 44_100

Wave = NDArray[np.float32]  # full scale is 1; mono, or a row of left and right for each frame
Samples = NDArray[np.int16]  # a row of left and right for each frame, as the mixer takes them

_STRIDE = 128


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(pitch: float) -> float:
    """The frequency of a MIDI pitch."""
    return 440 * math.pow(2, (pitch - 69) / 12)


def ring(
    seconds: float,
    frequencies: ArrayLike,
    levels: ArrayLike,
    decays: ArrayLike,
    phases: ArrayLike = 0,
) -> Wave:
    """A sum of sines, each dying away at its own rate (a factor of e, `decay` times a second)."""
    frames = frames_in(seconds)
    step = (2j * np.pi * np.asarray(frequencies) - np.asarray(decays)) / RATE
    # exp(a + b) = exp(a) exp(b), so two small tables stand in for a sine at every frame.
    coarse = np.exp(np.outer(np.arange(0, frames, _STRIDE), step) + 1j * np.asarray(phases))
    coarse *= np.asarray(levels)
    fine = np.exp(np.outer(step, np.arange(_STRIDE)))
    wave: Wave = np.einsum(
        "ap,pb->ab",
        np.hstack([coarse.real, coarse.imag]).astype(np.float32),
        np.vstack([fine.imag, fine.real]).astype(np.float32),
    )
    return wave.ravel()[:frames]


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    """Round off both ends of a mono wave in place, over so many seconds, so that neither clicks."""
    for end, seconds in ((wave, rise), (wave[::-1], fall)):
        frames = frames_in(seconds)
        end[:frames] *= np.sin(np.linspace(0, np.pi / 2, frames, dtype=np.float32)) ** 2
    return wave


def pan(wave: Wave, position: float) -> Wave:
    """Place a mono wave between the left (−1) and the right (1), equally loud anywhere."""
    angle = (position + 1) * math.pi / 4
    return np.stack([wave * math.cos(angle), wave * math.sin(angle)], axis=1)


def to_samples(stereo: Wave) -> Samples:
    samples: Samples = np.rint(np.clip(stereo, -1, 1) * 32767).astype(np.int16, order="C")
    return samples

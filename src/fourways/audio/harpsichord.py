"""The voice of the music: one plucked string."""

import numpy as np

from fourways.audio.waves import Wave, fade, hertz, ring

DAMPER_SECONDS = 0.11

_PLUCK_SECONDS = 0.003
_PLUCK_POINT = 0.137  # along the string; harmonics with a node near it are weak
_MELLOW_HERTZ = 3400  # harmonics fall away above this, or the voice soon tires the ear
_HIGHEST_HERTZ = 10_000
_MOST_HARMONICS = 36
_STIFFNESS = 2e-5  # a real string's harmonics are slightly sharp


def pluck(pitch: int, held: float) -> Wave:
    """A note whose key is held for so many seconds, and which the damper then stills."""
    fundamental = hertz(pitch)
    harmonics = np.arange(1, min(_MOST_HARMONICS, int(_HIGHEST_HERTZ / fundamental)) + 1)
    frequencies = fundamental * harmonics * np.sqrt(1 + _STIFFNESS * harmonics**2)
    levels = np.sin(np.pi * _PLUCK_POINT * harmonics) / harmonics**1.3
    levels /= 1 + (frequencies / _MELLOW_HERTZ) ** 2
    levels /= np.sqrt(np.sum(levels**2))
    decays = 1.1 + frequencies / 600 + 0.1 * harmonics
    # Harmonics that all start in step make a spiky, buzzing wave.
    phases = 0.7 * harmonics**2
    wave = ring(held + DAMPER_SECONDS, frequencies, levels, decays, phases)
    return fade(wave, _PLUCK_SECONDS, DAMPER_SECONDS)

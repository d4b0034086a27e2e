"""The four effects. Those with a pitch are in the prelude's key, C-sharp major."""

import numpy as np

from fourways.audio.harpsichord import pluck
from fourways.audio.waves import Samples, Wave, fade, frames_in, hertz, pan, ring, to_samples


def click() -> Samples:
    """A stone set down on wood: the stone's brief, high ring over the board's knock."""
    wave = ring(
        0.09,
        frequencies=[230, 540, 1180, 2050, 3170, 4600],
        levels=[0.35, 0.5, 0.8, 1, 0.6, 0.25],
        decays=[60, 85, 150, 210, 300, 420],
    )
    return _finish(fade(wave, 0.0005, 0.03), peak=0.22)


def chime() -> Samples:
    """Two small bells, a fourth apart."""
    return _finish(_in_turn([(0, _bell(80)), (0.11, _bell(85))]), peak=0.15)


def flourish() -> Samples:
    """A run up the harpsichord into a held chord."""
    run = [(0.075 * i, pluck(pitch, 0.2)) for i, pitch in enumerate((61, 65, 68, 73, 77, 80))]
    chord = [(0.5 + 0.015 * i, pluck(pitch, 1.3)) for i, pitch in enumerate((49, 61, 68, 77, 85))]
    return _finish(_in_turn(run + chord), peak=0.24)


def beep() -> Samples:
    """A soft, round tone, unlike any string, so that it is heard over the music."""
    wave = ring(0.17, hertz(63) * np.arange(1, 4), levels=[1, 0.25, 0.1], decays=[2, 5, 8])
    return _finish(fade(wave, 0.012, 0.07), peak=0.15)


def call() -> Samples:
    """Two such tones, rising."""
    tones = (ring(0.14, [hertz(pitch)], levels=[1], decays=[4]) for pitch in (73, 80))
    waves = [(0.13 * i, fade(tone, 0.012, 0.06)) for i, tone in enumerate(tones)]
    return _finish(_in_turn(waves), peak=0.15)


def _bell(pitch: int) -> Wave:
    partials = hertz(pitch) * np.array([1, 2, 2.76, 5.4])
    wave = ring(1.0, partials, levels=[1, 0.2, 0.22, 0.05], decays=[4, 6, 9, 18])
    return fade(wave, 0.003, 0.3)


def _in_turn(parts: list[tuple[float, Wave]]) -> Wave:
    """Mix waves that each start after so many seconds."""
    mixed = np.zeros(max(frames_in(start) + len(wave) for start, wave in parts), np.float32)
    for start, wave in parts:
        mixed[frames_in(start) :][: len(wave)] += wave
    return mixed


def _finish(wave: Wave, peak: float) -> Samples:
    stereo = pan(wave, 0)
    stereo *= peak / np.abs(stereo).max()
    return to_samples(stereo)

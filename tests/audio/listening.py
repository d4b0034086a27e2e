"""An ear for the tests: what is in a stretch of stereo samples."""

import numpy as np

RATE = 44_100


def strength(samples, pitch, start, seconds):
    """The amplitude of one MIDI pitch in a stretch of the sound, where full scale is 1."""
    stretch = samples[round(start * RATE) :][: round(seconds * RATE)].mean(axis=1) / 32768
    window = np.hanning(len(stretch))
    turns = 440 * 2 ** ((pitch - 69) / 12) * np.arange(len(stretch)) / RATE
    return 2 * abs(np.sum(stretch * window * np.exp(2j * np.pi * turns))) / window.sum()


def peak(samples):
    return max(int(samples.max()), -int(samples.min())) / 32768


def sharpest_edge(samples):
    """The height, in sample steps, of the worst click.

    A sixth difference all but removes tones below 5 kHz, and makes a jump ten times as tall.
    """
    padded = np.pad(samples, ((6, 6), (0, 0))).astype(np.int32)
    return np.abs(np.diff(padded, 6, axis=0)).max() / 10

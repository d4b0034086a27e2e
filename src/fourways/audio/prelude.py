"""A performance of Bach's Prelude No. 3 in C-sharp major, BWV 848.

The notes in bwv848.csv are from the public-domain Mutopia edition (Mutopia-2007/01/12-561),
typeset by Davide Castellone after Breitkopf & Härtel, 1866. Its times are in sixteenth notes.
"""

import csv
import random
from collections import deque
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from fourways.audio.harpsichord import DAMPER_SECONDS, pluck
from fourways.audio.reverb import BLOCK, Reverb
from fourways.audio.waves import Samples, frames_in, pan, to_samples

_SIXTEENTH_SECONDS = 60 / 84 / 6  # a dotted quarter at 84 a minute
_SLOWING_FROM = 600  # the last four bars
_LAST_CHORD = 618
_SLOWEST = 1.7  # times as long as in tempo, on reaching the last chord
_LAST_CHORD_SECONDS = 2.4
_SPREAD_SECONDS = 0.022  # between the strings of the last chord, from the bass up
_BREATH_SECONDS = 2.0
_LEVEL = 0.085
_SIDES = {"L": -0.3, "R": 0.3}


class Note(NamedTuple):
    """One note of the score."""

    start: float  # seconds
    held: float  # seconds
    pitch: int
    side: float
    level: float


class Prelude:
    """The music, synthesised a block at a time."""

    def __init__(self) -> None:
        self.notes = sorted(_perform())
        end = max(note.start + note.held for note in self.notes)
        self.frames = frames_in(end + _BREATH_SECONDS)

    def blocks(self) -> Iterator[Samples]:
        """The whole piece and the breath after it, in blocks small enough to cost little memory."""
        reverb = Reverb()
        waiting = deque(self.notes)
        longest = frames_in(max(note.held for note in self.notes) + DAMPER_SECONDS)
        ahead = np.zeros((BLOCK + longest, 2), np.float32)
        for first in range(0, self.frames, BLOCK):
            while waiting and (offset := frames_in(waiting[0].start) - first) < BLOCK:
                note = waiting.popleft()
                wave = pan(pluck(note.pitch, note.held) * note.level, note.side)
                ahead[offset : offset + len(wave)] += wave
            yield to_samples(reverb.hear(ahead[:BLOCK]))[: self.frames - first]
            ahead[:-BLOCK] = ahead[BLOCK:]
            ahead[-BLOCK:] = 0


def _perform() -> Iterator[Note]:
    score = files("fourways.audio").joinpath("bwv848.csv").read_text(encoding="utf-8")
    rows = list(csv.DictReader(score.splitlines()))
    last_chord = sorted(int(row["pitch"]) for row in rows if int(row["start"]) == _LAST_CHORD)
    touch = random.Random(848)
    for row in rows:
        beat, pitch = int(row["start"]), int(row["pitch"])
        start = _seconds(beat)
        held = _seconds(beat + int(row["length"])) - start - DAMPER_SECONDS / 5
        if beat == _LAST_CHORD:
            start += _SPREAD_SECONDS * last_chord.index(pitch)
            held = _LAST_CHORD_SECONDS
        # A lean on each bar's first beat and a slightly uneven touch keep it from sounding typed.
        stress = 1.1 if beat % 6 == 0 else 1.0 if beat % 2 == 0 else 0.88
        level = _LEVEL * stress * (0.95 + 0.1 * touch.random())
        yield Note(start + 0.005 * touch.random(), held, pitch, _SIDES[row["hand"]], level)


def _seconds(beat: int) -> float:
    """When a sixteenth falls: in strict time, and then ever slower into the last chord."""
    span = _LAST_CHORD - _SLOWING_FROM
    progress = max(0, beat - _SLOWING_FROM) / span
    return _SIXTEENTH_SECONDS * (beat + (_SLOWEST - 1) * span * progress**3 / 3)

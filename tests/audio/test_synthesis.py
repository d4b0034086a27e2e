"""The prelude and the effects as arrays, with no mixer."""

import numpy as np
import pytest

from fourways.audio import effects
from fourways.audio.harpsichord import pluck
from fourways.audio.prelude import Prelude
from fourways.audio.sounds import Effect
from fourways.audio.waves import pan, to_samples
from tests.audio.listening import RATE, peak, sharpest_edge, strength

NO_CLICK = 33  # a thousandth of full scale


@pytest.fixture(scope="module")
def prelude():
    return Prelude()


@pytest.fixture(scope="module")
def music(prelude):
    return np.concatenate(list(prelude.blocks()))


def test_all_810_notes_sound_at_their_pitch_and_time(prelude, music):
    assert len(prelude.notes) == 810
    assert len(music) == prelude.frames
    for note in prelude.notes:
        # Two harmonics, because a bass note an octave below can partly cancel either.
        harmonics = [strength(music, note.pitch + up, note.start, 0.1) for up in (0, 12)]
        assert sum(harmonics) > 0.02, note


def test_the_music_is_moderately_loud_and_far_from_clipping(music):
    assert 0.2 < peak(music) < 0.6
    assert -30 < 20 * np.log10(music[::7].std() / 32768) < -20


def test_the_music_has_no_clicks(music):
    assert sharpest_edge(music) < NO_CLICK


def test_a_note_cut_short_would_count_as_a_click(music):
    assert sharpest_edge(music[: np.argmax(music[:RATE, 0])]) > 10 * NO_CLICK


def test_there_is_a_breath_before_the_music_repeats(music):
    silent_seconds = (len(music) - np.flatnonzero(music.any(axis=1))[-1]) / RATE
    assert 1 < silent_seconds < 3


def test_each_hand_leans_to_its_own_side(music):
    left, right = music[:RATE, :1], music[:RATE, 1:]
    assert 1.2 < strength(left, 49, 0, 0.1) / strength(right, 49, 0, 0.1) < 2.5
    assert 1.2 < strength(right, 77, 0, 0.1) / strength(left, 77, 0, 0.1) < 2.5


def test_the_close_slows_down(prelude):
    chords = sorted({note.start for note in prelude.notes if note.side < 0})
    steps = [step for step in np.diff(chords) if step > 0.1]
    eighth = 60 / 84 / 3
    assert steps[1] == pytest.approx(eighth, abs=0.01)
    assert steps[-1] > 1.4 * eighth


def test_a_string_mellows_as_it_dies_away():
    note = to_samples(pan(pluck(61, 1.0), 0) / 4)
    fundamental, fourth_harmonic = (
        strength(note, pitch, 0.8, 0.1) / strength(note, pitch, 0, 0.1) for pitch in (61, 85)
    )
    assert 0 < fourth_harmonic < fundamental / 2 < 0.25


@pytest.mark.parametrize("effect", [getattr(effects, each) for each in Effect])
def test_an_effect_is_brief_and_starts_and_ends_smoothly(effect):
    samples = effect()
    assert 0.05 < len(samples) / RATE < 2.5
    assert 0.1 < peak(samples) < 0.25
    assert sharpest_edge(samples) < NO_CLICK

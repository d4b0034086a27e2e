"""The speaker in a child process, heard through SDL's driver that writes its output to a file."""

import os
import subprocess
import sys
from textwrap import dedent

import numpy as np
import pytest

from fourways.audio import effects
from fourways.audio.sounds import Effect, SoundState
from tests.audio.listening import RATE, peak, sharpest_edge, strength

PREAMBLE = """
import os, sys, threading, time
from pathlib import Path
from fourways.audio.sounds import Effect, SoundState
from fourways.audio.speaker import Speaker

def wait_until(condition):
    while not condition():
        time.sleep(0.002)

def output():
    path = Path(os.environ["SDL_DISKAUDIOFILE"])
    return path.read_bytes() if path.exists() else b""

def listen(seconds):
    '''Wait until the mixer has put out this much since its first sound.'''
    wait_until(lambda: len(output().lstrip(b"\\0")) > seconds * 44100 * 4)

def wait_for_quiet():
    wait_until(lambda: output().endswith(bytes(16384)))

def play_everything():
    for effect in Effect:
        speaker.play(effect)

speaker = Speaker()
"""


def run(script, **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    child = subprocess.run(
        [sys.executable, "-c", PREAMBLE + dedent(script)],
        env=inherited | environment,
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert child.returncode == 0, child.stderr
    return child


@pytest.fixture
def record(tmp_path):
    """Runs a script and gives what the mixer put out, from its first sound on."""

    def record(script):
        path = tmp_path / "output.raw"
        run(script, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path))
        samples = np.fromfile(path, np.int16).reshape(-1, 2)
        return samples[np.flatnonzero(samples.any(axis=1))[0] :]

    return record


@pytest.fixture
def no_device(tmp_path):
    """An ALSA that knows no devices, and would say so on standard error."""
    (tmp_path / "alsa.conf").touch()
    return {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}


def share(heard, effect):
    """How much of an effect is in a recording, at the best alignment: 1 if it is all there."""
    wanted = np.diff(effect()[:, 0].astype(float))
    size = 2 ** (len(heard) + len(wanted)).bit_length()
    spectrum = np.fft.rfft(np.diff(heard[:, 0].astype(float)), size)
    return np.fft.irfft(spectrum * np.fft.rfft(wanted, size).conj()).max() / np.sum(wanted**2)


def test_the_states_go_round():
    assert [(state, state.next) for state in SoundState] == [
        ("music", "effects"),
        ("effects", "silence"),
        ("silence", "music"),
    ]


def test_the_mixer_plays_the_opening_of_the_prelude_and_fades_when_stopped(record):
    heard = record("""
        speaker.set_state(SoundState.MUSIC)
        listen(1.5)
        speaker.set_state(SoundState.EFFECTS)
        wait_for_quiet()
    """)

    def loudest(pitches, sixteenth):
        start = sixteenth * 60 / 84 / 6 + 0.02
        return max(pitches, key=lambda pitch: strength(heard, pitch, start, 0.1))

    right_hand = [loudest(range(66, 84), sixteenth) for sixteenth in range(12)]
    assert right_hand == [77, 73, 68, 73, 77, 73, 78, 73, 78, 73, 78, 73]
    assert [loudest(range(45, 64), sixteenth) for sixteenth in (0, 4, 6, 10)] == [49, 61, 51, 61]

    end = np.flatnonzero(heard.any(axis=1))[-1]
    assert peak(heard[end - 500 : end]) < peak(heard[:RATE]) / 4


def test_every_effect_sounds_in_the_effects_state(record):
    heard = record("""
        speaker.set_state(SoundState.EFFECTS)
        play_everything()
        listen(0.1)
        wait_for_quiet()
    """)
    for effect in (getattr(effects, each) for each in Effect):
        assert share(heard, effect) > 0.75, effect.__name__
    assert sharpest_edge(heard) < 33


def test_only_the_beep_and_the_call_sound_over_the_music(record):
    heard = record("""
        speaker.set_state(SoundState.MUSIC)
        play_everything()
        listen(0.7)
    """)
    assert min(share(heard, effects.beep), share(heard, effects.call)) > 0.75
    for effect in (effects.click, effects.chime, effects.flourish):
        assert share(heard, effect) < 0.5, effect.__name__


def test_nothing_sounds_in_silence(record):
    heard = record("""
        speaker.set_state(SoundState.EFFECTS)
        speaker.set_state(SoundState.SILENCE)
        play_everything()
        speaker.set_state(SoundState.EFFECTS)
        speaker.play(Effect.CLICK)
        listen(0.2)
    """)
    sounded, click = (np.trim_zeros(samples[:, 0]) for samples in (heard, effects.click()))
    np.testing.assert_allclose(sounded, click, atol=1)


def test_silence_loads_nothing_and_starts_no_thread():
    child = run("""
        speaker.set_state(SoundState.SILENCE)
        play_everything()
        print(threading.active_count(), {"numpy", "pygame"} & set(sys.modules))
    """)
    assert child.stdout == "1 set()\n"


@pytest.mark.parametrize("state", SoundState)
def test_with_no_device_every_state_is_quiet_on_standard_error(state, no_device):
    script = f"""
        speaker.set_state(SoundState.{state.name})
        play_everything()
        wait_until(lambda: threading.active_count() == 1)
        play_everything()
        speaker.close()
    """
    child = run(script, **no_device)
    assert (child.stdout, child.stderr) == ("", "")


def test_other_threads_keep_their_standard_error_while_the_device_is_sought(no_device):
    script = """
        speaker.set_state(SoundState.MUSIC)
        while threading.active_count() > 1:
            os.write(1, b".")
            os.write(2, b".")
            time.sleep(0.0002)
    """
    child = run(script, **no_device)
    assert child.stderr == child.stdout != ""


@pytest.mark.parametrize(
    ("module", "ending"),
    [("numpy", "speaker.close()"), ("pygame", ""), ("numpy.fft", "speaker.close()")],
    ids=["while importing", "without closing", "while synthesising"],
)
def test_quitting_early_is_clean(module, ending):
    script = f"""
        speaker.set_state(SoundState.MUSIC)
        wait_until(lambda: {module!r} in sys.modules)
        {ending}
    """
    child = run(script, SDL_AUDIODRIVER="dummy")
    assert (child.stdout, child.stderr) == ("", "")

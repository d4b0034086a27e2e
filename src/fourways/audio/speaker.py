"""What should be heard, and the thread that sees to it while the window carries on."""

import atexit
import logging
import os
import threading
from contextlib import closing
from queue import SimpleQueue

from fourways.audio.sounds import AUDIBLE, Effect, SoundState

_log = logging.getLogger(__name__)

_ENVIRONMENT = {
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or SDL swallows SIGTERM
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",  # or importing NumPy starts a thread for every core
}
_EXIT_WAIT_SECONDS = 5  # a sound driver that hangs must not keep the program alive


class Speaker:
    """Plays music and effects. It starts in silence, and no call waits or raises."""

    def __init__(self) -> None:
        self._state = SoundState.SILENCE
        self._requests: SimpleQueue[SoundState | Effect | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._closed = False

    def set_state(self, state: SoundState) -> None:
        if self._closed or state == self._state:
            return
        self._state = state
        self._requests.put(state)
        if self._thread is None:
            self._start()

    def play(self, effect: Effect) -> None:
        if not self._closed and effect in AUDIBLE[self._state]:
            self._requests.put(effect)

    def close(self) -> None:
        """Fall silent for good. The thread fades out and gives the device back by itself."""
        self._closed = True
        self._requests.put(None)

    def _start(self) -> None:
        # Set here, because changing the environment under the window's thread isn't safe.
        for name, value in _ENVIRONMENT.items():
            os.environ.setdefault(name, value)
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        try:
            self._thread.start()
        except RuntimeError:
            self._closed = True
        else:
            atexit.register(self._finish, self._thread)

    def _finish(self, thread: threading.Thread) -> None:
        # Python can crash if it shuts down under a thread that is in an extension's code.
        self.close()
        thread.join(_EXIT_WAIT_SECONDS)

    def _run(self) -> None:
        try:
            self._serve()
        except Exception:
            # No device, or a library that won't load: the games are playable in silence.
            _log.debug("There will be no sound", exc_info=True)
        finally:
            self._closed = True

    def _serve(self) -> None:
        from fourways.audio import effects
        from fourways.audio.mixer import Mixer
        from fourways.audio.prelude import Prelude

        if self._closed:
            return
        with closing(Mixer()) as mixer:
            for effect, samples in (
                (Effect.CLICK, effects.click),
                (Effect.CHIME, effects.chime),
                (Effect.FLOURISH, effects.flourish),
                (Effect.BEEP, effects.beep),
                (Effect.CALL, effects.call),
            ):
                mixer.load_effect(effect, samples())
            while not self._closed:
                # The prelude is synthesised ahead of the listener, between requests.
                if self._requests.empty() and mixer.extend_music():
                    continue
                match self._requests.get():
                    case Effect() as effect:
                        mixer.play_effect(effect)
                    case SoundState.MUSIC:
                        if not mixer.has_music:
                            prelude = Prelude()
                            mixer.load_music(prelude.frames, prelude.blocks())
                        mixer.start_music()
                    case SoundState.EFFECTS:
                        mixer.stop_music()
                    case SoundState.SILENCE:
                        mixer.stop_all()

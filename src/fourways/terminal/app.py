"""Starting play in the terminal, and its menu."""

import locale
import signal
import string
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from fourways.core.errors import FourwaysError
from fourways.core.words import asked_for, dotted, first_known, speak, tr
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.mode import AnyMode, Setup
from fourways.play.matches.session import AnySession
from fourways.play.modes import MODES
from fourways.play.profile import Profile
from fourways.play.records.saves import described
from fourways.play.records.sharing import setup_from
from fourways.play.starting import enter
from fourways.search.thinker import Thinker
from fourways.storage.store import Storage
from fourways.terminal.foursquare import FourSquareLines
from fourways.terminal.game import ToMenu
from fourways.terminal.ishido import IshidoLines, PracticeLines
from fourways.terminal.prompt import Prompt

_MENU = {str(mode.number): mode for mode in MODES.values() if not mode.remote}


def run_terminal(setup: Setup | None) -> None:
    with closing(Thinker()) as thinker, _tidy_on_hang_up():
        storage = Storage()
        profile, prompt = Profile(storage), Prompt(thinker, storage.notices)
        speak(first_known([profile.settings.language, *asked_for(), locale.getlocale()[0] or ""]))
        try:
            if setup:
                with suppress(ToMenu):
                    return _play(profile, prompt, prompt.follow(enter(profile, setup)))
            while True:
                with suppress(ToMenu):
                    _play(profile, prompt, _from_menu(profile, prompt))
        except EOFError:
            pass  # the game was saved with its last move
        except KeyboardInterrupt:
            print()
            raise
        finally:
            storage.close()  # its last try at saving may have something to tell
            prompt.tell_notices()


@contextmanager
def _tidy_on_hang_up() -> Iterator[None]:
    """Leave by unwinding, which saves the clock."""
    with ExitStack() as stack:
        for number in filter(None, (signal.SIGTERM, getattr(signal, "SIGHUP", None))):
            before = signal.signal(number, lambda number, _: sys.exit(128 + number))
            stack.callback(signal.signal, number, before)
        yield


def _from_menu(profile: Profile, prompt: Prompt) -> AnySession | None:
    prompt.say("\nFourways", "bold")
    for number, mode in _MENU.items():
        game = tr(mode.game_title) if mode.game == "ishido" else ""
        note = " " + tr("(continue)") if profile.saves.resumable(mode.setup()) else ""
        prompt.say(f"  {number}  {dotted(game, tr(mode.title))}{note}")
    aside = dict(zip(string.ascii_lowercase[:16], profile.saves.set_aside(), strict=False))
    for letter, each in aside.items():  # up to "p", since "q" quits
        prompt.say(f"  {letter}  " + tr("Set aside: {game}", game=described(each.session)))
    while True:
        answer = prompt.read(tr("A number, a friend's line, or quit:") + " ")
        if chosen := _MENU.get(answer.rstrip(".")):
            return prompt.follow(enter(profile, _with_options(profile, prompt, chosen)))
        if answer.lower() in aside:
            return profile.saves.take_up(aside[answer.lower()])
        try:
            setup = setup_from(answer)
        except FourwaysError as error:
            advice = tr(
                "Type a number from 1 to {n}. fourways play --help has more options.",
                n=len(_MENU),
            )
            prompt.say(error.message if "deal" in answer.lower() else advice, "red")
        else:
            return prompt.follow(enter(profile, setup))


def _with_options(profile: Profile, prompt: Prompt, mode: AnyMode) -> Setup:
    options = {}
    for option in () if profile.saves.would_lose(mode.setup().slot) else mode.options:
        if option.prompt:
            among, last = [*option.choices(profile)], option.remembered(profile)
            options[option.name] = prompt.pick(tr(option.prompt), among, last)
            profile.remember(**{option.setting: options[option.name]} if option.setting else {})
    return mode.setup(**options)


def _play(profile: Profile, prompt: Prompt, session: AnySession | None) -> None:
    if isinstance(session, IshidoSession):
        lines = PracticeLines if session.match.game.goal else IshidoLines
        lines(profile, prompt, session).play()
    elif isinstance(session, FourSquareSession):
        FourSquareLines(profile, prompt, session).play()

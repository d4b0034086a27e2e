"""Starting play in the terminal, and its menu."""

import locale
import signal
import string
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace

from fourways.core import dates
from fourways.core.errors import FourwaysError
from fourways.core.words import asked_for, dotted, first_known, speak, tr
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.ishido.practice import PracticeSession
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.session import AnySession
from fourways.play.modes import SESSIONS
from fourways.play.profile import Profile
from fourways.play.records.saves import described
from fourways.play.records.sharing import setup_from
from fourways.play.setup import Mode, Setup
from fourways.play.starting import enter
from fourways.search.levels import Level
from fourways.search.thinker import Thinker
from fourways.storage.store import Storage
from fourways.terminal.foursquare import FourSquareLines
from fourways.terminal.game import ToMenu
from fourways.terminal.ishido import IshidoLines, PracticeLines
from fourways.terminal.prompt import Prompt

_FIRST_FIVE = (Mode.SINGLE, Mode.TWO_PLAYER, Mode.COMPUTER, Mode.TOURNAMENT, Mode.FOURSQUARE)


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


def _menu() -> dict[str, tuple[str, Setup]]:
    """Piped input relies on the numbers, so a new entry goes last."""
    entries = [(tr(SESSIONS[mode].title), Setup(mode)) for mode in _FIRST_FIVE]
    for mode in (Mode.DAILY, Mode.DAILY_PUZZLE):
        entries.append((tr(SESSIONS[mode].title), Setup.of_the_day(mode, dates.today())))
    entries += [(tr(SESSIONS[mode].title), Setup(mode)) for mode in (Mode.LADDER, Mode.PRACTICE)]
    return {str(number): entry for number, entry in enumerate(entries, 1)}


def _from_menu(profile: Profile, prompt: Prompt) -> AnySession | None:
    prompt.say("\nFourways", "bold")
    for number, (name, setup) in _menu().items():
        game = "" if setup.mode in (Mode.FOURSQUARE, Mode.DAILY_PUZZLE) else tr("Ishido")
        note = " " + tr("(continue)") if profile.saves.resumable(setup) else ""
        prompt.say(f"  {number}  {dotted(game, name)}{note}")
    aside = dict(zip(string.ascii_lowercase[:16], profile.saves.set_aside(), strict=False))
    for letter, each in aside.items():  # up to "p", since "q" quits
        prompt.say(f"  {letter}  " + tr("Set aside: {game}", game=described(each.session)))
    while True:
        answer = prompt.read(tr("A number, a friend's line, or quit:") + " ")
        if entry := _menu().get(answer.rstrip(".")):
            return prompt.follow(enter(profile, _with_options(profile, prompt, entry[1])))
        if answer.lower() in aside:
            return profile.saves.take_up(aside[answer.lower()])
        try:
            setup = setup_from(answer)
        except FourwaysError as error:
            advice = tr(
                "Type a number from 1 to {n}. fourways play --help has more options.",
                n=len(_menu()),
            )
            prompt.say(error.message if "deal" in answer.lower() else advice, "red")
        else:
            return prompt.follow(enter(profile, setup))


def _with_options(profile: Profile, prompt: Prompt, setup: Setup) -> Setup:
    settings, pick = profile.settings, prompt.pick
    if setup.daily or profile.saves.would_lose(setup.mode):
        return setup
    if setup.mode is Mode.COMPUTER:
        level = pick(tr("Level"), [level.value for level in Level], settings.level)
        profile.remember(level=level)
        return replace(setup, opponent=level)
    if setup.mode is Mode.FOURSQUARE:
        size = pick(tr("Size"), SIZES, settings.size)
        return replace(setup, size=size, digits=pick(tr("Digits"), DIGITS, settings.digits))
    return setup


def _play(profile: Profile, prompt: Prompt, game: AnySession | None) -> None:
    match game:
        case PracticeSession() as session:
            PracticeLines(profile, prompt, session).play()
        case IshidoSession() as session:
            IshidoLines(profile, prompt, session).play()
        case FourSquareSession() as session:
            FourSquareLines(profile, prompt, session).play()

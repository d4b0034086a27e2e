"""Starting play in the terminal: the menu, and the questions before a game."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import partial

from fourways.core.errors import FourwaysError
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.play.ishido import IshidoSession
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.saving import AnySession
from fourways.play.session import Mode
from fourways.play.sharing import request_from
from fourways.play.wording import explain, questions
from fourways.play.wording.ishido import mode_name
from fourways.search.levels import Level
from fourways.search.thinker import Thinker
from fourways.storage.store import Storage
from fourways.terminal.foursquare import FourSquareTable
from fourways.terminal.ishido import IshidoTable
from fourways.terminal.prompt import Prompt
from fourways.terminal.table import Room, ToMenu

_MENU = {
    **{mode_name(mode): partial(Request, mode) for mode in Mode},
    "Deal of the day": partial(Request.of_the_day, Mode.SINGLE),
    "Puzzle of the day": partial(Request.of_the_day, Mode.FOURSQUARE),
}


def run_terminal(request: Request | None) -> None:
    with closing(Storage()) as storage, closing(Thinker()) as thinker, _tidy_on_hang_up():
        room = Room(Lobby(storage), Prompt(), thinker)
        room.lobby.tell_notices_to(lambda notice: room.prompt.say(str(notice), "yellow"))
        try:
            if request:
                with suppress(ToMenu):
                    return _play(room, request)
            while True:
                with suppress(ToMenu):
                    _play(room, _from_menu(room))
        except EOFError:
            pass  # the game was saved with its last move
        except KeyboardInterrupt:
            print()
            raise


@contextmanager
def _tidy_on_hang_up() -> Iterator[None]:
    """Leave by unwinding, which saves the clock."""
    with ExitStack() as stack:
        for number in filter(None, (signal.SIGTERM, getattr(signal, "SIGHUP", None))):
            before = signal.signal(number, lambda number, _: sys.exit(128 + number))
            stack.callback(signal.signal, number, before)
        yield


def _from_menu(room: Room) -> Request:
    prompt, entries = room.prompt, {str(n): entry for n, entry in enumerate(_MENU.items(), 1)}
    prompt.say("\nFourways", "bold")
    for number, (name, request) in entries.items():
        game = "" if request().mode is Mode.FOURSQUARE else "Ishido: "
        prompt.say(
            f"  {number}  {game}{name}{' (continue)' * bool(room.lobby.resumable(request()))}"
        )
    while True:
        answer = prompt.read("A number, a friend's line, or quit: ")
        if entry := entries.get(answer.rstrip(".")):
            return _with_options(room, entry[1]())
        try:
            return request_from(answer)
        except FourwaysError as error:
            advice = (
                f"Type a number from 1 to {len(entries)}. fourways play --help has more options."
            )
            prompt.say(explain(error) if "deal" in answer.lower() else advice, "red")


def _with_options(room: Room, request: Request) -> Request:
    settings, pick = room.lobby.settings, room.prompt.pick
    if request.daily or room.lobby.would_lose(request):
        return request
    if request.mode is Mode.COMPUTER:
        level = pick("Level", [level.value for level in Level], settings.level)
        room.lobby.remember(level=level)
        return replace(request, opponent=level)
    if request.mode is Mode.FOURSQUARE:
        size = pick("Size", SIZES, settings.size)
        return replace(request, size=size, digits=pick("Digits", DIGITS, settings.digits))
    return request


def _play(room: Room, request: Request) -> None:
    if request.mode is Mode.TOURNAMENT and not _enter_tournament(room):
        return
    session = _resume_or_start(room, request)
    if isinstance(session, IshidoSession):
        IshidoTable(room, session).play()
    else:
        FourSquareTable(room, session).play()


def _resume_or_start(room: Room, request: Request) -> AnySession:
    lobby = room.lobby
    if session := lobby.resumable(request):
        return session
    if lobby.would_lose(request):
        text = questions.replacing(lobby, request.mode)
        if not room.prompt.agrees(text, "Start a new game?"):
            return _resume_or_start(room, Request(request.mode))
    return lobby.start(request)


def _enter_tournament(room: Room) -> bool:
    lobby, prompt = room.lobby, room.prompt
    choice = prompt.choose(questions.tournament(lobby), "Tournament:", "continue", "new", "cancel")
    if choice == "new":
        prompt.say(questions.WORD)
        word = prompt.read("Word (optional): ", quits=())
        erases = lobby.new_tournament_would_lose()
        if erases and not prompt.agrees(questions.ERASING, "Erase the old tournament?"):
            return False
        lobby.start_tournament(word)
    return choice != "cancel"

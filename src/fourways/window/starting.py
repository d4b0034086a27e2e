"""The questions that come between asking for a game and getting it."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.play.wording import questions, tr
from fourways.window.shared.requester import Choice, Requester, cancel, form
from fourways.window.shared.screen import Host


class Starter:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._lobby = host.lobby

    def play(self, request: Request) -> None:
        if request.mode is Mode.TOURNAMENT:
            self._ask_tournament()
        else:
            self._resume_or_start(request)

    def _resume_or_start(self, request: Request) -> None:
        if session := self._lobby.resumable(request):
            self._host.show_game(session)
        elif self._lobby.would_lose(request):
            text = questions.replacing(self._lobby, request.mode)
            choices = [
                Choice(tr("New game"), partial(self._start, request)),
                Choice(tr("Keep the old one"), partial(self.play, Request(request.mode)), "Esc"),
            ]
            self._host.ask(Requester(tr("Start a new game?"), text, choices))
        else:
            self._start(request)

    def _start(self, request: Request) -> None:
        self._host.show_game(self._lobby.start(request))

    def _ask_tournament(self) -> None:
        text = questions.tournament(self._lobby)
        choices = [
            Choice(tr("Continue"), partial(self._resume_or_start, Request(Mode.TOURNAMENT))),
            Choice(tr("New"), self._ask_word),
            cancel(),
        ]
        self._host.ask(Requester(tr("Tournament"), text, choices))

    def _ask_word(self) -> None:
        word = QLineEdit(placeholderText=tr("optional"), maxLength=100)
        text = tr(questions.WORD)
        choices = [Choice(tr("Start"), lambda: self._confirm_tournament(word.text())), cancel()]
        self._host.ask(
            Requester(tr("New tournament"), text, choices, body=form((tr("Word"), word)))
        )

    def _confirm_tournament(self, word: str) -> None:
        def start() -> None:
            self._lobby.start_tournament(word)
            self._start(Request(Mode.TOURNAMENT))

        if self._lobby.new_tournament_would_lose():
            text = tr(questions.ERASING)
            choices = [Choice(tr("Erase it"), start), cancel()]
            self._host.ask(Requester(tr("Erase the old tournament?"), text, choices))
        else:
            start()

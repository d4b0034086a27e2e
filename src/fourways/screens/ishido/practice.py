"""Practice: the chapters, and a problem on the board."""

from collections.abc import Collection
from functools import partial

from fourways.audio.sounds import Effect
from fourways.core.words import dotted, spaced, tr
from fourways.ishido import Game, Square
from fourways.ishido.problems import coming
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.ishido import practice, wording
from fourways.play.ishido.practice import CHAPTER, PROBLEMS
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.actions import Undo
from fourways.play.modes.practice import PRACTICE
from fourways.screens.display import Focus
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.ishido.panel import Panel
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.playing import PlayingScreen
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Actions, Button, Choice, Group, Text, column
from fourways.screens.palette import YELLOW

_CHAPTERS = range(len(PROBLEMS) // CHAPTER)


class ChaptersScreen(Screen):
    """The problems of one chapter. It opens at the first that is not solved."""

    opened_by = Command.PRACTICE
    focus = Command.NEXT_PROBLEM.name

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.solved, self.next = practice.solved(self.profile), practice.next_problem(self.profile)
        self.chapter = (self.next - 1) // CHAPTER
        self._names = tuple(f"{at + 1}. {practice.chapter_name(at)}" for at in _CHAPTERS)

    @property
    def title(self) -> str:
        return tr("Practice")

    def handlers(self) -> Handlers:
        return {Command.NEXT_PROBLEM: partial(self._play, self.next), Command.BACK: self.host.back}

    def page(self) -> Group:
        def button(number: int) -> Button:
            done = number in self.solved
            name = dotted(tr("Problem {n}", n=number), tr("solved") if done else "")
            return Button(
                f"problem{number}",
                f"{number} ✓" if done else str(number),
                partial(self._play, number),
                primary=done,
                name=name,
            )

        numbers = PROBLEMS[self.chapter * CHAPTER :][:CHAPTER]
        low = self.host.shape is Shape.LOW
        body = column(
            None
            if low
            else Text(
                tr("Short problems with one right first move. You can see the stones to come.")
            ),
            Choice(
                "chapter",
                tr("Chapter"),
                self._names,
                self.chapter,
                partial(setattr, self, "chapter"),
            ),
            Actions(tuple(map(button, numbers)), 7 if low else 5),
            widest=560,
            grows=True,
            centred=True,
        )
        status = tr("{n} of {all} solved", n=len(self.solved), all=len(PROBLEMS))
        return self.framed(body, [Command.NEXT_PROBLEM], "", status, Command.NEXT_PROBLEM)

    def _play(self, number: int) -> None:
        self.host.play(PRACTICE.setup(practice=number))


class ProblemScreen(PlayingScreen[IshidoSession], BoardScreen):
    """A wrong move is refused, with what would go wrong after it."""

    @property
    def title(self) -> str:
        return tr("Practice")

    @property
    def game(self) -> Game:
        return self.session.match.game

    @property
    def view(self) -> View:
        return self.session.match.view

    def page(self) -> Group:
        solved = self.session.match.played_out
        tools = [Command.PRACTICE, Command.NEXT_PROBLEM]
        tools = tools if solved else [Command.UNDO, Command.MOVES, Command.HINT, *tools]
        goal = self.session.verdict if solved else practice.goal_of(self.game)
        board = self.board(Panel(coming=() if solved else coming(self.game)))
        primary = Command.NEXT_PROBLEM if solved else None
        return self.framed(board, tools, self.session.status, "", primary, goal)

    def handlers(self) -> Handlers:
        host, session = self.host, self.session
        return {
            Command.NEXT_PROBLEM: self._next,
            Command.UNDO: self._undo,
            Command.MOVES: self._moves,
            Command.HINT: lambda: host.follow(session.best_move(), self._point),
        }

    def idle(self) -> Collection[Command]:
        if self.session.match.played_out:
            return Command.UNDO, Command.MOVES, Command.HINT
        return [] if self.session.match.tree.can_undo else [Command.UNDO]

    def arrive(self) -> None:
        if self.keeps_up():
            self.marks = BoardMarks()
            stones = ", ".join(tr(stone.phrase) for stone in coming(self.game))
            self.say("", f"{practice.goal_of(self.game)}: {stones}." if stones else "")

    def place(self, square: Square) -> None:
        before, session = self.view, self.session
        session.place(square)
        self.marks = BoardMarks()
        effect = self.landed(before)
        self.host.request(Effect.FLOURISH if session.match.played_out else effect)
        if session.match.played_out:
            self.profile.hall.store(session)
            self.say("", session.verdict)
            self.host.request(Focus(Command.NEXT_PROBLEM.name))
        else:
            self.say(
                spaced(tr("Right so far."), practice.goal_of(self.game)),
                wording.next_stone(self.view, []),
            )

    def _next(self) -> None:
        self.host.play(self.session.mode.again(self.session.match, self.profile)[1])

    def _undo(self) -> None:
        if not self.session.match.played_out:
            self.session.do(Undo())
            self.arrive()

    def _moves(self) -> None:
        self.marks.pays = pays = self.session.moves()
        self.say(wording.legal_count(pays), wording.legal_list(pays))

    def _point(self, advice: coach.Advice) -> None:
        self.marks.tags, self.cursor = {advice.square: (tr("here"), YELLOW)}, advice.square
        self.say(tr(advice.text))

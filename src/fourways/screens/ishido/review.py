"""A game reviewed: each position with the move played and the better one."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from fourways.core.words import dotted, number, spaced, tr
from fourways.ishido import Game
from fourways.play.flows import think
from fourways.play.ishido import coach, wording
from fourways.play.ishido.computer import names_against
from fourways.play.setup import Setup
from fourways.screens.chart import Chart, Series
from fourways.screens.commands import Command, Handlers
from fourways.screens.display import Pointer
from fourways.screens.host import Shape
from fourways.screens.ishido.panel import board_scene
from fourways.screens.ishido.replay import ReplayScreen
from fourways.screens.page import Actions, Block, Button, Group, Style, Text, column, row
from fourways.screens.palette import SALMON, YELLOW

_BEST_LINE_SECONDS = 6


class ReviewScreen(ReplayScreen):
    """A replay with the coach's ratings, a chart and the costliest moves."""

    ratings: list[coach.Rating] | None = None
    _best_line: Game | None = None
    _scrubbing = False

    @property
    def title(self) -> str:
        return tr("Review")

    @property
    def slips(self) -> list[coach.Rating]:
        return coach.costliest(self.ratings or (), (0,) if self.opponent else (0, 1))

    def page(self) -> Group:
        board = board_scene(self.host, self.history.now, self.marks, None)
        body = row(board, self._card(), shares=(5, 2))
        if self.host.shape is Shape.UPRIGHT:
            body = column(board, self._slips())
        # The Review button takes up a review that was cancelled.
        again = [Command.REVIEW] * (self.ratings is None and not self.host.busy)
        few = [Command.PREVIOUS, Command.NEXT, *(again or [Command.BEST_LINE])]
        buttons = [*few[:2], *again, Command.PLAY_ON, Command.BEST_LINE, Command.BACK]
        judged = bool(self.ratings) and self.history.can_redo
        return self.framed(body, buttons, few, self.status(self.history.done + judged))

    def handlers(self) -> Handlers:
        return super().handlers() | {
            Command.REVIEW: self._rate,
            Command.PLAY_ON: lambda: self.host.play(Setup.to_open(self.history.now, self.opponent)),
            Command.BEST_LINE: self._find_best_line,
        }

    def idle(self) -> Collection[Command]:
        idle = [*super().idle(), *[Command.REVIEW] * (self.ratings is not None)]
        return idle + [Command.PLAY_ON] * self.history.now.stopped

    def arrive(self) -> None:
        self.go(len(self.game.moves) if self.ratings is None else self.history.done)
        self._rate()

    def press(self, pointer: Pointer) -> None:
        self._scrubbing = pointer.scene == "chart"
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._scrubbing and (done := self._chart().number_at(pointer.x)) != self.history.done:
            self.go(done)

    def release(self, pointer: Pointer) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        self._scrubbing = False

    def annotate(self) -> None:
        if not self.ratings or not self.history.can_redo:
            super().annotate()
            return
        rating = self.ratings[self.history.done]
        self.marks.tags = {rating.best.square: (tr("best"), YELLOW)}
        if rating.played == rating.best.square:
            verdict = tr("Move {n} was the best.", n=rating.number)
        elif rating.slip:
            self.marks.tags[rating.played] = (tr("played"), SALMON)
            loss = number(rating.loss, 2)
            verdict = tr("{played} lost {loss} four-ways.", played=rating.played, loss=loss)
        else:
            verdict = tr("{played} lost next to nothing.", played=rating.played)
        self.say(spaced(verdict, tr(rating.best.reason)))

    def _card(self) -> Group:
        now, host = self.history.now, self.host
        key = tr("Four-ways to expect, with 3 more for clearing the board")
        if now.players == 2:
            key = tr(
                "Lead to expect, in four-ways: {player}", player=names_against(self.opponent)[0]
            )
        scores = " : ".join(map(number, now.scores))
        blocks: list[Block] = [
            Text(dotted(scores, tr(wording.four_ways(sum(now.four_ways)))), Style.ACCENT)
        ]
        if self.ratings and host.shape is Shape.WIDE:
            chart = self._chart().scene("chart", key, host.palette, self.history.done)
            blocks += [Text(key, Style.QUIET), chart, Text(tr("Costliest moves"), Style.QUIET)]
        return column(*blocks, self._slips(), card=True)

    def _slips(self) -> Block:
        if not self.slips:
            return Text("" if self.ratings is None else tr("No move lost much."), lines=1)
        buttons = tuple(
            Button(
                f"slip {slip.number}",
                tr(
                    "{n}. {played}, better {best}",
                    n=slip.number,
                    played=slip.played,
                    best=slip.best.square,
                ),
                partial(self.go, slip.number - 1),
                note=f"−{number(slip.loss, 2)}",
            )
            for slip in self.slips
        )
        if self.host.shape is Shape.UPRIGHT:
            return Actions(tuple(replace(button, note="") for button in buttons), columns=3)
        return Actions(buttons, columns=1)

    def _chart(self) -> Chart:
        ratings, host = self.ratings or [], self.host
        line = [(rating.number - 1.0, rating.expected) for rating in ratings]
        line += [(len(ratings), coach.outcome(self.game))] * self.game.stopped
        dots = [(slip.number - 1, slip.expected) for slip in self.slips]
        series = [Series(line, host.palette.accent), Series(dots, host.palette.alarm, False)]
        return Chart(host.width * 2 / 7 - 50, max(130, host.height - 410), series, 0, len(ratings))

    def _rate(self) -> None:
        def rated(ratings: list[coach.Rating]) -> None:
            self.ratings = ratings
            self.go(self.slips[0].number - 1 if self.slips else 0)

        if self.ratings is None:
            self.host.follow(think(tr("Weighing each move…"), coach.review, self.game), rated)

    def _find_best_line(self) -> None:
        if self._best_line:
            self._watch_best_line(self._best_line)
        else:
            text = tr("Seeking the best line, knowing the stones' order…")
            search = think(text, coach.best_line_for_deal, self.game, _BEST_LINE_SECONDS)
            self.host.follow(search, self._watch_best_line)

    def _watch_best_line(self, line: Game) -> None:
        self._best_line, screen = line, ReplayScreen(self.host, line)
        screen.caption = dotted(tr("The best line"), tr(wording.points(sum(line.scores))))
        if line == self.game:
            screen.caption = tr("No better line was found than the one played")
        self.host.visit(screen)
        screen.watch()

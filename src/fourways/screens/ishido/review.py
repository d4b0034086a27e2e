"""A game reviewed: each position with the move played and the better one."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from fourways.core.words import dotted, number, tr
from fourways.ishido import Game
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach.study import Study
from fourways.play.flows import Chore, think
from fourways.play.ishido import wording
from fourways.play.ishido.session import IshidoSession
from fourways.play.ishido.wording import names_against
from fourways.play.modes import setup_to_open
from fourways.screens.display import Pointer
from fourways.screens.ishido import slips
from fourways.screens.ishido.panel import board_scene
from fourways.screens.ishido.replay import ReplayScreen
from fourways.screens.kit.chart import Chart
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.forms import Form, Option, cancel
from fourways.screens.kit.host import Host, Shape
from fourways.screens.page import Actions, Block, Button, Group, Style, Text, column, row

_BEST_LINE_SECONDS = 6


class ReviewScreen(ReplayScreen):
    """A replay with the coach's ratings, a chart and the costliest moves. They fill in."""

    _scrubbing = _steered = False

    def __init__(
        self, host: Host, game: Game, opponent: str | None = None, study: Study | None = None
    ) -> None:
        super().__init__(host, game, opponent)
        self.study = study or Study(self.tree.states[0])
        self._best_lines: dict[int, Game] = {}

    @property
    def title(self) -> str:
        return tr("Review")

    @property
    def ratings(self) -> list[coach.Rating]:
        return self.study.ratings(self.tree.states)

    @property
    def rated(self) -> bool:
        return len(self.ratings) == len(self.game.moves)

    @property
    def slips(self) -> list[coach.Rating]:
        return (
            coach.costliest(self.ratings, (0,) if self.opponent else (0, 1)) if self.rated else []
        )

    def page(self) -> Group:
        board = board_scene(self.host, View.of(self.tree.now), self.marks, None)
        body = row(board, self._card(), shares=(5, 2))
        if self.host.shape is Shape.UPRIGHT:
            body = column(board, self._slips())
        tools = [Command.PREVIOUS, Command.NEXT, Command.PLAY_ON, Command.BEST_LINE]
        return self.framed(body, tools, status=self.status(self.tree.done + self.tree.can_redo))

    def settle(self) -> None:
        if failure := self.host.thinking.chore_failure:
            self.message, self.alarm = failure, True

    def more(self) -> Sequence[Sequence[Command]]:
        return [Command.FIRST, Command.LAST, Command.WATCH, Command.STOP], [Command.SAVE]

    def handlers(self) -> Handlers:
        return super().handlers() | {
            Command.PLAY_ON: lambda: self.host.play(setup_to_open(self.tree.now, self.opponent)),
            Command.BEST_LINE: self._find_best_line,
        }

    def idle(self) -> Collection[Command]:
        over = [Command.PLAY_ON, Command.BEST_LINE] if self.tree.now.stopped else []
        return [*super().idle(), *over]

    def chores(self) -> Iterator[Chore]:
        line = self.tree.states
        yield from self.study.rating(line)
        for rating in (*self.ratings[self.tree.done :][:1], *self.slips):
            if rating.cost >= 0.5:
                yield from self.study.explaining(line, rating)

    def arrive(self) -> None:
        self.chore_done()

    def chore_done(self) -> None:
        """Until the player moves about, it opens on the costliest move."""
        if not self._steered and self.slips:
            self.tree = self.tree.at(self.slips[0].number - 1)
        self.annotate()

    def go(self, done: int) -> None:
        self._steered = True
        super().go(done)

    def press(self, pointer: Pointer) -> None:
        self._scrubbing = pointer.scene == "chart"
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._scrubbing and (done := self._chart().number_at(pointer.x)) != self.tree.done:
            self.go(done)

    def release(self, pointer: Pointer) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        self._scrubbing = False

    def annotate(self) -> None:
        if not self.rated:
            self.message = tr(
                "Weighing each move… {n}%", n=100 * len(self.ratings) // len(self.game.moves)
            )
        elif self.tree.can_redo:
            rating = self.ratings[self.tree.done]
            reason = self.study.reason(self.tree.states[rating.number])
            self.marks = slips.marks_for(rating, reason)
            if (words := slips.words_for(rating, reason)) != self.message:
                self.say(words)
        else:
            super().annotate()

    def _card(self) -> Group:
        now, host = self.tree.now, self.host
        scores = " : ".join(map(number, now.scores))
        blocks: list[Block] = [
            Text(dotted(scores, tr(wording.four_ways(sum(now.four_ways)))), Style.ACCENT)
        ]
        if host.shape is Shape.WIDE:
            key = slips.chart_name(now, names_against(self.opponent))
            chart = self._chart().scene("chart", key, host.palette, self.tree.done)
            blocks += [Text(key, Style.QUIET), chart, Text(tr("Costliest moves"), Style.QUIET)]
        return column(*blocks, self._slips(), card=True)

    def _slips(self) -> Block:
        if not self.slips:
            return Text(tr("No move lost much.") if self.rated else "", lines=1)
        buttons = tuple(
            Button(
                f"slip {slip.number}",
                tr(
                    "{n}. {played}, better {best}",
                    n=slip.number,
                    played=slip.played,
                    best=slip.best,
                ),
                partial(self.go, slip.number - 1),
            )
            for slip in self.slips
        )
        return Actions(buttons, columns=3 if self.host.shape is Shape.UPRIGHT else 1)

    def _chart(self) -> Chart:
        host = self.host
        size = host.width * 2 / 7 - 50, max(130, host.height - 410)
        return slips.chart_for(self.game, self.ratings, self.slips, host.palette, *size)

    def _find_best_line(self) -> None:
        if line := self._best_lines.get(done := self.tree.done):
            self._watch_best_line(done, line)
        else:
            text = tr("Seeking the best line from here, knowing the stones' order…")
            search = think(text, coach.better_line, self.game, done, _BEST_LINE_SECONDS)
            self.host.follow(search, partial(self._watch_best_line, done))

    def _watch_best_line(self, done: int, line: Game) -> None:
        self._best_lines[done], screen = line, ReplayScreen(self.host, line)
        screen.caption = dotted(tr("The best line"), tr(wording.points(sum(line.scores))))
        if line == self.game:
            screen.caption = tr("No better line was found than the one played")
        self._steered, screen.tree = True, screen.tree.at(done)
        self.host.visit(screen)
        screen.watch()


def offer_review(host: Host, session: IshidoSession) -> None:
    """Of a game that has not been ended, once the player has read what that costs."""

    def review() -> None:
        host.visit(ReviewScreen(host, session.review(), session.match.opponent, session.study))

    session.check_reviewable()
    text = tr("Until the game is ended, a review counts as a help. Afterwards it is free.")
    end = Option(tr("End game first"), partial(host.run, Command.END_GAME))
    first = [end] if session.match.played_out else []
    host.ask(Form(tr("Review"), text, *first, Option(tr("Review now"), review), cancel()))

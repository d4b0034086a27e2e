"""A game reviewed, on a board where other moves can be tried. Nothing here is stored."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from fourways.audio.sounds import Effect
from fourways.core.tree import Tree
from fourways.core.words import dotted, spaced, tr
from fourways.ishido import Game, Square
from fourways.ishido.prospects import four_way_marks
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach.study import Study, study_of
from fourways.play.flows import Chore
from fourways.play.ishido import wording
from fourways.play.ishido.match import tree_of
from fourways.play.ishido.session import IshidoSession
from fourways.play.links import link_to_position
from fourways.play.modes import setup_to_open
from fourways.screens.display import Copy, Pointer
from fourways.screens.ishido import slips
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.ishido.moves import move_list
from fourways.screens.ishido.panel import Panel
from fourways.screens.ishido.replay import save_record, show_best_line, show_master
from fourways.screens.ishido.requesters import StonesLeftForm
from fourways.screens.kit.chart import Chart
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.forms import Form, Option, cancel
from fourways.screens.kit.host import Host, Shape
from fourways.screens.page import Block, Button, Group, column, row
from fourways.screens.palette import MINT, SALMON


class ReviewScreen(BoardScreen):
    """On the game's own line it shows the move that came next, and in a variation the last."""

    _scrubbing = _steered = False
    _problem: int | None = None  # after so many moves, the answer is hidden

    def __init__(
        self,
        host: Host,
        game: Game,
        opponent: str | None = None,
        study: Study | None = None,
        you: int | None = None,
    ) -> None:
        super().__init__(host)
        self.game, self.opponent, self._own = game, opponent, tree_of(game)
        self.you = 0 if opponent else you  # whose slips count, unless both players' do
        self.study = study or study_of(self._own.start)
        self._steered = game.moves in self.study.trees
        self.tree = self.study.trees.get(game.moves, self._own.at(0))

    @property
    def title(self) -> str:
        return tr("Review")

    @property
    def view(self) -> View:
        return View.of(self.tree.now)

    @property
    def takes_any_move(self) -> bool:
        return True

    @property
    def ratings(self) -> list[coach.Rating]:
        return self.study.ratings(self._own.states)

    @property
    def slips(self) -> list[coach.Rating]:
        """The player's moves that were not accurate, once all are rated."""
        rated = self.ratings if len(self.ratings) == len(self.game.moves) else []
        return [each for each in rated if each.cost >= 1 and self.you in (None, each.player)]

    @property
    def _fork(self) -> int:
        """How many of the moves made are the game's own. An answer to a problem never is."""
        own = sum(at < len(self.game.moves) for at in self.tree.line[: self.tree.done])
        return own if self._problem is None else min(own, self._problem)

    def page(self) -> Group:
        host, tree, away = self.host, self.tree, self._fork < self.tree.done
        names = wording.names_against(self.opponent, self.you)
        body: Block = self.board(Panel(names, stones_left=True))
        key = slips.chart_name(self.game, names)
        chart = replace(
            self._chart().scene("chart", key, host.palette, self._fork),
            tall=int(self._chart().height),
        )
        body = body if host.shape is Shape.LOW else column(body, chart, snug=True)
        if self._has_list:
            body = row(
                body, move_list(tree, len(self.game.moves), self.study, self._go_to), shares=(3, 1)
            )
        status = tr(
            "move {n} of {all}",
            n=tree.done + (not away and tree.can_redo),
            all=len(self.game.moves),
        )
        status = dotted(tr("your try") if away else "", status, wording.deal(self.game))
        tools = [Command.PREVIOUS, Command.NEXT, Command.NEXT_SLIP]
        return self.framed(
            body, [*tools, Command.OWN_LINE if away else Command.TRY_AGAIN], "", status
        )

    def button(self, command: Command) -> Button:
        looks = {"label": tr("Try it again"), "name": command.label}
        return self.host.button(command, **looks if command is Command.TRY_AGAIN else {})

    def more(self) -> Sequence[Sequence[Command]]:
        others = Command.STONES_LEFT, Command.MASTER, Command.BEST_LINE, Command.PLAY_ON
        return (Command.FIRST, Command.LAST), others, (Command.SHARE_POSITION, Command.SAVE)

    def handlers(self) -> Handlers:
        host, tree, now = self.host, self.tree, self.tree.now
        turns = {Command.FIRST: 0, Command.LAST: len(tree.line)}
        turns |= {Command.PREVIOUS: tree.done - 1, Command.NEXT: tree.done + 1}
        handlers: Handlers = {each: partial(self.go, done) for each, done in turns.items()}
        if self.game.players == 1:
            handlers[Command.MASTER] = partial(show_master, host, self.study)
        return handlers | {
            Command.OWN_LINE: partial(self._go_back, self._fork),
            Command.TRY_AGAIN: partial(self.set_problem, self._fork),
            Command.NEXT_SLIP: self._next_slip,
            Command.STONES_LEFT: lambda: host.ask(StonesLeftForm(host, self.view)),
            Command.PLAY_ON: lambda: host.play(setup_to_open(now, self.opponent)),
            Command.BEST_LINE: partial(show_best_line, host, tree.states[-1], tree.done),
            Command.SHARE_POSITION: lambda: host.request(
                Copy(link_to_position(host.platform.address, now))
            ),
            Command.SAVE: partial(save_record, self, self.game),
            Command.BACK: host.back,
        }

    def idle(self) -> Collection[Command]:
        tree, playable = self.tree, not self.tree.now.stopped
        able = {
            **dict.fromkeys((Command.FIRST, Command.PREVIOUS), tree.can_undo),
            **dict.fromkeys((Command.NEXT, Command.LAST), tree.can_redo),
            **dict.fromkeys((Command.PLAY_ON, Command.BEST_LINE, Command.TRY_AGAIN), playable),
            Command.NEXT_SLIP: bool(self.slips),
            Command.OWN_LINE: self._fork < tree.done,
            Command.SHARE_POSITION: bool(self.game.deal),
        }
        return [command for command, can in able.items() if not can]

    def chores(self) -> Iterator[Chore]:
        """What is on the board comes first."""
        study, line, done = self.study, self.tree.states, self.tree.done
        around = line[max(0, done - 1) : done + 2] if self._steered else ()
        yield from study.rating(around)
        yield from study.weighing(self.tree.now) if self._steered else ()
        for rating in filter(None, map(study.rating_of, around[1:])):
            yield from study.explaining(line, rating) if rating.cost >= 0.5 else ()
        yield from study.rating(self._own.states)

    def arrive(self) -> None:
        self.chore_done()

    def chore_done(self) -> None:
        """Until the player moves about, it opens on the costliest move."""
        if not self._steered and len(self.ratings) == len(self.game.moves):
            worst = max(self.slips, key=lambda each: each.cost, default=None)
            self.go(worst.number - 1 if worst else 0)
        self._annotate()

    def settle(self) -> None:
        if failure := self.host.thinking.chore_failure:
            self.message, self.alarm = failure, True
        elif delay := self.host.thinking.chore_delay:
            self.message = delay

    def go(self, done: int) -> None:
        tree = self.tree.at(done)
        own = tree.done == 0 or tree.line[tree.done - 1] < len(self.game.moves)
        self._show(tree.along(len(self.game.moves) - 1).at(done) if own else tree)

    def set_problem(self, done: int) -> None:
        """Hide the answer there, and judge the move that is tried."""
        self._go_back(done)
        self._problem = done
        self._annotate()

    def place(self, square: Square) -> None:
        before, problem = self.view, self._problem
        tree = self.tree.then(square, self.tree.now.place(square))
        own = tree.tip < len(self.game.moves)
        self._show(tree.along(len(self.game.moves) - 1).at(tree.done) if own else tree, problem)
        self.host.request(self.landed(before) if not own else Effect.CLICK)

    def press(self, pointer: Pointer) -> None:
        self._scrubbing = pointer.scene == "chart"
        self.move(pointer) if self._scrubbing else super().press(pointer)

    def move(self, pointer: Pointer) -> None:
        if not self._scrubbing:
            super().move(pointer)
        elif (done := self._chart().number_at(pointer.x)) != self.tree.done:
            self._go_back(done)

    def release(self, pointer: Pointer) -> None:
        self._scrubbing = False
        super().release(pointer)

    def interrupt(self) -> None:
        self._scrubbing = False
        super().interrupt()

    def wheel(self, steps: int) -> None:
        self.go(self.tree.done + steps)

    def _show(self, tree: Tree[Game, Square], problem: int | None = None) -> None:
        self.tree = self.study.trees[self.game.moves] = tree
        self._steered, self._problem, self.marks = True, problem, BoardMarks()
        self._annotate()

    def _go_back(self, done: int) -> None:
        self._show(self.tree.along(len(self.game.moves) - 1).at(done))

    def _go_to(self, node: int) -> None:
        if node < len(self.game.moves):
            self._go_back(node)
        else:
            self._show(self.tree.along(node))

    def _next_slip(self) -> None:
        starts = [each.number - 1 for each in self.slips]
        if starts:
            self.set_problem(next((each for each in starts if each > self._fork), starts[0]))

    def _annotate(self) -> None:
        tree, view, study = self.tree, self.view, self.study
        marks = BoardMarks(
            last=view.moves[-1] if view.moves else None, prospects=four_way_marks(view)
        )
        marks.landed, marks.gain = self.marks.landed, self.marks.gain
        tried = self._fork < tree.done
        spoken_of = tree.now if tried else tree.redo().now
        rating, reason = study.rating_of(spoken_of), study.reason(spoken_of)
        words = tr("Weighing each move… {n}%", n=100 * len(self.ratings) // len(self.game.moves))
        if self._problem == tree.done:
            marks.pays = {square: view.points(square) for square in view.legal}
            words = tr("Find the best move for this stone.")
        elif tried:
            words = slips.words_for(rating, reason) if rating else tr("Weighing that move…")
            if tree.now.moves == self.game.moves[: tree.done]:
                words = spaced(tr("That is what you played."), words)
            words = spaced(words, tr("Play on, or go back to your game."))
        elif not tree.can_redo:
            words = wording.stop_reason(view) if view.stopped else tr("The game was ended here.")
        elif rating and self._steered:
            marks.tags = {rating.played: (tr("played"), SALMON)}
            marks.tags[rating.best] = tr("best"), MINT
            marks.explain(reason)
            words = spaced(slips.words_for(rating, reason), tr("Choose any square to try it."))
        if self._problem != tree.done:
            losses = study.losses(tree.now).items()
            marks.losses = {at: slips.loss_label(loss, view.players) for at, loss in losses}
        self.marks = marks
        if words != self.message:
            self.say(words) if self._steered else setattr(self, "message", words)

    @property
    def _has_list(self) -> bool:
        return self.host.shape is Shape.WIDE and self.host.width >= 1000

    def _chart(self) -> Chart:
        width = (self.host.width - 32) * (0.74 if self._has_list else 1)
        worst = coach.costliest(self.slips)
        return slips.chart_for(
            self.game, self.ratings, worst, self.host.palette, width, 84 if self._has_list else 56
        )


def offer_review(host: Host, session: IshidoSession) -> None:
    """Of a game that has not been ended, once the player has read what that costs."""

    def review() -> None:
        host.visit(ReviewScreen(host, session.review(), session.match.opponent, session.study))

    session.check_reviewable()
    text = tr("Until the game is ended, a review counts as a help. Afterwards it is free.")
    end = Option(tr("End game first"), partial(host.run, Command.END_GAME))
    first = [end] if session.match.played_out else []
    host.ask(Form(tr("Review"), text, *first, Option(tr("Review now"), review), cancel()))

"""A finished game, shown move by move."""

from collections.abc import Collection, Sequence
from functools import partial

from fourways.core.words import dotted, spaced, tr
from fourways.ishido import Game, write_record
from fourways.ishido.prospects import four_way_marks
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach.breaches import between
from fourways.play.coach.study import Study
from fourways.play.files import write_file
from fourways.play.flows import think
from fourways.play.ishido import wording
from fourways.play.ishido.match import tree_of
from fourways.play.ishido.wording import names_against
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.panel import Panel, board_scene
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Group
from fourways.search.levels import Level

_BEST_LINE_SECONDS = 6
_PACE = 0.65  # seconds a move; a four-way is given time to be read


class ReplayScreen(Screen):
    """Steps through a game, or plays it by itself."""

    focus = Command.NEXT.name
    caption = ""
    names: Sequence[str] = ()  # of two players, where they are known

    def __init__(
        self, host: Host, game: Game, opponent: str | None = None, you: int | None = None
    ) -> None:
        super().__init__(host)
        self.game, self.opponent, self.you = game, opponent, you
        self.tree = tree_of(game).at(0)
        self.marks = BoardMarks()

    @property
    def title(self) -> str:
        return tr("Replay")

    @property
    def watching(self) -> bool:
        return "watch" in self.host.timers

    def page(self) -> Group:
        panel = Panel(self.names or names_against(self.opponent, self.you))
        board = board_scene(self.host, View.of(self.tree.now), self.marks, panel)
        tools = [Command.PREVIOUS, Command.STOP if self.watching else Command.WATCH, Command.NEXT]
        return self.framed(board, tools, self.caption, self.status(self.tree.done))

    def more(self) -> Sequence[Sequence[Command]]:
        return [Command.FIRST, Command.LAST], [Command.SAVE]

    def status(self, move: int) -> str:
        progress = tr("move {n} of {all}", n=move, all=len(self.game.moves))
        return dotted(progress, wording.deal(self.game))

    def handlers(self) -> Handlers:
        game, done = self.game, self.tree.done
        watch = (
            {Command.STOP: partial(self.go, done)} if self.watching else {Command.WATCH: self.watch}
        )
        return {
            Command.FIRST: partial(self.go, 0),
            Command.PREVIOUS: partial(self.go, done - 1),
            Command.NEXT: partial(self.go, done + 1),
            Command.LAST: partial(self.go, len(game.moves)),
            Command.BACK: self.host.back,
            Command.SAVE: partial(save_record, self, game),
            **watch,
        }

    def idle(self) -> Collection[Command]:
        idle = [] if self.tree.can_undo else [Command.FIRST, Command.PREVIOUS]
        return idle if self.tree.can_redo else [*idle, Command.NEXT, Command.LAST]

    def wheel(self, steps: int) -> None:
        self.go(self.tree.done + steps)

    def go(self, done: int) -> None:
        self.host.timers.drop("watch")
        before, self.tree = self.tree, self.tree.at(done)
        self.marks = BoardMarks()
        self.annotate()
        if self.tree.done == before.done + 1:
            square = self.tree.now.moves[-1]
            self.marks.gain = before.now.points(square) if before.now.is_four_way(square) else 0

    def watch(self) -> None:
        self.go(self.tree.done + 1 if self.tree.can_redo else 0)
        if self.tree.can_redo:
            self.host.timers.set("watch", _PACE * (4 if self.marks.gain else 1), self.watch)

    def annotate(self) -> None:
        """Mark the board, and say something of the position now shown."""
        moves = self.tree.now.moves
        self.marks.last = moves[-1] if moves else None
        before = View.of(self.tree.undo().now)
        said = wording.move(before, moves[-1]) if moves else ""
        if moves and before.is_four_way(moves[-1]):
            said = spaced(said, wording.prepared(before, moves[-1]))
            self.marks.numbers = wording.preparation(before, moves[-1])
        self.say(said)


class ModelGameScreen(ReplayScreen):
    """The master's game, or a rung's, with its gaps marked and the maxim behind a move."""

    def __init__(self, host: Host, game: Game, whose: str) -> None:
        super().__init__(host, game)
        self.caption, self.tree = whose, self.tree.at(len(game.moves))

    def arrive(self) -> None:
        self.annotate()

    def annotate(self) -> None:
        super().annotate()
        self.marks.prospects = four_way_marks(View.of(now := self.tree.now))
        if now.moves and not self.marks.numbers:
            before = View.of(self.tree.undo().now)
            if breach := between(before, now.moves[-1], max(before.legal, key=before.points)):
                self.marks.point_at(breach._replace(squares=breach.squares[:1]))
                self.say(tr(breach.kept))


def show_master(host: Host, study: Study) -> None:
    def show(game: Game) -> None:
        study.master = game
        host.visit(ModelGameScreen(host, game, Command.MASTER.label))

    if study.master.stopped:
        show(study.master)
    else:
        text = tr("The master is playing these stones…")
        host.follow(think(text, coach.autoplay, study.master, Level.MASTER), show)


def show_best_line(host: Host, played: Game, done: int) -> None:
    """From after so many moves."""

    def watch(line: Game) -> None:
        screen = ReplayScreen(host, line)
        screen.caption = dotted(tr("The best line"), tr(wording.points(sum(line.scores))))
        if line == played:
            screen.caption = tr("No better line was found than the one played")
        screen.tree = screen.tree.at(done)
        host.visit(screen)
        screen.watch()

    text = tr("Seeking the best line from here, knowing the stones' order…")
    host.follow(think(text, coach.better_line, played, done, _BEST_LINE_SECONDS), watch)


def save_record(screen: Screen, game: Game) -> None:
    save = partial(write_file, text=write_record(game))
    screen.save_as(tr("Save the record"), wording.file_name(game), save)

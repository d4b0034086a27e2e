"""A finished game, shown move by move."""

from collections.abc import Collection, Sequence
from functools import partial

from fourways.core.words import dotted, spaced, tr
from fourways.ishido import Game, write_record
from fourways.ishido.view import View
from fourways.play.files import write_file
from fourways.play.ishido import wording
from fourways.play.ishido.match import tree_of
from fourways.play.ishido.wording import names_against
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.panel import Panel, board_scene
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Group

_PACE = 0.65  # seconds a move; a four-way is given time to be read


class ReplayScreen(Screen):
    """Steps through a game, or plays it by itself."""

    focus = Command.NEXT.name
    caption = ""

    def __init__(self, host: Host, game: Game, opponent: str | None = None) -> None:
        super().__init__(host)
        self.game, self.opponent = game, opponent
        self.tree = tree_of(game).at(0)
        self.marks = BoardMarks()

    @property
    def title(self) -> str:
        return tr("Replay")

    @property
    def watching(self) -> bool:
        return "watch" in self.host.timers

    def page(self) -> Group:
        panel = Panel(names_against(self.opponent))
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
        save = partial(write_file, text=write_record(game))
        watch = (
            {Command.STOP: partial(self.go, done)} if self.watching else {Command.WATCH: self.watch}
        )
        return {
            Command.FIRST: partial(self.go, 0),
            Command.PREVIOUS: partial(self.go, done - 1),
            Command.NEXT: partial(self.go, done + 1),
            Command.LAST: partial(self.go, len(game.moves)),
            Command.BACK: self.host.back,
            Command.SAVE: lambda: self.save_as(
                tr("Save the record"), wording.file_name(game), save
            ),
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

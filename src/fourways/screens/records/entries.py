"""What the screens that list finished games have in common."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from fourways.core.words import tr
from fourways.play.modes.tournament import NO_HELP
from fourways.play.records.hall import is_secret, name_to_edit, own_side, play_again, recorded_game
from fourways.play.records.sharing import message_for
from fourways.screens.ishido.replay import ReplayScreen
from fourways.screens.ishido.review import ReviewScreen
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.forms import Form, Option, cancel, labelled
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Block, Field
from fourways.storage.entries import FRIEND, Entry

ON_AN_ENTRY = (Command.RESULT, Command.REPLAY, Command.REVIEW, Command.PLAY_AGAIN, Command.COPY)


class RenameForm(Form):
    """Puts another name to a finished game."""

    wants_text = True

    def __init__(self, entry: Entry, rename: Callable[[str], object]) -> None:
        done = Option(tr("Rename"), lambda: rename(self.typed))
        super().__init__(tr("Rename"), "", done, cancel())
        self.typed = name_to_edit(entry)

    def fields(self) -> Sequence[Block]:
        return [
            labelled(Field("name", tr("Name"), self.typed, self.keeps("typed"), tr("your name")))
        ]


class EntriesScreen(Screen):
    """One of its `entries` is chosen, and can be replayed, reviewed, played again or shared."""

    entries: list[Entry]
    chosen = 0

    def handlers(self) -> Handlers:
        actions: list[Callable[[Entry], object]] = [
            self.host.show_result,
            partial(self._open, ReplayScreen),
            partial(self._open, ReviewScreen),
            lambda entry: self.host.play(play_again(entry)),
            lambda entry: self.share(message_for(entry)),
        ]
        return (
            super().handlers()
            | {Command.RENAME: self._rename}
            | {
                command: partial(self._with_entry, command, action)
                for command, action in zip(ON_AN_ENTRY, actions, strict=True)
            }
        )

    def more(self) -> Sequence[Sequence[Command]]:
        commands = self.allowed(Command.PLAY_AGAIN, Command.COPY, Command.RENAME)
        return [commands] if self.entries else []

    def allowed(self, *commands: Command) -> list[Command]:
        """A tournament's stones are secret, so what would reveal them is not shown."""
        secret = self.entries and is_secret(self.entries[self.chosen], self.profile.storage)
        hidden = (
            ON_AN_ENTRY
            if self.entries and self.entries[self.chosen].mode == FRIEND
            else ON_AN_ENTRY[1:]
        )
        return [each for each in commands if not (secret and each in hidden)]

    def idle(self) -> Collection[Command]:
        if not self.entries:
            return [*ON_AN_ENTRY, Command.RENAME]
        if is_secret(entry := self.entries[self.chosen], self.profile.storage):
            return ON_AN_ENTRY if entry.mode == FRIEND else ON_AN_ENTRY[1:]
        idle = [] if entry.deal else [Command.COPY]
        watchable = entry.moves and not entry.listing.size
        return idle if watchable else [*idle, Command.REPLAY, Command.REVIEW]

    def _with_entry(self, command: Command, action: Callable[[Entry], object]) -> None:
        if command not in self.idle():
            action(self.entries[self.chosen])
        elif self.entries and is_secret(self.entries[self.chosen], self.profile.storage):
            self.refuse(tr(NO_HELP))

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.profile.storage.rename(entry.id, name)
            self.refresh()

        if self.entries:
            self.host.ask(RenameForm(entry := self.entries[self.chosen], rename))

    def _open(self, screen: type[ReplayScreen | ReviewScreen], entry: Entry) -> None:
        game, opponent = recorded_game(entry), entry.options.get("opponent")
        self.host.visit(screen(self.host, game, opponent, you=own_side(entry)))

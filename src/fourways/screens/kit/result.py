"""The result of either game: what happened, one thing to learn from it, and what to do next."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from fourways.core import dates
from fourways.core.words import dotted, spaced, tr
from fourways.play.links import link_to_result, link_to_tournament
from fourways.play.matches.mode import Setup
from fourways.play.modes import MODES
from fourways.play.records import days, results
from fourways.play.records.hall import Placing, is_secret, mode_of, play_again
from fourways.play.records.sharing import message_for
from fourways.screens.display import Copy, Focus
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.lists import entry as list_entry
from fourways.screens.kit.medals import medal
from fourways.screens.kit.name_fields import NameFields
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Actions, Block, Button, Face, Group, Style, Text, column, row
from fourways.screens.palette import CYAN, RED
from fourways.screens.scene import Align, Box, Scene
from fourways.storage.entries import Entry, Listing


class ResultScreen(Screen):
    """It is made from the game's entry, so a reload and History can come back to it."""

    heading = verdict = sequel = ""
    again: tuple[str, Setup]

    def __init__(self, host: Host, entry: Entry, placings: list[Placing], several: bool) -> None:
        super().__init__(host)
        self.entry, self.mode, storage = entry, mode_of(entry), self.profile.storage
        self.name_fields = NameFields(host, placings, several)
        self._secret = is_secret(entry, storage)
        self._word = current.word if (current := storage.tournament()) else ""
        self._praise = (
            "" if self.mode.players == 2 or self.mode.remote else results.praise(entry, storage)
        )
        self._streak = days.streak(storage).words if entry.finishes_day else ""
        self._today = entry.day == dates.deal_of(dates.today())
        done = {name for _, name in days.results(storage, dates.today(), dates.today())}
        self._to_do = [mode for mode in MODES.values() if mode.dated and mode.name not in done]

    @abstractmethod
    def figure(self) -> str:
        """The score, or the time."""

    @abstractmethod
    def details(self) -> list[Block | None]: ...

    @abstractmethod
    def lesson(self) -> Block | None: ...

    @property
    def title(self) -> str:
        return self.verdict

    @property
    def listing(self) -> Listing:
        return self.entry.listing

    @property
    def link(self) -> str:
        return link_to_result(self.entry)

    @property
    def next_step(self) -> Command:
        return Command.COPY if self.mode.dated else Command.AGAIN

    def handlers(self) -> Handlers:
        host = self.host
        handlers: Handlers = {
            Command.AGAIN: partial(host.play, self.again[1]),
            Command.HALL: partial(host.show_hall, self.name_fields.placings, self.listing),
            Command.BACK: host.back,
        }
        if self._secret and self._word:
            link = partial(link_to_tournament, host.platform.address, self._word)
            handlers[Command.INVITE] = lambda: host.request(Copy(link()))
            handlers[Command.SEND_RESULT] = lambda: host.request(Copy(link(self._as_stored())))
        if self._secret:
            return handlers
        return handlers | {
            Command.COPY: lambda: self.share(message_for(self.entry)),
            Command.PLAY_AGAIN: lambda: host.play(play_again(self.entry)),
        }

    def _as_stored(self) -> Entry:
        """With the name that has been typed since."""
        return self.profile.storage.entry(self.entry.id.split()[0]) or self.entry

    def idle(self) -> Collection[Command]:
        return [] if self.entry.deal else [Command.COPY]

    def more(self) -> Sequence[Sequence[Command]]:
        other = Command.AGAIN if self.next_step is Command.COPY else Command.COPY
        saving = [Command.SAVE_SOLUTION, Command.EXPORT]
        return (
            [other, Command.PLAY_AGAIN, Command.MASTER, Command.RIVAL],
            saving,
            [Command.SEND_RESULT, Command.INVITE, Command.HALL],
        )

    def button(self, command: Command) -> Button:
        usual = super().button(command)
        return replace(usual, label=self.again[0]) if command is Command.AGAIN else usual

    def settle(self) -> None:
        self.focus = (self.host.keyed and self.name_fields.focus) or self.next_step.name

    def key(self, name: str, repeat: bool) -> bool:
        """Esc leads to the hall of fame if a place was earned, as in the original."""
        placings = self.name_fields.placings
        if name == "Escape" and not repeat:
            self.host.back()
            if placings:
                self.host.show_hall(placings, self.listing)
        elif name == "Enter" and self.name_fields.focus and not repeat:
            self.say(tr("The name is stored."))
            self.name_fields.move_on()
            self.host.request(
                Focus(self.name_fields.focus if self.host.keyed else self.next_step.name)
            )
        return name in ("Escape", "Enter")

    def page(self) -> Group:
        more = Actions((self.host.button(Command.MORE, face=Face.ICON),))
        bar, happened, lesson = self.bar(self.heading, corner=more), self._happened(), self.lesson()
        if self.host.shape is Shape.UPRIGHT or not lesson:
            return column(bar, column(happened, lesson, widest=560, grows=True))
        shares = (1, 2) if self.host.width > 1000 else (1, 1)
        if self._roomy:
            happened = column(*happened.blocks, self._next_steps(), centred=True, widest=440)
        return column(bar, row(happened, lesson, shares=shares))

    def foot(self) -> Group | None:
        return None if self._roomy and self.lesson() else self._next_steps()

    @property
    def _roomy(self) -> bool:
        """Whether the next steps can stand under what happened, beside the lesson."""
        return self.host.shape is Shape.WIDE and self.host.height >= 640

    def _next_steps(self) -> Group:
        host = self.host
        blocks: list[Block] = [Actions((replace(self.button(self.next_step), primary=True),), 1)]
        if self._today and self._to_do:
            mode = self._to_do[0]
            sign, colour = ("diamond", RED) if mode.game == "ishido" else ("tile", CYAN)
            play = partial(host.play, mode.setup())
            other = list_entry(mode.name, tr(mode.title), play, sign, colour, tr("Still to do"))
            blocks.append(Actions((other,), 1))
        elif self._today:
            blocks.append(Text(results.until_tomorrow(), Style.QUIET, Align.CENTRE))
        said = Text(self.message, Style.QUIET, Align.CENTRE) if self.message else None
        if self._roomy:
            return column(said, *blocks, widest=440)
        steps = column(*blocks) if host.shape is Shape.UPRIGHT else row(*blocks)
        return column(said, steps, widest=720 if blocks[1:] else 400)

    def _happened(self) -> Group:
        won, palette = results.medal(self.entry), self.host.palette
        named = "" if won is None else tr(results.MEDALS[won])
        picture = None
        if won is not None and self.host.shape is not Shape.LOW:
            picture = Scene(
                "medal", "", 48, 48, (medal("medal", Box(0, 0, 48, 48), won, palette),), tall=44
            )
        sequel = spaced(self.sequel, self._praise)
        return column(
            picture,
            Text(self.figure(), Style.SCORE, Align.CENTRE) if self.figure() else None,
            Text(dotted(named or self.verdict, self._streak), align=Align.CENTRE),
            Text(sequel, Style.ACCENT, Align.CENTRE) if sequel else None,
            *self.details(),
            centred=self.host.shape is Shape.WIDE,
        )


def figures(named: Mapping[str, str]) -> Group:
    return row(
        *(
            column(
                Text(b, Style.FIGURE, Align.CENTRE), Text(a, Style.QUIET, Align.CENTRE), snug=True
            )
            for a, b in named.items()
        )
    )

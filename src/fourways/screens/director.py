"""The commands that every screen has, and the way to each screen.

A screen is imported when it is first wanted, so that starting waits only for the first.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fourways.audio.sounds import SoundState
from fourways.core import dates
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase, language, tr
from fourways.play.files import load, read_any
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.friends.invitations import Invitation, invitation_in
from fourways.play.ishido.session import IshidoSession
from fourways.play.links import read_link, result_in
from fourways.play.matches.mode import Setup
from fourways.play.matches.session import AnySession
from fourways.play.modes import setup_to_open
from fourways.play.profile import Profile
from fourways.play.records.hall import Placing
from fourways.screens.display import FileDone, FullScreen, Menu, Paste, Pick, Quit
from fourways.screens.home.home import HomeScreen
from fourways.screens.home.requesters import (
    SWITCHES,
    CopyForm,
    CreditsForm,
    FriendForm,
    SettingsForm,
    play_sent,
)
from fourways.screens.kit.commands import MENUS, Command, Handlers
from fourways.screens.kit.forms import notice
from fourways.screens.kit.guide import is_newcomer
from fourways.screens.kit.host import Host
from fourways.screens.kit.lists import more_form
from fourways.screens.page import Button
from fourways.storage.entries import Entry, Listing

if TYPE_CHECKING:
    from fourways.play.transfer import Steps
    from fourways.screens.friends.visit import Visit
    from fourways.screens.home.transfer import Transfer

_SOUNDS = {
    Command.MUSIC: (SoundState.MUSIC, Phrase("Sound: music.")),
    Command.EFFECTS: (SoundState.EFFECTS, Phrase("Sound: effects.")),
    Command.SILENCE: (SoundState.SILENCE, Phrase("Sound: silence.")),
}


class Director(Host):
    """The host that knows every screen."""

    transfer: "Transfer | None" = None
    _room: "Visit | None" = None

    def show_home(self) -> None:
        self.show(HomeScreen(self))

    def handlers(self) -> Handlers:
        if self.forms:
            return self._always()
        handlers = self._always() | self._usually() | self.screen.handlers()
        return {key: each for key, each in handlers.items() if key is not self.screen.opened_by}

    def show_game(self, session: AnySession) -> None:
        """The screen that plays its game."""
        if isinstance(session, IshidoSession) and session.match.game.goal:
            from fourways.screens.ishido.practice import ProblemScreen

            self.show(ProblemScreen(self, session))
        elif isinstance(session, IshidoSession):
            from fourways.screens.ishido.game import IshidoScreen

            self.show(IshidoScreen(self, session))
        elif isinstance(session, FourSquareSession):
            from fourways.screens.foursquare.game import FourSquareScreen

            self.show(FourSquareScreen(self, session))

    def show_hall(self, placings: Sequence[Placing], listing: Listing) -> None:
        from fourways.screens.records.hall import HallScreen

        self.visit(HallScreen(self, placings, listing))

    def show_result(self, entry: Entry) -> None:
        from fourways.screens.foursquare.result import PuzzleResultScreen
        from fourways.screens.ishido.result import IshidoResultScreen

        kind = PuzzleResultScreen if entry.listing.size else IshidoResultScreen
        self.visit(kind(self, entry))

    def play(self, setup: Setup) -> None:
        """A newcomer to the game is first led through a few moves."""
        if not is_newcomer(self.profile, setup):
            return super().play(setup)
        if setup.mode.game == "ishido":
            from fourways.screens.ishido.guide import GuideScreen

            return self.show(GuideScreen(self, setup))
        from fourways.screens.foursquare.guide import PuzzleGuideScreen

        return self.show(PuzzleGuideScreen(self, setup))

    def enter_room(self, invitation: Invitation) -> None:
        from fourways.screens.friends.entering import enter

        enter(self, invitation, self._entered)

    def _entered(self, visit: "Visit") -> None:
        if self._room:
            self._room.close()
        self._room = visit

    def leave_room_if_left(self) -> None:
        if self._room and all(each.room is not self._room for each in self._screens):
            self._room.close()
            self._room = None

    def _always(self) -> Handlers:
        """Even while a requester is open."""
        following = SoundState(self.profile.settings.sound).next
        handlers: Handlers = {
            Command.SOUND: partial(self._set_sound, Command[following.name]),
            **{command: partial(self._set_sound, command) for command in _SOUNDS},
            **{command: partial(self._switch, name) for command, name in SWITCHES.items()},
        }
        if self.platform.full_screen:
            handlers[Command.FULL_SCREEN] = partial(self.request, FullScreen())
        if self.platform.quits:
            handlers[Command.QUIT] = partial(self.request, Quit())
        return handlers

    def _usually(self) -> Handlers:
        visits = (
            Command.HALL,
            Command.HISTORY,
            Command.CHARTS,
            Command.CALENDAR,
            Command.HOW_TO_PLAY,
            Command.LADDER,
            *self.screen.lessons,
        )
        handlers: Handlers = {
            **{command: partial(self._visit, command) for command in visits},
            Command.HELP: partial(self.run, Command.HOW_TO_PLAY),
            Command.OPEN: self._pick_file,
            Command.EXPORT_ALL: self._export,
            Command.IMPORT: self._import,
            Command.PASTE: partial(self.request, Paste()),
            Command.HOME: self.show_home,
            Command.MORE: lambda: self.ask(more_form(self)),
            Command.SETTINGS: lambda: self.ask(SettingsForm(self)),
            Command.CREDITS: lambda: self.ask(CreditsForm(self.platform.address)),
        }
        return (
            handlers | {Command.CANCEL: self.give_up_thinking} if self.thinking.busy else handlers
        )

    def menus(self) -> tuple[Menu, ...]:
        """What this screen has no use for is left out."""
        settings, handlers = self.profile.settings, self.handlers()
        offered = self._always() | self._usually() | self.screen.handlers()
        ticks = {command: getattr(settings, name) for command, name in SWITCHES.items()}
        ticks |= {command: state == settings.sound for command, (state, _) in _SOUNDS.items()}

        def item(command: Command) -> Button:
            off = {} if command in handlers else {"enabled": False}
            keys = ", ".join(command.key_names(self.platform.mac))
            return self.button(command, note=keys, on=ticks.get(command), **off)

        shown = offered.keys() - self.screen.foreign
        made = []
        for title, groups in MENUS.items():
            items = (tuple(item(each) for each in group if each in shown) for group in groups)
            made.append(Menu(tr(title), tuple(filter(None, items))))
        return tuple(menu for menu in made if menu.groups)

    def open_file(self, path: str) -> None:
        warnings: list[str] = []
        try:
            setup = setup_to_open(read_any(load(path), warn=warnings.append))
        except FourwaysError as error:
            causes = [f"{Path(path).name}: {error.message}", *warnings[:2]]
            self.ask(notice(tr("This file cannot be opened"), "\n".join(causes)))
            return
        self.play(setup)
        if warnings:
            self.ask(notice(tr("Part of the file was ignored"), "\n".join(warnings[:6])))

    @property
    def link(self) -> str | None:
        if not self.platform.address or self.screen.opened_by is Command.HOME:
            return None
        return next((each.link for each in self._screens if each.link), "")

    def open_link(self, query: str) -> None:
        try:
            if invitation := invitation_in(f"?{query.lstrip('?')}", self.platform.server):
                self.enter_room(invitation)
            elif attempt := result_in(query):
                if not (entry := self.profile.storage.entry(attempt)):
                    raise FourwaysError(Phrase("That result is not among the games stored here."))
                self.show_result(entry)
            elif setup := read_link(query):
                self.play(setup)
        except FourwaysError as error:
            self.ask(notice(tr("This link cannot be followed"), error.message))

    def copied(self, text: str, done: bool) -> None:
        if not done:
            self.ask(CopyForm(text), at_once=True)
            return
        for form in self.forms[:1]:
            form.copied = True
        line = text.partition("\n")[0]  # a format, and so always in English
        shown = language() == "en" and "#token=" not in line
        self.screen.say(f"{tr('Copied')}: {line}" if shown else tr("Copied"))

    def play_pasted(self, text: str) -> None:
        """Play the deal on the clipboard or, if there is none, ask for one."""
        try:
            play_sent(self, text)
        except FourwaysError:
            self.ask(FriendForm(self))

    def _visit(self, command: Command) -> None:
        from fourways.screens.foursquare.lesson import PuzzleLessonScreen
        from fourways.screens.home.how_to_play import HowToPlayScreen
        from fourways.screens.ishido.lesson import LessonScreen
        from fourways.screens.ishido.practice import ChaptersScreen
        from fourways.screens.learning.ladder import LadderScreen
        from fourways.screens.records.hall import HallScreen
        from fourways.screens.records.history import CalendarScreen, ChartsScreen, GamesScreen

        screens = (
            HallScreen,
            GamesScreen,
            ChartsScreen,
            CalendarScreen,
            HowToPlayScreen,
            LessonScreen,
            PuzzleLessonScreen,
            ChaptersScreen,
            LadderScreen,
        )
        self.listing = self.screen.listing or self.listing
        self.visit(next(screen for screen in screens if screen.opened_by is command)(self))

    def _pick_file(self) -> None:
        filters = (
            tr("Records and puzzles") + " (*.ishido *.foursquare *.txt *.csv)",
            tr("All files") + " (*)",
        )
        self.pick(Pick(tr("Open a record or a puzzle"), filters=filters), self.open_file)

    def _export(self) -> None:
        from fourways.play.transfer import export_to

        pick = Pick(tr("Export everything"), f"fourways-{dates.today()}.sqlite")
        self._pick_to_transfer(pick, tr("Export"), export_to)

    def _import(self) -> None:
        from fourways.play.transfer import import_from

        self._pick_to_transfer(Pick(tr("Import an export")), tr("Import"), import_from)

    def _pick_to_transfer(
        self, pick: Pick, title: str, steps: Callable[[Profile, str], "Steps"]
    ) -> None:
        from fourways.screens.home.transfer import Transfer

        def picked(path: str) -> None:
            stop = partial(self.end_transfer, tr("Stopped. Nothing has been lost."))
            self.transfer = Transfer(title, path, steps(self.profile, path), stop)
            self.advance_transfer()
            if self.transfer:
                self.ask(self.transfer)

        self.ask(self.transfer) if self.transfer else self.pick(pick, picked)

    def advance_transfer(self) -> None:
        if self.transfer and (said := self.transfer.advance()):
            self.end_transfer(said)

    def end_transfer(self, said: str) -> None:
        if transfer := self.transfer:
            transfer.steps.close()
            self.transfer, self.forms = None, [form for form in self.forms if form is not transfer]
            self.request(FileDone(transfer.path))
            self.follow_language()
            self.screen.keeps_up()
            self.screen.refresh()
            self.ask(notice(transfer.title, said))

    def _switch(self, name: str) -> None:
        self.profile.remember(**{name: not getattr(self.profile.settings, name)})
        self.screen.refresh()

    def _set_sound(self, command: Command) -> None:
        state, said = _SOUNDS[command]
        self.profile.remember(sound=state.value)
        self.screen.say(tr(said))

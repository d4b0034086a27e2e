"""Home: the two games, the day's games and the streak."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property, partial

from fourways.audio.sounds import SoundState
from fourways.core import dates
from fourways.core.words import Phrase, dotted, tr
from fourways.foursquare import Grade
from fourways.ishido import Colour
from fourways.play.foursquare.mode import PUZZLES
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.foursquare.wording import KINDS, tiles_left
from fourways.play.ishido import practice
from fourways.play.ishido.wording import stones_left
from fourways.play.matches.mode import AnyMode, Door
from fourways.play.matches.session import AnySession
from fourways.play.modes import MODES
from fourways.play.modes.daily import DAILY
from fourways.play.modes.daily_puzzle import DAILY_PUZZLE
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.profile import Profile
from fourways.play.records import days
from fourways.play.records.saves import SetAside, described
from fourways.play.transfer import export_is_due
from fourways.screens.art import banners
from fourways.screens.art.emblem import emblem
from fourways.screens.art.marks import plate
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Shape
from fourways.screens.kit.new_game import NewGameForm
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Actions, Block, Button, Group, Style, Text, column, row
from fourways.screens.palette import BLUE, CYAN, GREEN, PURPLE, RED, YELLOW
from fourways.screens.scene import Align, Box, Item, Label, Piece, Scene
from fourways.storage.entries import Listing

_COMMANDS = {
    Command.HALL: YELLOW,
    Command.HISTORY: CYAN,
    Command.HOW_TO_PLAY: BLUE,
    Command.PASTE: PURPLE,
    Command.SOUND: GREEN,
    Command.SETTINGS: BLUE,
    Command.CREDITS: PURPLE,
    Command.QUIT: RED,
}
_SOUNDS: dict[str, Phrase] = {
    SoundState.MUSIC: Phrase("Music: on"),
    SoundState.EFFECTS: Phrase("Music: effects"),
    SoundState.SILENCE: Phrase("Music: off"),
}
_SWATCHES = {
    Colour.RED: RED,
    Colour.YELLOW: YELLOW,
    Colour.GREEN: GREEN,
    Colour.CYAN: CYAN,
    Colour.BLUE: BLUE,
    Colour.PURPLE: PURPLE,
}
_WIDEST = 1168


class _Standing:
    """What the storage says of the player. It is read once, and again when it may have changed."""

    def __init__(self, profile: Profile) -> None:
        self.today, storage = dates.today(), profile.storage
        self.streak = days.streak(storage)
        self.results = days.results(storage, self.today, self.today)
        self.unfinished = profile.saves.all_unfinished()
        self.notes = {mode: mode.note(profile) for mode in MODES.values()}
        self.problems = len(practice.solved(profile))
        self.games, self.export_is_due = storage.count(), export_is_due(profile)
        self.progress, self.set_aside = storage.progress(), profile.saves.set_aside()
        self._profile = profile

    @cached_property
    def best_times(self) -> tuple[int, dict[Grade, str]]:
        """By grade, at the size last played with one."""
        settings = self._profile.settings
        size, digits = (settings.size, settings.digits) if settings.grade else (5, 10)
        listings = (Listing(PUZZLES.name, None, size, digits, None, each) for each in Grade)
        best = map(self._profile.storage.best, listings)
        return size, {
            grade: days.summary(top[0]) if top else "–"
            for grade, top in zip(Grade, best, strict=True)
        }


class HomeScreen(Screen):
    """A card for each game, over the entries that belong to neither."""

    opened_by = Command.HOME
    focus = DAILY.name
    dated = True

    @property
    def title(self) -> str:
        return ""

    def handlers(self) -> Handlers:
        handlers: Handlers = {
            Command.OPTIONS: lambda: self.host.ask(NewGameForm(self.host, FOURSQUARE)),
            Command.NEW_GAME: partial(self._ask_new_game, SINGLE),
        }
        if self.host.review_last:
            handlers[Command.REVIEW] = self.host.review_last
        return handlers

    def arrive(self) -> None:
        self.refresh()
        self._watch_for_midnight(dates.today())

    def refresh(self) -> None:
        self.standing = _Standing(self.profile)

    def page(self) -> Group:
        host, upright = self.host, self.host.shape is Shape.UPRIGHT
        width = int(min(host.width - (16 if upright else 32), _WIDEST))
        inside = width - 24 if upright else (width - 14) // 2 - 32
        # On a phone the banners give way, so that both of the day's games are in view.
        room = min(inside / 4, 120, (host.height - 440) / 4)
        tall = int(room if upright else min(host.height - 470, inside * 0.55))
        art: list[Block | None] = [None, None]
        if tall >= 50:
            stones = banners.ishido(inside, tall, host.palette.panel, host.stones)
            pictures = stones, banners.foursquare(inside, tall, host.palette.panel)
            whole = Box(0, 0, inside, tall)
            art = [
                Scene(f"banner {at}", "", inside, tall, (Piece("banner", whole, each),), tall=tall)
                for at, each in enumerate(pictures)
            ]
        cards = (
            column(art[0], *self._ishido(), card=True),
            column(art[1], *self._foursquare(), card=True),
        )
        music = {"label": tr(_SOUNDS[self.profile.settings.sound])}
        others = tuple(
            host.button(each, swatch=colour, note="", **(music if each is Command.SOUND else {}))
            for each, colour in _COMMANDS.items()
            if each is not Command.QUIT or host.platform.quits
        )
        return column(
            self._head(),
            Text(self.message, Style.ALARM)
            if self.alarm
            else Text(host.thinking.message, Style.ACCENT),
            self._warning(),
            *(cards if upright else [row(*cards)]),
            self._set_aside(),
            self._reminder(),
            Actions(others, 2 if upright else 4 if host.width < 1100 else 0, Align.CENTRE),
            centred=True,
            widest=_WIDEST,
        )

    def _head(self) -> Block:
        streak, roomy = (
            self.standing.streak.words,
            self.dated and self.host.shape is not Shape.UPRIGHT,
        )
        mark = Scene(
            "emblem", "", 300, 300, (Piece("emblem", Box(0, 0, 300, 300), emblem()),), tall=48
        )
        said = Text(streak, Style.ACCENT, Align.RIGHT)
        if not roomy:
            return row(mark, Text("Fourways", Style.TITLE), said, shares=(0, 0, 1))
        today = Text(dates.written(self.standing.today, "MMMMEEEEd"), align=Align.RIGHT)
        calendar = Actions((self.host.button(Command.CALENDAR),))
        said_of_today = column(today, said, centred=True) if streak else today
        return row(
            mark,
            Text("Fourways", Style.TITLE),
            said_of_today,
            self._week(),
            calendar,
            shares=(0, 0, 1, 0, 0),
        )

    def _week(self) -> Scene:
        today, palette, items = self.standing.today, self.host.palette, list[Item]()
        for at in range(7):
            day, box = today + timedelta(at - today.weekday()), Box(52 * at, 40, 42, 42)
            done, ink = (
                day in self.standing.streak.days,
                palette.accent if day == today else palette.quiet,
            )
            items.append(
                Label(f"day {at}", box.part(0, -40, 42, 34), dates.written(day, "EEEEE"), 24, ink)
            )
            items.append(
                plate(
                    f"done {at}",
                    box,
                    10,
                    palette.fill if done else "none",
                    palette.accent if done or day == today else palette.line,
                )
            )
        return Scene("week", "", 354, 82, tuple(items), tall=40)

    def _ishido(self) -> list[Block | None]:
        standing, host = self.standing, self.host
        other = host.button(Command.NEW_GAME, label=tr("New game…"), note="")
        if not (standing.games or "lesson ishido" in standing.progress):
            other = host.button(Command.LESSON, label=tr("Learn to play"))
        entries = self._entries(DAILY.game)
        about = tr("Match stones by colour and symbol. Surround a square, then fill it.")
        return self._card(tr("Ishido"), about, DAILY, "", other, entries)

    def _foursquare(self) -> list[Block | None]:
        host, today = self.host, DAILY_PUZZLE.of_the_day(self.standing.today)
        if game := self.standing.unfinished.get(FOURSQUARE.name):
            other = Button(
                "foursquare",
                dotted(tr("Continue"), _left(game)),
                partial(host.play, FOURSQUARE.setup()),
            )
        else:
            other = host.button(Command.OPTIONS, label=tr("New puzzle…"))
        size = self.profile.settings.size
        original = FOURSQUARE.setup(new=True)
        entries = [
            Button(
                "original",
                tr("Original"),
                partial(host.play, original),
                note=f"{size}×{size}",
                swatch=BLUE,
            ),
            host.button(Command.PUZZLE_LESSON, label=tr("Lesson"), swatch=CYAN),
        ]
        if game:
            entries.append(host.button(Command.OPTIONS, label=tr("New puzzle…"), swatch=PURPLE))
        entries += self._entries(FOURSQUARE.game)
        about = tr("Lay every tile so that touching digits agree. No guessing needed.")
        size, grade = today["size"], today["grade"]
        kind = f"{size}×{size} {tr(KINDS[grade])}" if self.dated else ""
        card = self._card(tr("FourSquare"), about, DAILY_PUZZLE, kind, other, tuple(entries))
        return [*card, self._best_times() if host.shape is Shape.WIDE and not game else None]

    def _best_times(self) -> Block:
        size, times = self.standing.best_times
        label = Text(tr("Best at {size}×{size}", size=size), Style.QUIET)
        cells = (
            column(
                Text(time, Style.FIGURE, Align.CENTRE),
                Text(tr(KINDS[grade]), Style.QUIET, Align.CENTRE),
            )
            for grade, time in times.items()
        )
        return row(label, *cells)

    def _card(
        self,
        name: str,
        about: str,
        mode: AnyMode,
        kind: str,
        other: Button,
        entries: tuple[Button, ...],
    ) -> list[Block | None]:
        standing, wide = self.standing, self.host.shape is Shape.WIDE
        game = standing.unfinished.get(mode.setup(daily=standing.today).slot)
        result = standing.results.get((standing.today, mode.name))
        note = (
            _left(game)
            if game and game.in_progress and not game.match.played_out
            else (f"{result.words} ✓" if result.finished else result.words)
            if result
            else kind
        )
        label = (" · " if wide else "\n").join(filter(None, (tr(mode.title), note)))

        def play() -> None:  # the day may have turned within the last minute
            self.host.play(mode.setup(daily=dates.today()))

        earlier = [
            Button(
                slot,
                dotted(tr("Continue"), mode.heading(each.match)),
                partial(self.host.play, each.setup),
            )
            for slot, each in standing.unfinished.items()
            if each.mode is mode
            and each is not game
            and each.in_progress
            and not each.match.played_out
        ]
        return [
            Text(name, Style.TITLE if wide and self.host.height > 600 else Style.HEADING),
            Text(about, Style.QUIET) if self.host.shape is not Shape.LOW else None,
            Actions((Button(mode.name, label, play, primary=not result), other, *earlier[-2:]), 2),
            Actions(entries, 2),
        ]

    def _entries(self, game: str) -> tuple[Button, ...]:
        """In the order of the rainbow."""
        modes = [mode for mode in MODES.values() if mode.game == game]
        return tuple(
            self._entry(mode, colour)
            for swatch, colour in _SWATCHES.items()
            for mode in modes
            if mode.swatch is swatch
        )

    def _entry(self, mode: AnyMode, colour: str) -> Button:
        play: Callable[[], object] = partial(self.host.play, mode.setup())
        game, note = self.standing.unfinished.get(mode.name), self.standing.notes[mode]
        if mode.door is Door.CHAPTERS:
            return self.host.button(Command.PRACTICE, swatch=colour, note=note)
        if game and game.in_progress:
            note = tr("continue")
        elif mode.door is Door.FORM:
            play = partial(self._ask_new_game, mode)
        return Button(mode.name, tr(mode.title), play, note=note, swatch=colour)

    def _set_aside(self) -> Block | None:
        def take_up(game: SetAside) -> None:
            if session := self.profile.saves.take_up(game):
                self.host.show_game(session)

        buttons = tuple(
            Button(
                f"aside{at}",
                tr("Set aside: {game}", game=described(game.session)),
                partial(take_up, game),
            )
            for at, game in enumerate(self.standing.set_aside)
        )
        return Actions(buttons, 1) if buttons else None

    @property
    def _may_be_erased(self) -> bool:
        games, exported = self.standing.games, self.profile.settings.exported
        at_stake = games > exported if games else self.standing.problems > 0
        return self.host.platform.forgets and at_stake

    def _warning(self) -> Block | None:
        # An installed copy starts with storage of its own, hence the export and the import.
        text = tr(
            "This browser may erase your games after a week away. To keep them, export them, add "
            "Fourways to the Home Screen or the Dock, and import them there."
        )
        return self._offer_export(text) if self._may_be_erased else None

    def _reminder(self) -> Block | None:
        due = self.host.platform.address and self.standing.export_is_due
        text = tr("A browser may lose its storage. An export keeps your games safe.")
        return self._offer_export(text) if due and not self._may_be_erased else None

    def _offer_export(self, text: str) -> Block:
        return row(
            Text(text, Style.QUIET), Actions((self.host.button(Command.EXPORT_ALL),)), shares=(1, 0)
        )

    def _ask_new_game(self, mode: AnyMode) -> None:
        self.host.ask(NewGameForm(self.host, mode))

    def _watch_for_midnight(self, day: date) -> None:
        """Look each minute: a timer set for midnight would be late after a sleep."""
        if day != (today := dates.today()):
            self.refresh()
        self.host.timers.set("midnight", 60, partial(self._watch_for_midnight, today))


def _left(session: AnySession) -> str:
    return (
        tiles_left(session.match.position)
        if isinstance(session, FourSquareSession)
        else stones_left(session.match.view)
    )

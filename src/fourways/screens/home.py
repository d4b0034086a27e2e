"""The menu that the program opens on."""

from collections.abc import Callable
from functools import partial

from fourways.audio.sounds import SoundState
from fourways.core.deals import deal_of_the_day
from fourways.core.words import Phrase, dotted, tr
from fourways.foursquare import Tile
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.foursquare.wording import setting, tiles_left
from fourways.play.ishido.session import IshidoSession
from fourways.play.ishido.wording import stones_left
from fourways.play.modes import SESSIONS
from fourways.play.setup import Mode, Setup
from fourways.play.starting import has_played
from fourways.screens.art.emblem import emblem
from fourways.screens.art.tiles import tile
from fourways.screens.commands import Command, Handlers
from fourways.screens.foursquare.new_game import NewPuzzleForm
from fourways.screens.host import Shape
from fourways.screens.ishido.requesters import NewGameForm
from fourways.screens.page import Actions, Button, Group, Style, Text, column, row
from fourways.screens.palette import BLUE, CYAN, GREEN, PURPLE, RED, YELLOW
from fourways.screens.scene import Align, Box, Piece, Scene
from fourways.screens.screen import Screen

_COMMANDS = {
    Command.HOW_TO_PLAY: YELLOW,
    Command.HALL: BLUE,
    Command.STATISTICS: CYAN,
    Command.PASTE: PURPLE,
    Command.SOUND: GREEN,
    Command.SETTINGS: CYAN,
    Command.CREDITS: PURPLE,
    Command.QUIT: RED,
}
_MODES = {
    Mode.SINGLE: RED,
    Mode.TWO_PLAYER: GREEN,
    Mode.COMPUTER: CYAN,
    Mode.TOURNAMENT: BLUE,
    Mode.LADDER: YELLOW,
}
_SOUND_NOTES: dict[str, Phrase] = {
    SoundState.MUSIC: Phrase("on"),
    SoundState.EFFECTS: Phrase("effects"),
    SoundState.SILENCE: Phrase("silence"),
}
_MATCHING_TILES = ("7638", "2345", "8409", "1062")


class HomeScreen(Screen):
    """The games' entries are read from the storage once, and again when they may have changed."""

    opened_by = Command.MENU
    focus = Mode.SINGLE.value
    _entries: tuple[list[Button], list[Button]] | None = None

    @property
    def title(self) -> str:
        return ""

    def handlers(self) -> Handlers:
        handlers: Handlers = {Command.OPTIONS: lambda: self.host.ask(NewPuzzleForm(self.host))}
        if self.host.review_last:
            handlers[Command.REVIEW] = self.host.review_last
        return handlers

    def arrive(self) -> None:
        self.refresh()
        self._watch_for_midnight(deal_of_the_day())

    def refresh(self) -> None:
        self._entries = None

    def leave(self) -> None:
        if self._entries:  # it has been seen
            self.profile.remember(introduced=True)

    def page(self) -> Group:
        host, shape, settings = self.host, self.host.shape, self.profile.settings
        ishido, foursquare = self._entries = self._entries or (self._ishido(), self._foursquare())
        roomy = shape is Shape.WIDE and host.height > 640
        tiles = tuple(
            Piece(digits, Box(100 * at, 0, 100, 100), tile(Tile.parse(digits)))
            for at, digits in enumerate(_MATCHING_TILES)
        )
        picture = Scene("tiles", "", 400, 100, tiles, tall=76) if shape is Shape.WIDE else None
        cards = (
            column(Text(tr("Ishido"), Style.HEADING), Actions(tuple(ishido), 1), card=True),
            column(
                Text(tr("FourSquare"), Style.HEADING),
                Actions(tuple(foursquare), 1),
                picture,
                card=True,
            ),
        )
        music = {"label": Command.MUSIC.label, "note": tr(_SOUND_NOTES[settings.sound])}
        others = tuple(
            host.button(each, swatch=colour, **(music if each is Command.SOUND else {"note": ""}))
            for each, colour in _COMMANDS.items()
            if each is not Command.QUIT or host.platform.quits
        )
        offers = []
        if not settings.introduced:
            offers += [
                host.button(Command.HELP, label=tr("New here? See how to play"), primary=True)
            ]
        if host.review_last:
            offers += [host.button(Command.REVIEW, label=tr("Review the last game"))]
        mark = Piece("emblem", Box(0, 0, 300, 300), emblem())
        head = (
            Scene("emblem", "", 300, 300, (mark,), tall=128 if roomy else 48),
            Text("Fourways", Style.TITLE, Align.CENTRE if roomy else Align.LEFT),
        )
        offered = Actions(tuple(offers), align=Align.CENTRE) if offers else None
        upright = shape is Shape.UPRIGHT
        return column(
            *(head if roomy else [row(*head, None if upright else offered, shares=(0, 1, 0))]),
            offered if roomy or upright else None,
            *(cards if upright else [row(*cards)]),
            Text(self.message, Style.ALARM) if self.alarm else Text(host.thinking),
            Actions(others, columns=2 if upright else 4),
            centred=True,
            widest=840,
        )

    def _watch_for_midnight(self, day: int) -> None:
        """Look each minute: a timer set for midnight would be late after a sleep."""
        if day != (today := deal_of_the_day()):
            self.refresh()
        self.host.timers.set("midnight", 60, partial(self._watch_for_midnight, today))

    def _ishido(self) -> list[Button]:
        new = partial(self._ask_new_game, Mode.SINGLE)
        return [
            *(
                self._game(tr(SESSIONS[mode].title), colour, mode)
                for mode, colour in _MODES.items()
            ),
            self._daily(tr("Deal of the day"), Mode.SINGLE),
            self.host.button(Command.PRACTICE, swatch=CYAN),
            Button("new-ishido", tr("New game…"), new, note=tr("rules and deal"), swatch=PURPLE),
        ]

    def _foursquare(self) -> list[Button]:
        usual = setting(self.profile.settings.size, self.profile.settings.digits)
        looks = {"label": tr("New game…"), "note": tr("size and kind"), "swatch": PURPLE}
        return [
            self._game(tr("Play"), CYAN, Mode.FOURSQUARE, usual),
            self._daily(tr("Puzzle of the day"), Mode.FOURSQUARE),
            self.host.button(Command.OPTIONS, **looks),
        ]

    def _ask_new_game(self, mode: Mode) -> None:
        self.host.ask(NewGameForm(self.host, mode))

    def _daily(self, label: str, mode: Mode) -> Button:
        today = Setup.of_the_day(mode)
        note = tr("played") if has_played(self.profile, today) else tr("the same for all")
        note = tr("continue") if self.profile.saves.resumable(today) else note

        def play() -> None:  # the day may have turned within the last minute
            self.host.play(Setup.of_the_day(mode))

        return Button(f"daily-{mode}", label, play, note=note, swatch=YELLOW)

    def _game(self, label: str, colour: str, mode: Mode, note: str = "") -> Button:
        play: Callable[[], object] = partial(self.host.play, Setup(mode))
        match self.profile.saves.unfinished(mode):
            case FourSquareSession(position=position):
                note = dotted(tr("continue"), tiles_left(position))
            case IshidoSession(game=game):
                note = dotted(tr("continue"), stones_left(game))
            case _ if mode is Mode.FOURSQUARE:
                play = partial(self.host.play, Setup(mode, grade=self.profile.settings.kind))
            case _ if mode in (Mode.COMPUTER, Mode.LADDER):  # a new game needs a level
                play = partial(self._ask_new_game, mode)
        return Button(mode.value, label, play, note=note, swatch=colour)

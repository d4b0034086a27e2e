"""Home, and its four tabs. A wide screen has room for Today and Play together."""

from dataclasses import replace
from datetime import date
from functools import partial

from fourways.core import dates
from fourways.core.words import Phrase, tr
from fourways.play.modes import GAMES, MODES
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.screens.art.emblem import emblem
from fourways.screens.art.icons import icon
from fourways.screens.home import rooms, tabs, today
from fourways.screens.home.standing import Standing
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Shape
from fourways.screens.kit.lists import entry_for, listed
from fourways.screens.kit.new_game import NewGameForm
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Actions, Block, Button, Face, Group, Style, Text, column, row
from fourways.screens.palette import BLUE
from fourways.screens.scene import Align, Box, Piece, Scene

_TABS = {
    "today": (Phrase("Today"), "sun"),
    "play": (Phrase("Play"), "grid"),
    "learn": (Phrase("Learn"), "cap"),
    "you": (Phrase("You"), "chart"),
}
_DAYS_GAMES = [mode for mode in MODES.values() if mode.dated]
_WIDEST = 1128


class HomeScreen(Screen):
    """It opens on the tab that was last shown."""

    opened_by = Command.HOME
    dated = True  # but not as the site's build records it, for any day

    @property
    def title(self) -> str:
        return tr("Your turn") if not self.host.seen and self.standing.your_turn else ""

    @property
    def tab(self) -> str:
        return "today" if self._wide and self.host.tab == "play" else self.host.tab

    @property
    def _wide(self) -> bool:
        return self.host.shape is Shape.WIDE

    def handlers(self) -> Handlers:
        host = self.host
        handlers: Handlers = {
            Command.OPTIONS: lambda: host.ask(NewGameForm(host, FOURSQUARE)),
            Command.NEW_GAME: lambda: host.ask(NewGameForm(host, SINGLE)),
        }
        return handlers | {Command.REVIEW: host.review_last} if host.review_last else handlers

    def arrive(self) -> None:
        self.refresh()
        self._watch_for_midnight(dates.today())
        rooms.look_in_on(self.host)

    def refresh(self) -> None:
        self.standing = Standing(self.profile, self.tab == "learn")
        self.standing.your_turn, self.standing.other_rooms = rooms.entries(self.host)

    def settle(self) -> None:
        self.focus = _DAYS_GAMES[0].name if self.tab == "today" else f"tab {self.tab}"

    def page(self) -> Group:
        host, standing = self.host, self.standing
        said = host.thinking.message or self.message
        news = Text(said, Style.ALARM if self.alarm else Style.ACCENT) if said else None
        if self.tab == "today":
            body = self._wide_today() if self._wide else self._today()
        else:
            lists = {"play": tabs.play, "learn": tabs.learn, "you": tabs.you}
            parts = lists[self.tab](host, standing)
            upright = host.shape is Shape.UPRIGHT
            body = (
                [b for part in parts for b in part]
                if upright
                else [row(*(column(*part) for part in parts))]
            )
        return column(self._head(), news, *body, widest=_WIDEST, grows=True)

    def foot(self) -> Group | None:
        if not self._wide:
            return column(Actions(self._tabs(Face.TOOL), len(_TABS)), card=True)
        others = tuple(replace(each, face=Face.FLAT) for each in tabs.others(self.host))
        return column(Actions(others, align=Align.CENTRE)) if self.tab == "today" else None

    def _tabs(self, face: Face) -> tuple[Button, ...]:
        return tuple(
            Button(
                f"tab {tab}",
                _name(tab),
                partial(self._turn_to, tab),
                face=face,
                icon=icon(sign),
                current=tab == self.tab,
            )
            for tab, (_, sign) in _TABS.items()
            if not (self._wide and tab == "play")
        )

    def _turn_to(self, tab: str) -> None:
        self.host.tab = tab
        self.host.show_home()

    def _head(self) -> Block:
        host = self.host
        if self._wide:
            mark = Scene(
                "emblem", "", 300, 300, (Piece("emblem", Box(0, 0, 300, 300), emblem()),), tall=46
            )
            streak = today.streak(host, self.standing) if self.dated and host.width > 900 else None
            name = Text("Fourways", Style.TITLE)
            return row(
                mark, name, Actions(self._tabs(Face.FLAT)), streak, shares=(0, 0, 1, 0), tall=56
            )
        corner = (tabs.music(host), host.button(Command.SETTINGS))
        buttons = tuple(replace(each, face=Face.ICON, key=f"corner {each.key}") for each in corner)
        name = Text("Fourways" if self.tab == "today" else _name(self.tab), Style.TITLE)
        return row(name, Actions(buttons), shares=(1, 0))

    def _today(self) -> list[Block | None]:
        host, standing, upright = self.host, self.standing, self.host.shape is Shape.UPRIGHT
        games = today.games_to_continue(host, standing, 3, listed=False)
        # The banners give way, so that both of the day's games and one to continue are in view.
        room = (host.height - 356 - 64 * len(games[:1])) / 2 if upright else host.height - 270
        reminder = today.export_reminder(host, standing)
        spare = (host.height - 340 - 64 * len(games) - (100 if reminder else 0)) / 2
        # A tall phone has one larger size, since a site's first screen is made in advance.
        tall = 210 if upright and spare >= 210 else min(150, room)
        size = Box(0, 0, host.width - 16 if upright else host.width / 2, tall if room >= 40 else 0)
        cards = [today.days_game(host, standing, mode, size, self.dated) for mode in _DAYS_GAMES]
        streak = today.streak(host, standing) if self.dated else row(tall=38)
        return [streak, *(cards if upright else [row(*cards)]), listed(games), reminder]

    def _wide_today(self) -> list[Block | None]:
        host, standing = self.host, self.standing
        lists = [tabs.ways_to_play(host, standing, game) for game in GAMES]
        lists[-1] += [
            entry_for(host, Command.PASTE, BLUE, tr("Play what a friend has sent")),
            *today.games_to_continue(host, standing, 2 if standing.your_turn else 1, listed=True),
        ]
        reminder = today.export_reminder(host, standing)
        room = host.height - 250 - 57 * max(map(len, lists)) - (80 if reminder else 0)
        size = Box(0, 0, min(host.width - 32, _WIDEST) / 2, min(270, room) if room >= 40 else 0)
        cards = [today.days_game(host, standing, mode, size, self.dated) for mode in _DAYS_GAMES]
        return [row(*cards), row(*(column(listed(each)) for each in lists)), reminder]

    def _watch_for_midnight(self, day: date) -> None:
        """Look each minute: a timer set for midnight would be late after a sleep."""
        if day != (now := dates.today()):
            self.refresh()
        self.host.timers.set("midnight", 60, partial(self._watch_for_midnight, now))


def _name(tab: str) -> str:
    return tr(_TABS[tab][0])

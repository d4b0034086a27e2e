"""History: every finished game, the charts, and the calendar. They are tabs of one another."""

import calendar
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from functools import partial

from fourways.core import dates
from fourways.core.words import Phrase, counted, dotted, spaced, tr
from fourways.play.matches.mode import AnyMode
from fourways.play.modes import MODES
from fourways.play.modes.single import SINGLE
from fourways.play.records import columns, days, results, trends
from fourways.screens.art.marks import plate
from fourways.screens.display import Pointer
from fourways.screens.kit.chart import Chart, Series
from fourways.screens.kit.commands import ACT_KEYS, ARROWS, Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.lists import nothing_yet
from fourways.screens.kit.medals import medal
from fourways.screens.kit.screen import Screen
from fourways.screens.page import (
    Actions,
    Block,
    Button,
    Choice,
    Group,
    Style,
    Table,
    Text,
    column,
    row,
)
from fourways.screens.records.entries import EntriesScreen
from fourways.screens.scene import Align, Box, Item, Label, Scene, Spot

_A_PAGE = 50
_NONE = Phrase("Every game that you finish will be here.")
_DAYS_GAMES = [mode for mode in MODES.values() if mode.dated]
_TABS = (Command.HISTORY, Command.CHARTS, Command.CALENDAR)


class _Tab(Screen):
    """One of the three. Each takes the place of another, so that Back leaves them all."""

    @property
    def title(self) -> str:
        return tr("History")

    def handlers(self) -> Handlers:
        tabs = {each.opened_by: each for each in (GamesScreen, ChartsScreen, CalendarScreen)}
        turn = {command: partial(self._turn, tabs[command]) for command in _TABS}
        return super().handlers() | turn | {Command.BACK: self.host.back}

    def arrive(self) -> None:
        self.refresh()

    def under_tabs(self, *blocks: Block | None) -> Group:
        names, chosen = (
            (tr("Games"), Command.CHARTS.label, Command.CALENDAR.label),
            _TABS.index(self.opened_by),
        )
        tabs = Choice(
            "tab", self.title, names, chosen, lambda at: self.host.run(_TABS[at]), tabs=True
        )
        return column(column(tabs, widest=480), *blocks, grows=True)

    def _turn(self, tab: type["_Tab"]) -> None:
        (screen := tab(self.host)).focus = "tab"
        self.host.replace(screen)


class GamesScreen(_Tab, EntriesScreen):
    """Newest first, a page at a time."""

    opened_by = Command.HISTORY
    focus = "games"
    _skipped = 0

    def handlers(self) -> Handlers:
        pages = {Command.NEWER: -_A_PAGE, Command.OLDER: _A_PAGE}
        return super().handlers() | {
            command: partial(self._skip, by) for command, by in pages.items()
        }

    def idle(self) -> Collection[Command]:
        return [
            *super().idle(),
            *([] if self._skipped else [Command.NEWER]),
            *([] if self._more else [Command.OLDER]),
        ]

    def refresh(self) -> None:
        found = self.profile.storage.history(self._skipped, _A_PAGE + 1)
        self.entries, self._more = found[:_A_PAGE], len(found) > _A_PAGE
        self.chosen = min(self.chosen, max(0, len(self.entries) - 1))
        self.focus = self.focus if self.entries else "tab"
        self._rows = [columns.history_cells(entry) for entry in self.entries]
        self.say("", "" if found else tr(_NONE))

    def page(self) -> Group:
        headings = (tr("Date"), tr("Game"), tr("Result"), tr("Name"), tr("Notes"))
        kept = len(headings) if self.host.shape is Shape.WIDE else 3
        rows, choose = tuple(cells[:kept] for cells in self._rows), partial(setattr, self, "chosen")
        table = Table(
            "games",
            self.title,
            headings[:kept],
            (Align.LEFT,) * kept,
            rows,
            self.chosen,
            (),
            choose,
            partial(self.host.run, Command.RESULT),
        )
        pages = [Command.NEWER, Command.OLDER] if self._skipped or self._more else []
        rest = dotted(*self._rows[self.chosen][kept:]) if rows else ""
        if not rows:
            return self.framed(
                self.under_tabs(nothing_yet(self.host, tr(_NONE), SINGLE.setup())), []
            )
        tools = self.allowed(Command.RESULT, Command.REPLAY, *(pages or [Command.REVIEW]))
        return self.framed(self.under_tabs(table), tools, note=rest)

    def more(self) -> Sequence[Sequence[Command]]:
        paged = self._skipped or self._more
        return [self.allowed(Command.REVIEW), *super().more()] if paged else super().more()

    def _skip(self, by: int) -> None:
        if self._more if by > 0 else self._skipped:
            self._skipped, self.chosen = self._skipped + by, 0
            self.refresh()


class ChartsScreen(_Tab):
    """One measure at a time, of first tries only."""

    opened_by = Command.CHARTS
    focus = "measure"
    _chosen: int | None = None

    def refresh(self) -> None:
        self._measures = trends.measures(storage := self.profile.storage)
        played = (
            at for at, each in enumerate(self._measures) if trends.trend(storage, each).values
        )
        chosen = next(played, 0) if self._chosen is None else self._chosen
        self._choose(min(chosen, len(self._measures) - 1))

    def page(self) -> Group:
        host, trend, names = self.host, self._trend, tuple(each.name for each in self._measures)
        figures = row(
            *(
                column(Text(b, Style.FIGURE, Align.CENTRE), Text(a, Style.QUIET, Align.CENTRE))
                for a, b in trend.figures.items()
            )
        )
        key = tr(
            "First tries, up to the last 200. A faint dot had help; the line is the mean of ten."
        )
        none = tr("A chart comes with the first finished game.")
        chart = nothing_yet(host, none, SINGLE.setup())
        if trend.values:
            dots = [
                (point, helped)
                for point, helped in zip(enumerate(trend.values, 1), trend.helped, strict=True)
            ]
            series = [
                Series(
                    [point for point, helped in dots if helped], host.palette.disabled, joined=False
                ),
                Series(
                    [point for point, helped in dots if not helped], host.palette.text, joined=False
                ),
                Series([*enumerate(trend.running_average, 1)], host.palette.accent),
            ]
            width = host.width * (0.8 if host.shape is Shape.LOW else 1) - 60
            drawn = Chart(
                width,
                max(110, min(width, host.height - 390)),
                series,
                1,
                len(trend.values),
                trend.measure.shown,
            )
            chart = drawn.scene("chart", trend.measure.name, host.palette)
        choice = Choice("measure", tr("Chart"), names, self._chosen or 0, self._choose)
        card = column(
            figures if host.shape is not Shape.LOW else None, chart, card=True, grows=True
        )
        return self.framed(self.under_tabs(column(choice, widest=480), card), [], note=key)

    def _choose(self, at: int) -> None:
        self._chosen, self._trend = at, trends.trend(self.profile.storage, self._measures[at])
        self.say("", "; ".join(map(": ".join, self._trend.figures.items())))


class CalendarScreen(_Tab):
    """A month of the day's games. A past day can be played, and a future one cannot."""

    opened_by = Command.CALENDAR
    focus = "month"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.day = dates.today()

    def refresh(self) -> None:
        weeks = calendar.Calendar().monthdatescalendar(self.day.year, self.day.month)
        self._boxes = {
            day: Box(100 * x, 50 + 84 * y, 100, 84)
            for y, week in enumerate(weeks)
            for x, day in enumerate(week)
            if day.month == self.day.month
        }
        storage = self.profile.storage
        self._streak, self._results = (
            days.streak(storage),
            days.results(storage, min(self._boxes), max(self._boxes)),
        )

    def page(self) -> Group:
        host, (now, best, finished) = self.host, self._streak
        last = self.day.replace(day=1) - timedelta(1)
        following = max(self._boxes) + timedelta(1)
        arrows = (
            Button("earlier", "←", partial(self._go, last), name=dates.written(last, "yMMMM")),
            Button(
                "later",
                "→",
                partial(self._go, following),
                following <= dates.latest_day(),
                name=dates.written(following, "yMMMM"),
            ),
        )
        name = Text(dates.written(self.day, "yMMMM"), Style.HEADING, Align.CENTRE)
        head = row(Actions(arrows[:1]), name, Actions(arrows[1:]), shares=(0, 1, 0))
        games = Actions(tuple(map(self._game, _DAYS_GAMES)), 1)
        card = column(Text(dates.written(self.day, "MMMMEEEEd"), Style.ACCENT), games, card=True)
        if host.shape is Shape.UPRIGHT:
            body = self.under_tabs(head, self._month(), card)
        else:
            body = self.under_tabs(row(self._month(), column(head, card), shares=(5, 4)))
        note = dotted(
            counted(now, "{n} day in a row", "{n} days in a row"),
            tr("best {n}", n=best),
            counted(len(finished), "{n} day finished", "{n} days finished"),
        )
        if not finished:
            note = tr("Play out either of a day's games on that day, and it lights up here.")
        return self.framed(body, [], note=note)

    def press(self, pointer: Pointer) -> None:
        for day, box in self._boxes.items():
            if pointer.scene == "month" and box.holds(pointer.x, pointer.y):
                self._go(day)
                return

    def show_cursor(self, spot: str) -> None:
        if spot:
            self._go(date.fromisoformat(spot))

    def key(self, name: str, repeat: bool) -> bool:
        if name in ARROWS:
            self._go(self.day + timedelta(ARROWS[name][0] + 7 * ARROWS[name][1]))
        return name in (*ARROWS, *ACT_KEYS)

    def _go(self, day: date) -> None:
        if day > dates.latest_day():
            self.say(tr("That day's games have not come yet."))
        elif dates.day_of(dates.deal_of(day)):
            self.day, self.message = day, ""
            self.refresh()

    def _said(self, day: date, mode: AnyMode) -> str:
        result = self._results.get((day, mode.name))
        return dotted(result.words, days.remarks(result.tries[0])) if result else ""

    def _game(self, mode: AnyMode) -> Button:
        name = tr(mode.game_title)
        play = partial(self.host.play, mode.setup(daily=self.day))
        return Button(mode.name, f"{name}: {self._said(self.day, mode) or tr('Play')}", play)

    def _month(self) -> Scene:
        palette, items, spots = self.host.palette, list[Item](), []
        for day, box in self._boxes.items():
            done, future = day in self._streak.days, day > dates.latest_day()
            ink = palette.on_accent if done else palette.disabled if future else palette.text
            played = [mode for mode in _DAYS_GAMES if (day, mode.name) in self._results]
            if day.day <= 7:
                items.append(
                    Label(
                        f"weekday {day.weekday()}",
                        Box(box.x, 0, 100, 44),
                        dates.written(day, "EEEEE"),
                        26,
                        palette.quiet,
                    )
                )
            items.append(
                plate(
                    str(day),
                    box.grown(-3),
                    12,
                    palette.fill if done else "none" if future else palette.panel,
                )
            )
            items.append(Label(f"number {day}", box.part(0, 8, 100, 42), str(day.day), 30, ink))
            items.append(
                Label(
                    f"games {day}",
                    box.part(0, 48, 100, 26),
                    " ".join("●" if each.game == "ishido" else "■" for each in played),
                    18,
                    ink,
                )
            )
            won = [results.medal(self._results[day, each.name].tries[0]) for each in played]
            if (best := max((each for each in won if each is not None), default=None)) is not None:
                items.append(plate(f"under {day}", box.part(64, 0, 38, 38), 19, palette.window))
                items.append(medal(f"medal {day}", box.part(67, 3, 32, 32), best, palette))
            said = spaced(
                dates.written(day, "MMMMd"),
                tr("finished") if done else "",
                "" if best is None else tr(results.MEDALS[best]),
                *(self._said(day, each) for each in played),
            )
            spots.append(Spot(str(day), box, said))
        items.append(plate("chosen", self._boxes[self.day], 14, "none", palette.text))
        return Scene(
            "month",
            dates.written(self.day, "yMMMM"),
            700,
            self._boxes[max(self._boxes)].bottom,
            tuple(items),
            tuple(spots),
            cursor=str(self.day),
            live=True,
        )

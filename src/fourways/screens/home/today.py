"""The Today tab: the streak, the day's two games, and the games to continue."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from fourways.core import dates
from fourways.core.words import dotted, tr
from fourways.play.foursquare.wording import KINDS
from fourways.play.matches.mode import AnyMode
from fourways.play.records.saves import SetAside, described
from fourways.screens.art import banners
from fourways.screens.art.icons import icon
from fourways.screens.art.marks import plate
from fourways.screens.home.standing import Standing, to_continue
from fourways.screens.kit.commands import Command
from fourways.screens.kit.host import Host
from fourways.screens.kit.lists import ListForm, entry
from fourways.screens.kit.medals import medals
from fourways.screens.page import Actions, Block, Button, Group, Style, Text, column, row
from fourways.screens.palette import CYAN, PURPLE, swatch_of
from fourways.screens.scene import Box, Item, Label, Scene


def streak(host: Host, standing: Standing) -> Group:
    """With the week's days, each lit if it was finished."""
    today, palette, items = standing.today, host.palette, list[Item]()
    for at in range(7):
        day, box = today + timedelta(at - today.weekday()), Box(52 * at, 34, 42, 42)
        done, letter = day in standing.streak.days, dates.written(day, "EEEEE")
        ink, edge = (palette.accent,) * 2 if day == today else (palette.quiet, palette.line)
        items.append(Label(f"day {at}", box.part(0, -34, 42, 30), letter, 24, ink))
        fill = palette.fill if done else "none"
        items.append(plate(f"done {at}", box, 11, fill, palette.fill if done else edge))
    words = standing.streak.words
    said = Text(words, Style.ACCENT, icon=icon("flame")) if words else None
    week = Scene("week", "", 354, 76, tuple(items), tall=38)
    return row(said or Text(dates.written(today, "MMMMEEEEd"), Style.QUIET), week, shares=(1, 0))


def days_game(host: Host, standing: Standing, mode: AnyMode, size: Box, dated: bool) -> Group:
    """`size` is its banner's."""
    today, result = (
        mode.setup(daily=standing.today),
        standing.results.get((standing.today, mode.name)),
    )
    game, options = standing.unfinished.get(today.slot), mode.spelt_out(today.options)
    about = (
        f"{options['size']}×{options['size']} {tr(KINDS[options['grade']])}"
        if "size" in options and dated
        else ""
    )
    # The day may have turned within the last minute.
    button = Button(mode.name, tr("Play"), lambda: host.play(mode.setup()), icon=icon("play"))
    if game and not game.match.played_out:
        button, about = replace(button, label=tr("Continue")), ""
    elif result:
        look = partial(host.show_result, result.tries[0])
        button = Button(
            mode.name, Command.RESULT.label, look, icon=icon("tick" if result.finished else "flag")
        )
        about = result.words
    first = not any(
        (standing.today, each) not in standing.results for each in _before(mode, standing)
    )
    button = replace(button, primary=first and not result, name=f"{tr(mode.title)}: {button.label}")
    made = (result.tries[0].four_ways or 0) if result else 0
    said = Text(dotted(tr(mode.title), about), Style.QUIET)
    named = row(
        Text(tr(mode.game_title), Style.HEADING),
        medals(mode, made, host.palette),
        Text(""),
        shares=(0, 0, 1),
    )
    width, tall = int(size.width), int(size.height)
    art = ""
    if tall:
        art = (
            banners.foursquare(width, tall)
            if "size" in options
            else banners.ishido(width, tall, host.stones)
        )
    words = column(named, said, snug=True, centred=True)
    return column(
        row(words, Actions((button,)), shares=(1, 0)), card=True, banner=art, banner_tall=tall
    )


def _before(mode: AnyMode, standing: Standing) -> list[str]:
    return [each.name for each in standing.notes if each.dated and each.number < mode.number]


def games_to_continue(host: Host, standing: Standing, most: int, listed: bool) -> list[Button]:
    """Beyond `most`, the last opens them all. With `listed`, each mode has an entry in view."""

    def take_up(game: SetAside) -> None:
        if session := host.profile.saves.take_up(game):
            host.show_game(session)

    entries = [*standing.your_turn]
    for slot, game in reversed(standing.unfinished.items()):
        mode, match = game.mode, game.match
        shown = slot == mode.setup(daily=standing.today).slot and (mode.dated or listed)
        if not (shown or (mode.dated and match.played_out)):
            name = mode.heading(match) if mode.game == "ishido" or mode.dated else tr(mode.title)
            name = dotted(tr(mode.game_title), name) if mode.dated else name
            sign, colour = (
                (mode.icon, swatch_of(mode.swatch)) if mode.game == "ishido" else ("tile", CYAN)
            )
            play = partial(host.play, game.setup if mode.dated else mode.setup())
            entries.append(entry(f"continue {slot}", name, play, sign, colour, to_continue(game)))
    for at, each in enumerate(standing.set_aside):
        about = described(each.session)
        entries.append(
            entry(f"aside{at}", tr("Set aside"), partial(take_up, each), "folder", PURPLE, about)
        )
    entries += standing.other_rooms
    if len(entries) <= most:
        return entries
    title = tr("All games to continue")
    rest = entry(
        "continue", title, lambda: host.ask(ListForm(host, title, entries)), "list", PURPLE
    )
    return [*entries[: most - 1], rest]


def export_reminder(host: Host, standing: Standing) -> Block | None:
    if host.platform.forgets and standing.unexported:
        # An installed copy starts with storage of its own, hence the export and the import.
        text = tr(
            "This browser may erase your games after a week away. To keep them, export them, add "
            "Fourways to the Home Screen or the Dock, and import them there."
        )
    elif host.platform.address and standing.export_is_due:
        text = tr("A browser may lose its storage. An export keeps your games safe.")
    else:
        return None
    export = host.button(Command.EXPORT_ALL, label=tr("Export now"), name=Command.EXPORT_ALL.label)
    return row(Text(text, Style.QUIET), Actions((export,)), shares=(1, 0), card=True)

"""The lists of the Play, Learn and You tabs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fourways.audio.sounds import SoundState
from fourways.core.words import Phrase, counted, tr
from fourways.ishido import Colour
from fourways.play.foursquare.wording import KINDS
from fourways.play.matches.mode import AnyMode, Door
from fourways.play.modes import GAMES, MODES
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.art.icons import icon
from fourways.screens.home.rooms import ask_for_a_room
from fourways.screens.home.standing import Standing, to_continue
from fourways.screens.kit.commands import Command
from fourways.screens.kit.host import Host
from fourways.screens.kit.lists import ListForm, entry, entry_for, listed
from fourways.screens.kit.new_game import NewGameForm
from fourways.screens.page import Actions, Block, Button, Style, Text
from fourways.screens.palette import BLUE, CYAN, GREEN, PURPLE, RED, YELLOW, swatch_of

_RAINBOW = (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.CYAN, Colour.BLUE, Colour.PURPLE)
_SOUNDS: dict[str, Phrase] = {
    SoundState.MUSIC: Phrase("Music: on"),
    SoundState.EFFECTS: Phrase("Music: effects"),
    SoundState.SILENCE: Phrase("Music: off"),
}


def ways_to_play(host: Host, standing: Standing, game: str) -> list[Button]:
    modes = [m for m in MODES.values() if m.game == game and m.door is not Door.CHAPTERS]
    return [
        *(_puzzles(host, standing) if game == FOURSQUARE.game else ()),
        *(_mode(host, standing, m) for colour in _RAINBOW for m in modes if m.swatch is colour),
    ]


def _mode(host: Host, standing: Standing, mode: AnyMode) -> Button:
    others = [each for each in MODES.values() if each.under == mode.name]
    begun = [standing.unfinished[m.name] for m in (mode, *others) if m.name in standing.unfinished]
    then: Callable[[], object] = partial(host.play, mode.setup())
    if others:
        then = partial(_ask_against_whom, host, standing, mode, others)
    elif mode.door is Door.LADDER and not begun:
        then = partial(host.run, Command.LADDER)
    elif mode.door is Door.FORM and not begun:
        then = lambda: host.ask(NewGameForm(host, mode))  # noqa: E731
    detail = to_continue(begun[0]) if begun else standing.notes[mode]
    return entry(mode.name, tr(mode.title), then, mode.icon, swatch_of(mode.swatch), detail)


def _ask_against_whom(host: Host, standing: Standing, mode: AnyMode, others: list[AnyMode]) -> None:
    entries = []
    for each in (mode, *others):
        for at, (label, options) in enumerate(each.ways().items()):
            setup, game = each.setup(**options), standing.unfinished.get(each.name)
            about = each.key.about(options[each.key.name]) if each.key and each.key.about else ""
            if each is mode:
                label, about = tr("Against someone here"), tr("Take turns at this screen")
            about = to_continue(game) if game and setup.suits(game.match) else about
            start, colour = partial(host.play, setup), GREEN if each is mode else PURPLE
            entries.append(entry(f"{each.name}{at}", label, start, each.icon, colour, about))
    online = partial(ask_for_a_room, host, "two-player")
    entries.insert(
        1,
        entry(
            "online",
            tr("Against a friend elsewhere"),
            online,
            "globe",
            BLUE,
            tr("Send them a link"),
        ),
    )
    options_entry = entry(
        "options", Command.OPTIONS.label, lambda: host.ask(NewGameForm(host, mode)), "tools"
    )
    host.ask(ListForm(host, tr(mode.title), entries, [options_entry]))


def _puzzles(host: Host, standing: Standing) -> list[Button]:
    settings, game = host.profile.settings, standing.puzzle
    size = f"{settings.size}×{settings.size}"
    last = (
        f"{size} {tr(KINDS[settings.kind])}" if settings.kind else tr("Choose a size, and how hard")
    )
    original = partial(host.play, FOURSQUARE.setup(new=True))
    about = tr("{size}, with no tile pinned, as in !4Square", size=size)
    resume = partial(host.play, FOURSQUARE.setup())
    return [
        *(
            [entry("foursquare", tr("Your puzzle"), resume, "play", GREEN, to_continue(game))]
            if game
            else []
        ),
        replace(
            entry_for(host, Command.OPTIONS, CYAN, last), label=tr("New puzzle"), icon=icon("tile")
        ),
        entry("original", tr("Original"), original, "board", PURPLE, about),
        entry(
            "friends",
            tr("With friends"),
            partial(ask_for_a_room, host, "race"),
            "flag",
            GREEN,
            tr("A race, or an Ishido tournament, by link"),
        ),
    ]


def play(host: Host, standing: Standing) -> list[list[Block | None]]:
    parts: list[list[Block | None]] = [
        [Text(tr(mode.game_title), Style.CAPTION), listed(ways_to_play(host, standing, game))]
        for game, mode in GAMES.items()
    ]
    file = host.button(Command.OPEN, label=tr("Open a file"), name=Command.OPEN.label)
    parts[-1].append(Actions((host.button(Command.PASTE), file), 2))
    return parts


def learn(host: Host, standing: Standing) -> list[list[Block | None]]:
    """Until a game has been finished, the rules come before the course."""
    from fourways.screens.home.course import habit_card, maxim_entries
    from fourways.screens.home.puzzle_drills import drills_entry

    def lesson(command: Command, colour: str, label: str, detail: str) -> Button:
        return replace(entry_for(host, command, colour, detail), label=label, name=command.label)

    chapters = [mode for mode in MODES.values() if mode.door is Door.CHAPTERS]
    ishido = (
        lesson(Command.LESSON, RED, tr("The rules, move by move"), tr("Five boards to play")),
        *(entry_for(host, Command.PRACTICE, CYAN, standing.notes[mode]) for mode in chapters),
    )
    steps = lesson(
        Command.PUZZLE_LESSON, PURPLE, tr("Solving without a guess"), tr("Five boards to play")
    )
    rules = entry_for(host, Command.HOW_TO_PLAY, BLUE, tr("The rules of both games, in pictures"))
    course = [
        habit_card(host, standing),
        Text(tr("How to make four-ways"), Style.CAPTION),
        listed(maxim_entries(host, standing)),
    ]
    basics: list[Block | None] = [
        listed([rules]),
        Text(tr("Ishido"), Style.CAPTION),
        listed(ishido),
        Text(tr("FourSquare"), Style.CAPTION),
        listed([steps, drills_entry(host, standing.progress)]),
    ]
    return [course, basics] if standing.games else [basics, course]


def you(host: Host, standing: Standing) -> list[list[Block | None]]:
    games = counted(standing.games, "{n} finished game", "{n} finished games")
    records = (
        entry_for(host, Command.HALL, YELLOW, tr("The best ten of each kind")),
        entry_for(host, Command.HISTORY, CYAN, games),
        entry_for(
            host, Command.CALENDAR, GREEN, standing.streak.words or tr("Each day's two games")
        ),
        entry_for(host, Command.CHARTS, PURPLE, tr("How your play has changed")),
    )
    files = (entry_for(host, each) for each in (Command.OPEN, Command.EXPORT_ALL, Command.IMPORT))
    return [[listed(records)], [listed(files), listed(others(host)[1:])]]


def others(host: Host) -> list[Button]:
    """The original's entries that are no game."""
    entries = [
        entry_for(host, Command.HALL, YELLOW),
        replace(music(host), swatch=GREEN),
        entry_for(host, Command.SETTINGS, CYAN),
        entry_for(host, Command.CREDITS, BLUE),
    ]
    return [*entries, entry_for(host, Command.QUIT, RED)] if host.platform.quits else entries


def music(host: Host) -> Button:
    sound = host.profile.settings.sound
    return replace(entry_for(host, Command.SOUND), label=tr(_SOUNDS[sound]), icon=icon(sound))

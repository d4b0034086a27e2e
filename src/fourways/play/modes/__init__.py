"""The modes, one to a file. Each is found by being here, and nothing else lists them."""

import importlib
import pkgutil
from dataclasses import replace

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.foursquare import Position, Puzzle
from fourways.ishido import Game
from fourways.ishido.problems import is_problem
from fourways.play.matches.mode import AnyMode, Mode, Page, Setup
from fourways.play.matches.options import Option, Options


def _found() -> dict[str, AnyMode]:
    files = (
        importlib.import_module(f"{__name__}.{each.name}")
        for each in pkgutil.iter_modules(__path__)
    )
    modes = {each for file in files for each in vars(file).values() if isinstance(each, Mode)}
    return {mode.name: mode for mode in sorted(modes, key=lambda mode: mode.number)}


MODES = _found()
# Each game's plainest mode.
GAMES = {mode.game: mode for mode in MODES.values() if not (mode.key or mode.remote)}
PAGES: dict[str, Page] = {
    page.name: page
    for page in sorted(
        {mode.page for mode in MODES.values() if mode.page}, key=lambda it: it.number
    )
}
OPTIONS: dict[str, dict[str, Option]] = {
    game: {each.name: each for mode in MODES.values() if mode.game == game for each in mode.options}
    for game in GAMES
}


def setup_for(game: str, options: Options) -> Setup:
    """The mode that these options ask for. One that is off or None was not given."""
    given = {name: value for name in OPTIONS[game] if (value := options.get(name))}
    asked = [mode for mode in MODES.values() if mode.game == game and _is_asked_for(mode, given)]
    # The one that takes the fewest options has the most to say about them.
    asked = sorted(asked, key=lambda mode: len(mode.options)) or [GAMES[game]]
    for mode in asked:
        if not _strangers(mode, given):
            return mode.setup(**given)
    stranger = _strangers(mode := asked[0], given)[0]
    unsuited = Phrase("{name} does not apply to {game}", name=stranger, game=mode.title)
    raise FourwaysError(mode.refusal or unsuited)


def setup_to_open(opened: Game | Puzzle, opponent: str | None = None) -> Setup:
    if isinstance(opened, Puzzle):
        Position.start(opened)  # refuses pins that clash, before any game is replaced
        setup = GAMES["foursquare"].setup()
    elif is_problem(opened) and not opponent:
        setup = MODES["practice"].setup()
    else:
        setup = setup_for("ishido", {"players": opened.players, "opponent": opponent})
    return replace(setup, opened=opened)


def _is_asked_for(mode: AnyMode, given: Options) -> bool:
    name = mode.key.name if mode.key else ""
    return name in given and given[name] == mode.fixed.get(name, given[name])


def _strangers(mode: AnyMode, given: Options) -> list[str]:
    own = {each.name for each in mode.options}
    return [name for name in given if name not in own and given[name] != mode.implied.get(name)]

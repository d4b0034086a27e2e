"""What a site shows before Python has loaded. Its build asks for all of this in advance."""

from fourways.core.words import tr
from fourways.screens.art.emblem import emblem
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Group, Style, Text, column
from fourways.screens.scene import Align, Box, Piece, Scene


class LoadingScreen(Screen):
    """Stands in for the game that a link names."""

    @property
    def title(self) -> str:
        return ""

    def page(self) -> Group:
        mark = Piece("emblem", Box(0, 0, 300, 300), emblem())
        return column(
            Scene("emblem", "", 300, 300, (mark,), tall=128),
            Text("Fourways", Style.TITLE, Align.CENTRE),
            Text(words()["loading"], Style.QUIET, Align.CENTRE),
            centred=True,
        )


def words() -> dict[str, str]:
    return {
        "name": "Fourways",
        "description": tr("Ishido and FourSquare: two tile-matching classics."),
        "loading": tr("Loading the game…"),
        "needs_scripts": tr("Fourways needs JavaScript."),
    }


def failures() -> dict[str, str]:
    return {
        "unloaded": tr("The game could not be loaded. Check your connection."),
        "unstarted": tr("The game was downloaded, but this browser could not start it."),
        "too_old": tr(
            "This browser is too old for Fourways, which needs at least {browsers}.",
            browsers="Safari 16.5 (iOS 16.5) / Chrome 112 / Firefox 121",
        ),
        "no_webassembly": tr(
            "Fourways needs WebAssembly, which is turned off in this browser. Lockdown Mode and "
            "other strict security settings do that: make an exception for this site."
        ),
        "try_again": tr("Try again"),
    }

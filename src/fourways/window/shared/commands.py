"""Every command with its keys. The menu bar, the buttons and the shortcuts all come from here."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from fourways.play.wording import tr


class Command(Enum):
    NEW_GAME = ("New game", "Ctrl+N")
    OPTIONS = ("Size and digits…", "Ctrl+Shift+N")
    RESTART = ("Restart",)
    END_GAME = ("End game", "Esc")
    PAUSE = ("Pause", "P")
    OPEN = ("Open a record or puzzle…", "Ctrl+O")
    SAVE = ("Save the record…", "Ctrl+S")
    EXPORT = ("Export the puzzle…", "Ctrl+E")
    COPY = ("Copy result", "Ctrl+C")
    PASTE = ("Paste a friend's deal", "Ctrl+V")
    MENU = ("Menu", "Ctrl+M")
    QUIT = ("Quit", "Ctrl+Q")

    UNDO = ("Undo", "U", "Ctrl+Z")
    REDO = ("Redo", "R", "Ctrl+Shift+Z", "Ctrl+Y")
    MOVES = ("Moves", "M")
    TILES = ("Tiles", "T")
    HINT = ("Best move or hint", "?")
    SOLVE = ("Solve…", "Ctrl+L")
    FITS = ("What fits here", "F")
    STONES_FOR = ("Which stones fit here", "Shift+Return", "Shift+Space")
    SHIFT_LEFT = ("Shift left", "Ctrl+Left")
    SHIFT_UP = ("Shift up", "Ctrl+Up")
    SHIFT_DOWN = ("Shift down", "Ctrl+Down")
    SHIFT_RIGHT = ("Shift right", "Ctrl+Right")
    TRANSFER = ("Move store to board", "Ctrl+B")

    HALL = ("High scores",)
    STATISTICS = ("Statistics",)
    REPLAY = ("Replay",)
    REVIEW = ("Review", "Ctrl+R")
    PLAY_ON = ("Play on from here",)
    BEST_LINE = ("Watch the best line",)
    PLAY_AGAIN = ("Play this deal",)
    FIRST = ("Start", "Home")
    PREVIOUS = ("Previous", "Left")
    NEXT = ("Next", "Right")
    LAST = ("Finish", "End")
    WATCH = ("Watch", "W")
    BACK = ("Back", "Esc")

    SETTINGS = ("Settings",)
    COLOUR_MARKS = ("Mark each stone with its colour's letter",)
    SHOW_LEGAL = ("Always show the legal squares (a help)",)
    OUTLINE_DRAG = ("Drag an outline, not the tile",)
    ANIMATE = ("Animate moves",)
    FULL_SCREEN = ("Full screen", "F11")

    SOUND = ("Next of the three", "S")
    MUSIC = ("Music",)
    EFFECTS = ("Effects",)
    SILENCE = ("Silence",)

    HELP = ("Help", "F1", "Help")
    HOW_TO_PLAY = ("How to play", "Shift+F1")
    LESSON = ("Play the Ishido lesson",)
    PLAY = ("Play a real game",)
    CREDITS = ("Credits",)

    @property
    def label(self) -> str:
        return tr(self.value[0])

    @property
    def keys(self) -> list[QKeySequence]:
        return [QKeySequence(key) for key in self.value[1:]]

    @property
    def key_names(self) -> list[str]:
        return [key.toString(QKeySequence.SequenceFormat.NativeText) for key in self.keys]


Handlers = dict[Command, Callable[[], object]]

# A bar is a separator.
_MENUS = {
    "&Game": """NEW_GAME OPTIONS RESTART END_GAME PAUSE | OPEN SAVE EXPORT | COPY PASTE
        | MENU QUIT""",
    "&Move": """UNDO REDO HINT | MOVES TILES STONES_FOR
        | FITS SHIFT_LEFT SHIFT_UP SHIFT_DOWN SHIFT_RIGHT TRANSFER SOLVE""",
    "&View": """HALL STATISTICS | REPLAY PLAY_AGAIN REVIEW PLAY_ON BEST_LINE
        | FIRST PREVIOUS NEXT LAST WATCH BACK""",
    "S&ettings": "COLOUR_MARKS SHOW_LEGAL OUTLINE_DRAG ANIMATE | FULL_SCREEN",
    "&Sound": "MUSIC EFFECTS SILENCE | SOUND",
    "&Help": "HELP HOW_TO_PLAY LESSON | CREDITS",
}


def build_menu_bar(window: QMainWindow, run: Callable[[Command], None]) -> dict[Command, QAction]:
    actions = {}
    for title, names in _MENUS.items():
        menu = window.menuBar().addMenu(tr(title))
        for name in names.split():
            if name == "|":
                menu.addSeparator()
                continue
            command = Command[name]
            keys = ", ".join(command.key_names)
            action = actions[command] = menu.addAction(f"{command.label}\t{keys}".strip())
            action.triggered.connect(partial(_trigger, run, command))
            action.setAutoRepeat(command.name in ("UNDO", "REDO", "PREVIOUS", "NEXT"))
            # Esc closes the nearest thing first, so it goes to the widgets as a plain key.
            if "Esc" not in command.value:
                action.setShortcuts(command.keys)
    return actions


def _trigger(run: Callable[[Command], None], command: Command, _checked: bool = False) -> None:
    run(command)

"""Every command with its keys. The menus, the buttons and the shortcuts all come from here."""

from collections.abc import Callable
from enum import Enum

from fourways.core.squares import DOWN, LEFT, RIGHT, UP
from fourways.core.words import Phrase, tr


class Command(Enum):
    """A label, and the keys that give it. Two may share a key if no screen has both."""

    NEW_GAME = (Phrase("New game"), "Ctrl+N")
    OPTIONS = (Phrase("Options…"), "Ctrl+Shift+N")
    RESTART = (Phrase("Restart"),)
    END_GAME = (Phrase("End game"), "Escape")
    PAUSE = (Phrase("Pause"), "P")
    RESUME = (Phrase("Resume"), "P")
    OPEN = (Phrase("Open a record or puzzle…"), "Ctrl+O")
    SAVE = (Phrase("Save the record…"), "Ctrl+S")
    EXPORT = (Phrase("Save the puzzle…"), "Ctrl+E")
    SAVE_SOLUTION = (Phrase("Save the solution…"), "Ctrl+S")
    EXPORT_ALL = (Phrase("Export everything…"),)
    IMPORT = (Phrase("Import…"),)
    COPY = (Phrase("Share"), "Ctrl+C")
    PASTE = (Phrase("Friend's deal"), "Ctrl+V")
    HOME = (Phrase("Home"), "Ctrl+M", "Ctrl+Shift+M")
    QUIT = (Phrase("Quit"), "Ctrl+Q")

    UNDO = (Phrase("Undo"), "U", "Ctrl+Z")
    REDO = (Phrase("Redo"), "R", "Ctrl+Shift+Z", "Ctrl+Y")
    MOVES = (Phrase("Moves"), "M")
    TILES = (Phrase("Tiles"), "T")
    BEST_MOVE = (Phrase("Best move"), "?")
    STONES_FOR = (Phrase("Which stones fit a square"), "Shift+Enter", "Shift+Space")
    CHANCES = (Phrase("Chances"),)
    STONES_LEFT = (Phrase("Stones left"), "V")
    HINT = (Phrase("Hint"), "?")
    SOLVE = (Phrase("Solve…"), "Ctrl+L")
    FITS = (Phrase("Which tiles fit a square"), "F")
    SHIFT_LEFT = (Phrase("Shift left"), "Ctrl+Left")
    SHIFT_UP = (Phrase("Shift up"), "Ctrl+Up")
    SHIFT_DOWN = (Phrase("Shift down"), "Ctrl+Down")
    SHIFT_RIGHT = (Phrase("Shift right"), "Ctrl+Right")
    TRANSFER = (Phrase("Move a solved store to the board"), "Ctrl+B")
    TOOLS = (Phrase("Tools"), "T")
    NOTES = (Phrase("Notes"), "N")
    FILL_NOTES = (Phrase("Fill in notes"), "A")
    BLOCK = (Phrase("Lift a block"), "B")
    LOCK = (Phrase("Lock or unlock a tile"), "L")
    CHECKPOINT = (Phrase("Set a checkpoint"), "C")
    TAKE_BACK = (Phrase("Take back"), "X")
    KEEP = (Phrase("Keep"), "K")
    SORT_TOP = (Phrase("Sort by the top"), "Shift+Up")
    SORT_LEFT = (Phrase("Sort by the left"), "Shift+Left")
    SORT_RIGHT = (Phrase("Sort by the right"), "Shift+Right")
    SORT_BOTTOM = (Phrase("Sort by the bottom"), "Shift+Down")

    SEND_MOVE = (Phrase("Send your move"),)
    INVITE = (Phrase("Send the link"), "Ctrl+C")
    SEND_RESULT = (Phrase("Send your result"),)
    STANDINGS = (Phrase("Standings"),)
    RESIGN = (Phrase("Resign"),)
    CLOSE_ROUND = (Phrase("End the round now"),)
    MOVE_SEAT = (Phrase("Play on another device"),)
    LEAVE_ROOM = (Phrase("Forget this room"),)
    RESULT = (Phrase("Result"),)
    HALL = (Phrase("High scores"),)
    HISTORY = (Phrase("History"),)
    CHARTS = (Phrase("Charts"),)
    CALENDAR = (Phrase("Calendar"),)
    NEWER = (Phrase("Newer"),)
    OLDER = (Phrase("Older"),)
    REPLAY = (Phrase("Replay"),)
    RENAME = (Phrase("Rename…"),)
    REVIEW = (Phrase("Review"), "Ctrl+R")
    PLAY_ON = (Phrase("Play on from here"),)
    BEST_LINE = (Phrase("Watch the best line"),)
    PLAY_AGAIN = (Phrase("Play this deal"),)
    AGAIN = (Phrase("Play again"),)
    TRY_AGAIN = (Phrase("Try that move again"),)
    NEXT_SLIP = (Phrase("Next slip"), "Ctrl+Down")
    OWN_LINE = (Phrase("Your game"), "Ctrl+Up")
    MASTER = (Phrase("The master's game"),)
    SHARE_POSITION = (Phrase("Share this position"), "Ctrl+C")
    RIVAL = (Phrase("The rung's board"),)
    LADDER = (Phrase("Ladder"),)
    PRACTICE = (Phrase("Practice"),)
    NEXT_PROBLEM = (Phrase("Next problem"), "N")
    FIRST = (Phrase("First move"), "Home")
    PREVIOUS = (Phrase("Previous"), "Left")
    NEXT = (Phrase("Next"), "Right")
    LAST = (Phrase("Last move"), "End")
    WATCH = (Phrase("Watch"), "W")
    STOP = (Phrase("Stop"), "W")
    BACK = (Phrase("Back"), "Escape")

    SETTINGS = (Phrase("Settings"),)
    COLOUR_MARKS = (Phrase("Mark each stone with its colour's letter"),)
    SHOW_LEGAL = (Phrase("Always show the legal squares (a help)"),)
    OUTLINE_DRAG = (Phrase("Drag an outline, not the tile"),)
    SHOW_CLOCK = (Phrase("Show the clock"),)
    ANIMATE = (Phrase("Animate moves"),)
    FULL_SCREEN = (Phrase("Full screen"), "F11", "Ctrl+Shift+F")

    SOUND = (Phrase("Change the sound"), "S")
    MUSIC = (Phrase("Music"),)
    EFFECTS = (Phrase("Effects"),)
    SILENCE = (Phrase("Silence"),)

    HELP = (Phrase("Help"), "F1", "Help")
    HOW_TO_PLAY = (Phrase("How to play"), "Shift+F1")
    LESSON = (Phrase("Play the Ishido lesson"),)
    PUZZLE_LESSON = (Phrase("Play the FourSquare lesson"),)
    NEXT_BOARD = (Phrase("Next board"), "N")
    NEXT_DRILL = (Phrase("Next drill"), "D")
    SKIP = (Phrase("Skip"), "Escape")
    PLAY = (Phrase("Play a real game"),)
    CREDITS = (Phrase("Credits"),)

    CANCEL = (Phrase("Cancel"), "Escape")
    MORE = (Phrase("More"),)

    def __init__(self, phrase: Phrase, *keys: str) -> None:
        self.phrase, self.keys = phrase, keys

    @property
    def label(self) -> str:
        return tr(self.phrase)

    @property
    def icon(self) -> str:
        return _ICONS.get(self.name, "")

    @property
    def key_name(self) -> str:
        return key_name(self.keys[0]) if self.keys else ""

    def key_names(self, mac: bool) -> list[str]:
        """On a Mac, without those that belong to the system."""
        if not mac:
            return [key_name(key) for key in self.keys]
        own = (key for key in self.keys if key not in ("Ctrl+M", "F11"))
        return [key_name(key, mac=True) for key in own]


_ICONS = {
    name: icon
    for icon, names in {
        "plus": "NEW_GAME",
        "tools": "OPTIONS TOOLS",
        "again": "RESTART AGAIN TRY_AGAIN PLAY_AGAIN",
        "flag": "END_GAME CHECKPOINT SOLVE RESULT RESIGN CLOSE_ROUND",
        "pause": "PAUSE STOP",
        "play": "RESUME REPLAY WATCH PLAY PLAY_ON",
        "folder": "OPEN",
        "save": "SAVE EXPORT SAVE_SOLUTION EXPORT_ALL",
        "load": "IMPORT",
        "share": "COPY SHARE_POSITION SEND_MOVE INVITE SEND_RESULT",
        "link": "PASTE MOVE_SEAT",
        "back": "HOME BACK PREVIOUS NEWER",
        "next": "NEXT NEXT_BOARD NEXT_DRILL NEXT_PROBLEM OLDER",
        "first": "FIRST",
        "last": "LAST SKIP",
        "power": "QUIT",
        "undo": "UNDO TAKE_BACK OWN_LINE",
        "redo": "REDO",
        "eye": "MOVES FITS",
        "stones": "TILES",
        "bulb": "BEST_MOVE HINT BEST_LINE",
        "question": "STONES_FOR NEXT_SLIP",
        "diamond": "CHANCES",
        "grid": "STONES_LEFT BLOCK FILL_NOTES",
        "left": "SHIFT_LEFT TRANSFER",
        "up": "SHIFT_UP",
        "down": "SHIFT_DOWN",
        "right": "SHIFT_RIGHT",
        "lock": "LOCK",
        "tick": "KEEP",
        "list": "HALL STANDINGS",
        "clock": "HISTORY",
        "chart": "CHARTS",
        "calendar": "CALENDAR",
        "pencil": "RENAME NOTES",
        "search": "REVIEW",
        "steps": "RIVAL LADDER",
        "target": "PRACTICE",
        "gear": "SETTINGS",
        "corners": "FULL_SCREEN",
        "help": "HELP",
        "book": "HOW_TO_PLAY",
        "cap": "LESSON MASTER",
        "tile": "PUZZLE_LESSON",
        "info": "CREDITS",
        "close": "CANCEL LEAVE_ROOM",
        "more": "MORE",
    }.items()
    for name in names.split()
}
Handlers = dict[Command, Callable[[], object]]

ARROWS = {"Up": UP, "Left": LEFT, "Right": RIGHT, "Down": DOWN}
ACT_KEYS = ("Enter", "Space")
# A browser allows these only while it is handling a tap or a key.
NEED_GESTURE = (
    Command.COPY,
    Command.SHARE_POSITION,
    Command.SEND_MOVE,
    Command.INVITE,
    Command.SEND_RESULT,
    Command.MOVE_SEAT,
    Command.OPEN,
    Command.IMPORT,
    Command.FULL_SCREEN,
)
REPEATING = (Command.UNDO, Command.REDO, Command.PREVIOUS, Command.NEXT)
_KEY_SIGNS = {"Escape": "Esc", "Left": "←", "Up": "↑", "Right": "→", "Down": "↓"}
# One message, since the keys Home and Help are not called as the commands of those names are.
_KEY_CAPS = Phrase("Ctrl|Shift|Enter|Space|Esc|Home|End|Help")
# A bar is a separator.
_MENUS = {
    Phrase("Game"): """NEW_GAME OPTIONS AGAIN RESTART END_GAME PAUSE RESUME | OPEN SAVE EXPORT
        SAVE_SOLUTION | COPY SHARE_POSITION SEND_MOVE SEND_RESULT INVITE PASTE
        | STANDINGS RESIGN CLOSE_ROUND MOVE_SEAT LEAVE_ROOM
        | EXPORT_ALL IMPORT | HOME QUIT""",
    Phrase("Move"): """UNDO REDO BEST_MOVE CHANCES HINT | MOVES TILES STONES_LEFT STONES_FOR
        | FITS SHIFT_LEFT SHIFT_UP SHIFT_DOWN SHIFT_RIGHT TRANSFER SOLVE
        | FIRST PREVIOUS NEXT NEXT_BOARD NEXT_DRILL NEXT_PROBLEM LAST WATCH STOP""",
    Phrase("Tools"): """TOOLS | NOTES FILL_NOTES | BLOCK LOCK | CHECKPOINT TAKE_BACK KEEP
        | SORT_TOP SORT_LEFT SORT_RIGHT SORT_BOTTOM""",
    Phrase("View"): """HALL HISTORY CHARTS CALENDAR | RESULT REPLAY
        PLAY_AGAIN REVIEW MASTER RIVAL
        NEXT_SLIP OWN_LINE TRY_AGAIN PLAY_ON BEST_LINE
        RENAME | BACK""",
    Phrase(
        "Settings"
    ): "SETTINGS | COLOUR_MARKS SHOW_LEGAL OUTLINE_DRAG SHOW_CLOCK ANIMATE | FULL_SCREEN",
    Phrase("Sound"): "MUSIC EFFECTS SILENCE | SOUND",
    Phrase("Help"): "HELP HOW_TO_PLAY LADDER LESSON PRACTICE PUZZLE_LESSON SKIP | CREDITS",
}
MENUS = {
    title: [[Command[name] for name in group.split()] for group in names.split("|")]
    for title, names in _MENUS.items()
}


def key_name(key: str, mac: bool = False) -> str:
    """As it is written on a keyboard of the player's language."""
    caps = dict(zip(str(_KEY_CAPS).split("|"), tr(_KEY_CAPS).split("|"), strict=True))
    parts = [_KEY_SIGNS.get(part, part) for part in key.split("+")]
    if mac and key.startswith("Ctrl+"):
        return ("⇧⌘" if "Shift" in parts else "⌘") + caps.get(parts[-1], parts[-1])
    return "+".join(caps.get(part, part) for part in parts)

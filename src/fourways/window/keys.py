"""The mid-end's name for a key press."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}

_RENAMED = {"Return": "Enter", "Esc": "Escape", "Del": "Delete"}
_RENAMED |= {"PgUp": "PageUp", "PgDown": "PageDown"}
_UNNAMED = {"Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock"}
_NOT_LATIN = range(0x370, 0x110000)
# Runs of letters, each under the code of its first key.
_PC_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"}


def key_name(event: QKeyEvent) -> str:
    """As in "M", "?" or "Ctrl+Shift+Z"; empty for a key that means nothing by itself."""
    key, held, modifier = event.key(), event.modifiers(), Qt.KeyboardModifier
    name = (key in _NOT_LATIN and _latin_letter(event)) or QKeySequence(key).toString()
    if not name or not name.isprintable() or name in _UNNAMED or held & modifier.MetaModifier:
        return ""
    prefix = "Ctrl+" if held & modifier.ControlModifier else ""
    prefix += "Alt+" if held & modifier.AltModifier else ""
    if held & modifier.ShiftModifier and (prefix or len(name) > 1):
        prefix += "Shift+"
    return prefix + _RENAMED.get(name, name)


def _latin_letter(event: QKeyEvent) -> str:
    """The letter that the same physical key has on a US keyboard."""
    if sys.platform == "darwin":
        code, rows = event.nativeVirtualKey(), _MAC_ROWS
    else:  # X and Wayland count from 8
        code, rows = event.nativeScanCode() - (0 if sys.platform == "win32" else 8), _PC_ROWS
    letters = {at: letter for first, row in rows.items() for at, letter in enumerate(row, first)}
    return letters.get(code, "")

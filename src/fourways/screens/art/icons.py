"""The icons: lines on a square of 24 units."""

from functools import cache
from math import cos, pi, sin

from fourways.screens.art.svg import picture, stroke


def _ring(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0"


def _box(x: float, y: float, width: float, height: float) -> str:
    across, down = width - 3, height - 3
    corners = (
        f"q1.5 0 1.5 1.5v{down}q0 1.5 -1.5 1.5h{-across}q-1.5 0 -1.5 -1.5v{-down}q0 -1.5 1.5 -1.5"
    )
    return f"M{x + 1.5} {y}h{across}{corners}"


def _rays(inner: float, outer: float, count: int = 8, turn: float = 0) -> str:
    ways = ((cos(a), sin(a)) for n in range(count) for a in [2 * pi * (n + turn) / count])
    return "".join(
        f"M{12 + inner * x:.1f} {12 + inner * y:.1f}L{12 + outer * x:.1f} {12 + outer * y:.1f}"
        for x, y in ways
    )


_NOTES = "M9.5 17.5V6L19.5 4V15.5" + _ring(7, 17.5, 2.5) + _ring(17, 15.5, 2.5)
_SPEAKER = "M3.5 9.5H7L12 5V19L7 14.5H3.5Z"
_TRAY = "M4 15V19.5H20V15"
_WHOLE = _ring(12, 12, 9)
_LINES = {
    "back": "M14.5 5.5L8 12L14.5 18.5",
    "next": "M9.5 5.5L16 12L9.5 18.5",
    "first": "M6.5 5.5V18.5M17.5 5.5L11 12L17.5 18.5",
    "last": "M17.5 5.5V18.5M6.5 5.5L13 12L6.5 18.5",
    "left": "M19 12H5M11 6L5 12L11 18",
    "right": "M5 12H19M13 6L19 12L13 18",
    "up": "M12 19V5M6 11L12 5L18 11",
    "down": "M12 5V19M6 13L12 19L18 13",
    "more": _ring(5, 12, 0.7) + _ring(12, 12, 0.7) + _ring(19, 12, 0.7),
    "close": "M6 6L18 18M18 6L6 18",
    "tick": "M5 12.5L10 17.5L19 7",
    "plus": "M12 5V19M5 12H19",
    "play": "M7.5 4.5L19.5 12L7.5 19.5Z",
    "pause": "M8.5 5V19M15.5 5V19",
    "undo": "M8.5 4.5L4 9L8.5 13.5M4 9H14.5a5 5 0 0 1 0 10H9",
    "redo": "M15.5 4.5L20 9L15.5 13.5M20 9H9.5a5 5 0 0 0 0 10H15",
    "again": "M5.1 8A8 8 0 1 1 4 12.5M4.5 3.5V8.5H9.5",
    "eye": "M2.5 12Q12 -0.5 21.5 12Q12 24.5 2.5 12Z" + _ring(12, 12, 2.6),
    "bulb": "M9 15.5C9 13 6.5 12.2 6.5 8.8"
    "a5.5 5.5 0 0 1 11 0C17.5 12.2 15 13 15 15.5ZM9.8 19.5H14.2",
    "help": _WHOLE + _ring(12, 12, 3.8) + _rays(3.8, 9, 4, 0.5),
    "question": _WHOLE + "M9.3 9.6a2.7 2.6 0 1 1 3.8 2.4Q12 12.6 12 13.8M12 16.8V17",
    "info": _WHOLE + "M12 11V16.5M12 7.6V7.8",
    "clock": _WHOLE + "M12 7V12L15.5 14",
    "globe": _WHOLE + "M3 12H21M12 3Q19.5 12 12 21Q4.5 12 12 3",
    "target": _WHOLE + _ring(12, 12, 5) + _ring(12, 12, 1),
    "flag": "M5.5 21V4H18.5L15.5 8.5L18.5 13H5.5",
    "sun": _ring(12, 12, 3.8) + _rays(7, 9.3),
    "gear": _ring(12, 12, 2.6) + _ring(12, 12, 7) + _rays(7.4, 9.5, 8, 0.5),
    "grid": "".join(_box(x, y, 7, 7) for x in (3.5, 13.5) for y in (3.5, 13.5)),
    "board": _box(3.5, 3.5, 17, 17) + "M12 3.5V20.5M3.5 12H20.5",
    "tile": _box(3.5, 3.5, 17, 17) + "M4.5 4.5L19.5 19.5M19.5 4.5L4.5 19.5",
    "stones": _box(3.5, 8.5, 12, 12) + "M8.5 4.5H17.5Q19.5 4.5 19.5 6.5V15.5",
    "diamond": "M12 3L21 12L12 21L3 12Z",
    "cap": "M2.5 9.5L12 5L21.5 9.5L12 14ZM6.5 12V16.5Q12 21 17.5 16.5V12M21.5 9.5V15",
    "book": "M12 6.5Q8 3.8 3.5 5V18Q8 16.8 12 19.5Q16 16.8 20.5 18V5Q16 3.8 12 6.5V19.5",
    "chart": "M4 4V20H20M8 15L11.5 10.5L14.5 13L19.5 7",
    "steps": "M3.5 19.5H9V14.5H14.5V9.5H20V4.5",
    "list": "M9 6.5H20M9 12H20M9 17.5H20M4.3 6.5H4.7M4.3 12H4.7M4.3 17.5H4.7",
    "calendar": _box(4, 5.5, 16, 15) + "M4 10.5H20M8.5 3.5V7M15.5 3.5V7",
    "person": _ring(12, 8, 3.7) + "M5 20Q5 14.8 12 14.8T19 20",
    "people": _ring(9, 8.5, 3.2)
    + "M3 19.5Q3 15 9 15T15 19.5M15.5 5.5a3.2 3.2 0 0 1 0 6M18 15.3Q21 16.2 21 19.5",
    "computer": _box(3.5, 4.5, 17, 12) + "M12 16.5V20M8 20H16",
    "cup": "M7.5 4H16.5V10a4.5 4.5 0 0 1 -9 0Z"
    "M7.5 6H4Q4 11 7.7 11.3M16.5 6H20Q20 11 16.3 11.3M12 14.5V20M8 20H16",
    "medal": _ring(12, 15, 5.5) + "M8.6 10.5L5.5 3.5H10L12 8L14 3.5H18.5L15.4 10.5",
    "flame": "M12 3C12.5 8 18 9.5 18 15a6 6 0 0 1 -12 0Q6 12 8 10Q8.5 12 10 12.5C10 9 9.5 6 12 3Z",
    "music": _NOTES,
    "effects": _SPEAKER + "M15.5 9Q18 12 15.5 15M18.3 6.3Q23 12 18.3 17.7",
    "silence": _SPEAKER + "M16 9.5L21 14.5M21 9.5L16 14.5",
    "power": "M12 3V11.5M7.2 6.3a8 8 0 1 0 9.6 0",
    "share": _ring(6, 12, 2.5)
    + _ring(17.5, 5.5, 2.5)
    + _ring(17.5, 18.5, 2.5)
    + "M8.2 10.8L15.3 6.7M8.2 13.2L15.3 17.3",
    "link": "M9.5 14.5L14.5 9.5M11 7L13 5a4.2 4.2 0 0 1 6 6L17 13"
    "M13 17L11 19a4.2 4.2 0 0 1 -6 -6L7 11",
    "folder": "M3.5 19V5H9.5L11.5 8H20.5V19Z",
    "save": _TRAY + "M12 4V15M7.5 10.5L12 15L16.5 10.5",
    "load": _TRAY + "M12 15V4M7.5 8.5L12 4L16.5 8.5",
    "search": _ring(10.5, 10.5, 6.5) + "M15.3 15.3L20.5 20.5",
    "pencil": "M4 20L5 15.5L16 4.5L19.5 8L8.5 19ZM13.5 7L17 10.5",
    "tools": "M4 7H8M13 7H20M4 17H11M16 17H20" + _ring(10.5, 7, 2.5) + _ring(13.5, 17, 2.5),
    "lock": _box(5, 11, 14, 9.5) + "M8 11V7.5a4 4 0 0 1 8 0V11",
    "home": "M4 11L12 4L20 11V20H14.5V14H9.5V20H4Z",
    "corners": "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15",
}


@cache
def icon(name: str, colour: str = "currentColor") -> str:
    return name and picture(stroke(_LINES[name], colour, 1.8), width=24, height=24)

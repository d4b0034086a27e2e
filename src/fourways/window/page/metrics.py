"""How much room texts and buttons need."""

from fourways.screens.page import Actions, Button, Choice, Style, Text
from fourways.screens.scene import Align
from fourways.window.look import Face, Look, text_width

Area = tuple[int, int, int, int]  # x, y, width and height, in pixels

CONTROL, LOW_CONTROL, BUTTON_GAP = 36, 30, 8
SHARE_BEFORE = {Align.LEFT: 0, Align.CENTRE: 0.5, Align.RIGHT: 1}

_SIZES = {Style.TITLE: 28, Style.HEADING: 21, Style.FIGURE: 22, Style.SCORE: 52, Style.QUIET: 13}


def text_style(text: Text, look: Look) -> tuple[Face, str, int]:
    """Its face, its colour, and the height of a line."""
    colours, size = look.palette, _SIZES.get(text.style, 15)
    inks = {Style.QUIET: colours.quiet, Style.ACCENT: colours.accent, Style.ALARM: colours.alarm}
    inks[Style.SCORE] = colours.accent
    face = Face(look.px(size), serif=size > 15)
    return face, inks.get(text.style, colours.text), look.px(size * 1.34)


def is_marked(button: Button) -> bool:
    return bool(button.swatch) or button.on is not None


def button_face(button: Button, look: Look) -> Face:
    return Face(look.px(16 if button.swatch else 14))


def note_face(look: Look) -> Face:
    return Face(look.px(12))


def button_padding(button: Button, look: Look) -> tuple[int, int]:
    return look.px(40 if is_marked(button) else 13), look.px(13)


def button_width(button: Button, look: Look, noted: bool = True) -> int:
    width = text_width(button.label, button_face(button, look)) + sum(button_padding(button, look))
    if noted and button.note:
        width += text_width(button.note, note_face(look)) + look.px(12)
    return max(width, look.px(CONTROL if len(button.label) < 2 else 64))


def tabs(choice: Choice) -> tuple[Button, ...]:
    options = enumerate(choice.options)
    return tuple(Button("", option, primary=at == choice.chosen) for at, option in options)


def tab_row(choice: Choice) -> Actions:
    return Actions(tabs(choice))


def actions_width(actions: Actions, look: Look, noted: bool = True) -> int:
    widths = [button_width(button, look, noted) for button in actions.buttons]
    if actions.columns:
        widths = [max(widths, default=0)] * actions.columns
    return sum(widths) + look.px(BUTTON_GAP) * max(0, len(widths) - 1)


def row_gap(actions: Actions, look: Look) -> int:
    return look.px(2 if all(button.swatch for button in actions.buttons) else 6)


def button_rows(actions: Actions, look: Look, width: int) -> list[list[int]]:
    """The buttons' widths, row by row. The notes go before a second row is begun."""
    gap, count = look.px(BUTTON_GAP), len(actions.buttons)
    if columns := actions.columns:
        each = (width + gap) // columns - gap
        return [[each] * min(columns, count - first) for first in range(0, count, columns)]
    noted = actions_width(actions, look) <= width
    rows: list[list[int]] = []
    for button in actions.buttons:
        own = min(width, button_width(button, look, noted))
        if not rows or sum(rows[-1]) + gap * len(rows[-1]) + own > width:
            rows.append([])
        rows[-1].append(own)
    return rows


def button_boxes(actions: Actions, look: Look, width: int, height: int) -> list[Area]:
    rows, across = button_rows(actions, look, width), look.px(BUTTON_GAP)
    down, boxes = row_gap(actions, look), []
    each = (height + down) // max(1, len(rows)) - down
    for at, row in enumerate(rows):
        x = int((width + across - sum(row) - across * len(row)) * SHARE_BEFORE[actions.align])
        for own in row:
            boxes.append((x, at * (each + down), own, each))
            x += own + across
    return boxes

"""How much room texts and buttons need. Words that are short of room wrap, and never shrink."""

import re
from typing import NamedTuple

from fourways.screens.page import Actions, Button, Choice, Face, Style, Text
from fourways.screens.scene import Align
from fourways.window.look import Look, Typeface, text_width, wrapped

Area = tuple[int, int, int, int]  # x, y, width and height, in pixels

CONTROL = 44
ARROW = 48  # a choice's, with the gap beside it
SHARE_BEFORE = {Align.LEFT: 0, Align.CENTRE: 0.5, Align.RIGHT: 1}
SIGNS = "←", "→", "↑", "↓"  # labels that are drawn, since fonts have them thin or not at all

_LOW_CONTROL = 30
_PLAIN = Typeface(15), 20
_STYLES = {  # each with the height of a line
    Style.TITLE: (Typeface(28, serif=True), 36),
    Style.HEADING: (Typeface(21, serif=True), 27),
    Style.FIGURE: (Typeface(22, serif=True), 28),
    Style.SCORE: (Typeface(52, serif=True), 58),
    Style.NAME: (Typeface(16, bold=True), 20),
    Style.CAPTION: (Typeface(12, bold=True, capitals=True), 18),
    Style.QUIET: (Typeface(13), 17),
}
_WORD = re.compile(r"[!-\u2e7f]+|.")  # Japanese may be broken after any letter


class Height(NamedTuple):
    """The least that a block can do with, and what it would like."""

    least: int
    wanted: int


class Words(NamedTuple):
    """A text, broken into lines."""

    lines: tuple[str, ...]
    face: Typeface
    leading: int

    @property
    def width(self) -> int:
        return text_width("\n".join(self.lines), self.face)

    @property
    def height(self) -> int:
        return len(self.lines) * self.leading


def words(text: str, face: Typeface, leading: int, width: int) -> Words:
    return Words(wrapped(text, face, max(1, width)) if text else (), face, leading)


def text_words(text: Text, look: Look, width: int) -> Words:
    face, leading = _STYLES.get(text.style, _PLAIN)
    face = face._replace(size=look.px(face.size), bold=face.bold or bool(text.icon))
    return words(text.text, face, look.px(leading), width - text_indent(text, look))


def text_indent(text: Text, look: Look) -> int:
    return look.px(26) if text.icon else 0


def option_words(option: str, look: Look, width: int) -> Words:
    return words(option, Typeface(look.px(15)), look.px(18), width - 2 * look.px(ARROW + 4))


def control_height(look: Look, wanted: int = CONTROL) -> Height:
    """Sooner than scroll, a control gets lower, except at a phone's size, which means a finger."""
    return Height(look.px(wanted if look.compact else _LOW_CONTROL), look.px(wanted))


class Parts(NamedTuple):
    """What a button shows at some width."""

    margin: int
    mark: int  # the side of its icon, swatch or tick box
    indent: int  # that, with the gap after it
    label: Words
    detail: Words
    note: Words


def button_parts(button: Button, look: Look, width: int) -> Parts:
    """Short of room, a button drops its note, then narrows its margins, and then wraps."""
    px, face, small = look.px, _label_face(button, look), Typeface(look.px(13))
    margin, mark, indent = _spacing(button, look)
    label, note = _label(button), _note(button)
    if button.face is Face.ENTRY:
        room = width - 2 * margin - indent - max(px(16), text_width(note, small) + px(8))
    else:
        if button_width(button, look) > width:
            note = ""
            margin = max(px(3), min(margin, (width - indent - text_width(label, face)) // 2))
        room = width - 2 * margin - indent
    return Parts(
        margin,
        mark,
        indent,
        words(label, face, px(13) if button.face is Face.TOOL else round(face.size * 1.2), room),
        words(button.detail if button.face is Face.ENTRY else "", small, px(17), room),
        words(note, small, px(17), width),
    )


def button_width(button: Button, look: Look, noted: bool = True) -> int:
    """At which nothing wraps."""
    (margin, _, indent), px, small = _spacing(button, look), look.px, Typeface(look.px(13))
    width = text_width(_label(button), _label_face(button, look))
    if button.face is Face.ENTRY:
        width = max(width, text_width(button.detail, small)) + px(16)
    if noted and _note(button):
        width += text_width(button.note, small) + px(12)
    least = 64 if len(_label(button)) > 1 else CONTROL
    return max(px(least), width + indent + 2 * margin) if _label(button) else px(CONTROL)


def button_height(button: Button, look: Look, width: int) -> Height:
    parts, px = button_parts(button, look, width), look.px
    lettering = parts.label.height + parts.detail.height
    if button.face is Face.TOOL:
        return Height(*[max(px(46), lettering + px(30))] * 2)
    least, wanted = control_height(
        look, 56 if button.face is Face.ENTRY and button.swatch else CONTROL
    )
    inside = max(lettering, parts.mark)
    return Height(max(least, inside + px(4)), max(wanted, inside + px(10)))


def _label(button: Button) -> str:
    return "" if button.face is Face.ICON or button.label in SIGNS else button.label


def _note(button: Button) -> str:
    return "" if button.face in (Face.TOOL, Face.ICON) else button.note


def _label_face(button: Button, look: Look) -> Typeface:
    if button.face is Face.TOOL:
        return Typeface(look.px(12), bold=button.current)
    return Typeface(look.px(16 if button.face is Face.ENTRY else 15), bold=button.on is None)


def _spacing(button: Button, look: Look) -> tuple[int, int, int]:
    """Its margin, its mark and its indent."""
    px, entry = look.px, button.face is Face.ENTRY
    if button.face in (Face.TOOL, Face.ICON):
        return px(6), px(22), 0
    if button.on is not None:
        return px(14 if entry else 6), px(18), px(28)
    mark = (34 if entry else 26) if button.swatch else 20 if button.icon else 0
    margin = 14 if entry else 10 if button.face is Face.FLAT else 16
    return px(margin), px(mark), px(mark and mark + (12 if entry else 8))


def _narrowest(button: Button, look: Look) -> int:
    """At which no word is broken."""
    face = _label_face(button, look)
    longest = max((text_width(word, face) for word in _WORD.findall(_label(button))), default=0)
    return longest + _spacing(button, look)[2] + 2 * look.px(3)


def tabs(choice: Choice) -> tuple[Button, ...]:
    options = enumerate(choice.options)
    return tuple(Button("", option, primary=at == choice.chosen) for at, option in options)


def tab_row(choice: Choice) -> Actions:
    return Actions(tabs(choice))


def is_list(block: object) -> bool:
    return isinstance(block, Actions) and any(each.face is Face.ENTRY for each in block.buttons)


def actions_width(actions: Actions, look: Look, noted: bool = True) -> int:
    widths = [button_width(button, look, noted) for button in actions.buttons]
    if columns := 1 if is_list(actions) else actions.columns:
        widths = [max(widths, default=0)] * columns
    return sum(widths) + _gaps(actions, look)[0] * max(0, len(widths) - 1)


def actions_height(actions: Actions, look: Look, width: int) -> Height:
    rows = [_row_height(row, look) for row in _rows(actions, look, width)]
    gaps = _gaps(actions, look)[1] * max(0, len(rows) - 1)
    return Height(gaps + sum(row.least for row in rows), gaps + sum(row.wanted for row in rows))


def button_boxes(actions: Actions, look: Look, width: int, height: int) -> list[Area]:
    (across, down), (least, wanted) = _gaps(actions, look), actions_height(actions, look, width)
    kept = min(1, max(0, height - least) / (wanted - least or 1))
    boxes, y = [], 0
    for row in _rows(actions, look, width):
        spare = width + across - sum(own + across for _, own in row)
        x, (low, high) = int(spare * SHARE_BEFORE[actions.align]), _row_height(row, look)
        tall = low + int((high - low) * kept)
        for _, own in row:
            boxes.append((x, y, own, tall))
            x += own + across
        y += tall + down
    return boxes


def _gaps(actions: Actions, look: Look) -> tuple[int, int]:
    """Across and down."""
    if any(each.face in (Face.TOOL, Face.ICON, Face.ENTRY) for each in actions.buttons):
        return 0, 0
    return look.px(8), 0 if any(each.on is not None for each in actions.buttons) else look.px(6)


def _rows(actions: Actions, look: Look, width: int) -> list[list[tuple[Button, int]]]:
    """The buttons with their widths. The notes go before a second row is begun."""
    buttons, gap = actions.buttons, _gaps(actions, look)[0]
    if columns := 1 if is_list(actions) else actions.columns:
        widths = _columns(buttons, columns, look, width + gap - gap * columns)
        return [
            list(zip(buttons[first:], widths, strict=False))
            for first in range(0, len(buttons), columns)
        ]
    noted = actions_width(actions, look) <= width
    rows: list[list[tuple[Button, int]]] = []
    for button in buttons:
        own = min(width, button_width(button, look, noted))
        if not rows or sum(each + gap for _, each in rows[-1]) + own > width:
            rows.append([])
        rows[-1].append((button, own))
    return rows


def _columns(buttons: tuple[Button, ...], count: int, look: Look, room: int) -> list[int]:
    """They are equal, except that a long word widens its own."""
    if count == 1:
        return [room]
    widths = [
        max((_narrowest(each, look) for each in buttons[at::count]), default=0)
        for at in range(count)
    ]
    if sum(widths) > room:
        return [room // count] * count
    for done, at in enumerate(sorted(range(count), key=lambda at: -widths[at])):
        widths[at] = max(widths[at], room // (count - done))
        room -= widths[at]
    return widths


def _row_height(row: list[tuple[Button, int]], look: Look) -> Height:
    return Height(*map(max, zip(*(button_height(b, look, own) for b, own in row), strict=True)))

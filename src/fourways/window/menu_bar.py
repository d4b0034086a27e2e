"""The menu bar."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from fourways.screens.display import Menu
from fourways.window.look import Look, escaped
from fourways.window.page.controls import Listener

_STYLE = """
QMenuBar { background: $bar; color: $quiet; padding: 1px 2px; font: 14px $sans; }
QMenuBar::item { padding: 3px 10px; background: transparent; }
QMenuBar::item:selected { background: $raised; color: $text; border-radius: 4px; }
QMenu { background: $panel; color: $text; border: 1px solid $line; padding: 5px; font: 14px $sans; }
QMenu::item { padding: 5px 22px 5px 14px; border-radius: 4px; }
QMenu::item:selected { background: $line; }
QMenu::item:disabled { color: $disabled; }
QMenu::separator { height: 1px; background: $line; margin: 5px 8px; }
"""


def _with_mnemonics(titles: Iterable[str]) -> Iterator[str]:
    """Each title, with the first of its letters that is still free marked for Alt."""
    taken = set()
    for title in titles:
        at = next((at for at, c in enumerate(title) if c.isalnum() and c.lower() not in taken), 0)
        taken.add(title[at].lower())
        yield f"{escaped(title[:at])}&{escaped(title[at:])}"


class MenuBar(QMenuBar):
    """Its menus are filled as they open, so a move or a start costs nothing here."""

    def __init__(self, parent: QWidget, listener: Listener) -> None:
        super().__init__(parent)
        self._listener = listener
        self._made_for: object = None
        self._popups: list[QMenu] = []

    def match(self, menus: tuple[Menu, ...], look: Look) -> None:
        self._menus, titles = menus, [menu.title for menu in menus]
        if self._made_for == (titles, look.palette):
            return
        self._made_for = titles, look.palette
        self.setStyleSheet(look.style(_STYLE))
        self.clear()
        for popup in self._popups:
            popup.deleteLater()
        self._popups = [self.addMenu(title) for title in _with_mnemonics(titles)]
        for at, popup in enumerate(self._popups):
            popup.aboutToShow.connect(partial(self._fill, at))
            popup.triggered.connect(lambda action: self._listener.act(action.data()))
            if self.isNativeMenuBar():  # which hides an empty menu
                self._fill(at)

    def _fill(self, at: int) -> None:
        popup = self._popups[at]
        popup.clear()
        for group in self._menus[at].groups:
            popup.addSeparator()  # Qt leaves out one that would come first
            for item in group:
                # A Mac would make a real shortcut of whatever follows a tab.
                gap = "    " if self.isNativeMenuBar() else "\t"
                action = popup.addAction(escaped(f"{item.label}{gap}{item.note}".strip()))
                action.setData(item.key)
                action.setEnabled(item.enabled)
                action.setCheckable(item.on is not None)
                action.setChecked(bool(item.on))

"""How a screen reader comes to the widgets that describe themselves."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface


def _interface_for(_class_name: str, thing: QObject) -> QAccessibleInterface | None:
    return thing.interface() if hasattr(thing, "interface") else None


@cache
def install_interfaces() -> None:
    """From now on, Qt asks any object that has an `interface` method. PySide takes one factory."""
    QAccessible.installFactory(_interface_for)

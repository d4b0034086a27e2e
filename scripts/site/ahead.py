"""Imports what the game's modules import late. imported.mjs runs it, to learn what that is."""

import importlib

from fourways.core import dates, words


def import_all() -> None:
    for name in ("difflib", "gzip", "html", "pickle"):
        importlib.import_module(name)
    # Libraries import more when they are first used.
    for language in reversed(words.languages()):
        words.speak(language)
        words.name_of(language)
        words.number(0)
        dates.written(dates.today(), "yMMMd")

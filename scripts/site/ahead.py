"""Imports all that a page would as it went along. imported.mjs runs it, to learn what that is."""

import importlib
import pkgutil

from fourways import screens
from fourways.core import dates, words


def import_all() -> None:
    walked = pkgutil.walk_packages(screens.__path__, f"{screens.__name__}.")
    ours = "fourways.web.bridge", "fourways.web.rest", "fourways.web.worker"
    for name in (*ours, "difflib", "gzip", "html", "pickle", *(each.name for each in walked)):
        importlib.import_module(name)
    # Libraries import more when they are first used.
    for language in reversed(words.languages()):
        words.speak(language)
        words.name_of(language)
        words.number(0)
        dates.written(dates.today(), "yMMMd")

"""Everything that a player reads passes through here, to be translated by gettext.

A sentence is written whole, as a literal, where Babel can extract it: in a call of `tr`,
`counted`, `Phrase` or `Counted`. The first two translate at once. The other two wait until `tr`
is given them, so they suit tables, errors, and answers that come from another process.
"""

import gettext
import io
import os
import pkgutil
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

_LOCALES = "fourways.locales"
_ENGLISH = _language = gettext.NullTranslations()


@cache
def languages() -> list[str]:
    """English, and each that has a catalogue."""
    from importlib import resources

    names = (each.name for each in resources.files(_LOCALES).iterdir())
    return ["en", *sorted({name[:-3] for name in names if name.endswith((".po", ".mo"))})]


def asked_for() -> list[str]:
    """The languages that the environment names, as gettext reads it."""
    values = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return [name for value in filter(None, values) for name in value.split(":")]


def first_known(wanted: Iterable[str]) -> str:
    """Names are as in "de", "de-AT" or "de_AT.UTF-8"."""
    for name in filter(None, wanted):
        code = re.split("[-_.@]", name)[0].lower()
        if code in ("en", "c", "posix"):
            break
        if code in languages():
            return code
    return "en"


def speak(language: str | gettext.NullTranslations) -> None:
    """Translate into one of `languages`, or by this catalogue, from now on."""
    global _language
    _language = _catalogue(language) if isinstance(language, str) else language


def language() -> str:
    return _language.info().get("language", "en")


def name_of(language: str) -> str:
    """As its speakers write it."""
    from babel import Locale

    return (Locale(language).display_name or language).title()


def compiled(language: str) -> bytes:
    """Its catalogue, as gettext reads it. The site's build does this in advance."""
    with suppress(FileNotFoundError):
        return pkgutil.get_data(_LOCALES, f"{language}.mo") or b""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    source = io.BytesIO(pkgutil.get_data(_LOCALES, f"{language}.po") or b"")
    write_mo(result := io.BytesIO(), read_po(source), use_fuzzy=False)
    return result.getvalue()


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return _ENGLISH if language == "en" else gettext.GNUTranslations(io.BytesIO(compiled(language)))


class Figure(NamedTuple):
    """A number in a phrase, which is written as the phrase's language writes numbers."""

    value: float
    decimals: int = 0

    def written(self, language: gettext.NullTranslations) -> str:
        if language is _ENGLISH:  # which spares the first screen the loading of Babel
            return f"{self.value:,.{self.decimals}f}"
        from babel.numbers import format_decimal

        pattern = "#,##0." + "0" * self.decimals if self.decimals else "#,##0"
        return format_decimal(self.value, pattern, language.info().get("language", "en"))


class Phrase:
    """A sentence that is not yet translated. Its values may be phrases too; `str` is English."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values: Mapping[str, object] = values

    def written(self, language: gettext.NullTranslations) -> str:
        values = {
            name: value.written(language) if isinstance(value, Phrase | Figure) else value
            for name, value in self.values.items()
        }
        return self._wording(language).format(**values)

    def _wording(self, language: gettext.NullTranslations) -> str:
        return self.template and language.gettext(self.template)  # "" names a catalogue's header

    def __str__(self) -> str:
        return self.written(_ENGLISH)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


class Counted(Phrase):
    """A phrase whose form depends on a count, which it shows as {n}."""

    def __init__(self, count: int, one: str, many: str, /, **values: object) -> None:
        super().__init__(one, n=Figure(count), **values)
        self.count, self.many = count, many

    def _wording(self, language: gettext.NullTranslations) -> str:
        return language.ngettext(self.template, self.many, self.count)


def tr(text: str | Phrase, /, **values: object) -> str:
    """`text` in the player's language, with `values` in its {fields}."""
    return (text if isinstance(text, Phrase) else Phrase(text, **values)).written(_language)


def counted(count: int, one: str, many: str, /, **values: object) -> str:
    return tr(Counted(count, one, many, **values))


def listed(things: Iterable[object]) -> Phrase:
    """One or more names or phrases, as in "a1, b2 and c3"."""
    others, *rest = things
    if not rest:
        return Phrase("{last}", last=others)
    for each in rest[:-1]:
        others = Phrase("{others}, {last}", others=others, last=each)
    return Phrase("{others} and {last}", others=others, last=rest[-1])


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def spaced(*sentences: str) -> str:
    """Full-width stops bring their own space."""
    return re.sub("(?<=[\u3002\uff01\uff1f]) ", "", " ".join(filter(None, sentences)))


def number(value: float, decimals: int = 0) -> str:
    return Figure(value, decimals).written(_language)


def percent(share: float) -> str:
    return tr("{n}%", n=round(100 * share))


def stopwatch(seconds: float) -> str:
    """A time, as in "1:42" or "1:02:03"."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

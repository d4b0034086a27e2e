"""Everything that a player reads passes through here, to be translated by gettext.

A sentence is written whole, as a literal, where Babel can extract it: in a call of `tr`,
`counted`, `Phrase` or `Counted`. The first two translate at once. The other two wait until `tr`
is given them, so they suit tables, errors, and answers that come from another process.
"""

import gettext
from collections.abc import Iterable, Mapping
from pathlib import Path

_ENGLISH = _language = gettext.NullTranslations()


def speak(language: gettext.NullTranslations | None = None) -> None:
    """Translate into `language` from now on or, with none, into the system's."""
    global _language
    locales = Path(__file__).parents[1] / "locales"
    _language = language or gettext.translation("fourways", locales, fallback=True)


class Phrase:
    """A sentence that is not yet translated. Its values may be phrases too; `str` is English."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values: Mapping[str, object] = values

    def render(self, language: gettext.NullTranslations) -> str:
        values = {
            name: value.render(language) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return self._wording(language).format(**values)

    def _wording(self, language: gettext.NullTranslations) -> str:
        return language.gettext(self.template)

    def __str__(self) -> str:
        return self.render(_ENGLISH)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


class Counted(Phrase):
    """A phrase whose form depends on a count, which it shows as {n}."""

    def __init__(self, count: int, one: str, many: str, /, **values: object) -> None:
        super().__init__(one, n=number(count), **values)
        self.count, self.many = count, many

    def _wording(self, language: gettext.NullTranslations) -> str:
        return language.ngettext(self.template, self.many, self.count)


def tr(text: str | Phrase, /, **values: object) -> str:
    """`text` in the player's language, with `values` in its {fields}."""
    return (text if isinstance(text, Phrase) else Phrase(text, **values)).render(_language)


def counted(count: int, one: str, many: str, /, **values: object) -> str:
    return tr(Counted(count, one, many, **values))


def listed(things: Iterable[object]) -> Phrase:
    """One or more names that need no translating, as in "a1, b2 and c3"."""
    *others, last = map(str, things)
    if not others:
        return Phrase("{last}", last=last)
    return Phrase("{others} and {last}", others=", ".join(others), last=last)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def spaced(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def number(value: float, decimals: int = 0) -> str:
    return f"{value:,.{decimals}f}"


def stopwatch(seconds: float) -> str:
    """A time, as in "1:42" or "1:02:03"."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

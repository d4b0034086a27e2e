"""Sentences that the rules can build and the window can still translate."""

from collections.abc import Callable, Iterable


class Phrase:
    """An English template and its values, which may be phrases too."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


def listed(things: Iterable[object]) -> Phrase:
    """One or more things, as in "a1, b2 and c3"."""
    *others, last = map(str, things)
    if not others:
        return Phrase("{last}", last=last)
    return Phrase("{others} and {last}", others=", ".join(others), last=last)


def stopwatch(seconds: float) -> str:
    """A time, as in "1:42" or "1:02:03"."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

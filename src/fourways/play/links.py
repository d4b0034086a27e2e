"""The query of a link to the site, as in "play=foursquare&size=5&digits=8&deal=7"."""

import difflib
import html
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from fourways.core.errors import FourwaysError
from fourways.core.text import narrowed, quoted
from fourways.core.words import Phrase
from fourways.ishido.rules import ISHID_O_MATIC
from fourways.play.options import OPTIONS, READERS, number_in, one_of, options_of, setup_for
from fourways.play.setup import Setup

_READERS: dict[str, Callable[[str], Any]] = READERS | {
    "play": one_of(*OPTIONS),
    "target": number_in(range(10**12)),
}
_LINK = re.compile(r"\?[^\s?]*\bplay=\S+", re.IGNORECASE)
# A link's own "&" may look like an entity that lacks its semicolon, as in "&copy=1".
_ENTITY = re.compile(r"&#?\w+;")
# Of the message around a link: a quote, a bracket or another script and all that follows it,
# or closing punctuation. Before a digit, such a sign is damage instead.
_PROSE = re.compile(
    r"""(?<=\w)\W*?(?:["'`<>()[\]{}|#]|[^ -~])(?!\d).*|(?<![\W_])[\W_]+$""", re.ASCII
)


def link_for(setup: Setup) -> str:
    if setup.deal and setup.rules == ISHID_O_MATIC:
        setup = replace(setup, rules=None)
    game, options = options_of(setup)
    return urlencode(
        {"play": game} | options | ({} if setup.target is None else {"target": setup.target})
    )


def link_in(message: str) -> Setup | None:
    """The game of the first link in it, if there is one."""
    link = _LINK.search(message)
    return read_link(link[0]) if link else None


def read_link(query: str) -> Setup | None:
    """None if it asks for nothing. Messengers add keys of their own, which are passed over."""
    options = {}
    for key, text in _pairs(query):
        if (name := key.lower()) in _READERS:
            try:
                options[name] = _READERS[name](text)
            except FourwaysError as error:
                raise FourwaysError(
                    Phrase("{name}: {cause}", name=name, cause=error.reason)
                ) from None
        elif near := difflib.get_close_matches(name[:20], _READERS, 1, 0.75):
            raise FourwaysError(
                Phrase(
                    "{item} is no option; it may stand for {name}", item=quoted(key), name=near[0]
                )
            )
    if not options:
        return None
    if (game := options.pop("play", None)) is None:
        raise FourwaysError(Phrase("it names no game: add play=ishido or play=foursquare"))
    target = options.pop("target", None)
    for name in sorted(options.keys() - OPTIONS[game]):
        raise FourwaysError(Phrase("{name} does not apply to {game}", name=name, game=game))
    if game == "ishido" and "deal" in options:  # the same game for whoever follows it
        options.setdefault("rules", ISHID_O_MATIC)
    return replace(setup_for(game, options), linked=True, target=target)


def _pairs(query: str) -> list[tuple[str, str]]:
    """Its keys and values, as they were before a message or a page took them in."""
    plain = _ENTITY.sub(lambda entity: html.unescape(entity[0]), query.lstrip("?"))
    pairs = parse_qsl(plain, keep_blank_values=True)
    return [(_bare(re.sub("(?i)^(amp;)+", "", key)), _bare(text)) for key, text in pairs]


def _bare(text: str) -> str:
    return _PROSE.sub("", narrowed(text).strip())

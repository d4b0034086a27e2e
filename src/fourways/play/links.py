"""The query of a link to the site, as in "play=foursquare&size=5&digits=8&deal=7"."""

import difflib
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from fourways.core.errors import FourwaysError
from fourways.core.text import quoted
from fourways.core.words import Phrase
from fourways.ishido.rules import ISHID_O_MATIC
from fourways.play.options import OPTIONS, READERS, number_in, one_of, options_of, setup_for
from fourways.play.setup import Setup

_READERS: dict[str, Callable[[str], Any]] = READERS | {
    "play": one_of(*OPTIONS),
    "target": number_in(range(10**12)),
}


def link_for(setup: Setup) -> str:
    if setup.deal and setup.rules == ISHID_O_MATIC:
        setup = replace(setup, rules=None)
    game, options = options_of(setup)
    return urlencode(
        {"play": game} | options | ({} if setup.target is None else {"target": setup.target})
    )


def read_link(query: str) -> Setup | None:
    """None if it asks for nothing. Messengers add keys of their own, which are passed over."""
    options = {}
    for key, text in parse_qsl(query.lstrip("?"), keep_blank_values=True):
        if (name := key.lower()) in _READERS:
            try:
                options[name] = _READERS[name](text.strip())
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

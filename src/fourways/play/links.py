"""The query of a link to the site, as in "play=foursquare&size=5&digits=8&deal=7"."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce
from typing import Any
from urllib.parse import parse_qsl, urlencode

from fourways.core.errors import FourwaysError
from fourways.core.names import tidy_name
from fourways.core.text import narrowed, quoted
from fourways.core.words import Phrase
from fourways.ishido import Game, Square
from fourways.ishido.rules import RULE_SETS
from fourways.play.matches.mode import Setup
from fourways.play.matches.options import Options, number_in, one_of, read_named
from fourways.play.modes import GAMES, OPTIONS, setup_for
from fourways.storage.entries import Entry


def read_moves(text: str) -> tuple[Square, ...]:
    return tuple(map(Square.parse, re.findall(r"[^\s.,]+", text)))


_READERS: dict[str, Callable[[str], Any]] = {
    **{name: option.read for options in OPTIONS.values() for name, option in options.items()},
    "play": one_of(*GAMES),
    "moves": read_moves,
    "target": number_in(range(10**12)),
}
_OF_A_RESULT = {"score": range(10**9), "four_ways": range(31), "stones_left": range(67)}
_LINK = re.compile(r"\?[^\s?]*\bplay=\S+", re.IGNORECASE)
# A link's own "&" may look like an entity that lacks its semicolon, as in "&copy=1".
_ENTITY = re.compile(r"&#?\w+;")
# Of the message around a link: a quote, a bracket or another script and all that follows it,
# or closing punctuation. Before a digit, such a sign is damage instead.
_PROSE = re.compile(
    r"""(?<=\w)\W*?(?:["'`<>()[\]{}|#]|[^ -~])(?!\d).*|(?<![\W_])[\W_]+$""", re.ASCII
)


def link_for(setup: Setup) -> str:
    pairs, options = {"play": setup.mode.game}, OPTIONS[setup.mode.game]
    if "word" in setup.sent:
        pairs["word"] = setup.sent["word"]
    for name, value in setup.options.items():
        if not (setup.deal and value == options[name].plain):
            pairs[name] = "1" if value is True else value
    return urlencode(pairs | ({} if setup.target is None else {"target": setup.target}))


def with_moves(setup: Setup, moves: Iterable[Square]) -> Setup:
    """The same deal, played so far. It starts as a game from a file does."""
    if setup.mode.game != "ishido" or "deal" not in setup.options or setup.mode.dated:
        raise FourwaysError(
            Phrase("moves go with a deal number of Ishido, and not with a day or a tournament")
        )
    options = setup.the_same_for_all().options
    game = Game.from_deal(
        options["deal"], rules=RULE_SETS[options["rules"]], players=setup.mode.players
    )
    return replace(setup, opened=reduce(Game.place, moves, game))


def link_to_position(address: str, game: Game) -> str:
    """With no site's address, it is a link that Friend's deal takes."""
    if not game.deal:
        raise FourwaysError(Phrase("This game has no deal number. Send its file instead."))
    setup = setup_for("ishido", {"deal": game.deal, "rules": game.rules, "players": game.players})
    moves = f"&moves={'.'.join(map(str, game.moves))}" if game.moves else ""
    return f"{address or 'Fourways '}?{link_for(setup)}{moves}"


def link_to_result(entry: Entry) -> str:
    """It leads somewhere only where the entry is stored."""
    return urlencode({"result": entry.id.split()[0]})


def result_in(query: str) -> str:
    return dict(_pairs(query)).get("result", "")


def link_in(message: str) -> Setup | None:
    """The game of the first link in it, if there is one."""
    link = _LINK.search(message)
    return read_link(link[0]) if link else None


def read_link(query: str) -> Setup | None:
    """None if it asks for nothing. Messengers add keys of their own, which are passed over."""
    options, sent = {}, _sent(query)
    for key, text in _pairs(query):
        if (name := key.lower()) in sent:
            continue
        if name in _READERS:
            options[name] = read_named(name, _READERS[name], text)
        elif near := _near(name):
            raise FourwaysError(
                Phrase(
                    "{item} is no option; it may stand for {name}", item=quoted(key), name=near[0]
                )
            )
    if not options:
        return None
    if (game := options.pop("play", None)) is None:
        raise FourwaysError(Phrase("it names no game: add play=ishido or play=foursquare"))
    target, moves = options.pop("target", None), options.pop("moves", None)
    for name in sorted(options.keys() - OPTIONS[game]):
        raise FourwaysError(Phrase("{name} does not apply to {game}", name=name, game=game))
    setup = setup_for(game, options).the_same_for_all()
    return replace(
        with_moves(setup, moves) if moves else setup, linked=True, target=target, sent=sent
    )


def link_to_tournament(address: str, word: str, result: Entry | None = None) -> str:
    """It ends plainly, since the words in it may be in any script."""
    pairs: dict[str, object] = {"play": "ishido", "word": word}
    if result:
        pairs |= {"name": result.name, "id": result.id.split()[0]}
        pairs |= {name: getattr(result, name) for name in _OF_A_RESULT}
    return f"{address or 'Fourways '}?{urlencode(pairs | {'tournament': 1})}"


def _sent(query: str) -> Options:
    """A tournament's word, and perhaps a result in it."""
    found = dict(_pairs(query, bare=False))
    if not ("tournament" in found and (word := tidy_name(found.get("word", ""), 100))):
        return {}
    if "score" not in found:
        return {"word": word}
    if not re.fullmatch("[0-9a-f]{32}", found.get("id", "")):
        raise FourwaysError(Phrase("the link has been cut short"))
    figures = {
        key: read_named(key, number_in(most), found.get(key, ""))
        for key, most in _OF_A_RESULT.items()
    }
    return {"word": word, "name": tidy_name(found.get("name", "")), "id": found["id"]} | figures


def _pairs(query: str, bare: bool = True) -> list[tuple[str, str]]:
    """Its keys and values, as they were before a message or a page took them in."""
    plain = _ENTITY.sub(_unescaped, query.lstrip("?"))
    pairs = parse_qsl(plain, keep_blank_values=True)
    return [
        (_bare(re.sub("(?i)^(amp;)+", "", key)), _bare(text) if bare else text)
        for key, text in pairs
    ]


def _near(name: str) -> list[str]:
    import difflib  # slow to load, as `html` is, and a clean link needs neither

    return difflib.get_close_matches(name[:20], _READERS, 1, 0.75)


def _unescaped(entity: re.Match[str]) -> str:
    import html

    return html.unescape(entity[0])


def _bare(text: str) -> str:
    return _PROSE.sub("", narrowed(text).strip())

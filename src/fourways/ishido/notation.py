"""Reading and writing Ishido records."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from fourways.core.errors import FourwaysError, IllegalMoveError, UnreadableError
from fourways.core.squares import Square
from fourways.core.text import Line, quoted, read_lines, split_items
from fourways.core.words import Counted, Phrase, tr
from fourways.ishido.game import Game
from fourways.ishido.goals import Goal
from fourways.ishido.rules import CLASSIC, ISHID_O_MATIC, rules_named
from fourways.ishido.stones import WRITTEN_STONE, Stone, check_stones

_SQUARE = "[a-l][1-8]"
_MOVE_NUMBER = re.compile(r"([0-9]{1,3})[.)](.*)")
_CONTENT = re.compile(rf"([0-9]+[.)])?({_SQUARE}|{WRITTEN_STONE.pattern})", re.IGNORECASE)
# Each key, and what must follow it where a spreadsheet or a typist has left out the colon.
_KEYS = {
    "game": re.compile("ishido", re.IGNORECASE),
    "rules": re.compile("ishid-o-matic|classic", re.IGNORECASE),
    "players": re.compile("[0-9]"),
    "deal": re.compile("[0-9]+"),
    "goal": re.compile("clear|four-way|at|move|[0-9]+", re.IGNORECASE),
    "stones": WRITTEN_STONE,
    "moves": re.compile(rf"[0-9]+[.)]|{_CONTENT.pattern}", re.IGNORECASE),
}
# A record is never translated, but people write its rules and players in their own words.
_RULES_WORD = re.compile("rules?|rule-?set|(spiel)?regeln?|reglas?|ルール", re.IGNORECASE)
_RULE_NAMES = {
    ISHID_O_MATIC: re.compile("ishid-?o-?matic", re.IGNORECASE),
    CLASSIC: re.compile(
        r"(?<![a-z])(classic|klassisch(e[nr]?)?|cl[aá]sic[ao]s?)(?![a-z])|クラシック", re.IGNORECASE
    ),
}
_TWO_PLAYERS = re.compile(
    r"\b(2|two|zwei|dos)\W+(players?|spieler|jugadores)\b|[2二]人"
    r"|\b(players|spieler|jugadores|プレイヤー)\W+(2|two|zwei|dos)\W*$",
    re.IGNORECASE,
)
_ITEMS_A_LINE = 12
_MOST_WARNINGS = 5


class _Field(NamedTuple):
    """A key of a record, with the items that follow it and the line of each."""

    key: str
    line: Line
    items: list[tuple[Line, str]]


def write_record(game: Game) -> str:
    lines = ["Game: Ishido", f"Rules: {game.rules}", f"Players: {game.players}"]
    if game.deal is not None:
        lines.append(f"Deal: {game.deal}")
    if game.goal:
        lines.append(f"Goal: {game.goal.written}")
    lines += [_wrapped("Stones:", game.stones), _wrapped("Moves:", game.moves)]
    return "\n".join(lines) + "\n"


def read_record(source: str | bytes, *, warn: Callable[[str], object] | None = None) -> Game:
    """The game that a record holds, after its last move. `warn` is told what is ignored."""
    fields: dict[str, _Field] = {}
    warnings: list[Phrase | str] = []
    ignored, keyed = _titles_and_fields(read_lines(source))
    for field in keyed:
        if field.key not in _KEYS:
            ignored += dict.fromkeys([field.line, *(line for line, _ in field.items)])
            warnings.append(_pass_over(field))
        elif field.key == "goal" and not _goal(field):
            _pass_over(field)  # which refuses it if it holds stones or squares
            cause = Phrase(
                "this Goal is ignored: it is not “clear”, nor like “four-way at move 27”"
            )
            warnings.append(field.line.error(cause).reason)
        elif _values(fields.setdefault(field.key, field)) != _values(field):
            raise field.line.error(
                Phrase("{key} is given twice, with different values", key=field.key.title())
            )
    if (more := len(warnings) - _MOST_WARNINGS) > 0:
        warnings[_MOST_WARNINGS:] = [
            Counted(more, "{n} more unknown key is ignored", "{n} more unknown keys are ignored")
        ]
    if warn:
        for warning in [*_unheeded(ignored, fields), *warnings]:
            warn(tr(warning))
    game = replace(_start(fields), goal=_goal(fields["goal"]) if "goal" in fields else None)
    for line, name in _moves(fields["moves"].items if "moves" in fields else []):
        move = len(game.moves) + 1
        if not re.fullmatch(_SQUARE, name.lower()):
            raise line.error(
                Phrase(
                    "move {move}, {item}, is not a square from a1 to l8",
                    move=move,
                    item=quoted(name),
                )
            )
        try:
            game = game.place(Square.parse(name))
        except IllegalMoveError as error:
            cause = Phrase(
                "move {move}, {square}, is illegal: {why}",
                move=move,
                square=name.lower(),
                why=error.reason,
            )
            raise IllegalMoveError(line.error(cause).reason) from None
    return game


def has_record_key(line: Line) -> bool:
    keyed = _split_key(line)
    return keyed is not None and keyed[0] in _KEYS and keyed[0] != "goal"


def _wrapped(key: str, items: Sequence[object]) -> str:
    rows = [items[at : at + _ITEMS_A_LINE] for at in range(0, len(items), _ITEMS_A_LINE)]
    return (key + " " + "\n  ".join(" ".join(map(str, row)) for row in rows)).rstrip()


def _split_key(line: Line) -> tuple[str, list[str]] | None:
    if rules := _rules_in_other_words(line):
        return "rules", [rules]
    before, *after = re.split("[:=]", line.text, maxsplit=1)
    words = split_items(before)
    if after and words and not any(map(_CONTENT.fullmatch, words[:1])):
        return " ".join(words).lower(), split_items(after[0])
    first, *rest = line.items
    follows = _KEYS.get(first.lower())
    if follows and (all(map(follows.fullmatch, rest)) or _has_damaged_value(line)):
        return first.lower(), rest
    return None


def _rules_in_other_words(line: Line) -> str | None:
    """The rule set of a line such as "Regeln classic" or "Classic rules"."""
    words = split_items(re.sub("[:=]", " ", line.text))
    others = [word for word in words if not _RULES_WORD.fullmatch(word)]
    if (len(words), len(others)) != (2, 1):
        return None
    named = (rules.name for rules, name in _RULE_NAMES.items() if name.fullmatch(others[0]))
    return next(named, None)


def _unheeded(ignored: list[Line], fields: dict[str, _Field]) -> Iterator[Phrase | str]:
    """A warning for each way of scoring that only a title, or an unknown key, asks for."""
    mentions = [("rules", rules.name, name) for rules, name in _RULE_NAMES.items()]
    for key, value, mention in [*mentions, ("players", "2", _TWO_PLAYERS)]:
        heeded = _values(fields[key]) if key in fields else [ISHID_O_MATIC.name]
        line = next((line for line in ignored if mention.search(line.text)), None)
        if line and heeded != [value]:
            cause = Phrase(
                "{item} does not change how the game is scored: for that, write {wanted}",
                item=quoted(line.text.strip()),
                wanted=quoted(f"{key.title()}: {value}"),
            )
            yield line.error(cause).reason


def _has_damaged_value(line: Line) -> bool:
    """Whether a line that starts with a key, but has no colon, is still no title."""
    key, *rest = line.items
    if key.lower() in ("stones", "moves"):
        prose = Line(line.number, " ".join(rest)).is_title(_CONTENT.fullmatch)
        return any(map(_CONTENT.fullmatch, rest)) and not prose
    in_two_cells = len(rest) == 1 and re.search(r"\w\W*[,;\t]\W*\w", line.text)
    return key.lower() in ("rules", "players") and bool(in_two_cells)


def _titles_and_fields(lines: list[Line]) -> tuple[list[Line], list[_Field]]:
    titles: list[Line] = []
    fields: list[_Field] = []
    for line in lines:
        line.refuse_error_value()
        if keyed := _split_key(line):
            fields.append(_Field(keyed[0], line, [(line, item) for item in keyed[1]]))
        elif fields:
            fields[-1].items.extend((line, item) for item in line.items)
        elif line.is_title(_CONTENT.fullmatch):
            titles.append(line)
        else:
            raise line.error(
                Phrase(
                    "{item} has no key, such as Stones: or Moves:", item=quoted(line.text.strip())
                )
            )
    return titles, fields


def _values(field: _Field) -> list[str]:
    return [item.lower() for _, item in field.items]


def _goal(field: _Field) -> Goal | None:
    return Goal.parse(" ".join(item for _, item in field.items))


def _pass_over(field: _Field) -> Phrase | str:
    """The warning for an unknown key."""
    key = quoted(" ".join(split_items(re.split("[:=]", field.line.text)[0])))
    if any(map(_CONTENT.fullmatch, [*field.key.split(), *_values(field)])):
        raise field.line.error(Phrase("the unknown key {key} holds stones or squares", key=key))
    return field.line.error(Phrase("the unknown key {key} is ignored", key=key)).reason


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except FourwaysError as error:
        raise line.error(error.reason) from None


def _single(field: _Field) -> str:
    if not field.items:
        raise field.line.error(Phrase("{key} has no value", key=field.key.title()))
    if len(field.items) > 1:
        line, extra = field.items[1]
        raise line.error(
            Phrase(
                "{key} takes one value, but {item} follows it",
                key=field.key.title(),
                item=quoted(extra),
            )
        )
    return field.items[0][1]


def _whole_number(field: _Field) -> int:
    values = _values(field)
    grouped = re.fullmatch("[1-9][0-9]{0,2}( [0-9]{3})+", " ".join(values))  # as in 48,213
    value = "".join(values) if grouped else _single(field)
    if not re.fullmatch("[0-9]{1,18}", value):
        raise field.line.error(
            Phrase("{key} must be a number, not {item}", key=field.key.title(), item=quoted(value))
        )
    return int(value)


def _start(fields: dict[str, _Field]) -> Game:
    rules, players = ISHID_O_MATIC, 1
    if (field := fields.get("game")) and _values(field) != ["ishido"]:
        raise field.line.error(
            Phrase("the game is {name}, not Ishido", name=quoted(" ".join(_values(field))))
        )
    if field := fields.get("rules"):
        name = _single(field)
        with _blaming(field.line):
            rules = rules_named(name)
    if (field := fields.get("players")) and (players := _whole_number(field)) not in (1, 2):
        raise field.line.error(Phrase("a game has 1 or 2 players, not {players}", players=players))
    stones = _stones(fields["stones"]) if "stones" in fields else None
    if field := fields.get("deal"):
        deal = _whole_number(field)
        with _blaming(field.line):
            game = Game.from_deal(deal, rules=rules, players=players)
        if stones and stones != game.stones:
            raise field.line.error(Phrase("the stones are not those of deal {deal}", deal=deal))
        return game
    if not stones:
        raise UnreadableError(Phrase("a record needs Stones or a Deal, and this has neither"))
    return Game.from_stones(stones, rules=rules, players=players)


def _stones(field: _Field) -> tuple[Stone, ...]:
    stones = []
    for line, name in field.items:
        with _blaming(line):
            stones.append(Stone.parse(name))
    with _blaming(field.line):
        check_stones(stones)
    return tuple(stones)


def _moves(items: list[tuple[Line, str]]) -> Iterator[tuple[Line, str]]:
    """The moves without their numbers. A gap in the numbers means that a move was lost."""
    count = number = 0
    awaited: Line | None = None
    for line, item in items:
        if numbered := _MOVE_NUMBER.fullmatch(item):
            if awaited:
                break
            if int(numbered[1]) not in (count + 1, number + 1):
                raise line.error(
                    Phrase(
                        "move {move} is numbered {number}: is one missing?",
                        move=count + 1,
                        number=numbered[1],
                    )
                )
            number, item, awaited = int(numbered[1]), numbered[2], line
        if item:
            count, awaited = count + 1, None
            yield line, item
    if awaited:
        raise awaited.error(Phrase("no move follows the number {number}", number=number))

"""A value as JSON and back, by its type. Whatever is not of that type is damage.

cattrs would do this, but importing it adds a tenth to the time that the first screen takes.
"""

import json
from collections.abc import Callable, Mapping
from types import UnionType
from typing import Any, cast, get_args, get_origin

from fourways.core.errors import UnreadableError
from fourways.core.tree import START, Move, State, Tree

Stored = Mapping[str, Any]


def parse(text: str) -> Stored:
    try:
        return cast(Stored, built(dict, json.loads(text)))
    except (ValueError, RecursionError) as error:
        raise UnreadableError(str(error)) from None


def plain(value: Any) -> Any:
    if hasattr(value, "parse"):  # a square, a place or a tile
        return str(value)
    if hasattr(value, "_asdict"):
        return {name: plain(each) for name, each in value._asdict().items()}
    if isinstance(value, frozenset):
        return sorted(map(plain, value))
    return [*map(plain, value)] if isinstance(value, tuple) else value


def built(kind: Any, data: Any) -> Any:
    """The value of that type for which `plain` gives `data`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if data is None else built(parts[0], data)
    if origin in (tuple, frozenset, list):
        return origin(built(parts[0], each) for each in built(list, data))
    if origin is dict:
        return {key: built(parts[1], each) for key, each in built(dict, data).items()}
    if hasattr(kind, "parse"):
        return kind.parse(built(str, data))
    if hasattr(kind, "_fields"):
        given = kind._field_defaults | fields_in(built(dict, data), kind.__annotations__)
        expect(len(given) == len(kind._fields))
        return kind(**given)
    expect(type(data) is kind or (type(data), kind) == (int, float))
    expect(not isinstance(data, int | float) or 0 <= data < 1e12)  # a count or a time
    return data


def fields_in(stored: Stored, kinds: Mapping[str, Any]) -> dict[str, Any]:
    return {name: built(kind, stored[name]) for name, kind in kinds.items() if name in stored}


def plain_tree(tree: Tree[Any, Any]) -> dict[str, object]:
    """Nodes are counted from 1 here, so that the start is 0."""
    forks = {str(at + 1): parent + 1 for at, parent in tree.forks.items()}
    moves = [str(node.move) for node in tree.nodes]
    return {"moves": moves, "forks": forks, "tip": tree.tip + 1, "done": tree.done}


def tree_in(
    stored: Stored, start: State, read: Callable[[str], Move], play: Callable[[State, Move], State]
) -> Tree[State, Move]:
    moves, forks = built(list[str], stored.get("moves")), built(dict[str, int], stored.get("forks"))
    expect(all(at.isascii() and at.isdecimal() and forks[at] < int(at[:9]) for at in forks))
    tip = built(int, stored.get("tip")) + START
    expect(tip < len(moves))
    parents = {int(at[:9]) + START: parent + START for at, parent in forks.items()}
    tree = Tree.grown(start, map(read, moves), play, parents)
    return tree.along(tip).at(built(int, stored.get("done")))


def expect(sound: object) -> None:
    if not sound:
        raise UnreadableError("a saved game is damaged")

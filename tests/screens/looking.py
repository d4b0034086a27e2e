"""What several files of tests look for in a game."""

import dataclasses

from fourways.screens.art import tiles
from tests.rules.examples import names

READ = {"text", "label", "name", "note", "title", "description", "placeholder"}
READ |= {"detail", "options", "headings", "rows"}


def texts(thing, read=False):
    """All that can be read or heard in a display, or in a part of one."""
    if isinstance(thing, str):
        yield from [thing] if read else []
    elif isinstance(thing, tuple | list):
        for part in thing:
            yield from texts(part, read)
    elif dataclasses.is_dataclass(thing):
        for field in dataclasses.fields(thing):
            yield from texts(getattr(thing, field.name), field.name in READ)


def advance(player, moves):
    for _ in range(moves):
        player.click(str(player.match.game.legal[0]))


def column(player, at):
    return [row[at] for row in player.table.rows]


def on_board(player):
    position = player.match.position
    return names(at for at in position.places() if position[at] and not at.in_store)


def drawn_tiles(player):
    return [item for item in player.scene.items if item.key.startswith("tile ")]


def assert_every_tile_is_drawn_once_at_home(player):
    position, boxes = player.match.position, {spot.key: spot.box for spot in player.scene.spots}
    small, notes = player.screen.trays.small, player.match.notes

    def picture(at):
        looks = {"pinned": position.is_pinned(at), "locked": at in notes.locks}
        looks |= {"pencilled": at in notes.pencilled(position), "digit": notes.digit}
        return tiles.tile(position[at], small, **looks)

    wanted = [
        (boxes[str(at)].grown(-1.5 * small), picture(at))
        for at in position.places()
        if position[at]
    ]
    assert len(wanted) == len(position.puzzle.tiles)
    assert sorted((item.box, item.picture) for item in drawn_tiles(player)) == sorted(wanted)


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    return min(across, min(first.bottom, second.bottom) - max(first.y, second.y)) > 1e-6


def inside(inner, outer):
    return outer.grown(0.01).holds(inner.x, inner.y) and outer.grown(0.01).holds(
        inner.right, inner.bottom
    )

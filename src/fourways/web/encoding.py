"""A display as JSON. static/types.d.ts describes the result."""

from typing import Any

from fourways.screens.display import Display
from fourways.screens.page import Button
from fourways.screens.palette import ink_on
from fourways.screens.scene import Item, Piece, Scene

_PLAIN = (str, int, float, type(None))
_UNSENT = ("then", "opened", "needs_gesture")


def _changed(last: Scene | None, scene: Scene) -> list[object] | None:
    if not last or (len(last.spots), bool(last.cursor)) != (len(scene.spots), bool(scene.cursor)):
        return [*map(vars, scene.spots)]
    if last.spots == scene.spots:
        return None
    pairs = zip(last.spots, scene.spots, strict=True)
    return [None if was is spot or was == spot else vars(spot) for was, spot in pairs]


class Encoder:
    """Sends each picture once, and of a scene only what has changed, so that a drag is cheap."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._new: dict[int, str] = {}
        self._last: dict[tuple[int, str], Scene] = {}
        self._now: dict[tuple[int, str], Scene] = {}
        self._layer = 0

    def update(self, display: Display) -> dict[str, object]:
        self._last, self._now, self._new = self._now, {}, {}
        self._layer = display.number
        shown = self.plain(vars(display) | {"requester": None})
        if display.requester:
            self._layer = display.requester.number
            shown["requester"] = self.plain(display.requester)
        shown["palette"] = display.palette._asdict()
        return {"display": shown, "pictures": self._new}

    def plain(self, value: Any) -> Any:
        if isinstance(value, _PLAIN):
            return value
        if isinstance(value, tuple):
            return [self.plain(each) for each in value]
        if isinstance(value, dict):
            return {name: self.plain(each) for name, each in value.items() if name not in _UNSENT}
        if isinstance(value, Scene):
            return self._scene(value)
        ink = {"ink": value.swatch and ink_on(value.swatch)} if isinstance(value, Button) else {}
        return self.plain(vars(value)) | ink | {"kind": type(value).__name__}

    def _scene(self, scene: Scene) -> dict[str, object]:
        """An item that is as it was is only its key, and a spot that is as it was is null."""
        place = self._layer, scene.key
        last, self._now[place] = self._last.get(place), scene
        old = {item.key: item for item in last.items} if last else {}
        return vars(scene) | {
            "kind": "Scene",
            "items": [
                item.key if (was := old.get(item.key)) is item or was == item else self._item(item)
                for item in scene.items
            ],
            "spots": _changed(last, scene),
        }

    def _item(self, item: Item) -> dict[str, object]:
        if not isinstance(item, Piece):
            return vars(item) | {"kind": "Label"}
        if item.picture not in self._numbers:
            self._new[self._numbers.setdefault(item.picture, len(self._numbers))] = item.picture
        return vars(item) | {"kind": "Piece", "picture": self._numbers[item.picture]}

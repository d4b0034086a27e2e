"""An item of a scene as it is at one moment. Animation only decorates what has happened."""

from math import inf

from PySide6.QtCore import QRect

from fourways.screens.scene import Box, Item, Motion

_SECONDS = {Motion.GLIDE: 0.12, Motion.DRIFT: 0.7, Motion.FLASH: 1.5, Motion.RISE: 1.5}
_SECONDS[Motion.SPREAD] = 0.5


class Sprite:
    """An item, with where it is drawn now and how far its motion has come."""

    __slots__ = ("after", "area", "began", "box", "fade", "item", "motion", "origin")

    def __init__(self, item: Item, before: "Sprite | None", now: float | None) -> None:
        """`before` was drawn under the same key. With no time `now`, nothing moves."""
        self.item = item
        self.box = self.origin = item.box
        self.motion, self.began = item.motion, -inf
        self.fade = 0.0 if item.motion.passes else 1.0
        self.area = QRect()  # the pixels that it covers
        self.after = ""  # the key that is drawn just before it
        if now is None:
            return
        if before is None:
            self.began = now + getattr(item, "delay", 0) if item.motion.passes else -inf
        elif item.motion.passes or (item.box == before.item.box and before.gliding(now)):
            self.motion, self.origin, self.began = before.motion, before.origin, before.began
        elif item.motion is not Motion.STILL and item.box != before.box:
            self.origin, self.began = before.box, now
        if self.moving(now):
            self.advance(now)

    def moving(self, now: float) -> bool:
        return now < self.began + _SECONDS.get(self.motion, 0)

    def gliding(self, now: float) -> bool:
        return not self.motion.passes and self.moving(now)

    def advance(self, now: float) -> None:
        share, end = min(1, (now - self.began) / _SECONDS[self.motion]), self.item.box
        eased = 1 - (1 - share) ** 3
        if self.motion is Motion.SPREAD:
            self.fade = 1 - share if share >= 0 else 0
            self.box = end.grown(end.width * max(0, eased) / 4)
        elif self.motion.passes:
            self.fade = min(1, share * 10, (1 - share) * 2.5)
            self.box = end.moved(0, -2 * end.height * eased) if self.motion is Motion.RISE else end
        else:
            between = (a + (b - a) * eased for a, b in zip(self.origin, end, strict=True))
            self.box = Box(*between) if share < 1 else end

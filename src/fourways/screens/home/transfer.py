"""An export or an import in hand. It is done a slice at a time, between the player's inputs."""

import time
from collections.abc import Callable, Sequence

from fourways.core.errors import FourwaysError
from fourways.core.words import percent, tr
from fourways.play.transfer import Steps
from fourways.screens.kit.forms import Form, Option
from fourways.screens.page import Block, Style, Text
from fourways.screens.scene import Align

_SLICE = 0.02  # seconds


class Transfer(Form):
    """It shows the share done. Closing it lets the player go on meanwhile."""

    def __init__(self, title: str, path: str, steps: Steps, stop: Callable[[], object]) -> None:
        options = Option(tr("Stop"), stop), Option(tr("Go on in the background"))
        super().__init__(title, "", *options, default=1)
        self.path, self.steps, self.share = path, steps, 0.0

    def fields(self) -> Sequence[Block]:
        return [Text(percent(self.share), Style.FIGURE, Align.CENTRE)]

    def advance(self) -> str | None:
        """What came of it, once it is over."""
        deadline = time.monotonic() + _SLICE
        try:
            while time.monotonic() < deadline:
                self.share = next(self.steps)
        except StopIteration as end:
            return str(end.value.said)
        except FourwaysError as error:
            return error.message
        return None

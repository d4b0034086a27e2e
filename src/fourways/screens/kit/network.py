"""The calls that are out to a server, which the front end makes."""

from collections.abc import Callable
from itertools import count

from fourways.screens.display import Call, HangUp
from fourways.screens.kit.waiting import Timers

Answered = Callable[[int, str], object]  # with the status and the text


class Network:
    def __init__(self, request: Callable[[Call | HangUp], object]) -> None:
        self._request, self._numbers = request, count(1)
        self._out: dict[int, tuple[Answered, bool]] = {}
        self.timers = Timers()  # unlike a screen's, they outlive it

    def call(
        self, url: str, then: Answered, token: str = "", body: str = "", stream: bool = False
    ) -> int:
        self._out[number := next(self._numbers)] = then, stream
        self._request(Call(number, url, token, body, stream))
        return number

    def hang_up(self, number: int) -> None:
        if self._out.pop(number, None):
            self._request(HangUp(number))

    def answered(self, number: int, status: int, text: str) -> None:
        if number in self._out:
            then, stream = self._out[number]
            if not (stream and status == 200):
                del self._out[number]
            then(status, text)

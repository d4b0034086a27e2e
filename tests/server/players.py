"""A `Player` whose calls reach a real server."""

import queue
import threading
from contextlib import suppress

import httpx2

from fourways.screens.display import Call, HangUp
from tests.screens.looking import texts
from tests.screens.player import Player
from tests.server.hosting import PATIENCE, hang_up


class OnlinePlayer(Player):
    """Answers wait until it listens. Those to a call whose address has `deaf_to` are lost."""

    deaf_to = "nothing"

    def __init__(self, *arguments, **options):
        self.calls, self._answers, self._streams = [], queue.Queue(), {}
        super().__init__(*arguments, **options)

    def until(self, condition):
        while not condition():
            if self.midend.host.network.timers.next_in is not None and self._answers.empty():
                self.wait(self.midend.host.network.timers.next_in + 0.01)
            self.send("answered", *self._answers.get(timeout=PATIENCE))

    def sees(self, words):
        self.until(lambda: any(words in text for text in texts(self.display)))

    def close(self):
        for response in self._streams.values():
            hang_up(response)
        super().close()

    def _carry_out(self, request):
        match request:
            case Call():
                self.calls.append(request)
                threading.Thread(target=self._call, args=[request], daemon=True).start()
            case HangUp(number) if number in self._streams:
                hang_up(self._streams[number])
            case _:
                super()._carry_out(request)

    def _call(self, call):
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {call.token}"} if call.token else {}
        method, answer = "POST" if call.body else "GET", (0, "")
        sent = {"headers": headers, "content": call.body, "timeout": PATIENCE}
        with suppress(httpx2.HTTPError), httpx2.stream(method, call.url, **sent) as response:
            if call.stream and response.status_code == 200:
                self._streams[call.number] = response
                for line in response.iter_lines():
                    if line.startswith("data:"):
                        self._answers.put((call.number, 200, line.removeprefix("data:")))
            elif self.deaf_to not in call.url:
                answer = response.status_code, response.read().decode()
        self._answers.put((call.number, *answer))

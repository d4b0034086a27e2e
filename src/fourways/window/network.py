"""Calls to a server, as `Call` in screens/display.py describes them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QUrl
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest

from fourways.screens.display import Call

_PATIENCE_MS, _SILENCE_MS = 20_000, 45_000
_LONGEST = 1_000_000  # bytes of one answer
_Attribute = QNetworkRequest.Attribute


class Network(QNetworkAccessManager):
    def __init__(self, parent: QObject, answered: Callable[[int, int, str], object]) -> None:
        super().__init__(parent)
        self._answered = answered
        self._out: dict[int, QNetworkReply] = {}
        self.setAutoDeleteReplies(True)
        self.setRedirectPolicy(QNetworkRequest.RedirectPolicy.ManualRedirectPolicy)

    def call(self, call: Call) -> None:
        request = QNetworkRequest(QUrl(call.url))
        request.setTransferTimeout(_SILENCE_MS if call.stream else _PATIENCE_MS)
        for cookies in (
            _Attribute.CookieLoadControlAttribute,
            _Attribute.CookieSaveControlAttribute,
        ):
            request.setAttribute(cookies, QNetworkRequest.LoadControl.Manual.value)
        if call.token:
            request.setRawHeader(b"Authorization", f"Bearer {call.token}".encode())
        if call.body:
            request.setRawHeader(b"Content-Type", b"application/json")
        reply = self.post(request, call.body.encode()) if call.body else self.get(request)
        self._out[call.number] = reply
        reply.readyRead.connect(partial(self._read, call, reply))
        reply.finished.connect(partial(self._finish, call, reply))

    def hang_up(self, number: int) -> None:
        if reply := self._out.pop(number, None):
            reply.abort()

    def close(self) -> None:
        for number in [*self._out]:
            self.hang_up(number)

    def _read(self, call: Call, reply: QNetworkReply) -> None:
        latest = b""
        while call.stream and _status(reply) == 200 and reply.canReadLine():
            line = bytes(reply.readLine().data())
            latest = line[5:] if line.startswith(b"data:") else latest
        if reply.bytesAvailable() > _LONGEST:
            reply.abort()
        elif latest:
            self._answered(call.number, 200, latest.decode(errors="replace"))

    def _finish(self, call: Call, reply: QNetworkReply) -> None:
        if self._out.pop(call.number, None):
            status = _status(reply)
            broken = status < 300 and reply.error() != QNetworkReply.NetworkError.NoError
            failed = broken or not reply.isOpen() or (call.stream and status == 200)
            text = "" if failed else bytes(reply.readAll().data()).decode(errors="replace")
            self._answered(call.number, 0 if failed else status, text)


def _status(reply: QNetworkReply) -> int:
    return int(reply.attribute(_Attribute.HttpStatusCodeAttribute) or 0)

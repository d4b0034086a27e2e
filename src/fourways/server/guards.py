"""What is refused before it reaches a room: too much from one address, or from another origin."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

import limits
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fourways.server.room import RefusedError

LARGEST_BODY = 16 * 1024


class Limits:
    """For each address, counted in this process. A limit of 0 is none."""

    def __init__(self, most: Mapping[str, int]) -> None:
        self._most = most
        self._limiter = limits.strategies.FixedWindowRateLimiter(limits.storage.MemoryStorage())
        self._streams: Counter[str] = Counter()

    def count(self, what: str, request: Request) -> None:
        """Rooms and seats are counted by the hour, and the rest by the minute."""
        period = (
            limits.RateLimitItemPerHour
            if what in ("rooms", "seats")
            else limits.RateLimitItemPerMinute
        )
        if (most := self._most[what]) and not self._limiter.hit(
            period(most), what, address(request)
        ):
            raise RefusedError(
                429, f"Too many {what} have come from your address. Try again later."
            )

    @contextmanager
    def stream(self, request: Request) -> Iterator[None]:
        if (most := self._most["streams"]) and self._streams[address(request)] >= most:
            raise RefusedError(429, "Too many streams are open from your address.")
        self._streams[key := address(request)] += 1
        try:
            yield
        finally:
            self._streams[key] -= 1
            if not self._streams[key]:
                del self._streams[key]


def address(request: Request) -> str:
    return request.client.host if request.client else ""


def origin_of(site: str) -> str:
    """As a browser sends it from that address: with no folder, capital or usual port."""
    scheme, _, rest = (site if "://" in site else f"https://{site}").lower().partition("://")
    usual = ":443" if scheme == "https" else ":80"
    return f"{scheme}://{rest.partition('/')[0].removesuffix(usual)}"


def refusal(status: int, sentence: str) -> JSONResponse:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}.get(status)
    return JSONResponse({"error": sentence}, status, headers)


class Gate:
    """It reads a request's whole body, unless that is too large."""

    def __init__(self, app: ASGIApp, origins: Collection[str]) -> None:
        self._app, self._origins = app, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith("/api/"):
            return await self._app(scope, receive, send)
        headers, body = Request(scope).headers, b""
        origin = headers.get("origin")
        if (
            origin
            and origin not in self._origins
            and origin.partition("://")[2] != headers.get("host")
        ):
            return await refusal(403, "This server takes no calls from that site.")(
                scope, receive, send
            )
        stated, more = headers.get("content-length", ""), True
        too_large = stated.isdecimal() and int(stated) > LARGEST_BODY
        while more and not too_large:
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body", False)
            too_large = len(body) > LARGEST_BODY
        if too_large:
            return await refusal(413, "A body may hold at most 16 KB.")(scope, receive, send)
        waiting: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self._app(scope, replay, send)

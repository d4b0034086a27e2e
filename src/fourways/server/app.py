"""The application: the API behind its guards, and the site."""

import asyncio
import gc
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from fourways import __version__
from fourways.server.api import routes
from fourways.server.database import Database
from fourways.server.guards import Gate, Limits, origin_of, refusal
from fourways.server.room import RefusedError
from fourways.server.rooms import Rooms

SETTINGS = "FOURWAYS_SERVER_SETTINGS"  # how each worker process is told them
_NO_SITE = """<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Fourways</title><h1>Fourways</h1>
<p>This server holds rooms, but no site to play them in. To join, copy this page's address. Then, in
the Fourways window, choose <b>Friend's deal</b> and paste it, or run:</p>
<pre>fourways play "ADDRESS"</pre></html>"""


class Settings(BaseModel):
    database: str
    limits: dict[str, int]
    site: Path | None = None
    origins: list[str] = []


def for_a_process() -> FastAPI:
    # With 2,000 streams a full pass of the collector takes half a second, so it must be rare.
    gc.set_threshold(700, 3, 400)
    return application(Settings.model_validate_json(os.environ[SETTINGS]))


def application(settings: Settings) -> FastAPI:
    rooms = Rooms(Database(settings.database))

    @asynccontextmanager
    async def living(_: FastAPI) -> AsyncIterator[None]:
        logging.getLogger("uvicorn.error").addFilter(_is_news)
        tending = asyncio.create_task(rooms.tend())
        yield
        tending.cancel()

    # FastAPI's own pages of docs load their scripts from another host.
    app = FastAPI(
        title="Fourways",
        version=__version__,
        lifespan=living,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.include_router(routes(rooms, Limits(settings.limits)))
    app.openapi()["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    for kind in (RefusedError, RequestValidationError, HTTPException, DBAPIError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Gate, origins=(origins := [*map(origin_of, settings.origins)]))
    if origins:
        allowed = {"allow_methods": ["GET", "POST"], "allow_headers": ["authorization"]}
        app.add_middleware(CORSMiddleware, allow_origins=origins, **allowed)  # type: ignore[arg-type]
    _serve_site(app, settings.site)
    return app


def _is_news(record: logging.LogRecord) -> bool:
    """A stream never ends by itself, so cutting it off to stop is no error."""
    return "timeout graceful shutdown" not in str(record.msg)


def _serve_site(app: FastAPI, site: Path | None) -> None:
    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    @app.get("/index.html", include_in_schema=False)
    def page() -> Response:
        text = (site / "index.html").read_text("utf-8") if site else _NO_SITE
        own = text.replace('<meta name="server" content=""', '<meta name="server" content="."')
        return HTMLResponse(
            own, headers={"Cache-Control": "no-cache", "Referrer-Policy": "no-referrer"}
        )

    if site:
        app.router.default = GZipMiddleware(StaticFiles(directory=site), compresslevel=5)


async def _refuse(_: Request, error: Exception) -> Response:
    match error:
        case RefusedError(status=status):
            return refusal(status, str(error))
        case RequestValidationError():
            first = error.errors()[0]
            where = ".".join(map(ascii, first["loc"][1:])).replace("'", "")
            if where and first["type"] != "json_invalid":
                return refusal(422, f"{where}: {first['msg']}.")
            return refusal(422, "The body must be a JSON object, sent as application/json.")
        case HTTPException():
            response = refusal(
                422 if error.status_code == 400 else error.status_code, f"{error.detail}."
            )
            response.headers.update(error.headers or {})
            return response
    return refusal(503, "The server's database does not answer. Try again soon.")

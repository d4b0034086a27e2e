"""A plain static host on the loopback address."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PORT = 8472  # always the same if it is free, since a browser keeps saved games by address


class Files(SimpleHTTPRequestHandler):
    """Silent, and sure of the types that Windows may not know."""

    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *args: Any) -> None:
        pass


def server(folder: Path, port: int = 0, handler: type[Files] = Files) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))

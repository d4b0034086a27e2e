"""A host that only gzips, at the end of a slow line.

The line is slowed here, since Chromium's own throttling misses workers, and WebKit has none.
"""

import gzip
import json
import queue
import threading
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from scripts.site import serving
from tests.web.visitor import hosted

_PACKET = 8192


class Line:
    """All connections share it. `script` is put into each page, and may POST notes of JSON."""

    def __init__(self, megabits=0.0, latency=0.0, script=""):
        self.megabits, self.latency, self.script = megabits, latency, script
        self.sent, self.notes = 0, queue.Queue()
        self._lock, self._free = threading.Lock(), 0.0

    def carry(self, size):
        with self._lock:
            # A thread that woke late may catch up, or a busy machine would make the line slower.
            begins = max(self._free, time.monotonic() - 0.01)
            self._free = due = begins + (size * 8e-6 / self.megabits if self.megabits else 0)
        time.sleep(max(0, due - time.monotonic()))
        with self._lock:
            self.sent += size


@cache
def gzipped(path, script=""):
    return gzip.compress(
        path.read_bytes().replace(b"<title>", f"<script>{script}</script><title>".encode(), 1)
        if script
        else path.read_bytes(),
        6,
    )


@contextmanager
def hosted_over(line, folder):
    class Host(serving.Files):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def handle(self):
            with suppress(ConnectionError):  # the browser has been closed
                super().handle()

        def do_POST(self):
            note = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            line.notes.put(note | {"sent": line.sent})
            self.send_response(204)
            self.end_headers()

        def do_GET(self):
            time.sleep(line.latency)
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return self.send_error(404)
            body = gzipped(path, line.script if path.suffix == ".html" else "")
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
            self.end_headers()
            for at in range(0, len(body), _PACKET):
                line.carry(len(packet := body[at : at + _PACKET]))
                self.wfile.write(packet)
            return None

    for path in filter(Path.is_file, Path(folder).rglob("*")):
        gzipped(path, "")  # as a host has done before the visitor comes
    with hosted(folder, Host) as address:
        yield address

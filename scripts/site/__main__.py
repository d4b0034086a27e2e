"""What `run.py site`, `web` and `serve` run. `check` lints and type-checks the JavaScript."""

import argparse
import contextlib
import sys
import webbrowser
from pathlib import Path

from fourways.core.errors import FourwaysError
from fourways.play.friends.invitations import server_at
from scripts.site import PACKAGE, ROOT, BuildError, serving, tools
from scripts.site.build import build

SITE = ROOT / "build" / "site"
SERVED = ROOT / "build" / "served"  # apart, since the other may name some other server
_CACHES = (".pyc", ".nbi", ".nbc")


def is_stale(folder: Path) -> bool:
    index = folder / "index.html"
    sources = [*PACKAGE.rglob("*.*"), *Path(__file__).parent.glob("*.*"), *ROOT.glob("p*.*")]
    changed = max(each.stat().st_mtime for each in sources if each.suffix not in _CACHES)
    return not index.exists() or index.stat().st_mtime < changed


def serve() -> None:
    try:
        server = serving.server(SITE, serving.PORT)
    except OSError:
        server = serving.server(SITE)
        tools.say(f"port {serving.PORT} is taken, so games saved under it will not be seen")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(address, flush=True)
    tools.say("serving; Ctrl+C stops it")
    with server, contextlib.suppress(KeyboardInterrupt):
        webbrowser.open(address)
        server.serve_forever()


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py")
    commands = parser.add_subparsers(dest="command", required=True)
    site = commands.add_parser("site")
    site.add_argument("folder", nargs="?", type=Path, default=SITE)
    site.add_argument("--server", metavar="URL", help="the one that holds its rooms")
    commands.add_parser("served")
    commands.add_parser("web")
    commands.add_parser("check")
    arguments = parser.parse_args()
    try:
        if arguments.command == "check":
            tools.run(*tools.node(), "run", "--silent", "check")
            return 0
        if arguments.command == "served":
            if is_stale(SERVED):
                tools.say("building the site")
                build(SERVED)
            return 0
        server = getattr(arguments, "server", None)
        build(folder := getattr(arguments, "folder", SITE), server_at(server) if server else "")
    except (BuildError, FourwaysError, OSError) as error:
        tools.say(str(error))
        return 1
    serve() if arguments.command == "web" else tools.say(f"built in {folder}")
    return 0


sys.exit(main())

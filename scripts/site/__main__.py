"""What `run.py site` and `run.py web` run. `check` lints and type-checks the JavaScript."""

import argparse
import contextlib
import sys
import webbrowser
from pathlib import Path

from scripts.site import ROOT, BuildError, serving, tools
from scripts.site.build import build

SITE = ROOT / "build" / "site"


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
    commands.add_parser("site").add_argument("folder", nargs="?", type=Path, default=SITE)
    commands.add_parser("web")
    commands.add_parser("check")
    arguments = parser.parse_args()
    try:
        if arguments.command == "check":
            tools.run(*tools.node(), "run", "--silent", "check")
            return 0
        build(folder := getattr(arguments, "folder", SITE))
    except (BuildError, OSError) as error:
        tools.say(str(error))
        return 1
    serve() if arguments.command == "web" else tools.say(f"built in {folder}")
    return 0


sys.exit(main())

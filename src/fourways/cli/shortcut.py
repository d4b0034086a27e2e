"""`fourways shortcut`: put the game in a Linux desktop's applications menu, or take it out."""

import argparse
import re
import sys
from pathlib import Path

import platformdirs

from fourways.cli.report import DONE, remark
from fourways.core.errors import FourwaysError
from fourways.play.files import write_file

_ICON_SIDE = 256
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Fourways
Comment=Ishido and FourSquare, two tile-matching games
Exec={python} -P -m fourways play %f
Icon={icon}
Categories=Game;LogicGame;
Keywords=Ishido;FourSquare;TetraVex;
StartupWMClass=Fourways
"""


def run(arguments: argparse.Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise FourwaysError("this is for Linux desktops; here, make a shortcut to fourways-window")
    data = platformdirs.user_data_path()
    entry = data / "applications/fourways.desktop"
    icon = data / f"icons/hicolor/{_ICON_SIDE}x{_ICON_SIDE}/apps/fourways.png"
    try:
        if arguments.remove:
            done = "removed" if entry.exists() else "there is no"
            for path in (entry, icon):
                path.unlink(missing_ok=True)
        else:
            done = "added"
            _add(entry, icon)
    except OSError as error:
        raise FourwaysError(f"{error.filename}: {error.strerror}") from None
    remark(f"{done} {entry}")
    return DONE


def _add(entry: Path, icon: Path) -> None:
    try:
        from fourways.window.icon import icon_png
    except ImportError as error:
        raise FourwaysError(f"Qt does not load, so the icon cannot be drawn: {error}") from None
    for path in (entry, icon):
        path.parent.mkdir(parents=True, exist_ok=True)
    icon.write_bytes(icon_png(_ICON_SIDE))
    text = _ENTRY.format(python=_value(_argument(sys.executable)), icon=_value(str(icon)))
    write_file(str(entry), text)


def _argument(text: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", text).replace("%", "%%") + '"'


def _value(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")

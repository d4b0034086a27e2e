"""Finds out whether a window can open, because Qt aborts the process when one cannot.

run.py imports this before anything is installed, so it uses the standard library only.
"""

import ctypes
import importlib.util
import os
import re
import shlex
import shutil
import sys
import threading
from collections.abc import Iterable
from pathlib import Path

_NATIVE_PLATFORM = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform)
_PATIENCE_SECONDS = 5.0

# Each package manager's names, where the rules in `_package` do not give them.
_RPM = {
    "PostgreSQL": "postgresql-server",
    "Xvfb": "xorg-x11-server-Xvfb",
    "WebKitWebDriver": "/usr/bin/WebKitWebDriver",
}
_PACKAGES = {
    "apt-get": {
        "font": "fonts-dejavu-core",
        "Japanese font": "fonts-noto-cjk",
        "WebKitWebDriver": "webkit2gtk-driver",
        "PostgreSQL": "postgresql",
        "libglib-2.0.so.0": "libglib2.0-0",
        "libgthread-2.0.so.0": "libglib2.0-0",
        "libz.so.1": "zlib1g",
    },
    "dnf": {"font": "dejavu-sans-fonts", "Japanese font": "google-noto-sans-cjk-fonts", **_RPM},
    "zypper": {"font": "dejavu-fonts", "Japanese font": "google-noto-sans-jp-fonts", **_RPM},
    "pacman": {
        "font": "ttf-dejavu",
        "Japanese font": "noto-fonts-cjk",
        "Xvfb": "xorg-server-xvfb",
        "WebKitWebDriver": "webkitgtk-6.0",
        "PostgreSQL": "postgresql",
    },
}


def has_display() -> bool:
    """Whether the environment names somewhere to draw. Nothing is loaded or contacted."""
    return any(_is_named(platform) for platform in platforms())


def obstacle() -> str | None:
    """One line on why no window can open, or None if making the QApplication is safe."""
    if not has_display():
        if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
            chosen = os.environ.get("QT_QPA_PLATFORM")
            return f"QT_QPA_PLATFORM is {chosen!r}, but there is no display of that kind"
        return "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)"
    spec = importlib.util.find_spec("PySide6")
    if spec is None or spec.origin is None:
        return "PySide6 is not installed; install it with: pip install PySide6-Essentials"
    pyside = Path(spec.origin).parent
    causes = []
    for platform in filter(_is_named, platforms()):
        if cause := _platform_obstacle(pyside, platform):
            causes.append(cause)
            continue
        try:
            importlib.import_module("PySide6.QtWidgets")  # the window would import it next anyway
        except ImportError as error:
            return f"Qt does not load: {' '.join(str(error).split())}"
        return None
    return "; ".join(dict.fromkeys(causes))


def platforms() -> list[str]:
    """The platform plugins that Qt will try, in order. It needs only one to work."""
    chosen = [entry for entry in os.environ.get("QT_QPA_PLATFORM", "").split(";") if entry]
    if chosen:
        return [entry.partition(":")[0].lower() for entry in chosen]
    if _NATIVE_PLATFORM:
        return [_NATIVE_PLATFORM]
    return ["wayland", "xcb"] if _is_named("wayland") else ["xcb"]


def missing_libraries(pyside: Path, platform: str) -> list[str]:
    """The system libraries that the PySide6 in this folder lacks to draw on `platform`."""
    plugin = _plugin(pyside, platform)
    if not plugin or _loads(plugin) or not shutil.which("ldd"):
        return []
    import subprocess  # Slow to import, and only a failure needs it.

    listing = subprocess.run(["ldd", plugin], capture_output=True, errors="replace")
    missing = re.findall(r"(\S+) => not found", listing.stdout)
    # Qt's own libraries come with PySide6, so no system package would mend their absence.
    return sorted({name for name in missing if not name.startswith(("libQt6", "libicu"))})


def install_command(needs: Iterable[str]) -> list[str] | None:
    """What root runs to get these libraries, programs or fonts; None on an unknown system."""
    for manager in _PACKAGES:
        if shutil.which(manager):
            packages = sorted({_package(manager, need) for need in needs})
            return [manager, "-S" if manager == "pacman" else "install", *packages]
    return None


def _package(manager: str, need: str) -> str:
    stem, is_library, version = need.lower().partition(".so.")
    if need in _PACKAGES[manager] or not is_library:
        return _PACKAGES[manager].get(need, stem)
    if manager == "apt-get":  # Debian names a library's package after the library
        return f"{stem}-{version}" if stem[-1].isdigit() else stem + version
    # Arch's Qt depends on all that ours needs. RPM finds a package by the library that it provides.
    return "qt6-base" if manager == "pacman" else f"{need}()(64bit)"


def _is_named(platform: str) -> bool:
    """Whether the environment names a server for this platform, if it needs one."""
    if platform == "xcb":
        return bool(os.environ.get("DISPLAY"))
    if platform.startswith("wayland"):
        named = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("WAYLAND_SOCKET")
        return bool(named) or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return True


def _plugin(pyside: Path, platform: str) -> Path | None:
    """Its file in a Linux wheel. Wayland's has had several names."""
    files = (pyside / "Qt/plugins/platforms").glob("*.so")
    return max(
        (file for file in files if re.match(rf"libq{re.escape(platform)}\b", file.name)),
        default=None,
    )


def _loads(library: Path) -> bool:
    try:
        ctypes.CDLL(str(library))
    except OSError:
        return False
    return True


def _platform_obstacle(pyside: Path, platform: str) -> str | None:
    if platform == _NATIVE_PLATFORM:
        return None
    if missing := missing_libraries(pyside, platform):
        command = install_command(missing)
        remedy = f"run: sudo {shlex.join(command)}" if command else "install what holds them"
        return f"Qt lacks {', '.join(missing)}; {remedy}"
    if (plugin := _plugin(pyside, platform)) and _loads(plugin):
        if platform == "xcb":
            refusal = f"no X server accepts a connection on DISPLAY {os.environ['DISPLAY']!r}"
            return None if _x_answers() else refusal
        if platform == "wayland":
            return _compositor_obstacle()
        if platform == "offscreen":
            return None
    import subprocess

    # Letting Qt abort in another process is slow, so it is kept for what is rare.
    trial = "from PySide6.QtGui import QGuiApplication; QGuiApplication([])"
    done = subprocess.run([sys.executable, "-P", "-c", trial], capture_output=True)
    return f"Qt's {platform} platform does not start on this machine" if done.returncode else None


def _x_answers() -> bool:
    """Connects as Qt will, so that a refused cookie or a wrong screen number shows too."""
    xcb = ctypes.CDLL("libxcb.so.1")  # Qt's plugin has loaded it
    xcb.xcb_connect.restype = ctypes.c_void_p
    answered = threading.Event()

    def connect() -> None:
        # Left open on purpose: an X server resets when its last client leaves, and would
        # drop Qt's connection while it did.
        connection = xcb.xcb_connect(None, ctypes.byref(ctypes.c_int()))
        if not xcb.xcb_connection_has_error(ctypes.c_void_p(connection)):
            answered.set()

    # xcb waits for ever on a server that has frozen.
    attempt = threading.Thread(target=connect, daemon=True)
    attempt.start()
    attempt.join(_PATIENCE_SECONDS)
    return answered.is_set()


def _compositor_obstacle() -> str | None:
    if sys.platform == "win32" or os.environ.get("WAYLAND_SOCKET"):
        return None
    import socket

    name = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
    with socket.socket(socket.AF_UNIX) as client:
        client.settimeout(_PATIENCE_SECONDS)
        try:
            client.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", "/"), name)))
        except OSError:
            return f"no compositor answers on WAYLAND_DISPLAY {name!r}"
    return None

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

# What provides a thing under apt and under pacman, where no rule in `_package` gives the name.
_PACKAGES = {
    "font": ("fonts-dejavu-core", "ttf-dejavu"),
    "Xvfb": ("xvfb", "xorg-server-xvfb"),
    "xdotool": ("xdotool", "xdotool"),
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
_RPM_PACKAGES = {
    "dnf": {"font": "dejavu-sans-fonts", "Xvfb": "xorg-x11-server-Xvfb"},
    "zypper": {"font": "dejavu-fonts", "Xvfb": "xorg-x11-server-Xvfb"},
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
        cause = _plugin_obstacle(pyside, platform) or _server_obstacle(platform)
        if cause is None:
            return _import_obstacle()
        causes.append(cause)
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
    plugin = _plugins(pyside).get(platform)
    error = _load_error(plugin) if plugin else None
    if error is None:
        return []
    import subprocess  # Slow to import, and only a failure needs it.

    # The loader stops at the first missing library; ldd lists them all.
    missing = re.findall(r"^(\S+): cannot open shared object", error)
    if shutil.which("ldd"):
        listing = subprocess.run(["ldd", str(plugin)], capture_output=True, errors="replace")
        missing += re.findall(r"(\S+) => not found", listing.stdout)
    # Qt's own libraries come with PySide6, so no system package would mend their absence.
    return sorted({name for name in missing if not name.startswith(("libQt6", "libicu", "/"))})


def install_command(needs: Iterable[str]) -> list[str] | None:
    """What root runs to get these libraries, programs or a "font"; None on an unknown system."""
    for manager in ("apt-get", "dnf", "zypper", "pacman"):
        if shutil.which(manager):
            packages = sorted({_package(manager, need) for need in needs})
            return [manager, "-S" if manager == "pacman" else "install", *packages]
    return None


def _package(manager: str, need: str) -> str:
    stem, is_library, version = need.lower().partition(".so.")
    if manager in _RPM_PACKAGES:
        # RPM finds a package by the library that it provides.
        return f"{need}()(64bit)" if is_library else _RPM_PACKAGES[manager].get(need, need)
    if need in _PACKAGES:
        return _PACKAGES[need][manager == "pacman"]
    if manager == "pacman":
        return "libxcb" if stem.startswith("libxcb") else stem
    # Debian names a library's package after the library.
    return f"{stem}-{version}" if is_library and stem[-1].isdigit() else stem + version


def _is_named(platform: str) -> bool:
    """Whether the environment names a server for this platform, if it needs one."""
    if platform == "xcb":
        return bool(os.environ.get("DISPLAY"))
    if platform.startswith("wayland"):
        named = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("WAYLAND_SOCKET")
        return bool(named) or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return True


def _plugins(pyside: Path) -> dict[str, Path]:
    """The platform plugins in a PySide6 wheel. A distribution's own build keeps none here."""
    folder = pyside / ("plugins" if sys.platform == "win32" else "Qt/plugins") / "platforms"
    found = {
        path.stem.removeprefix("lib").removeprefix("q"): path for path in sorted(folder.glob("*q*"))
    }
    # Qt has renamed this file between releases, and answers to each name.
    if wayland := found.pop("wayland-generic", found.get("wayland")):
        found = {"wayland": wayland, "wayland-egl": wayland} | found
    return found


def _load_error(library: Path) -> str | None:
    if sys.platform != "linux":
        return None
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        return str(error)
    return None


def _plugin_obstacle(pyside: Path, platform: str) -> str | None:
    plugins = _plugins(pyside)
    if not plugins:
        return None
    if platform not in plugins:
        if not os.environ.get("QT_QPA_PLATFORM"):
            return f"Qt's {platform} plugin is missing; reinstall PySide6-Essentials"
        return f"QT_QPA_PLATFORM names {platform!r}, but Qt has only {', '.join(sorted(plugins))}"
    error = _load_error(plugins[platform])
    if error is None:
        return None
    missing = missing_libraries(pyside, platform)
    if not missing:
        return f"Qt's {platform} plugin does not load: {error}"
    command = install_command(missing)
    remedy = f"run: sudo {shlex.join(command)}" if command else "install the packages that hold it"
    return f"Qt lacks {', '.join(missing)}; {remedy}"


def _server_obstacle(platform: str) -> str | None:
    if platform == "xcb":
        if not _x_answers():
            return f"no X server accepts a connection on DISPLAY {os.environ['DISPLAY']!r}"
    elif platform.startswith("wayland"):
        name = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
        if not os.environ.get("WAYLAND_SOCKET") and not _wayland_answers(name):
            return f"no compositor answers on WAYLAND_DISPLAY {name!r}"
    elif platform not in ("offscreen", "minimal", _NATIVE_PLATFORM):
        return _trial_obstacle(platform)
    return None


def _x_answers() -> bool:
    """Connects as Qt will, so that a refused cookie or a wrong screen number shows too."""
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return _trial_obstacle("xcb") is None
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


def _wayland_answers(name: str) -> bool:
    if sys.platform == "win32":
        return False
    import socket

    with socket.socket(socket.AF_UNIX) as client:
        client.settimeout(_PATIENCE_SECONDS)
        try:
            client.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", "/"), name)))
        except OSError:
            return False
    return True


def _trial_obstacle(platform: str) -> str | None:
    """Lets Qt abort in another process. Slow, so only for rare platforms such as eglfs."""
    import subprocess

    trial = "from PySide6.QtGui import QGuiApplication; QGuiApplication([])"
    if subprocess.run([sys.executable, "-P", "-c", trial], capture_output=True).returncode:
        return f"Qt's {platform} platform does not start on this machine"
    return None


def _import_obstacle() -> str | None:
    """Costs nothing in the end, because the window imports this next."""
    try:
        importlib.import_module("PySide6.QtWidgets")
    except ImportError as error:
        return f"Qt does not load: {' '.join(str(error).split())}"
    return None

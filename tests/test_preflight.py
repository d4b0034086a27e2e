"""The game names what keeps a window from opening, where Qt would abort."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from fourways.window import preflight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="displays and libraries of Linux")

OPEN_A_WINDOW = """
import sys
from fourways.window import preflight
assert "PySide6" not in sys.modules
preflight._PATIENCE_SECONDS = float(sys.argv[1])
if cause := preflight.obstacle():
    print(cause)
else:
    from PySide6.QtWidgets import QApplication
    print("opened on", QApplication([]).platformName())
"""


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    names = ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    for name in names:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def x_display():
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def start(patience=30, **environment):
    """What a fresh process says when it asks first and then makes the QApplication."""
    done = subprocess.run(
        [sys.executable, "-c", OPEN_A_WINDOW, str(patience)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    [line] = done.stdout.splitlines()
    return line


def only_program(monkeypatch, program):
    monkeypatch.setattr(shutil, "which", lambda name: name if name == program else None)


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, False),
        ({"DISPLAY": ""}, False),
        ({"DISPLAY": ":3"}, True),
        ({"WAYLAND_DISPLAY": "wayland-1"}, True),
        ({"QT_QPA_PLATFORM": "offscreen"}, True),
        ({"QT_QPA_PLATFORM": "wayland;xcb"}, False),
        ({"QT_QPA_PLATFORM": "wayland;xcb", "DISPLAY": ":3"}, True),
        ({"QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": "wayland-1"}, False),
    ],
)
def test_the_environment_says_whether_there_is_a_display(monkeypatch, environment, expected):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert preflight.has_display() is expected


def test_no_display_is_named():
    assert start() == "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)"


@pytest.mark.parametrize("chosen", ["offscreen", "Offscreen", "xcb;offscreen", "wobble;offscreen"])
def test_offscreen_needs_no_display(chosen):
    assert start(QT_QPA_PLATFORM=chosen) == "opened on offscreen"


def test_an_unknown_platform_is_named():
    assert start(QT_QPA_PLATFORM="wobble") == "Qt's wobble platform does not start on this machine"


def test_a_window_opens_on_a_live_x_server(x_display):
    assert start(DISPLAY=x_display) == "opened on xcb"


def test_a_screen_that_the_server_lacks_is_named(x_display):
    assert f"DISPLAY '{x_display}.7'" in start(DISPLAY=f"{x_display}.7")


def test_a_dead_compositor_falls_back_to_x(x_display, tmp_path):
    assert start(DISPLAY=x_display, WAYLAND_DISPLAY=str(tmp_path / "gone")) == "opened on xcb"


@pytest.mark.parametrize("frozen", [False, True])
def test_a_display_that_nobody_answers_on_is_named(frozen):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if frozen:
            server.listen()
        display = f"127.0.0.1:{server.getsockname()[1] - 6000}"
        line = start(patience=0.1, DISPLAY=display)
    assert line == f"no X server accepts a connection on DISPLAY {display!r}"


def test_a_compositor_is_looked_for_in_the_runtime_folder(monkeypatch):
    monkeypatch.setattr(preflight, "_loads", lambda library: True)
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-5")
    # A socket's path must be short, which tmp_path is not.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as compositor:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        assert preflight.obstacle() == "no compositor answers on WAYLAND_DISPLAY 'wayland-5'"
        compositor.bind(f"{folder}/wayland-5")
        compositor.listen()
        assert preflight.obstacle() is None


def test_every_missing_library_is_named_with_its_package(tmp_path):
    """The real loader, on a copy of Qt's plugin that asks for two libraries that nobody has."""
    import PySide6

    qt, plugin = Path(PySide6.__file__).parent / "Qt", "plugins/platforms/libqoffscreen.so"
    copy = tmp_path / "PySide6/Qt" / plugin
    copy.parent.mkdir(parents=True)
    (tmp_path / "PySide6/__init__.py").touch()
    (tmp_path / "PySide6/Qt/lib").symlink_to(qt / "lib")
    code = (qt / plugin).read_bytes().replace(b"libQt6Gui.so.6", b"libabsent.so.6")
    copy.write_bytes(code.replace(b"libQt6Core.so.6", b"libgone-11.so.6"))
    line = start(QT_QPA_PLATFORM="offscreen", PYTHONPATH=str(tmp_path))
    assert line.startswith("Qt lacks libabsent.so.6, libgone-11.so.6; ")
    if shutil.which("apt-get"):
        assert line.endswith("run: sudo apt-get install libabsent6 libgone-11-6")


@pytest.mark.parametrize(
    ("need", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxcb-xkb.so.1", "libxcb-xkb1"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libX11.so.6", "libx11-6"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
        ("Xvfb", "xvfb"),
        ("python3.12-venv", "python3.12-venv"),
    ],
)
def test_debian_packages_are_found_by_name(monkeypatch, need, package):
    only_program(monkeypatch, "apt-get")
    assert preflight.install_command([need]) == ["apt-get", "install", package]


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("dnf", ["dnf", "install", "dejavu-sans-fonts", "libxcb-cursor.so.0()(64bit)"]),
        ("pacman", ["pacman", "-S", "qt6-base", "ttf-dejavu"]),
        ("unheard-of", None),
    ],
)
def test_other_systems_get_their_own_command(monkeypatch, manager, command):
    only_program(monkeypatch, manager)
    assert preflight.install_command(["libxcb-cursor.so.0", "font"]) == command

"""What each command loads, and the applications menu's entry."""

import configparser
import shlex
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from tests.rules.examples import CASES

LOADS = """
import os, sys
from fourways.cli import main

def report(*_):
    print("\\nloaded", *sorted({"PySide6", "numba", "numpy", "pygame", "rich"} & set(sys.modules)))
    sys.stdout.flush()
    os._exit(0)

if sys.argv[1] == "play":
    from fourways.window.stage import Stage
    Stage.paintEvent = report
report(main(sys.argv[1:]))
"""
linux = pytest.mark.skipif(sys.platform != "linux", reason="the entry is for Linux desktops")


@pytest.mark.parametrize(
    ("arguments", "loaded"),
    [
        (["new", "ishido"], []),
        (["new", "foursquare"], []),
        (["check", CASES / "ishido/corner-four-way.ishido"], []),
        (["play"], ["PySide6"]),
        (["play", "ishido"], ["PySide6"]),
        (["play", "foursquare"], ["PySide6"]),
    ],
)
def test_nothing_heavy_is_loaded_before_it_is_needed(arguments, loaded):
    out = subprocess.check_output([sys.executable, "-c", LOADS, *arguments], text=True, timeout=60)
    assert out.splitlines()[-1].split() == ["loaded", *loaded]


@linux
def test_the_shortcut_starts_this_python_with_an_icon_and_can_go(fourways, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", '/my "games"/100%/python')
    assert fourways("shortcut").status == 0
    file = configparser.RawConfigParser()
    file.read(tmp_path / "applications/fourways.desktop")
    entry = file["Desktop Entry"]
    words = shlex.split(entry["Exec"].replace("\\\\", "\\").replace("%%", "%"))
    assert words == [sys.executable, "-P", "-m", "fourways", "play", "%f"]
    icon = QImage(entry["Icon"])
    assert (icon.width(), icon.pixelColor(128, 128).alpha(), icon.pixel(0, 0)) == (256, 255, 0)
    assert fourways("shortcut", "--remove").status == 0
    assert not any(path.is_file() for path in tmp_path.rglob("*"))


@linux
def test_a_folder_that_cannot_be_made_is_named(fourways, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "applications").touch()
    result = fourways("shortcut")
    assert (result.status, "applications: File exists" in result.err) == (2, True)

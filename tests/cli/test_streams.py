"""Every command, with nowhere to write."""

import errno
import os
import subprocess
import sys
from unittest.mock import Mock, patch

import pytest

from tests.rules.examples import CASES

CLEARED = CASES / "ishido" / "cleared.ishido"
EVERY_COMMAND = pytest.mark.parametrize(
    "line",
    [
        "--help",
        "new ishido",
        "check -",
        "solve - --json --seconds 0.1",
        "autoplay - --json",
        "review - --json",
        "scores",
        "scores --csv",
        "play ishido --terminal",
    ],
)


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(line, **streams):
        command = [sys.executable, "-m", "fourways", *line.split()]
        record = b"Deal: 7\nMoves: b1\n" if line.startswith("review") else CLEARED.read_bytes()
        return subprocess.run(command, input=record, **{"stderr": subprocess.PIPE} | streams)

    return run


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        yield pipe


@EVERY_COMMAND
def test_a_closed_pipe_gives_141(run, closed_pipe, line):
    done = run(line, stdout=closed_pipe)
    assert done.returncode == 141
    assert b"Error" not in done.stderr


@pytest.mark.parametrize("line", ["check nothing", "play nothing", "shortcut --remove"])
def test_so_does_one_that_takes_the_errors(run, closed_pipe, line):
    assert run(line, stderr=closed_pipe).returncode == 141


@pytest.mark.skipif(sys.platform == "win32", reason="a child's output cannot be closed this way")
@pytest.mark.parametrize("line", ["check -", "scores", "scores --csv", "play ishido --terminal"])
def test_closed_output_is_thrown_away(run, line):
    done = run(line, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(fourways, monkeypatch, platform, status):
    monkeypatch.setattr("fourways.cli.parse", Mock(side_effect=OSError(errno.EINVAL, "Invalid")))
    with patch("sys.platform", platform), patch("os.dup2", lambda opened, _: os.close(opened)):
        assert fourways("scores").status == status

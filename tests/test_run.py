"""run.py, in a scratch checkout where pip, venv and apt are stand-ins that keep a log."""

import ast
import importlib.util
import io
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from fourways.window import preflight

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

PROJECT = Path(__file__).parent.parent


class Checkout:
    """run.py loaded from `root`, with every command that it starts written to `log`."""

    def __init__(self, root):
        spec = importlib.util.spec_from_file_location("run", root / "run.py")
        self.run = importlib.util.module_from_spec(spec)
        with patch("sys.path", [*sys.path]):
            spec.loader.exec_module(self.run)
        self.run.call = self.call
        self.run.succeeds = lambda command: self.call(command) == 0
        self.root, self.log, self.statuses = root, [], {}

    def call(self, command, **_):
        line = " ".join([Path(command[0]).name, *command[1:]])
        self.log.append(line)
        status = next((status for part, status in self.statuses.items() if part in line), 0)
        if " --editable " in line and status == 0:
            (self.run.SCRIPTS / "fourways").touch()
            (self.run.VENV / "lib/python3/site-packages/PySide6").mkdir(parents=True, exist_ok=True)
        return status

    def install(self, extra=""):
        """Installs, and returns what that took."""
        self.log.clear()
        with patch("venv.create", self.create):
            self.run.install(extra)
        steps = [line.split()[-1] for line in self.log]
        return [step for step in steps if step in ("venv", ".", ".[test]")]

    def create(self, folder, **_):
        self.log.append("venv")
        self.run.SCRIPTS.mkdir(parents=True)
        self.run.PYTHON.touch(0o755)
        (folder / "pyvenv.cfg").touch()

    def start(self, game, *arguments, **options):
        """Starts the real script, with a shell script in place of the game."""
        self.install()
        self.run.PYTHON.write_text(f"#!/bin/sh\nshift 3\n{game}\n")
        command = [sys.executable, self.root / "run.py", *arguments]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, text=True, **pipes, **options)


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "a checkout"
    modules = ("__init__", "window/__init__", "window/preflight")
    for name in ("run.py", "pyproject.toml", *(f"src/fourways/{name}.py" for name in modules)):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT / name, root / name)
    return Checkout(root)


@pytest.fixture
def debian(checkout, monkeypatch):
    """A user of a Debian that has sudo but lacks one library, Xvfb and xdotool."""
    monkeypatch.setattr(preflight, "missing_libraries", lambda *_: ["libxcb-cursor.so.0"])
    monkeypatch.setattr(preflight, "has_display", lambda: True)
    checkout.run.has_font = checkout.run.has_japanese_font = lambda: True
    checkout.run.is_root = lambda: False
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(shutil, "which", lambda name: name in ("apt-get", "sudo"))
    monkeypatch.setattr("os.isatty", lambda descriptor: False)
    return checkout


def test_an_old_python_is_told_so(checkout):
    source = (checkout.root / "run.py").read_text()
    ast.parse(source, feature_version=(3, 6))
    pretend = f"import sys; sys.version_info = (3, 10); exec({source!r})"
    done = subprocess.run([sys.executable, "-c", pretend], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Fourways needs Python 3.11 or later")


def test_it_installs_again_only_when_pyproject_says_something_new(checkout):
    assert checkout.install() == ["venv", "."]
    project = checkout.root / "pyproject.toml"
    project.write_bytes(project.read_bytes())
    assert checkout.install() == []
    project.write_bytes(project.read_bytes() + b"# changed\n")
    assert checkout.install() == ["."]


def test_the_test_tools_come_only_when_asked_for_and_serve_play_too(checkout):
    checkout.install()
    assert checkout.install("[test]") == [".[test]"]
    assert checkout.install("[test]") == checkout.install() == []


@pytest.mark.parametrize("status", [0, 1])
def test_serve_installs_the_server_and_uses_the_site_if_it_can_be_built(checkout, status):
    checkout.statuses["scripts.site"] = status
    with patch("venv.create", checkout.create), patch.object(checkout.run, "become") as become:
        checkout.run.main(["serve", "--port=1"])
    assert any(line.endswith(".[server,site]") for line in checkout.log)
    site = [] if status else ["--site", str(checkout.root / "build/served")]
    become.assert_called_once_with("fourways", ["serve", *site, "--port=1"])


def test_an_install_that_was_killed_starts_afresh(checkout):
    checkout.install()
    checkout.statuses["--editable"] = -signal.SIGKILL
    with pytest.raises(checkout.run.SetupError):
        checkout.install("[test]")
    checkout.statuses.clear()
    assert checkout.install() == ["venv", "."]


def test_failing_to_fetch_the_test_tools_leaves_the_game_playable(checkout):
    checkout.install()
    checkout.statuses["--editable"] = 1
    assert checkout.run.main(["test"]) == 1
    assert checkout.install() == []


@pytest.mark.parametrize("part", ["bin/python", "bin/fourways", "pyvenv.cfg", "lib"])
def test_a_broken_environment_is_made_again(checkout, part):
    checkout.install()
    (checkout.run.VENV / part).rename(checkout.root / "lost")
    assert checkout.install() == ["venv", "."]


def test_a_moved_checkout_gets_a_new_environment(checkout, tmp_path):
    checkout.install()
    assert Checkout(checkout.root.rename(tmp_path / "moved")).install() == ["venv", "."]


def test_the_users_own_environment_is_given_pip_and_kept_ever_after(checkout, tmp_path):
    checkout.create(checkout.run.VENV)
    checkout.statuses["import pip"] = 1
    assert checkout.install() == ["."]
    assert "python -I -m ensurepip --default-pip" in checkout.log
    assert Checkout(checkout.root.rename(tmp_path / "moved")).install() == ["."]


@pytest.mark.parametrize("linked", [False, True])
def test_a_broken_environment_of_somebody_elses_is_left_as_it_is(checkout, tmp_path, linked):
    checkout.install()
    if linked:
        checkout.run.VENV.symlink_to(checkout.run.VENV.rename(tmp_path / "another checkout's"))
    else:
        checkout.run.OURS.unlink()
    before = sorted(checkout.run.VENV.rglob("*"))
    checkout.statuses["sys.prefix"] = 1
    with pytest.raises(checkout.run.SetupError, match="move it away"):
        checkout.install("[test]")
    assert sorted(checkout.run.VENV.rglob("*")) == before


def test_a_failure_of_pip_is_reported(checkout):
    checkout.statuses = {"--editable": 1}
    with pytest.raises(checkout.run.SetupError, match="pip failed"):
        checkout.install()


def test_only_one_install_runs_at_a_time(checkout):
    with checkout.run.install_lock(), checkout.run.LOCK.open() as other:
        assert not checkout.run.try_lock(other.fileno())


def test_setting_up_leaves_standard_input_and_output_alone(checkout):
    script = "import run; run.say('hello'); run.call(['sh', '-c', 'cat; echo pip'])"
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=checkout.root, input="deal", capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("", "run.py: hello\npip\n")


def test_the_game_gets_the_callers_arguments_folder_and_input(checkout, tmp_path):
    game = checkout.start('echo "$2"; pwd -P; cat; exit 3', "check", "my game", cwd=tmp_path)
    assert game.communicate("a record") == (f"my game\n{tmp_path.resolve()}\na record", "")
    assert game.returncode == 3


def test_a_signal_reaches_the_game(checkout):
    with checkout.start("echo $$; exec cat", "solve") as game:
        assert int(game.stdout.readline()) == game.pid
        game.terminate()
        assert game.wait() == -signal.SIGTERM


@pytest.mark.parametrize("line", ["", "play ishido", "play check"])
def test_the_menu_and_play_open_a_window(checkout, line):
    assert checkout.run.opens_window(line.split())


@pytest.mark.parametrize(
    "line", ["new ishido", "check play", "scores", "--version", "play -h", "play ishido --terminal"]
)
def test_other_commands_open_none(checkout, line):
    assert not checkout.run.opens_window(line.split())


def test_root_gets_what_the_tests_lack_installed(debian):
    debian.run.is_root = lambda: True
    debian.run.has_font = debian.run.has_japanese_font = lambda: False
    assert debian.run.prepare_system(testing=True)
    update, install = debian.log
    assert update.endswith(" update")
    assert install.endswith(
        " install chromium fonts-dejavu-core fonts-noto-cjk git libxcb-cursor0"
        " webkit2gtk-driver xdotool xvfb"
    )


def test_without_a_terminal_the_command_is_printed(debian, capsys):
    assert not debian.run.prepare_system(testing=False)
    assert debian.log == []
    assert capsys.readouterr().err.endswith("&& sudo apt-get install libxcb-cursor0\n")


@pytest.mark.parametrize(("answer", "agreed"), [("\n", True), ("n\n", False), ("", False)])
def test_on_a_terminal_sudo_is_offered(debian, monkeypatch, answer, agreed):
    monkeypatch.setattr("os.isatty", lambda descriptor: True)
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    assert debian.run.prepare_system(testing=False) is agreed
    assert [line.split()[0] for line in debian.log] == (["sudo", "sudo"] if agreed else [])


def test_without_a_display_play_asks_for_nothing(debian, monkeypatch, capsys):
    monkeypatch.setattr(preflight, "has_display", lambda: False)
    assert debian.run.prepare_system(testing=False)
    assert capsys.readouterr().err == ""


def test_a_python_without_venv_gets_its_package_named(debian, capsys):
    debian.statuses = {"import pip": 1, "ensurepip": 1}
    assert debian.run.main(["new", "ishido"]) == 1
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


def test_every_check_runs_and_one_failure_fails_the_whole(checkout, monkeypatch, capsys):
    checkout.install("[test]")
    checkout.log.clear()
    checkout.run.prepare_system = lambda testing: True
    checkout.statuses["mypy"] = 1
    monkeypatch.setenv("PATH", "")
    assert checkout.run.main(["test", "-k", "src", "run.py::one"]) == 1
    assert checkout.log == [
        "python -m ruff check",
        "python -m ruff format --check",
        "python -m mypy",
        "lint-imports",
        "python -m scripts.site check",
        "python -m pytest --numprocesses=2 --dist=loadgroup -k src run.py::one",
    ]
    assert capsys.readouterr().err.endswith("failed: mypy\n")

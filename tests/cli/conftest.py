import io
import json
import sys
from typing import NamedTuple

import pytest

from fourways.cli import main
from tests.cli.homes import Home


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def fourways(capsys):
    """Runs the command in this process."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:  # after --help and --version
            status = leaving.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def homes(fourways, monkeypatch, tmp_path, set_time):
    return [Home(tmp_path / name, fourways, monkeypatch) for name in "ABC"]


@pytest.fixture
def play(fourways, monkeypatch):
    def play(arguments, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        result = fourways("play", "--terminal", *arguments.split())
        assert (result.status, result.err) == (0, "")
        return result.out

    return play

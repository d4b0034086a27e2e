"""The mode that CONTRIBUTING.md shows, put into a copy of the package as one file."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fourways

ROOT = Path(__file__).parents[1]
SCREENS = """
from tests.screens.player import Clock, Player
from fourways.screens.display import Platform
player = Player(Clock(), platform=Platform(address="site"))
print(player.button("Head start").detail)
player.choose("Head start")
player.select("5 stones", "Opening")
player.type("7")
player.choose("OK", "Skip")
print(player.display.link, player.match.tree.done)
player.midend.host.show_home()
player.send("open_link", "?play=ishido&opening=3&deal=8")
player.choose("New game", "End game", "End game", "High scores")
print(player.table.label, player.table.rows[0][-1])
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    package = shutil.copytree(Path(fourways.__file__).parent, folder / "fourways")
    mode = re.search(
        "```python\n(.*?)```", (ROOT / "CONTRIBUTING.md").read_text("utf-8"), re.DOTALL
    )
    (package / "play" / "modes" / "head_start.py").write_text(mode[1], "utf-8")

    def python(*arguments, typed=""):
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, input=typed, text=True, env=environment, cwd=folder)

    return python


def test_it_has_a_flag_a_shared_line_a_menu_entry_and_a_page(python):
    play = "-m", "fourways", "play", "--terminal"
    said = python(*play, "ishido", "--opening", "5", "--deal", "7", typed="end\ny\nAnn\n")
    line = "Fourways Ishido, 5 stones ahead, deal 7"
    assert line in said
    assert '"page": "head-start", "name": "Ann"' in python("-m", "fourways", "scores", "--json")
    said = python(*play, typed=f"{line}\n")
    assert ("20  Ishido · Head start" in said, "61 stones left" in said) == (True, True)


def test_it_has_an_entry_on_home_a_form_a_link_and_a_page(python):
    assert python("-c", SCREENS).splitlines() == [
        "The first stones are already placed",
        "play=ishido&deal=7&opening=5 5",
        "Head start · Standard rules 3 stones · known deal",
    ]

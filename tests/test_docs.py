"""The examples in the README and the docs run, and their links lead somewhere."""

import doctest
import importlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(kind):
    pattern = re.compile(f"```{kind}\n(.*?)```", re.DOTALL)
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in pattern.findall(page.read_text("utf-8"))
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_a_python_example_gives_what_it_shows(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    result = doctest.DocTestRunner().run(example)
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("block", blocks("console"))
def test_a_shell_example_prints_what_it_shows(block, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = step.partition("\n")
        printed = subprocess.check_output(
            command, shell=True, cwd=tmp_path, env=os.environ | {"PATH": path}, text=True
        )
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_has_its_file_and_heading(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub("[,']", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


@pytest.mark.parametrize("package", ["fourways.ishido", "fourways.foursquare"])
def test_every_promised_name_is_described(package):
    text = (ROOT / "docs/python.md").read_text("utf-8")
    assert [n for n in importlib.import_module(package).__all__ if f"`{n}" not in text] == []

"""What must hold on every screen, in every shape."""

import ast
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from fourways.screens.display import Announce
from fourways.screens.midend import MidEnd
from fourways.screens.page import walk
from fourways.screens.scene import Label, Piece, Scene
from fourways.storage.store import Storage
from tests.screens.looking import texts
from tests.screens.scene_svg import scene_svg
from tests.screens.tour import KEYWORDS, SOURCE, extracted, made_up_language, tour

pytestmark = pytest.mark.usefixtures("set_time", "hasty")

SIZES = [(1200, 714), (360, 640), (640, 360)]
# Names of the game, squares, files, servers and languages, and the line for a friend.
# The made-up language has German dates.
NEVER_TRANSLATED = re.compile(
    r"Fourways( Ishido, deal \d+)?|tour\.py|https?://\S+|'.*?'"
    r"|\bs[a-h][1-8]\b"
    r"|English|Deutsch|Español|\b(Mo\.|Montag|Februar|März|April 2027)"
)


def scenes(display):
    pages = filter(None, [display.page, display.foot, display.requester and display.requester.body])
    return [block for page in pages for block in walk(page) if isinstance(block, Scene)]


def started(size):
    midend = MidEnd(Storage())
    midend.resize(*size)
    return midend


@pytest.mark.parametrize("size", SIZES)
def test_no_english_is_left_in_another_language(size):
    english = {}
    with made_up_language():
        for stop in tour(midend := started(size)):
            heard = [each for each in midend.host.requests if isinstance(each, Announce)]
            for text in texts([midend.display(), *heard]):
                if re.search("[A-Za-z]{2}", NEVER_TRANSLATED.sub("", text)):
                    english.setdefault(text, stop)
    assert english == {}


def test_babel_finds_every_sentence_in_the_source():
    written = set()
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and (at := KEYWORDS.get(getattr(node.func, "id", ""))):
                forms = tuple(getattr(node.args[n - 1], "value", None) for n in at)
                if all(isinstance(form, str) for form in forms):
                    written.add(forms if forms[1:] else forms[0])
    assert (written - extracted(), extracted() - written) == (set(), set())


@pytest.mark.parametrize("size", SIZES)
def test_a_scene_is_enough_to_draw_it_and_holds_all_that_it_shows(size):
    drawn = 0
    for stop in tour(midend := started(size)):
        for scene in scenes(midend.display()):
            items = [item for item in scene.items if not item.motion.passes]
            svg = ElementTree.fromstring(scene_svg(scene))
            assert [part.text for part in svg] == [
                getattr(item, "text", "") or None for item in items
            ]
            for item in items:
                if isinstance(item, Piece):
                    assert ElementTree.fromstring(item.picture).get("viewBox")
                if isinstance(item, Label):
                    assert -1 <= item.box.x < item.box.right <= scene.width + 1, (stop, item)
                    assert -1 <= item.box.y < item.box.bottom <= scene.height + 1, (stop, item)
            drawn += 1
    assert drawn > 60


def test_the_mid_end_starts_without_qt_or_the_engines():
    program = """import sys
from fourways.screens.midend import MidEnd, Storage
MidEnd(Storage()).display()
print(*{"PySide6", "numba", "numpy", "pygame", "rich"} & sys.modules.keys())"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""


@pytest.mark.parametrize("size", SIZES[:2])
def test_drawing_changes_nothing(size):
    for stop in tour(midend := started(size)):
        midend.settle()
        screen, stamp = midend.host.screen, midend.host.profile.storage.file.stamp()
        before = dict(vars(screen))
        assert midend.display().page == midend.display().page, stop
        assert (vars(screen), midend.host.profile.storage.file.stamp()) == (before, stamp), stop

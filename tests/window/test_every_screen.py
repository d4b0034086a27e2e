"""What must hold on every screen and requester, in each language."""

from contextlib import contextmanager
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible

from fourways.core.words import speak
from fourways.screens.display import Think
from fourways.screens.page import Face
from fourways.screens.scene import Label
from fourways.window.page.button import ButtonView
from fourways.window.page.controls import ChoiceView, TextView
from fourways.window.page.table import TableView
from fourways.window.scene.view import BLEED, SceneView
from tests.screens.test_access import contrast
from tests.screens.tour import made_up_language, tour
from tests.window.player import LANGUAGES, SMALLEST, UPRIGHT

pytestmark = pytest.mark.usefixtures("hasty")

NAME = QAccessible.Text.Name


@contextmanager
def spoken(language):
    speak(language)
    yield


def stops(player):
    """The tour does the thinking, so jobs that the window is asked for are handed back."""
    services, carry_out = player.window.services, player.window.services.carry_out
    hand_back = player.midend.host.request
    services.carry_out = lambda each: (hand_back if isinstance(each, Think) else carry_out)(each)
    for stop in tour(player.midend):
        player.window.send(player.midend.settle)
        player.settle()
        yield stop


def with_inner_buttons(views):
    return [each for view in views for each in (view, *view.findChildren(ButtonView))]


def clipped(view):
    """What cannot be read in full."""
    if isinstance(view, TextView) or (isinstance(view, ChoiceView) and not view.block.tabs):
        words = view.words
        if words.height > view.height() or words.width > view.width() or words.face.size < 12:
            yield words.lines
    elif isinstance(view, SceneView):
        labels = (item for item in view.block.items if isinstance(item, Label))
        yield from (label.text for label in labels if view.face(label).size < 12)
    elif isinstance(view, TableView):
        for column in range(view.columnCount()):
            heading = view.block.headings[column]
            above = view.horizontalHeader().fontMetrics().horizontalAdvance(heading) + 8
            if max(above, view.sizeHintForColumn(column)) > view.columnWidth(column):
                yield heading
        if view.horizontalHeader().length() > view.viewport().width():
            yield view.block.label
    elif isinstance(view, ButtonView):
        parts = view.parts
        tall = parts.label.height + parts.detail.height
        tall += parts.mark if view.block.face is Face.TOOL else 0
        wide = parts.indent + max(parts.label.width + parts.note.width, parts.detail.width)
        outside = not view.parentWidget().rect().contains(view.geometry())
        if outside or tall > view.height() or wide > view.width() or parts.label.face.size < 12:
            yield view.text()


def drawn(view):
    """Its place. A scene's widget is larger than that, for the focus ring."""
    inset = BLEED if isinstance(view, SceneView) else 0
    return view.geometry().adjusted(inset, inset, -inset, -inset)


@pytest.mark.parametrize(
    ("language", "size"),
    [("made up", SMALLEST), *((each, size) for each in LANGUAGES for size in (SMALLEST, UPRIGHT))],
    ids=str,
)
def test_all_is_named_and_no_text_is_clipped_and_no_control_covers_another(launch, language, size):
    faults, player = [], launch(size=size, animate=False)
    with made_up_language() if language == "made up" else spoken(language):
        for stop in stops(player):
            views = player.views()
            for view in with_inner_buttons(views):
                faults += [(stop, text) for text in clipped(view)]
                if view.focusPolicy() or isinstance(view, ButtonView):
                    assert QAccessible.queryAccessibleInterface(view).text(NAME), stop
            faults += [
                (stop, one.accessibleName(), other.accessibleName())
                for one, other in combinations(views, 2)
                if one.parentWidget() is other.parentWidget()
                and drawn(one).intersects(drawn(other))
            ]
            assert all(v.parentWidget().rect().contains(v.geometry()) for v in views), stop
            if (language, size) == ("en", SMALLEST) and player.window.stage.scroll_bar.maximum():
                faults.append((stop, "scrolls"))
            if size == UPRIGHT:
                small = (v for v in player.views(ButtonView) if min(v.size().toTuple()) < 44)
                faults += [(stop, view.text(), "small for a finger") for view in small]
    assert faults == []


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_words_have_a_contrast_of_four_and_a_half_to_one_on_what_is_drawn_behind(launch, theme):
    faults, player = [], launch(size=SMALLEST, animate=False, theme=theme)
    for stop in stops(player):
        image = player.window.grab().toImage()
        for view in with_inner_buttons(player.views()):
            if isinstance(view, TextView):
                inks, beside = [view.ink], view.rect().topRight()
            elif isinstance(view, ButtonView) and view.isEnabled():
                inks, beside = view.inks(), QPoint(view.width() - 4, view.height() // 2)
            else:
                continue
            if view.visibleRegion().contains(beside):
                ground = image.pixelColor(view.mapTo(player.window, beside)).name()
                faults += [(stop, view.text()) for ink in inks if contrast(ink, ground) < 4.5]
    assert faults == []


@pytest.mark.parametrize("size", [SMALLEST, UPRIGHT], ids=str)
def test_tab_reaches_every_control_in_reading_order_and_the_focus_is_seen(launch, size):
    player = launch(size=size, animate=False)
    player.raw_key(Qt.Key.Key_Shift)
    for stop in stops(player):
        controls = [view for view in player.views() if view.focusPolicy() and view.isEnabled()]
        assert player.focus in controls, stop
        at = controls.index(player.focus)
        for control in controls[at:] + controls[:at]:
            assert player.focus is control, stop
            with_focus = control.grab().toImage()
            player.key("Tab")
            assert len(controls) == 1 or control.grab().toImage() != with_focus, stop
            assert player.focus.visibleRegion().contains(player.focus.rect().center()), stop
        player.key("Shift+Tab")
        assert player.focus is controls[at - 1], stop

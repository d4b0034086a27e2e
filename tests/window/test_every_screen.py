"""What must hold on every screen and requester, in the smallest window."""

from contextlib import nullcontext
from itertools import combinations

import pytest
from PySide6.QtGui import QAccessible

from fourways.screens.scene import Label
from fourways.window.look import text_width, wrapped
from fourways.window.page import metrics
from fourways.window.page.controls import ButtonView, TextView
from fourways.window.page.table import TableView
from fourways.window.scene.view import SceneView
from tests.screens.tour import made_up_language, tour
from tests.window.player import SMALLEST

pytestmark = pytest.mark.usefixtures("hasty")


def stops(player):
    for stop in tour(player.midend):
        player.window.send(player.midend.settle)
        player.settle()
        yield stop


def clipped(view):
    """What cannot be read in full."""
    if isinstance(view, TextView) and view.text():
        face, _, leading = metrics.text_style(view.block, view.look)
        lines = wrapped(view.text(), face, view.width())
        if (
            len(lines) * leading > view.height()
            or text_width("\n".join(lines), face) > view.width()
        ):
            yield view.text()
    elif isinstance(view, SceneView):
        labels = (item for item in view.block.items if isinstance(item, Label))
        yield from (label.text for label in labels if view.face(label).size < 7)
    elif isinstance(view, TableView):
        for column in range(view.columnCount()):
            heading = view.block.headings[column]
            above = view.horizontalHeader().fontMetrics().horizontalAdvance(heading) + 8
            if max(above, view.sizeHintForColumn(column)) > view.columnWidth(column):
                yield heading
        if view.horizontalHeader().length() > view.viewport().width():
            yield view.block.label
    for button in [view] if isinstance(view, ButtonView) else view.findChildren(ButtonView):
        _, face, lines, _ = button.lettering()
        outside = not button.parentWidget().rect().contains(button.geometry())
        if outside or len(lines) * face.size * 1.2 > button.height():
            yield button.text()


@pytest.mark.parametrize("language", [nullcontext, made_up_language])
def test_no_text_is_clipped_and_no_control_covers_another(launch, language):
    faults = []
    with language():
        for stop in stops(player := launch(size=SMALLEST)):
            sheet, views = player.window.stage.top, player.views()
            faults += [(stop, text) for view in views for text in clipped(view)]
            faults += [
                (stop, one.block, other.block)
                for one, other in combinations(views, 2)
                if one.geometry().intersects(other.geometry())
            ]
            assert all(sheet.widget().rect().contains(v.geometry()) for v in views), stop
            if language is nullcontext and sheet.verticalScrollBar().maximum():
                faults.append((stop, "scrolls"))
    assert faults == []


def test_tab_reaches_every_control_in_reading_order_and_the_focus_is_named_and_seen(launch):
    for stop in stops(player := launch(size=SMALLEST)):
        controls = [view for view in player.views() if view.focusPolicy() and view.isEnabled()]
        assert player.focus in controls, stop
        at = controls.index(player.focus)
        for control in controls[at:] + controls[:at]:
            assert player.focus is control, stop
            assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), stop
            with_focus = control.grab().toImage()
            player.key("Tab")
            assert len(controls) == 1 or control.grab().toImage() != with_focus, stop
        player.key("Shift+Tab")
        assert player.focus is controls[at - 1], stop

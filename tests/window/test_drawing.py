"""Pixmaps, motion, and repainting only what has changed."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QTimer, QVariantAnimation
from PySide6.QtGui import QFontInfo, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsEffect

from fourways.screens.page import Text, column, row
from fourways.screens.scene import Box, Motion, Piece
from fourways.window.look import Typeface, font, text_width
from fourways.window.page.controls import TextView
from fourways.window.scene.sprites import Sprite
from tests.window.player import UPRIGHT

HERE, THERE = Box(0, 0, 10, 10), Box(100, 0, 10, 10)


def at_rest(player):
    return not any(timer.isActive() for timer in player.board.findChildren(QTimer))


def test_a_key_glides_from_where_it_was_drawn():
    standing = Sprite(Piece("a", HERE, "", motion=Motion.GLIDE), None, 0)
    going = Sprite(Piece("a", THERE, "", motion=Motion.GLIDE), standing, 1)
    going.advance(1.06)
    assert not standing.moving(0) and 0 < going.box.x < 100
    back = Sprite(standing.item, going, 1.06)
    assert back.box == going.box
    back.advance(1.2)
    assert (back.box, back.moving(1.2)) == (HERE, False)


@pytest.mark.parametrize("motion", [Motion.FLASH, Motion.RISE])
def test_a_flash_passes_and_is_never_drawn_with_animation_off(motion):
    flash = Sprite(item := Piece("a", HERE, "", motion=motion), None, 0)
    flash.advance(0.5)
    assert (flash.fade, flash.box.y < 0) == (1, motion is Motion.RISE)
    flash.advance(1.5)
    assert flash.fade == Sprite(item, flash, 2).fade == Sprite(item, None, None).fade == 0


def test_no_timer_runs_once_a_stone_has_landed_or_with_animation_off(ishido, qtbot):
    ishido.click("b1")
    qtbot.waitUntil(lambda: at_rest(ishido))
    ishido.midend.host.profile.remember(animate=False)
    ishido.key("u")
    assert at_rest(ishido)


@pytest.mark.parametrize("animate", [True, False])
@pytest.mark.parametrize("label", ["Learn", "Settings"], ids=["a screen", "a sheet"])
def test_what_is_new_comes_in_over_150_ms_unless_animation_is_off(launch, qtbot, label, animate):
    player = launch(size=UPRIGHT, animate=animate)
    stage = player.window.stage
    assert not stage.findChildren(QVariantAnimation)
    player.button(label).click()
    assert [each.duration() for each in stage.findChildren(QVariantAnimation)] == [150] * animate
    assert (stage.top.y() == stage.height()) == (animate and label == "Settings")
    qtbot.waitUntil(lambda: not stage.findChildren(QGraphicsEffect))
    assert stage.top.geometry().bottomRight() == stage.rect().bottomRight()


def test_the_tabs_stay_at_the_foot_while_the_page_scrolls(launch):
    player = launch(size=UPRIGHT)
    player.choose("You")
    tab, entry = player.point(player.button("You")), player.point(player.button("History"))
    player.key("PgDown")
    assert player.point(player.button("You")) == tab
    assert player.point(player.button("History")).y() < entry.y()


def test_a_text_that_is_too_long_for_a_set_height_is_scrolled_to(ishido):
    ishido.screen.page = lambda: column(row(Text("1\n2\n3\n4"), tall=44))
    ishido.window.send(ishido.midend.tick)
    (text,) = ishido.views(TextView)
    first = text.grab().toImage()
    QTest.wheelEvent(ishido.handle, QPointF(ishido.point(text)), QPoint(0, -120))
    ishido.settle()
    assert text.height() == 44 and text.grab().toImage() != first


@pytest.mark.parametrize(
    ("face", "family", "style"),
    [
        (Typeface(15), "Source Sans Pro", "Regular"),
        (Typeface(15, bold=True), "Source Sans Pro", "Semibold"),
        (Typeface(52, serif=True), "Source Serif Pro", "Semibold"),
    ],
)
def test_the_games_own_typefaces_are_used_with_figures_of_one_width(qapp, face, family, style):
    found = QFontInfo(font(face))
    assert (found.family(), found.styleName()) == (family, style)
    assert len({text_width(figure * 8, face) for figure in "0123456789"}) == 1


def test_only_the_pictures_in_use_are_kept_and_only_at_one_size(ishido):
    for _ in range(12):
        ishido.click(str(ishido.screen.view.legal[0]))
    for width in range(900, 1200, 50):
        ishido.window.resize(width, 740)
        ishido.settle()
    pieces = [item for item in ishido.board.block.items if isinstance(item, Piece)]
    assert 0 < len(pixmaps := ishido.board.pixmaps) <= len({(p.picture, p.box[2:]) for p in pieces})
    ishido.key("Ctrl+M")
    assert not pixmaps


def test_repainting_only_the_damage_leaves_no_trace(foursquare, qtbot):
    foursquare.drag("sa1", "a1")
    foursquare.click("b1")
    foursquare.drag("sc3", "b1")
    foursquare.key("Left", "p", "p", "p")
    foursquare.key("p", "u", "r")
    foursquare.carry("sb2", "c2")
    foursquare.midend.host.timers.drop("clock")
    qtbot.waitUntil(lambda: at_rest(foursquare))
    foursquare.settle()
    on_screen = foursquare.window.screen().grabWindow(foursquare.window.winId())
    afresh, plain = foursquare.window.grab(), QImage.Format.Format_RGB32
    assert on_screen.toImage().convertToFormat(plain) == afresh.toImage().convertToFormat(plain)
    foursquare.release("c2")

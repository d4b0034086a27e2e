"""Pixmaps, motion, and repainting only what has changed."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage

from fourways.screens.scene import Box, Motion, Piece
from fourways.window.scene.sprites import Sprite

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

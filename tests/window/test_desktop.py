"""Files, the clipboard, the window's state and the thinker's thread."""

import threading

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from fourways.audio.sounds import Effect, SoundState
from fourways.core import words
from fourways.search.watch import News, Watch
from fourways.window.icon import icon_png
from tests.rules.examples import SOLVED
from tests.window.player import LEFT, PLAIN


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # older Qt has no other constructor
def test_a_dropped_file_is_copied_and_opened(launch, tmp_path):
    player, data = launch(), QMimeData()
    (file := tmp_path / "Zoë's.foursquare").write_text(SOLVED)
    data.setUrls([QUrl.fromLocalFile(file)])
    offered = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    enter = QDragEnterEvent(QPoint(99, 99), offered, data, LEFT, PLAIN)
    for event in (enter, QDropEvent(QPointF(99, 99), offered, data, LEFT, PLAIN)):
        event.setDropAction(Qt.DropAction.MoveAction)
        QApplication.sendEvent(player.window, event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
    assert player.title == "FourSquare"


def test_qts_own_file_dialog_speaks_the_players_language(launch):
    player = launch()
    for language, cancel in [("de", "Abbrechen"), ("en", "Cancel")]:
        words.speak(language)
        player.window.send(player.midend.activate)
        player.window.send(player.midend.key, "Ctrl+O")
        dialog = player.window.findChildren(QFileDialog)[-1]
        assert cancel in dialog.labelText(QFileDialog.DialogLabel.Reject)
        dialog.reject()


def test_a_puzzle_is_saved_and_opened_through_the_file_dialog(foursquare, tmp_path, qtbot):
    def pick(keys, path):
        foursquare.key(keys)
        dialog = foursquare.window.findChild(QFileDialog)
        dialog.setDirectory(str(path.parent))
        dialog.focusWidget().setText(path.name)
        dialog.accept()
        foursquare.window.activateWindow()
        qtbot.waitUntil(foursquare.window.isActiveWindow)
        foursquare.settle()

    pick("Ctrl+E", tmp_path / "mine")
    foursquare.key("Ctrl+M")
    pick("Ctrl+O", tmp_path / "mine.foursquare")
    assert foursquare.title == "FourSquare"


def test_a_deal_goes_to_the_clipboard_and_comes_from_it(ishido):
    ishido.key("Ctrl+C")
    line = QGuiApplication.clipboard().text()
    assert "deal 7" in line
    QGuiApplication.clipboard().setText(line.replace("deal 7", "deal 8"))
    ishido.key("Ctrl+V")
    assert ishido.match.deal == 8


@pytest.mark.parametrize("how", ["minimised", "not exposed"])
def test_the_clock_stops_while_the_window_is_out_of_sight(foursquare, how, qtbot):
    foursquare.drag("sa1", "a1")
    clock, window = foursquare.session.clock, foursquare.window
    assert clock.running
    window.showMinimized() if how == "minimised" else foursquare.handle.hide()
    qtbot.waitUntil(lambda: not clock.running)
    window.showNormal() if how == "minimised" else foursquare.handle.show()
    qtbot.waitUntil(lambda: clock.running)
    qtbot.waitUntil(lambda: any(getattr(v.block, "text", "") == "0:01" for v in foursquare.views()))


def test_the_normal_size_is_remembered_through_full_screen(launch):
    player = launch(size=(900, 600))
    player.key("F11")
    assert player.window.isFullScreen()
    player.close()
    assert launch().midend.window == (900, 600, False)


def test_sounds_reach_the_speaker(ishido):
    ishido.click("e1")
    ishido.key("s")
    ishido.speaker.play.assert_called_once_with(Effect.BEEP)
    ishido.speaker.set_state.assert_called_with(SoundState.EFFECTS)


def test_an_answer_from_another_thread_is_shown_on_the_windows_own(ishido):
    ishido.key("?")
    job, tell = ishido.thinker.think.call_args.args
    thread = threading.Thread(target=tell, args=(News.ANSWER, job(Watch())))
    thread.start()
    thread.join()
    assert not ishido.screen.marks.tags
    ishido.settle()
    assert any(getattr(item, "text", "") == "best" for item in ishido.board.block.items)


def test_the_icon_is_a_png():
    image = QImage.fromData(icon_png(48), "png")
    assert (image.width(), image.pixelColor(24, 24).alpha()) == (48, 255)

"""Choosing a file, with the system's own dialog."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from fourways.play.wording import tr


def choose_to_open(parent: QWidget, then: Callable[[str], object]) -> None:
    dialog = _dialog(parent, tr("Open a record or a puzzle"), then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(
        [tr("Records and puzzles (*.ishido *.foursquare *.txt *.csv)"), tr("All files (*)")]
    )
    dialog.open()


def choose_to_save(parent: QWidget, title: str, name: str, then: Callable[[str], object]) -> None:
    dialog = _dialog(parent, title, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(name.rpartition(".")[2])
    dialog.selectFile(name)
    dialog.open()


def _dialog(parent: QWidget, title: str, then: Callable[[str], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(then)
    return dialog

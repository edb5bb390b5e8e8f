"""The system's file choosers, opened without blocking."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from pinochle_desktop.ui.kit.dialog import telling_failure

Chosen = Callable[[Path], object]


def _chooser(parent: QWidget, title: str, kinds: str, chosen: Chosen, failure: str = "") -> QFileDialog:
    """If storage refuses what `chosen` does, the player is told why under the title `failure`."""

    def take() -> None:
        with telling_failure(parent, failure or title):
            chosen(Path(dialog.selectedFiles()[0]))

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, documents, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(take)
    return dialog


def choose_file(parent: QWidget, title: str, kinds: str, chosen: Chosen, failure: str = "") -> None:
    dialog = _chooser(parent, title, kinds, chosen, failure)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_folder(parent: QWidget, title: str, chosen: Chosen) -> None:
    dialog = _chooser(parent, title, "", chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def choose_destination(
    parent: QWidget, title: str, kinds: str, suggestion: str, chosen: Chosen, failure: str = ""
) -> None:
    dialog = _chooser(parent, title, kinds, chosen, failure)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggestion).suffix)
    dialog.selectFile(suggestion)
    dialog.open()

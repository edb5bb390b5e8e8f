"""Result codes on their way to a friend, and from one: of a club night, or of a day's deals."""

import threading
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import Working, captioned, scaled
from pinochle_desktop.ui.kit.widgets import button, column, label
from pinochle_engine.daily.envelope import CodeError
from pinochle_engine.language import tr
from pinochle_engine.words.names import MAX_NAME, tidy_name

T = TypeVar("T")


def _text_box(name: str, height: int) -> QPlainTextEdit:
    made = QPlainTextEdit()
    made.setAccessibleName(name)
    made.setTabChangesFocus(True)
    made.setFixedHeight(scaled(height))
    return made


class CopyCodeDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, message: Callable[[str], str]) -> None:
        """`message` gives the text with its code, signed with a name."""
        super().__init__(parent, tr("Share your result"))
        self._message = message
        self.name = QLineEdit("" if name == tr("You") else name)
        self.name.setAccessibleName(tr("Your name, as friends will see it"))
        self.name.setMaxLength(MAX_NAME)
        self.name.textChanged.connect(lambda _: self._write())
        self.message = _text_box(tr("The message"), 170)
        self.message.setReadOnly(True)
        self._copy = button(tr("Copy"), self._to_clipboard, primary=True, name="copy")
        self._write()
        how = tr(
            "Send this in any mail or chat. A friend pastes it into their own game, which checks the score."
        )
        body = column(label(how, wrap=True), captioned(self.name), self.message, None)
        self.fill(body, None, self.cancel_button(), self._copy)
        self.name.setFocus()

    def _write(self) -> None:
        name = tidy_name(self.name.text())
        self.message.setPlainText(self._message(name))
        self._copy.setEnabled(bool(name))

    def _to_clipboard(self) -> None:
        QGuiApplication.clipboard().setText(self.message.toPlainText())
        self.accept()


class PasteCodeDialog(Dialog, Generic[T]):
    def __init__(
        self,
        parent: QWidget,
        check: Callable[[str, threading.Event], list[T]],
        add: Callable[[list[T]], Sequence[str]],
    ) -> None:
        """`check` runs on another thread, and raises `CodeError`. `add` says why it refuses any."""
        super().__init__(parent, tr("Add a friend’s result"))
        self._results_in, self._add = check, add
        self.pasted = _text_box(tr("Paste the message with the code"), 120)
        self.problem = label("", tone="bad", wrap=True)
        self.working = Working()
        paste = button(tr("Paste"), self.pasted.paste, name="paste")
        confirm = button(tr("Check and add"), self._check, primary=True, name="add")
        body = column(captioned(self.pasted), self.problem, self.working, None)
        self.fill(body, paste, None, self.cancel_button(), confirm, height=320)
        self.pasted.setFocus()

    def _check(self) -> None:
        text, results_in = self.pasted.toPlainText(), self._results_in

        def work(cancel: threading.Event, _: object) -> list[T] | str:
            try:
                return results_in(text, cancel)
            except CodeError as error:
                return str(error)

        self.problem.clear()
        self.working.run(tr("Playing the game again…"), work, self._checked)

    def _checked(self, found: list[T] | str) -> None:
        if problem := found if isinstance(found, str) else "\n".join(self._add(found)):
            self.problem.setText(problem)
            self.pasted.setAccessibleDescription(problem)  # it is heard as the focus comes back
            self.pasted.setFocus()
        else:
            self.accept()

"""Result codes on their way to a friend, and from one."""

import threading
from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from pinochle_desktop.services import daily_play as days
from pinochle_desktop.storage import DailyResult
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import Working, captioned, scaled
from pinochle_desktop.ui.kit.widgets import button, column, label
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.daily.codes import CodeError
from pinochle_engine.language import tr
from pinochle_engine.review.wording import figure
from pinochle_engine.rules import make_rules
from pinochle_engine.words.names import MAX_NAME, tidy_name


def score_text(result: DailyResult) -> str:
    rules = make_rules(result.game)
    return figure(rules, result.score, signed=not rules.has_stock)


def _text_box(name: str, height: int) -> QPlainTextEdit:
    made = QPlainTextEdit()
    made.setAccessibleName(name)
    made.setTabChangesFocus(True)
    made.setFixedHeight(scaled(height))
    return made


class CopyCodeDialog(Dialog):
    def __init__(self, parent: QWidget, result: DailyResult) -> None:
        super().__init__(parent, tr("Share your result"))
        self._result = result
        self.name = QLineEdit("" if result.name == tr("You") else result.name)
        self.name.setAccessibleName(tr("Your name, as friends will see it"))
        self.name.setMaxLength(MAX_NAME)
        self.name.textChanged.connect(lambda _: self._write())
        self.message = _text_box(tr("The message"), 170)
        self.message.setReadOnly(True)
        self._copy = button(tr("Copy"), self._to_clipboard, primary=True, name="copy")
        self._write()
        how = tr(
            "Send this in any mail or chat. A friend pastes it into their own leaderboard, which checks the "
            "score."
        )
        self.fill(
            column(label(how, wrap=True), captioned(self.name), self.message, None),
            None,
            self.cancel_button(),
            self._copy,
        )
        self.name.setFocus()

    def _write(self) -> None:
        result, name = self._result, tidy_name(self.name.text())
        text = tr(
            "Pinochle daily deals, {day}, {game}: {score}",
            day=result.day.isoformat(),
            game=game_title(result.game),
            score=score_text(result),
        )
        self.message.setPlainText(f"{text}\n{days.signed_code(result, name)}")
        self._copy.setEnabled(bool(name))

    def _to_clipboard(self) -> None:
        QGuiApplication.clipboard().setText(self.message.toPlainText())
        self.accept()


class PasteCodeDialog(Dialog):
    def __init__(
        self, parent: QWidget, context: DialogContext, added: Callable[[DailyResult], object]
    ) -> None:
        super().__init__(parent, tr("Add a friend’s result"))
        self._context, self._added = context, added
        self.pasted = _text_box(tr("Paste the message with the code"), 120)
        self.problem = label("", tone="bad", wrap=True)
        self.working = Working()
        paste = button(tr("Paste"), self.pasted.paste, name="paste")
        add = button(tr("Check and add"), self._check, primary=True, name="add")
        body = column(captioned(self.pasted), self.problem, self.working, None)
        self.fill(body, paste, None, self.cancel_button(), add, height=320)
        self.pasted.setFocus()

    def _check(self) -> None:
        text, today = self.pasted.toPlainText(), self._context.today()

        def work(cancel: threading.Event, _: object) -> list[DailyResult] | str:
            try:
                return days.check_codes(text, today, cancel)
            except CodeError as error:
                return str(error)

        self.problem.clear()
        self.working.run(tr("Playing the game again…"), work, self._checked)

    def _checked(self, found: list[DailyResult] | str) -> None:
        if isinstance(found, str):
            self.problem.setText(found)
            return
        refusals = [why for result in found if (why := self._context.data.daily.add_friend(result))]
        self._added(max(reversed(found), key=lambda result: result.day))
        if refusals:
            self.problem.setText("\n".join(refusals))
        else:
            self.accept()

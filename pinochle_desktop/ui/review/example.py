"""“Show me”: two choices played out side by side on one deal."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.cards.board import Board
from pinochle_desktop.ui.cards.layout import Position
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, label, scrolled
from pinochle_desktop.ui.review.shown import captions, scale_of_words
from pinochle_engine.language import later, plural, tr
from pinochle_engine.review.examples import Example
from pinochle_engine.review.explanation import Explanation
from pinochle_engine.review.wording import choice_name
from pinochle_engine.rules import Bury, Give
from pinochle_engine.words.names import Names

_SLATE = "#56626d", "#333c44"


class _Line:
    """One of the two choices: its cards, and what is said of them."""

    def __init__(self, example: Example, line: int, names: Names, art: CardArt) -> None:
        self._example, self._names, self._hands = example, names, example.hands(line)
        self._rows = list(example.rows(line, names))
        choice = choice_name(example.view, example.turns(line)[0].action)
        heading = tr("Worse: {choice}", choice=choice) if line else tr("Better: {choice}", choice=choice)
        if isinstance(example.turns(line)[0].action, Give | Bury):  # the cards are named under the board
            heading = tr("Worse") if line else tr("Better")
        self.heading = label(heading, "strong", "bad" if line else "good", wrap=True)
        self.board, self.told = Board(art, _SLATE), label("", wrap=True)
        self.ending = label(example.ending(line, names), "strong", wrap=True)

    def show_trick(self, count: int) -> None:
        """After so many of the example's tricks."""
        view, hand = self._example.view, self._hands[min(count, len(self._hands) - 1)]
        position = Position(hand.table, view.seat, hand.held, finished=count > 0)
        self.board.present(position, self._names, captions(position, self._names), least=len(view.cards))
        tricks = [each for each in self._rows if each.trick][count - 1 : count] if count else []
        text = (
            plural("{count} trick later: {text}", "{count} tricks later: {text}")
            if count > 1
            else later("Trick {number}: {text}")
        )
        said = [tr(text, count=count - 1, number=each.number, text=each.text) for each in tricks]
        before = [each.text for each in self._rows if not each.trick]
        self.told.setText(" ".join(said or before) or tr("The cards as they lie."))
        self.told.setAccessibleName(" ".join(each.spoken(self._names) for each in tricks))


class ExampleDialog(Dialog):
    """It opens at the trick that tells. Its cards lie on slate, lest they be taken for the real ones."""

    def __init__(self, parent: QWidget, explanation: Explanation, names: Names, art: CardArt) -> None:
        example = explanation.example
        assert example is not None
        title = (
            tr("The real cards, with best play") if example.exact else tr("An example, not the real cards")
        )
        super().__init__(parent, title)
        self._last, self._count = example.tricks_shown, 0
        self.lines = [_Line(example, line, explanation.names(names), art) for line in (0, 1)]
        sides = scaled_grid(12, 4)
        for place, line in enumerate(self.lines):
            for at, part in enumerate((line.heading, line.board, line.told, line.ending)):
                sides.addWidget(
                    part, at, place, Qt.AlignmentFlag(0) if part is line.board else Qt.AlignmentFlag.AlignTop
                )
            sides.setColumnStretch(place, 1)
        sides.setRowStretch(1, 1)
        self._back = button(tr("‹ Back"), lambda: self.go_to(self._count - 1), name="back")
        self._next = button(tr("Next trick ›"), lambda: self.go_to(self._count + 1), name="next")
        for key, pressed in (Qt.Key.Key_Left, self._back), (Qt.Key.Key_Right, self._next):
            QShortcut(QKeySequence(key), self, pressed.click)
        self.go_to(example.telling_trick)
        advice = explanation.advice(names)
        self.setAccessibleDescription(advice)
        room = self.room.size() * (0.96 / self.scale)
        self._body = scrolled(boxed(column(label(advice, wrap=True), Stretched(sides), spacing=scaled(8))))
        self.fill(
            self._body,
            *([self._back, self._next] if self._last else []),
            None,
            label(title, "small", "muted"),
            self.close_button(),
            width=room.width(),
            height=room.height(),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (sheet := theme.sizes_sheet(scale_of_words(self.size()))) != self._body.styleSheet():
            self._body.setStyleSheet(sheet)

    def go_to(self, count: int) -> None:
        self._count = count
        for line in self.lines:
            line.show_trick(count)
        self._back.setEnabled(count > 0)
        self._next.setEnabled(count < self._last)

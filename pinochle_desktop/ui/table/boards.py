"""The two boards that are always in sight: the score, and the contract."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.sitting import Kind
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.widgets import ElidedLabel, Slot, column, label, row
from pinochle_desktop.ui.table import contract_lines
from pinochle_engine.language import later, tr
from pinochle_engine.words.names import side_name

_KINDS = {Kind.DAILY: later("daily"), Kind.PRACTICE: later("practice"), Kind.LESSON: later("lesson")}
_ROOMY_LINES = 2
"""With more sides than this, the scores take a smaller type."""


def _which_hand(frame: Frame) -> str:
    rules = frame.rules
    if frame.hand_limit:
        return tr("Hand {number} of {limit}", number=frame.number, limit=frame.hand_limit)
    if not rules.fixed_hands:
        return tr("Hand {number} · game to {target}", number=frame.number, target=rules.show(rules.target))
    number = frame.table.hands_before + 1  # a hand that was dealt again does not count
    if number > rules.fixed_hands:
        return tr("Extra hand, to break the tie")
    return tr("Hand {number} of {limit}", number=number, limit=rules.fixed_hands)


class _Board(QFrame):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setProperty("plate", "plain")
        self.setAccessibleName(name)

    def place(self, rect: QRectF, scale: float) -> None:
        self.setContentsMargins(round(12 * scale), 0, round(12 * scale), 0)
        self.setGeometry(rect.toRect())
        self.show()


class ScoreBoard(_Board):
    """A line for each side."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Score"))
        self.heading = ElidedLabel(role="small")
        self.heading.setProperty("tone", "muted")
        self.names: list[ElidedLabel] = []
        self.taken: list[QLabel] = []
        self.scores: list[QLabel] = []
        self._lines = Slot()
        self.setLayout(column(None, self.heading, self._lines, None, spacing=0))

    def _make_lines(self, sides: int) -> None:
        self.names = [ElidedLabel() for _ in range(sides)]
        self.taken = [label("", "small", "muted") for _ in range(sides)]
        self.scores = [label("", "heading" if sides <= _ROOMY_LINES else "strong") for _ in range(sides)]
        for score in self.scores:
            score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        lines = (row(*parts) for parts in zip(self.names, self.taken, self.scores, strict=True))
        self._lines.put(column(*lines, spacing=0))

    def present(self, frame: Frame) -> None:
        rules = frame.rules
        if len(self.names) != rules.sides:
            self._make_lines(rules.sides)
        heading = _which_hand(frame)
        self.heading.set_text(heading + (f" · {tr(_KINDS[frame.kind])}" if frame.kind in _KINDS else ""))
        for side, score in enumerate(frame.table.scores):
            self.scores[side].setText(rules.show(score))
            self.names[side].set_text(side_name(rules, frame.names, side))
            self.taken[side].setText(contract_lines.taken(frame.table, side))
            self.scores[side].setMinimumWidth(self.scores[side].fontMetrics().horizontalAdvance("−0000"))
        needed = sum(max(p.sizeHint().width() for p in parts) + 8 for parts in (self.names, self.taken))
        for taken in self.taken:  # the names come first
            taken.setVisible(needed + self.scores[0].minimumWidth() <= self.contentsRect().width())


class ContractBoard(_Board):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Trump and contract"))
        self.pip = QLabel()
        self.lines = ElidedLabel(role="strong"), ElidedLabel(), ElidedLabel()
        self.setLayout(row(self.pip, column(None, *self.lines, None, spacing=0), spacing=10))

    def present(self, frame: Frame, art: CardArt, scale: float) -> None:
        trump = frame.table.trump
        self.pip.setVisible(trump is not None)
        if trump is not None:
            self.pip.setPixmap(art.suit(trump, round(46 * scale)))
            self.pip.setAccessibleName(trump.spoken)
        for line, text in zip(self.lines, contract_lines.contract(frame), strict=True):
            line.set_text(text)

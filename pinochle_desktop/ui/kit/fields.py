"""Input fields, each with a name for screen readers."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHeaderView,
    QLayout,
    QRadioButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from pinochle_desktop.ui.kit.widgets import label, no_mnemonic, restyle

T = TypeVar("T")


class Choice(QComboBox, Generic[T]):
    """One of several values. The wheel scrolls the page past it instead of changing it unnoticed."""

    def __init__(self, name: str, choices: Iterable[tuple[T, str]] = (), value: T | None = None) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)
        self._values: list[T] = []
        self.offer(choices, value)

    def offer(self, choices: Iterable[tuple[T, str]], value: T | None) -> None:
        pairs = list(choices)
        self._values = [choice for choice, _ in pairs]
        self.clear()
        self.addItems([text for _, text in pairs])
        self.choose(value)

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(next((at for at, each in enumerate(self._values) if each == value), 0))

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def check(name: str, text: str, checked: bool) -> QCheckBox:
    made = QCheckBox(no_mnemonic(text))
    made.setObjectName(name)
    made.setChecked(checked)
    return made


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    made = QFormLayout()
    made.setContentsMargins(0, 0, 0, 0)
    made.setHorizontalSpacing(14)
    made.setVerticalSpacing(8)
    made.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    made.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for title, field in rows:
        if isinstance(field, QWidget) and title:
            field.setAccessibleName(title)
        made.addRow(label(title), field)
    return made


class Explained(QGridLayout):
    """Lines that each have a field or a term on the left, and its explanation on the right."""

    def __init__(self, gap: int = 18) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setHorizontalSpacing(gap)
        self.setVerticalSpacing(6)
        self.setColumnStretch(1, 1)

    def add_heading(self, text: str) -> None:
        self.addWidget(label(text, "heading"), self.rowCount(), 0, 1, 2)

    def add(self, field: QWidget, explanation: QWidget) -> None:
        line = self.rowCount()
        self.addWidget(field, line, 0)
        self.addWidget(explanation, line, 1)


class ChoiceCard(QFrame):
    """A radio button on a card that shows what it stands for. A click anywhere on the card chooses it."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.choice = QRadioButton(title)
        self.choice.setObjectName(name)
        self.choice.setProperty("role", "heading")
        self.choice.toggled.connect(lambda chosen: restyle(self, "chosen", chosen))
        self.setProperty("surface", "card")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.choice.click()


class Listing(QTableWidget):
    """Rows of plain text, of which one is chosen. Column `stretch` takes the spare width."""

    def __init__(self, name: str, headers: Sequence[str], stretch: int = 0) -> None:
        super().__init__(0, len(headers))
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(list(headers))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(True)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Qt measures a whole column again for each cell that changes, so change them all at once."""
        model = self.model()
        with QSignalBlocker(model):
            yield
        if self.rowCount():
            last = model.index(self.rowCount() - 1, self.columnCount() - 1)
            model.dataChanged.emit(model.index(0, 0), last)

    def fill(self, rows: Sequence[Sequence[str]], chosen: int = 0) -> None:
        self.setRowCount(len(rows))
        with self.changing():
            for line, cells in enumerate(rows):
                for place, text in enumerate(cells):
                    self.setItem(line, place, QTableWidgetItem(text))
        if rows:
            self.setCurrentCell(chosen % len(rows), 0)

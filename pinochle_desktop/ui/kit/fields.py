"""Input fields, each with a name for screen readers."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHeaderView,
    QLayout,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from pinochle_desktop.ui.kit.widgets import label, no_mnemonic
from pinochle_engine.words.names import MAX_NAME


class Choice(QComboBox):
    """One of several values. The wheel scrolls the page past it instead of changing it unnoticed."""

    def __init__(self, name: str, choices: Iterable[tuple[object, str]] = (), value: object = None) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)
        self._values: list[object] = []
        self.offer(choices, value)

    def offer(self, choices: Iterable[tuple[object, str]], value: object) -> None:
        pairs = list(choices)
        self._values = [choice for choice, _ in pairs]
        self.clear()
        self.addItems([text for _, text in pairs])
        self.choose(value)

    def choose(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    @property
    def value(self) -> object:
        return self._values[self.currentIndex()]

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def check(name: str, text: str, checked: bool) -> QCheckBox:
    made = QCheckBox(no_mnemonic(text))
    made.setObjectName(name)
    made.setChecked(checked)
    return made


def name_field(name: str, text: str, usual: str) -> QLineEdit:
    made = QLineEdit(text)
    made.setObjectName(name)
    made.setMaxLength(MAX_NAME)
    made.setPlaceholderText(usual)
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

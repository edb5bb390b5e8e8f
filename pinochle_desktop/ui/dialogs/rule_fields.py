"""One game's rules as fields, grouped, each with its explanation; and its meld table, cell by cell."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSpinBox, QWidget

from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fields import Choice, Explained, check
from pinochle_desktop.ui.kit.widgets import boxed, button, column, label, row, small_print
from pinochle_desktop.ui.kit.wording import COPIES
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS, MeldKind, RulesError, make_rules, options, settings_of
from pinochle_engine.rules.meld_kinds import meld_name
from pinochle_engine.rules.options import MAX_MELD_VALUE, Option, Pick, Points, Switch

_LONGEST_LIST = 60

Cells = dict[str, list[int]]
Draft = dict[str, Any]
"""Every rule of one game as a record spells it. Unlike `Rules`, it may hold rules that clash."""


class MeldValuesDialog(Dialog):
    def __init__(
        self, parent: QWidget, game: str, cells: Cells, unit: int, chosen: Callable[[Cells], None]
    ) -> None:
        """`unit` is how many points are shown as one: 10 under "Small scores"."""
        super().__init__(parent, tr("Meld values"))
        self._game = game
        # A value that small scores cannot show must stay in sight, or it could not be corrected.
        self._unit = 1 if any(value % unit for values in cells.values() for value in values) else unit
        self.boxes: dict[str, list[QSpinBox]] = {}
        self.problem = label("", "strong", "bad", wrap=True)
        self._ok = button(tr("OK"), self.accept, primary=True, name="ok")
        grid = QGridLayout()
        for copies in range(max(map(len, cells.values()))):
            grid.addWidget(label(tr(COPIES[copies]), "strong"), 0, copies + 1)
        for line, (kind, values) in enumerate(cells.items(), 1):
            grid.addWidget(label(meld_name(MeldKind(kind))), line, 0)
            self.boxes[kind] = [self._box(MeldKind(kind), *cell) for cell in enumerate(values, 1)]
            for place, box in enumerate(self.boxes[kind], 1):
                grid.addWidget(box, line, place)
        standard = button(tr("Standard values"), self._reset, name="standard")
        self.fill(column(grid, self.problem, None), standard, None, self.cancel_button(), self._ok, width=640)
        self.accepted.connect(lambda: chosen(self._cells()))

    def _box(self, kind: MeldKind, copies: int, value: int) -> QSpinBox:
        box = QSpinBox(maximum=MAX_MELD_VALUE // self._unit, value=value // self._unit)
        box.setAccessibleName(meld_name(kind, copies))
        box.valueChanged.connect(self._check)
        return box

    def _cells(self) -> Cells:
        return {kind: [box.value() * self._unit for box in boxes] for kind, boxes in self.boxes.items()}

    def _reset(self) -> None:
        for kind, values in settings_of(VARIANTS[self._game].standard)["meld_values"].items():
            for box, value in zip(self.boxes[kind], values, strict=True):
                box.setValue(value // self._unit)

    def _check(self) -> None:
        try:
            make_rules(self._game, {"meld_values": self._cells()})
            self.problem.setText("")
        except RulesError as error:
            self.problem.setText(f"{error}.")
        self._ok.setEnabled(not self.problem.text())


def _unit(draft: Draft) -> int:
    """How many of a record's points are shown as one."""
    return 10 if draft.get("small_scores") else 1


def _points_choices(option: Points, draft: Draft) -> list[tuple[object, str]]:
    return [(points, str(points // _unit(draft)) if points else tr(option.none)) for points in option.allowed]


class _Number(QSpinBox):
    """For more points than a list should hold. The wheel scrolls the page past it."""

    def __init__(self, option: Points, value: int) -> None:
        super().__init__(minimum=option.allowed[0], maximum=option.allowed[-1], value=value)
        self.setObjectName(option.key)
        self.setSpecialValueText(tr(option.none))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def _field(option: Option, game: str, draft: Draft, changed: Callable[[object], None]) -> QWidget:
    value, title = draft[option.key], tr(option.title)
    if isinstance(option, Switch):
        box = check(option.key, title, value)
        box.toggled.connect(changed)
        return box
    field: QWidget
    if isinstance(option, Points) and len(option.allowed) > _LONGEST_LIST:
        field = number = _Number(option, value)
        number.valueChanged.connect(changed)
    elif isinstance(option, Points | Pick):
        if isinstance(option, Points):
            choice = Choice(option.key, _points_choices(option, draft), value)
        else:
            choice = Choice(option.key, ((pick, option.label(pick)) for pick, _ in option.choices), value)
        choice.currentIndexChanged.connect(lambda: changed(choice.value))
        field = choice
    else:
        field = button(
            tr("Change…"),
            lambda: MeldValuesDialog(field.window(), game, draft[option.key], _unit(draft), changed).open(),
            name=option.key,
        )
    field.setAccessibleName(title)
    return field


def rule_fields(game: str, draft: Draft, changed: Callable[[], None]) -> QWidget:
    """The fields write into `draft`, then call `changed`."""

    def explain() -> None:
        """Words and figures that depend on the other rules."""
        for option, (field, explanation) in lines.items():
            explanation.setText(option.explained(draft))
            field.setAccessibleDescription(explanation.text())
            if isinstance(option, Points) and isinstance(field, Choice):
                for index, (_, text) in enumerate(_points_choices(option, draft)):
                    field.setItemText(index, text)

    def store(key: str, value: object) -> None:
        draft[key] = value
        explain()
        changed()

    lines: dict[Option, tuple[QWidget, QLabel]] = {}
    grid = Explained()
    whole = boxed(grid)
    grid.setContentsMargins(0, 0, 8, 0)
    for group in options.GROUPS:
        members = [option for option in VARIANTS[game].options if option.group == group]
        if members:
            grid.add_heading(tr(group))
        for option in members:
            field, explanation = _field(option, game, draft, partial(store, option.key)), small_print("")
            lines[option] = field, explanation
            titled = field if isinstance(option, Switch) else boxed(row(label(tr(option.title)), None, field))
            grid.add(titled, explanation)
    explain()
    grid.setRowStretch(grid.rowCount(), 1)
    return whole

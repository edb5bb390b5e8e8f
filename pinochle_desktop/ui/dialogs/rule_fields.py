"""One game's rules as fields, grouped, each with its explanation."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.dialogs.meld_values import MeldValuesDialog
from pinochle_desktop.ui.kit.fields import Choice, Explained, check
from pinochle_desktop.ui.kit.widgets import boxed, button, label, row, small_print
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS, options
from pinochle_engine.rules.options import Option, Pick, Points, Switch

Draft = dict[str, Any]
"""Every rule of one game as a record spells it. Unlike `Rules`, it may hold rules that clash."""


def _unit(draft: Draft) -> int:
    """How many of a record's points are shown as one."""
    return 10 if draft.get("small_scores") else 1


def _points_choices(option: Points, draft: Draft) -> list[tuple[object, str]]:
    return [(points, str(points // _unit(draft))) for points in option.allowed]


def _field(option: Option, game: str, draft: Draft, changed: Callable[[object], None]) -> QWidget:
    value, title = draft[option.key], tr(option.title)
    if isinstance(option, Switch):
        box = check(option.key, title, value)
        box.toggled.connect(changed)
        box.setAccessibleDescription(tr(option.explanation))
        return box
    field: QWidget
    if isinstance(option, Points | Pick):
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
    field.setAccessibleDescription(tr(option.explanation))
    return boxed(row(label(title), None, field))


def rule_fields(game: str, draft: Draft, changed: Callable[[], None]) -> QWidget:
    """The fields write into `draft`, then call `changed`."""

    def store(key: str, value: object) -> None:
        draft[key] = value
        for option in VARIANTS[game].options:
            if key == "small_scores" and isinstance(option, Points):
                choice = whole.findChild(Choice, option.key)
                assert choice is not None
                for index, (_, text) in enumerate(_points_choices(option, draft)):
                    choice.setItemText(index, text)
        changed()

    grid = Explained()
    whole = boxed(grid)
    grid.setContentsMargins(0, 0, 8, 0)
    for group in options.GROUPS:
        members = [option for option in VARIANTS[game].options if option.group == group]
        if members:
            grid.add_heading(tr(group))
        for option in members:
            field = _field(option, game, draft, partial(store, option.key))
            grid.add(field, small_print(tr(option.explanation)))
    grid.setRowStretch(grid.rowCount(), 1)
    return whole

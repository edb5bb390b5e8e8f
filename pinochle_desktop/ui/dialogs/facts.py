"""Pages that only tell: the rules in force, and about the program."""

from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QWidget

import pinochle_assets as assets
from pinochle_desktop.ui.dialogs.rules_sheet import rules_sheet_button
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fields import Explained
from pinochle_desktop.ui.kit.widgets import Stretched, button, column, label, pictured, row, small_print
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.ai import kernel
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS, Rules, settings_of
from pinochle_engine.rules.house_rules import TARGET_AND_MINIMUM
from pinochle_engine.rules.meld_kinds import meld_name
from pinochle_engine.rules.options import Option, Pick, Points, Switch
from pinochle_engine.rules.variants import changed_options


def _setting(option: Option, rules: Rules) -> str:
    value, explanation = option.write(rules), option.explained(settings_of(rules))
    if option.key in TARGET_AND_MINIMUM:
        return rules.show(value)
    if isinstance(option, Points):
        return f"{rules.show(value)}. {explanation}"
    if isinstance(option, Switch):
        return explanation if value else tr("Turned off.")
    if isinstance(option, Pick):
        return f"{option.label(value)}. {explanation}"
    standard = VARIANTS[rules.game].standard.meld_values
    return ", ".join(
        f"{meld_name(kind, copies)} {rules.show(points)}"
        for kind, cells in rules.meld_values.items()
        for copies, points in enumerate(cells, 1)
        if points != standard[kind][copies - 1]
    )


class RulesInForce(Dialog):
    def __init__(self, parent: QWidget, rules: Rules, deal_number: int | None) -> None:
        super().__init__(parent, tr("Rules in force"))
        numbers = [option for option in VARIANTS[rules.game].options if option.key in TARGET_AND_MINIMUM]
        house = [option for option in changed_options(rules) if option not in numbers]
        grid = Explained()
        for option in (*numbers, *house):
            grid.add(label(tr(option.title), "strong"), label(_setting(option, rules), wrap=True))
        rest = (
            tr("Everything else is standard.")
            if house
            else tr("No house rules: everything else is standard.")
        )
        body = column(label(game_title(rules.game), "title"), grid, label(rest, tone="muted"), spacing=10)
        if deal_number is not None:
            copy = button(tr("Copy"), lambda: QApplication.clipboard().setText(str(deal_number)), name="copy")
            number = label(f"{deal_number:,}".replace(",", " "))
            body.addLayout(row(label(tr("Deal number"), "strong"), number, copy, None, spacing=14))
            body.addWidget(small_print(tr("A friend who enters it in New Game gets the same deals.")))
        body.addStretch(1)
        self.fill(body, rules_sheet_button(self, lambda: (rules, "")), None, self.close_button(), width=680)


class About(Dialog):
    def __init__(self, parent: QWidget, folder: Path) -> None:
        super().__init__(parent, tr("About Pinochle"))
        icon = pictured(QIcon(str(assets.icon("png"))).pixmap(round(110 * self.scale)))
        if kernel.COMPILED:
            strength = tr("Hard is at full strength: its search is compiled.")
        else:
            strength = tr(
                "Hard thinks less deeply here, and grades are not kept, because its search is not compiled. "
                "{why}",
                why=kernel.WHY_INTERPRETED[:300],
            )
        lines = (
            tr("The computers see only what a person in their seat would see, and no deal is ever tilted."),
            strength,
            tr("Your games are kept in {folder}. Pinochle never uses the network.", folder=folder),
            tr("Free software under the MIT licence. It uses Qt {qt}, under the LGPL.", qt=qVersion()),
        )
        title = label(tr("Pinochle Desktop {version}", version=version("pinochle-desktop")), "title")
        text = column(title, *(label(line, wrap=True) for line in lines), None)
        self.fill(row(column(icon, None), Stretched(text), spacing=18), width=700)

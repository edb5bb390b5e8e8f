"""One game's ready-made rules and the player's own, each in a sentence, to choose from."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from pinochle_desktop.settings import RuleSet
from pinochle_desktop.ui.kit.fields import Explained
from pinochle_desktop.ui.kit.widgets import label, no_mnemonic
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules, make_rules
from pinochle_engine.rules.presets import presets_of
from pinochle_engine.words.rule_summary import rules_summary

_TITLE_LETTERS = 20
"""A longer name would leave the sentences no room."""


class PresetList(QWidget):
    """`unnamed` are rules that the player set by hand. They are listed unless they have a name already."""

    chosen = Signal(object)
    """The `Rules` that were chosen."""

    def __init__(self, rules: Rules, own: Mapping[str, RuleSet], unnamed: Rules | None) -> None:
        super().__init__()
        rows = [(tr(preset.title), tr(preset.sentence), preset.rules) for preset in presets_of(rules.game)]
        kept = ((name, make_rules(one.game, one.rules)) for name, one in sorted(own.items()))
        rows += [(name, rules_summary(each), each) for name, each in kept if each.game == rules.game]
        if unnamed and all(each != unnamed for _, _, each in rows):
            rows.append((tr("Your own"), rules_summary(unnamed), unnamed))
        grid = Explained(gap=14)
        self.setLayout(grid)
        for title, sentence, each in rows:
            shown = title if len(title) <= _TITLE_LETTERS else title[: _TITLE_LETTERS - 1] + "…"
            choice = QRadioButton(no_mnemonic(shown), self)
            choice.setAccessibleName(title)
            choice.setObjectName(f"preset {title}")
            choice.setAccessibleDescription(sentence)
            choice.setChecked(each == rules)
            choice.toggled.connect(partial(self._toggled, each))
            grid.add(choice, label(sentence, "small", wrap=True))

    def _toggled(self, rules: Rules, on: bool) -> None:
        if on:
            self.chosen.emit(rules)

"""Chooses and edits the rules of the next game, and keeps the player's own named sets."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pinochle_desktop.settings import RuleSet, Settings
from pinochle_desktop.storage import files
from pinochle_desktop.storage.saves import tidy_title
from pinochle_desktop.ui.dialogs.forecast import ForecastPanel
from pinochle_desktop.ui.dialogs.rule_fields import rule_fields
from pinochle_desktop.ui.dialogs.rules_sheet import rules_sheet_button
from pinochle_desktop.ui.kit.dialog import NamePrompt, ask
from pinochle_desktop.ui.kit.fields import Choice, form
from pinochle_desktop.ui.kit.files import choose_destination, choose_file
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.widgets import Stretched, button, column, label, row, scrolled, small_print
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS, Rules, RulesError, make_rules, settings_of
from pinochle_engine.rules.presets import presets_of

_PresetKey = tuple[bool, str]
"""Whether it is the player's own, and its name."""


class RulesPage(QWidget):
    checked = Signal()

    def __init__(self, settings: Settings, game: str) -> None:
        super().__init__()
        self._drafts = {name: settings_of(settings.rules_for(name)) for name in VARIANTS}
        self._own = dict(settings.rule_sets)
        self.game = Choice("game", ((name, game_title(name)) for name in VARIANTS), game)
        self.preset: Choice[_PresetKey | None] = Choice("preset")
        self.problem = label("", "strong", "bad", wrap=True)
        self.forecast = ForecastPanel()
        self._fields = scrolled(QWidget())
        self._keep = button(tr("Save set…"), self._name_set, name="save set")
        self._delete = button(tr("Delete set"), self._delete_set, name="delete set")
        self._export = button(tr("Export…"), self._export_set, name="export set")
        self._sheet = rules_sheet_button(self, self._shown_rules)
        load = button(tr("Import…"), self._import_set, name="import set")
        sets = Flow([self._keep, self._delete, load, self._export, self._sheet])
        top = row(form((tr("Rules of"), self.game)), form((tr("Preset"), self.preset)), spacing=18)
        note = small_print(
            tr("New rules begin with the next game. Ready-made presets keep your target and minimum bid.")
        )
        self.setLayout(
            column(top, note, self.problem, Stretched(self._fields), self.forecast, sets, margin=10)
        )
        self.game.currentIndexChanged.connect(self._show_fields)
        self.forecast.remedied.connect(self._show_rules)
        self.preset.activated.connect(self._take_preset)
        self._show_fields()

    @property
    def valid(self) -> bool:
        return not self.problem.text()

    def changes(self) -> dict[str, Any]:
        return {"rules": self._drafts, "rule_sets": self._own}

    def _presets(self) -> dict[_PresetKey, Rules]:
        own = {(True, name): make_rules(kept.game, kept.rules) for name, kept in sorted(self._own.items())}
        ready_made = presets_of(self.game.value, self._drafts[self.game.value])
        return {(False, preset.title): preset.rules for preset in ready_made} | own

    def _show_fields(self) -> None:
        self._fields.takeWidget().deleteLater()
        fields = rule_fields(self.game.value, self._drafts[self.game.value], self._check)
        self._fields.setWidget(fields)
        fields.setAutoFillBackground(False)
        self._check()

    def _check(self) -> None:
        problems, playable = [], {}
        for game, draft in self._drafts.items():
            try:
                playable[game] = make_rules(game, draft)
            except RulesError as error:
                problems.append(tr("{game}: {why}.", game=game_title(game), why=error))
        self.problem.setText(" ".join(problems))
        self.problem.setVisible(bool(problems))
        self.forecast.follow(playable.get(self.game.value))
        presets, draft = self._presets(), self._drafts[self.game.value]
        same = [
            key
            for key, rules in presets.items()
            if rules.game == self.game.value and settings_of(rules) == draft
        ]
        chosen = (
            self.preset.value
            if self.preset.count() and self.preset.value in same
            else max(same, default=None)
        )
        named = [((own, name), name if own else tr(name)) for own, name in presets]
        self.preset.offer([*named, *([] if same else [(None, tr("Custom"))])], chosen)
        self._delete.setEnabled(self._own_name is not None)
        for needs_rules in (self._keep, self._export, self._sheet):
            needs_rules.setEnabled(not problems)
        self.checked.emit()

    @property
    def _own_name(self) -> str | None:
        key = self.preset.value
        return key[1] if key and key[0] else None

    def _take_preset(self) -> None:
        if key := self.preset.value:
            self._take(key)

    def _show_rules(self, rules: Rules) -> None:
        self._drafts[rules.game] = settings_of(rules)
        self.game.choose(rules.game)
        self._show_fields()

    def _take(self, key: _PresetKey) -> None:
        self._show_rules(self._presets()[key])
        self.preset.choose(key)
        self._check()

    def _add(self, name: str, rule_set: RuleSet) -> None:
        def add() -> None:
            self._own[name] = rule_set
            self._take((True, name))

        if self._own.get(name, rule_set) == rule_set:
            add()
        else:
            text = tr("You already have a set called “{name}”.", name=name)
            ask(self, tr("Replace the rule set?"), text, tr("Replace"), add)

    def _shown_set(self) -> RuleSet:
        return RuleSet(game=self.game.value, rules=dict(self._drafts[self.game.value]))

    def _shown_rules(self) -> tuple[Rules, str]:
        return make_rules(self.game.value, self._drafts[self.game.value]), self._own_name or ""

    def _name_set(self) -> None:
        def keep(name: str) -> None:
            self._add(tidy_title(name), self._shown_set())

        NamePrompt(self, tr("Save these rules"), self._own_name or tr("Our rules"), keep).open()

    def _delete_set(self) -> None:
        def delete(name: str) -> None:
            del self._own[name]
            self._check()

        if (name := self._own_name) is not None:
            text = tr("“{name}” will be gone from your presets.", name=name)
            ask(self, tr("Delete the rule set?"), text, tr("Delete"), lambda: delete(name))

    def _import_set(self) -> None:
        def load(path: Path) -> None:
            self._add(*files.import_rule_set(path))

        choose_file(
            self, tr("Import a rule set"), tr("Rule sets (*.json);;All files (*)"), load, tr("Rule set")
        )

    def _export_set(self) -> None:
        def save(path: Path) -> None:
            files.export_rule_set(path, self._own_name or path.stem, self._shown_set())

        title, kinds = tr("Export these rules"), tr("Rule sets (*.json)")
        choose_destination(self, title, kinds, "pinochle-rules.json", save, tr("Rule set"))

"""Chooses a game and one of the player's rule sets for it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.dialogs.new_game import rule_sets
from pinochle_desktop.ui.kit.parts import Picker, captioned, game_choice, scaled
from pinochle_desktop.ui.kit.widgets import Stretched, column, row, small_print
from pinochle_engine.club.night import ENDINGS, Night, club_rules
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules
from pinochle_engine.words.names import short_name
from pinochle_engine.words.rule_summary import rule_changes

_TITLE_LETTERS = 24


class RulesChoice(QWidget):
    """It begins at the rules of the last new game of that kind."""

    def __init__(self, settings: Settings, game: str, changed: Callable[[], object]) -> None:
        super().__init__()
        self._settings, self._changed = settings, changed
        self.game = game_choice(game, self._offer)
        self.sets: Picker[Rules] = Picker(tr("Rules"), (), self._chosen)
        self._summary = small_print("")
        pickers = row(Stretched(captioned(self.game)), Stretched(captioned(self.sets)), spacing=scaled(12))
        self.setLayout(column(pickers, self._summary, spacing=2))
        self._list_sets()

    @property
    def rules(self) -> Rules:
        return self.sets.value

    def choose_like(self, night: Night) -> None:
        """The set by which that night was played, if it is still there."""
        sets = (self.rules, *(rules for _, _, rules in self._found))
        self.sets.choose(next((rules for rules in sets if club_rules(rules) == night.rules), self.rules))
        self._sum_up()

    def _list_sets(self) -> None:
        usual = self._settings.rules_for(self.game.value)
        self._found = found = rule_sets(usual, self._settings.rule_sets, usual)
        self.sets.offer(((rules, short_name(title, _TITLE_LETTERS)) for title, _, rules in found), usual)
        self._sum_up()

    def _sum_up(self) -> None:
        changes = rule_changes(self.rules, leaving_out=() if self.rules.has_stock else ENDINGS)
        words = tr("House rules: {rules}.", rules=", ".join(changes)) if changes else ""
        self._summary.setText(words)
        self._summary.setVisible(bool(words))
        self.sets.setAccessibleDescription(words)

    def _offer(self) -> None:
        self._list_sets()
        self._changed()

    def _chosen(self) -> None:
        self._sum_up()
        self._changed()

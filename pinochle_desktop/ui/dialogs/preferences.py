"""The preferences dialog."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.dialogs.rules_page import RulesPage
from pinochle_desktop.ui.dialogs.setting_pages import LookPage, PlayersPage, PlayPage
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.widgets import button
from pinochle_engine.language import tr


class PreferencesDialog(Dialog):
    """`chosen` gets the new settings, and the game whose rules were last on view."""

    def __init__(
        self, parent: QWidget, settings: Settings, game: str, chosen: Callable[[Settings, str], None]
    ) -> None:
        super().__init__(parent, tr("Preferences"))
        self.rules = RulesPage(settings, game)
        self._pages = self.rules, PlayersPage(settings), LookPage(settings), PlayPage(settings)
        self.tabs = QTabWidget()
        for page, title in zip(
            self._pages, (tr("Rules"), tr("Players"), tr("Look"), tr("Play")), strict=True
        ):
            self.tabs.addTab(page, title)
        ok = button(tr("OK"), self.accept, primary=True, name="ok")
        self.rules.checked.connect(lambda: ok.setEnabled(self.rules.valid))
        self.fill(self.tabs, None, self.cancel_button(), ok, width=900, height=720)
        self.tabs.setFocus()
        self.accepted.connect(lambda: chosen(self._changed(settings), str(self.rules.game.value)))

    def _changed(self, settings: Settings) -> Settings:
        return settings.changed(
            **{key: value for page in self._pages for key, value in page.changes().items()}
        )

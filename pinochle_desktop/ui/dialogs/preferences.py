"""The preferences dialog."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.dialogs.partner_page import PartnerPage
from pinochle_desktop.ui.dialogs.rules_page import RulesPage
from pinochle_desktop.ui.dialogs.setting_pages import LookPage, PlayersPage, PlayPage, SettingsPage
from pinochle_desktop.ui.dialogs.speech_page import SpeechPage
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
        self._pages: dict[RulesPage | SettingsPage, str] = {
            self.rules: tr("Rules"),
            PlayersPage(settings): tr("Players"),
            PartnerPage(settings): tr("My partner and I"),
            LookPage(settings): tr("Look"),
            PlayPage(settings): tr("Play"),
            SpeechPage(settings): tr("Speech"),
        }
        self.tabs = QTabWidget()
        for page, title in self._pages.items():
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

"""The preferences dialog."""

from PySide6.QtWidgets import QTabWidget

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.dialogs import setting_pages
from pinochle_desktop.ui.dialogs.rules_page import RulesPage
from pinochle_desktop.ui.kit.dialog import Dialog, Message
from pinochle_desktop.ui.kit.widgets import button
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr


class PreferencesDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Preferences"))
        self._context, settings = context, context.settings
        self.rules = RulesPage(settings, context.game)
        self._pages: dict[RulesPage | setting_pages.SettingsPage, str] = {
            self.rules: tr("Rules"),
            setting_pages.PlayersPage(settings): tr("Players"),
            setting_pages.PartnerPage(settings): tr("My partner and I"),
            setting_pages.LookPage(settings): tr("Look"),
            setting_pages.PlayPage(settings): tr("Play"),
            setting_pages.SpeechPage(settings, context.voice_engine): tr("Speech"),
        }
        self.tabs = QTabWidget()
        for page, title in self._pages.items():
            self.tabs.addTab(page, title)
        ok = button(tr("OK"), self.accept, primary=True, name="ok")
        self.rules.checked.connect(lambda: ok.setEnabled(self.rules.valid))
        self.fill(self.tabs, None, self.cancel_button(), ok, width=900, height=720)
        self.tabs.setFocus()
        self.accepted.connect(self._take)

    def _take(self) -> None:
        context, old, game = self._context, self._context.settings, self.rules.game.value
        new = old.changed(**{key: value for page in self._pages for key, value in page.changes().items()})
        context.change_settings(new)
        context.games.follow_names(old, new)
        rules = new.rules_for(game)
        if rules != old.rules_for(game):
            title = tr("The new rules begin with the next game")
        elif [each.level for each in new.seated(rules)] != [each.level for each in old.seated(rules)]:
            title = tr("The new levels begin with the next game")
        elif new.agreements != old.agreements and rules.has_partners:
            title = tr("The new agreements begin with the next game")
        else:
            return

        def begin() -> None:
            context.change_settings(context.settings.changed(game=game))
            context.games.begin(rules, new.seated(rules))

        text = tr(
            "A game keeps the rules, levels and agreements that it began with. "
            "Start a new game of {game} now?",
            game=game_title(game),
        )
        Message(context.window, title, text, tr("Start a new game"), begin, no=tr("Not now")).open()

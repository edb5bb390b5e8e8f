"""Asks for one hand of a chosen kind."""

from PySide6.QtWidgets import QButtonGroup

from pinochle_desktop.ui.club.rules_choice import RulesChoice
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog, telling_failure
from pinochle_desktop.ui.kit.fields import ChoiceCard
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import Slot, Stretched, button, centred, column, label, row, small_print
from pinochle_engine.club.practice import Practice, offers
from pinochle_engine.language import tr
from pinochle_engine.rules import parse_cards


class PracticeDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Practice deals"))
        self._context, self._cards, self._kinds = context, Slot(), QButtonGroup(self)
        self.rules = RulesChoice(context.settings, context.game, self._offer)
        self._offer()
        about = tr("One hand of practice, with hints and undo. Real games are never picked like this.")
        body = column(
            label(tr("Deal me…"), "title"),
            self._cards,
            self.rules,
            small_print(about),
            None,
            spacing=scaled(10),
        )
        deal = button(tr("Deal"), self._deal, primary=True, name="deal")
        self.fill(body, None, self.cancel_button(), deal, width=900)

    def _offer(self) -> None:
        chosen, cards = max(self._kinds.checkedId(), 0), []
        for old in self._kinds.buttons():
            self._kinds.removeButton(old)
        for at, (kind, offer) in enumerate(offers(self.rules.rules).items()):
            card, about = ChoiceCard(kind, tr(offer.title)), tr(offer.about)
            card.choice.setAccessibleDescription(about)
            picture = centred(self._context.art().strip(parse_cards(offer.emblem), scaled(56)))
            card.setLayout(
                column(picture, card.choice, label(about, "small", wrap=True), None, margin=scaled(10))
            )
            self._kinds.addButton(card.choice, at)
            card.choice.setChecked(at == chosen)
            cards.append(Stretched(card))
        self._cards.put(row(*cards, spacing=scaled(8)))

    def _deal(self) -> None:
        """The regulars of the last new game keep their seats, but no other person does."""
        rules, kind = self.rules.rules, list(Practice)[self._kinds.checkedId()]
        players = self._context.settings.changed(people=("",) * 4).seated(rules)
        with telling_failure(self, tr("No such hand was found")):
            self._context.games.begin_practice(rules, players, kind)
            self.accept()

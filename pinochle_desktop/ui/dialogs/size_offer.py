"""The first launch's question: how large should the cards and the words be?"""

from PySide6.QtWidgets import QButtonGroup

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fields import ChoiceCard
from pinochle_desktop.ui.kit.widgets import button, centred, column, label, row
from pinochle_engine.language import later, tr
from pinochle_engine.rules import parse_cards

_SIZES = {"normal": later("Normal"), "large": later("Large"), "largest": later("Largest")}


def _sized(settings: Settings, size: str) -> Settings:
    return settings.changed(card_size=size, text_size=size, big_index=size == "large")


def _sample(settings: Settings, size: str) -> ChoiceCard:
    card = ChoiceCard(size, tr(_SIZES[size]))
    cards = CardArt(_sized(settings, size)).strip(
        parse_cards("AS KH QC"), 104 if size == "normal" else 116, step=0.5
    )
    words = label(tr("Your lead: play any card."), wrap=True)
    words.setStyleSheet(f"font-size: {round(theme.TYPE_SCALE['body'] * theme.TEXT_FACTORS[size])}px;")
    card.setLayout(column(card.choice, centred(cards), centred(words), None, margin=12))
    return card


class SizeOffer(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Welcome to Pinochle"))
        settings = context.settings
        choices, samples = QButtonGroup(self), row()
        for size in _SIZES:
            sample = _sample(settings, size)
            choices.addButton(sample.choice)
            samples.addWidget(sample, 1)
            sample.choice.setChecked(size in ("normal", settings.card_size))
        question = label(tr("Which size is easiest on your eyes?"), "title", wrap=True)
        note = label(tr("You can change it at any time, in Preferences."), tone="muted", wrap=True)
        ok = button(tr("OK"), self.accept, primary=True, name="ok")
        self.fill(column(question, samples, note), None, ok, width=960)
        first = choices.checkedButton()

        def take() -> None:
            if (choice := choices.checkedButton()) and choice is not first:
                context.change_settings(_sized(settings, choice.objectName()))

        self.accepted.connect(take)

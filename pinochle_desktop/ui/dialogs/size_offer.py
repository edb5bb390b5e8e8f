"""The first launch's question: how large should the cards and the words be?"""

from collections.abc import Callable

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QWidget

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.own_faces import OwnFaces
from pinochle_desktop.ui.kit.widgets import button, centred, column, label, restyle, row
from pinochle_engine.language import later, tr
from pinochle_engine.rules import parse_cards

_SIZES = {"normal": later("Normal"), "large": later("Large"), "largest": later("Largest")}


def _sized(settings: Settings, size: str) -> Settings:
    return settings.changed(card_size=size, text_size=size, big_index=size == "large")


class _Sample(QFrame):
    """A click anywhere on it chooses the size."""

    def __init__(self, settings: Settings, size: str) -> None:
        super().__init__()
        self.choice = QRadioButton(tr(_SIZES[size]))
        self.choice.setObjectName(size)
        self.choice.setProperty("role", "heading")
        self.choice.toggled.connect(lambda chosen: restyle(self, "chosen", chosen))
        self.setProperty("surface", "card")
        art = CardArt(_sized(settings, size), OwnFaces({}, []))
        cards = art.strip(parse_cards("AS KH QC"), 104 if size == "normal" else 116, step=0.5)
        words = label(tr("Your lead: play any card."), wrap=True)
        words.setStyleSheet(f"font-size: {round(theme.TYPE_SCALE['body'] * theme.TEXT_FACTORS[size])}px;")
        self.setLayout(column(self.choice, centred(cards), centred(words), None, margin=12))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.choice.click()


class SizeOffer(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, chosen: Callable[[Settings], None]) -> None:
        super().__init__(parent, tr("Welcome to Pinochle"))
        choices, samples = QButtonGroup(self), row()
        for size in _SIZES:
            sample = _Sample(settings, size)
            choices.addButton(sample.choice)
            samples.addWidget(sample, 1)
            sample.choice.setChecked(size in ("normal", settings.card_size))
        question = label(tr("Which size is easiest on your eyes?"), "title", wrap=True)
        note = label(tr("You can change it at any time, in Preferences."), tone="muted", wrap=True)
        self.fill(
            column(question, samples, note),
            None,
            button(tr("OK"), self.accept, primary=True, name="ok"),
            width=960,
        )
        first = choices.checkedButton()

        def take() -> None:
            if (choice := choices.checkedButton()) and choice is not first:
                chosen(_sized(settings, choice.objectName()))

        self.accepted.connect(take)

"""Buttons with which to take a decision again."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout, QPushButton

from pinochle_desktop.ui.kit.art import ASPECT, CardArt
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import button, column, label, tip
from pinochle_engine.language import tr
from pinochle_engine.review.grading import Grade
from pinochle_engine.review.wording import action_name
from pinochle_engine.rules import Action, Bid, Bury, Card, Give, Phase, Play
from pinochle_engine.view import View

_BIDS_OFFERED = 4

Chosen = Callable[[Action], object]


def card_button(
    art: CardArt, card: Card, width: int, pressed: Callable[[], object], name: str
) -> QPushButton:
    made = button("", pressed, name=name)
    made.setIcon(QIcon(art.card(card, width)))
    made.setIconSize(QSize(width, round(width * ASPECT)))
    made.setStyleSheet("QPushButton { padding: 2px; }")
    made.setFixedSize(made.iconSize() + QSize(12, 12))
    made.setAccessibleName(card.spoken)
    return made


def chooser(grade: Grade, art: CardArt, chosen: Chosen) -> QLayout:
    view = grade.view
    if view.table.phase in (Phase.PASSING, Phase.BURYING):
        return _parting(view, art, chosen)
    bids = [action for action in view.legal if isinstance(action, Bid)]
    left_out = set(bids[_BIDS_OFFERED:]) - {grade.played.action, grade.advised.action}
    return Flow(
        (_offer(view, action, art, chosen) for action in view.legal if action not in left_out), scaled(6)
    )


def _offer(view: View, action: Action, art: CardArt, chosen: Chosen) -> QPushButton:
    text = action_name(view, action)
    if not isinstance(action, Play):
        return button(text, lambda: chosen(action), name=str(action))
    made = card_button(
        art, action.card, scaled(62 if len(view.legal) <= 10 else 48), lambda: chosen(action), str(action)
    )
    made.setAccessibleName(text)
    made.setToolTip(tip(text))
    return made


def _parting(view: View, art: CardArt, chosen: Chosen) -> QLayout:
    """The cards to pass, or to bury."""
    burying = view.table.phase is Phase.BURYING

    def picked() -> Action:
        cards = tuple(card for card, pick in zip(view.cards, picks, strict=True) if pick.isChecked())
        return Bury(cards) if burying else Give(cards)

    def check() -> None:
        why.setText(view.refusal(picked()) or "")
        give.setEnabled(not why.text())

    picks = [card_button(art, card, scaled(46), check, f"pick {at}") for at, card in enumerate(view.cards)]
    for pick in picks:
        pick.setCheckable(True)
    text, name = (tr("Bury these"), "bury") if burying else (tr("Pass these"), "give")
    give, why = button(text, lambda: chosen(picked()), primary=True, name=name), label("", "small", wrap=True)
    check()
    return column(Flow(picks, scaled(4)), why, give)

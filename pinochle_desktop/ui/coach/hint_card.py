"""What a hint says."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.coach.adviser import Advice
from pinochle_desktop.ui.coach.chances import chances_table
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import card_box, scaled
from pinochle_desktop.ui.kit.widgets import Part, button, label
from pinochle_desktop.ui.review import advice
from pinochle_engine.language import tr
from pinochle_engine.review.appraisal import bids_to_show
from pinochle_engine.review.wording import action_name
from pinochle_engine.rules import Bury, Give
from pinochle_engine.words.names import Names

_BIDS_SHOWN = 6


def hint_card(
    owner: QWidget,
    hint: Advice,
    names: Names,
    art: CardArt,
    take: Callable[[], object],
    close: Callable[[], object] | None,
) -> QWidget:
    """Cards to pass or bury are pictured here with a button, and not raised in the hand as if chosen."""
    (grade, explanation), parts = hint, list[Part]()
    action = grade.played.action
    title = action_name(grade.view, action)
    if isinstance(action, Give | Bury):
        taking = button(
            tr("Pass these") if isinstance(action, Give) else tr("Bury these"),
            take,
            primary=True,
            name="take hint",
        )
        taking.setAccessibleName(title)
        title = tr("pass these") if isinstance(action, Give) else tr("bury these")
        parts += [art.strip(action.cards, scaled(52), step=0.6), taking]
    parts += advice.explained(owner, explanation, names, art)
    if grade.chances:
        parts.append(label(tr("Your chance of making it"), "small", "muted", wrap=True))
        bids = bids_to_show(grade.view, grade.chances, _BIDS_SHOWN)
        suits = sorted(grade.chances.items(), key=lambda item: -sum(item[1].at_least))
        pairs = (dict(suits[at : at + 2]) for at in range(0, len(suits), 2))  # they wrap where it is narrow
        parts.append(
            Flow((chances_table(grade.view, pair, art, bids, small=True) for pair in pairs), scaled(14))
        )
    if close:
        parts.append(button(tr("Close"), close, name="close hint"))
    return card_box(tr("Hint: {action}", action=title), *parts)

"""The chance of making each bid in each trump, as a table."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.parts import scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import Role, boxed, centred, label
from pinochle_engine.ai import ContractChances
from pinochle_engine.language import tr
from pinochle_engine.review.wording import chance_text
from pinochle_engine.rules import Suit
from pinochle_engine.view import View


def chances_table(
    view: View,
    chances: Mapping[Suit, ContractChances],
    art: CardArt,
    bids: Sequence[int],
    *,
    small: bool = False,
) -> QWidget:
    """Chances of a half or more stand out."""
    grid = scaled_grid(8, 3)
    bold: Role = "small" if small else "strong"
    plain: Role = "small" if small else "body"
    grid.addWidget(label(tr("Bid"), "small", "muted"), 0, 0)
    for line, bid in enumerate(bids, 1):
        grid.addWidget(label(view.rules.show(bid), bold), line, 0)
    for place, (suit, each) in enumerate(chances.items(), 1):
        grid.addWidget(art.suit_label(suit, scaled(24)), 0, place, Qt.AlignmentFlag.AlignCenter)
        for line, bid in enumerate(bids, 1):
            chance = each.chance(bid)
            text = chance_text(chance)
            cell = label(text, bold, "good") if chance >= 0.5 else label(text, plain, "muted")
            told = tr("{bid} in {suit}: {chance}", bid=view.rules.show(bid), suit=suit.spoken, chance=text)
            cell.setAccessibleName(told)
            grid.addWidget(centred(cell), line, place)
    return boxed(grid)

"""After a won trick: the melds that can be laid, and the dix."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.ui.cards.spots import Marks
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, label, row
from pinochle_desktop.ui.panels.base import Context, Panel, Pointing
from pinochle_desktop.ui.panels.narration import card_name
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, Dix, Draw, Held, Meld, Rank
from pinochle_engine.rules.laying import dix_meld

_ROOM_FOR_PICTURES = 430
_LEAST_CARD, _MOST_CARD = 44, 60
_LONGEST_MELD = 2.9
"""In card widths: the room for a picture, so that the buttons stand in line."""


def _card_width(context: Context) -> float:
    """As large as leaves every offer in view."""
    view, room = context.frame.view, context.geometry.centre
    offers = len(view.meld_offers) + (Dix() in view.legal)
    by_height = ((room.height() - context.px(20)) / offers - context.px(8)) / ASPECT
    by_width = (room.width() - context.px(300)) / _LONGEST_MELD
    return max(min(by_height, by_width, context.px(_MOST_CARD)), context.px(_LEAST_CARD))


def _offer(
    context: Context, action: Action, cards: tuple[Held, ...], meld: Meld, note: str
) -> tuple[QWidget, QPushButton]:
    text = f"{meld.name}  +{context.frame.rules.show(meld.points)}"
    made = button(text, partial(context.do.act, action), primary=True, name=str(action))
    picture = context.art.strip(meld.cards, width := _card_width(context))
    picture.setMinimumWidth(round(width * _LONGEST_MELD))
    made.setAccessibleDescription(f"{picture.accessibleName()}. {note}")
    if len({card.suit for card in meld.cards}) == 1:
        made.setIcon(context.art.suit(meld.cards[0].suit, context.px(22)))
        made.setIconSize(QSize(context.px(22), context.px(22)))
    Pointing(made, lambda: context.do.mark(Marks(lit=cards)))
    beside = column(made, spacing=1)
    if note:
        beside.addWidget(label(note, "small", "muted", wrap=True))
    if context.geometry.centre.width() < context.px(_ROOM_FOR_PICTURES):  # the lit cards must do instead
        return boxed(beside), made
    return boxed(row(picture, Stretched(beside), spacing=context.px(6))), made


def _source(context: Context, cards: tuple[Held, ...], meld: Meld) -> str:
    """Tells apart offers of the same cards from different places."""
    alike = [other for other in context.frame.view.meld_offers.values() if other.cards == meld.cards]
    if len(alike) < 2:
        return ""
    from_table = [card_name(context.frame, held) for held in cards if held.place]
    return tr("With the {cards}", cards="; ".join(from_table)) if from_table else tr("All from your hand")


def laying_panel(context: Context) -> Panel:
    view, table = context.frame.view, context.frame.table
    melds = sorted(view.meld_offers.items(), key=lambda offer: -offer[1].points)
    offers = [_offer(context, lay, lay.cards, meld, _source(context, lay.cards, meld)) for lay, meld in melds]
    lit = melds[0][0].cards if melds else ()
    if Dix() in view.legal and table.trump is not None:
        dix, turned = dix_meld(table.trump, view.rules), table.turned
        note = (
            tr("and take the {card}", card=turned.spoken) if turned and turned.rank is not Rank.NINE else ""
        )
        lit = (Held(dix.cards[0]),)
        offers.insert(0, _offer(context, Dix(), lit, dix, note))
    content = boxed(
        column(*(line for line, _ in offers), spacing=context.px(6), margin=context.px(10)), "panel"
    )
    draw = button(tr("Just draw"), partial(context.do.act, Draw()), name="draw")
    if table.meld_laid:
        prompt = tr("You may still declare the dix.")
    elif melds and Dix() in view.legal:
        prompt = tr("You won the trick: you may declare the dix, and lay one meld too.")
    else:
        prompt = tr("You won the trick: you may lay one meld.") if melds else tr("You may declare the dix.")
    not_now = tr("First press a meld’s button, or just draw.")
    return Panel(
        prompt,
        content,
        buttons=[draw],
        focus=offers[0][1],
        lit=lit,
        width=380,
        picked=lambda _: context.do.refuse(not_now),
    )

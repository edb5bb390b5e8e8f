"""Whether the rest of the tricks are certainly a seat's, on what it can see."""

from pinochle_engine.rules.actions import Play
from pinochle_engine.rules.cards import Suit
from pinochle_engine.rules.tricks import Duty
from pinochle_engine.view.seat import View


def winning_lead(view: View) -> Play | None:
    """The next lead of a line that takes every remaining trick wherever the unseen cards lie, if any.

    The line is trumps from the top, then each other suit from the top. At worst one opponent holds all
    the unseen cards of a suit and keeps the best to the last; every lead draws at least one of them.
    """
    if view.duty is not Duty.LEAD or view.table.stock:
        return None
    trump, unseen = view.table.trump, view.unseen
    for suit in Suit:
        mine = [card.rank for card in view.cards if card.suit == suit]
        theirs = [card.rank for card in unseen if card.suit == suit]
        rounds = len(theirs)
        if theirs and view.table.buried_trumps is not None and not view.buried:
            # Another's buried cards never fall. Only of trumps is it known how many are among them.
            rounds = rounds - view.table.buried_trumps if suit == trump else len(mine)
        if any(rank > min(theirs) for rank in mine[:rounds]):
            return None
        if suit == trump and len(mine) < rounds and len(mine) < len(view.cards):
            return None
    return Play(min(view.cards, key=lambda card: (card.suit != trump, card)))

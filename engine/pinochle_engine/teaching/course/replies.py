"""Replies to wrong tries that follow from the position, for decisions with too many choices to list."""

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Bury, Give, Play, Rank, count_melds, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view import View


def poor_lead(view: View, action: Play) -> str:
    """For a card that is not the sure winner that the lesson asked for."""
    card = action.card
    higher = min(Reading(view).above(card), default=None)
    if higher is None:
        if card.suit == view.table.trump:
            return tr("Nobody can trump a trump, so that card can wait. A side winner cannot.")
        return tr("That card is high, but it is not the one that this trick calls for.")
    if view.rules.value(card):
        out = (
            later("Another {card} is still out.")
            if higher in view.cards
            else later("The {card} is still out.")
        )
        risk = tr(
            "Lead your {rank} into it, and you may lose a counter as well as the lead.", rank=card.rank.spoken
        )
        return f"{tr(out, card=higher.spoken)} {risk}"
    return tr(
        "The {card} will lose the lead, and you may not get it back while your winners are still good.",
        card=card.spoken,
    )


def poor_parting(view: View, action: Give | Bury) -> str:
    """For cards that the bidder should not pass back or bury."""
    trump, rules = view.table.trump, view.rules
    held, kept = (
        count_melds(cards, trump, rules) for cards in (view.cards, without(view.cards, action.cards))
    )
    if lost := meld_points(held) - meld_points(kept):
        return tr(
            "Meld is counted afterwards, and that would cost you {points} of it.", points=rules.show(lost)
        )
    if any(card.suit == trump for card in action.cards):
        return tr("Keep every trump. Even the smallest takes a trick once you are out of a suit.")
    if any(card.rank is Rank.ACE for card in action.cards):
        return tr("Keep your aces. You lead first, so each should take a trick.")
    return tr("That leaves you a card in your shortest suit. Empty it, and you can trump their aces there.")


def poor_gift(view: View, action: Give) -> str:
    """For cards that the bidder's partner should not pass."""
    if any(card.suit == view.table.trump for card in without(view.cards, action.cards)):
        return tr("You kept a trump. It may be the very card that your partner’s run lacks: send them all.")
    return tr("The trumps are right. For the third card send your ace: a sure trick for the player on lead.")

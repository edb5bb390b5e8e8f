"""The taught rules of the auction: count the hand, and bid up to that sum."""

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Bid, Pass, Rank, Suit, count_melds, meld_points
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.knowledge import of_suit
from pinochle_engine.tactics.taught.advice import Advice, TaughtRule
from pinochle_engine.view import View

BID_TO_THE_SUM = TaughtRule(later("Bid up to your sum"), Idea.BID_YOUR_HAND)
STOP_AT_THE_SUM = TaughtRule(later("Stop at your sum"), Idea.KNOW_YOUR_LIMIT)
LEAVE_IT = TaughtRule(later("Leave the bid to your partner"), Idea.LEAVE_IT_TO_PARTNER)


def _sum(view: View, trump: Suit) -> int:
    rules = view.rules
    trick, short, help_ = (
        (3, 4, 20) if rules.copies > 2 else (20, 2, 60) if rules.has_partners else (20, 3, 40)
    )
    tricks = sum(card.rank is Rank.ACE for card in view.cards) + max(
        len(of_suit(trump, view.cards)) - short, 0
    )
    return meld_points(count_melds(view.cards, trump, rules)) + trick * tricks + help_


def advice_for(view: View) -> Advice | None:
    table, rules = view.table, view.rules
    if not table.open_bids or Pass() not in view.legal:
        return None
    if table.bidders == view.side:
        return Advice(LEAVE_IT, (Pass(),), tr("Your side has the bid already."))
    suits = married_suits(view.cards) if rules.marriage_needed else tuple(Suit)
    limit = max((_sum(view, suit) for suit in suits), default=0)
    reason = tr("The hand counts to {sum}.", sum=rules.show(limit))
    if table.open_bids[0] <= limit:
        return Advice(BID_TO_THE_SUM, (Bid(table.open_bids[0]),), reason)
    return Advice(STOP_AT_THE_SUM, (Pass(),), reason)

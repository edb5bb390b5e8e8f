"""What a call tells partner, by the meld bids."""

from pinochle_engine.ai.conventions.agreements import has_meld_bids
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.knowledge import auction_of
from pinochle_engine.ai.search.terms import terms_of
from pinochle_engine.language import tr
from pinochle_engine.view import Table


def bid_meaning(table: Table, index: int) -> str | None:
    """What call number `index` shows by the meld-bid convention, or None if it has no such meaning."""
    if not has_meld_bids(table.rules):
        return None
    index = range(len(table.calls))[index]
    amount = table.calls[index].amount
    if amount is None:
        return None
    auction = auction_of(table, terms_of(table.rules), index)
    shows = auction.meaning(amount)
    if shows > core.SAVES_DEALER:
        return tr(
            "A meld bid: the jump of {jump} shows about {meld} in meld, and asks partner to name trump.",
            jump=shows // 10,
            meld=shows,
        )
    if shows == core.SAVES_DEALER:
        return tr("The minimum from the dealer’s partner: it may only be saving the dealer from being stuck.")
    if shows == core.WANTS_CONTRACT:
        return tr("Wants the contract: it shows a good suit for trump, and says nothing about meld.")
    return tr("The dealer was stuck, so this bid shows nothing.")

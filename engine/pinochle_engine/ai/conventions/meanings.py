"""What a call tells partner, in words."""

from pinochle_engine.ai.conventions.agreements import has_meld_bids
from pinochle_engine.ai.vetting import vet_table
from pinochle_engine.language import tr
from pinochle_engine.rules.checks import as_whole
from pinochle_engine.view import Table


def bid_meaning(table: Table, index: int) -> str | None:
    """What call number `index` shows by convention, or None if it has no such meaning."""
    vet_table(table)
    if not has_meld_bids(table.rules) and not table.passed_with_help:
        return None
    index = range(len(table.calls))[as_whole(index)]
    seat, amount = table.calls[index]
    if amount is None and seat in table.passed_with_help:
        return tr("A pass with help: it shows meld or aces for partner’s contract.")
    return _meld_bid_meaning(table, index, amount) if amount and has_meld_bids(table.rules) else None


def _meld_bid_meaning(table: Table, index: int, amount: int) -> str:
    from pinochle_engine.ai.kernel import core  # late, since the table imports this module at launch
    from pinochle_engine.ai.search.positions import auction_of
    from pinochle_engine.ai.search.terms import bare_terms

    terms = bare_terms(table.rules)
    auction_of(table, terms, index + 1)  # refuses calls that could not have been made
    shows = auction_of(table, terms, index).meaning(amount)
    if shows > core.SAVES_DEALER:
        return tr(
            "A meld bid: the jump of {jump} shows about {meld} in meld, and asks partner to name trump.",
            jump=shows // core.MELD_A_STEP,
            meld=shows,
        )
    if shows == core.SAVES_DEALER:
        return tr("The minimum from the dealer’s partner: it may only be saving the dealer from being stuck.")
    if shows == core.WANTS_CONTRACT:
        return tr("Wants the contract: it shows a good suit for trump, and says nothing about meld.")
    return tr("The dealer was stuck, so this bid shows nothing.")

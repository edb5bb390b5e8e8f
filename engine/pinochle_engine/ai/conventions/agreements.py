"""Which conventions are in force. Nothing here loads the kernel, so any screen may ask."""

from pinochle_engine.rules import Rules


def has_meld_bids(rules: Rules) -> bool:
    """A jump can show meld where bids go up by ones."""
    return rules.has_auction and rules.bid_steps[0][1] == 1

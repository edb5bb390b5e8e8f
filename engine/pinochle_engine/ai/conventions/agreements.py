"""Which conventions are in force. Nothing here loads the kernel, so any screen may ask."""

from pinochle_engine.rules import Rules


def has_meld_bids(rules: Rules) -> bool:
    """Meld is worth showing where bids go up by ones and a side needs a minimum of it."""
    return rules.min_meld > 0 and rules.bid_steps[0][1] == 1

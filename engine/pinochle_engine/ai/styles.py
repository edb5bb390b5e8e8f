"""How somebody plays, as plain data; and the mix of styles that Hard expects of the others at the table."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Style:
    """How a player differs from one who bids a hand to its limit and always plays the card rated best.

    Bids are in percent of all the counters. Cards are in steps of the network's rating: a card that is
    rated a step lower is a plausible second choice, and brings about 1.5 points less in a single pack.
    """

    boldness: int = 0
    """How far past its limit a hand is bid. A timid player stops short."""
    hand_error: int = 0
    """The most by which a hand is misjudged, either way."""
    card_error: float = 0
    """The most by which a card is misjudged, either way. The same card is misjudged alike all hand."""
    trump_leads: float = 0
    """Added to the rating of leading a trump."""
    ace_leads: float = 0
    """Added to the rating of leading an ace."""
    by_rote: float = 0
    """Added to the rating of the card that a beginner's rules of thumb would play."""
    memory: int | None = None
    """How many tricks are remembered, if not all. The cards of older ones are thought to be still out."""
    effort: int = 0
    """How far a card is searched, in percent of a hint. Such a player misjudges and forgets no card."""


EXACT = Style()
USUAL = Style(hand_error=14)
TIMID = Style(boldness=-10, hand_error=14, card_error=4, trump_leads=-1, ace_leads=1)
BOLD = Style(boldness=10, hand_error=14, card_error=4, trump_leads=1)

MIX = USUAL, USUAL, TIMID, BOLD
"""On each deal that Hard samples, each other seat plays in one of these.

A play-out heeds a style's bids, errors and leads. It has no rote, memory or effort.
"""

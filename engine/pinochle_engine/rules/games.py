"""The games' names in a record. Only `presets.py` and `options/` tell games apart by name."""

PARTNERSHIP = "partnership"
DOUBLE_DECK = "double_deck"
TWO_HANDED = "two_handed"

WITH_PARTNERS = PARTNERSHIP, DOUBLE_DECK
WITH_AUCTION = WITH_PARTNERS
SINGLE_DECK_AUCTION = (PARTNERSHIP,)
SINGLE_DECK = (*SINGLE_DECK_AUCTION, TWO_HANDED)
ALL = (*WITH_AUCTION, TWO_HANDED)

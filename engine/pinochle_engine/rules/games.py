"""The games' names in a record. They are keys; to tell games apart, code asks their `Rules`."""

PARTNERSHIP = "partnership"
DOUBLE_DECK = "double_deck"
TWO_HANDED = "two_handed"
THREE_HANDED = "three_handed"

WITH_PARTNERS = PARTNERSHIP, DOUBLE_DECK
WITH_AUCTION = (*WITH_PARTNERS, THREE_HANDED)
SINGLE_DECK_AUCTION = PARTNERSHIP, THREE_HANDED
SINGLE_DECK = (*SINGLE_DECK_AUCTION, TWO_HANDED)
ALL = (*WITH_AUCTION, TWO_HANDED)

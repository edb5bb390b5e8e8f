"""The most meld that some cards give where melds are laid one at a time, and an order in which to lay it.

Each meld must bring a card down from the hand, so cards that all serve twice cannot make every meld in them.
"""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pinochle_engine.rules.cards import Card, Cards, Rank
from pinochle_engine.rules.meld_kinds import SEQUENCES

if TYPE_CHECKING:
    from pinochle_engine.rules.melds import Meld


def in_laying_order(melds: list["Meld"], cards: Cards) -> list["Meld"]:
    """The best of these melds that can all be laid, as near to their given order as that allows.

    It works from the end: a meld can be the last if the others can do without one of its cards.
    """
    waiting, held = list(melds), Counter(cards)
    laid: list[Meld] = []
    while waiting:
        if last := next(_possible_last(waiting, held), None):
            place, card = last
            held[card] -= 1
            laid.insert(0, waiting.pop(place))
        else:
            waiting.remove(min(reversed(waiting), key=lambda meld: meld.points))
    return laid


def _possible_last(melds: list["Meld"], held: Counter[Card]) -> Iterator[tuple[int, Card]]:
    """The place of each meld that could be laid last, with the card that it would bring down."""
    for place, meld in reversed(list(enumerate(melds))):
        others = melds[:place] + melds[place + 1 :]
        # Only kings and queens can run short, so a meld that has other cards keeps back one of those.
        plentiful = [card for card in meld.cards if card.rank not in (Rank.KING, Rank.QUEEN)]
        yield from ((place, card) for card in plentiful or meld.cards if _needed(card, others) < held[card])


def _needed(card: Card, melds: list["Meld"]) -> int:
    """How many copies of the card these melds take, when a copy serves once in each kind."""
    uses = Counter(
        SEQUENCES if meld.kind in SEQUENCES else meld.kind
        for meld in melds
        for own in meld.cards
        if own == card
    )
    return max(uses.values(), default=0)

"""Cards between which the play-outs are not believed.

Card sense has habits of its own, so two cards that do the same work can average far apart in a play-out.
"""

from pinochle_engine.rules import Action, Card, Cards, Play
from pinochle_engine.rules.tricks import beats, winning
from pinochle_engine.tactics.knowledge import still_out
from pinochle_engine.view import View


def none_between(one: Card, other: Card, cards: Cards) -> bool:
    """Of two cards of a suit: whether none of `cards` lies between them, or is the twin of either."""
    high, low = sorted((one.rank, other.rank))
    return not any(card.suit == one.suit and high <= card.rank <= low for card in cards)


def is_no_worse(view: View, action: Action, other: Action) -> bool:
    """Whether a card is plainly as good as another of its suit and value.

    That is so if no card lies between the two, or if it is the lower and neither can take the trick.
    """
    table = view.table
    if not (isinstance(action, Play) and isinstance(other, Play)) or table.stock or table.trump is None:
        return False
    card, rival = action.card, other.card
    if card.suit != rival.suit or view.rules.value(card) != view.rules.value(rival):
        return False
    if none_between(card, rival, (*still_out(view), *(played.card for played in table.trick))):
        return True
    return (
        bool(table.trick)
        and card.rank >= rival.rank
        and not beats(rival, winning(table.trick, table.trump).card, table.trump)
    )

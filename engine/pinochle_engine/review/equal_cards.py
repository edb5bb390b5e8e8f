"""Cards between which the play-outs are not believed.

Card sense has habits of its own, so two cards that do the same work can average far apart in a play-out.
"""

from pinochle_engine.review.memory import still_out
from pinochle_engine.rules import Action, Play
from pinochle_engine.rules.tricks import beats, winning
from pinochle_engine.view import View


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
    high, low = sorted((card, rival))
    in_play = (*still_out(view), *(played.card for played in table.trick))
    if not any(each.suit == card.suit and high.rank <= each.rank <= low.rank for each in in_play):
        return True
    return (
        bool(table.trick)
        and card == low
        and not beats(high, winning(table.trick, table.trump).card, table.trump)
    )

"""Why one meld is better than another, or than none, while a stock lasts."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import Comparison
from pinochle_engine.rules import Dix, Draw, LayMeld, MeldKind, Rank
from pinochle_engine.tactics.ideas import Idea


def claims(turn: Comparison) -> Iterator[Claim]:
    measure, offers, turned = turn.measure, turn.view.meld_offers, turn.table.turned
    good, bad = (
        offers[action] if isinstance(action, LayMeld) else None for action in (turn.better, turn.worse)
    )
    if isinstance(turn.better, Dix):
        text = later("Declare the dix now: it scores, and does not use up your meld for this trick.")
        if turned and turned.rank is not Rank.NINE:
            text = later("Declare the dix now: it scores, and brings you the {turned} in exchange.")
    elif isinstance(turn.better, Draw):
        text = later("Wait. Laid now, these cards could not serve in a better meld that may come.")
    elif good is None or bad is None:
        text = later(
            "Meld {good} now. You may lay only one meld for each trick, and may not win another in time."
        )
    elif good.cards == bad.cards:
        text = later("Use these copies for {good}: that leaves the others free for a later meld.")
    elif good.kind is MeldKind.ROYAL_MARRIAGE and bad.kind is MeldKind.RUN:
        text = later("Lay the royal marriage first, and add the rest of the run after another trick.")
    elif good.points > bad.points:
        text = later("Lay the bigger meld first: {good}. You may not win enough tricks to lay {bad} as well.")
    else:
        text = later(
            "Lay {good} first, and {bad} after another trick. In that order more of your meld gets laid."
        )
    yield turn.claim(Idea.MELD_IN_ORDER, text, measure.meld_to_come(turn.seat), turned=turned)
    if good and bad:
        text = later(
            "Lay {good} first. Its cards are then free to play to tricks, and you can keep better ones."
        )
        yield turn.claim(Idea.MELD_IN_ORDER, text, measure.counters())

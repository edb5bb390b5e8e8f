"""Why several cards come to the same."""

from collections.abc import Sequence
from statistics import fmean

from pinochle_engine.ai.play_outs import Trial
from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase
from pinochle_engine.review.reasons.comparison import MOSTLY, CardComparison
from pinochle_engine.rules import Play
from pinochle_engine.view import View

_HARDLY_EVER = 0.1
_NO_DIFFERENCE = 0.15  # in the chance that a counter is saved


def why_level(view: View, one: Play, other: Play, trials: Sequence[Trial]) -> Phrase | None:
    c = CardComparison(view, one, other, trials)
    m, value = c.measures, c.rules.value
    low, high = sorted((c.good.rank, c.bad.rank))
    between = [card for card in c.out if card.suit == c.good.suit and low <= card.rank <= high]
    if c.one_suit and value(c.good) == value(c.bad) and not between:
        return c.say(later("They count the same, and no card that is still out lies between them."))
    ours = [
        [view.rules.side_of(trick.winner) == view.side for trick in trial.play_outs[0].tricks]
        for trial in trials
    ]
    if fmean(map(any, ours)) < _HARDLY_EVER:
        return c.say(later("Whatever you play, you can hardly expect another trick."))
    if fmean(map(all, ours)) > 1 - _HARDLY_EVER:
        return c.say(later("Whatever you play, the rest of the tricks should be yours."))
    dearer = max(c.good, c.bad, key=value)
    saved = c.after_better(m.saved(dearer)), c.after_worse(m.saved(dearer))
    if (
        value(c.good) != value(c.bad)
        and c.own.count(dearer) == 1
        and max(saved) - min(saved) < _NO_DIFFERENCE
    ):
        if max(saved) < 1 - MOSTLY:
            return c.say(later("The {card} is likely to be lost, now or later."), card=dearer)
        if min(saved) > MOSTLY:
            return c.say(later("The {card} is likely to count for you, now or later."), card=dearer)
    both_win = min(c.after_better(m.this_trick()), c.after_worse(m.this_trick())) > MOSTLY
    if both_win and c.is_top(c.good) and c.is_top(c.bad) and not view.table.trick:
        return c.say(later("Each should win, and you can lead the other next."))
    if (
        max(c.after_better(m.kept_card_wins(c.good, c.bad)), c.after_worse(m.kept_card_wins(c.good, c.bad)))
        < _HARDLY_EVER * 2
    ):
        return c.say(later("Whichever you keep is unlikely to take a later trick."))
    return None

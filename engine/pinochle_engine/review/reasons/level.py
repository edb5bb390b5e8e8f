"""Why several cards come to the same."""

from statistics import fmean

from pinochle_engine.language import later
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import Phrase
from pinochle_engine.review.reasons.comparison import MOSTLY, CardComparison

_HARDLY_EVER, _SELDOM = 0.1, 0.2


def habit(c: CardComparison) -> tuple[Idea, Phrase] | None:
    """A card that a good player picks without thinking, though this time little hangs on it."""
    m, gain = c.measures, c.rules.value(c.good) - c.rules.value(c.bad)
    if not c.table.trick or c.table.stock or _rest_is_settled(c):
        return None
    if gain > 0 and c.partner is not None and c.after_better(m.taken_by(c.partner)) > 1 - _SELDOM:
        text = later(
            "This should be your partner’s trick, so put the {good} on it. Little hangs on it this time: "
            "the {bad} will do too."
        )
        return Idea.FEED_PARTNER, c.say(text)
    if gain > 0 and not c.is_top(c.good) and c.after_better(m.taken_by(c.view.seat)) > 1 - _SELDOM:
        text = later(
            "Win with the {good}, and that counter is safe. Little hangs on it this time: the {bad} will do "
            "too."
        )
        return Idea.BRING_IT_HOME, c.say(text)
    if gain < 0 and c.after_better(m.this_trick()) < _SELDOM:
        text = later(
            "This trick is unlikely to be yours, so give it the {good}. Little hangs on it this time: the "
            "{bad} will do too."
        )
        return Idea.GIVE_NOTHING, c.say(text)
    if c.one_suit and c.good.rank > c.bad.rank and c.after_better(m.taken_by(c.view.seat)) > 1 - _SELDOM:
        text = later(
            "The {good} is enough to win the trick. Little hangs on it this time: the {bad} will do too."
        )
        return Idea.KEEP_WINNERS, c.say(text)
    return None


def _rest_is_settled(c: CardComparison) -> Phrase | None:
    side = c.view.side
    ours = [
        [c.rules.side_of(trick.winner) == side for trick in trial.play_outs[0].tricks] for trial in c.trials
    ]
    if fmean(map(any, ours)) < _HARDLY_EVER:
        return c.say(later("Whatever you play, you can hardly expect another trick."))
    if fmean(map(all, ours)) <= 1 - _HARDLY_EVER:
        return None
    if len(ours) == 1:
        return c.say(later("Whatever you play, the rest of the tricks are yours."))
    if c.partner is None:
        return c.say(later("Whatever you play, you should take the rest of the tricks."))
    return c.say(later("Whatever you play, your side should take the rest of the tricks."))


def why_level(c: CardComparison) -> Phrase | None:
    m, value = c.measures, c.rules.value
    low, high = sorted((c.good.rank, c.bad.rank))
    between = [card for card in c.out if card.suit == c.good.suit and low <= card.rank <= high]
    if c.one_suit and value(c.good) == value(c.bad) and not between:
        return c.say(later("They count the same, and no card that is still out lies between them."))
    if settled := _rest_is_settled(c):
        return settled
    both_top = c.is_top(c.good) and c.is_top(c.bad)
    if both_top and c.one_suit:
        return c.say(later("No higher card in {suit} is out, so the one does the job as well as the other."))
    if (
        both_top
        and not c.table.trick
        and min(c.after_better(m.this_trick()), c.after_worse(m.this_trick())) > MOSTLY
    ):
        return c.say(later("Each should win, and you can lead the other next."))
    kept = m.kept_card_wins(c.good, c.bad)
    if max(c.after_better(kept), c.after_worse(kept)) < _SELDOM:
        if value(c.good) == value(c.bad):
            return c.say(
                later("They count the same, and whichever you keep is unlikely to take a later trick.")
            )
        return c.say(later("Whichever you keep is unlikely to take a later trick."))
    return None

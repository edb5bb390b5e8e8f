"""Why several cards come to the same."""

from statistics import fmean

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase
from pinochle_engine.review.reasons import discards, lead_purposes, stock
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, SELDOM, CardComparison
from pinochle_engine.tactics.ideas import Idea


def habit(c: CardComparison) -> tuple[Idea, Phrase] | None:
    """A card that a good player picks without thinking, however little hangs on it."""
    if not c.table.trick or c.table.stock or _rest_is_settled(c):
        return None
    friendly, wins = c.with_good.won_by(c.friend), c.with_good.mine >= 1 - AT_TIMES
    if c.dearer > 0 and friendly >= MOSTLY:
        text = later("{whose}, so put the {good} on it.")
        idea, words = Idea.FEED_PARTNER, c.say(text, whose=discards.friends_trick(c))
    elif c.dearer < 0 and friendly < 1 - MOSTLY and not c.takes(c.good):
        text = (
            later("{whose}, so give it the {good}, and keep your counter.")
            if c.is_counter(c.bad) and not c.is_counter(c.good)
            else later("{whose}, so give it as little as you can: the {good}.")
        )
        idea, words = Idea.GIVE_NOTHING, c.say(text, whose=discards.their_trick(c))
    elif wins and c.dearer > 0 and not c.is_top(c.good):
        idea, words = Idea.BRING_IT_HOME, c.say(later("Win with the {good}, and that counter is safe."))
    elif wins and c.one_suit and c.is_cheapest_winner(c.good) and not c.are_equals(c.good, c.bad):
        idea, words = Idea.KEEP_WINNERS, c.say(later("Win as cheaply as you can, with the {good}."))
    else:
        return None
    return idea, words


def why_it_hardly_matters(c: CardComparison) -> Phrase:
    """To follow a `habit`."""
    counter = c.good if c.dearer > 0 else c.bad
    text = later("Little hangs on it here, and the {bad} will do too.")
    if c.dearer and c.own.count(counter) == 1:
        chances = [after(c.measures.saved(counter)) for after in (c.after_better, c.after_worse)]
        if min(chances) >= 1 - AT_TIMES:
            text = later("The {bad} will do too, since the {counter} should come home either way.")
        elif max(chances) < AT_TIMES:
            text = later("The {bad} will do too, since you will hardly save the {counter} either way.")
    return c.say(text, counter=counter.rank.spoken)


def purpose(c: CardComparison) -> Phrase | None:
    """What the first of the level cards is for."""
    if c.table.stock:
        return next(stock.purposes(c)).advice
    return None if c.table.trick else next(lead_purposes.purposes(c)).advice


def _rest_is_settled(c: CardComparison) -> Phrase | None:
    side = c.view.side
    ours = [
        [c.rules.side_of(trick.winner) == side for trick in trial.play_outs[0].tricks] for trial in c.trials
    ]
    if fmean(map(any, ours)) < SELDOM:
        return c.say(later("Whatever you play, you can hardly expect another trick."))
    if fmean(map(all, ours)) <= 1 - SELDOM:
        return None
    if len(ours) == 1:
        return c.say(later("Whatever you play, the rest of the tricks are yours."))
    if c.partner is None:
        return c.say(later("Whatever you play, you should take the rest of the tricks."))
    return c.say(later("Whatever you play, your side should take the rest of the tricks."))


def why_level(c: CardComparison) -> Phrase | None:
    if c.table.stock:
        return None
    if c.are_equals(c.good, c.bad):
        return c.say(later("They count the same, and no card that is still out lies between them."))
    if settled := _rest_is_settled(c):
        return settled
    if len(c.trials) == 1:
        return c.say(later("Every card is known by now, and with best play they come to exactly the same."))
    both_win = min(c.with_good.mine, c.with_bad.mine) > MOSTLY
    if c.is_top(c.good) and c.is_top(c.bad) and both_win:
        if c.one_suit:
            return c.say(
                later("No higher card in {suit} is out, so the one does the job as well as the other.")
            )
        return c.say(later("Each should win, and you can lead the other next."))
    if not c.table.trick:
        return None
    if both_win:
        return c.say(later("Each should win this trick, and it hardly matters which you keep."))
    friendly = c.with_good.won_by(c.friend) >= MOSTLY
    if c.dearer:
        text = later("{whose}, and your counter is about as likely to be lost now as later.")
    elif friendly and c.is_counter(c.good):
        text = later("{whose}, and each of them puts a counter on it.")
    elif c.is_counter(c.good):
        text = later("{whose}, and each of them costs a counter.")
    else:
        text = later("{whose}, and these cards are not counters.")
    if c.takes(c.good) or (friendly and c.dearer):
        return None
    return c.say(text, whose=discards.friends_trick(c) if friendly else discards.their_trick(c))

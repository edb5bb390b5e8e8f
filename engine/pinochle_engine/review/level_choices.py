"""What to say of a card where no other is clearly worse."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase
from pinochle_engine.review.reasons import discards, lead_purposes, stock
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, SELDOM, CardComparison
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.rules import Action, Play
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view import View

_A_TRIFLE = 0.01  # of a hand's counters


def in_the_same_spirit(
    view: View, advised: Action, others: Sequence[Action], worse: Action | None
) -> list[Action]:
    """Of choices that are as good, those that do not go against the advice, as one that counts more would."""
    if not isinstance(advised, Play):
        return list(others)
    reading, own, value = Reading(view), advised.card, view.rules.value
    trifle = _A_TRIFLE * view.rules.total_counters

    def fits(other: Action) -> bool:
        if not isinstance(other, Play):
            return False
        card = other.card
        if view.table.trick:
            alike = card.suit == own.suit or reading.trump not in (card.suit, own.suit)
            same_end = reading.takes(card) == reading.takes(own)
            return alike and same_end and abs(value(card) - value(own)) <= trifle
        warned_of = isinstance(worse, Play) and own.suit != card.suit == worse.card.suit
        return (
            not warned_of
            and reading.is_top(own) == reading.is_top(card)
            and value(card) - value(own) <= trifle
        )

    return list(filter(fits, others))


def in_words(turn: CardComparison) -> Iterator[tuple[Idea, Phrase]]:
    """What the first of two level cards is for, or why it makes no difference. The best wording is first."""
    if reason := _no_difference(turn):
        yield Idea.EITHER_WILL_DO, reason
    elif usual := habit(turn):
        yield usual
    elif turn.table.stock or not turn.table.trick:
        aims = stock.purposes(turn) if turn.table.stock else lead_purposes.purposes(turn)
        yield from ((aim.idea, aim.advice) for aim in aims)
    elif reason := _whose_trick(turn):
        yield Idea.EITHER_WILL_DO, reason


def habit(turn: CardComparison) -> tuple[Idea, Phrase] | None:
    """A card that a good player picks without thinking, however little hangs on it."""
    if not turn.table.trick or turn.table.stock:
        return None
    friendly, wins = turn.with_good.won_by(turn.friend), turn.with_good.mine >= 1 - AT_TIMES
    if turn.is_counter(turn.good) and friendly >= MOSTLY:
        text = later("{whose}, so put the {good} on it.")
        return Idea.FEED_PARTNER, turn.say(text, whose=discards.friends_trick(turn))
    if not turn.good_counts_more and friendly < 1 - MOSTLY and not turn.takes(turn.good):
        texts = (
            given(later("{whose}, and whatever you play counts. Give up the {good}."), If.ONLY_COUNTERS),
            given(later("{whose}, so give it no counter: play the {good}."), If.GOOD_COUNTS_NOTHING),
            given(later("{whose}, so give it as little as you can: the {good}."), If.GOOD_IS_NO_COUNTER),
            later("{whose}, so let the {good} go."),
        )
        return Idea.GIVE_NOTHING, turn.say(texts, whose=discards.their_trick(turn))
    if wins and turn.good_counts_more and turn.is_counter(turn.good) and not turn.is_top(turn.good):
        return Idea.BRING_IT_HOME, turn.say(later("Win with the {good}, and that counter is safe."))
    if wins and turn.one_suit and turn.is_cheapest_winner(turn.good):
        return Idea.KEEP_WINNERS, turn.say(later("Win as cheaply as you can, with the {good}."))
    return None


def _no_difference(turn: CardComparison) -> Phrase | None:
    if turn.table.stock:
        return None
    side, exact = turn.view.side, len(turn.trials) == 1
    ours = [
        [turn.rules.side_of(trick.winner) == side for trick in play_out.tricks]
        for trial in turn.trials
        for play_out in trial.play_outs
    ]
    if fmean(map(all, ours)) > 1 - SELDOM:
        texts = (
            given(
                later("Play the {good}. Either way, your side should take the rest of the tricks."),
                If.PARTNER,
            ),
            later("Play the {good}. Either way, you should take the rest of the tricks."),
        )
        return turn.say(
            later("Play the {good}. Either way, the rest of the tricks are yours.") if exact else texts
        )
    if fmean(map(any, ours)) < SELDOM and not turn.values_differ:
        return turn.say(later("Play the {good}. Either way, you can hardly expect another trick."))
    return None


def _whose_trick(turn: CardComparison) -> Phrase | None:
    if turn.takes(turn.good) and turn.is_top(turn.good) and not turn.is_top(turn.bad) and turn.opponents:
        return turn.say(later("Take the trick with the {good}: the {bad} could be beaten."))
    if turn.with_good.mine > MOSTLY:
        return turn.say(later("Take the trick with the {good}. It hardly matters which card you keep."))
    if turn.takes(turn.good):
        text = later("Play the {good}, though it may be beaten. A different card would do no better.")
        return turn.say(given(text, If.MORE_TO_PLAY))
    friendly = turn.with_good.won_by(turn.friend) >= MOSTLY
    whose = discards.friends_trick(turn) if friendly else discards.their_trick(turn)
    if friendly and not any(map(turn.is_counter, turn.cards)):
        return turn.say(later("{whose}, but you have no counter to give it. Play the {good}."), whose=whose)
    return turn.say(later("{whose}. Play the {good}: little hangs on it."), whose=whose)

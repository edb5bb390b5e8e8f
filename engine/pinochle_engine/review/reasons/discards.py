"""Why one card is better than another when neither can take the trick, and everybody must follow suit."""

from collections.abc import Iterator
from dataclasses import replace

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, Who, sentences
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import (
    ALWAYS,
    AT_TIMES,
    HALF,
    MOSTLY,
    SELDOM,
    CardComparison,
    by_chance,
)
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.tactics.ideas import Idea


def friends_trick(turn: CardComparison) -> Phrase:
    """Why the trick may go to partner, or to the other defender."""
    assert turn.friend is not None
    share = turn.with_good.won_by(turn.friend)
    if turn.friend not in turn.to_come:
        text = by_chance(
            share,
            later("{who} has this trick"),
            later("{who} should hold this trick"),
            later("{who} may hold this trick"),
        )
    elif turn.with_good.trumped_and_won_by(turn.friend) > share / 2:
        text = by_chance(
            share,
            later("{who} plays after you and will trump this trick"),
            later("{who} plays after you and will probably win this trick with a trump"),
            later("{who} plays after you and may win this trick with a trump"),
        )
    else:
        text = by_chance(
            share,
            later("{who} plays after you and will take this trick"),
            later("{who} plays after you and should take this trick"),
            later("{who} plays after you and may take this trick"),
        )
    who = later("{friend}") if turn.partner is None else later("Your partner")
    return turn.say(text, who=turn.say(who))


def their_trick(turn: CardComparison) -> Phrase:
    """Why the trick is likely to go to an opponent."""
    holder, trick = turn.best.seat, turn.with_good
    seat, risk = turn.likeliest_to_trump(trick)
    if holder != turn.friend:
        if trick.won_by(holder) >= ALWAYS:
            return turn.say(later("{name} has this trick"), name=Who(holder))
        if trick.won_by(turn.friend) < SELDOM:
            return turn.say(later("You cannot win this trick"))
        return turn.say(later("{name} is winning this trick so far"), name=Who(holder))
    if risk >= AT_TIMES:
        return turn.say(later("{lack} and can then trump this trick"), lack=turn.lacks(seat, turn.led, risk))
    name = Who(max(turn.opponents, key=trick.won_by, default=holder))
    return turn.say(
        given(later("{name} plays after you and may well beat {friend}"), If.OPPONENT_TO_PLAY), name=name
    )


def feeding(turn: CardComparison) -> Claim:
    measure = turn.measure
    measures = measure.brought_home(turn.good), measure.taken_now()
    if turn.partner is None:
        text = given(
            later("{whose}, so put the {good} on it, out of the bidder’s reach."), If.OPPONENT_HAS_THE_BID
        )
        measures = measure.counters_of(turn.table.bidder or 0), measure.taken_now_by(turn.friend or 0)
    elif turn.with_good.won_by(turn.friend) >= MOSTLY:
        text = later("{whose}, so put the {good} on it. Kept, it may go to the other side.")
    else:
        text = later("{whose}, so risk the {good} on it: kept, it has even less chance.")
    return turn.claim(Idea.FEED_PARTNER, text, *measures, whose=friends_trick(turn)).promising(
        measure.taken_by(turn.friend or 0)
    )


def claims(turn: CardComparison) -> Iterator[Claim]:
    measure, friendly = turn.measure, turn.with_good.won_by(turn.friend)
    if turn.good_counts_more and friendly >= SELDOM:
        yield feeding(turn)
    if turn.bad_counts_more and friendly < 1 - AT_TIMES:
        if turn.rules.value(turn.good):
            text = later("{whose}, so give it as little as you can: the {good}.")
        else:
            text = given(later("{whose}, so give it no counter: play the {good}."), If.GOOD_COUNTS_NOTHING)
        if turn.bad_wins_later() >= ALWAYS:
            kept = later("The {bad} will win a trick of its own.")
        elif turn.bad_wins_later() >= (SELDOM if turn.is_top(turn.bad) else AT_TIMES):
            kept = later("The {bad} may yet win a trick of its own.")
        elif turn.friend is not None:
            kept = later("Save the {bad} for a trick that {friend} wins.")
        else:
            kept = later("Keep the {bad} while there is any chance to save it.")
        measures = measure.brought_home(turn.bad), measure.given_now()
        yield turn.claim(Idea.GIVE_NOTHING, text, *measures, whose=their_trick(turn)).followed_by(
            turn.say(kept)
        )
    if turn.bad_counts_more and friendly >= 1 - AT_TIMES and turn.bad_wins_later() < AT_TIMES:
        text = later("{whose}, but get rid of the {good} first: the {bad} can go on a later trick.")
        if friendly < ALWAYS:
            text = later("{whose}, but play the {good}. The {bad} can go on a safer trick.")
        measures = measure.given_now(), measure.brought_home(turn.bad)
        yield turn.claim(Idea.GIVE_NOTHING, text, *measures, whose=friends_trick(turn))
        return
    opening = _what_to_throw(turn, friendly)
    feeds = friendly >= HALF and turn.is_counter(turn.good) and turn.bad_wins_later() < AT_TIMES
    for each in _reasons_to_keep(turn):
        yield replace(
            each, idea=Idea.FEED_PARTNER if feeds else each.idea, advice=sentences(opening, each.advice)
        )


def _what_to_throw(turn: CardComparison, friendly: float) -> Phrase:
    counts = turn.is_counter(turn.good)
    if friendly >= HALF and not any(map(turn.is_counter, turn.cards)):
        text = later("{whose}, but you have no counter to give it. Play the {good}.")
        return turn.say(text, whose=friends_trick(turn))
    if friendly >= HALF:
        text = (
            given(later("{whose}, so give it a counter, the {good}."), If.GOOD_IS_A_COUNTER)
            if counts
            else later("{whose}, but play just the {good}.")
        )
        if counts and not turn.one_suit and len(turn.held(turn.good.suit)) > len(turn.held(turn.bad.suit)):
            text = later("{whose}, so give it a counter that you can spare: the {good}, from a longer suit.")
        return turn.say(text, whose=friends_trick(turn))
    if not counts:
        text = later("{whose}, so throw the {good}, which counts {nothing}.")
    elif all(map(turn.is_counter, turn.cards)):
        text = given(later("{whose}, and whatever you play counts. Give up the {good}."), If.ONLY_COUNTERS)
    else:
        text = later("{whose}, but let the {good} go: you would hardly save it anyway.")
    return turn.say(text, whose=their_trick(turn))


def _reasons_to_keep(turn: CardComparison) -> Iterator[Claim]:
    measure, good, bad, held = turn.measure, turn.good, turn.bad, turn.held(turn.bad.suit)
    if turn.bad_wins_later() >= AT_TIMES and (bad.rank < good.rank or not turn.one_suit):
        text = later("Keep the {bad}, which can win a trick of its own.")
        measures = measure.kept_card_wins(good, bad), measure.taken_with(bad.suit), measure.brought_home(bad)
        yield turn.claim(Idea.KEEP_WINNERS, text, *measures)
    if turn.one_suit and bad.rank < good.rank:
        text = later("Keep the {bad}: the higher card may yet take a trick, or force out a better one.")
        yield turn.claim(
            Idea.KEEP_WINNERS, text, measure.kept_card_wins(good, bad), measure.taken_with(bad.suit)
        )
    elif turn.one_suit and turn.is_counter(bad):
        text = later("The {bad} has about as good a chance later.")
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.brought_home(bad))
    elif turn.one_suit:
        text = later("Keep the {bad}, a cheap card with which to get off lead or force a trump later.")
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.brought_home(good))
    else:
        for card in turn.counters_above(bad):
            if len(turn.above(card)) + (card in turn.out) <= len(held):
                text = later("Keep the {bad} as a guard: without it, your {rank} is more easily caught.")
                yield turn.claim(Idea.KEEP_WINNERS, text, measure.brought_home(card), rank=card.rank)
        if turn.is_counter(bad):
            text = later("The {bad} has the better chance to be saved later.")
            yield turn.claim(Idea.GIVE_NOTHING, text, measure.brought_home(bad))
        text = (
            later("Keep your {bad_suit}, where you have more hope of a trick.")
            if turn.after_better(measure.tricks_in(bad.suit)) >= AT_TIMES
            else later("The {bad} can as well go on a later trick.")
        )
        yield turn.claim(Idea.KEEP_WINNERS, text, measure.taken_with(bad.suit))

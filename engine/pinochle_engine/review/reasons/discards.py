"""Why one card is better than another when neither can take the trick, and everybody must follow suit."""

from collections.abc import Iterator
from dataclasses import replace

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, Who, sentences
from pinochle_engine.review.reasons.claims import Claim, Measure
from pinochle_engine.review.reasons.comparison import (
    ALWAYS,
    AT_TIMES,
    MOSTLY,
    SELDOM,
    CardComparison,
    by_chance,
)
from pinochle_engine.rules import Play
from pinochle_engine.rules.tricks import winning
from pinochle_engine.tactics.ideas import Idea

_EVEN = 0.5


def friends_trick(c: CardComparison) -> Phrase:
    """Why the trick may go to partner, or to the other defender."""
    assert c.friend is not None
    share = c.with_good.won_by(c.friend)
    if c.friend not in c.to_come:
        text = by_chance(
            share,
            later("{who} has this trick"),
            later("{who} should hold this trick"),
            later("{who} may hold this trick"),
        )
    elif c.with_good.trumped_and_won_by(c.friend) > share / 2:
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
    who = later("{friend}") if c.partner is None else later("Your partner")
    return c.say(text, who=c.say(who))


def their_trick(c: CardComparison) -> Phrase:
    """Why the trick is likely to go to an opponent."""
    holder, trick = winning(c.table.trick, c.trump).seat, c.with_good
    seat, risk = c.likeliest_to_trump(trick)
    if holder != c.friend:
        if trick.won_by(holder) >= ALWAYS:
            return c.say(later("{name} has this trick"), name=Who(holder))
        if trick.won_by(c.friend) < SELDOM:
            return c.say(later("You cannot win this trick"))
        return c.say(later("{name} is winning this trick so far"), name=Who(holder))
    if risk >= AT_TIMES:
        return c.say(later("{lack} and can then trump this trick"), lack=c.lacks(seat, c.led, risk))
    name = Who(max(c.opponents, key=trick.won_by, default=holder))
    return c.say(later("{name} plays after you and may well beat {friend}"), name=name)


def _to_the_friend(c: CardComparison) -> tuple[Measure, ...]:
    m = c.measures
    return (
        (m.counters_of(c.table.bidder or 0), m.taken_now_by(c.friend or 0))
        if c.partner is None
        else (m.saved(c.good), m.taken_now())
    )


def feeding(c: CardComparison) -> Claim:
    if c.partner is None:
        text = later("{whose}, so put the {good} on it, out of the bidder’s reach.")
    elif c.with_good.won_by(c.friend) >= MOSTLY:
        text = later("{whose}, so put the {good} on it. Kept, that counter may go to the other side.")
    else:
        text = later(
            "{whose}, so risk the {good} on it. Kept, that counter has even less chance of coming home."
        )
    return c.claim(Idea.FEED_PARTNER, text, *_to_the_friend(c), whose=friends_trick(c))


def claims(c: CardComparison) -> Iterator[Claim]:
    m, friendly = c.measures, c.with_good.won_by(c.friend)
    if c.dearer > 0 and friendly >= SELDOM:
        yield feeding(c)
    if c.dearer < 0 and friendly < 1 - AT_TIMES:
        if c.rules.value(c.good):
            text = later("{whose}, so give it as little as you can: the {good}.")
        else:
            text = later("{whose}, so give it no counter: play the {good}.")
        if c.kept_card_wins() >= ALWAYS:
            kept = later("The {bad} will win a trick of its own.")
        elif c.kept_card_wins() >= (SELDOM if c.is_top(c.bad) else AT_TIMES):
            kept = later("The {bad} may yet win a trick of its own.")
        elif c.friend is not None:
            kept = later("Save the {bad} for a trick that {friend} wins.")
        else:
            kept = later("Keep the {bad} while there is any chance to save it.")
        yield c.claim(
            Idea.GIVE_NOTHING, text, m.saved(c.bad), m.given_now(), whose=their_trick(c)
        ).followed_by(c.say(kept))
    if c.dearer < 0 and friendly >= 1 - AT_TIMES and c.kept_card_wins() < AT_TIMES:
        text = later(
            "{whose}, but there is no hurry to give it the {bad}: that counter can go on a later trick. Get "
            "rid of the {good} first."
        )
        if friendly < ALWAYS:
            text = later(
                "{whose}, but that is not certain, so play the {good}. The {bad} can go on a safer trick "
                "later."
            )
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), m.saved(c.bad), whose=friends_trick(c))
        return
    opening = _what_to_throw(c, friendly)
    feeds = friendly >= _EVEN and c.is_counter(c.good) and c.kept_card_wins() < AT_TIMES
    for each in _reasons_to_keep(c):
        yield replace(
            each, idea=Idea.FEED_PARTNER if feeds else each.idea, advice=sentences(opening, each.advice)
        )


def _what_to_throw(c: CardComparison, friendly: float) -> Phrase:
    counts = c.is_counter(c.good)
    if friendly >= _EVEN:
        text = (
            later("{whose}, so give it a counter, the {good}.")
            if counts
            else later("{whose}, but play just the {good}.")
        )
        if counts and not c.one_suit and len(c.held(c.good.suit)) > len(c.held(c.bad.suit)):
            text = later("{whose}, so give it a counter that you can spare: the {good}, from a longer suit.")
        return c.say(text, whose=friends_trick(c))
    if not counts:
        text = later("{whose}, so throw the {good}, which counts {nothing} and is the least use to you.")
    elif all(c.is_counter(each.card) for each in c.view.legal if isinstance(each, Play)):
        text = later("{whose}, and whatever you play counts. Give up the {good}.")
    else:
        text = later("{whose}, but let the {good} go: you would hardly save it anyway.")
    return c.say(text, whose=their_trick(c))


def _reasons_to_keep(c: CardComparison) -> Iterator[Claim]:
    m, good, bad, held = c.measures, c.good, c.bad, c.held(c.bad.suit)
    if c.kept_card_wins() >= AT_TIMES and (bad.rank < good.rank or not c.one_suit):
        text = later("Keep the {bad}, which can win a trick of its own.")
        yield c.claim(
            Idea.KEEP_WINNERS, text, m.kept_card_wins(good, bad), m.won_with(bad.suit), m.saved(bad)
        )
    if c.one_suit and bad.rank < good.rank:
        text = later("Keep the {bad}: the higher card may yet take a trick, or force out a better one.")
        yield c.claim(Idea.KEEP_WINNERS, text, m.kept_card_wins(good, bad), m.won_with(bad.suit))
    elif c.one_suit and c.is_counter(bad):
        yield c.claim(Idea.GIVE_NOTHING, later("The {bad} has about as good a chance later."), m.saved(bad))
    elif c.one_suit:
        yield c.claim(
            Idea.GIVE_NOTHING,
            later("Keep the {bad}, a cheap card with which to get off lead or force a trump later."),
            m.saved(good),
        )
    else:
        for card in sorted({card for card in held if card.rank < bad.rank and c.is_counter(card)}):
            if len(c.above(card)) + (card in c.out) <= len(held):
                text = later("Keep the {bad} as a guard: without it, your {rank} is more easily caught.")
                yield c.claim(Idea.KEEP_WINNERS, text, m.saved(card), rank=card.rank.spoken)
        if c.is_counter(bad):
            yield c.claim(
                Idea.GIVE_NOTHING, later("The {bad} has the better chance to be saved later."), m.saved(bad)
            )
        text = (
            later("Keep your {bad_suit}, where you have more hope of a trick.")
            if c.after_better(m.tricks_in(bad.suit)) >= AT_TIMES
            else later("The {bad} can as well go on a later trick.")
        )
        yield c.claim(Idea.KEEP_WINNERS, text, m.won_with(bad.suit))

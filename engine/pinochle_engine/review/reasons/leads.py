"""Why one lead is better than another, when everybody must follow suit."""

from collections.abc import Iterator
from dataclasses import replace

from pinochle_engine.language import later
from pinochle_engine.review.phrases import sentences
from pinochle_engine.review.reasons import lead_drawbacks
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, OFTEN, SELDOM, CardComparison
from pinochle_engine.review.reasons.last_trick import for_the_last_trick
from pinochle_engine.review.reasons.lead_purposes import purposes
from pinochle_engine.tactics.ideas import Idea


def claims(c: CardComparison) -> Iterator[Claim]:
    return _in_one_suit(c) if c.one_suit else _in_two_suits(c)


def _in_two_suits(c: CardComparison) -> Iterator[Claim]:
    """Each says what the better lead is for, and what is wrong with the other if a player might choose it."""
    aims, glaring = list(purposes(c)), list(lead_drawbacks.glaring(c))
    drawbacks = glaring or list(filter(c.holds, lead_drawbacks.lesser(c)))
    aim, tempting = aims[0].advice, c.chosen or c.is_top(c.bad)
    aimless = aims[0].idea is Idea.LET_THEM_LEAD
    drawback = drawbacks[0].advice if drawbacks and (tempting or aimless) else None
    if c.chosen and c.with_good.mine < MOSTLY and (glaring or aimless):
        against = [each.followed_by(aim) for each in drawbacks]
        if c.with_bad.ours < MOSTLY or aimless:
            yield from against[: len(glaring)]
    else:
        against = [
            Claim(each.idea if aimless else aims[0].idea, sentences(aim, each.advice), each.measures)
            for each in drawbacks
        ]
    yield aims[0].followed_by(drawback)
    yield from (each.followed_by(drawback) for each in for_the_last_trick(c))
    yield from (each.followed_by(drawback) for each in aims[1:] if each.idea is not Idea.LET_THEM_LEAD)
    if c.chosen or aimless:
        yield from against


def _in_one_suit(c: CardComparison) -> Iterator[Claim]:
    m, good, bad = c.measures, c.good, c.bad
    seat, risk = c.likeliest_to_trump(c.with_bad)
    if risk >= OFTEN and c.dearer < 0:
        text = later(
            "{lack}, so force the trump with the {good}. The {bad} would be trumped just the same, and give "
            "away more."
        )
        lack = c.lacks(seat, good.suit, c.with_bad.trumped_by(seat))
        yield c.claim(Idea.GIVE_NOTHING, text, m.given_now(), m.saved(bad), lack=lack)
    if c.dearer > 0 and c.partner is not None and c.with_good.won_by(c.partner) >= OFTEN:
        text = later(
            "Lead the counter, the {good}. {partner} has a good chance to take this trick, and kept for "
            "later that counter would more often be lost."
        )
        yield c.claim(Idea.FEED_PARTNER, text, m.saved(good), m.taken_now())
    yield from _higher(c) if good.rank < bad.rank else _lower(c)
    yield from for_the_last_trick(c)


def _higher(c: CardComparison) -> Iterator[Claim]:
    m, good = c.measures, c.good
    if c.is_top(good):
        aim = next(purposes(c))
        text = (
            later("The {bad} is as high, but counts less.")
            if c.is_top(c.bad)
            else later("The {bad} would let {beaters} take the trick.")
        )
        yield replace(aim, measures=(m.this_trick(), *aim.measures)).followed_by(
            c.say(text, beaters=c.beaters(c.bad)) if c.dearer > 0 or not c.is_top(c.bad) else None
        )
    elif c.with_good.mine - c.with_bad.mine >= AT_TIMES:
        text = later(
            "Lead the {good}: it takes {beaters} to beat it, so it has a much better chance of the trick "
            "than the {bad}."
        )
        yield c.claim(Idea.TAKE_THE_TRICK, text, m.this_trick(), beaters=c.beaters(good))
    elif c.after_better(m.spent_above(good)) - c.after_worse(m.spent_above(good)) >= SELDOM:
        text = later(
            "Lead the {good}, so that they must spend {beaters} to beat it. The {bad} lets them win "
            "cheaply, and keep their high card over yours."
        )
        yield c.claim(
            Idea.DRIVE_OUT, text, m.spent_above(good), m.won_with(good.suit), beaters=c.beaters(good)
        )
    else:
        text = later(
            "Lead the {good}: it is likelier to force out a high card than the {bad}, and you would hardly "
            "win a trick with it later."
        )
        yield c.claim(Idea.DRIVE_OUT, text, m.won_with(good.suit), m.saved(good))


def _lower(c: CardComparison) -> Iterator[Claim]:
    m, good, bad = c.measures, c.good, c.bad
    keeping = m.won_with(good.suit), m.kept_card_wins(good, bad), m.caught_with(bad)
    if c.is_top(good):
        text = later(
            "Nothing higher than the {good} is out, so it does the job of the {bad}. Lead it, and keep the "
            "higher card, which nothing can catch."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, *keeping)
    elif c.is_top(bad) and c.with_bad.mine - c.with_good.mine >= SELDOM:
        text = later(
            "Lead the {good} to drive out a high card, and keep the {bad} in control of the suit. Cashed "
            "now it is likely to catch only small cards; later it can capture better ones."
        )
        if good.suit == c.trump:
            text = later(
                "Lead a low trump, the {good}, to force out one of their high ones. The {bad} then keeps "
                "control; led now, it is likely to catch only small trumps."
            )
        yield c.claim(Idea.DRIVE_OUT, text, *keeping)
    elif c.dearer < 0 and c.with_bad.ours < MOSTLY and not c.is_top(bad):
        text = later(
            "Do not lead the {bad} while {beaters} can capture it. The {good} draws a higher card too, and "
            "gives away less."
        )
        yield c.claim(Idea.GIVE_NOTHING, text, m.saved(bad), m.given_now(), beaters=c.beaters(bad))
    else:
        text = later(
            "Lead the {good}, and keep the {bad}. The lower card does the same work now, and the higher is "
            "likelier to take a trick later."
        )
        yield c.claim(Idea.KEEP_WINNERS, text, *keeping)

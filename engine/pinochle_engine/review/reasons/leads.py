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


def claims(turn: CardComparison) -> Iterator[Claim]:
    return _in_one_suit(turn) if turn.one_suit else _in_two_suits(turn)


def _in_two_suits(turn: CardComparison) -> Iterator[Claim]:
    """Each says what the better lead is for, and what is wrong with the other if a player might choose it."""
    aims, glaring = list(purposes(turn)), list(lead_drawbacks.glaring(turn))
    drawbacks = glaring or list(filter(turn.holds, lead_drawbacks.lesser(turn)))
    aim, tempting = aims[0].advice, turn.chosen or turn.is_top(turn.bad)
    aimless = aims[0].idea is Idea.LET_THEM_LEAD
    drawback = drawbacks[0].advice if drawbacks and (tempting or aimless) else None
    if turn.chosen and turn.with_good.mine < MOSTLY and (glaring or aimless):
        against = [each.followed_by(aim) for each in drawbacks]
        if turn.with_bad.ours < MOSTLY or aimless:
            yield from against[: len(glaring)]
    else:
        against = [
            Claim(each.idea if aimless else aims[0].idea, sentences(aim, each.advice), each.measures)
            for each in drawbacks
        ]
    yield aims[0].followed_by(drawback)
    yield from (each.followed_by(drawback) for each in for_the_last_trick(turn))
    yield from (each.followed_by(drawback) for each in aims[1:] if each.idea is not Idea.LET_THEM_LEAD)
    if turn.chosen or aimless:
        yield from against


def _in_one_suit(turn: CardComparison) -> Iterator[Claim]:
    measure, good, bad = turn.measure, turn.good, turn.bad
    seat, risk = turn.likeliest_to_trump(turn.with_bad)
    if risk >= OFTEN and turn.bad_counts_more:
        text = later(
            "{lack}, so force the trump with the {good}. The {bad} would be trumped just the same, and give "
            "away more."
        )
        lack = turn.lacks(seat, good.suit, turn.with_bad.trumped_by(seat))
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.given_now(), measure.brought_home(bad), lack=lack)
    if turn.good_counts_more and turn.partner is not None and turn.with_good.won_by(turn.partner) >= OFTEN:
        text = later(
            "Lead the counter, the {good}. {partner} has a good chance to take this trick, and kept for "
            "later that counter would more often be lost."
        )
        yield turn.claim(Idea.FEED_PARTNER, text, measure.brought_home(good), measure.taken_now())
    yield from _higher(turn) if good.rank < bad.rank else _lower(turn)
    yield from for_the_last_trick(turn)


def _higher(turn: CardComparison) -> Iterator[Claim]:
    measure, good = turn.measure, turn.good
    if turn.is_top(good):
        aim = next(purposes(turn))
        text = (
            later("The {bad} is as high, but counts less.")
            if turn.is_top(turn.bad)
            else later("The {bad} would let {bad_beaters} take the trick.")
        )
        yield replace(aim, measures=(measure.this_trick(), *aim.measures)).followed_by(
            turn.say(text) if turn.good_counts_more or not turn.is_top(turn.bad) else None
        )
    elif turn.with_good.mine - turn.with_bad.mine >= AT_TIMES:
        text = later(
            "Lead the {good}: it takes {beaters} to beat it, so it has a much better chance of the trick "
            "than the {bad}."
        )
        yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.this_trick())
    elif turn.change_in(measure.driven_out_by(good)) >= SELDOM:
        text = later(
            "Lead the {good}, so that they must spend {beaters} to beat it. The {bad} lets them win "
            "cheaply, and keep their high card over yours."
        )
        yield turn.claim(Idea.DRIVE_OUT, text, measure.driven_out_by(good), measure.taken_with(good.suit))
    else:
        text = later(
            "Lead the {good}: it is likelier to force out a high card than the {bad}, and you would hardly "
            "win a trick with it later."
        )
        yield turn.claim(Idea.DRIVE_OUT, text, measure.taken_with(good.suit), measure.brought_home(good))


def _lower(turn: CardComparison) -> Iterator[Claim]:
    measure, good, bad = turn.measure, turn.good, turn.bad
    keeping = measure.taken_with(good.suit), measure.kept_card_wins(good, bad), measure.captured_with(bad)
    if turn.is_top(good):
        text = later(
            "Nothing higher than the {good} is out, so it does the job of the {bad}. Lead it, and keep the "
            "higher card, which nothing can catch."
        )
        yield turn.claim(Idea.KEEP_WINNERS, text, *keeping)
    elif turn.is_top(bad) and turn.with_bad.mine - turn.with_good.mine >= SELDOM:
        text = later(
            "Lead the {good} to drive out a high card, and keep the {bad} in control of the suit. Cashed "
            "now it is likely to catch only small cards; later it can capture better ones."
        )
        if good.suit == turn.trump:
            text = later(
                "Lead a low trump, the {good}, to force out one of their high ones. The {bad} then keeps "
                "control; led now, it is likely to catch only small trumps."
            )
        yield turn.claim(Idea.DRIVE_OUT, text, *keeping)
    elif turn.bad_counts_more and turn.with_bad.ours < MOSTLY and not turn.is_top(bad):
        text = later(
            "Do not lead the {bad} while {bad_beaters} can capture it. The {good} draws a higher card too, "
            "and gives away less."
        )
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.brought_home(bad), measure.given_now())
    else:
        text = later(
            "Lead the {good}, and keep the {bad}. The lower card does the same work now, and the higher is "
            "likelier to take a trick later."
        )
        yield turn.claim(Idea.KEEP_WINNERS, text, *keeping)

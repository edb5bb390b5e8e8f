"""Why one lead is better than another, when everybody must follow suit."""

from collections.abc import Iterator
from dataclasses import replace

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Who, sentences
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, MOSTLY, OFTEN, SELDOM, CardComparison
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.review.reasons.last_trick import for_the_last_trick
from pinochle_engine.review.reasons.lead_purposes import purposes
from pinochle_engine.tactics.ideas import Idea

_RISK_TO_A_WINNER = 0.15  # of being trumped: more than this, and a player thinks twice


def claims(turn: CardComparison) -> Iterator[Claim]:
    return _in_one_suit(turn) if turn.one_suit else _in_two_suits(turn)


def _in_two_suits(turn: CardComparison) -> Iterator[Claim]:
    """Each says what the better lead is for, and what is wrong with the other if a player might choose it."""
    aims, glaring = list(purposes(turn)), list(_glaring_drawbacks(turn))
    drawbacks = glaring or list(filter(turn.holds, lesser_drawbacks(turn)))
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
        text = later("{lack}, so force the trump with the {good}. The {bad} would give away more.")
        lack = turn.lacks(seat, good.suit, turn.with_bad.trumped_by(seat))
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.given_now(), measure.brought_home(bad), lack=lack)
    if turn.good_counts_more and turn.partner is not None and turn.with_good.won_by(turn.partner) >= OFTEN:
        text = given(
            later("Lead the counter, the {good}, while {partner} has a good chance to take the trick."),
            If.GOOD_IS_A_COUNTER,
        )
        yield turn.claim(Idea.FEED_PARTNER, text, measure.brought_home(good), measure.taken_now())
    yield from _higher(turn) if good.rank < bad.rank else _lower(turn)
    yield from for_the_last_trick(turn)


def _higher(turn: CardComparison) -> Iterator[Claim]:
    measure, good = turn.measure, turn.good
    if turn.is_top(good):
        aim = next(purposes(turn))
        text = (
            given(later("The {bad} is as high, but counts less."), If.BAD_IS_TOP)
            if turn.is_top(turn.bad)
            else given(later("The {bad} would let {bad_beaters} take the trick."), If.BAD_CAN_BE_BEATEN)
        )
        yield replace(aim, measures=(measure.this_trick(), *aim.measures)).followed_by(
            turn.say(text) if turn.good_counts_more or not turn.is_top(turn.bad) else None
        )
    elif turn.with_good.mine - turn.with_bad.mine >= AT_TIMES:
        text = later("Lead the {good}: it has a much better chance of the trick than the {bad}.")
        yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.this_trick())
    elif turn.change_in(measure.driven_out_by(good)) >= SELDOM:
        text = later(
            "Lead the {good}, so that {they} must spend {beaters} on it. The {bad} would be beaten cheaply."
        )
        yield turn.claim(Idea.DRIVE_OUT, text, measure.driven_out_by(good), measure.taken_with(good.suit))
    else:
        text = later("Lead the {good}: it is likelier to force out a high card than the {bad}.")
        yield turn.claim(Idea.DRIVE_OUT, text, measure.taken_with(good.suit), measure.brought_home(good))


def _lower(turn: CardComparison) -> Iterator[Claim]:
    measure, good, bad = turn.measure, turn.good, turn.bad
    keeping = measure.taken_with(good.suit), measure.kept_card_wins(good, bad), measure.captured_with(bad)
    if turn.is_top(good):
        text = given(
            later("Nothing higher than the {good} is out, so lead it, and keep the {bad}."), If.GOOD_IS_TOP
        )
        yield turn.claim(Idea.KEEP_WINNERS, text, *keeping)
    elif turn.is_top(bad) and turn.with_bad.mine - turn.with_good.mine >= SELDOM:
        text = given(
            later(
                "Lead the {good} to drive out a high card, and keep the {bad} to capture better ones later."
            ),
            If.BAD_IS_TOP,
        )
        if good.suit == turn.trump:
            text = given(
                later("Lead a low trump, the {good}, to force out a high one. The {bad} then keeps control."),
                If.BAD_IS_TOP,
                If.TRUMPS_ARE_OUT,
            )
        yield turn.claim(Idea.DRIVE_OUT, text, *keeping)
    elif turn.bad_counts_more and turn.with_bad.ours < MOSTLY and not turn.is_top(bad):
        text = given(
            later("Lead the {good}, and keep the {bad} while {bad_beaters} can capture it."),
            If.BAD_CAN_BE_BEATEN,
        )
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.brought_home(bad), measure.given_now())
    else:
        text = later("Lead the {good}, and keep the {bad}, which is likelier to take a trick later.")
        yield turn.claim(Idea.KEEP_WINNERS, text, *keeping)


def _glaring_drawbacks(turn: CardComparison) -> Iterator[Claim]:
    """The worse card throws away the trick that it is led to."""
    measure, bad, trick = turn.measure, turn.bad, turn.with_bad
    others = [seat for seat in turn.to_come if seat != turn.partner]
    seat = max(others, key=trick.trumped_and_won_by)
    risk, risk_anyway = (sum(map(each.trumped_and_won_by, others)) for each in (trick, turn.with_good))
    lack = turn.lacks(seat, bad.suit, trick.trumped_by(seat))
    matters = _RISK_TO_A_WINNER if turn.is_top(bad) else MOSTLY
    if risk >= matters and risk_anyway < OFTEN and risk - risk_anyway >= _RISK_TO_A_WINNER:
        if turn.is_counter(bad):
            text = later("Do not lead the {bad}: {lack}, and would then trump it.")
        elif seat == turn.friend:
            text = given(
                later("Keep off {bad_suit}: {lack}, and would waste a trump needed against the bidder."),
                If.OPPONENT_HAS_THE_BID,
            )
        else:
            text = later("Keep off {bad_suit}: {lack}, and would then win the trick by trumping.")
        measures = measure.lost_to_a_trump_now(), measure.given_now(), measure.brought_home(bad)
        yield turn.claim(Idea.AVOID_THE_TRUMP, text, *measures, lack=lack)
    elif risk >= matters and turn.bad_counts_more and turn.is_counter(bad):
        text = later("Do not spend the {bad} on a trick that may be trumped: a cheaper card does that job.")
        if risk_anyway < OFTEN:
            text = later("Do not risk the {bad}: {lack}, and would then trump it.")
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.given_now(), measure.brought_home(bad), lack=lack)
    elif risk >= matters and turn.is_top(bad) and not turn.is_top(turn.good) and turn.good.suit != turn.trump:
        text = given(
            later("Do not risk the {bad} yet: {lack}, and would then trump your winner."),
            If.BAD_IS_TOP,
            If.TRUMPS_ARE_OUT,
        )
        yield turn.claim(
            Idea.AVOID_THE_TRUMP, text, measure.brought_home(bad), measure.wins_with(bad), lack=lack
        )
    elif turn.is_counter(bad) and not turn.is_top(bad) and trick.ours < OFTEN and turn.bad_counts_more:
        text = given(
            later("Do not lead the {bad}: it is a counter, and {bad_beaters} would capture it."),
            If.BAD_IS_A_COUNTER,
            If.BAD_CAN_BE_BEATEN,
        )
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.brought_home(bad), measure.given_now())


def lesser_drawbacks(turn: CardComparison) -> Iterator[Claim]:
    """The worse card, or its suit, is of more use later."""
    measure, bad, trick = turn.measure, turn.bad, turn.with_bad
    if bad.suit == turn.trump:
        measures = measure.taken_with(turn.trump), measure.won_by_trumping(), measure.last_trick()
        yield turn.claim(Idea.SAVE_TRUMP, _why_keep_trumps(turn), *measures)
    elif turn.partner is not None and (share := trick.trumped_by(turn.partner)) >= MOSTLY:
        text = later("Keep off {bad_suit}: {lack}, and would have to use up a trump.")
        lack = turn.lacks(turn.partner, bad.suit, share)
        yield turn.claim(
            Idea.SAVE_TRUMP, text, measure.taken_with(turn.trump), measure.lost_to_trumps(), lack=lack
        )
    elif turn.is_top(bad) and trick.mine >= MOSTLY:
        yield from _winner_can_wait(turn)
    elif turn.is_top(bad) and turn.is_top(turn.good):
        text = later("The {bad} is likelier to be trumped.")
        yield turn.claim(Idea.AVOID_THE_TRUMP, text, measure.lost_to_a_trump_now())
        text = later("If the {bad} is trumped, more counters are likely to fall with it.")
        yield turn.claim(Idea.GIVE_NOTHING, text, measure.given_now())
    else:
        if turn.with_good.mine >= max(MOSTLY, trick.ours + AT_TIMES):
            text = (
                later("The {bad} would give up the lead.")
                if trick.ours < SELDOM
                else later("The {bad} is likelier to lose the lead.")
            )
            yield turn.claim(Idea.TAKE_THE_TRICK, text, measure.this_trick())
        for seat in turn.opponents:
            shown = turn.shown_winners(seat, bad.suit)
            if shown and trick.won_by(seat) >= MOSTLY:
                text = later("The {bad} would run into the {rank} that {name} has shown.")
                lost = measure.taken_by(seat, welcome=False)
                yield turn.claim(Idea.LET_THEM_LEAD, text, lost, name=Who(seat), rank=shown[0].rank)
        for card in turn.counters_above(bad):
            text = later(
                "Leave {bad_suit} for {they} to lead: your {rank} does better with the {bad} beside it."
            )
            if turn.is_top(card):
                text = later(
                    "The {bad} would use up a round of the suit, and leave your {rank} likelier to be "
                    "trumped or caught."
                )
            yield turn.claim(Idea.LET_THEM_LEAD, text, measure.wins_with(card), rank=card.rank)
        if any(map(turn.is_counter, turn.held(bad.suit))):
            text = later("Your {bad_suit} do better if you leave them for {they} to lead.")
            yield turn.claim(Idea.LET_THEM_LEAD, text, measure.taken_with(bad.suit))


def _why_keep_trumps(turn: CardComparison) -> str:
    if not turn.trumps_out:
        return given(
            later("Keep your trumps: nobody else has any, so each will get you back on lead."),
            If.NO_TRUMP_IS_OUT,
        )
    if turn.is_top(turn.bad) and len(turn.held(turn.trump)) * min(turn.rules.seats - 1, 2) <= turn.trumps_out:
        return given(
            later(
                "Keep the {bad}: you have too few trumps to draw the rest, and it will capture more later."
            ),
            If.BAD_IS_TOP,
        )
    if turn.is_top(turn.bad):
        return given(
            later("Keep the {bad}: your top trump holds control, and will capture more later."), If.BAD_IS_TOP
        )
    if turn.defending and turn.might_hold(turn.table.bidder or 0, turn.trump):
        return given(
            later("Leading trump would only do the work of {bidder}, who wants them drawn."),
            If.OPPONENT_HAS_THE_BID,
        )
    if any(not turn.held(card.suit) for card in turn.out if card.suit != turn.trump):
        return given(
            later("Keep your trumps for trumping: led, the {bad} would probably lose to a higher one."),
            If.BAD_CAN_BE_BEATEN,
        )
    return given(
        later("Keep your trumps to get the lead back: led, the {bad} would probably lose to a higher one."),
        If.BAD_CAN_BE_BEATEN,
    )


def _winner_can_wait(turn: CardComparison) -> Iterator[Claim]:
    measure, bad = turn.measure, turn.bad
    if turn.bad_wins_later() < MOSTLY:
        return
    if turn.good.suit == turn.trump:
        text = given(later("The {bad} can wait until fewer trumps are out."), If.TRUMPS_ARE_OUT)
    elif turn.with_good.mine >= MOSTLY:
        text = later("The {bad} can wait: it should still be good afterwards.")
    else:
        text = later(
            "There is no hurry to cash the {bad}: it should still win later, and is your way back to the "
            "lead."
        )
    yield turn.claim(
        Idea.KEEP_WINNERS, text, measure.captured_with(bad), measure.kept_card_wins(turn.good, bad)
    )

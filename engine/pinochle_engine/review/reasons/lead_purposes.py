"""What a lead is for, when everybody must follow suit. The most evident purpose comes first."""

from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, Who, sentences
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import (
    ALWAYS,
    AT_TIMES,
    HALF,
    MOSTLY,
    OFTEN,
    SELDOM,
    CardComparison,
)
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.rules import Suit
from pinochle_engine.tactics.ideas import Idea

_A_SLIGHT_RISK = 0.03
_LONG = 4  # cards of a suit


def purposes(turn: CardComparison) -> Iterator[Claim]:
    """There is always at least one."""
    return _of_a_trump(turn) if turn.good.suit == turn.trump else _of_a_side_card(turn)


def _of_a_trump(turn: CardComparison) -> Iterator[Claim]:
    measure, good, out = turn.measure, turn.good, turn.trumps_out
    drawing = measure.lost_to_trumps(), measure.taken_with(turn.trump), measure.last_trick()
    if not any(turn.might_hold(seat, turn.trump) for seat in turn.opponents) or not out:
        text = given(
            later("Lead the {good}. No opponent has a trump left, so the trick is safe."), If.GOOD_IS_TRUMP
        )
        if turn.partner is not None and not turn.might_hold(turn.partner, turn.trump):
            text = given(
                later(
                    "Lead the {good}. Nobody else has a trump, so your partner can safely throw a counter "
                    "on it."
                ),
                If.PARTNER,
            )
        yield turn.claim(Idea.CASH_WINNERS, text, measure.this_trick(), measure.taken_now())
    elif (
        turn.partner is not None
        and turn.table.bidder == turn.partner
        and turn.might_hold(turn.partner, turn.trump)
    ):
        text = given(
            later(
                "Lead trump to your partner, who bid. {partner} should have the long {suit}, and can draw "
                "the others’."
            ),
            If.PARTNER_HAS_THE_BID,
            If.TRUMPS_ARE_OUT,
        )
        if turn.is_top(good):
            text = given(
                later("Draw trump for your partner, who bid: the {good} cannot be beaten."),
                If.PARTNER_HAS_THE_BID,
                If.GOOD_IS_TOP,
            )
        yield turn.claim(Idea.TRUMP_TO_PARTNER, text, *drawing, measure.taken_by(turn.partner))
    elif _strong_in_trump(turn):
        yield Claim(Idea.DRAW_TRUMP, _drawing_trump(turn), drawing)
    elif turn.is_top(good):
        text = given(
            later(
                "Cash the {good}. It cannot be beaten, so you keep the lead, and it draws a round of "
                "{their} trumps."
            ),
            If.GOOD_IS_TOP,
            If.GOOD_IS_TRUMP,
            If.TRUMPS_ARE_OUT,
        )
        yield turn.claim(Idea.CASH_WINNERS, text, measure.wins_with(good), measure.this_trick(), *drawing)
    elif turn.with_good.won_by(turn.friend) >= HALF:
        text = given(
            later(
                "Lead the {good}. {friend} has a good chance to win it, and it draws a round of {their} "
                "trumps."
            ),
            If.GOOD_IS_TRUMP,
            If.TRUMPS_ARE_OUT,
        )
        idea = Idea.DRAW_TRUMP if turn.partner is None else Idea.LEAD_TO_PARTNER
        yield turn.claim(idea, text, measure.this_trick(), *drawing)
    else:
        text = given(
            later(
                "Get off lead with the {good}. It counts {nothing}, and takes a round of {their} trumps "
                "with it."
            ),
            If.TRUMPS_ARE_OUT,
        )
        if turn.is_counter(good):
            text = given(
                later(
                    "Get off lead with the {good}. It would hardly win a trick anyway, and draws a round of "
                    "{their} trumps."
                ),
                If.TRUMPS_ARE_OUT,
            )
        yield turn.claim(Idea.LET_THEM_LEAD, text, *drawing, measure.given_now())


def _strong_in_trump(turn: CardComparison) -> bool:
    """Whether the seat can hope to outlast each of the others."""
    held, out = len(turn.held(turn.trump)), turn.trumps_out
    if turn.table.bidder == turn.seat and held >= _LONG:
        return True
    return held > 1 and held * min(turn.rules.seats - 1, 2) >= out


_DRAWING_TRUMP = (
    given(
        later("Draw trump with the {good}, which cannot be beaten. You hold {held}, with {out} still out."),
        If.GOOD_IS_TOP,
    ),
    given(
        later(
            "Draw trump: you hold {held}, with {out} still out. The {good} forces out a higher one cheaply."
        ),
        If.GOOD_IS_NO_COUNTER,
    ),
    later("Draw trump: you hold {held}, with {out} still out. The {good} forces out a higher one."),
)


def _drawing_trump(turn: CardComparison) -> Phrase:
    to_protect = any(
        card.suit != turn.trump and turn.is_counter(card) and len(turn.above(card)) <= 1 for card in turn.own
    )
    gain = (
        later("Each round leaves fewer with which to trump your side cards.")
        if to_protect
        else later("Once {their} trumps are gone, the rest of yours are winners.")
    )
    return sentences(
        turn.say(_DRAWING_TRUMP, held=len(turn.held(turn.trump)), out=turn.trumps_out), turn.say(gain)
    )


def _of_a_side_card(turn: CardComparison) -> Iterator[Claim]:
    measure, good, trick, suit = turn.measure, turn.good, turn.with_good, turn.good.suit
    if trick.mine >= HALF:
        yield _cashing(turn)
        return
    if turn.friend is not None and (share := trick.trumped_and_won_by(turn.friend)) >= OFTEN:
        text = given(later("Lead the {good} for {friend} to trump: {lack}."), If.TRUMPS_ARE_OUT)
        if any(trick.trumped_by(seat) >= HALF for seat in turn.to_come[: turn.to_come.index(turn.friend)]):
            text = given(
                later(
                    "Lead the {good} for {friend} to overtrump: {lack}, and plays after an opponent who may "
                    "be too."
                ),
                If.TRUMPS_ARE_OUT,
            )
        idea = Idea.FORCE_TRUMP if turn.partner is None else Idea.LEAD_TO_PARTNER
        lack = turn.lacks(turn.friend, suit, share)
        measures = measure.this_trick(), measure.taken_by(turn.friend), measure.brought_home(good)
        yield turn.claim(idea, text, *measures, lack=lack).promising(measure.trumped_by(turn.friend))
    seat = max(turn.opponents, key=trick.trumped_by)
    if (share := trick.trumped_by(seat)) >= OFTEN:
        text = later("Force a trump with the {good}: {lack}, and will have one trump fewer for later.")
        if not turn.is_counter(good):
            text = later("Force a trump with the {good}, which counts {nothing}: {lack}.")
        elif turn.is_top(good) and trick.mine >= SELDOM:
            text = given(
                later("Lead the {good}: either it wins, or it costs {name} a trump."), If.GOOD_IS_TOP
            )
        if share < MOSTLY and not turn.might_hold(seat, suit):
            text = later("Lead the {good}. {lack}, and must either spend a trump on it or let it go.")
        words = {"name": Who(seat), "lack": turn.lacks(seat, suit, share)}
        yield turn.claim(
            Idea.FORCE_TRUMP, text, measure.trumped_by(seat), measure.given_now(), **words
        ).promising(measure.trumped_by(seat))
        return
    if (
        turn.partner is not None
        and trick.won_by(turn.partner) - trick.trumped_and_won_by(turn.partner) >= OFTEN
    ):
        shown = turn.shown_winners(turn.partner, suit)
        if shown:
            text = later(
                "Lead the {good} to your partner. {partner} has shown the {card}, and can take over the lead."
            )
            reaching = measure.this_trick(), measure.taken_by(turn.partner)
            yield turn.claim(Idea.LEAD_TO_PARTNER, text, *reaching, card=shown[0]).promising(reaching[1])
        elif turn.with_bad.mine < HALF and trick.ours > turn.with_bad.ours:
            text = later(
                "Lead the {good}, and try to put {partner} in: that is likelier in {suit} than in {bad_suit}."
            )
            if trick.won_by(turn.partner) >= MOSTLY:
                text = later(
                    "Lead the {good} to put your partner in. By the meld and the play so far, {partner} "
                    "should win it."
                )
            yield turn.claim(Idea.LEAD_TO_PARTNER, text, measure.this_trick()).promising(
                measure.taken_by(turn.partner)
            )
    if turn.partner is None and trick.won_by(turn.friend) - turn.with_bad.won_by(turn.friend) >= AT_TIMES:
        text = later("Play to set {bidder}: lead the {good}, which {friend} has a fair chance to win.")
        idea = Idea.FEED_PARTNER if turn.is_counter(good) else Idea.LET_THEM_LEAD
        yield turn.claim(
            idea, text, measure.counters_of(turn.table.bidder or 0), measure.taken_by(turn.friend or 0)
        )
    if turn.is_top(good):
        text = given(
            later(
                "Try the {good} now. It may be trumped, but its chances only get worse as {suit} run short."
            ),
            If.GOOD_IS_TOP,
            If.TRUMPS_ARE_OUT,
        )
        yield turn.claim(Idea.CASH_WINNERS, text, measure.wins_with(good), measure.brought_home(good))
    else:
        yield from _giving_up_the_lead(turn)


def _cashing(turn: CardComparison) -> Claim:
    measure, good = turn.measure, turn.good
    measures = measure.wins_with(good), measure.taken_with(good.suit), measure.this_trick()
    if not turn.is_top(good):
        text = later("Lead the {good} now. A higher card is out, but it has a good chance of this trick.")
        return turn.claim(Idea.BRING_IT_HOME, text, *measures)
    trumped, caught = (turn.after_worse(measure.lost_in_its_suit(good, trumped=way)) for way in (True, False))
    two_winners = (
        turn.is_top(turn.bad) and turn.bad.suit not in (turn.trump, good.suit) and turn.with_bad.mine >= HALF
    )
    if two_winners:
        text = _why_first(turn, trumped)
    elif trumped > max(caught, _A_SLIGHT_RISK):
        text = given(
            later("Cash the {good} while {they} can still follow suit. Held back, it may be trumped."),
            If.GOOD_IS_TOP,
            If.TRUMPS_ARE_OUT,
        )
    elif good in turn.out and caught and len(turn.held(good.suit)) == 1:
        text = given(
            later("Cash the {good} now. It stands alone, so it falls if somebody else leads its twin."),
            If.GOOD_IS_TOP,
            If.GOOD_HAS_A_TWIN_OUT,
        )
    elif good in turn.out and caught > _A_SLIGHT_RISK:
        text = given(
            later("Cash the {good} now. Its twin is still out, and the first one played wins."),
            If.GOOD_IS_TOP,
            If.GOOD_HAS_A_TWIN_OUT,
        )
    elif turn.with_good.mine >= ALWAYS:
        text = later("Cash the {good}. It wins the trick, and you keep the lead.")
    else:
        text = given(
            later("Cash the {good}. Nothing higher is out, so it should win and keep you on lead."),
            If.GOOD_IS_TOP,
        )
    return turn.claim(Idea.CASH_WINNERS, text, *measures).promising(measure.taken_by(turn.seat))


def _why_first(turn: CardComparison, trumped_later: float) -> str:
    """What tells two side winners apart."""
    if turn.with_good.mine - turn.with_bad.mine > _A_SLIGHT_RISK:
        return later("Cash the {good} first: it is less likely to be trumped than the {bad}.")
    if trumped_later and turn.left_in(turn.good.suit) < turn.left_in(turn.bad.suit):
        return later(
            "Cash the {good} first. Fewer {suit} are out than {bad_suit}, so it is the likelier to be "
            "trumped if you wait."
        )
    if turn.good in turn.out and turn.bad not in turn.out:
        return given(
            later("Cash the {good} first. Its twin is still out, and the first one played wins."),
            If.GOOD_HAS_A_TWIN_OUT,
        )
    if len(turn.held(turn.good.suit)) < len(turn.held(turn.bad.suit)):
        return later("Cash the {good} first: it has fewer cards to guard it than the {bad}.")
    return later("Both should win, and only the order matters: cash the {good} before the {bad}.")


def _giving_up_the_lead(turn: CardComparison) -> Iterator[Claim]:
    measure, good, suit, held = turn.measure, turn.good, turn.good.suit, turn.held(turn.good.suit)
    trumps, count = turn.held(turn.trump), len(held)
    others = [card for card in held if card != good or held.count(good) > 1]
    promoted = [
        card
        for card in others
        if turn.is_counter(card) and 0 < len(turn.above(card)) <= len(others) and card.rank <= good.rank
    ]
    longest = len(held) >= max(_LONG, *(len(turn.held(other)) for other in Suit if other != turn.trump))
    if longest and turn.left_in(suit) < 2 * len(held) and turn.after_better(measure.tricks_in(suit)) >= HALF:
        text = later("Work on your {count} {suit}, starting with the {good}, until the rest are winners.")
        if len({card.rank for card in turn.above(good)}) <= 2:
            text = later(
                "Work on your {count} {suit}. The {good} drives out {beaters}, and helps to make the rest "
                "good."
            )
        yield turn.claim(Idea.LONG_SUIT, text, measure.taken_with(suit), count=count)
    if promoted and turn.after_better(measure.driven_out_by(promoted[0])) >= OFTEN:
        text = later(
            "Lead the {good} to drive out a high card. Your {rank} then has a better chance of a trick."
        )
        if promoted[0] == good:
            text = later(
                "Lead the {good} to drive out a high card. Your other {rank} then has a better chance of a "
                "trick."
            )
        measures = measure.wins_with(promoted[0]), measure.taken_with(suit)
        yield turn.claim(Idea.DRIVE_OUT, text, *measures, rank=promoted[0].rank).promising(
            measure.driven_out_by(promoted[0])
        )
    if len(held) == 1 and trumps and turn.left_in(suit):
        text = given(
            later(
                "Lead the {good}, a loser anyway. It is your last in the suit, so you can then trump {suit}."
            ),
            If.HOLDS_TRUMP,
        )
        yield turn.claim(Idea.SHORTEN_A_SUIT, text, measure.won_by_trumping(suit)).promising(
            measure.won_by_trumping(suit)
        )
    if not turn.defending and len(trumps) >= _LONG - 1:
        text = given(
            later(
                "Give up a trick with the {good}. You must lose it anyway, and your trumps will get you "
                "back in."
            ),
            If.HOLDS_TRUMP,
        )
        if turn.is_counter(good) and any(card.rank > good.rank for card in held):
            text = later(
                "Give up a trick with the {good}. It is lost anyway, and makes {they} spend {beaters}."
            )
    elif not turn.is_counter(good):
        text = given(
            later("Get off lead with the {good}, a loser that counts {nothing}."), If.GOOD_IS_NO_COUNTER
        )
        if longest:
            text = later(
                "Get off lead with the {good}: it counts {nothing}, and with {count} {suit} you can spare "
                "one."
            )
    elif (
        turn.after_better(measure.driven_out_by(good)) >= MOSTLY
        and len({card.rank for card in turn.above(good)}) <= 2
    ):
        text = later(
            "Get off lead with the {good}. It would hardly win a trick anyway, and makes {they} spend "
            "{beaters}."
        )
    else:
        text = later("Get off lead with the {good}, which you would hardly win a trick with anyway.")
    yield turn.claim(Idea.LET_THEM_LEAD, text, measure.given_now(), count=count)

"""Why one call is better than another."""

from collections.abc import Iterator
from statistics import median_low

from pinochle_engine.ai.conventions.bids import PLAIN_BID, Purpose
from pinochle_engine.ai.conventions.meanings import meaning_if_made
from pinochle_engine.language import later
from pinochle_engine.review.counting import HandCount
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import Phrase, Who
from pinochle_engine.review.reasons.claims import PLAIN, SIDE_EFFECT, TO_THE_POINT, Claim
from pinochle_engine.review.reasons.comparison import Comparison
from pinochle_engine.rules import Action, Bid, Redeal
from pinochle_engine.view import View

_OFTEN, _SELDOM = 0.25, 0.1


def meaning_of(view: View, action: Action) -> str | None:
    """What a call would tell partner by the agreements in force, unless that is just that it is a bid."""
    meaning = meaning_if_made(view.table, action)
    return meaning.text if meaning and meaning.convention is not PLAIN_BID else None


def is_a_signal(view: View, action: Action) -> bool:
    """Whether a call is made to show partner meld or help, and not for the contract."""
    meaning = meaning_if_made(view.table, action)
    return meaning is not None and (
        meaning.convention is None or meaning.convention.purpose is Purpose.SHOWS_MELD
    )


def claims(c: Comparison, count: HandCount | None) -> Iterator[Claim]:
    m = c.measures
    if isinstance(c.better, Redeal):
        text = later(
            "Throw it in. With five nines and no ace you take few tricks, and a new deal costs nothing."
        )
        yield c.claim(Idea.THROW_IT_IN, text, m.their_points())
    elif isinstance(c.worse, Redeal):
        text = later("Keep this hand. In spite of its nines, it is worth more than a new deal.")
        yield c.claim(Idea.THROW_IT_IN, text, m.our_points())
    elif is_a_signal(c.view, c.better):
        text = later("Tell your partner what you hold. {partner} can then judge how high your side can go.")
        yield c.claim(Idea.TELL_PARTNER, text, m.we_make_it(), TO_THE_POINT)
        yield c.claim(Idea.TELL_PARTNER, text, m.our_points())
    elif isinstance(c.better, Bid) and isinstance(c.worse, Bid):
        yield from _how_much(c, c.better.amount, c.worse.amount)
    elif isinstance(c.better, Bid):
        yield from _for_bidding(c, c.better.amount, count)
    elif isinstance(c.worse, Bid):
        yield from _for_passing(c, c.worse.amount, count)
    else:
        text = later("Just pass. A pass with help would promise {partner} more than this hand can give.")
        yield c.claim(Idea.TELL_PARTNER, text, m.we_are_set())


def why_level(c: Comparison, count: HandCount | None) -> Phrase | None:
    """Why a bid and a pass come to the same."""
    m, bids = c.measures, [action.amount for action in (c.better, c.worse) if isinstance(action, Bid)]
    if len(bids) != 1 or count is None:
        return None
    after_a_pass = c.after_worse if isinstance(c.better, Bid) else c.after_better
    if c.partner is not None and after_a_pass(m.names_trump(c.partner)) > _OFTEN:
        return c.say(later("If you pass, {partner} may well name trump, and your cards count there too."))
    if (count.limit or 0) <= bids[0]:
        return c.say(later("The bid is a stretch for this hand, but passing gives the others an easy time."))
    if after_a_pass(m.they_are_set()) > _OFTEN:
        text = later(
            "The hand is good for {limit}, but it also defends well: if you pass, an opponent is often set."
        )
        return c.say(text, limit=c.rules.show(count.limit or 0))
    return None


def _how_much(c: Comparison, good: int, bad: int) -> Iterator[Claim]:
    m, words = c.measures, {"good": c.rules.show(good), "bad": c.rules.show(bad)}
    if is_a_signal(c.view, c.worse):
        text = later(
            "Bid just {good}. A bid of {bad} is a signal, and {partner} would count on what it promises."
        )
        yield c.claim(Idea.TELL_PARTNER, text, m.our_points(), TO_THE_POINT, **words)
    if good < bad and c.table.dealer_stuck:
        text = later(
            "Everybody else has passed, so as the dealer you must bid. Take it at {good}: a higher bid "
            "scores no more, and costs more if it fails."
        )
        yield c.claim(Idea.BID_LOW, text, m.our_points(), **words)
    elif good < bad:
        text = later(
            "Bid only {good}. It keeps you in the auction; {bad} scores no more, and is harder to make."
        )
        yield c.claim(Idea.BID_LOW, text, m.we_are_set(), **words)
        yield c.claim(Idea.BID_LOW, text, m.our_points(), SIDE_EFFECT, **words)
    else:
        text = later("Jump to {good}. It leaves the others less room to find a contract of their own.")
        yield c.claim(Idea.PUSH_THEM, text, m.they_make_it(), **words)


def _for_bidding(c: Comparison, amount: int, count: HandCount | None) -> Iterator[Claim]:
    m, table = c.measures, c.table
    words: dict[str, object] = {"bid": c.rules.show(amount), "holder": Who(table.bidder or 0)}
    if count and count.limit and count.limit >= amount:
        words |= {"limit": c.rules.show(count.limit), "trump": count.trump}
        text = later(
            "Bid {bid}: with {trump} as trump this hand is good for {limit}. Pass, and somebody else names "
            "trump."
        )
        if table.bidders == c.view.side:
            text = later(
                "Bid {bid}, even over your partner: with {trump} as trump this hand is good for {limit}."
            )
        elif amount > table.open_bids[0]:
            text = later(
                "Bid {bid}: with {trump} as trump this hand is good for {limit}, so you can afford a jump, "
                "which leaves the others less room."
            )
        yield c.claim(Idea.BID_YOUR_HAND, text, m.names_trump(c.view.seat), TO_THE_POINT, **words)
        yield c.claim(Idea.BID_YOUR_HAND, text, m.they_make_it(), SIDE_EFFECT, **words)
        if table.bidders not in (None, c.view.side) and c.after_better(m.names_trump(c.view.seat)) < _SELDOM:
            text = later(
                "Do not let {holder} have it so cheaply. This hand is good for {limit}, so you can afford "
                "{bid}, and it pushes them higher."
            )
            yield c.claim(Idea.PUSH_THEM, text, m.they_are_set(), TO_THE_POINT * 2, **words)
        return
    if table.bid is None and table.dealer == c.partner and not c.rules.all_pass:
        text = later(
            "Bid {bid} to save your partner. If nobody bids, {partner} is stuck with it as the dealer, "
            "whatever the cards."
        )
        yield c.claim(Idea.TELL_PARTNER, text, m.we_are_set(), TO_THE_POINT, **words)
    if table.bidders not in (None, c.view.side):
        text = later(
            "Do not let {holder} have it so cheaply. {bid} is a stretch for this hand, but it makes them go "
            "higher or give up the bid."
        )
    else:
        text = later(
            "Bid {bid}, though it is a stretch for this hand. Passing lets the others name trump cheaply, "
            "and that costs more."
        )
    yield c.claim(Idea.PUSH_THEM, text, m.they_make_it(), **words)
    yield c.claim(Idea.BID_YOUR_HAND, text, m.we_make_it(), SIDE_EFFECT, **words)


def _usual_price(c: Comparison) -> int:
    """After the worse call, the middle one of the contracts that the seat's side ends with; else 0."""
    contracts = (trial.play_outs[1].contract for trial in c.trials)
    bids = [each.bid for each in contracts if each and c.rules.side_of(each.bidder) == c.view.side]
    return median_low(bids or [0])


def _for_passing(c: Comparison, amount: int, count: HandCount | None) -> Iterator[Claim]:
    m, table = c.measures, c.table
    words: dict[str, object] = {
        "bid": c.rules.show(amount),
        "total": c.rules.show(count.total if count else 0),
    }
    if c.partner is not None and table.bidder == c.partner:
        text = later(
            "Leave it to your partner. {partner} has the bid, your meld and aces count just the same, and "
            "{bid} only raises what your side must make."
        )
        yield c.claim(Idea.LEAVE_IT_TO_PARTNER, text, m.we_are_set(), TO_THE_POINT, **words)
        yield c.claim(Idea.LEAVE_IT_TO_PARTNER, text, m.names_trump(c.partner), SIDE_EFFECT, **words)
        return
    bidding = c.partner not in table.passed and any(call.seat == c.partner for call in table.calls)
    if (
        c.partner is not None
        and bidding
        and c.after_better(m.names_trump(c.partner)) > 1 / 2
        and count
        and count.total >= amount
    ):
        text = later(
            "Pass, and leave the auction to your partner, who is bidding too. Your cards help {partner} "
            "whichever suit is trump, and with both of you in it the price only goes up."
        )
        yield c.claim(Idea.LEAVE_IT_TO_PARTNER, text, m.names_trump(c.partner), TO_THE_POINT * 2)
    if (
        table.bidder is not None
        and count
        and count.total >= amount
        and c.after_better(m.they_are_set()) > _OFTEN
    ):
        text = later(
            "Pass, and defend. Against your cards {holder} may well be set, and that pays better than "
            "bidding {bid} yourself."
        )
        yield c.claim(
            Idea.KNOW_YOUR_LIMIT, text, m.they_are_set(), TO_THE_POINT * 2, holder=Who(table.bidder), **words
        )
    if count is None:
        text = later(
            "Pass: you have no marriage, so you could not name trump. Left with the bid, you would lose it "
            "at once."
        )
    elif (count.limit or 0) > amount and (needed := _usual_price(c)) > amount:
        text = later(
            "Pass. You can afford {bid}, but it will hardly stop there: to get the contract you would "
            "usually have to go to {needed}, and the risk of a set then outweighs the gain."
        )
        words["needed"] = c.rules.show(needed)
    elif count.total < amount:
        text = later(
            "Pass. This hand counts to about {total}, short of {bid}, and a bid that fails costs all of it."
        )
    else:
        text = later(
            "Pass. You might make {bid}, but a set costs all of it, and that risk outweighs what you stand "
            "to gain."
        )
    yield c.claim(Idea.KNOW_YOUR_LIMIT, text, m.we_are_set(), TO_THE_POINT, **words)
    if count and count.total >= amount:
        text = later(
            "Pass, though it is close. You might make {bid}, but this hand does a little better when "
            "somebody else has to make the bid."
        )
        yield c.claim(Idea.KNOW_YOUR_LIMIT, text, m.our_points(), SIDE_EFFECT, **words)
    if c.partner is not None and c.partner not in table.passed:
        text = later(
            "Pass, and leave room for your partner. {partner} may have the better suit, and your meld "
            "counts either way."
        )
        yield c.claim(Idea.LEAVE_IT_TO_PARTNER, text, m.names_trump(c.partner), PLAIN * SIDE_EFFECT)

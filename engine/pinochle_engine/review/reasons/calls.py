"""Why one call is better than another."""

from collections.abc import Iterator
from statistics import median_low

from pinochle_engine.ai.conventions.bids import PLAIN_BID, Purpose
from pinochle_engine.ai.conventions.meanings import meaning_if_made
from pinochle_engine.language import later, plural
from pinochle_engine.review.counting import HandCount
from pinochle_engine.review.phrases import Phrase, listed, meld_phrase, phrase
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import AT_TIMES, HALF, Comparison
from pinochle_engine.rules import Action, Bid, Rank, Redeal, count_melds
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.knowledge import of_suit
from pinochle_engine.view import View

_A_BIG_MELD = 0.15  # of all the counters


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


def claims(turn: Comparison, count: HandCount | None) -> Iterator[Claim]:
    measure = turn.measure
    if isinstance(turn.better, Redeal):
        text = later("Throw it in. Without an ace you take few tricks, and a new deal costs nothing.")
        yield turn.claim(Idea.THROW_IT_IN, text, measure.their_points())
    elif isinstance(turn.worse, Redeal):
        text = later("Keep this hand. Even without an ace, it is worth more than a new deal.")
        yield turn.claim(Idea.THROW_IT_IN, text, measure.our_points())
    elif is_a_signal(turn.view, turn.better):
        text = later("Tell your partner what you hold. {partner} can then judge how high your side can go.")
        yield turn.claim(Idea.TELL_PARTNER, text, measure.we_make_it(), measure.our_points())
    elif isinstance(turn.better, Bid) and isinstance(turn.worse, Bid):
        yield from _how_much(turn, turn.better.amount, turn.worse.amount)
    elif isinstance(turn.better, Bid):
        yield from _for_bidding(turn, turn.better.amount, count)
    elif isinstance(turn.worse, Bid):
        yield from _for_passing(turn, turn.worse.amount, count)
    else:
        text = later("Just pass. A pass with help would promise {partner} more than this hand can give.")
        yield turn.claim(Idea.TELL_PARTNER, text, measure.we_are_set())


def _strengths(view: View, count: HandCount) -> object:
    """“6 hearts, the run and 3 aces”."""
    trumps = len(of_suit(count.trump, view.cards))
    parts: list[object] = [phrase(later("{count} {suit} for trump"), count=trumps, suit=count.trump)]
    melds = sorted(count_melds(view.cards, count.trump, view.rules), key=lambda meld: -meld.points)
    parts += [
        meld_phrase(meld) for meld in melds[:2] if meld.points >= _A_BIG_MELD * view.rules.total_counters
    ]
    if (aces := sum(card.rank is Rank.ACE for card in view.cards)) > 1:
        parts.append(phrase(plural("{count} ace", "{count} aces"), count=aces))
    return listed(parts)


def worth_of(view: View, count: HandCount) -> Phrase:
    text = later("With {strengths}, this hand counts to about {total}.")
    if view.rules.has_partners:
        text = later(
            "With {strengths}, and the usual help from your partner, this hand counts to about {total}."
        )
    return phrase(text, strengths=_strengths(view, count), total=view.rules.show(count.total))


def why_level(turn: Comparison, count: HandCount | None) -> Phrase | None:
    """Why a bid and a pass come to the same."""
    measure, bids = (
        turn.measure,
        [action.amount for action in (turn.better, turn.worse) if isinstance(action, Bid)],
    )
    if len(bids) != 1 or count is None:
        return None
    after_a_pass, after_a_bid = (
        (turn.after_worse, turn.after_better)
        if isinstance(turn.better, Bid)
        else (turn.after_better, turn.after_worse)
    )
    words = {"worth": worth_of(turn.view, count), "bid": turn.rules.show(bids[0])}
    if count.total < bids[0]:
        text = later("{worth} So {bid} is a stretch, but passing gives the others an easy time.")
    elif turn.partner is not None and after_a_pass(measure.names_trump(turn.partner)) > AT_TIMES:
        text = later(
            "{worth} But if you pass, {partner} may well name trump, and your cards count there too."
        )
    elif after_a_pass(measure.they_are_set()) > AT_TIMES:
        text = later("{worth} But it also defends well: if you pass, an opponent is often set.")
    elif after_a_bid(measure.names_trump(turn.seat)) < AT_TIMES:
        text = later("{worth} You can afford {bid}, but you will probably be outbid, so little hangs on it.")
    else:
        text = later(
            "{worth} That leaves little to spare at {bid}, so the gain and the risk of a set about cancel."
        )
    return turn.say(text, **words)


def _how_much(turn: Comparison, good: int, bad: int) -> Iterator[Claim]:
    measure = turn.measure
    if is_a_signal(turn.view, turn.worse):
        text = later(
            "Bid just {good}. A bid of {bad} is a signal, and {partner} would count on what it promises."
        )
        yield turn.claim(Idea.TELL_PARTNER, text, measure.our_points())
    if good < bad and turn.table.dealer_stuck:
        text = later(
            "Everybody else has passed, so as the dealer you must bid. Take it at {good}: a higher bid "
            "scores no more, and costs more if it fails."
        )
        yield turn.claim(Idea.BID_LOW, text, measure.our_points())
    elif good < bad:
        text = later(
            "Bid only {good}. It keeps you in the auction; {bad} scores no more, and is harder to make."
        )
        yield turn.claim(Idea.BID_LOW, text, measure.we_are_set(), measure.our_points())
    else:
        text = later("Jump to {good}. It leaves the others less room to find a contract of their own.")
        yield turn.claim(Idea.PUSH_THEM, text, measure.they_make_it())


def _for_bidding(turn: Comparison, amount: int, count: HandCount | None) -> Iterator[Claim]:
    measure, table = turn.measure, turn.table
    theirs = table.bidders not in (None, turn.view.side)
    if count and max(count.limit or 0, count.total) >= amount:
        worth = worth_of(turn.view, count)
        if theirs and turn.after_better(measure.names_trump(turn.seat)) < AT_TIMES:
            text = later(
                "Bid {good}, and do not let {bidder} have it so cheaply. {worth} Even if you are outbid, you "
                "push them higher."
            )
            if min(count.total, count.limit or 0) <= amount:
                text = later(
                    "Bid {good}, and no more. {worth} That leaves nothing to spare, but it is worth one try, "
                    "to make {bidder} go higher or give up the bid."
                )
            yield turn.claim(
                Idea.PUSH_THEM, text, measure.they_are_set(), measure.they_make_it(), worth=worth
            )
        if table.bidders == turn.view.side:
            text = later("Bid {good}, even over your partner. {worth}")
        elif min(count.total, count.limit or 0) <= amount:
            text = later(
                "Bid {good}, and no more. {worth} That leaves nothing to spare, but it is worth one try "
                "rather than let somebody else name trump."
            )
        elif amount > table.open_bids[0]:
            text = later("Bid {good}. {worth} So you can afford a jump, which leaves the others less room.")
        else:
            text = later("Bid {good}. {worth} Pass, and somebody else names trump.")
        measures = measure.our_points(), measure.they_make_it(), measure.names_trump(turn.seat)
        yield turn.claim(Idea.BID_YOUR_HAND, text, *measures, worth=worth)
        return
    if table.bid is None and table.dealer == turn.partner and not turn.rules.all_pass:
        text = later(
            "Bid {good} to save your partner. If nobody bids, {partner} is stuck with it as the dealer, "
            "whatever the cards."
        )
        yield turn.claim(Idea.TELL_PARTNER, text, measure.we_are_set())
    if theirs:
        text = later(
            "Do not let {bidder} have it so cheaply. {good} is a stretch for this hand, but it makes them go "
            "higher or give up the bid."
        )
    else:
        text = later(
            "Bid {good}, though it is a stretch for this hand. Passing lets the others name trump cheaply, "
            "and that costs more."
        )
    yield turn.claim(
        Idea.PUSH_THEM, text, measure.they_make_it(), measure.they_are_set(), measure.we_make_it()
    )


def _usual_price(turn: Comparison) -> int:
    """After the worse call, the middle one of the contracts that the seat's side ends with; else 0."""
    contracts = (trial.play_outs[1].contract for trial in turn.trials)
    bids = [each.bid for each in contracts if each and turn.rules.side_of(each.bidder) == turn.view.side]
    return median_low(bids or [0])


def _for_passing(turn: Comparison, amount: int, count: HandCount | None) -> Iterator[Claim]:
    measure, table, partner = turn.measure, turn.table, turn.partner
    if partner is not None and table.bidder == partner:
        text = later(
            "Leave it to your partner. {partner} has the bid, your meld and aces count just the same, and "
            "{bad} only raises what your side must make."
        )
        yield turn.claim(Idea.LEAVE_IT_TO_PARTNER, text, measure.we_are_set(), measure.names_trump(partner))
        return
    if count is None:
        text = later(
            "Pass: you have no marriage, so you could not name trump. Left with the bid, you would lose it "
            "at once."
        )
        yield turn.claim(Idea.KNOW_YOUR_LIMIT, text, measure.we_are_set())
        return
    words = {"total": turn.rules.show(count.total)}
    risk = [measure.we_are_set(), measure.our_points()]
    if partner is not None and partner not in table.passed:
        risk.reverse()  # partner may still be set after a pass, and that figure would puzzle
    if turn.rules.double_set and count.total - amount <= _A_BIG_MELD * turn.rules.total_counters:
        text = later(
            "Pass. This hand counts to about {total}, which is not enough for {bad} where a set costs twice "
            "the bid."
        )
        yield turn.claim(Idea.KNOW_YOUR_LIMIT, text, *risk, **words)
        return
    if count.total < amount:
        text = later(
            "Pass. Even with {suit} as trump this hand counts to only about {total}, short of {bad}, and a "
            "bid that fails costs all of it."
        )
        yield turn.claim(Idea.KNOW_YOUR_LIMIT, text, *risk, suit=count.trump, **words)
        return
    bidding = partner not in table.passed and any(call.seat == partner for call in table.calls)
    if partner is not None and bidding and turn.after_better(measure.names_trump(partner)) > HALF:
        text = later(
            "Pass, and leave the auction to your partner, who is bidding too. Your cards help {partner} "
            "whichever suit is trump, and with both of you in it the price only goes up."
        )
        yield turn.claim(Idea.LEAVE_IT_TO_PARTNER, text, measure.names_trump(partner))
    if turn.after_better(measure.they_are_set()) > AT_TIMES:
        text = later(
            "Pass, and defend. You might make {bad}, but against your cards {bidder} may well be set, and "
            "that pays better at no risk."
        )
        if table.bidder is None:
            text = later(
                "Pass, and defend. You might make {bad}, but whoever is left with the bid may well be set "
                "against your cards, and that pays better at no risk."
            )
        yield turn.claim(Idea.KNOW_YOUR_LIMIT, text, measure.they_are_set())
    if count.total - amount <= _A_BIG_MELD * turn.rules.total_counters:
        text = later(
            "Pass. This hand counts to about {total} with average luck, which leaves too little to spare at "
            "{bad}: a set costs the whole bid, and your meld too."
        )
    elif (needed := _usual_price(turn)) > amount:
        text = later(
            "Pass. You can afford {bad}, but it will hardly stop there: to get the contract you would "
            "usually have to go to {needed}, and the risk of a set then outweighs the gain."
        )
        words["needed"] = turn.rules.show(needed)
    else:
        text = later(
            "Pass. You might make {bad}, but your meld scores in defence too, and a set would cost both it "
            "and the bid."
        )
    yield turn.claim(Idea.KNOW_YOUR_LIMIT, text, *risk, **words)

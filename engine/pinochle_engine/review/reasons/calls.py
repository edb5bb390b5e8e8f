"""Why one call is better than another. Of several wordings, the first whose conditions hold is said."""

from collections.abc import Iterator
from statistics import median_low

from pinochle_engine.ai.conventions.bids import PLAIN_BID, Purpose
from pinochle_engine.ai.conventions.meanings import meaning_if_made
from pinochle_engine.language import later, plural
from pinochle_engine.review.counting import HandCount
from pinochle_engine.review.phrases import Phrase, listed, meld_phrase, phrase
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import HALF, OFTEN, Comparison
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.rules import Action, Bid, PassWithHelp, Rank, Redeal, count_melds
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.knowledge import of_suit
from pinochle_engine.view import View

_A_BIG_MELD = 0.15  # of all the counters
_ABOUT_THE_OTHERS = Idea.LEAVE_IT_TO_PARTNER, Idea.PUSH_THEM

_SHOWING_MELD = (
    given(
        later("Bid {good} to show your meld. {partner} can then judge how high your side can go."),
        If.PARTNER_MAY_BID,
    ),
    later("Bid {good} to show your meld, as you have agreed."),
)
_SHOWING_HELP = (
    given(later("Pass with help: {partner} can then count on your meld or aces."), If.PARTNER_MAY_BID),
    later("Pass with help, as you have agreed to do with such meld or aces."),
)
_BIDDING_LOW = (
    given(later("As the dealer you are stuck. Take it at {good}: a higher bid only adds risk."), If.STUCK),
    later("Bid only {good}: {bad} scores no more, and is harder to make."),
)
_JUMPING = (
    given(later("Jump to {good}. It leaves the others less room to find a contract."), If.OPPONENT_MAY_BID),
    given(later("Bid {good}. This hand can afford it."), If.BID_IS_AFFORDABLE),
)
_BIDDING_THE_HAND = (
    given(
        later("Bid {good}, since {partner} has shown meld. {worth}"),
        If.BID_IS_AFFORDABLE,
        If.PARTNER_SHOWED_MELD,
    ),
    given(later("Bid {good}, even over your partner. {worth}"), If.BID_IS_AFFORDABLE, If.PARTNER_HAS_THE_BID),
    given(
        later("Jump to {good}, to crowd the others. {worth}"),
        If.BID_IS_AFFORDABLE,
        If.JUMP,
        If.OPPONENT_MAY_BID,
    ),
    given(later("Bid {good}. {worth}"), If.BID_IS_AFFORDABLE),
)
_SAVING = given(
    later(
        "Bid {good} to save your partner. If nobody bids, {partner} is stuck as the dealer, whatever the "
        "cards."
    ),
    If.PARTNER_MAY_BE_STUCK,
)
_STRETCHING = (
    given(
        later("Jump to {good}. It is a stretch for this hand, but it crowds the others."),
        If.JUMP,
        If.OPPONENT_MAY_BID,
    ),
    given(
        later("Bid {good}, though it is a stretch. It makes {bidder} go higher or give up the bid."),
        If.OPPONENT_HAS_THE_BID,
        If.OPPONENT_MAY_BID,
    ),
    given(later("Bid {good}. It is a stretch, but it makes your suit trump."), If.PARTNER_HAS_THE_BID),
    later("Bid {good}, though it is a stretch: letting an opponent name trump cheaply costs more."),
)
_LEAVING_IT = given(
    later(
        "Pass: {partner} has the bid. Your meld and aces count just the same, and {bad} only raises the "
        "price."
    ),
    If.PARTNER_HAS_THE_BID,
)
_LEAVING_THE_AUCTION = given(
    later("Pass, and leave the auction to {partner}. Your cards help whichever suit is trump."),
    If.PARTNER_IS_BIDDING,
)
_BEYOND_THE_HAND = (
    given(
        later("Pass. With no marriage you could not name trump, and would lose the bid at once."), If.NO_SUIT
    ),
    given(
        later("Pass. Even with {suit} as trump, this hand is good for only about {total}, short of {bad}."),
        If.BID_IS_TOO_HIGH,
    ),
)
_DEFENDING = (
    given(
        later("Pass, and defend. Against your cards {bidder} may well be set, and you risk nothing."),
        If.OPPONENT_HAS_THE_BID,
    ),
    later("Pass, and defend. Whoever is left with the bid may well be set against your cards."),
)
_NOT_WORTH_THE_RISK = (
    given(
        later("Pass. This hand is good for about {total}: not enough for {bad}, where a set costs double."),
        If.BID_IS_CLOSE,
        If.DOUBLE_SET,
    ),
    given(
        later("Pass. This hand is good for about {total}, which leaves too little to spare at {bad}."),
        If.BID_IS_CLOSE,
    ),
    given(
        later("Pass. You might make {bad}, but the gain is small beside the cost of a set."),
        If.BID_IS_AFFORDABLE,
    ),
    later("Pass. A bid of {bad} would fail too often."),
)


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


def claims(turn: Comparison) -> Iterator[Claim]:
    """The figures give the chance of the bid. A share of sets or of contracts would seem to contradict that,
    since it also counts the auctions that others win.
    """
    return (claim if claim.idea in _ABOUT_THE_OTHERS else claim.unquoted() for claim in _claims(turn))


def _claims(turn: Comparison) -> Iterator[Claim]:
    measure = turn.measure
    if isinstance(turn.better, Redeal):
        text = later("Throw it in. These cards take few tricks, and a new deal costs nothing.")
        yield turn.claim(Idea.THROW_IT_IN, text, measure.their_points())
    elif isinstance(turn.worse, Redeal):
        text = later("Keep this hand. Poor as it looks, it is worth more than a new deal.")
        yield turn.claim(Idea.THROW_IT_IN, text, measure.our_points())
    elif is_a_signal(turn.view, turn.better):
        texts = _SHOWING_HELP if turn.better == PassWithHelp() else _SHOWING_MELD
        yield turn.claim(Idea.TELL_PARTNER, texts, measure.we_make_it(), measure.our_points())
    elif isinstance(turn.better, Bid) and isinstance(turn.worse, Bid):
        yield from _how_much(turn, turn.better.amount, turn.worse.amount)
    elif isinstance(turn.better, Bid):
        yield from _for_bidding(turn)
    elif isinstance(turn.worse, Bid):
        yield from _for_passing(turn)
    else:
        text = later("Just pass. A pass with help would promise {partner} more than this hand can give.")
        yield turn.claim(Idea.TELL_PARTNER, text, measure.we_are_set())


def _worth_of(view: View, count: HandCount) -> Phrase:
    """“With 6 hearts and the run, this hand is good for about 370.”"""
    trumps = phrase(
        plural("one trump in {suit}", "{count} {suit}"),
        count=len(of_suit(count.trump, view.cards)),
        suit=count.trump,
    )
    melds = count_melds(view.cards, count.trump, view.rules)
    big = [meld for meld in melds if meld.points >= _A_BIG_MELD * view.rules.total_counters]
    aces, strengths = sum(card.rank is Rank.ACE for card in view.cards), [trumps]
    if big:
        strengths.append(meld_phrase(max(big, key=lambda meld: meld.points)))
    elif aces > view.rules.copies:
        strengths.append(phrase(plural("{count} ace", "{count} aces"), count=aces))
    text = later("With {strengths}, this hand is good for about {total}.")
    return phrase(text, strengths=listed(strengths), total=view.rules.show(count.total))


def _how_much(turn: Comparison, good: int, bad: int) -> Iterator[Claim]:
    measure = turn.measure
    if is_a_signal(turn.view, turn.worse):
        text = later(
            "Bid just {good}. A bid of {bad} is a signal, and {partner} would count on what it promises."
        )
        yield turn.claim(Idea.TELL_PARTNER, text, measure.our_points())
    if good < bad:
        yield turn.claim(Idea.BID_LOW, _BIDDING_LOW, measure.we_are_set(), measure.our_points())
    else:
        yield turn.claim(Idea.PUSH_THEM, _JUMPING, measure.they_make_it())


def _for_bidding(turn: Comparison) -> Iterator[Claim]:
    measure = turn.measure
    if turn.count and If.BID_IS_AFFORDABLE.holds(turn):
        measures = measure.names_trump(turn.seat), measure.our_points(), measure.they_make_it()
        yield turn.claim(
            Idea.BID_YOUR_HAND, _BIDDING_THE_HAND, *measures, worth=_worth_of(turn.view, turn.count)
        )
        return
    yield turn.claim(Idea.TELL_PARTNER, _SAVING, measure.we_are_set())
    yield turn.claim(Idea.PUSH_THEM, _STRETCHING, measure.they_make_it(), measure.they_are_set())


def _usual_price(turn: Comparison) -> int:
    """After the worse call, the middle one of the contracts that the seat ends with; else 0."""
    contracts = (trial.play_outs[1].contract for trial in turn.trials)
    return median_low([each.bid for each in contracts if each and each.bidder == turn.seat] or [0])


def _for_passing(turn: Comparison) -> Iterator[Claim]:
    measure, partner, count, show = turn.measure, turn.partner, turn.count, turn.rules.show
    if partner is not None and If.PARTNER_HAS_THE_BID.holds(turn):
        yield turn.claim(Idea.LEAVE_IT_TO_PARTNER, _LEAVING_IT, measure.names_trump(partner))
        return
    words = {"total": show(count.total), "suit": count.trump} if count else {}
    if count is None or If.BID_IS_TOO_HIGH.holds(turn):
        yield turn.claim(Idea.KNOW_YOUR_LIMIT, _BEYOND_THE_HAND, measure.we_are_set(), **words)
        return
    if partner is not None and turn.after_better(measure.names_trump(partner)) > HALF:
        yield turn.claim(Idea.LEAVE_IT_TO_PARTNER, _LEAVING_THE_AUCTION, measure.names_trump(partner))
    if turn.after_better(measure.they_are_set()) > OFTEN:
        yield turn.claim(Idea.KNOW_YOUR_LIMIT, _DEFENDING, measure.they_are_set())
    texts: tuple[str, ...] = _NOT_WORTH_THE_RISK
    if (needed := _usual_price(turn)) > max(turn.bid, count.total):
        text = later(
            "Pass. You can afford {bad}, but would usually have to go to {needed}, which is too high."
        )
        texts, words["needed"] = (
            (given(text, If.BID_IS_AFFORDABLE, If.OPPONENT_MAY_BID), *texts),
            show(needed),
        )
    yield turn.claim(Idea.KNOW_YOUR_LIMIT, texts, measure.we_are_set(), **words)

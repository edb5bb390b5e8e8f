"""Reasons for and against the choices before the first lead: bids, trump, the pass and surrender."""

from collections.abc import Iterator

from pinochle_engine.review.reasons.reason import Reason, Why
from pinochle_engine.rules import Action, Card, Cards, Rank, Rules, Suit, count_melds, meld_points
from pinochle_engine.rules import actions as act
from pinochle_engine.rules.bidding import one_under_minimum
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.view import View

_PINOCHLE = Card(Suit.SPADES, Rank.QUEEN), Card(Suit.DIAMONDS, Rank.JACK)


def about(view: View, action: Action, trump: Suit | None) -> Iterator[Reason]:
    match action:
        case act.Bid(amount):
            yield from _bid(view, amount, _likely_trump(view) if trump is None else trump)
        case act.Pass():
            if isinstance(action, act.PassWithHelp):
                yield Reason(Why.SHOWS_HELP)
            yield from _pass(view)
        case act.Redeal():
            yield Reason(Why.NEW_DEAL)
        case act.NameTrump(suit):
            yield from _trump(view, suit)
        case act.Give(cards):
            yield from _give(view, cards)
        case act.Bury(cards):
            yield from _bury(view, cards)
        case act.PlayOn() | act.Surrender():
            yield from _surrender(view, action)
        case act.Moon():
            yield Reason(Why.MOON_STAKE, amount=view.rules.target)


def _meld(view: View, trump: Suit | None, cards: Cards | None = None) -> int:
    return meld_points(count_melds(view.cards if cards is None else cards, trump, view.rules))


def _length(cards: Cards, suit: Suit) -> int:
    return sum(card.suit == suit for card in cards)


def _nameable(view: View) -> tuple[Suit, ...]:
    return married_suits(view.cards) if view.rules.marriage_needed else tuple(Suit)


def _likely_trump(view: View) -> Suit | None:
    """A trump is worth about a twelfth of the counters, besides what it melds."""
    per_card = view.rules.total_counters / 12
    return max(
        _nameable(view),
        key=lambda suit: _meld(view, suit) + per_card * _length(view.cards, suit),
        default=None,
    )


def _strength(view: View, suit: Suit) -> Reason:
    aces = sum(card.rank is Rank.ACE for card in view.cards)
    return Reason(
        Why.STRENGTH, suit=suit, points=_meld(view, suit), count=_length(view.cards, suit), other=aces
    )


def _may_be_stuck(view: View) -> bool:
    """Whether the dealer, who is another seat, will have to bid if nobody else does."""
    return view.table.bid is None and view.seat != view.table.dealer and not view.rules.all_pass


def _sources(rules: Rules) -> Why:
    """Where the rest of a bid must come from."""
    if not rules.has_partners:
        return Why.STILL_ALONE_WITH_WIDOW if rules.widow else Why.STILL_ALONE
    if rules.widow:
        return Why.STILL_WITH_WIDOW
    return Why.STILL_TO_GET if rules.passing else Why.STILL_TO_FIND


def _bid(view: View, amount: int, suit: Suit | None) -> Iterator[Reason]:
    table, rules = view.table, view.rules
    if table.dealer_stuck:
        yield Reason(Why.STUCK)
    if suit is None:
        if not rules.widow:
            yield Reason(Why.BIDS_UNMARRIED)
    else:
        yield _strength(view, suit)
        short = amount - _meld(view, suit)
        yield Reason(_sources(rules), points=short) if short > 0 else Reason(Why.MELD_COVERS)
    if table.bidders not in (None, view.side) and not rules.one_round:
        yield Reason(Why.PUSHES)
    elif _may_be_stuck(view) and rules.side_of(table.dealer) == view.side:
        yield Reason(Why.SAVES_PARTNER)
    opponents = {seat for seat in range(rules.seats) if rules.side_of(seat) != view.side}
    if table.bidders == view.side and opponents <= table.passed:
        yield Reason(Why.RAISES_PARTNER)
    if amount > (lowest := table.open_bids[0]):
        yield Reason(Why.JUMPS, amount=lowest)


def _pass(view: View) -> Iterator[Reason]:
    table, suit, open_bids = view.table, _likely_trump(view), view.table.open_bids
    if table.bidders == view.side:
        yield Reason(Why.LEAVES_TO_PARTNER, seat=table.bidder)
    if _may_be_stuck(view):
        ours = view.rules.side_of(table.dealer) == view.side
        least = one_under_minimum(view.rules) if view.rules.stuck_under else view.rules.min_bid
        yield Reason(Why.STICKS_PARTNER if ours else Why.STICKS_DEALER, amount=least)
    if suit is None:
        if not view.rules.widow:
            yield Reason(Why.NO_MARRIAGE)
    elif open_bids:
        most = max(_meld(view, other) for other in _nameable(view))
        if open_bids[0] - most > view.rules.total_counters / 2:
            yield Reason(Why.TOO_FAR, points=most, amount=open_bids[0])
        if _meld(view, suit) - _meld(view, None) >= view.rules.total_counters / 7:
            yield Reason(Why.SELLS_MELD, suit=suit, points=_meld(view, suit))


def _trump(view: View, suit: Suit) -> Iterator[Reason]:
    yield _strength(view, suit)
    longest = max(Suit, key=lambda other: _length(view.cards, other))
    length, most = _length(view.cards, suit), _length(view.cards, longest)
    if length == most:
        yield Reason(Why.LONGEST_SUIT)
    elif longest in _nameable(view):
        yield Reason(Why.SHORTER_SUIT, suit=longest, count=most, other=length)
    if others := [other for other in _nameable(view) if other != suit]:
        richest = max(others, key=lambda other: _meld(view, other))
        more = _meld(view, richest) - _meld(view, suit)
        if more:
            yield Reason(Why.LESS_MELD, suit=richest, points=more) if more > 0 else Reason(Why.MOST_MELD)


def _give(view: View, cards: Cards) -> Iterator[Reason]:
    trump, kept = view.table.trump, without(view.cards, cards)
    trumps = [card for card in cards if card.suit == trump]
    aces = [card for card in cards if card.rank is Rank.ACE and card.suit != trump]
    if view.seat != view.table.bidder:
        if trumps or aces:
            yield Reason(Why.PASSES_STRENGTH, count=len(trumps), other=len(aces))
        halves = [card for card in cards if card in _PINOCHLE and card.suit != trump]
        if halves and trump in [card.suit for card in _PINOCHLE]:
            yield Reason(Why.PASSES_PINOCHLE, suit=trump, card=halves[0])
        held_back = [card for card in kept if card.suit == trump]
        if held_back and len(trumps) < len(cards):
            yield Reason(Why.PASS_HOLDS_TRUMP, card=held_back[0])
    else:
        if trumps:
            yield Reason(Why.PASS_LOSES_TRUMP, card=trumps[0])
        elif not aces:
            yield Reason(Why.PASSES_NO_STRENGTH)
    yield from _what_is_left(view, cards)


def _bury(view: View, cards: Cards) -> Iterator[Reason]:
    if points := sum(map(view.rules.value, cards)):
        yield Reason(Why.BURIES_COUNTERS, points=points)
    if trumps := [card for card in cards if card.suit == view.table.trump]:
        yield Reason(Why.BURIES_TRUMP, card=trumps[0])
    elif aces := [card for card in cards if card.rank is Rank.ACE]:
        yield Reason(Why.BURIES_ACE, card=aces[0])
    else:
        yield Reason(Why.PASSES_NO_STRENGTH)
    yield from _what_is_left(view, cards)


def _what_is_left(view: View, gone: Cards) -> Iterator[Reason]:
    """The voids and the meld of a hand that has passed or buried these cards."""
    trump, kept = view.table.trump, without(view.cards, gone)
    if view.seat == view.table.bidder and any(card.suit == trump for card in kept):
        emptied = sorted({card.suit for card in gone} - {card.suit for card in kept})
        yield from (Reason(Why.LEAVES_VOID, suit=suit) for suit in emptied)
    before, after = _meld(view, trump), _meld(view, trump, kept)
    if after < before:
        yield Reason(Why.MELD_LOST, points=before - after)
    elif after == before > 0:
        yield Reason(Why.MELD_KEPT, points=before)


def _surrender(view: View, action: Action) -> Iterator[Reason]:
    needed, total = view.table.needed or 0, view.rules.total_counters
    yield Reason(Why.OUT_OF_REACH if needed > total else Why.NEEDS, points=needed, amount=total)
    if isinstance(action, act.Surrender):
        yield Reason(Why.DENIES_COUNTERS)
        if needed <= total:
            yield Reason(Why.GIVES_UP_BID, amount=view.table.bid or 0)

"""A rule set in the kernel's numbers."""

from collections.abc import Iterable
from functools import lru_cache

from pinochle_engine.ai.conventions.agreements import has_meld_bids
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.learned import judgement
from pinochle_engine.rules import CARDS, Card, Cards, MeldKind, Rules
from pinochle_engine.rules.melds import RUN_EXTRA

_SAMPLED_HANDS = 240


def habits_key(rules: Rules) -> tuple[int, bool]:
    """Which of the learned tables suit these rules."""
    return rules.copies, rules.passing > 0


def new_table(rules: Rules) -> core.Table:
    return core.Table(rules.seats, list(rules.card_values), rules.last_trick, int(rules.beat_only_in_trump))


def stock_melds(rules: Rules) -> list[int]:
    values = rules.meld_values
    singles = [values[kind][0] for kind in MeldKind if kind is not MeldKind.DIX]
    return [*singles, values[MeldKind.PINOCHLE][1], values[MeldKind.DIX][0]]


def new_stock(rules: Rules) -> core.Stock:
    return core.Stock(list(rules.card_values), stock_melds(rules))


def deal_of(hands: Iterable[tuple[int, Iterable[Card]]]) -> core.Deal:
    """A deal in which the given seats hold the given cards."""
    deal = core.Deal()
    for seat, cards in hands:
        for card in cards:
            deal.add(seat, card.code)
    return deal


def parcel_of(cards: Cards) -> int:
    return sum((card.code + 1) << (5 * index) for index, card in enumerate(cards))


def cards_of(parcel: int) -> Cards:
    return tuple(CARDS[(parcel >> shift & 31) - 1] for shift in range(0, parcel.bit_length(), 5))


def terms_of(rules: Rules, scores: tuple[int, ...] = (0, 0)) -> core.Terms:
    terms = _bare_terms(rules)
    terms.scores = list(scores)
    terms.usual_meld = _usual_meld(rules)
    terms.strength = [
        *judgement.STRENGTH[habits_key(rules)],
        *judgement.STRENGTH_AS_PLAYED[habits_key(rules)],
    ]
    terms.daring = list(judgement.DARING[habits_key(rules)])
    terms.pride = list(judgement.PRIDE[habits_key(rules)])
    terms.usual_suit = rules.total_counters * (7 if rules.passing else 5) // 8
    return terms


def _bare_terms(rules: Rules) -> core.Terms:
    terms = core.Terms()
    terms.copies, terms.hand_size, terms.total = rules.copies, rules.hand_size, rules.total_counters
    terms.melds = [
        points for kind in MeldKind for points in (0, *rules.meld_values.get(kind, ()), 0, 0, 0, 0)[:5]
    ]
    terms.run_extra = RUN_EXTRA * rules.run_extras
    terms.min_meld, terms.min_counters = rules.min_meld, rules.min_counters
    terms.defenders_need_trick, terms.twenty_to_save = rules.defenders_need_trick, rules.twenty_to_save
    terms.marriage_needed, terms.throw_in = rules.marriage_needed, rules.throw_in
    terms.passing, terms.all_pass, terms.bid_to_win = rules.passing, rules.all_pass, rules.bid_to_win
    terms.meld_bids, terms.min_bid, terms.target = has_meld_bids(rules), rules.min_bid, rules.target
    terms.step_ends, terms.step = rules.bid_steps[0]
    terms.max_bid, terms.big_step = rules.bid_steps[-1]
    return terms


@lru_cache(maxsize=32)
def _usual_meld(rules: Rules) -> int:
    """The mean meld of a hand that did not choose trump, leaving out the rare big ones."""
    terms, dice, pack = _bare_terms(rules), core.Dice(2**57 // 7), list(rules.pack)
    melds = []
    for _ in range(_SAMPLED_HANDS // rules.seats):
        for last in range(len(pack) - 1, 0, -1):
            other = dice.below(last + 1)
            pack[last], pack[other] = pack[other], pack[last]
        deal = deal_of((seat, pack[seat :: rules.seats]) for seat in range(rules.seats))
        melds += [core.meld(terms, deal, seat, seat) for seat in range(rules.seats)]
    usual = sorted(melds)[: _SAMPLED_HANDS * 19 // 20]
    return sum(usual) // len(usual)

"""A rule set in the kernel's numbers. Every house rule that the kernel knows reaches it here."""

from collections.abc import Iterable
from functools import lru_cache

from pinochle_engine.ai import weights
from pinochle_engine.ai.conventions.bids import bid_conventions
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.budget import one_percent
from pinochle_engine.ai.styles import Style
from pinochle_engine.rules import CARDS, Card, Cards, MeldKind, Rules
from pinochle_engine.rules.house_rules import MOST_FIXED_HANDS
from pinochle_engine.rules.melds import RUN_EXTRA
from pinochle_engine.view import Agreements, Table

LOWEST_SCORE = -(10**7)  # a game can begin from any score; any lower is as lost, and might overflow
_DOUBLE_SET_CAUTION = 16
"""Where a set costs twice the bid, a hand is bid lower by this percentage of all the counters."""
_SAMPLED_HANDS = 240
_SAMPLING_SEED = 2**57 // 7


def padded(numbers: list[int], size: int) -> list[int]:
    """To fill one of the kernel's arrays."""
    return numbers + [0] * (size - len(numbers))


def codes(cards: Iterable[Card]) -> list[int]:
    return [card.code for card in cards]


def packed(cards: Cards) -> int:
    """A few cards as one number, which kernel/holdings.py describes."""
    return sum((card.code + 1) * core.CARD_SPAN**index for index, card in enumerate(cards))


def unpacked(number: int) -> Cards:
    rest, last = divmod(number, core.CARD_SPAN)
    return (CARDS[last - 1], *unpacked(rest)) if number else ()


def new_play_state(rules: Rules) -> core.PlayState:
    duty = core.BEAT_IN_TRUMP if rules.beat_only_in_trump else core.BEAT_ALWAYS
    return core.PlayState(
        core.GameShape(rules.seats, rules.sides),
        list(rules.card_values),
        rules.last_trick,
        core.BEAT_NEVER if rules.never_beat else duty,
        rules.lead_trump,
    )


def new_stock(rules: Rules) -> core.StockState:
    values = rules.meld_values
    singles = [values[kind][0] for kind in MeldKind if kind is not MeldKind.DIX]
    melds = [*singles, values[MeldKind.PINOCHLE][1], values[MeldKind.DIX][0]]
    return core.StockState(list(rules.card_values), melds)


def kernel_styles(styles: Iterable[Style], rules: Rules, seed: int) -> core.Styles:
    table = core.Styles(seed)
    for style in styles:
        bids = (round(part * one_percent(rules)) for part in (style.boldness, style.hand_error))
        cards = style.card_error, style.trump_leads, style.ace_leads
        table.add(*bids, *(round(steps * core.RATING_SCALE) for steps in cards))
    return table


def bare_terms(rules: Rules, agreements: tuple[Agreements, ...] = ()) -> core.Terms:
    """The rules of a game with an auction, and each side's agreements, without the habits or the score."""
    terms = core.Terms(core.GameShape(rules.seats, rules.sides))
    for name, value in vars(rules).items():  # a number or a switch goes to the kernel's field of its name
        if isinstance(value, int) and hasattr(terms, name):
            setattr(terms, name, value)
    terms.total, terms.value = rules.total_counters, list(rules.card_values) * core.SUITS
    rows = (padded([0, *rules.meld_values.get(kind, ())], core.MELD_ROW) for kind in MeldKind)
    terms.melds = [points for row in rows for points in row]
    terms.run_extra = RUN_EXTRA * rules.run_extras
    first, second, last = (*rules.bid_steps, *rules.bid_steps[-1:] * 2)[:3]
    (terms.step_ends, terms.step), (terms.big_step_ends, terms.big_step) = first, second
    terms.max_bid, terms.biggest_step = last
    terms.min_meld, terms.min_counters = rules.min_meld, rules.min_counters
    terms.counters_to_save = rules.counters_to_save
    terms.trick_needs_points, terms.hands_left = rules.counter_to_save, rules.fixed_hands
    _set_conventions(terms, rules, agreements or (Agreements(),) * rules.sides)
    return terms


def _set_conventions(terms: core.Terms, rules: Rules, agreements: tuple[Agreements, ...]) -> None:
    """The kernel has a constant by the name of each `Purpose`, and of each `When` with that prefix."""
    table = terms.conventions
    table.bold = padded([rules.has_partners and each.bold for each in agreements], core.MAX_SIDES)
    table.steady = padded([rules.has_partners and not each.bold for each in agreements], core.MAX_SIDES)
    for side, agreed in enumerate(agreements):
        for row in bid_conventions(rules, agreed):
            when = sum(getattr(core, f"WHEN_{fact.name}") for fact in row.when)
            table.add(side, when, row.jumps, row.amounts(rules), getattr(core, row.purpose.name))
            features = core.A_SUIT * row.suit | core.EVERY_ACE * row.aces_around
            table.promise(side, row.meld, row.meld_a_point, features)


def set_habits(terms: core.Terms, rules: Rules, strength: Iterable[int], auction: Iterable[int]) -> None:
    """The two tables are as their files hold them, with two weights to a row."""
    strength, auction = list(strength), list(auction)
    terms.strength = strength[0::2] + strength[1::2]
    caution = round(_DOUBLE_SET_CAUTION * one_percent(rules)) * rules.double_set
    terms.boldness, terms.suit_bonus = [points - caution for points in auction[0::2]], auction[1::2]
    terms.usual_meld = _usual_meld(rules)
    # An ordinary bidding hand takes five eighths of the counters; a pass adds a quarter, mostly in meld.
    terms.usual_suit = rules.total_counters * (7 if rules.passing else 5) // 8


def terms_of(table: Table) -> core.Terms:
    """For the hand at this table. They are shared, and must not be changed."""
    return _terms(table.rules, table.agreements, table.scores_before, table.hands_before)


@lru_cache(maxsize=32)
def _terms(
    rules: Rules, agreements: tuple[Agreements, ...], scores: tuple[int, ...], hands_before: int
) -> core.Terms:
    terms, name = bare_terms(rules, agreements), weights.tables_name(rules)
    set_habits(terms, rules, weights.table(f"strength_{name}"), weights.table(f"auction_{name}"))
    terms.scores = padded([max(score, LOWEST_SCORE) for score in scores], core.MAX_SIDES)
    if rules.fixed_hands:  # while the top score is shared, each further hand may be the last
        terms.hands_left = max(rules.fixed_hands - hands_before, 1)
    if rules.round_of:  # each deal is played for its own points, as if the end were far off
        terms.hands_left, terms.scores = MOST_FIXED_HANDS, padded([], core.MAX_SIDES)
    return terms


@lru_cache(maxsize=32)
def _usual_meld(rules: Rules) -> int:
    """The mean meld of a hand that did not choose trump, leaving out the biggest one in twenty."""
    terms, dice, pack = bare_terms(rules), core.Dice(_SAMPLING_SEED), codes(rules.pack)
    melds = []
    for _ in range(_SAMPLED_HANDS // rules.seats):
        for last in range(len(pack) - 1, 0, -1):
            other = dice.below(last + 1)
            pack[last], pack[other] = pack[other], pack[last]
        for seat in range(rules.seats):
            hand = core.OwnHand(terms, seat, pack[seat :: rules.seats][: rules.hand_size], [])
            melds.append(hand.meld(trump=seat))
    usual = sorted(melds)[: _SAMPLED_HANDS * 19 // 20]
    return sum(usual) // len(usual)

"""For each kind of decision, the candidates that Hard weighs and the searches that weigh them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import combinations

from pinochle_engine.ai import learned, manners, medium
from pinochle_engine.ai.chance import seed_for
from pinochle_engine.ai.contest import LANES, Lane
from pinochle_engine.ai.kernel import COMPILED, core
from pinochle_engine.ai.knowledge import auction_of, knowledge_of, padded, stock_of
from pinochle_engine.ai.learned import judgement
from pinochle_engine.ai.terms import deal_of, new_stock, new_table, parcel_of, terms_of
from pinochle_engine.rules import (
    CARDS,
    Action,
    Bid,
    Card,
    Dix,
    Draw,
    Give,
    LayMeld,
    Meld,
    MeldKind,
    Moon,
    NameTrump,
    Pass,
    Phase,
    Play,
    PlayOn,
    Rank,
    Redeal,
    Surrender,
)
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.events import MeldLaid, TrickWon
from pinochle_engine.view import View

EXACT_TRICKS = 3
NODE_BUDGET = 4000
JUDGEMENTS = 3
TRUST = 0.25
# What a choice must gain, in 50ths of all the counters, to be worth explaining to a partner.
_RUN_WASTED = 6
_PARTNER_OUTBID = 3
_TRUMP_LACKING = 12  # for each card
_AROUNDS = MeldKind.ACES, MeldKind.KINGS, MeldKind.QUEENS, MeldKind.JACKS


@dataclass
class Question:
    handicaps: dict[Action, float]
    """The actions that Hard may take, with the points that each must gain to be preferred."""
    code: Callable[[Action], int]
    lanes: list[Lane]
    play_outs: int
    """The budget, with the kernel compiled."""
    others: list[Action] = field(default_factory=list)
    """Actions that Hard never takes, but that a review should measure."""


def question(view: View, seed: int) -> Question:
    if view.table.stock:
        return _lay(view, seed) if view.table.phase is Phase.MELD else _play_with_stock(view, seed)
    return _QUESTIONS[view.table.phase](view, seed)


def searches(view: View, seed: int, kind: int) -> list[core.Search]:
    rules = view.rules
    terms, facts, net = (
        terms_of(rules, view.table.scores_before),
        knowledge_of(view),
        learned.strict_net(rules),
    )
    lanes = []
    for lane in range(LANES):
        sampler = core.Sampler(terms, facts, net, new_table(rules), seed_for(view, seed, lane))
        sampler.swaps = min(facts.loose_count, 16)
        sampler.judgements = (JUDGEMENTS if COMPILED else 1) * bool(facts.call_count)
        if facts.play_count and not COMPILED:
            sampler.judgements = 0
        search = core.Search(sampler, new_table(rules), kind, EXACT_TRICKS if COMPILED else 0)
        search.node_budget, search.warm_up = NODE_BUDGET, 12 if COMPILED else 4
        search.maxims, search.quick = learned.quick_player(rules), kind == core.CALL or not COMPILED
        lanes.append(search)
    return lanes


def _call(view: View, seed: int) -> Question:
    """Hard bids only what partner will read rightly, and never withholds a meld bid."""
    unit, habit = view.rules.total_counters / 50, medium.call(view)
    auction = auction_of(view.table, terms_of(view.rules))
    auction.appraise(deal_of([(view.seat, view.cards)]), view.seat)
    bids = [action for action in view.legal if isinstance(action, Bid)]
    calls: list[Action] = [Pass(), Redeal(), *bids[:1]]
    if auction.meld_bid():
        calls.append(Bid(auction.meld_bid()))
    rivals = [call for call in calls if call in view.legal and call != habit]
    shows_meld = isinstance(habit, Bid) and auction.meaning(habit.amount) > core.SAVES_DEALER
    handicaps = {habit: -unit} | dict.fromkeys([] if shows_meld or auction.must_yield() else rivals, 0.0)
    if isinstance(habit, Bid) and auction.has_run() and view.table.bid is None:
        handicaps.pop(Pass(), None)  # lying in wait for a stuck dealer can pay, but no partner forgives it
    elif habit != Pass() and Pass() in handicaps and auction.has_run() and _has_long_suit(view):
        handicaps[Pass()] = _RUN_WASTED * unit
    if habit == Pass() and view.table.bidders == view.side:
        handicaps[habit] = -_PARTNER_OUTBID * unit

    def code(action: Action) -> int:
        return (
            action.amount if isinstance(action, Bid) else core.PASS if action == Pass() else core.DEAL_AGAIN
        )

    return Question(handicaps, code, [*searches(view, seed, core.CALL)], 16000, [*rivals, *bids[1:3]])


def _has_long_suit(view: View) -> bool:
    """Three cards more than a fair share: six in a single pack, eight in a double."""
    return max(Counter(card.suit for card in view.cards).values()) >= len(view.cards) // 4 + 3


def _name_trump(view: View, seed: int) -> Question:
    unit = view.rules.total_counters / 50
    suits = [action for action in view.legal if isinstance(action, NameTrump)]
    handicaps: dict[Action, float] = {a: _TRUMP_LACKING * unit * medium.shortage(view, a.suit) for a in suits}

    def code(action: Action) -> int:
        assert isinstance(action, NameTrump)
        return action.suit

    return Question(handicaps, code, [*searches(view, seed, core.TRUMP)], 10000)


def _give(view: View, seed: int) -> Question:
    """The shortlist: every pass from the few cards that the rule of thumb likes best."""
    terms, deal, trump = terms_of(view.rules), deal_of([(view.seat, view.cards)]), view.table.trump
    habit = medium.choose(view)
    assert trump is not None and isinstance(habit, Give)

    def reluctance(card: Card) -> int:
        if view.seat == view.table.bidder:
            return core.use_to_keep(terms, deal, view.seat, trump, card.code)
        return -core.use_to_bidder(terms, deal, view.seat, trump, card.code, 0)

    rest = sorted(without(view.cards, habit.cards), key=reluctance)
    passes: dict[Action, int] = {habit: 0}
    for swapped in (1, 2):
        for kept in combinations(habit.cards, len(habit.cards) - swapped):
            for added in combinations(enumerate(rest[: 7 if swapped == 1 else 4]), swapped):
                give = Give((*kept, *(card for _, card in added)))
                passes.setdefault(give, sum(1 + place for place, _ in added))
    legal = [give for give in sorted(passes, key=passes.__getitem__) if view.refusal(give) is None]

    def code(action: Action) -> int:
        assert isinstance(action, Give)
        return parcel_of(action.cards)

    shortlist = dict.fromkeys(legal[: 36 if COMPILED else 4], 0.0)
    return Question(shortlist, code, [*searches(view, seed, core.GIVE)], 24000)


def _card_code(action: Action) -> int:
    if isinstance(action, Play):
        return action.card.code + 32 * action.place
    return {PlayOn(): core.PLAY_ON, Surrender(): core.SURRENDER, Moon(): core.MOON}[action]


def _face_the_bid(view: View, seed: int) -> Question:
    return Question({PlayOn(): 0, Surrender(): 0}, _card_code, [*searches(view, seed, core.CARD)], 4000)


def _doubts(view: View, points_per_nat: float) -> dict[Card, float]:
    """Card sense is evidence too: a card that it rates lower starts a little behind."""
    rated = medium.ratings(view)
    best = max(rated.values())
    return {card: min((best - rating) / 2048, 4) * points_per_nat for card, rating in rated.items()}


def _play(view: View, seed: int) -> Question:
    unit, frowns = view.rules.total_counters / 50, manners.frowned_on(view)
    handicaps: dict[Action, float] = {}
    others: list[Action] = []
    for card, doubt in _doubts(view, TRUST * unit).items():
        if manners.expected_of(view, card) == card:
            handicaps[Play(card)] = doubt + unit * frowns.get(card, 0)
        else:
            others.append(Play(card))
    if Moon() in view.legal:
        handicaps[Moon()] = 20 * unit
    return Question(handicaps, _card_code, [*searches(view, seed, core.CARD)], 8000, others)


def _stock_searches(view: View, seed: int) -> list[core.StockSearch]:
    table, rules, other = view.table, view.rules, view.rules.left_of(view.seat)
    known = stock_of(view)
    if table.phase is Phase.MELD:
        known.may_meld, known.may_dix = not table.meld_laid, not table.dix_declared
    loose = without(view.unseen, table.exposed[other])
    settled = min(len(table.tricks), 6)
    tilt = [
        judgement.KEEPING[card.rank + len(Rank) * (card.suit == table.trump)] * settled // 6 for card in CARDS
    ]
    nets = learned.stock_net(), learned.strict_net(rules)
    lanes = []
    for lane in range(LANES):
        stocks = new_stock(rules), new_stock(rules)
        search = core.StockSearch(known, stocks, new_table(rules), nets, seed_for(view, seed, lane))
        search.loose, search.loose_count = padded([card.code for card in loose], 48), len(loose)
        search.in_hand = table.sizes[other] - len(table.exposed[other])
        search.tilt, search.idle_cost = list(tilt), _idle_cost(view)
        lanes.append(search)
    return lanes


def _idle_cost(view: View) -> int:
    """A player who lately won a trick and laid nothing has a meld ready only by the cards drawn since."""
    draws, laid = 0, False
    for event in reversed(view.events):
        if isinstance(event, MeldLaid) and event.seat != view.seat:
            laid = True
        if isinstance(event, TrickWon):
            draws += 1
            if event.trick.winner != view.seat:
                return 20 if laid else max(70 - 12 * draws, 0)
    return 0


def _play_with_stock(view: View, seed: int) -> Question:
    handicaps: dict[Action, float] = {
        medium.play_of(view, c): doubt for c, doubt in _doubts(view, 1.0).items()
    }
    others = [action for action in view.legal if action not in handicaps]
    return Question(handicaps, _card_code, [*_stock_searches(view, seed)], 16000, others)


def meld_index(meld: Meld) -> int:
    if meld.kind in _AROUNDS:
        return core.FIRST_AROUND + _AROUNDS.index(meld.kind)
    if meld.kind is MeldKind.PINOCHLE:
        return core.ONE_PINOCHLE if meld.copies == 1 else core.TWO_PINOCHLES
    return core.THE_RUN if meld.kind is MeldKind.RUN else core.FIRST_MARRIAGE + meld.cards[0].suit


def table_cards(action: LayMeld) -> int:
    return sum(1 << (card.code + 24 * (place - 1)) for card, place in action.cards if place)


def _lay(view: View, seed: int) -> Question:
    offers = view.meld_offers
    points = sorted({meld.points for meld in offers.values()})
    lanes = _stock_searches(view, seed)
    for lane in lanes:
        lane.meld_points = padded(points, 64)

    def code(action: Action) -> int:
        if not isinstance(action, LayMeld):
            return core.THE_DIX if action == Dix() else core.NO_MELD
        meld = offers[action]
        return meld_index(meld) + 16 * points.index(meld.points) + (table_cards(action) << core.TABLE_CARDS)

    habit = medium.choose(view)
    richest = sorted(offers, key=lambda action: -offers[action].points)[: core.MAX_CANDIDATES - 4]
    rivals = [action for action in (*richest, Dix(), Draw()) if action in view.legal and action != habit]
    return Question({habit: 0} | dict.fromkeys(rivals, 2.0), code, [*lanes], 6000)


_QUESTIONS: dict[Phase, Callable[[View, int], Question]] = {
    Phase.BIDDING: _call,
    Phase.TRUMP: _name_trump,
    Phase.PASSING: _give,
    Phase.SURRENDER: _face_the_bid,
    Phase.PLAY: _play,
}

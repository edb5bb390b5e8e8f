"""For each kind of decision, the candidates that Hard weighs and the searches that weigh them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pinochle_engine.ai import learned
from pinochle_engine.ai.conventions import manners
from pinochle_engine.ai.kernel import COMPILED, core
from pinochle_engine.ai.learned import judgement
from pinochle_engine.ai.players import medium
from pinochle_engine.ai.search import calls, passes
from pinochle_engine.ai.search.contest import LANES, Lane
from pinochle_engine.ai.search.knowledge import knowledge_of, padded, stock_of
from pinochle_engine.ai.search.seeds import seed_for
from pinochle_engine.ai.search.terms import new_stock, new_table, parcel_of, terms_of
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
    Surrender,
)
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.events import MeldLaid, TrickWon
from pinochle_engine.view import View

EXACT_TRICKS = 3
NODE_BUDGET = 4000
JUDGEMENTS = {core.CARD: 3, core.CALL: 4, core.TRUMP: 12, core.GIVE: 60}
"""Steps of the sampler from one deal to the next: more, where a deal is dearer to play out."""
TRUST = 0.25
STOCK_TRUST = 1.0 if COMPILED else 12.0  # card sense counts for more against a few play-outs
_TRUMP_LACKING = 12  # what a short suit must gain for each card, in 50ths of all the counters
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
        sampler.judgements = (JUDGEMENTS[kind] if COMPILED else 1) * bool(facts.call_count)
        if facts.play_count and not COMPILED:
            sampler.judgements = 0
        search = core.Search(sampler, new_table(rules), kind, EXACT_TRICKS if COMPILED else 0)
        search.node_budget, search.warm_up = NODE_BUDGET, _warm_up(facts, kind)
        search.maxims, search.quick = learned.quick_player(rules), kind == core.CALL or not COMPILED
        lanes.append(search)
    return lanes


def _warm_up(facts: core.Knowledge, kind: int) -> int:
    """Deals to discard. A high bid takes a rare hand, and the chain needs some hundred steps to find one."""
    return (90 if facts.play_count else 480) // JUDGEMENTS[kind] if COMPILED else 4


def _call(view: View, seed: int) -> Question:
    def code(action: Action) -> int:
        if isinstance(action, Bid):
            return action.amount
        return core.PASS if action == Pass() else core.DEAL_AGAIN

    handicaps, others = calls.shortlist(view)
    return Question(handicaps, code, [*searches(view, seed, core.CALL)], 16000, others)


def _name_trump(view: View, seed: int) -> Question:
    unit = view.rules.total_counters / 50
    suits = [action for action in view.legal if isinstance(action, NameTrump)]
    handicaps: dict[Action, float] = {a: _TRUMP_LACKING * unit * medium.shortage(view, a.suit) for a in suits}

    def code(action: Action) -> int:
        assert isinstance(action, NameTrump)
        return action.suit

    return Question(handicaps, code, [*searches(view, seed, core.TRUMP)], 10000)


def _give(view: View, seed: int) -> Question:
    def code(action: Action) -> int:
        assert isinstance(action, Give)
        return parcel_of(action.cards)

    gives = passes.shortlist(view, 36 if COMPILED else 4)
    return Question(gives, code, [*searches(view, seed, core.GIVE)], 24000)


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
    doubts = _doubts(view, STOCK_TRUST)
    liked = sorted(doubts, key=doubts.__getitem__)[:3] if not COMPILED else doubts
    handicaps: dict[Action, float] = {medium.play_of(view, card): doubts[card] for card in liked}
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

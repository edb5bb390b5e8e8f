"""Sets up the kernel's simulations for a view, one for each lane of a contest."""

import math
from collections.abc import Iterable, Sequence
from operator import mul

from pinochle_engine.ai import weights
from pinochle_engine.ai.conventions.bids import Purpose
from pinochle_engine.ai.conventions.meanings import call_meaning
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.budget import one_percent, scaled
from pinochle_engine.ai.search.contest import LANES, Lane
from pinochle_engine.ai.search.knowledge import knowledge_of
from pinochle_engine.ai.search.positions import auction_of, stock_of
from pinochle_engine.ai.search.seeds import seed_for
from pinochle_engine.ai.search.terms import codes, kernel_styles, new_play_state, new_stock, padded, terms_of
from pinochle_engine.ai.styles import MIX, Style
from pinochle_engine.rules import CARDS, Phase, Rank, Rules
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.events import MeldLaid, TrickWon
from pinochle_engine.view import View

# Steps of the sampler from one deal to the next: more, where a deal is dearer to play out.
JUDGEMENTS = {core.CARD: 3, core.CALL: 4, core.TRUMP: 12, core.GIVE: 60}
# Steps to discard at first. A high bid takes a rare hand, and the chain needs some hundred steps to find one.
_WARM_UP = 480
_WARM_UP_IN_PLAY = 90

_DOUBT = (
    6  # percent of the counters: a hand that falls so much further short of its bid is e times less likely
)

_TRICKS_TO_SETTLE = 6  # after which a two-handed player's hand is all of his own choosing
# The cost of the other player's having a meld ready: just after he won a trick and laid none, less so much
# for each draw since; and after he laid one, which may have been the better of two.
_UNLAID_MELD = 70
_EACH_DRAW = 12
_SECOND_MELD = 20


def simulations(view: View, seed: int, kind: int) -> list[core.Simulation]:
    """For a game with an auction."""
    rules, terms, facts = view.rules, terms_of(view.table), knowledge_of(view)
    name = weights.network_name(rules)
    judgements = JUDGEMENTS[kind] * (2 if facts.burial_hidden else 1)  # half of them then go to the pile
    warm_up = _WARM_UP_IN_PLAY if facts.play_count and not facts.burial_hidden else _WARM_UP
    lanes = []
    for lane in range(LANES):
        lane_seed = seed_for(view, seed, lane)
        sampler = core.Sampler(terms, facts, weights.network(name), new_play_state(rules), lane_seed)
        sampler.judgements = scaled(judgements) if facts.call_count else 0
        simulation = core.Simulation(sampler, kernel_styles(MIX, rules, lane_seed), kind)
        simulation.warm_up = scaled(warm_up // judgements)
        lanes.append(simulation)
    return lanes


def seat_others_as(styles: Sequence[Style], lanes: Iterable[object], rules: Rules) -> None:
    """Have the other seats play in these styles, and not in the mix. The lanes must not have run yet."""
    for lane in lanes:
        assert isinstance(lane, core.Simulation | core.StockSimulation)
        lane.styles = kernel_styles(styles, rules, lane.styles.seed)


class Credence:
    """How well a sampled deal fits an opponent's standing bid, if he bids in a given style and never bluffs.

    The sampler allows that anybody may bid anything. Good hands are rare, so after a high bid half of its
    deals can be bluffs. A player may count on that, but a coach must not fault those who believe a bid.
    """

    def __init__(self, view: View, style: Style) -> None:
        table, rules = view.table, view.rules
        self._bidder, self._least_worth, self._spread = view.seat, -math.inf, _DOUBT * one_percent(rules)
        if table.phase is not Phase.BIDDING or table.bidder is None or table.bidders == view.side:
            return
        assert table.bid is not None
        meaning = call_meaning(table, max(at for at, call in enumerate(table.calls) if call.amount))
        if meaning and meaning.convention and meaning.convention.purpose is not Purpose.WANTS_CONTRACT:
            return
        terms = terms_of(table)
        shown = auction_of(table, terms).shown[rules.partner_of(table.bidder)]
        partners_meld = max(shown, terms.usual_meld) * rules.has_partners
        stretch = (style.boldness + style.hand_error) * one_percent(rules)
        self._bidder, self._least_worth = table.bidder, table.bid - partners_meld - stretch

    @property
    def matters(self) -> bool:
        return self._least_worth > -math.inf

    def of(self, lane: core.Simulation) -> float:
        """From just above 0 to 1, for the deal that the lane has last played."""
        shortfall = max(self._least_worth - lane.bidder.worth[self._bidder], 0)
        return math.exp(-min(shortfall / self._spread, 20))


class _BelievingLane:
    """A lane whose deals count by their credence."""

    def __init__(self, lane: core.Simulation, credence: Credence) -> None:
        self._lane, self._credence, self.totals = lane, credence, core.Totals()
        self._candidates: list[int] = []
        self._weights: list[float] = []
        self._results: list[list[int]] = []

    def begin(self, candidates: list[int]) -> None:
        self._candidates, self._weights, self._results = candidates, [], []

    def run(self, deals: int) -> None:
        lane, count = self._lane, len(self._candidates)
        for _ in range(deals):
            lane.begin(self._candidates)
            lane.run(1)
            found = lane.totals
            self._weights.append(self._credence.of(lane))
            self._results.append(
                [*found.worth[:count], *found.margin[:count], *found.made[:count], *found.counters[:count]]
            )
        scale = len(self._weights) / sum(self._weights)
        sums = [
            round(scale * sum(map(mul, self._weights, column))) for column in zip(*self._results, strict=True)
        ]
        self.totals.worth, self.totals.margin, self.totals.made, self.totals.counters = (
            padded(sums[at : at + count], core.MAX_CANDIDATES) for at in range(0, len(sums), count)
        )


def believing(view: View, lanes: Sequence[Lane], style: Style) -> Sequence[Lane]:
    """The same lanes, with an opponent's bid taken as honestly meant by a player of this style."""
    credence = Credence(view, style)
    return [
        _BelievingLane(lane, credence) if credence.matters and isinstance(lane, core.Simulation) else lane
        for lane in lanes
    ]


def stock_simulations(view: View, seed: int) -> list[core.StockSimulation]:
    table, rules, other = view.table, view.rules, view.rules.left_of(view.seat)
    known = stock_of(view)
    if table.phase is Phase.MELD:
        known.may_meld, known.may_dix = not table.meld_laid, not table.dix_declared
    loose = without(view.unseen, table.exposed[other])
    kept, settled = weights.table("kept_with_stock"), min(len(table.tricks), _TRICKS_TO_SETTLE)
    costs = [kept[card.rank + len(Rank) * (card.suit == table.trump)] for card in CARDS]
    networks = weights.network("with_stock"), weights.network(weights.network_name(rules))
    lanes = []
    for lane in range(LANES):
        stocks = new_stock(rules), new_stock(rules)
        styles = kernel_styles(MIX, rules, seed_for(view, seed, lane))
        simulation = core.StockSimulation(known, stocks, new_play_state(rules), networks, styles)
        simulation.loose, simulation.loose_count = padded(codes(loose), core.MOST_UNSEEN), len(loose)
        simulation.in_hand = table.sizes[other] - len(table.exposed[other])
        simulation.holding_cost = [cost * settled // _TRICKS_TO_SETTLE for cost in costs]
        simulation.idle_cost, simulation.melding = _idle_cost(view), table.phase is Phase.MELD
        lanes.append(simulation)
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
                return _SECOND_MELD if laid else max(_UNLAID_MELD - _EACH_DRAW * draws, 0)
    return 0

"""Sets up the kernel's simulations for a view, one for each lane of a contest."""

from collections.abc import Iterable, Sequence

from pinochle_engine.ai import weights
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.budget import scaled
from pinochle_engine.ai.search.contest import LANES
from pinochle_engine.ai.search.knowledge import knowledge_of
from pinochle_engine.ai.search.positions import stock_of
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

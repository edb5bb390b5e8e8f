"""Hard's view of a decision, for the coach and the review. Its callers check the arguments."""

import threading

from pinochle_engine.ai.estimates import ContractChances, Estimate, Evaluation
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import endings, hard
from pinochle_engine.ai.players.questions import TRUMP_BUDGET, question
from pinochle_engine.ai.search.budget import scaled
from pinochle_engine.ai.search.contest import Contender, mean, paired, play_round
from pinochle_engine.ai.search.lanes import simulations
from pinochle_engine.rules import Action, Play, Rank, Suit, Surrender
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.view import View

_LEAST_DEALS = 25  # in a lane; even uncompiled, a chance that is shown should be good to a few percent


def evaluate(
    view: View, seed: int, cancel: threading.Event | None, also: Action | None, effort: int
) -> Evaluation:
    if endings.is_open(view):
        return _exactly(view, cancel)
    asked, rules = question(view, seed), view.rules
    choice, results = hard.deliberate(view, asked, cancel, [*asked.others, *([also] if also else [])], effort)
    chosen, rivals = results[choice], rules.sides - 1

    def level_with_choice(ours: list[float], theirs: list[float]) -> float:
        """A candidate that dropped out early is placed by its difference on the deals that it shared."""
        return mean(theirs) + paired(ours, theirs)[0]

    margins = {
        action: level_with_choice(each.margin, chosen.margin) / rivals for action, each in results.items()
    }
    ranked = sorted(results, key=lambda action: (-margins[action], action != choice))
    estimates = []
    for action in ranked:
        result = results[action]
        chance = 0.0 if action == Surrender() else level_with_choice(result.made, chosen.made)
        made = min(max(chance, 0.0), 1.0) if rules.has_auction else None
        counters = min(max(level_with_choice(result.counters, chosen.counters), 0), rules.total_counters)
        error = paired(result.margin, results[ranked[0]].margin)[1] / rivals
        estimates.append(Estimate(action, margins[action], error, made, counters))
    return Evaluation(tuple(estimates), choice)


def _exactly(view: View, cancel: threading.Event | None) -> Evaluation:
    """The figures are for the hand played to its end, even if the game would end sooner."""
    table, points = view.table, endings.points_by_card(view, cancel)
    choice = Play(endings.best_card(view, cancel, points))
    melds = [table.take(side).meld for side in range(view.rules.sides)]
    estimates = []
    for card in sorted(points, key=lambda card: (-points[card], card != choice.card)):
        counters = table.counters[view.side] + points[card]
        margin = 2 * (melds[view.side] + counters) - sum(melds) - view.rules.total_counters
        estimates.append(Estimate(Play(card), margin, 0, None, counters))
    return Evaluation(tuple(estimates), choice, exact=True)


def _possible_trumps(view: View) -> tuple[Suit, ...]:
    table, rules = view.table, view.rules
    if table.trump is not None:
        return (table.trump,)
    if not rules.marriage_needed:
        return tuple(Suit)
    if rules.widow and not table.widow:  # it may bring the other half of a marriage
        return tuple(sorted({card.suit for card in view.cards if card.rank in (Rank.KING, Rank.QUEEN)}))
    return married_suits(view.cards + table.widow)


def contract_chances(view: View, seed: int, cancel: threading.Event | None) -> dict[Suit, ContractChances]:
    suits = _possible_trumps(view)
    if not suits:
        return {}
    lanes = simulations(view, seed, core.TRUMP)
    deals = max(scaled(TRUMP_BUDGET) // (len(Suit) * len(lanes)), _LEAST_DEALS)
    play_round(lanes, [Contender(suit) for suit in suits], deals, cancel)
    counts = [sum(column) for column in zip(*(lane.highest_made for lane in lanes), strict=True)]
    chances = {}
    for suit in suits:
        left, at_least = deals * len(lanes), []
        for count in counts[suit * core.BID_STEPS : (suit + 1) * core.BID_STEPS]:
            if left:
                at_least.append(left / (deals * len(lanes)))
            left -= count
        chances[suit] = ContractChances(view.rules.bid_steps[0][1], (*at_least, 0.0))
    return chances

"""Hard's view of a decision, for the coach and the review."""

import threading
from dataclasses import dataclass

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import hard
from pinochle_engine.ai.search import endings
from pinochle_engine.ai.search.contest import Entry, check, mean, paired, play_round
from pinochle_engine.ai.search.questions import question, searches
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, IllegalAction, Phase, Play, Suit
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.view import View

_LEAST_DEALS = 60  # in a lane; even uncompiled, a chance that is shown should be good to a few percent


@dataclass(frozen=True)
class Estimate:
    action: Action
    margin: float
    """The points that the seat's side can expect from this hand, less the other side's."""
    error: float
    """The standard error of this margin's difference from the best one; 0 for the best, or if exact."""
    made: float | None
    """The chance that the hand's contract is made, whoever ends up holding it; None without an auction."""
    counters: float
    """What the seat's side can expect to have taken in tricks by the end of the hand."""


@dataclass(frozen=True)
class Evaluation:
    estimates: tuple[Estimate, ...]
    """The best margin first."""
    choice: Action
    """What Hard does. It weighs the game score and its partner too, so this need not have the best margin."""
    exact: bool = False
    """Whether no card was hidden, so that the figures are for best play and not from samples."""

    @property
    def best(self) -> Estimate:
        return self.estimates[0]

    def of(self, action: Action) -> Estimate:
        """Raises `KeyError` for an action that was not weighed."""
        return {estimate.action: estimate for estimate in self.estimates}[action]


def evaluate(
    view: View,
    seed: int = 0,
    cancel: threading.Event | None = None,
    *,
    also: Action | None = None,
    effort: int = 100,
) -> Evaluation:
    """Weigh every card, meld or trump, or a shortlist of calls or passes that includes `also`.

    `effort` scales Hard's budget, in percent. Raises `IllegalAction` if it is not the seat's turn or `also`
    is not legal, and `Cancelled` once `cancel` is set.
    """
    if effort < 1:
        raise ValueError(f"effort must be at least 1 percent, not {effort}")
    if not view.legal:
        raise IllegalAction(tr("It is not your turn."))
    if also is not None and (reason := view.refusal(also)):
        raise IllegalAction(reason)
    check(cancel)
    if endings.is_open(view):
        return _exactly(view, cancel)
    asked = question(view, seed)
    choice, entries = hard.deliberate(view, asked, cancel, [*asked.others, *([also] if also else [])], effort)
    chosen = entries[choice]

    def level_with_choice(ours: list[float], theirs: list[float]) -> float:
        """A candidate that dropped out early is placed by its difference on the deals that it shared."""
        return mean(theirs) + paired(ours, theirs)[0]

    margins = {action: level_with_choice(entry.margin, chosen.margin) for action, entry in entries.items()}
    ranked = sorted(entries, key=lambda action: (-margins[action], action != choice))
    estimates = []
    for action in ranked:
        entry = entries[action]
        made = min(max(level_with_choice(entry.made, chosen.made), 0), 1) if view.rules.has_auction else None
        counters = min(max(level_with_choice(entry.counters, chosen.counters), 0), view.rules.total_counters)
        error = paired(entry.margin, entries[ranked[0]].margin)[1]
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


@dataclass(frozen=True)
class ContractChances:
    """How a contract in one suit would go, with this seat as the bidder."""

    step: int
    at_least: tuple[float, ...]
    """The chance of making a bid of 0, `step`, 2 * `step`, and so on."""

    def chance(self, bid: int) -> float:
        """The chance of making `bid`, if the hand is played out."""
        index = -(-bid // self.step)
        return self.at_least[max(index, 1)] if index < len(self.at_least) else 0.0


def contract_chances(
    view: View, seed: int = 0, cancel: threading.Event | None = None
) -> dict[Suit, ContractChances]:
    """For each trump that the seat could name, its chances as the bidder, given the calls so far.

    Raises `ValueError` unless the auction is on or trump is being named.
    """
    rules = view.rules
    if view.table.phase not in (Phase.BIDDING, Phase.TRUMP):
        raise ValueError(tr("The chances of a contract are known only before trump is named."))
    suits = married_suits(view.cards) if rules.marriage_needed else tuple(Suit)
    if not suits:
        return {}
    lanes = searches(view, seed, core.TRUMP)
    deals = max(hard.budget_for(view, 10000, 100).play_outs // (4 * len(lanes)), _LEAST_DEALS)
    play_round(lanes, [Entry(suit) for suit in suits], deals, cancel)
    counts, size = (
        [sum(column) for column in zip(*(lane.totals for lane in lanes), strict=True)],
        core.MAX_TOTAL + 1,
    )
    chances = {}
    for suit in suits:
        left, at_least = deals * len(lanes), []
        for count in counts[suit * size : (suit + 1) * size]:
            if left:
                at_least.append(left / (deals * len(lanes)))
            left -= count
        chances[suit] = ContractChances(rules.bid_steps[0][1], (*at_least, 0.0))
    return chances

"""Hard's view of a decision, for the coach and the review. Its callers check the arguments."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from pinochle_engine.ai.conventions import manners, signals
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.estimates import (
    ContractChances,
    Drawback,
    Estimate,
    Evaluation,
    HeadToHead,
    Lead,
    Weighing,
)
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.levels import stop_if_cancelled
from pinochle_engine.ai.players import endings, hard, medium
from pinochle_engine.ai.players.questions import TRUMP_BUDGET, Question, question
from pinochle_engine.ai.search.budget import one_percent, scaled
from pinochle_engine.ai.search.contest import Contender, mean, paired, play_round
from pinochle_engine.ai.search.lanes import seat_others_as, simulations
from pinochle_engine.ai.styles import BOLD, TIMID, USUAL
from pinochle_engine.rules import Action, Bid, Moon, Phase, Play, Rank, Suit, Surrender
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.tactics.reading import playable_cards
from pinochle_engine.view import View

_LEAST_DEALS = 25  # in a lane; even uncompiled, a chance that is shown should be good to a few percent
_STYLES = TIMID, USUAL, BOLD
_DEALS_IN_A_ROUND = 32  # of a head-to-head, in each lane and against each style
_MERE_PREFERENCE = 2  # percent of the counters: a call with no greater handicap breaks no habit


def evaluate(
    view: View, seed: int, cancel: threading.Event | None, also: Action | None, effort: int
) -> Evaluation:
    if endings.is_open(view):
        return _exactly(view, cancel)
    asked = question(view, seed)
    for_review = [*asked.others, *([also] if also else [])]
    return _evaluation(view, *hard.deliberate(view, asked, cancel, for_review, effort))


def weigh(view: View, seed: int, cancel: threading.Event | None, effort: int) -> Weighing:
    """Hard's search, with what speaks against each choice besides its points."""
    if endings.is_open(view):
        exact = _exactly(view, cancel)
        most = exact.of(exact.choice).margin
        return Weighing(
            exact, {}, {each.action: Drawback.SCORE for each in exact.estimates if each.margin > most}
        )
    asked = question(view, seed)
    choice, results = hard.deliberate(view, asked, cancel, asked.others, effort)
    errors = {
        (one, other): paired(results[one].margin, results[other].margin)[1] / (view.rules.sides - 1)
        for one, other in permutations(results, 2)
    }
    drawbacks = dict(_drawbacks(view, asked, list(results)))
    for action, result in results.items() if _may_end_the_game(view) else ():
        richer = paired(result.margin, results[choice].margin)[0] > 0
        if richer and paired(result.worth, results[choice].worth)[0] < 0:
            drawbacks.setdefault(action, Drawback.SCORE)
    usual = medium.call(view) if view.table.phase is Phase.BIDDING else None
    is_jump = isinstance(usual, Bid) and usual.amount > view.table.open_bids[0] and view.rules.has_partners
    return Weighing(_evaluation(view, choice, results), errors, drawbacks, usual if is_jump else None)


def _drawbacks(view: View, asked: Question, actions: Sequence[Action]) -> Iterator[tuple[Action, Drawback]]:
    """Of two for one action, the graver comes later."""
    phase, handicaps = view.table.phase, asked.handicaps
    if phase is Phase.BIDDING:
        most = _MERE_PREFERENCE * one_percent(view.rules)
        yield from (
            (call, Drawback.HABIT) for call in actions if call not in handicaps or handicaps[call] > most
        )
        yield from ((call, Drawback.AGREEMENT) for call in actions if broken_promise(view, call))
    elif phase in (Phase.TRUMP, Phase.PASSING):
        yield from ((action, Drawback.HABIT) for action in actions if handicaps[action])
    elif phase is not Phase.PLAY or view.table.stock or medium.lay_down(view):
        yield from ((action, Drawback.SCORE) for action in actions if action not in handicaps)
    else:
        cards = playable_cards(view)
        agreed, objections = signals.cards_as_agreed(view, cards), manners.objections(view)
        if set(agreed) - set(objections):  # or there is no way to keep the habit
            yield from ((Play(card), Drawback.HABIT) for card in objections)
        yield from ((action, Drawback.HABIT) for action in actions if action == Moon())
        for card in set(cards) - set(agreed):
            is_false_signal = view.table.trick and card.rank is Rank.JACK
            yield Play(card), Drawback.AGREEMENT if is_false_signal else Drawback.SIGNAL


def _may_end_the_game(view: View) -> bool:
    table, rules = view.table, view.rules
    if not rules.plays_to_target:
        return 0 < rules.fixed_hands <= table.hands_before + 1
    reach = rules.total_counters + ((table.bid or rules.min_bid) if rules.has_auction else 0)
    return max(*table.scores, -min(table.scores) * rules.mercy) + reach >= rules.target


def head_to_head(
    view: View, better: Action, other: Action, seed: int, cancel: threading.Event | None
) -> Iterator[HeadToHead]:
    """The two choices against each style, on ever more deals. A card must still be hidden."""
    tables = []
    for style in _STYLES:
        asked = question(view, seed)  # one seed for all, so that the styles differ by more than their deals
        seat_others_as([style], asked.lanes, view.rules)
        pair = {action: Contender(asked.codes(action)[0]) for action in (better, other)}
        tables.append((asked.lanes, pair))

    def on_average(action: Action, figure: str) -> list[float]:
        return list(map(mean, zip(*(getattr(pair[action], figure) for _, pair in tables), strict=True)))

    while True:
        for lanes, pair in tables:
            play_round(lanes, list(pair.values()), scaled(_DEALS_IN_A_ROUND), cancel)
        points, error = paired(on_average(better, "margin"), on_average(other, "margin"))
        kindest = min(
            (pair for _, pair in tables), key=lambda pair: paired(pair[better].margin, pair[other].margin)
        )
        found, rivals = _evaluation(view, better, kindest), view.rules.sides - 1
        helps = not _may_end_the_game(view) or mean(on_average(better, "worth")) > mean(
            on_average(other, "worth")
        )
        yield HeadToHead(Lead(points / rivals, error / rivals), (found.of(better), found.of(other)), helps)


def margins(view: View, action: Action, deals: int, seed: int, cancel: threading.Event | None) -> list[float]:
    """The hand's margin after this action, on each of about so many deals. A card must still be hidden."""
    asked, found = question(view, seed), []
    seat_others_as([USUAL], asked.lanes, view.rules)
    for lane in asked.lanes:
        for _ in range(max(scaled(deals) // len(asked.lanes), 4)):
            stop_if_cancelled(cancel)
            lane.begin(asked.codes(action)[:1])
            lane.run(1)
            found.append(lane.totals.margin[0] / (view.rules.sides - 1))
    return found


def _evaluation(view: View, choice: Action, results: Mapping[Action, Contender]) -> Evaluation:
    rules = view.rules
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

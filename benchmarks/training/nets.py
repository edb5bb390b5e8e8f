"""Trains one network by self-play, over the card values and duties that house rules allow."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from benchmarks.training.build import load_net, new_search, new_stock, new_table, save_net, trainer
from pinochle_engine.rules import Rules, make_rules

GAMES = {
    "single_pack": "partnership",
    "double_pack": "double_deck",
    "open_hands": "two_handed",
    "with_stock": "two_handed",
}
POINTS_PER_NAT = {"single_pack": 1.5, "double_pack": 0.15, "open_hands": 1.5, "with_stock": 3.0}
_CARD_VALUES = (10, 10, 10, 0, 0, 0), (11, 10, 4, 3, 2, 0), (10, 10, 5, 5, 0, 0)


def _variants(standard: Rules) -> list[Rules]:
    """The standard rules take two thirds of the list."""
    values = _CARD_VALUES if standard.copies == 2 else [standard.card_values] * 3
    others = [
        replace(
            standard, card_values=row, beat_only_in_trump=lenient, passing=3 * standard.has_auction * passes
        )
        for row in values
        for lenient in (False, True)
        for passes in (False, True)
    ]
    return others + [standard] * 21 + [replace(standard, passing=3 * standard.has_auction)] * 3


def _lesson(name: str, rules: Rules, learner: Any, seed: int) -> Callable[[], None]:
    """A function that deals one hand and learns from it."""
    kernel, trial = trainer(), new_table(rules)
    if rules.has_auction:
        search = new_search(rules, learner.policy.net, seed)

        def contract() -> None:
            bidder = kernel.deal_contract(search)
            kernel.set_table(search, bidder, search.auction.trump[bidder])
            learner.study_strict(search.table, trial)

        return contract
    stock, other_stock, table = new_stock(rules), new_stock(rules), new_table(rules)
    other = kernel.Policy(load_net("open_hands" if name == "with_stock" else "with_stock"))

    def two_handed() -> None:
        kernel.deal_stock(stock, learner.dice)
        if name == "with_stock":
            learner.study_stock(stock, other_stock, other, table)
        else:
            kernel.play_stock(stock, other, other, 0)
            kernel.pick_up(stock, table)
            learner.study_strict(table, trial)

    return two_handed


def train(name: str, hands: int, pace: float, seed: int, *, afresh: bool) -> None:
    """The pace falls in a straight line to nothing."""
    kernel, rng, rules = trainer(), random.Random(seed), make_rules(GAMES[name])
    net = load_net(name)
    learner = kernel.Learner(net, rng.getrandbits(58))
    learner.points_per_nat = POINTS_PER_NAT[name]
    if afresh:
        learner.real = [rng.gauss(0, 0.04) for _ in range(kernel.WEIGHTS)] + [0.5, -0.5] * (kernel.WIDTH // 2)
    else:
        learner.real = [w / kernel.ROW_SCALE for w in net.weights] + [
            w / kernel.OUTPUT_SCALE for w in net.output
        ]
    learner.step()
    lessons = [_lesson(name, variant, learner, rng.getrandbits(30)) for variant in _variants(rules)]
    for hand in range(hands):
        learner.pace = pace * min(50 * hand / hands, 1 - hand / hands)
        lessons[hand % len(lessons)]()
    print(
        f"{name}: {learner.decisions:,} decisions; {_gain(name, rules, net):+.2f} a hand over the net before"
    )
    save_net(name, net)


def _gain(name: str, rules: Rules, net: Any, deals: int = 20000) -> float:
    """The margin of `net` over the stored one, on duplicate deals."""
    kernel = trainer()
    new, old, table = kernel.Policy(net), kernel.Policy(load_net(name)), new_table(rules)
    margin = 0
    if rules.has_auction:
        search = new_search(rules, net, 1)
        for _ in range(deals):
            bidder = kernel.deal_contract(search)
            kernel.set_table(search, bidder, search.auction.trump[bidder])
            table.copy(search.table)
            margin += kernel.play_between(table, new, old) - kernel.play_between(search.table, old, new)
        return margin / deals
    early, late = kernel.Policy(load_net("with_stock")), kernel.Policy(load_net("open_hands"))
    dealt, stock, dice = new_stock(rules), new_stock(rules), kernel.Dice(2**57 // 3)
    for _ in range(deals):
        kernel.deal_stock(dealt, dice)
        for sign, sides in ((1, (new, old)), (-1, (old, new))):
            stock.copy(dealt)
            kernel.play_stock(stock, *(sides if name == "with_stock" else (early, early)), 0)
            kernel.pick_up(stock, table)
            kernel.play_between(table, *((late, late) if name == "with_stock" else sides))
            margin += sign * (stock.points[0] + table.won[0] - stock.points[1] - table.won[1])
    return margin / deals / 2

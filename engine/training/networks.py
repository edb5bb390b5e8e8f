"""Trains one network, from nothing or further, and lets it replace the old one only by winning a match."""

import math
import random
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pinochle_engine.ai import weights
from pinochle_engine.ai.kernel import core, inputs
from pinochle_engine.ai.kernel.network import NETWORK_WEIGHTS
from pinochle_engine.ai.search.terms import new_play_state, new_stock
from pinochle_engine.rules import Rules, make_rules
from training import practice
from training.loops import loops
from training.loops.learner import OUTPUT_SCALE, ROW_SCALE

# The gain, in points, for which a card is rated one RATING_SCALE higher.
_POINTS_A_SCALE = {
    "single_pack": 1.5,
    "double_pack": 0.15,
    "three_handed": 1.5,
    "open_hands": 1.5,
    "with_stock": 3.0,
}
_FIRST_SPREAD = 0.04  # of the random weights that a network starts from
_FIRST_OUTPUT = 0.5
_RISE = 50  # the pace rises for one part in so many of the run, and then falls in a straight line to nothing
_CLEAR_WIN = 2  # standard errors


@dataclass(frozen=True)
class Recipe:
    name: str
    hands: int
    pace: float
    batch: int
    seed: int
    resume: bool = False

    def __str__(self) -> str:
        options = f"--hands {self.hands} --pace {self.pace} --batch {self.batch} --seed {self.seed}"
        return f"python -m training network {self.name} {options}" + " --resume" * self.resume


def _blank_network() -> core.Network:
    return core.Network([0] * inputs.WIDTH)


def _network_or_blank(name: str, folder: Path) -> core.Network:
    """After a change of layout, the old network cannot play. One that rates all cards alike stands in."""
    try:
        return core.Network(weights.read(f"network_{name}", folder))
    except weights.WeightsError as error:
        print(f"{error}\nA blank network plays in its place.")
        return _blank_network()


def _other_phase(name: str) -> core.CardSense:
    """Two-handed has two networks, and each is trained beside the other as shipped."""
    return core.CardSense(
        _network_or_blank("open_hands" if name == "with_stock" else "with_stock", weights.FOLDER)
    )


def _lesson(name: str, rules: Rules, learner: loops.Learner, rng: random.Random) -> Callable[[], None]:
    """A function that deals one hand and learns from it."""
    trial = new_play_state(rules)
    if not rules.has_stock:
        dealer = practice.contract_dealer(rules, learner.sense.network, rng)

        def contract() -> None:
            dealer.deal(core.UNKNOWN)
            learner.study_strict(dealer.contract.state, trial)

        return contract
    stock_dealer, trial_stock, other = practice.stock_dealer(rules, rng), new_stock(rules), _other_phase(name)

    def two_handed() -> None:
        stock_dealer.deal()
        if name == "with_stock":
            learner.study_stock(stock_dealer.stock, trial_stock, other, trial)
        else:
            stock_dealer.play_stock(0, other, other, 0)
            learner.study_strict(stock_dealer.state, trial)

    return two_handed


def _first_weights(recipe: Recipe, folder: Path, rng: random.Random) -> list[float]:
    if recipe.resume:
        old = core.Network(weights.read(f"network_{recipe.name}", folder))
        return [each / ROW_SCALE for each in old.weights] + [each / OUTPUT_SCALE for each in old.output]
    rows = [rng.gauss(0, _FIRST_SPREAD) for _ in range(NETWORK_WEIGHTS)]
    return rows + [_FIRST_OUTPUT, -_FIRST_OUTPUT] * (inputs.WIDTH // 2)


def train(recipe: Recipe, folder: Path = weights.FOLDER) -> core.Network:
    rng, network = random.Random(recipe.seed), _blank_network()
    learner = loops.Learner(network, _first_weights(recipe, folder, rng), practice.seed_from(rng))
    learner.points_a_scale, learner.batch = _POINTS_A_SCALE[recipe.name], recipe.batch
    lesson_for = cache(lambda rules: _lesson(recipe.name, rules, learner, rng))
    lessons = [lesson_for(rules) for rules in practice.rule_sets(recipe.name)]
    for hand in range(recipe.hands):
        learner.pace = recipe.pace * min(_RISE * hand / recipe.hands, 1 - hand / recipe.hands)
        lessons[hand % len(lessons)]()
    return network


def match(name: str, new: core.Network, old: core.Network, deals: int, seed: int) -> tuple[float, float]:
    """The new network's margin a hand, and its standard error, on duplicate deals by the standard rules."""
    rules, rng = make_rules(practice.GAMES[name]), random.Random(f"match {seed}")
    senses = core.CardSense(new), core.CardSense(old)
    if rules.has_stock:
        stock_dealer, others = practice.stock_dealer(rules, rng), (_other_phase(name), _other_phase(name))
        early, late = (senses, others) if name == "with_stock" else (others, senses)
        margins = [stock_dealer.margin(early, late) for _ in range(deals)]
    else:
        dealer = practice.contract_dealer(rules, new, rng)
        margins = [dealer.margin(*senses) for _ in range(deals)]
    return statistics.fmean(margins), statistics.stdev(margins) / math.sqrt(deals)


def train_and_challenge(recipe: Recipe, deals: int, folder: Path) -> None:
    name, new = f"network_{recipe.name}", train(recipe, folder)
    margin, error = match(recipe.name, new, _network_or_blank(recipe.name, folder), deals, recipe.seed)
    print(f"{margin:+.2f} points a hand over the old network (standard error {error:.2f}, {deals} deals)")
    if margin <= _CLEAR_WIN * error:
        print("The old network stays.")
        return
    rows = list(new.weights)[: weights.layout_of(name).rows * inputs.WIDTH]
    earlier = f"{weights.recipe_of(name, folder)}; then " if recipe.resume else ""
    weights.write(name, rows + list(new.output), f"{earlier}{recipe}", folder)
    print(f"The new network replaces it, in {folder}.")

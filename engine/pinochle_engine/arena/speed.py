"""How fast the computers think, and one signature of what they choose."""

import hashlib
import statistics
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.levels import Computer
from pinochle_engine.ai.search.budget import scaled
from pinochle_engine.ai.search.lanes import simulations
from pinochle_engine.ai.search.positions import public_state
from pinochle_engine.game import Game
from pinochle_engine.rules import Rules, Suit, make_rules
from pinochle_engine.rules.variants import DEFAULT_GAME
from pinochle_engine.view import View

_FIRST_SEED = 9000
SIGNED = {
    "Partnership": make_rules("partnership"),
    "Double deck": make_rules("double_deck"),
    "Two-handed": make_rules("two_handed"),
    "Partnership with passing": make_rules("partnership", {"passing": 3}),
}
"""The rules behind the signature. It is compared across releases, so games added later stay out of it."""
TIMED = SIGNED | {"Three-handed": make_rules("three_handed")}


@dataclass(frozen=True)
class Thinking:
    """Seconds for each decision that was not forced."""

    median: float
    p95: float
    longest: float


@dataclass(frozen=True)
class LevelBench:
    thinking: dict[str, Thinking]
    """By the title of each rule set."""
    signature: str
    """It changes only if a choice does."""


def decisions(rules: Rules, hands: int) -> Iterator[View]:
    """The unforced decisions of fixed hands, as Medium plays them."""
    for hand in range(hands):
        game = Game.from_seed(rules, _FIRST_SEED + hand)
        while (seat := game.to_act) is not None:
            view = game.view(seat)
            if len(view.legal) > 1:
                yield view
            game = game.apply(choose(view, Level.MEDIUM))


def bench_level(level: Computer, hands: int, rule_sets: Mapping[str, Rules] = TIMED) -> LevelBench:
    digest, thinking = hashlib.sha256(), {}
    for title, rules in rule_sets.items():
        times = []
        for view in decisions(rules, hands):
            start = time.perf_counter()
            choice = choose(view, level)
            times.append(time.perf_counter() - start)
            if title in SIGNED:
                digest.update(f"{choice}\n".encode())
        times.sort()
        thinking[title] = Thinking(statistics.median(times), times[len(times) * 95 // 100], times[-1])
    return LevelBench(thinking, digest.hexdigest()[:12])


def play_outs_a_second() -> float:
    """On one core: deal the 36 unseen cards of a single pack, meld, and play all twelve tricks."""
    deals = scaled(40_000)
    simulation = simulations(next(decisions(make_rules(DEFAULT_GAME), 1)), 0, core.TRUMP)[0]
    simulation.begin([Suit.SPADES])
    start = time.perf_counter()
    simulation.run(deals)
    return deals / (time.perf_counter() - start)


def solver_nodes_a_second() -> float:
    """On one core, in the endings of hands with a stock."""
    rules = make_rules("two_handed")
    nodes, seconds = 0, 0.0
    for view in decisions(rules, 20):
        if not view.table.stock and not view.table.trick and len(view.cards) == rules.hand_size:
            state = public_state(view)
            solver = core.Solver(state.shape, rules.hand_size)
            start = time.perf_counter()
            solver.run(state, core.UNKNOWN, scaled(10**6))
            seconds += time.perf_counter() - start
            nodes += solver.nodes
    return nodes / seconds

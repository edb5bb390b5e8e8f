"""How fast the computers think, and one signature of what they choose."""

import hashlib
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass

from pinochle_engine.ai import Level, choose, compiled
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.knowledge import padded, public_table
from pinochle_engine.ai.search.questions import searches
from pinochle_engine.game import Game
from pinochle_engine.rules import Rules, make_rules
from pinochle_engine.rules.presets import DEFAULT_GAME, PRESETS
from pinochle_engine.view import View

_FIRST_SEED = 9000


@dataclass(frozen=True)
class Thinking:
    """Seconds for each decision that was not forced."""

    median: float
    p95: float
    longest: float


@dataclass(frozen=True)
class LevelBench:
    thinking: dict[str, Thinking]
    """By the title of each preset."""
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


def bench_level(level: Level, hands: int) -> LevelBench:
    digest, thinking = hashlib.sha256(), {}
    for title, rules in PRESETS.items():
        times = []
        for view in decisions(rules, hands):
            start = time.perf_counter()
            digest.update(f"{choose(view, level)}\n".encode())
            times.append(time.perf_counter() - start)
        times.sort()
        thinking[title] = Thinking(statistics.median(times), times[len(times) * 95 // 100], times[-1])
    return LevelBench(thinking, digest.hexdigest()[:12])


def play_outs_a_second(*, quick: bool) -> float:
    """On one core: deal the 36 unseen cards of a single pack, meld, and play all twelve tricks.

    The play is by the `quick` maxims, or else by card sense.
    """
    deals = 40_000 if compiled() else 60
    search = searches(next(decisions(make_rules(DEFAULT_GAME), 1)), 0, core.TRUMP)[0]
    search.board.candidates, search.board.count = padded([0], core.MAX_CANDIDATES), 1
    search.quick = quick
    start = time.perf_counter()
    search.run(deals)
    return deals / (time.perf_counter() - start)


def solver_nodes_a_second() -> float:
    """On one core, in the endings of hands with a stock."""
    rules = next(rules for rules in PRESETS.values() if rules.stock_size)
    hands, tricks = (20, rules.hand_size) if compiled() else (3, 6)
    nodes, seconds = 0, 0.0
    for view in decisions(rules, hands):
        if not view.table.stock and not view.table.trick and len(view.cards) == tricks:
            solver, table = core.Solver(tricks), public_table(view)
            start = time.perf_counter()
            solver.run(table, -1, 10**7)
            seconds += time.perf_counter() - start
            nodes += solver.nodes
    return nodes / seconds

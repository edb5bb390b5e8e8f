"""Duplicate matches: the first player has each side of a deal in turn, so that the luck cancels."""

import math
import statistics
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial

from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.levels import Computer
from pinochle_engine.ai.search import contest
from pinochle_engine.arena.workers import in_processes
from pinochle_engine.game import Game
from pinochle_engine.rules import Action, Moon, Phase, PlayOn, Rules
from pinochle_engine.rules.scoring import margin
from pinochle_engine.view import View

Player = Callable[[View], Action]
"""It must pickle, if the match is to use more than one process."""

_DEALS_A_SEED = 2**32


@dataclass(frozen=True)
class MatchResult:
    margins: tuple[float, ...]
    """For each deal, the first player's mean margin over the sides."""

    @property
    def mean(self) -> float:
        return statistics.fmean(self.margins)

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        return statistics.stdev(self.margins) / math.sqrt(len(self.margins))

    @property
    def interval(self) -> tuple[float, float]:
        """95%, by the normal approximation."""
        return self.mean - 1.96 * self.error, self.mean + 1.96 * self.error


def computer(level: Computer) -> Player:
    return partial(choose, level=level)


def play_hand(game: Game, sides: Sequence[Player]) -> Game:
    """The game once its present hand is over."""
    while (seat := game.to_act) is not None:
        game = game.apply(sides[game.rules.side_of(seat)](game.view(seat)))
    return game


def _cards_only(player: Player, view: View) -> Action:
    """Medium settles the contract, and it is always played."""
    if view.table.phase is Phase.SURRENDER:
        return PlayOn()
    if view.table.phase is not Phase.PLAY:
        return choose(view, Level.MEDIUM)
    action = player(view)
    return choose(view, Level.MEDIUM) if action == Moon() else action


def _deal_margin(rules: Rules, first: Player, second: Player, play_only: bool, number: int) -> float:
    if play_only:
        first, second = partial(_cards_only, first), partial(_cards_only, second)
    game = Game.from_seed(rules, number)
    margins = []
    for side in range(rules.sides):
        table = play_hand(game, [first if each == side else second for each in range(rules.sides)]).table
        margins.append(margin(table.counters if play_only else table.scores, side))
    return statistics.fmean(margins)


def _on_one_thread(work: Callable[[int], float], number: int) -> float:
    contest.max_threads = 1  # the other cores have processes of their own
    return work(number)


def margins(
    rules: Rules,
    first: Player,
    second: Player,
    deals: int,
    seed: int = 1,
    *,
    play_only: bool = False,
    workers: int = 1,
) -> Generator[float, None, None]:
    """The first player's margin on each deal in turn, which does not depend on `workers`.

    With `play_only`, all tables have the same contract and only counters are compared.
    """
    play = partial(_deal_margin, rules, first, second, play_only)
    numbers = range(seed * _DEALS_A_SEED, seed * _DEALS_A_SEED + deals)
    if workers == 1:
        yield from map(play, numbers)
    else:
        yield from in_processes(partial(_on_one_thread, play), numbers, min(workers, deals))

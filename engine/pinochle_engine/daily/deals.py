"""Each day's deals, and how a game on them is scored. All of it follows from the date alone."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from pinochle_engine.game import Game
from pinochle_engine.rules import VARIANTS, Action, Rules, make_rules
from pinochle_engine.rules.options import Points
from pinochle_engine.rules.scoring import game_score
from pinochle_engine.view import View

SEAT = 0
"""Where the person sits."""
HANDS = 4
FIRST_DAY = date(2020, 1, 1)

_SEEDS = 10**12
"""How many deal numbers there are for players to share."""

Chooser = Callable[[View], Action]


def hidden_seed(key: str, shelf: int) -> int:
    """A seed above every number by which deals are shared, so that nobody can try its cards out first.

    The days have shelf 1, and the club nights shelf 2.
    """
    return shelf * _SEEDS + int.from_bytes(hashlib.sha256(key.encode()).digest()[:8], "big") % _SEEDS


def play_deal(game: Game, seed: int, choose: Chooser) -> Game:
    """The game once its hand is over; or, if it is over already, the next one."""
    if game.to_act is None:
        game = game.next_from_seed(seed)
    while (seat := game.to_act) is not None:
        game = game.apply(choose(game.view(seat)))
    return game


@dataclass(frozen=True)
class DailyDeals:
    game: str
    day: date

    @cached_property
    def rules(self) -> Rules:
        """The standard rules. A game of four hands has the highest target, so as not to end early."""
        variant = VARIANTS[self.game]
        if variant.standard.has_stock:
            return variant.standard
        targets = next(o.allowed for o in variant.options if isinstance(o, Points) and o.key == "target")
        return make_rules(self.game, {"target": targets[-1]})

    @property
    def seed(self) -> int:
        return hidden_seed(f"daily {self.game} {self.day.isoformat()}", 1)

    @property
    def hand_limit(self) -> int | None:
        return None if self.rules.has_stock else HANDS

    def begin(self) -> Game:
        return Game.from_seed(self.rules, self.seed)

    def is_over(self, game: Game) -> bool:
        return game.over or (game.table.result is not None and len(game.hands) == self.hand_limit)

    def score(self, scores: Sequence[int]) -> int:
        """The margin over the best of the other sides; in a game with a stock, the game score."""
        side = self.rules.side_of(SEAT)
        if self.rules.has_stock:
            return game_score(self.rules, scores, side).total
        return scores[side] - max(score for other, score in enumerate(scores) if other != side)

    def play(self, person: Chooser, computer: Chooser) -> Game:
        """The whole game, with `person` choosing in the person's seat and `computer` in the others."""
        game = self.begin()
        while not self.is_over(game):
            game = play_deal(game, self.seed, lambda view: (person if view.seat == SEAT else computer)(view))
        return game

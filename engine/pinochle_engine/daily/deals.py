"""Each day's deals, and how a game on them is scored. All of it follows from the date alone."""

import hashlib
from collections.abc import Callable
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
"""How many deal numbers there are for players to share. As many again follow them, for the days."""

Chooser = Callable[[View], Action]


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
        """Above every number by which deals are shared, so that nobody can try a day's cards out first."""
        digest = hashlib.sha256(f"daily {self.game} {self.day.isoformat()}".encode()).digest()
        return _SEEDS + int.from_bytes(digest[:8], "big") % _SEEDS

    @property
    def hand_limit(self) -> int | None:
        return None if self.rules.has_stock else HANDS

    def begin(self) -> Game:
        return Game.from_seed(self.rules, self.seed)

    def is_over(self, game: Game) -> bool:
        return game.over or (game.table.result is not None and len(game.hands) == self.hand_limit)

    def score(self, game: Game) -> int:
        """The margin over the best of the other sides; in a game with a stock, the game score."""
        side = self.rules.side_of(SEAT)
        if self.rules.has_stock:
            return game_score(self.rules, game.scores, side).total
        return game.scores[side] - max(score for other, score in enumerate(game.scores) if other != side)

    def play(self, person: Chooser, computer: Chooser) -> Game:
        """The whole game, with `person` choosing in the person's seat and `computer` in the others."""
        game = self.begin()
        while not self.is_over(game):
            if game.to_act is None:
                game = game.next_from_seed(self.seed)
            else:
                game = game.apply((person if game.to_act == SEAT else computer)(game.view(game.to_act)))
        return game

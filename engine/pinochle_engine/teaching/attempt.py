"""A hand that the learner plays freely, and can lose.

The other seats play as Easy does, each from its own view. Its rules of thumb for the cards are those that the
course teaches, and no trained network has a part in them, so a lesson goes the same way in every release.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game
from pinochle_engine.rules import Action, Card, Outcome, Play
from pinochle_engine.teaching.plan import advice_for
from pinochle_engine.teaching.positions import LEARNER
from pinochle_engine.view import View


@dataclass(frozen=True)
class Attempt:
    """At the learner's turn, or at the end. The learner is the bidder, or with a stock is close to game."""

    game: Game
    before: "Attempt | None" = None
    """At the learner's previous turn."""
    played: Card | None = None
    """The learner's card at that turn."""
    since: tuple[Game, ...] = ()
    """After that card, and after each of the others' that followed."""

    @property
    def view(self) -> View:
        return self.game.view(LEARNER)

    @property
    def won(self) -> bool:
        result = self.game.table.result
        return bool(result and (result.outcome is Outcome.MADE or result.winner == LEARNER))

    @property
    def over(self) -> bool:
        """A bid that is out of reach is not played on."""
        return self.game.to_act is None or self.game.table.out_of_reach

    def after(self, action: Action) -> "Attempt":
        assert isinstance(action, Play)
        games = [self.game.apply(action)]
        while (seat := games[-1].to_act) not in (None, LEARNER) and not games[-1].table.out_of_reach:
            assert seat is not None
            games.append(games[-1].apply(choose(games[-1].view(seat), Level.EASY)))
        return Attempt(games[-1], self, action.card, tuple(games))

    def by_the_plan(self) -> "Attempt":
        """The end that it comes to if the learner takes every hint from here."""
        attempt = self
        while not attempt.over:
            attempt = attempt.after(Play(advice_for(attempt.view).cards[0]))
        return attempt

    def backward(self) -> Iterator["Attempt"]:
        """This turn and each earlier one, but for the first."""
        attempt = self
        while attempt.before:
            yield attempt
            attempt = attempt.before

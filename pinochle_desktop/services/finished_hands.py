"""What the screens may have of a game's cards."""

from dataclasses import dataclass

from pinochle_desktop.controller.claims import steps_to_grade
from pinochle_desktop.sitting import Player, Sitting, WithPlayers
from pinochle_engine.game import Game
from pinochle_engine.rules.checks import unchecked


@dataclass(frozen=True)
class FinishedHands(WithPlayers):
    """A game without its hand in progress, and without the seed from which its later deals follow."""

    game_id: str
    game: Game
    players: tuple[Player, ...]

    @classmethod
    def of(cls, sitting: Sitting) -> "FinishedHands":
        hands = tuple(hand for hand in sitting.game.hands if hand.table.result)
        game = unchecked(Game, hands=hands, ended_by_agreement=False)  # there may be no hand yet
        return cls(sitting.id, game, sitting.players)

    @property
    def numbers(self) -> range:
        """Indices into `game.hands`. In a game's first hand there are none."""
        return range(len(self.game.hands))

    def steps_to_grade(self, number: int) -> range:
        return steps_to_grade(self.game, number, self.players)

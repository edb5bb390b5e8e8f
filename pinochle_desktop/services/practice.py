"""Sittings that are begun to learn from: lessons, and positions played again."""

from dataclasses import replace
from itertools import islice

from pinochle_desktop.services.finished_hands import FinishedHands
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Kind, Player, Sitting
from pinochle_engine.ai import Level
from pinochle_engine.rules import make_rules


def lesson(game: str, settings: Settings) -> Sitting:
    """One hand by the standard rules, with a sound partner and gentle opponents."""
    from pinochle_engine.teaching.guided_hand import SEEDS  # not needed at launch

    rules = make_rules(game)
    players = settings.changed(partner_level=Level.MEDIUM, opponent_level=Level.EASY).against_computers(rules)
    return replace(Sitting.new(rules, players, SEEDS[game]), kind=Kind.LESSON, hand_limit=1)


def play_on_from(hands: FinishedHands, number: int, step: int, seat: int) -> Sitting:
    """The rest of one hand from a step of its review, as practice. Medium stands in for other people.

    It has a seed of its own and ends with the hand, so it gives away none of the game's later deals.
    """
    game = next(islice(hands.game.states(number), step, None))
    players = tuple(
        Player(player.name, None if index == seat else player.level or Level.MEDIUM)
        for index, player in enumerate(hands.players)
    )
    return Sitting(game, players, kind=Kind.PRACTICE, hand_limit=number + 1)

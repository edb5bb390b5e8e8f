"""A player's rating in one game, worked out afresh from the stored grades."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from pinochle_desktop.storage.learning import GradedHand
from pinochle_engine.club.rating import (
    LATEST_HANDS,
    LEAST_HANDS,
    Demerits,
    Rating,
    demerits,
    is_call,
    is_rated,
    ladder,
)
from pinochle_engine.review.hand_review import Skill

_MOST_POINTS = 30


@dataclass(frozen=True)
class PlayerRating:
    hands: int
    """How many it is of, or will be."""
    rating: Rating | None
    """None with too few hands."""
    skills: dict[Skill, Rating | None]
    """None for one that no hand has called on."""
    history: list[tuple[date, Rating]]
    """As it stood after evenly spaced hands, from its first showing until now."""


def _demerits(hand: GradedHand) -> Demerits:
    faults = ((choice is not None and is_call(choice), loss) for choice, loss in hand.faults)
    return demerits(hand.rules, hand.seat, hand.bidder, hand.outcome, faults)


def player_rating(game: str, graded: Sequence[GradedHand]) -> PlayerRating:
    """`graded` are the earliest first."""
    scale, rated = ladder(game), [hand for hand in graded if is_rated(hand.outcome, hand.decisions)]
    hands = [_demerits(hand) for hand in rated]
    if len(hands) < LEAST_HANDS:
        return PlayerRating(len(hands), None, {}, [])
    span = len(hands) - LEAST_HANDS
    ends = sorted({LEAST_HANDS + round(span * at / (_MOST_POINTS - 1)) for at in range(_MOST_POINTS)})
    history = [
        (rated[end - 1].day, rating) for end in ends if (rating := scale.rate(hands[:end][-LATEST_HANDS:]))
    ]
    latest = hands[-LATEST_HANDS:]
    skills = {skill: scale.rate(latest, skill) for skill in scale.skills}
    return PlayerRating(len(latest), history[-1][1], skills, history)

"""Reviews of finished hands, and their way into the statistics."""

import threading
from collections.abc import Callable

from pinochle_desktop import storage
from pinochle_desktop.services.finished_hands import FinishedHands
from pinochle_desktop.storage import Store
from pinochle_engine.ai import compiled
from pinochle_engine.review.hand_review import Review, review
from pinochle_engine.rules import Action, Bury, Give, Held, LayMeld, Play, Seat

Progress = Callable[[int, int], None]


def cards_in(action: Action) -> tuple[Held, ...]:
    """The cards to light for an action."""
    if isinstance(action, Play):
        return (Held(action.card, action.place),)
    if isinstance(action, Give | Bury):
        return tuple(map(Held, action.cards))
    return action.cards if isinstance(action, LayMeld) else ()


def review_hand(
    hands: FinishedHands, number: int, seat: Seat, cancel: threading.Event, progress: Progress
) -> Review:
    return review(hands.game, number, seat, cancel, progress)


def keep(store: Store, hands: FinishedHands, number: int, found: Review) -> None:
    """The interpreted kernel's grades are too rough to keep."""
    if found.seat in hands.people and compiled():
        store.reviews.put(hands.game_id, number, found.seat, storage.HandLoss(found.loss, found.decisions))

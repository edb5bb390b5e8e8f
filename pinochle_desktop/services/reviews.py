"""Reviews of finished hands, and their way into the statistics."""

import threading
from collections.abc import Callable

from pinochle_desktop import storage
from pinochle_desktop.services.finished_hands import FinishedHands
from pinochle_desktop.storage import Filter, StorageError, Store
from pinochle_engine.review.hand_review import Review, grade_seat, review, steps_of, total_loss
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
    if found.seat in hands.people:
        store.reviews.put(hands.game_id, number, found.seat, storage.HandLoss(found.loss, found.decisions))


def catch_up(store: Store, chosen: Filter, limit: int, cancel: threading.Event, progress: Progress) -> None:
    """Grade the latest hands that have no review yet. Each is stored as soon as it is done."""
    waiting = store.statistics.unreviewed(chosen, limit)
    for count, (game_id, number, seat) in enumerate(waiting):
        progress(count, len(waiting))
        try:
            game = store.history.load(game_id).game
        except StorageError:  # the history says why, to a player who opens that game
            continue
        grades = grade_seat(steps_of(game, number), seat, cancel)
        store.reviews.put(game_id, number, seat, storage.HandLoss(*total_loss(grades)))

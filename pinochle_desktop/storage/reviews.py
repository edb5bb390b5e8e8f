"""What a person's decisions in a hand cost, as the review graded them."""

from dataclasses import dataclass

from pinochle_desktop.storage.database import Database
from pinochle_engine.rules import Seat


@dataclass(frozen=True)
class HandLoss:
    loss: float
    """In points, summed over the decisions."""
    decisions: int


class Reviews:
    """`hand` is an index into `game.hands`. A review goes when an undo cuts its hand."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, game_id: str, hand: int, seat: Seat, review: HandLoss) -> None:
        """Does nothing unless that hand is stored and finished."""
        query = """
            INSERT OR REPLACE INTO reviews (key, number, seat, loss, decisions)
            SELECT key, number, ?, ?, ? FROM games JOIN hands USING (key) WHERE id = ? AND number = ?
        """
        values = [seat, review.loss, review.decisions, game_id, hand]
        self._database.change(query, *values)

    def get(self, game_id: str, hand: int, seat: Seat) -> HandLoss | None:
        query = """
            SELECT loss, decisions FROM games JOIN reviews USING (key)
            WHERE id = ? AND number = ? AND seat = ?
        """
        row = self._database.row(query, game_id, hand, seat)
        return None if row is None else HandLoss(*row)

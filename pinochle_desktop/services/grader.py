"""Grades people's finished hands a decision at a time, so that it can give way at any moment."""

import threading
from dataclasses import dataclass, field
from datetime import date

from pinochle_desktop.storage import Filter, StorageError, Store
from pinochle_desktop.storage.learning import Fault, PlayedHand
from pinochle_engine.ai import compiled
from pinochle_engine.review.explanation import explain
from pinochle_engine.review.grading import grade
from pinochle_engine.rules import Action
from pinochle_engine.teaching.puzzles import costs_in
from pinochle_engine.view import View


@dataclass
class _UnderWay:
    hand: PlayedHand
    decisions: list[tuple[int, View, Action]]
    """Each with its action's number in the hand. A turn with one legal move is no decision."""
    graded: int = 0
    faults: list[Fault] = field(default_factory=list)


class Grader:
    """Any thread may call. It gives the same grades as the review."""

    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, threading.Lock()
        self._under_way: _UnderWay | None = None
        self._unreadable: set[PlayedHand] = set()

    def waiting(self, chosen: Filter) -> list[PlayedHand]:
        """With the interpreted kernel there are none: its grades are too rough to keep."""
        ungraded = self._store.learning.ungraded(chosen) if compiled() else []
        return [hand for hand in ungraded if hand not in self._unreadable]

    def step(self, chosen: Filter, today: date, cancel: threading.Event) -> bool:
        """Take up the latest waiting hand, or grade one decision of it. False if there is nothing to do."""
        with self._lock:
            if (work := self._under_way) is None:
                waiting = self.waiting(chosen)
                self._under_way = self._take_up(waiting[0]) if waiting else None
                return bool(waiting)
            if work.graded < len(work.decisions):
                number, view, action = work.decisions[work.graded]
                found = grade(view, action, cancel)
                if found.loss:
                    idea, due = explain(found, cancel).idea, today if found.costly else None
                    work.faults.append(Fault(number, idea, found.loss, costs_in(found), due))
                work.graded += 1
            else:
                self._store.learning.keep_grades(work.hand, work.faults, work.graded)
                self._under_way = None
            return True

    def _take_up(self, hand: PlayedHand) -> _UnderWay | None:
        try:
            game = self._store.history.load(hand.game_id).game
            turns = zip(game.states(hand.number), game.hands[hand.number].actions, strict=False)
            decisions = [
                (number, state.view(hand.seat), action)
                for number, (state, action) in enumerate(turns, 1)
                if state.to_act == hand.seat and len(state.legal) > 1
            ]
        except (StorageError, IndexError):  # damaged, which the history tells of, or undone a moment ago
            self._unreadable.add(hand)
            return None
        return _UnderWay(hand, decisions)

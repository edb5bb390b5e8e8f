"""Club nights without a window, against a field that takes no time to think."""

from collections import deque
from collections.abc import Callable
from datetime import date
from threading import Event
from types import SimpleNamespace
from typing import Any

from pinochle_desktop.controller.loop import Choose, Controller
from pinochle_desktop.services.games import Games, keep
from pinochle_desktop.services.nights import Evening
from pinochle_desktop.storage import Store
from pinochle_engine.ai.levels import Computer
from pinochle_engine.club.night import Night, club_rules
from pinochle_engine.rules import Action, Bid, make_rules
from pinochle_engine.view import View
from tests.sittings import stepped

DAY = date(2026, 12, 25)


def at_a_glance(view: View, computer: Computer, seed: int, cancel: Event) -> Action:
    """A legal move that follows from the view and the player. Nobody bids who need not."""
    legal = [action for action in view.legal if not isinstance(action, Bid)] or view.legal[:1]
    return legal[(len(view.events) + len(computer)) % len(legal)]


class ClubRig:
    """The program's services on a store. Jobs wait in a queue, and run when they are asked to."""

    def __init__(self, store: Store, elsewhere: Choose = at_a_glance) -> None:
        self.store, self.jobs = store, deque[tuple[Event, Callable[..., Any], Callable[..., Any]]]()
        self.controller = Controller(self._start_job, lambda sitting: keep(store, sitting))
        self.games = Games(self.controller, store, elsewhere)
        self.games.wake()
        self.club = self.games.club

    def _start_job(self, work: Callable[..., Any], done: Callable[..., Any]) -> Any:
        self.jobs.append((cancel := Event(), work, done))
        return SimpleNamespace(cancel=cancel.set)

    def run_jobs(self, most: int = 10_000) -> None:
        for _ in range(most):
            if not self.jobs:
                return
            cancel, work, done = self.jobs.popleft()
            if not cancel.is_set():
                done(work(cancel, None))

    def enter(
        self,
        game: str = "partnership",
        seed: int = 1,
        *,
        duplicate: bool = False,
        profile: str = "Ann",
        **rules: object,
    ) -> str:
        return self.club.enter(profile, Night(club_rules(make_rules(game, rules)), 3, duplicate, seed), DAY)

    def play(self, deals: int = 99) -> None:
        """Plays on at the person's table until so many more deals have ended, or the round has."""
        sitting = self.controller.sitting
        assert sitting is not None
        while deals and not sitting.over:
            sitting = stepped(sitting)
            deals -= sitting.game.table.result is not None
        self.controller.start(sitting)

    def play_round(self, night_id: str) -> Evening:
        self.club.take_seat(night_id)
        self.games.follow_table()
        self.run_jobs()
        self.play()
        return self.club.evening(night_id)

    def play_night(self, night_id: str) -> Evening:
        while not (evening := self.club.evening(night_id)).over:
            self.play_round(night_id)
        return evening

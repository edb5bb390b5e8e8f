"""Plays the tables at which no person sits, in the background, and stores each deal as it ends."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from pinochle_desktop.background import Job
from pinochle_desktop.controller.loop import Choose
from pinochle_desktop.storage import Store
from pinochle_desktop.storage.nights import OWN_TABLE
from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.levels import Computer
from pinochle_engine.ai.regulars import level_of
from pinochle_engine.club.tables import ClubTable, Sheet, daily_tables
from pinochle_engine.daily.deals import SEAT, DailyDeals
from pinochle_engine.game import Game
from pinochle_engine.rules import Action
from pinochle_engine.view import View

_SHEET = TypeAdapter(Sheet)


def without_search(view: View, computer: Computer, seed: int, cancel: threading.Event) -> Action:
    """Medium stands in for the regulars who take time to think."""
    return choose(view, Level.MEDIUM if level_of(computer) is Level.HARD else computer, seed, cancel)


def host_of(table: ClubTable) -> str:
    return table.players[SEAT] or OWN_TABLE


@dataclass(frozen=True)
class Round:
    """The tables that play at one time: in a round of a night, or on a day's deals."""

    event: str
    number: int
    tables: tuple[ClubTable, ...]

    @classmethod
    def of_day(cls, daily: DailyDeals) -> "Round":
        return cls(f"{daily.day.isoformat()} {daily.game}", 0, daily_tables(daily))

    def sheets(self, store: Store) -> list[Sheet]:
        """In the order of `tables`. One that is damaged counts as blank, and so is played again."""
        sheets: dict[str, Sheet] = {}
        for host, text in store.nights.sheets(self.event, self.number).items():
            with suppress(ValidationError):
                sheets[host] = _SHEET.validate_json(text)
        return [sheets.get(host_of(table), Sheet()) for table in self.tables]

    def keep(self, store: Store, table: ClubTable, sheet: Sheet, game_id: str | None = None) -> None:
        text = _SHEET.dump_json(sheet).decode()
        store.nights.keep_sheet(self.event, self.number, host_of(table), text, game_id)


class OtherTables:
    """One deal is played at a time, at the table that is furthest behind.

    A regular's choice depends only on the view, so a deal that a crash cuts off comes out the same next time.
    """

    def __init__(self, store: Store, start_job: Callable[..., Job], chooser: Choose) -> None:
        self._store, self._start_job, self._choose = store, start_job, chooser
        self.deals_played = 0
        """It rises whenever there is something new to show."""
        self._rounds: Sequence[Round] = ()
        self._awaited: tuple[Round, int | None] | None = None
        self._job: Job | None = None
        self._playing: Round | None = None
        self._games: dict[ClubTable, Game] = {}
        """The unfinished tables as they stand, which spares playing their sheets again before each deal."""

    def play(self, rounds: Sequence[Round]) -> None:
        """These rounds, one after another, in place of any that were asked for before."""
        if rounds != self._rounds:
            going_on = bool(self._job and rounds and self._playing == rounds[0])
            self._rounds = rounds
            if not going_on:
                self._games.clear()
                self._awaited = None
                self._go_on()

    def hurry(self, awaited: Round, deals: int | None = None) -> None:
        """Somebody is kept waiting: have that many deals played at each table, or all, without search."""
        if self._awaited != (awaited, deals):
            self._awaited = awaited, deals
            self._go_on()

    def _furthest_behind(self, round_: Round, deals: int | None = None) -> tuple[ClubTable, Sheet] | None:
        behind = [
            (table, sheet)
            for table, sheet in zip(round_.tables, round_.sheets(self._store), strict=True)
            if host_of(table) != OWN_TABLE
            and not sheet.over
            and (deals is None or len(sheet.results) < deals)
        ]
        return min(behind, key=lambda pair: len(pair[1].results), default=None)

    def _go_on(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        if self._awaited and (behind := self._furthest_behind(*self._awaited)):
            self._deal(self._awaited[0], *behind, without_search)
            return
        self._awaited = None
        for round_ in self._rounds:
            if behind := self._furthest_behind(round_):
                self._deal(round_, *behind, self._choose)
                return

    def _deal(self, round_: Round, table: ClubTable, sheet: Sheet, chooser: Choose) -> None:
        known = self._games.get(table)

        def work(cancel: threading.Event, _: object) -> tuple[Game, Sheet]:
            def move(view: View) -> Action:
                computer = table.players[view.seat]
                assert computer is not None
                return chooser(view, computer, 0, cancel)

            game = known if known and len(known.hands) == len(sheet.moves) else table.replayed(sheet.moves)
            game = table.play_deal(game, move)
            return game, table.written(sheet, game)

        def done(played: tuple[Game, Sheet]) -> None:
            self._games[table], longer = played
            if longer.over:
                del self._games[table]
            round_.keep(self._store, table, longer)
            self.deals_played += 1
            self._go_on()

        self._playing, self._job = round_, self._start_job(work, done)

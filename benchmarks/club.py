"""How fast the club opens after ten years of weekly nights, and the longest wait for the standings.

python -m benchmarks.club [--nights 520] [--part opening|waiting]
"""

import argparse
import sqlite3
import sys
import time
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from benchmarks.storage import milliseconds
from benchmarks.window import opened
from pinochle_desktop.services import nights
from pinochle_desktop.sitting import Sitting, fresh_id
from pinochle_desktop.startup.inspection import InspectedWindow
from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.storage import Store
from pinochle_desktop.storage.nights import StoredNight
from pinochle_desktop.storage.rows import Version, store_sitting
from pinochle_desktop.ui.club.lobby import ClubDialog, Page, open_night
from pinochle_desktop.ui.club.night import NightDialog
from pinochle_engine.club.night import Night, club_rules
from pinochle_engine.club.numbers import number_of
from pinochle_engine.club.standings import SEASON_NIGHTS
from pinochle_engine.rules import VARIANTS, make_rules
from tests.nights import ClubRig
from tests.sittings import played
from tests.ui.club_walk import front

MOST_WAIT = 2.0
MOST_RATIO = 1.25


def copy_night(store: Store, model: nights.Evening, copies: int) -> None:
    """Earlier weeks' nights, each with the model's games, sheets and totals under a number of its own."""
    rounds = range(model.night.rounds)
    games = [store.history.load(store.nights.game_id(model.stored.id, n) or "") for n in rounds]
    for week in range(copies):
        number, day = number_of(replace(model.night, seed=week + 2)), date(2017, 1, 1) + timedelta(weeks=week)
        season, in_season = divmod(week + 1, SEASON_NIGHTS)
        last = 1 if in_season == SEASON_NIGHTS - 1 else None
        night = replace(
            model.stored, id=fresh_id(), number=number, day=day, season=season + 1, season_place=last
        )
        copied = [replace(game, id=fresh_id(), night=night.id) for game in games]

        def write(db: sqlite3.Connection, night: StoredNight = night, copied: list[Sitting] = copied) -> None:
            for game in copied:
                store_sitting(db, Version(game), night.day)
            query = "INSERT INTO sheets SELECT ?, round, host, sheet, game_id FROM sheets WHERE event = ?"
            db.execute(query, [night.id, model.stored.id])
            query = """
                INSERT INTO nights SELECT ?, profile, ?, game, duplicate, ?, ?, place, totals, ?
                FROM nights WHERE id = ?
            """
            db.execute(
                query,
                [night.id, night.number, str(night.day), night.season, night.season_place, model.stored.id],
            )

        store._database.write(write, settle=False)


def _opening_times(window: InspectedWindow, night_id: str) -> dict[str, float]:
    def shown() -> None:
        front().grab()
        front().reject()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def page(which: Page) -> None:
        ClubDialog(window.context, None, which).open()
        shown()

    def night() -> None:
        open_night(window.context, night_id)
        shown()

    def home() -> None:
        window.commands.home()
        window.grab()

    window.store.back_up()
    times = {which.name.lower(): milliseconds(partial(page, which), 11) for which in Page}
    return times | {"a night": milliseconds(night, 11), "the home screen": milliseconds(home, 11)}


def opening(window: InspectedWindow, count: int) -> bool:
    rig = ClubRig(window.store)
    model = rig.play_night(rig.enter(duplicate=True, profile=window.settings.own_name))
    one = _opening_times(window, model.stored.id)
    copy_night(window.store, model, count - 1)
    many = _opening_times(window, model.stored.id)
    print(f"{'ms to open':18}{'1 night':>10}{f'{count} nights':>12}{'ratio':>8}")
    for name in one:
        print(f"{name:18}{one[name]:10.1f}{many[name]:12.1f}{many[name] / one[name]:8.2f}")
    return all(many[name] / one[name] <= MOST_RATIO for name in one)


def waiting(window: InspectedWindow) -> bool:
    """Worse than any person can meet: the round is over before another table has played a card."""
    club, waits = window.context.games.club, []
    for game in VARIANTS:
        night_id = club.enter("Quick", Night(club_rules(make_rules(game)), 3, True, 1), date.today())
        window.start(played(nights.sitting_for(window.store, club.evening(night_id).stored, 0), 99))
        start = time.perf_counter()
        open_night(window.context, night_id)
        dialog = front()
        assert isinstance(dialog, NightDialog)
        while dialog.evening.waiting:
            idle(10)
        waits.append(time.perf_counter() - start)
        print(f"{game:14} the standings came after {waits[-1]:.2f} s")
        dialog.reject()
        club.stop()
    return max(waits) <= MOST_WAIT


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--nights", type=int, default=520)
    parser.add_argument("--part", choices=("opening", "waiting"))
    arguments = parser.parse_args()
    with opened(["1920x1080"], volume=0) as window:
        opens_well = arguments.part == "waiting" or opening(window, arguments.nights)
        waits_little = arguments.part == "opening" or waiting(window)
    return 0 if opens_well and waits_little else 1


if __name__ == "__main__":
    sys.exit(main())

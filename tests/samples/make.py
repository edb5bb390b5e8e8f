"""Writes samples of the present formats: `python -m tests.samples.make`.

They are made from those of format 1, which are upgraded and then played on. Run it when a format's version
is raised, and again whenever that version changes before its release. A released sample is never rewritten.
"""

import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

from pinochle_desktop.services import nights
from pinochle_desktop.storage import Filter, Store, preferences, schema
from pinochle_desktop.storage.learning import Fault
from pinochle_desktop.storage.pads import KeptPad
from pinochle_engine.rules import Suit, make_rules
from pinochle_engine.view.pad import Line, Pad
from pinochle_engine.words.typed_score import Typed
from tests.nights import ClubRig
from tests.sittings import after

SAMPLES = Path(__file__).parent
DAY = date(2026, 12, 25)
RELEASED = 2
"""The highest version of any format that has been released."""


def main() -> None:
    if len(schema.MIGRATIONS) <= RELEASED:
        raise SystemExit("The database’s present format is released, so its sample stays as it is.")
    with tempfile.TemporaryDirectory() as scratch:
        folder, version = Path(scratch), len(schema.MIGRATIONS)
        shutil.copyfile(SAMPLES / "games-1.sqlite3", folder / "games.sqlite3")
        shutil.copyfile(SAMPLES / "settings-1.json", folder / "settings.json")
        with closing(Store(folder, print)) as store:
            on_table, club = after(store.current(), 3), ClubRig(store)
            night = club.play_night(club.enter("three_handed", duplicate=True, profile="Zoë"))
            friends = replace(club.club.result(night.stored.id), name="Bo")
            nights.keep_friend(store, friends, friends.sheets())
            club.play_round(club.enter("partnership", profile="Zoë"))
            store.autosave(on_table)
            rules, line = (
                make_rules("partnership"),
                Line(0, (190, 40), (150, 100), bidder=0, bid=300, trump=Suit.SPADES),
            )
            store.pads.keep(KeptPad(Pad(rules, (line,)), ("Zoë", "Bo", "Cy", "Di"), Typed.blank(rules, 1)))
            store.save_settings(store.settings.changed(people=("", "", "Bo", "")))
            store.learning.finish_lesson("Zoë", "partnership", "cards")
            store.learning.note_puzzle("Zoë", "partnership 1 6", DAY, solved=True)
            fault = Fault(1, "bid_low", 30.0, {"pass": 0, "bid 250": 30.0}, DAY)
            store.learning.keep_grades(store.learning.ungraded(Filter("Zoë", "partnership"))[0], [fault], 9)
            store.backups.write(SAMPLES / f"backup-{version}.zip")
        shutil.copyfile(folder / "games.sqlite3", SAMPLES / f"games-{version}.sqlite3")
        if preferences.FORMAT > RELEASED:
            shutil.copyfile(folder / "settings.json", SAMPLES / f"settings-{preferences.FORMAT}.json")


if __name__ == "__main__":
    main()

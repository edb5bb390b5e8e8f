"""Walks every screen of the club, for the screenshots and the checks of clipping."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count

from PySide6.QtWidgets import QApplication, QDialog

from pinochle_desktop.services import nights
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.ui.club.compare import CompareDialog
from pinochle_desktop.ui.club.lobby import ClubDialog, Page, open_night
from pinochle_desktop.ui.club.night import NightDialog
from pinochle_engine.club.night import Night, club_rules
from pinochle_engine.club.numbers import number_of
from pinochle_engine.rules import Rules
from tests.sittings import after


def front() -> QDialog:
    idle(1)
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, QDialog)
    return dialog


def club_screens(pilot: Pilot, rules: Rules, rounds: int = 3) -> Iterator[str]:
    """A whole duplicate night. Each name is yielded while its screen is showing."""
    window = pilot.window
    club, person = window.context.games.club, window.settings.own_name
    fresh = (Night(club_rules(rules), rounds, True, seed) for seed in count())
    night = next(each for each in fresh if not window.store.nights.with_number(person, number_of(each)))
    night_id = club.enter(person, night, date.today())

    def room() -> NightDialog:
        open_night(window.context, night_id)
        dialog = front()
        assert isinstance(dialog, NightDialog)
        pilot.wait(lambda: not dialog.evening.waiting, "the other tables")
        return dialog

    for number in range(rounds):
        dialog = room()
        if number in (0, rounds - 1):
            yield f"club-before-round-{number + 1}"
        pilot.press("go on", dialog)
        assert window.sitting is not None
        window.start(after(window.sitting))
    dialog = room()
    result = replace(club.result(night_id), name="Wolfgang Maximilian Walz")
    nights.keep_friend(window.store, result, result.sheets())
    dialog.reject()
    window.context.games.show_again()
    pilot.settle()
    yield "club-round-over"
    dialog = room()
    yield "club-ending"
    pilot.press("compare", dialog)
    tables = front()
    assert isinstance(tables, CompareDialog)
    yield "club-compare"
    pilot.press("step through", tables)
    for _ in range(2):
        pilot.press("next trick", front()) if pilot.button("next trick", front()).isEnabled() else None
    yield "club-side-by-side"
    for _ in range(2):
        front().reject()
    pilot.press("season", dialog)
    lobby = front()
    assert isinstance(lobby, ClubDialog)
    for page in Page:
        lobby.tabs.setCurrentIndex(page)
        idle(1)
        yield f"club-{page.name.lower()}"
    lobby.reject()

"""The page "My partner and I", and the games that keep what it says."""

from dataclasses import asdict
from datetime import date

from PySide6.QtWidgets import QCheckBox, QWidget

from pinochle_desktop.services import daily_play
from pinochle_desktop.ui.kit.fields import Choice
from pinochle_engine.daily.deals import DailyDeals
from pinochle_engine.view import Agreements

OURS = Agreements(bold=True, meld_jumps=True, save=False)


def test_every_agreement_has_a_field_and_one_button_makes_all_standard(window, pilot, menu):
    window.change_settings(window.settings.changed(agreements=OURS))
    dialog = menu("preferences")
    assert all(dialog.findChild(QWidget, key) for key in asdict(OURS))
    assert dialog.findChild(QCheckBox, "meld_jumps").isChecked()
    dialog.tabs.setCurrentIndex(2)
    pilot.press("standard agreements", dialog)
    pilot.press("ok", dialog)
    assert window.settings.agreements == Agreements()


def test_new_agreements_begin_with_the_next_game_and_stay_with_it(window, pilot, begin, menu, top):
    begin()
    dialog = menu("preferences")
    dialog.findChild(Choice, "bold").choose(True)
    for key in ("meld_jumps", "save"):
        dialog.findChild(QCheckBox, key).toggle()
    pilot.press("ok", dialog)
    assert window.sitting.game.table.agreements == (Agreements(), Agreements())
    pilot.press("yes", top())
    assert pilot.settle().table.agreements == (OURS, Agreements())

    window.change_settings(window.settings.changed(agreements=Agreements()))
    assert window.store.history.load(window.sitting.id).game.table.agreements == (OURS, Agreements())


def test_the_daily_deals_are_played_by_the_standard_agreements(window):
    window.change_settings(window.settings.changed(agreements=OURS))
    day = date(2026, 1, 5)
    sitting = daily_play.sitting_for(window.store, DailyDeals("partnership", day), "You", day)
    assert set(sitting.game.table.agreements) == {Agreements()}

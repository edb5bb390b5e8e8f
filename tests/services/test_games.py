from datetime import date

import pytest

from pinochle_desktop.controller import Controls
from pinochle_desktop.controller.loop import Controller
from pinochle_desktop.services import daily_play
from pinochle_desktop.services.games import keep
from pinochle_desktop.services.sealing import sealed
from pinochle_engine.daily.deals import DailyDeals
from tests.sittings import played

DAY = date(2026, 12, 25)


def test_a_daily_result_is_recorded_as_its_last_move_is_saved_with_no_screen_involved(store):
    daily = DailyDeals("partnership", DAY)
    keep(store, begun := played(daily_play.sitting_for(store, daily, "Ann", DAY), 1))
    assert store.daily.results(DAY, "partnership") == []
    keep(store, finished := played(begun, 99))
    assert [result.score for result in store.daily.results(DAY, "partnership")] == [
        daily.score(finished.game.scores)
    ]


@pytest.mark.parametrize("name", ["sitting", "start", "_game", "_start_job"])
def test_a_sealed_service_offers_only_its_interface(name):
    controls = sealed(Controller(start_job=None, save=None), Controls)
    controls.undo()
    assert not hasattr(controls, name) and not hasattr(controls.undo, "__self__")

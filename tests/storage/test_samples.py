"""Files as each released version wrote them. They must open for ever: add samples, never change one."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from pinochle_desktop.services.nights import evening
from pinochle_desktop.storage import Filter
from pinochle_desktop.storage.files import import_rule_set, open_record
from pinochle_desktop.storage.statistics import Averages
from tests.sittings import progress

SAMPLES = Path(__file__).parent.parent / "samples"


def is_the_sample_game(sitting):
    game = sitting.game
    return (sitting.names[0], game.scores, str(game.hand.actions[-1])) == ("Zoë", (-250, 160), "play JC")


def test_the_first_data_folder(launch, folder, notices):
    folder.mkdir()
    shutil.copyfile(SAMPLES / "games-1.sqlite3", folder / "games.sqlite3")
    shutil.copyfile(SAMPLES / "settings-1.json", folder / "settings.json")
    store, day = launch(), date(2026, 12, 25)
    settings, (save,) = store.settings, store.saves.all()
    assert (settings.own_name, settings.volume, settings.rules_for("double_deck").min_bid) == ("Zoë", 20, 40)
    assert settings.rule_sets["Oma’s rules"].rules["passing"] == 3
    assert is_the_sample_game(store.current()) and is_the_sample_game(store.saves.load(save.id))
    assert store.statistics.averages(Filter(game="partnership")) == [Averages("partnership", 1, 70, 120)]
    assert store.learning.review_of(store.current().id, 0, 0) == (12.5, 9)
    assert store.daily.sitting(day, "two_handed", "Zoë").game.scores == (155, 275)
    assert store.daily.results(day, "two_handed")[0].score == 95
    assert notices == []


def test_the_first_record():
    assert is_the_sample_game(open_record(SAMPLES / "record-1.json"))


def test_the_first_rule_set():
    name, rule_set = import_rule_set(SAMPLES / "rule-set-1.json")
    assert (name, rule_set.rules["passing"], rule_set.rules["target"]) == ("Oma’s rules", 3, 1000)


@pytest.mark.parametrize("as_one_file", [False, True])
def test_the_second_data_folder_and_its_backup(launch, folder, notices, as_one_file):
    if as_one_file:
        launch().backups.restore(SAMPLES / "backup-2.zip")
    else:
        folder.mkdir()
        shutil.copyfile(SAMPLES / "games-2.sqlite3", folder / "games.sqlite3")
        shutil.copyfile(SAMPLES / "settings-2.json", folder / "settings.json")
    store = launch()
    (save,) = store.saves.all()
    assert (store.settings.own_name, store.settings.people[2], store.profiles()) == ("Zoë", "Bo", ["Zoë"])
    assert is_the_sample_game(saved := store.saves.load(save.id))
    assert progress(store.current()) == progress(saved) + 3
    assert store.learning.lessons_finished("Zoë", "partnership") == {"cards"}
    assert store.learning.puzzles_tried("Zoë") == {"partnership 1 6": (date(2026, 12, 25), True)}
    ((_, fault),) = store.learning.unlearned("Zoë", "partnership")
    assert (fault.idea, fault.costs) == ("bid_low", {"pass": 0, "bid 250": 30.0})
    assert store.statistics.averages(Filter("Zoë", "partnership")) == [Averages("partnership", 1, 70, 120)]
    assert store.learning.review_of(store.current().id, 0, 0) == (12.5, 9)
    assert store.daily.results(date(2026, 12, 25), "two_handed")[0].score == 95
    assert notices == []


@pytest.mark.parametrize("as_one_file", [False, True])
def test_the_third_data_folder_and_its_backup(launch, folder, notices, as_one_file):
    if as_one_file:
        launch().backups.restore(SAMPLES / "backup-3.zip")
    else:
        folder.mkdir()
        shutil.copyfile(SAMPLES / "games-3.sqlite3", folder / "games.sqlite3")
    store = launch()
    (finished,), (pad,) = store.nights.of_season("Zoë", 1), store.pads.latest()
    ended, under_way = (evening(store, night) for night in (finished, store.nights.latest("Zoë")))
    assert (ended.over, ended.own.scores, finished.place) == (True, (-11, 6, -77), 9)
    assert [name for _, name, _ in ended.friends] == ["Bo"]
    assert (under_way.played, under_way.own.scores, len(under_way.standings)) == (1, (610,), 12)
    assert (pad.names[0], pad.pad.scores) == ("Zoë", (340, 140))
    assert is_the_sample_game(store.saves.load(store.saves.all()[0].id))
    assert store.learning.lessons_finished("Zoë", "partnership") == {"cards"}
    assert notices == []

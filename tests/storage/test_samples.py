"""Files as each released version wrote them. They must open for ever: add samples, never change one."""

import shutil
from datetime import date
from pathlib import Path

from pinochle_desktop.storage import Filter, HandLoss
from pinochle_desktop.storage.files import import_rule_set, open_record
from pinochle_desktop.storage.statistics import Averages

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
    assert store.reviews.get(store.current().id, 0, 0) == HandLoss(12.5, 9)
    assert store.daily.sitting(day, "two_handed", "Zoë").game.scores == (155, 275)
    assert store.daily.results(day, "two_handed")[0].score == 95
    assert notices == []


def test_the_first_record():
    assert is_the_sample_game(open_record(SAMPLES / "record-1.json"))


def test_the_first_rule_set():
    name, rule_set = import_rule_set(SAMPLES / "rule-set-1.json")
    assert (name, rule_set.rules["passing"], rule_set.rules["target"]) == ("Oma’s rules", 3, 1000)

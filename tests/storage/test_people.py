"""Profiles: their identity, and renaming, merging and removing them."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Player
from pinochle_desktop.storage import DailyResult, Filter, Search, Source, StorageError
from pinochle_engine.language import untranslated, use_translator
from tests.sittings import after, begun

DAY = date(2026, 12, 25)


def games_of(store, name):
    return sum(row.games for row in store.statistics.wins(Filter(name)))


def play(store, *names):
    players = {"players": tuple(map(Player, names))} if len(names) > 1 else {}
    store.autosave(sitting := after(begun("two_handed", name=names[0], hand_limit=1, **players)))
    return sitting


@pytest.fixture
def to_german():
    yield lambda: use_translator(lambda text, count: "Du" if text == "You" else text)
    use_translator(untranslated)


def test_a_translation_does_not_hide_the_player_who_gave_no_name(store, to_german):
    play(store, store.settings.own_name)
    to_german()
    play(store, store.settings.own_name)
    assert (store.profiles(), games_of(store, "Du"), store.history.count(Search("du"))) == (["Du"], 2, 2)
    assert [info.names[0] for info in store.history.page()] == ["Du", "Du"]


def test_the_names_of_format_1_become_profiles(launch, folder, notices, to_german):
    shutil.copytree(Path(__file__).parent.parent / "samples" / "unnamed-1", folder)
    launch()
    to_german()
    store = launch()
    assert [(one.name, one.games, one.daily_results) for one in store.people.all()] == [
        ("Du", 5, 1),
        ("Bo", 1, 0),
    ]
    assert games_of(store, "Du") == 2  # one of the three finished games was before a reset
    results = store.daily.results(DAY, "two_handed")
    assert [(one.name, one.score, one.verified) for one in results] == [("Cy", 50, True), ("Du", 40, True)]
    assert (store.saves.all()[0].names[0], store.current().names[0], notices) == ("Du", "Du", [])


def test_a_rename_keeps_the_identity_and_reaches_the_settings(store):
    store.save_settings(Settings(names=("Ann", "Bo", "", ""), people=("", "", "Bo", "")))
    play(store, "Ann", "Bo")
    ids = [person.id for person in store.people.all()]
    store.people.rename("Bo", " Bob ")
    store.people.rename("Ann", "Bo")
    assert [person.id for person in store.people.all()] == ids
    assert store.names_on_table() == ("Bo", "Bob")
    assert (store.settings.names, store.settings.people) == (("Bo", "Bo", "", ""), ("", "", "Bob", ""))
    for name, cause in ("Bob", "already a player"), (" ", "needs a name"):
        with pytest.raises(StorageError, match=cause):
            store.people.rename("Bo", name)


def test_a_merge_joins_the_games_and_keeps_the_first_daily_result(store):
    for name, score in ("Annie", 10), ("Ann", 99):
        sitting = play(store, name)
        store.daily.add(DailyResult(DAY, "two_handed", Source.PROFILE, name, score))
    store.people.merge("Ann", into="Annie")
    store.autosave(sitting)  # the game in play still has the old name
    assert (store.profiles(), games_of(store, "Annie")) == (["Annie"], 2)
    assert [(one.name, one.score) for one in store.daily.results(DAY, "two_handed")] == [("Annie", 10)]


def test_a_removal_spares_shared_games_and_can_be_taken_back(launch, folder):
    store = launch()
    store.saves.add("his", play(store, "Bo"))
    store.daily.add(DailyResult(DAY, "two_handed", Source.PROFILE, "Bo", 1))
    play(store, "Ann", "Bo")
    with pytest.raises(StorageError, match="on the table"):
        store.people.remove("Bo")
    with pytest.raises(StorageError, match="on the table"):
        store.people.merge("Bo", into="Ann")
    play(store, "Ann")
    store.people.remove("Bo")
    store = launch()
    assert (store.profiles(), games_of(store, "Ann"), games_of(store, None)) == (["Ann"], 2, 2)
    assert [info.names for info in store.history.page()] == [("Ann", "Walt"), ("Ann", "Bo")]
    assert store.saves.all() == store.daily.results(DAY, "two_handed") == []
    store.backups.restore(*(folder / "backups").glob("*before-removing*"))
    assert games_of(store, "Bo") == 2


@pytest.mark.parametrize(("name", "into"), [("Ann", "Bo"), ("Bo", "Ann")])
def test_after_a_merge_a_game_between_the_two_counts_once_as_the_kept_one_played_it(store, name, into):
    def figures():
        chosen, statistics = Filter(into), store.statistics
        queries = statistics.wins, statistics.bids, statistics.averages, statistics.losses, statistics.dealt
        statistics.export_csv(path := store.folder / "all.csv", chosen)
        lists = store.learning.ungraded(chosen), store.history.count(Search(into)), path.read_bytes()
        return [query(chosen) for query in queries], lists

    store.save_settings(Settings(names=("Ann", "", "", ""), people=("", "", "Bo", "")))
    sitting = play(store, "Ann", "Bo")
    for seat in 0, 1:
        store.learning.keep_review(sitting.id, 0, seat, 10.0 + seat, 9)
    play(store, "Cy")
    before = figures()
    store.people.merge(name, into)
    assert (figures(), games_of(store, into), games_of(store, None)) == (before, 1, 2)
    assert [(one.name, one.games) for one in store.people.all()] == [("Cy", 1), (into, 1)]
    assert (store.settings.own_name, any(store.settings.people)) == (into, False)


def test_one_person_in_two_seats_counts_once_however_that_came_about(store):
    play(store, "Ann", "Ann")
    assert (games_of(store, "Ann"), store.statistics.dealt(Filter("Ann"))[0].hands) == (1, 1)

import threading
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from pinochle_desktop.services import rating
from pinochle_desktop.services.progress import Progress
from pinochle_desktop.services.rating import player_rating
from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage import Filter, Store
from pinochle_engine.club.rating import FLAWLESS, demerits_in, ladder
from pinochle_engine.review.hand_review import Skill, grade_seat, steps_of
from tests.engine.ai.positions import needs_compiled
from tests.rated_hands import store_graded
from tests.sittings import begun, played

GAME = "partnership"


@pytest.fixture(scope="module")
def hand():
    return played(begun(), 1)


def rated(store, name="Ann", game=GAME):
    return player_rating(game, store.learning.hands_for_rating(name, game))


def test_a_rating_shows_from_the_tenth_hand_with_its_skills_apart(store, hand):
    store_graded(store, hand, 9, lambda _: [("pass", 75)])
    assert (rated(store).hands, rated(store).rating) == (9, None)
    store_graded(store, hand, 1, lambda _: [("bid 300", 75)])
    found = rated(store)
    assert found.rating == ladder(GAME).rate([{"all": 4}] * 10)
    bidding, *at_cards = (found.skills[skill] for skill in Skill if skill is not Skill.PLAY)
    assert bidding.value < FLAWLESS and {each and each.value for each in at_cards} == {None, FLAWLESS}
    assert rated(store, game="double_deck").hands == rated(store, "Bo").hands == 0


def test_only_real_unassisted_hands_count(store, hand):
    store_graded(store, hand, 1, lambda _: [])
    for change in ({"assisted": True}, {"kind": Kind.PRACTICE}, {"kind": Kind.LESSON}):
        store_graded(store, hand, 1, lambda _: [])
        assert rated(store).hands == 2
        store.autosave(replace(store.current(), **change))
        assert rated(store).hands == 1


def test_old_hands_drop_out_of_the_rating_but_stay_in_the_graph(store, hand, monkeypatch):
    monkeypatch.setattr(rating, "LATEST_HANDS", 10)
    store_graded(store, hand, 13, lambda count: [("play AS", 90)] * (count < 3))
    found = rated(store)
    values = [each.value for _, each in found.history]
    assert found.hands == 10 and len(values) == 4
    assert values == sorted(set(values)) and found.rating.value == values[-1] == FLAWLESS


def test_a_rating_follows_a_rename_is_in_the_backup_and_goes_with_a_reset(store, hand, tmp_path):
    store_graded(store, hand, 10, lambda count: [("play AS", 10.0 * count)])
    before = rated(store)
    store.people.rename("Ann", "Anna")
    store.backups.write(tmp_path / "all.zip")
    with closing(Store(tmp_path / "other", pytest.fail)) as other:
        other.backups.restore(tmp_path / "all.zip")
        assert rated(other, "Anna") == before and before.rating
    store.statistics.reset("Anna")
    assert rated(store, "Anna").hands == 0


@needs_compiled
def test_a_stored_hand_is_rated_as_the_review_rates_it(store, monkeypatch):
    monkeypatch.setattr(rating, "LEAST_HANDS", 1)
    store.autosave(sitting := played(begun(seed=5), 1, 1))
    progress = Progress(store)
    while progress.grade_a_decision(Filter(), date.today(), threading.Event()):
        pass
    direct = demerits_in(sitting.game.table, 0, grade_seat(steps_of(sitting.game, 0), 0).values())
    found = rated(store)
    assert found.rating == ladder(GAME).rate([direct]) and found.rating.value < FLAWLESS
    assert found.skills == {skill: ladder(GAME).rate([direct], skill) for skill in found.skills}

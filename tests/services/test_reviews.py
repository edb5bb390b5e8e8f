import threading
from dataclasses import replace
from datetime import date
from types import SimpleNamespace

from pinochle_desktop.services import games, progress
from pinochle_desktop.services.games import FinishedHands, Games, play_on_from
from pinochle_desktop.services.progress import Progress
from pinochle_desktop.sitting import Kind, Player, Sitting
from pinochle_desktop.storage import Filter
from pinochle_engine.ai import Level
from pinochle_engine.review.hand_review import review
from pinochle_engine.rules import make_rules
from tests.engine.ai.positions import needs_compiled
from tests.sittings import played

PLAYERS = Player("Ann"), Player("West", Level.EASY), Player("Bob"), Player("East", Level.HARD)


def two_hands():
    return played(Sitting.new(make_rules("partnership"), PLAYERS, 4), 2, 0.8)


@needs_compiled
def test_a_hand_is_counted_once_and_alike_whether_reviewed_or_graded_in_bulk(store):
    sitting, ann, go_on = two_hands(), Filter("Ann"), threading.Event()
    store.autosave(sitting)
    grading = Progress(store)
    while not store.statistics.losses(ann):  # the latest hand is graded first
        assert grading.grade_a_decision(ann, date.today(), go_on)
    in_bulk = store.statistics.losses(ann)

    found = review(sitting.game, 1, 0, go_on, lambda *_: None)
    Games(None, store).keep_review(FinishedHands.of(sitting), 1, found)
    assert store.statistics.losses(ann) == in_bulk
    assert [(day.loss, day.decisions) for day in in_bulk] == [(found.loss, found.decisions)]
    assert store.statistics.losses(Filter("Bob")) == []


def test_playing_on_stays_outside_the_statistics_and_gives_away_no_later_deal(store):
    sitting = replace(two_hands(), kind=Kind.DAILY)
    practice = play_on_from(FinishedHands.of(sitting), 1, 7, 2)
    assert practice.game.hand.actions == sitting.game.hands[1].actions[:7]
    assert [player.level for player in practice.players] == [Level.MEDIUM, Level.EASY, None, Level.HARD]
    assert practice.seed != sitting.seed and practice.id != sitting.id
    store.autosave(finished := played(practice, 99))
    assert finished.over and len(finished.game.hands) == 2
    assert store.statistics.averages(Filter()) == []


def test_the_interpreted_kernels_grades_are_never_stored(store, monkeypatch):
    for module in games, progress:
        monkeypatch.setattr(module, "compiled", lambda: False)
    store.autosave(sitting := two_hands())
    assert not Progress(store).grade_a_decision(Filter("Ann"), date.today(), threading.Event())
    Games(None, store).keep_review(
        FinishedHands.of(sitting), 1, SimpleNamespace(seat=0, loss=40, decisions=9)
    )
    assert store.statistics.losses(Filter("Ann")) == []

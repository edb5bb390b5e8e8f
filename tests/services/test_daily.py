import threading
from dataclasses import replace
from datetime import date, timedelta

import pytest

from benchmarks.coach_screens import played
from pinochle_desktop.services import daily_play as days
from pinochle_desktop.services.daily_play import Status
from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage import Source
from pinochle_engine.ai import MEDIUM_VERSION, Cancelled, Level
from pinochle_engine.daily.codes import CodeError, read_claims
from pinochle_engine.daily.deals import DailyDeals
from pinochle_engine.rules import VARIANTS

TODAY = date(2026, 12, 25)
DAY = timedelta(days=1)
DAILY = DailyDeals("partnership", TODAY)
GO_ON = threading.Event()


def finish(store, daily=DAILY, carelessness=0.5):
    sitting = played(days.sitting_for(store, daily, "Ann", TODAY), 99, carelessness)
    store.autosave(sitting)
    days.record(store, sitting)
    return sitting


def test_the_first_attempt_counts_and_is_taken_up_where_it_was_left(store):
    assert days.status(store, DAILY, "Ann", TODAY) is Status.OPEN
    first = played(days.sitting_for(store, DAILY, "Ann", TODAY), 1)
    store.autosave(first)
    assert days.status(store, DAILY, "Ann", TODAY + DAY) is Status.BEGUN
    assert days.sitting_for(store, DAILY, "Ann", TODAY) == first
    assert days.status(store, DAILY, "Bob", TODAY) is Status.OPEN

    counted, again = finish(store), finish(store, carelessness=0)
    assert (counted.id, counted.kind, again.kind) == (first.id, Kind.DAILY, Kind.PRACTICE)
    assert [result.score for result in store.daily.results(TODAY, "partnership")] == [
        DAILY.score(counted.game)
    ]


def test_a_result_is_found_though_the_program_stopped_at_the_last_card(store):
    store.autosave(played(days.sitting_for(store, DAILY, "Ann", TODAY), 99))
    assert days.status(store, DAILY, "Ann", TODAY) is Status.DONE
    assert store.daily.days("Ann") == [TODAY]


def test_a_past_day_is_practice_and_nobodys_settings_change_the_game(store):
    store.save_settings(store.settings.changed(opponent_level="easy", rules={"partnership": {"passing": 3}}))
    sitting = days.sitting_for(store, DAILY, "Ann", TODAY + DAY)
    assert (sitting.kind, sitting.game.rules.passing) == (Kind.PRACTICE, 0)
    assert [player.level for player in sitting.players] == [None, *[Level.MEDIUM] * 3]


@pytest.mark.parametrize("game", VARIANTS)
def test_a_friends_code_is_played_again_and_medium_in_the_seat_scores_the_same_as_medium(store, game):
    daily = DailyDeals(game, TODAY)
    sitting, shares = finish(store, daily, carelessness=0), []
    code = days.signed_code(days.own_result(store, daily, "Ann"), "=1+1")
    (friend,) = days.check_codes(f"Beat this! {code}", TODAY, GO_ON)
    assert (friend.source, friend.name, friend.verified) == (Source.FRIEND, "=1+1", True)
    assert friend.score == days.computer_result(daily, Level.MEDIUM, GO_ON, shares.append).score
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1
    ours, theirs = sitting.game.scores
    if game == "two_handed":
        assert friend.score == ours // 10 + max(1000 - theirs, 0) // 10 + 100 * (sitting.game.winner == 0)
    else:
        assert (friend.score, len(sitting.game.hands)) == (ours - theirs, 4)


def test_a_code_that_cannot_be_trusted_is_refused_or_marked(store):
    finish(store)
    (claim,) = read_claims(days.own_result(store, DAILY, "Ann").code)
    with pytest.raises(CodeError, match="do not give the score"):
        days.check_codes(replace(claim, score=claim.score + 10).code, TODAY, GO_ON)
    with pytest.raises(CodeError, match="has not come yet"):
        days.check_codes(claim.code, TODAY - 2 * DAY, GO_ON)
    (other,) = days.check_codes(replace(claim, version=MEDIUM_VERSION + 1).code, TODAY - DAY, GO_ON)
    assert not other.verified and f"version {MEDIUM_VERSION + 1} of the computer" in other.reason
    stop = threading.Event()
    stop.set()
    with pytest.raises(Cancelled):
        days.check_codes(claim.code, TODAY, stop)


@pytest.mark.parametrize(
    ("ago", "streaks"),
    [([], (0, 0)), ([0], (1, 1)), ([1, 2], (2, 2)), ([2, 3], (0, 2)), ([0, 1, 3, 4, 5], (2, 3))],
)
def test_a_streak_lasts_while_today_is_still_open(ago, streaks):
    assert days.streaks([TODAY - count * DAY for count in ago], TODAY) == streaks

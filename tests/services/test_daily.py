import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from pinochle_desktop.services import daily_play as days
from pinochle_desktop.services.daily_play import Status
from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage import DailyResult, Source
from pinochle_engine.ai import MEDIUM_VERSION, Cancelled, Level
from pinochle_engine.daily.codes import claim_of, read_claims
from pinochle_engine.daily.deals import DailyDeals
from pinochle_engine.daily.envelope import CodeError
from pinochle_engine.rules import VARIANTS
from tests.positions import played_out
from tests.sittings import played

TODAY = date(2026, 12, 25)
DAY = timedelta(days=1)
DAILY = DailyDeals("partnership", TODAY)
EARLIER_CODES = Path(__file__).parents[1] / "samples" / "codes-1.txt"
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
        DAILY.score(counted.game.scores)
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
def test_a_friends_code_is_played_again(store, game):
    daily = DailyDeals(game, TODAY)
    sitting = finish(store, daily, carelessness=0)
    code = days.signed_code(days.own_result(store, daily, "Ann"), "=1+1")
    (friend,) = days.check_codes(f"Beat this! {code}", TODAY, GO_ON)
    assert (friend.source, friend.name, friend.verified) == (Source.FRIEND, "=1+1", True)
    ours, theirs = sitting.game.scores[0], max(sitting.game.scores[1:])
    if game == "two_handed":
        assert friend.score == ours // 10 + max(1000 - theirs, 0) // 10 + 100 * (sitting.game.winner == 0)
    else:
        assert (friend.score, len(sitting.game.hands)) == (ours - theirs, 4)


def test_a_code_that_is_false_or_too_early_is_refused(store):
    finish(store)
    (claim,) = read_claims(days.own_result(store, DAILY, "Ann").code)
    with pytest.raises(CodeError, match="do not give the score"):
        days.check_codes(replace(claim, score=claim.score + 10).code, TODAY, GO_ON)
    with pytest.raises(CodeError, match="has not come yet"):
        days.check_codes(claim.code, TODAY - 2 * DAY, GO_ON)
    (other,) = days.check_codes(replace(claim, version=MEDIUM_VERSION + 1).code, TODAY - DAY, GO_ON)
    assert other.verified
    assert days.status(store, DAILY, "Bo", TODAY - DAY) is Status.COMING
    stop = threading.Event()
    stop.set()
    with pytest.raises(Cancelled):
        days.check_codes(claim.code, TODAY, stop)


def test_the_codes_of_an_earlier_release_are_all_ranked():
    """Only the three-handed Medium has changed since. A game's codes go on trust once its Medium does."""
    results = days.check_codes(EARLIER_CODES.read_text(), TODAY, GO_ON)
    assert [one.score for one in results] == [650, -550, -76, 121, 231, 71, -650, 80]
    assert [one.code for one in results] == EARLIER_CODES.read_text().split()[1::2]
    for one in results:
        changed = one.game == "three_handed"
        assert (one.ranked, one.verified, "on trust" in one.reason) == (True, not changed, changed)


@pytest.mark.parametrize(
    ("ago", "streaks"),
    [([], (0, 0)), ([0], (1, 1)), ([1, 2], (2, 2)), ([2, 3], (0, 2)), ([0, 1, 3, 4, 5], (2, 3))],
)
def test_a_streak_lasts_while_today_is_still_open(ago, streaks):
    assert days.streaks([TODAY - count * DAY for count in ago], TODAY) == streaks


OTHER_VERSION = MEDIUM_VERSION + 1


def store_as_another_version(store, sitting):
    store.autosave(sitting)
    with closing(sqlite3.connect(store.folder / "games.sqlite3")) as db, db:
        db.execute("UPDATE games SET medium_version = ?", [OTHER_VERSION])


def unlike_medium(sitting):
    """Everybody plays the first hand in a way that today's Medium does not."""
    return replace(sitting, game=played_out(sitting.game))


@pytest.mark.parametrize("plays_otherwise", [False, True])
def test_an_attempt_survives_a_new_medium_and_its_code_is_never_called_made_up(store, plays_otherwise):
    begun = days.sitting_for(store, DAILY, "Ann", TODAY)
    store_as_another_version(store, played(unlike_medium(begun) if plays_otherwise else begun, 2))
    finished = finish(store)
    own = days.own_result(store, DAILY, "Ann")
    assert (finished.id, own.score, own.verified) == (begun.id, DAILY.score(finished.game.scores), True)
    (seen,) = days.check_codes(own.code, TODAY, GO_ON)
    assert (seen.verified, "updated in the middle" in seen.reason) == (not plays_otherwise, plays_otherwise)


def test_stored_results_keep_their_standing_under_a_new_medium(store):
    board = days.Leaderboard(store)
    unrecorded = played(unlike_medium(days.sitting_for(store, DAILY, "Ann", TODAY)), 99)
    friends = played(unlike_medium(days.sitting_for(store, DAILY, "Bo", TODAY)), 99, 0.5)
    code = claim_of(DAILY, friends.game, "Bo", OTHER_VERSION).code
    board.add_friend(
        DailyResult(TODAY, DAILY.game, Source.FRIEND, "Bo", DAILY.score(friends.game.scores), code)
    )
    store_as_another_version(store, unrecorded)
    store.autosave(unrecorded)  # as a launch does
    assert board.status(DAILY, "Ann", TODAY) is Status.DONE
    assert "already" in board.add_friend(*days.check_codes(code, TODAY, GO_ON))
    standing = [(one.verified, read_claims(one.code)[0].version) for one in board.results(DAILY)]
    assert standing == [(True, OTHER_VERSION)] * 2


def test_friends_may_share_a_name_and_my_own_code_is_known_as_mine(store):
    board = days.Leaderboard(store)
    store.save_settings(store.settings.changed(names=("Ann", "", "", "")))
    finish(store)
    (mine,) = days.check_codes(days.signed_code(board.own_result(DAILY, "Ann"), "Annie"), TODAY, GO_ON)
    assert "your own result" in board.add_friend(mine)
    (claim,) = read_claims(mine.code)
    codes = (
        replace(claim, name="Pat", version=3, choices=number, every_seat=False).code for number in (1, 2)
    )
    first, second = days.check_codes(" ".join(codes), TODAY, GO_ON)
    assert (board.add_friend(first), board.add_friend(second)) == ("", "")
    board.remove_friend(first)
    assert [one for one in board.results(DAILY) if one.source is Source.FRIEND] == [second]

import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count

import pytest

from pinochle_desktop.services import daily_play
from pinochle_desktop.services.games import keep
from pinochle_desktop.sitting import Kind, Player, Sitting
from pinochle_desktop.storage import Filter, StorageError, Store
from pinochle_desktop.storage.nights import StoredNight
from pinochle_engine.ai import Regular
from pinochle_engine.club.codes import night_named_in, read_results
from pinochle_engine.daily.codes import read_claims
from pinochle_engine.daily.deals import DailyDeals
from pinochle_engine.daily.envelope import CodeError
from tests.nights import DAY, ClubRig, at_a_glance
from tests.sittings import after, stepped

GAME = "three_handed"
"""Its nights are the shortest."""


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """One duplicate night, played without a break: its evening, its result and a backup of it."""
    folder = tmp_path_factory.mktemp("night")
    with closing(Store(folder, pytest.fail)) as store:
        rig = ClubRig(store)
        evening = rig.play_night(rig.enter(GAME, duplicate=True))
        store.backups.write(folder / "all.zip")
        return evening, rig.club.result(evening.stored.id), folder / "all.zip"


class Killed(BaseException):
    pass


def test_a_night_that_is_killed_at_any_point_resumes_with_the_same_standings(store, finished):
    """The program dies after every write but those in the middle of a hand, and after some of those too."""
    write, writes, kills = store._database.write, count(), 0
    night_id = ClubRig(store).enter(GAME, duplicate=True)
    seen = []

    def dying(work, replaces=None, **more):
        result = write(work, replaces, **more)
        if replaces is None:
            raise Killed
        return result

    store._database.write = dying
    while True:
        with suppress(Killed):
            store._saved, rig = None, ClubRig(store)
            rig.games.resume_latest()
            evening = rig.club.evening(night_id)
            seen.append({each.member: each.scores for each in evening.standings})
            if evening.over:
                break
            if evening.played < evening.night.rounds:
                rig.club.take_seat(night_id)
            if kills % 3 == 0 or evening.played == evening.night.rounds:
                rig.club.play_night(night_id)
                rig.run_jobs()
            sitting = rig.controller.sitting
            while not sitting.over:
                sitting = stepped(sitting)
                store.autosave(sitting)
                if sitting.game.table.result or next(writes) % 40 == 0:
                    break  # between the move and the sheet
        kills += 1
    del store._database.write
    whole = {each.member: each.scores for each in finished[0].standings}
    assert (seen[-1], evening.stored.place) == (whole, finished[0].stored.place)
    assert all(scores == whole[member][: len(scores)] for each in seen for member, scores in each.items())
    assert kills > 45 and {len(each[None]) for each in seen} >= {0, 3}


def test_nothing_is_told_of_a_deal_or_a_round_before_i_have_played_it(store, finished):
    rig, (_, friends, _) = ClubRig(store), finished
    night_id = rig.enter(GAME, duplicate=True, profile="Bo")
    assert rig.club.add_friend("Bo", friends, friends.sheets()) == ""
    rig.club.take_seat(night_id)
    rig.games.follow_table()
    rig.run_jobs()
    game_id, evening = rig.controller.sitting.id, rig.club.evening(night_id)
    assert rig.club.deals_played == 18  # two rounds of three deals at three tables
    assert {each.scores for each in (*evening.standings, evening.friends[0][2])} == {()}
    assert rig.club.comparisons(game_id) == []
    with pytest.raises(StorageError):
        rig.games.save_as("A look")
    rig.play(1)
    (comparison,) = rig.club.comparisons(game_id)
    assert [each.is_a_friends for each in comparison.others] == [False, False, False, True]
    for other in comparison.others:
        (hand,) = rig.club.hands_at(game_id, other.key).game.hands
        assert (hand.deal, hand.table.result.points) == (
            rig.controller.sitting.game.hand.deal,
            other.result.points,
        )
    rig.play()
    gains = [each.gain(each.own) for each in rig.club.comparisons(game_id)]
    assert rig.club.evening(night_id).own.scores == (sum(gains),)


def test_a_hurried_round_is_finished_without_the_slow_thinkers(store):
    def never(*_):
        pytest.fail("the person was kept waiting")

    rig = ClubRig(store, never)
    rig.club.take_seat(night_id := rig.enter(GAME))
    rig.games.follow_table()
    rig.play()
    assert rig.club.evening(night_id).waiting and rig.club.comparisons(rig.controller.sitting.id) == []
    rig.club.hurry_round(night_id)
    while rig.club.evening(night_id).waiting:
        rig.run_jobs(1)
    assert [len(each.scores) for each in rig.club.evening(night_id).standings] == [1] * 12


def test_a_friends_code_is_played_again_and_stands_where_its_sender_did(store, finished):
    evening, result, backup = finished
    store.backups.restore(backup)
    club, code = ClubRig(store).club, replace(result, name="José").code
    assert club.evening(evening.stored.id) == evening
    (read,) = read_results(f"Night {evening.stored.number}!\n> {code.lower()}")
    assert (read.name, night_named_in(code)) == ("José", evening.night)
    assert club.add_friend("Ann", read, read.sheets()) == "That is your own result."
    assert [club.add_friend("Bo", read, read.sheets())[-14:] for _ in range(2)] == ["", "added already."]
    assert club.evening(evening.stored.id).friends == [(code, "José", evening.own)]
    club.remove_friend(code)
    assert club.evening(evening.stored.id).friends == []


def test_a_bad_code_is_refused_with_its_cause(store, finished):
    result = finished[1]
    first, *rest = result.moves
    for moves in (first[:-1], (*first, 0), (first[0] + 10**90, *first[1:])):
        with pytest.raises(CodeError, match="do not make a whole night"):
            read_results(replace(result, moves=(moves, *rest)).code)[0].sheets()
    with pytest.raises(CodeError, match="cut short"):
        read_results(result.code[:-7])
    with pytest.raises(CodeError, match="is for a club night"):
        read_claims(result.code)
    sitting = after(daily_play.sitting_for(store, DailyDeals(GAME, DAY), "Ann", DAY))
    keep(store, sitting)
    with pytest.raises(CodeError, match="is for the daily deals"):
        read_results(store.daily.results(DAY, GAME)[0].code)


def test_the_eighth_night_ends_a_season_and_seasons_follow_their_player(store, finished):
    evening, _, backup = finished
    store.backups.restore(backup)
    with closing(sqlite3.connect(store.folder / "games.sqlite3")) as db, db:
        db.execute("UPDATE nights SET season = NULL, place = NULL, totals = NULL")
    for number in range(7):
        won = StoredNight(f"id {number}", "Ann", str(number), DAY, 1, 1, {None: 9})
        store.nights.add(won, "partnership", duplicate=False)
        store.nights.finish(won)
    club = ClubRig(store).club
    assert (club.season("Ann").number, club.season("Ann").over) == (1, False)
    assert club.evening(evening.stored.id).stored.season_place == 1
    assert (club.season("Ann").number, club.season("Ann").nights, club.season("Ann", 1).over) == (2, [], True)
    honours = club.honours("Ann")
    assert (honours.nights, honours.wins - (evening.own.place == 1), honours.season_places) == (8, 7, {1: 1})
    assert [row.games for row in store.statistics.wins(Filter("Ann"))] != []

    store.autosave(Sitting.new(evening.night.rules, (Player("Cy"),) * 3))
    store.nights.add(own := StoredNight("Bo's", "Bo", "0", DAY, 1, 5, {None: 0}), GAME, duplicate=False)
    store.nights.finish(own)
    store.people.merge("Ann", "Bo")
    assert (club.honours("Bo").nights, club.honours("Bo").season_places) == (8, {1: 1})
    assert [each.id for each in club.season("Bo").nights] == ["Bo's"]
    store.people.remove("Bo")
    assert (club.honours("Bo").nights, store.nights.sheets(evening.stored.id, 0)) == (0, {})


def test_a_round_whose_game_is_lost_goes_on_from_its_sheet(store):
    rig = ClubRig(store)
    rig.club.take_seat(night_id := rig.enter(GAME))
    rig.play(2)
    with closing(sqlite3.connect(store.folder / "games.sqlite3")) as db, db:
        db.execute("DELETE FROM games")
    again = ClubRig(store)
    again.club.take_seat(night_id)
    assert again.controller.sitting.game == rig.controller.sitting.game


def test_the_daily_field_has_my_cards_and_an_opened_record_cannot_ask_for_another_days(store):
    rig, daily = ClubRig(store, at_a_glance), DailyDeals(GAME, DAY)
    rig.games.begin_daily(daily, "Ann", DAY)
    rig.games.follow_table()
    rig.run_jobs(12)
    rig.play(1)
    sitting, comparison = rig.controller.sitting, rig.games.last_comparison()
    assert comparison.complete and [each.players[0] for each in comparison.others] == list(Regular)
    assert rig.club.hands_at(sitting.id, "irene").game.hand.deal == sitting.game.hand.deal
    forged = after(Sitting.new(daily.rules, sitting.players, 5), 60)
    rig.controller.start(replace(forged, kind=Kind.PRACTICE, day=DAY, seed=daily.seed))
    assert rig.games.last_comparison() is None


def test_a_rematch_has_the_same_players_and_new_cards_and_only_practice_is_chosen(store):
    rig = ClubRig(store)
    rig.club.take_seat(rig.enter())
    before = rig.controller.sitting
    rig.games.rematch()
    now = rig.controller.sitting
    assert (now.players, now.kind, now.game.rules.round_of) == (before.players, Kind.REGULAR, 0)
    assert now.game.hand.deal == Sitting.new(now.game.rules, now.players, now.seed).game.hand.deal
    rig.games.begin_practice(now.game.rules, now.players, "defence")
    rig.games.rematch()
    assert (store.current().practice, store.current().counts, store.current().game.table.bidders) == (
        "defence",
        False,
        1,
    )

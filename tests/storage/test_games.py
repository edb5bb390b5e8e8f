import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pinochle_desktop.sitting import Kind, Player
from pinochle_desktop.storage import DailyResult, Filter, Search, Source, StorageError, Store
from pinochle_engine.game import read_record
from pinochle_engine.rules import VARIANTS, make_rules
from pinochle_engine.rules.cards import written
from tests.sittings import after, begun, onward

DAY = date(2026, 3, 1)


def games_counted(store, **chosen):
    return sum(row.games for row in store.statistics.wins(Filter(**chosen)))


def test_a_first_launch_is_silent_and_has_nothing_to_resume(store, notices):
    assert (store.current(), store.profiles(), store.saves.all(), notices) == (None, [], [], [])


@pytest.mark.parametrize("game", VARIANTS)
def test_the_next_launch_resumes_at_the_same_card(launch, notices, game):
    store = launch()
    for sitting in onward(begun(game, name="Zoë <b>李</b>", hand_limit=2)):
        store.autosave(sitting)
        if len(sitting.game.hands) == 2 and sitting.game.hand.actions:
            break
    assert launch().current() == sitting
    assert notices == []


def test_a_finished_game_that_is_undone_and_finished_again_counts_once(store):
    *_, nearly, finished = onward(begun(hand_limit=2))
    for sitting, games, hands in (finished, 1, 2), (nearly, 0, 1), (finished, 1, 2), (finished, 1, 2):
        store.autosave(sitting)
        assert (games_counted(store), store.statistics.dealt(Filter())[0].hands) == (games, hands)
    assert store.history.count() == 1


def test_a_stored_result_is_not_rewritten_by_later_saves(store, folder):
    first = after(begun(), 60)
    store.autosave(first)
    with closing(sqlite3.connect(folder / "games.sqlite3")) as db, db:
        db.execute("UPDATE shares SET meld = 777")  # as an earlier version's rules might have counted it
    store.autosave(after(first, 5))
    assert store.statistics.averages(Filter())[0].meld == 777


def test_a_game_left_for_another_can_be_resumed_from_the_history(store):
    left, other = after(begun(), 9), begun("two_handed")
    store.autosave(left)
    store.autosave(other)
    assert store.current() == other
    assert [(info.id, info.over) for info in store.history.page()] == [(other.id, False), (left.id, False)]
    assert store.history.load(left.id) == left
    with pytest.raises(StorageError, match="not in the history"):
        store.history.load("nothing")


def test_the_history_describes_a_game(store):
    sitting = after(begun("double_deck", hand_limit=2, assisted=True))
    store.autosave(sitting)
    (info,) = store.history.page()
    assert (info.rules, info.players, info.started) == (sitting.game.rules, sitting.players, sitting.started)
    assert (info.scores, info.hands, info.over, info.assisted) == (sitting.game.scores, 2, True, True)


@pytest.mark.parametrize(
    ("search", "names"),
    [
        (Search(), ["100%", "José", "Ann"]),
        (Search("JOSE"), ["José"]),
        (Search("double walt"), ["José"]),
        (Search("%"), ["100%"]),
        (Search("2020-05"), ["Ann"]),
        (Search("424242"), ["Ann"]),
        (Search("' OR 1 -- \ud800"), []),
        (Search(game="two_handed"), ["100%"]),
    ],
)
def test_search(store, search, names):
    store.autosave(begun(seed=424242, started=datetime(2020, 5, 6, tzinfo=UTC)))
    store.autosave(begun("double_deck", name="José"))
    store.autosave(begun("two_handed", name="100%"))
    assert [info.names[0] for info in store.history.page(search)] == names
    assert store.history.count(search) == len(names)
    assert [info.names[0] for info in store.history.page(search, 1, 1)] == names[1:2]


def test_saves_are_listed_replaced_and_deleted(store):
    early, late = after(begun(), 5), after(begun(seed=2), 70)
    store.saves.add("Friday", early)
    store.saves.add("=1+1", early)
    store.saves.add(" Friday\n", late)
    friday, other = store.saves.all()
    assert (friday.name, friday.rules.game, friday.names) == ("Friday", "partnership", late.names)
    assert (friday.scores, friday.hand) == (late.game.scores, 2)
    assert store.saves.load(friday.id) == late
    store.saves.delete(friday.id)
    assert store.saves.all() == [other]
    with pytest.raises(StorageError, match="no longer"):
        store.saves.load(friday.id)
    with pytest.raises(StorageError, match="needs a name"):
        store.saves.add(" ", early)


@pytest.mark.parametrize(
    ("kind", "further", "becomes", "assisted"),
    [
        (Kind.REGULAR, 0, Kind.REGULAR, False),
        (Kind.REGULAR, 1, Kind.PRACTICE, False),
        (Kind.REGULAR, None, Kind.PRACTICE, False),
        (Kind.DAILY, 0, Kind.DAILY, False),
        (Kind.DAILY, None, Kind.PRACTICE, False),
    ],
)
def test_loading_a_save_never_rewrites_history(store, kind, further, becomes, assisted):
    saved = after(begun(kind=kind, hand_limit=1), 8)
    store.saves.add("here", saved)
    store.autosave(after(saved, further))
    loaded = store.saves.load(store.saves.all()[0].id)
    assert (loaded.game, loaded.kind, loaded.assisted) == (saved.game, becomes, assisted)
    assert (loaded.id == saved.id) == (becomes is kind)


def test_a_save_does_not_wash_off_a_hint(store):
    saved = after(begun(), 8)
    store.saves.add("before the hint", saved)
    store.autosave(replace(saved, assisted=True))
    assert store.saves.load(store.saves.all()[0].id).assisted


def test_everything_follows_a_renamed_profile(store):
    sitting = after(begun(name="Walt", hand_limit=1))
    store.autosave(sitting)
    store.saves.add("mine", sitting)
    store.daily.add(DailyResult(DAY, "partnership", Source.PROFILE, "Walt", 10))
    store.people.rename("Walt", "Walter")
    store.autosave(sitting)  # the game in play still has the old name
    names = ("Walter", "Walt", "Nora", "Edna")  # the computer of the same name keeps it
    assert store.profiles() == ["Walter"]
    assert store.current().names == store.history.page()[0].names == store.saves.all()[0].names == names
    assert (games_counted(store, profile="Walter"), games_counted(store, profile="Walt")) == (1, 0)
    assert store.daily.days("Walter") == [DAY]


def test_profiles_are_the_people_of_counted_games(store):
    store.autosave(begun(name="Ann"))
    store.autosave(begun(name="A stranger", kind=Kind.PRACTICE))
    store.autosave(begun("two_handed", players=(Player("Bo"), Player("Cy"))))
    assert store.profiles() == ["Bo", "Cy", "Ann"]


def test_a_review_goes_when_undo_cuts_its_hand(store):
    *_, nearly, finished = onward(begun(hand_limit=2))
    store.autosave(finished)
    store.learning.keep_review(finished.id, 0, 0, 12.5, 9)
    store.learning.keep_review(finished.id, 1, 0, 3, 8)
    store.autosave(nearly)
    store.learning.keep_review(finished.id, 1, 0, 3, 8)  # an answer that came too late
    store.autosave(finished)
    assert [store.learning.review_of(finished.id, hand, 0) for hand in (0, 1)] == [(12.5, 9), None]


def test_the_first_daily_attempt_counts(store):
    first = DailyResult(DAY, "two_handed", Source.PROFILE, "Ann", 120, "code")
    friend = DailyResult(DAY, "two_handed", Source.FRIEND, "Ann", 200, "x", False, "another version")
    added = [store.daily.add(result) for result in (first, replace(first, score=250), friend)]
    assert added == [True, False, True]
    assert store.daily.results(DAY, "two_handed") == [friend, first]
    checked = replace(friend, verified=True, reason="")
    assert store.daily.add(checked)
    assert store.daily.results(DAY, "two_handed") == [checked, first]
    assert (store.daily.days("Ann"), store.daily.days("Nobody")) == ([DAY], [])


def test_a_profile_finds_its_daily_game(store):
    daily = after(begun(kind=Kind.DAILY, day=DAY), 3)
    store.autosave(begun(kind=Kind.PRACTICE, day=DAY))
    store.autosave(daily)
    assert store.daily.sitting(DAY, "partnership", "Ann") == daily
    assert store.daily.sitting(DAY, "partnership", "Bo") is None


def test_loading_a_save_leaves_the_game_that_went_on_whole(launch):
    store, saved = launch(), after(begun(), 8)
    store.autosave(saved)
    store.saves.add("hand 1", saved)
    store.autosave(later := after(saved, 170))
    store.learning.keep_review(later.id, 2, 0, 3, 8)
    (save,) = store.saves.all()
    assert store.saves.opens_as_practice(save.id)
    store.autosave(after(store.saves.load(save.id), 60))
    store = launch()
    assert store.history.load(store.game_to_return_to()) == later
    assert (store.statistics.dealt(Filter())[0].hands, store.learning.review_of(later.id, 2, 0)) == (
        3,
        (3, 8),
    )


def test_a_save_that_is_ahead_of_an_undone_game_continues_it(store):
    early = after(begun(), 8)
    store.saves.add("ahead", late := after(early, 70))
    store.autosave(replace(early, assisted=True))
    assert store.saves.load(store.saves.all()[0].id) == replace(late, assisted=True)


def test_a_save_gives_no_copy_of_a_daily_attempt(store):
    saved = after(begun(kind=Kind.DAILY, day=DAY), 8)
    store.saves.add("peek", saved)
    store.autosave(later := after(saved, 5))
    assert store.saves.load(store.saves.all()[0].id) == later


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("real_kind", [Kind.REGULAR, Kind.DAILY])
def test_a_real_game_stays_one_step_away_whatever_is_opened_beside_it(launch, real_kind, kind):
    store, real = launch(), after(begun(kind=real_kind), 9)
    store.autosave(real)
    assert store.game_to_return_to() is None
    store.autosave(begun(kind=Kind.LESSON))
    store.autosave(begun(seed=2, kind=kind))
    assert launch().game_to_return_to() == real.id


def test_a_game_is_no_longer_offered_once_a_newer_one_has_been_finished(store):
    older, real = begun(hand_limit=1), begun(seed=2)
    for sitting in older, real, after(older):
        store.autosave(sitting)
    assert store.game_to_return_to() == real.id
    store.autosave(after(begun(seed=3, hand_limit=1)))
    assert store.game_to_return_to() is None


def test_hand_1001_is_saved_by_itself_and_read_back(launch, notices):
    cards = begun().game.hand.deal.cards
    passed_out = [
        {"dealer": at % 4, "cards": list(map(written, cards)), "actions": ["pass"] * 4} for at in range(1000)
    ]
    record = {"format": 1, "game": "partnership", "rules": {"all_pass": True}, "hands": passed_out}
    store, sitting = launch(), replace(begun(hand_limit=None), game=read_record(record).game)
    store.autosave(sitting)
    store.autosave(sitting := after(sitting, 1))
    db = store._database._db
    rows_before = db.total_changes
    store.autosave(sitting := after(sitting, 1))
    assert db.total_changes - rows_before < 20
    assert (len(sitting.game.hands), launch().current() == sitting, notices) == (1001, True, [])


@pytest.fixture(scope="module")
def states():
    """Two games in all their states; the second branches off the first in its second hand."""
    first = list(onward(begun(hand_limit=3)))
    fork = next(state for state in first if len(state.game.hands) == 2)
    other = list(onward(replace(fork, game=fork.game.apply(fork.game.legal[1]))))
    return first + other + list(onward(begun("two_handed", hand_limit=1)))


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(0, 400), min_size=2, max_size=8))
def test_after_any_steps_back_and_forth_the_rows_are_those_of_the_last_state(states, steps):
    with TemporaryDirectory() as folder, closing(Store(Path(folder), pytest.fail)) as store:
        latest = {}
        for step in steps:
            sitting = states[step % len(states)]
            latest[sitting.id] = sitting
            store.autosave(sitting)
            assert store.current() == sitting
        finished = sum(bool(hand.table.result) for one in latest.values() for hand in one.game.hands)
        assert sum(row.hands for row in store.statistics.dealt(Filter())) == finished


@pytest.mark.parametrize(("steps", "draws"), [(5, 1), (70, 0)])
def test_a_game_ended_by_agreement_is_stored_as_over_and_no_save_reopens_it(launch, steps, draws):
    store, playing = launch(), after(begun("three_handed"), steps)
    store.autosave(playing)
    store.saves.add("before", playing)
    store.autosave(ended := replace(playing, game=playing.game.end_by_agreement()))
    store = launch()
    (info,), (wins,) = store.history.page(), store.statistics.wins(Filter())
    assert store.current() == ended
    assert (info.over, info.by_agreement, info.winner, len(info.scores)) == (True, True, ended.game.winner, 3)
    assert (wins.games, wins.wins, wins.draws) == (1, ended.game.winner == 0, draws)
    assert store.saves.load(store.saves.all()[0].id).kind is Kind.PRACTICE


def test_a_game_of_fixed_hands_counts_once_they_are_played(store):
    store.autosave(after(begun(make_rules("double_deck", {"fixed_hands": 2}), hand_limit=None)))
    assert (games_counted(store), store.history.page()[0].hands) == (1, 2)

import csv
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from pinochle_desktop.sitting import Kind, Player, Sitting, fresh_id
from pinochle_desktop.storage import Filter
from pinochle_desktop.storage.statistics import Averages, Bids, CardsReceived, Loss, Meetings, Tally, Wins
from pinochle_engine.ai import Level, Regular
from pinochle_engine.game import Deal, Game, read_record
from pinochle_engine.rules import make_rules, parse_cards
from pinochle_engine.rules.cards import without
from tests.sittings import after, begun

EVERYTHING = Filter()


def run_in_spades(bid, name="Ann"):
    """Ann melds 190 and her partner 20, so a bid of 190 must be made and one of 500 must be set."""
    cards = [
        "AS TS KS QS JS AH TH KH AD JD QC 9C",
        "AS 9S AH QH JH TD KD 9D AC TC JC 9C",
        "TS KS TH 9H 9H AD QD QD AC KC KC JC",
        "QS JS 9S KH QH JH TD KD JD 9D TC QC",
    ]
    hand = {"dealer": 3, "cards": cards, "actions": [f"bid {bid}", "pass", "pass", "pass", "trump S"]}
    record = read_record({"format": 1, "game": "partnership", "rules": {"min_bid": 150}, "hands": [hand]})
    return after(Sitting(record.game, begun(name=name).players, seed=1, hand_limit=1))


def test_the_figures_of_two_known_hands(store):
    made, lost = run_in_spades(190), run_in_spades(500)
    store.autosave(made)
    store.autosave(lost)
    store.learning.keep_review(made.id, 0, 0, 10, 4)
    store.learning.keep_review(lost.id, 0, 0, 20, 6)
    store.learning.keep_review(lost.id, 0, 1, 99, 6)  # a computer's
    game, figures = "partnership", store.statistics
    counters = (made.game.table.counters[0] + lost.game.table.counters[0]) / 2
    assert figures.wins(EVERYTHING) == [Wins(game, Level.MEDIUM, 2, 1)]
    assert figures.bids(EVERYTHING) == [Bids(game, 190, 1, 0, 0), Bids(game, 500, 0, 1, 0)]
    assert figures.averages(EVERYTHING) == [Averages(game, 2, 190, counters)]
    assert figures.dealt(EVERYTHING) == [
        CardsReceived(game, 2, 6, 2 * 60, 4, 6, 2 * 60)
    ]  # a marriage and a pinochle
    assert figures.losses(EVERYTHING) == [Loss(game, date.today(), 30, 10)]
    assert [(day.loss, day.decisions) for day in figures.losses(EVERYTHING)] == [(30, 10)]


def test_filters(store):
    short = make_rules("two_handed", {"target": 500})
    for sitting in (
        begun(level=Level.HARD),
        begun(level=Level.EASY, assisted=True),
        begun("double_deck", name="Bo", kind=Kind.DAILY),
        begun(short, players=(Player("Ann"), Player("Bo"))),
        begun(kind=Kind.PRACTICE),
        begun(kind=Kind.LESSON),
    ):
        store.autosave(after(replace(sitting, hand_limit=1)))

    def found(**chosen):
        return [(row.game, row.level, row.games) for row in store.statistics.wins(Filter(**chosen))]

    easy, hard = ("partnership", Level.EASY, 1), ("partnership", Level.HARD, 1)
    assert found() == [("double_deck", Level.MEDIUM, 1), easy, hard, ("two_handed", None, 2)]
    assert found(profile="Ann") == [easy, hard, ("two_handed", None, 1)]
    assert found(game="partnership", assisted=False) == found(level=Level.HARD) == [hard]
    assert found(rules=short) == [("two_handed", None, 2)]
    assert found(rules=make_rules("two_handed")) == []
    assert store.statistics.rule_sets(Filter(profile="Ann")) == [make_rules("partnership"), short]
    assert len(store.statistics.averages(EVERYTHING)) == 3  # each game keeps its own scale


def test_dealt_meld_counts_a_double_twice_where_the_game_has_no_value_for_it(store):
    rules, cards = make_rules("two_handed"), parse_cards("KH KH QH QH 9S 9S 9H 9H 9D 9D 9C 9C")
    rest = without(rules.pack, cards)
    game = Game.begin(rules, Deal(0, (cards, rest[:12]), rest[12:]))
    store.autosave(after(replace(begun(rules, hand_limit=1), game=game)))
    assert store.statistics.dealt(EVERYTHING)[0].meld == 40


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@x", "<b>x</b>", 'a;=1,"b"', "李 Zoë"])
def test_a_name_stays_text_in_csv(store, tmp_path, name):
    store.autosave(run_in_spades(500, name))
    store.statistics.export_csv(tmp_path / "out.csv", EVERYTHING)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["profile"] == ("'" + name if name[0] in "=+-@" else name)
    assert (row["own_bid"], row["own_meld"], row["side_points"], row["game_won"]) == (
        "500",
        "190",
        "-500",
        "0",
    )


def test_a_reset_keeps_a_backup_the_history_and_other_profiles(store):
    ann = run_in_spades(190)
    store.autosave(ann)
    store.autosave(run_in_spades(190, "Bo"))
    backup = store.statistics.reset("Ann")
    store.autosave(ann)
    figures, hers = store.statistics, Filter(profile="Ann")
    assert figures.wins(hers) == figures.bids(hers) == figures.dealt(hers) == []
    assert figures.wins(EVERYTHING)[0].games == 1
    assert store.history.count() == 2
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("SELECT sum(counted) FROM shares").fetchone() == (2,)


def test_the_game_in_play_counts_from_the_reset_on(store):
    midway = after(begun(hand_limit=2), 60)
    store.autosave(midway)
    store.statistics.reset()
    store.autosave(after(midway))
    assert (store.statistics.wins(EVERYTHING)[0].games, store.statistics.dealt(EVERYTHING)[0].hands) == (1, 1)


def test_the_record_with_and_against_each_regular(store):
    def seated(sitting, *regulars, **changes):
        players = sitting.players[0], *(Player(regular.title(), regular) for regular in regulars)
        return replace(sitting, players=players, id=fresh_id(), **changes)

    won, lost = run_in_spades(190), run_in_spades(500)
    lou, gus, sal = Regular.LOU, Regular.GUS, Regular.SAL
    for sitting in (
        seated(won, lou, gus, sal),
        seated(won, lou, gus, Level.HARD, kind=Kind.CLUB),
        seated(lost, gus, lou, sal),
        seated(replace(fresh := begun(), game=fresh.game.end_by_agreement()), lou, gus, sal),
        seated(won, lou, gus, sal, kind=Kind.PRACTICE),
        seated(begun(), lou, gus, sal),
        seated(run_in_spades(190, "Bob"), lou, gus, sal),
    ):
        store.autosave(sitting)
    met = store.statistics.meetings(Filter("Ann", "partnership"))
    assert {regular: each for regular, each in met.items() if each != Meetings()} == {
        lou: Meetings(Tally(lost=1), Tally(won=2, drawn=1)),
        gus: Meetings(Tally(won=2, drawn=1), Tally(lost=1)),
        sal: Meetings(as_opponents=Tally(1, 1, 1)),
    }
    assert set(store.statistics.meetings(Filter("Ann", "two_handed")).values()) == {Meetings()}

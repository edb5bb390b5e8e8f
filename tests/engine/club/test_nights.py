"""A night's seating, number, rounds and scores."""

import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_engine.ai import Level, Regular, choose
from pinochle_engine.club.comparison import in_step
from pinochle_engine.club.night import ENDINGS, Night, club_rules
from pinochle_engine.club.numbers import RULE_IDS, number_of, read_number, spaced
from pinochle_engine.club.standings import ranked, round_score, season_standings
from pinochle_engine.club.tables import DealResult, Sheet
from pinochle_engine.daily.envelope import CodeError
from pinochle_engine.game import Game, parse_record, write_record
from pinochle_engine.review.hand_review import steps_of
from pinochle_engine.rules import VARIANTS, Bid, Moon, Outcome, Pass, make_rules
from tests.positions import EXAMPLE, after, dealt, played_out
from tests.strategies import rule_sets, seeded


def night(game="partnership", rounds=6, duplicate=False, seed=123456, **rules):
    return Night(club_rules(make_rules(game, rules)), rounds, duplicate, seed)


@pytest.mark.parametrize("game", VARIANTS)
def test_all_twelve_play_each_round_and_nobody_keeps_their_company(game):
    own, partners, company = night(game), Counter(), []
    for number in range(own.rounds):
        tables = own.tables(number)
        everybody = [player for table in tables for player in table.players]
        assert Counter(everybody) == Counter({None, *Regular} - {own.scorekeeper})
        assert tables[0].players[0] is None
        partners.update(frozenset(t.players[side :: own.rules.sides]) for t in tables for side in (0, 1))
        company.append({frozenset(table.players) for table in tables})
    assert not own.rules.has_partners or set(partners.values()) == {1}
    most_in_common = max(len(a & b) for now, then in pairwise(company) for a in now for b in then)
    assert most_in_common == (2 if own.rules.has_partners else 1)
    assert all(own.table_number(n, 0) != own.table_number(n + 1, 0) for n in range(5))


def test_only_duplicate_shares_its_cards_and_no_deal_number_gives_them():
    plain, same = ([table.seed for n in range(6) for table in night(duplicate=d).tables(n)] for d in (0, 1))
    assert (len(set(plain)), len(set(same))) == (18, 6)
    assert min(plain + same) >= 2 * 10**12


def test_a_number_gives_the_same_night_for_ever():
    own = night("partnership", 4, True, passing=3, small_scores=True, meld_values={"run": [250, 1500]})
    assert spaced(number_of(own)) == "1031 2345 6091 3182 4325 0415 0041 4"
    table = read_number(number_of(own)).tables(1)[2]
    assert (own.scorekeeper, *table.players, table.seed) == (
        "hazel",
        "otto",
        "eddie",
        "gus",
        "benny",
        2709212772320,
    )


@seeded(30)
@given(st.sampled_from(list(VARIANTS)).flatmap(rule_sets))
def test_a_number_carries_any_rules(rules):
    own = Night(club_rules(rules), 5, True, 7)
    assert read_number(f"Come at 7.30! It is no. {spaced(number_of(own))}. Love, Bo") == own


def test_every_rule_has_an_id_for_the_number():
    keys = {key for v in VARIANTS.values() for key in (*(o.key for o in v.options), *v.standard.meld_values)}
    assert keys - {*RULE_IDS, *ENDINGS, "meld_values"} == set()


def test_no_slip_of_one_digit_or_swap_of_two_gives_another_night():
    number = number_of(night(passing=3))
    slips = {number[:at] + digit + number[at + 1 :] for at in range(len(number)) for digit in "0123456789"}
    slips |= {number[:at] + number[at + 1] + number[at] + number[at + 2 :] for at in range(len(number) - 1)}
    for slip in slips - {number}:
        with pytest.raises(CodeError, match="A digit is wrong"):
            read_number(slip)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "has 0"),
        ("1234 5678", "at least 12 digits, and this has 8"),
        ("1O61 2345 6789", "no letters"),
        ("9" * 5000, "A digit is wrong"),
        ("9" * 200_000, "too much text"),
        (f"206123456{206123456 % 997:03}", "newer version"),
        (f"10612345699{10612345699 % 997:03}", "newer version"),
        (f"106123456091{106123456091 % 997:03}", "A digit is wrong"),
    ],
    ids=range(8),
)
def test_a_bad_number_is_refused_with_its_cause(typed, cause):
    with pytest.raises(CodeError, match=cause):
        read_number(typed)


def test_no_rule_ends_a_round_early_and_redeals_do_not_count():
    own = night(target=500, mercy=True, shoot_the_moon=True, all_pass=True)
    table = own.tables(0)[0]

    def reckless(view):
        if view.table.phase == "bidding":
            return Bid(250) if view.table.dealer % 2 and view.table.bid is None else Pass()
        return Moon() if Moon() in view.legal else view.legal[0]

    game = table.begin()
    while not game.over:
        game = table.play_deal(game, reckless)
    outcomes = Counter(hand.table.result.outcome for hand in game.hands)
    assert outcomes == {Outcome.SET: 3, Outcome.MADE: 1, Outcome.REDEALT: 3}
    assert (game.scores, game.winner) == ((-1000, 630), None)
    assert parse_record(json.dumps(write_record(game))).game == game
    sheet = table.written(Sheet(), game)
    assert (table.replayed(sheet.moves), sheet.scores, sheet.over) == (game, game.scores, True)


@pytest.mark.parametrize("level", [Level.MEDIUM, Regular.VERA])
def test_the_score_of_a_round_does_not_sway_a_call(level):
    calls = set()
    for scores in ((0, 0), (1490, 1490), (-1400, 1490)):
        game = Game.begin(night().rules, dealt("partnership", *EXAMPLE).hand.deal, scores)
        calls.add(choose(after(game, "bid 300").view(1), level))
    assert len(calls) == 1


def sheet(*points):
    redealt = DealResult(Outcome.REDEALT, (0, 0), (0, 0), None, None, None, False)
    return Sheet(tuple(redealt._replace(outcome=Outcome.MADE, points=p) if p else redealt for p in points))


def test_a_round_scores_its_points_or_in_duplicate_its_gain_on_the_same_cards():
    mine, others = (
        sheet((300, 100), None, (-250, 200), (90, 40)),
        [sheet((100, 100), (50, 0), (250, 100)), sheet((-300, 100), None, None)],
    )
    assert [round_score(night(), mine, others, side) for side in (0, 1)] == [140, 340]
    # Margins: 200 against 0 and −400; a redeal; −450 against 150; and a deal that nobody else reached.
    assert [round_score(night(duplicate=True), mine, others, side) for side in (0, 1)] == [-200, 200]


def test_two_handed_scores_its_game_score():
    mine, others = sheet((600, 300), (410, 400)), [sheet((500, 1000)), sheet((700, 1000))]
    assert round_score(night("two_handed"), mine, others, 0) == 101 + 30 + 100
    assert round_score(night("two_handed", duplicate=True), mine, others, 0) == 231 - 60


def test_equal_totals_share_a_place_and_a_season_adds_up_the_places():
    lou, gus = Regular.LOU, Regular.GUS
    assert [(each.member, each.place) for each in ranked({None: [1], lou: [2, 3], gus: [5]})] == [
        (lou, 1),
        (gus, 1),
        (None, 3),
    ]
    season = {
        each.member: each.scores for each in season_standings([{None: 9, lou: 5, gus: 5}, {None: 0, lou: 7}])
    }
    assert (season[None], season[lou], season[gus]) == ((12, 11), (11, 12), (11, 6))


def test_two_playings_are_stepped_through_card_for_card():
    deal = dealt("partnership", *EXAMPLE)
    auctions = "bid 300, pass, pass, pass, trump S", "bid 250, bid 260, pass, pass, bid 270, pass, trump H"
    short, long = ([s.table for s in steps_of(played_out(after(deal, a)), 0)] for a in auctions)
    assert in_step(short, long) == [
        *((n, n) for n in range(6)),
        (5, 6),
        (5, 7),
        *((n, n + 2) for n in range(6, 54)),
    ]
    assert in_step(short[:3], long)[-1] == (2, 55)

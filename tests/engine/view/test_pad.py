"""The score pad, against the referee and against a careless scorekeeper."""

import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_engine.game import Game, shuffled_deal
from pinochle_engine.rules import VARIANTS, Bid, Moon, Outcome, make_rules
from pinochle_engine.rules.scoring import Take, Verdict, score_contract
from pinochle_engine.view.pad import Course, Haul, Pad, Question, courses, questions, table_of
from pinochle_engine.words.results import arithmetic
from pinochle_engine.words.typed_score import Typed, Unfinished, read_figures, read_line
from tests.strategies import SEEDS, rule_sets, seeded

COURSES = {
    Verdict.GAVE_UP: Course.SURRENDERED,
    Verdict.NO_MARRIAGE: Course.NO_MARRIAGE,
    Verdict.ALL_PASSED: Course.ALL_PASSED,
    Verdict.FIVE_NINES: Course.REDEAL,
    Verdict.NO_ACES: Course.REDEAL,
}


def copied(before, typed, takes):
    """The line that a scorekeeper writes, who answers only what is asked."""
    rules = before.rules
    counters = [rules.show(take.counters) for take in takes]
    if sum(take.counters for take in takes) == rules.total_counters:
        counters[-1] = ""
    typed = replace(typed, melds=tuple(rules.show(take.meld) for take in takes), counters=tuple(counters))
    while len(asked := questions(rules, read_figures(before, typed))) > len(typed.answers):
        take = takes[asked[-1].side]
        truth = take.tricks > 0 if asked[-1].least is Haul.TRICK else take.counters > take.buried
        typed = replace(typed, answers=(*typed.answers, (asked[-1], truth)))
    return read_line(before, typed)


def played_at_random(game, chance):
    while legal := game.legal:
        bids = [action for action in legal if isinstance(action, Bid)][:2]
        others = [action for action in legal if not isinstance(action, Bid | Moon)]
        moon = [action for action in legal if isinstance(action, Moon)]
        game = game.apply(chance.choice(bids + others * 2 + moon * 4))
    return game


@pytest.mark.parametrize("name", VARIANTS)
@seeded(8)
@given(data=st.data(), seed=SEEDS)
def test_the_pad_and_the_engine_score_random_games_alike(name, data, seed):
    rules, chance = data.draw(rule_sets(name)), random.Random(seed)
    rules = replace(rules, target=VARIANTS[name].standard.target // 3 // 10 * 10)  # so that some games end
    game, pad = played_at_random(Game.from_seed(rules, seed), chance), Pad(rules)
    for number in range(4):
        table, before = game.table, pad.before(number)
        sides = table.result.sides
        course = next((COURSES[side.verdict] for side in sides if side.verdict in COURSES), Course.PLAYED)
        course = Course.MOON if table.moon else course
        assert course in courses(rules) and (not number or before.dealer == table.dealer)
        bid = rules.show(table.bid) if table.bid else ""
        typed = Typed(table.dealer, (), (), course, table.bidder, bid, table.trump)
        line = copied(before, typed, [side.take for side in sides])
        pad = pad.with_line(number, line)
        result = pad.hands[-1].result
        assert (result.outcome, result.points) == (table.result.outcome, table.result.points)
        assert (pad.scores, pad.winner) == (game.scores, game.winner)
        assert read_line(before, Typed.of(rules, line)) == line
        if game.over or number == 3:
            break
        game = played_at_random(
            game.next_hand(shuffled_deal(rules, seed, number + 1, game.next_dealer)), chance
        )


@pytest.mark.parametrize("name", [name for name in VARIANTS if make_rules(name).has_auction])
@seeded(20)
@given(data=st.data(), seed=SEEDS)
def test_lopsided_hands_are_scored_alike_too(name, data, seed):
    """Random play seldom leaves a side without counters, and only then does the pad ask anything."""
    rules, chance = data.draw(rule_sets(name)), random.Random(seed)
    for _ in range(8):
        bidder, strong = chance.randrange(rules.seats), chance.randrange(rules.sides)
        bidders, moon = rules.side_of(bidder), rules.shoot_the_moon and chance.random() < 0.5
        tricks = [chance.randrange(2) for _ in range(rules.sides)]
        buried = [
            chance.randrange(2) * rules.card_values[0] * (side == bidders and rules.widow > 0)
            for side in range(rules.sides)
        ]
        counters = [
            each + won * chance.randrange(2) * rules.card_values[0]
            for each, won in zip(buried, tricks, strict=True)
        ]
        counters[strong] += rules.total_counters - sum(counters)
        tricks[strong] += rules.hand_size - sum(tricks)
        melds = [rules.meld_values["run"][chance.randrange(2)] for _ in tricks]
        if melds[bidders] < rules.min_meld:
            continue
        takes = list(map(Take, melds, counters, tricks, buried))
        before = Pad(rules).before(0)
        typed = Typed(0, (), (), Course.MOON if moon else Course.PLAYED, bidder, rules.show(rules.min_bid))
        outcome, sides = score_contract(rules, takes, bidders, rules.min_bid, moon=moon)
        result = table_of(before, copied(before, typed, takes)).result
        assert (result.outcome, result.points) == (outcome, tuple(side.points for side in sides))


def figures(
    game="partnership", bid="250", melds=("190", "40"), counters=("150", ""), course=Course.PLAYED, **rules
):
    before = Pad(make_rules(game, rules)).before(0)
    return before, Typed(1, melds, counters, course, 0, bid)


@pytest.mark.parametrize(
    ("hand", "asked"),
    [
        ({}, []),
        ({"counters": ("250", "")}, [Question(1, Haul.TRICK)]),
        ({"counters": ("250", ""), "melds": ("190", "")}, []),
        ({"counters": ("250", ""), "melds": ("190", ""), "all_tricks_bonus": 250}, [Question(1, Haul.TRICK)]),
        ({"counters": ("250", ""), "counter_to_save": True}, []),
        ({"counters": ("0", ""), "melds": ("300", "0")}, []),
        (
            {"counters": ("20", ""), "melds": ("300", "0"), "widow": 4, "bidders_need_trick": True},
            [Question(0, Haul.TRICK)],
        ),
        ({"game": "double_deck", "bid": "50", "melds": ("30", "20"), "counters": ("50", "")}, []),
    ],
)
def test_it_asks_only_what_changes_the_score(hand, asked):
    before, typed = figures(**hand)
    assert questions(before.rules, read_figures(before, typed)) == asked


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        ({"bid": "255"}, "255 is not a bid in this game. Was it 250 or 260?"),
        ({"bid": "240", "stuck_under": True}, "Only a stuck dealer may bid 240."),
        ({"melds": ("195", "")}, "No melds add up to 195."),
        ({"melds": ("19000", "")}, "No melds add up to 19000."),
        ({"melds": ("19o", "")}, "'19o' is not a number."),
        ({"counters": ("150", "110")}, "The counters come to 260, but there are 250 in a hand. Count again."),
        ({"counters": ("150", "90")}, "The counters come to 240, but there are 250 in a hand. Count again."),
        ({"counters": ("155", "")}, "No cards count up to 155."),
        ({"game": "two_handed", "melds": ("900", "900")}, "Only the first to reach 1000 wins."),
    ],
)
def test_what_cannot_be_is_questioned(hand, why):
    with pytest.raises(Unfinished) as fault:
        read_line(*figures(**hand))
    assert str(fault.value).startswith(why) and not fault.value.is_missing


def test_small_scores_are_typed_as_they_are_said():
    line = read_line(*figures(bid="25", melds=("15+4", "4"), counters=("", "10"), small_scores=True))
    assert (line.bid, line.melds, line.counters) == (250, (190, 40), (150, 100))


def test_the_sums_in_words_claim_no_more_than_the_pad_knows():
    before, typed = figures(course=Course.SURRENDERED, throw_in=True)
    assert "With 190 meld and 60 needed" in arithmetic(table_of(before, read_line(before, typed)), 0)
    before, typed = figures(course=Course.MOON, shoot_the_moon=True)
    assert (
        arithmetic(table_of(before, read_line(before, typed)), 0)
        == "Shot the moon but lost a trick: lose 1500"
    )


def test_a_correction_that_ends_the_game_sooner_keeps_the_later_lines():
    before, typed = figures()
    line, rich = read_line(before, typed), read_line(before, replace(typed, melds=("1500", "0")))
    pad = Pad(before.rules, (line,) * 3).with_line(0, rich)
    assert (len(pad.hands), pad.winner, pad.hands[0].result.outcome) == (1, 0, Outcome.MADE)
    assert pad.with_line(0, line).scores == (1020, 420) and pad.with_line(0, None).scores == (680, 280)

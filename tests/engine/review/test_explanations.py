from functools import cache
from statistics import fmean

import pytest

from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.estimates import Drawback
from pinochle_engine.ai.players.trials import trials
from pinochle_engine.game import Game
from pinochle_engine.review.explanation import compare, explain, hint_for
from pinochle_engine.review.reasons.claims import tested as put_to_the_test
from pinochle_engine.review.reasons.parting import what_it_does
from pinochle_engine.review.taught import advice_for
from pinochle_engine.review.verdict import grade
from pinochle_engine.rules import Pass, Play, Suit, make_rules, parse_action
from pinochle_engine.tactics.ideas import Idea
from tests.engine.ai.positions import needs_compiled
from tests.engine.review.replaying import after_turns, check_fits, check_play_out, with_deal
from tests.engine.review.verdicts import made_up
from tests.positions import EXAMPLE, after, dealt

pytestmark = needs_compiled

NAMES = "South", "West", "North", "East"
GAMES = [("partnership", 0), ("partnership", 3), ("double_deck", 0), ("two_handed", 0), ("three_handed", 0)]


def partner_bid():
    """South has won the first trick, and holds two low trumps and no ace."""
    hands = (
        "JS 9S KH JH 9H AD KD QD JD QC JC 9C",
        "AS KS JS 9S TH JH 9H AD TD JD KC 9C",
        "AS TS KS QS QS QH TD KD QD 9D TC TC",
    )
    moves = "pass, bid 250, pass, pass, trump S, play QD, play 9D, play AD, play JD"
    return after(dealt("partnership", *hands, dealer=0), moves).view(0)


def test_the_hint_is_to_lead_trump_to_a_partner_who_bid():
    hint, found = hint_for(partner_bid())
    assert (hint.played.action.card.suit, found.idea) == (Suit.SPADES, Idea.TRUMP_TO_PARTNER)
    assert "Lead trump to your partner, who bid. North should have the" in found.advice(NAMES)


def test_another_lead_is_answered_by_the_same_idea_with_an_example():
    leads = [parse_action("play JS"), parse_action("play QC")]
    found = compare(partner_bid(), *leads)
    assert found.idea is Idea.TRUMP_TO_PARTNER
    assert [found.example.turns(line)[0].action for line in (0, 1)] == leads


@cache
def faults_of_easy(name, passing):
    """The first few, each with its game and its explanation."""
    rules, faults = make_rules(name, {"passing": passing} if passing else {}), []
    for seed in range(20):
        game = Game.from_seed(rules, seed)
        while game.to_act is not None:
            view = game.view(game.to_act)
            action = choose(view, Level.EASY)
            doubtful = game.to_act == 0 and action != choose(view, Level.MEDIUM)
            if doubtful and (found := grade(view, action)).loss:
                faults.append((game, explain(found)))
                if len(faults) == 3:
                    return faults
            game = game.apply(action)
    raise AssertionError("Easy has become faultless")


@pytest.mark.parametrize(("name", "passing"), GAMES)
def test_each_claim_comes_true_on_fresh_deals(name, passing):
    explained = [found for _, found in faults_of_easy(name, passing) if found.idea]
    assert len(explained) >= 2
    for found in explained:
        fresh = trials(found.view, (found.better, found.worse), 400, 99)
        again = put_to_the_test(found.finding.claim, found.finding.measure, fresh)
        assert fmean(again.gains) > 0, found.advice(NAMES)
        assert found.idea.arises_in(found.view.rules)
        told = " ".join(found.paragraphs(NAMES[: found.view.rules.seats]))
        assert "{" not in told and "Hard" not in told


@pytest.mark.parametrize(("name", "passing"), GAMES)
def test_each_example_fits_the_view_keeps_the_rules_and_shows_the_gain(name, passing):
    shown = [(game, found) for game, found in faults_of_easy(name, passing) if found.example]
    assert len(shown) >= 2
    for game, found in shown:
        trial, side = found.example.trial, found.view.side
        check_fits(found.view, trial)
        for line, play_out in enumerate(trial.play_outs):
            check_play_out(game, trial, play_out)
            reached = after_turns(with_deal(game, trial), found.example.turns(line)).table
            pictured = [row.trick for row in found.example.rows(line, NAMES) if row.trick]
            assert list(reached.tricks[len(game.table.tricks) :]) == pictured
            assert found.example.hands(line)[-1].table.tricks == reached.tricks
        if promise := found.finding and found.finding.claim.promise:
            when = next(at for at, amount in promise.events(trial.play_outs[0]) if amount)
            assert when + 1 == found.example.telling_trick or not found.example.tricks_shown
        assert trial.play_outs[0].margin(side) > trial.play_outs[1].margin(side)
        assert (
            found.finding is None
            or put_to_the_test(found.finding.claim, found.finding.measure, [trial]).gains[0] > 0
        )


def test_a_claim_that_the_play_outs_do_not_bear_out_is_not_made():
    view = after(dealt("partnership", "AS AS TS TS KS KS QS QS JS JS", dealer=2), "bid 250").view(0)
    assert compare(view, parse_action("bid 260"), Pass()).idea is Idea.BID_YOUR_HAND
    assert compare(view, Pass(), parse_action("bid 260")).idea is None


def test_level_choices_are_said_to_be_level():
    queen, jack = parse_action("play QD"), parse_action("play JD")
    found = explain(made_up(partner_bid(), {queen: 10, jack: 10}).grade(queen))
    assert found.as_good == (jack,) and found.example is None
    assert "Just as good: the jack of diamonds." in " ".join(found.paragraphs(NAMES))


def test_a_choice_that_costs_points_but_saves_the_game_is_explained_by_the_score():
    view = after(dealt("partnership", *EXAMPLE, dealer=2, scores=(1300, 1300)), "bid 250").view(0)
    bid = parse_action("bid 260")
    found = explain(made_up(view, {bid: 0, Pass(): 40}, bid, {Pass(): Drawback.SCORE}).grade(bid))
    assert found.idea is Idea.PLAY_TO_THE_SCORE
    assert "the game" in found.more(NAMES)[-1]


def test_a_habit_that_scores_less_says_how_much_behind_more():
    jack, nine = parse_action("play JC"), parse_action("play 9C")
    found = explain(made_up(partner_bid(), {jack: 0, nine: 8}, jack, {nine: Drawback.HABIT}).grade(jack))
    assert "On points alone, the nine of clubs would average about 8 points more." in found.more(NAMES)[-1]
    assert found.as_good == ()


def test_a_departure_from_a_taught_rule_names_it_and_is_set_against_its_choice():
    view = partner_bid()
    taught = advice_for(view)
    other = next(each for each in view.legal if each not in taught.actions)
    verdict = made_up(view, {other: 30, taught.actions[0]: 0}, exact=True)
    for action in other, taught.actions[0]:
        assert (
            explain(verdict.grade(action)).advice(NAMES).startswith(f"An exception to “{taught.rule.name}”")
        )
    kept = made_up(view, {other: 1, taught.actions[0]: 0})
    assert kept.hint == taught.actions[0] and "exception" not in explain(kept.grade(kept.hint)).advice(NAMES)


def test_a_trump_that_is_passed_back_is_the_first_thing_said():
    game = after(
        dealt("partnership", *EXAMPLE, passing=3), "bid 300, pass, pass, pass, trump S, give TS QD JC"
    )
    said = what_it_does(game.view(0), parse_action("give TS JC 9C")).text(NAMES)
    assert said.startswith("Even a trump goes, the ten of spades: you still hold 5.")


def test_a_call_that_breaks_an_agreement_is_explained_by_it():
    view = dealt("double_deck", "AS TS TS JS JS AH TH TH JH JH TD TD TD TD KD AC TC TC KC QC").view(0)
    found = explain(grade(view, parse_action("bid 55")))
    assert found.idea is Idea.TELL_PARTNER
    assert found.advice(NAMES).startswith("Keep to your agreements. This jump shows 50 in meld")


def test_a_forced_card_says_which_rule_forces_it():
    game = after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S")
    while len(game.legal) > 1:
        game = game.apply(game.legal[-1])
    view = game.view(game.to_act)
    found = explain(grade(view, view.legal[0]))
    assert isinstance(found.better, Play) and found.idea is Idea.NO_CHOICE
    assert "you must" in found.advice(NAMES).lower()


def test_a_player_called_you_is_not_confused_with_the_one_who_decides():
    found = hint_for(partner_bid())[1]
    assert "North should have" in found.advice(("Ann", "Bob", "You", "Cy"))
    assert "Di should have" in found.advice(("You", "Bob", "Di", "Cy"))


def test_a_hand_is_counted_as_players_count_it():
    view = dealt("partnership", "AS TS KS QS 9S AH AH KD QD 9D JC 9C", passing=3).view(0)
    found = hint_for(view)[1]
    count = found.count
    assert (count.trump, count.meld) == (Suit.SPADES, 70)
    assert count.exchange > 0 and count.partner > 0 and 125 < count.tricks < 250
    assert count.chances.chance(count.total - 50) > 0.5 > count.chances.chance(count.total + 50)
    assert "the jack of spades (for the run)" in " ".join(found.more(NAMES))
    assert 0.4 < count.hope_chance < 1

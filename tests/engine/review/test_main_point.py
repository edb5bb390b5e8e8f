"""An explanation begins with what a good player sees first."""

import random
from dataclasses import replace

import pytest

from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.play_outs import Melded, PlayOut, Trial
from pinochle_engine.ai.players.trials import trials
from pinochle_engine.game import Game
from pinochle_engine.review.explanation import claims_for, compare
from pinochle_engine.review.figures import measured
from pinochle_engine.review.phrases import phrase
from pinochle_engine.review.reasons import discards
from pinochle_engine.review.reasons.claims import Claim, Finding, Measure, Unit, main_point
from pinochle_engine.review.reasons.comparison import CardComparison, Comparison
from pinochle_engine.review.reasons.measures import Measures
from pinochle_engine.review.reasons.stock_keeping import for_meld
from pinochle_engine.rules import VARIANTS, Meld, MeldKind, Phase, Suit, parse_action, parse_cards
from pinochle_engine.tactics.ideas import Idea
from tests.engine.ai.positions import needs_compiled
from tests.positions import after, dealt, house_rules

NAMES = "South", "West", "North", "East"


def claim_worth(points):
    """It accounts for so many points on every deal."""
    measure = Measure(phrase(""), Unit.POINTS, lambda play_out: [(0, points * play_out.points[0])])
    return Claim(Idea.KEEP_WINNERS, phrase(str(points)), (measure,))


@pytest.mark.parametrize(
    ("worths", "chosen"),
    [((8, 15), 8), ((1, 15), 15), ((1, 3, 2), 3), ((-9, 1), 1), ((-9, 0), None)],
    ids=[
        "the first with a fair share",
        "not a side effect",
        "else the weightiest",
        "not a false one",
        "none",
    ],
)
def test_which_claim_is_the_main_point_of_a_gain_of_twenty(worths, chosen):
    trials = [Trial((), (), tuple(PlayOut((), (), (points,), (), None) for points in (1, 0)))] * 4
    found = main_point(map(claim_worth, worths), trials, gain=20)
    assert (found and found.weight) == chosen


def told(game, better, worse):
    found = compare(game.view(game.to_act), parse_action(better), parse_action(worse))
    return found.idea, found.advice(NAMES if game.rules.seats == 4 else NAMES[::2])


def last_to_an_ace(leader):
    """The others hold every ace of hearts and follow suit. South holds the ten and the nine."""
    hands = (
        "TH 9H JS JS 9S 9S QD JD 9D JC 9C 9C",
        "AH QH JH AS TS KS AD TD KD AC TC KC",
        "AH KH JH AS TS KS AD TD KD AC TC KC",
        "TH KH QH 9H QS QS QD JD 9D QC QC JC",
    )
    moves = {
        "West": "pass, bid 250, pass, pass, trump S, play AH, play JH, play 9H",
        "North": "pass, pass, bid 250, pass, trump S, play AH, play 9H",
    }
    return after(dealt("partnership", *hands), moves[leader])


@needs_compiled
def test_a_discard_begins_with_whose_trick_it_is():
    idea, words = told(last_to_an_ace("West"), "play 9H", "play TH")
    assert idea is Idea.GIVE_NOTHING
    assert words.startswith("West has this trick, so give it no counter: play the nine.")
    idea, words = told(last_to_an_ace("North"), "play TH", "play 9H")
    assert idea is Idea.FEED_PARTNER
    assert words.startswith("Your partner ") and "so put the ten on it" in words


@needs_compiled
@pytest.mark.parametrize(("better", "worse"), [("9H", "TH"), ("TH", "9H")])
@pytest.mark.parametrize("leader", ["West", "North"])
def test_whatever_the_reason_for_a_discard_whose_trick_it_is_comes_first(leader, better, worse):
    view = last_to_an_ace(leader).view(0)
    choices = [parse_action(f"play {card}") for card in (better, worse)]
    turn = CardComparison(view, *choices, trials(view, choices, 4, 1), chosen=True)
    openings = [claim.advice.text(NAMES).split(",")[0] for claim in discards.claims(turn)]
    assert openings and all(opening.endswith(" this trick") and ". " not in opening for opening in openings)


@needs_compiled
def test_a_card_that_captures_a_ten_is_said_to_do_so():
    hands = "AC TD AD KD QD JS 9S JH 9H JC 9C QH", "TC KS KS QS AS AH KH TH KC QC JD 9H"
    game = after(dealt("two_handed", *hands, dealer=0), "play TC")
    _, words = told(game, "play AC", "play 9C")
    assert words.startswith("Take the trick with the ace of clubs")


@needs_compiled
def test_a_run_is_named_as_the_reason_for_its_suit():
    game = after(dealt("partnership", "AD TD KD QD JD 9D AH TH KH 9H AS 9C"), "bid 250, pass, pass, pass")
    idea, words = told(game, "trump D", "trump H")
    assert idea is Idea.MELD_TRUMP
    assert "the run, and 6 trumps against 4" in words


@needs_compiled
def test_a_pass_that_breaks_a_meld_is_told_which():
    hands = "AS TS KS QS JS AH KD QD 9D JC 9C 9H", "", "AS TS 9S 9S AH AD AC KH QH JH KC QC"
    game = after(dealt("partnership", *hands, passing=3), "bid 250, pass, pass, pass, trump S, give AS TS 9S")
    idea, words = told(game, "give 9H JC 9C", "give JS JC 9C")
    assert idea is Idea.MIND_THE_MELD and "you keep the run" in words


@needs_compiled
@pytest.mark.parametrize("name", VARIANTS)
def test_any_two_choices_under_any_house_rules_can_be_put_into_words(name):
    rng = random.Random(1)
    game, ideas = Game.from_seed(house_rules(name, rng), 1), []
    while len(ideas) < 3:
        if game.to_act is None:  # a hand that is thrown in or dealt again has no card to explain
            game = Game.from_seed(game.rules, rng.randrange(1000))
        view = game.view(game.to_act)
        if view.table.phase is not Phase.BIDDING and len(view.legal) > 1 and rng.random() < 0.2:
            one, other = rng.sample(view.legal, 2)
            for found in (compare(view, one, other), compare(view, other, one)):
                assert "{" not in " ".join(found.paragraphs(NAMES[: view.rules.seats]))
                ideas += [found.idea] if found.idea else []
        game = game.apply(choose(view, Level.EASY))
    assert all(idea.arises_in(game.table.rules) for idea in ideas)


def test_a_queen_that_has_married_is_not_kept_for_another_marriage():
    hands = "KD QD AS AS TS TH KH JH AC QC JC JC", "9S 9S JS JS KS QS 9H 9H QH QH JD JD"
    game = after(
        dealt("two_handed", *hands, stock="9D 9D AH AH AD AD TD TD KD QD", dealer=1),
        "play AS, play 9S, meld KD QD",
    )
    view = after(game, "draw").view(0) if game.table.phase is Phase.MELD else game.view(0)
    jack, queen = parse_action("play JH"), parse_action("play QD@1")
    tried = trials(view, (jack, queen), 64, 1, None)
    marriage = Meld(MeldKind.MARRIAGE, 1, parse_cards("KD QD"), 20)
    # Only after the jack does a second marriage come, as it may by the luck of the draw.
    tried = [
        replace(
            trial,
            play_outs=(replace(trial.play_outs[0], melded=(Melded(1, 0, marriage),)), trial.play_outs[1]),
        )
        for trial in tried
    ]
    said = [claim.advice.text(NAMES[::2]) for claim in for_meld(CardComparison(view, jack, queen, tried))]
    assert not any("marriage" in words for words in said)


@needs_compiled
def test_no_card_is_hoped_for_that_a_partner_would_not_pass():
    view = dealt("partnership", "KS KS QS JS AH KH QH 9H 9H KD AC JC", passing=3).view(0)
    count = compare(view, parse_action("bid 250"), parse_action("pass")).count
    assert count.trump is Suit.HEARTS and parse_cards("KC")[0] not in dict(count.hopes)


@needs_compiled
def test_only_the_lowest_winning_card_is_called_the_cheapest():
    hands = (
        "AH KH QH JH 9S 9S QD JD 9D JC 9C 9C",
        "9H TH AS TS KS JS AD TD KD AC TC KC",
        "AH TH KH QH JH AS TS KS AD TD KD AC",
    )
    game = after(dealt("partnership", *hands), "pass, pass, pass, bid 250, trump S, play 9H")
    view = game.view(0)
    both = parse_action("play QH"), parse_action("play AH")
    compared = CardComparison(view, *both, trials(view, both, 8, 1, None))
    assert [compared.is_cheapest_winner(card) for card in parse_cards("QH JH")] == [False, True]


@pytest.mark.parametrize(
    ("average", "said"), [(1.02, "take 1 later trick,"), (1.5, "take 1.5 later tricks,")]
)
def test_a_count_of_tricks_has_the_right_plural(average, said):
    view = dealt("partnership", "KS KS QS JS AH KH QH 9H 9H KD AC JC").view(0)
    measure = Measures(view).kept_card_wins(*parse_cards("KS QS"))
    finding = Finding(claim_worth(1), measure, average, 0.4, (1, 0))
    (words,) = measured(view, finding, parse_action("play KS"))
    assert said in words.text(NAMES)


def test_playing_on_for_more_than_there_is_does_not_hope_to_make_the_bid():
    game = after(dealt("partnership", throw_in=True), "bid 3000, pass, pass, pass, trump S")
    turn = Comparison(game.view(game.to_act), parse_action("play_on"), parse_action("surrender"), ())
    assert "even if the bid is lost" in next(claims_for(turn)).advice.text(NAMES)

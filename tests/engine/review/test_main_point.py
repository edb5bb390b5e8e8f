"""An explanation begins with what a good player sees first."""

import pytest

from pinochle_engine.ai.play_outs import PlayOut, Trial
from pinochle_engine.review.explanation import compare
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import phrase
from pinochle_engine.review.reasons.claims import Claim, Measure, Unit, main_point
from pinochle_engine.rules import parse_action
from tests.engine.ai.positions import needs_compiled
from tests.positions import after, dealt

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
    assert "With the run the hand melds 160 instead of 30, and you hold 6 trumps against 4" in words


@needs_compiled
def test_a_pass_that_breaks_a_meld_is_told_which():
    hands = "AS TS KS QS JS AH KD QD 9D JC 9C 9H", "", "AS TS 9S 9S AH AD AC KH QH JH KC QC"
    game = after(dealt("partnership", *hands, passing=3), "bid 250, pass, pass, pass, trump S, give AS TS 9S")
    idea, words = told(game, "give 9H JC 9C", "give JS JC 9C")
    assert idea is Idea.MIND_THE_MELD and "you keep the run" in words

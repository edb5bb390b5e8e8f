"""Partnership and double deck, with their house rules."""

import pytest

from pinochle_engine.rules import IllegalAction, Outcome, Phase, meld_points, parse_cards
from tests.positions import EXAMPLE, after, dealt, legal, played_out

WON = "bid 300, pass, pass, pass"
SWEEP = "AS AS TS TS KS KS QS QS JS JS 9S 9S"
NO_MARRIAGE = "AS AS AS AS TS TS TS TS AH AH AH AH TH TH TH TH AD AD AD AD"
DOUBLE = (
    "AS TS KS QS JS AS TS KS QS JS AS AS TS TS JS JS TH TH TH TH",
    "AH AD AC KS KS KH KH KH KH KD KD KD KD TD TD TD TD TC TC TC",
    "AH AH AH AD AD AD AC AC AC TC KC KC KC KC JD JD JD JD JC JC",
    "QS QS QH QH QH QH QD QD QD QD QC QC QC QC JH JH JH JH JC JC",
)


def example(**settings):
    return dealt("partnership", *EXAMPLE, **settings)


def test_the_dealer_is_stuck_after_three_passes():
    game = after(example(), "pass, pass, pass")
    assert legal(game) == {f"bid {amount}" for amount in range(250, 3001, 10)}
    assert after(game, "bid 260").table.phase is Phase.TRUMP


def test_a_pass_is_for_good():
    game = after(example(), "pass, bid 250, bid 260, pass")
    assert (game.to_act, after(game, "bid 270").to_act) == (1, 2)


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ("bid 240", "lowest bid now is 250"),
        ("bid 255", "multiple of 10"),
        ("bid 3010", "higher than 3000"),
        ("pass, pass, pass, pass", "stuck"),
        ("play AS", "bid or pass"),
        (f"{WON}, trump S, play 9H", "not in your hand"),
        (f"{WON}, trump S, play KH, play AS", "must follow suit"),
        (f"{WON}, trump S, play KH, play QH", "must beat the king of hearts"),
        (f"{WON}, trump S, moon", "“Shoot the moon” is not in force"),
        (f"{WON}, trump S, surrender", "“Throw in” is not in force"),
        (f"{WON}, trump S, give AS KS", "“Passing” is not in force"),
        ("redeal", "“Five nines” is not in force"),
        (f"{WON}, trump S, pass", "time to play a card"),
    ],
)
def test_a_refusal_says_why(actions, reason):
    with pytest.raises(IllegalAction, match=reason):
        after(example(), actions)


def test_the_example_hand_melds_190_and_the_bidder_leads():
    game = after(example(), f"{WON}, trump S")
    assert [meld_points(melds) for melds in game.table.melds] == [190, 10, 0, 70]
    assert (game.to_act, game.table.needed) == (0, 110)


def test_double_deck_bids_go_by_one_to_60_and_then_by_five():
    game = after(dealt("double_deck"), "bid 58")
    assert legal(game) == {"pass", "bid 59", "bid 60"} | {f"bid {n}" for n in range(65, 501, 5)}


def test_a_bidder_with_no_marriage_surrenders_and_the_defenders_score_nothing():
    game = after(dealt("double_deck", NO_MARRIAGE), "bid 50, pass, pass, pass")
    assert (game.table.result.outcome, game.scores, game.table.trump) == (Outcome.SURRENDERED, (-50, 0), None)


def test_trump_needs_a_marriage_and_the_bidder_may_surrender_after_the_meld():
    game = after(dealt("double_deck", *DOUBLE), "bid 50, pass, pass, pass")
    assert legal(game) == {"trump S"}
    game = after(game, "trump S")
    assert legal(game) == {"play_on", "surrender"}
    assert after(game, "surrender").scores == (-50, 60)  # double queens


def test_bidders_with_under_20_meld_must_surrender():
    values = {"run": [5, 10, 225, 300]}
    game = after(dealt("double_deck", *DOUBLE, meld_values=values), "bid 50, pass, pass, pass, trump S")
    assert (game.table.result.outcome, game.scores) == (Outcome.SURRENDERED, (-50, 60))


def test_defenders_with_under_20_show_only_aces_around():
    hands = (
        "AS TS KS QS JS AS TS KS QS JS QS QS TS TS JS JS TH TH TH TH",
        "AS AH AD AC KC QC KS KS KH KH KH KH TD TD TD TD TC TC TC TC",
        "KD KD KD KD KC KC KC JD JD JD JD JC JC JC JC AH AH AH AD AD",
        "AS AD AC AC AC QH QH QH QH QD QD QD QD QC QC QC JH JH JH JH",
    )
    game = after(dealt("double_deck", *hands), "bid 50, pass, pass, pass, trump S")
    assert [meld.name for meld in game.view(0).table.melds[1]] == ["Aces around"]
    assert meld_points(game.hand.melds[1]) == 12
    ended = played_out(game).table
    assert ended.result.points[1] == ended.counters[1]
    assert meld_points(ended.result.melds[1]) == 12


def test_passing_goes_to_the_bidder_and_back_and_only_the_partners_see_it():
    game = after(example(passing=3), f"{WON}, trump S")
    assert (game.table.phase, game.to_act) == (Phase.PASSING, 2)
    game = after(game, "give AC KS TS")
    assert (game.to_act, len(game.view(0).cards), game.view(0).received) == (0, 15, parse_cards("TS KS AC"))
    assert game.view(1).events[-2].cards == ()
    game = after(game, "give TS QC 9C")
    assert meld_points(game.table.melds[0]) == 150 + 40 + 100
    assert (game.table.sizes, game.to_act) == ((12,) * 4, 0)


def test_a_bidder_who_needs_a_marriage_must_keep_one():
    game = after(example(passing=2, marriage_needed=True), WON)
    assert legal(game) == {"trump S"}
    with pytest.raises(IllegalAction, match="keep a marriage"):
        after(game, "trump S, give 9H 9H, give QS 9C")


def test_marriage_needed_without_one_costs_the_bid():
    game = after(example(marriage_needed=True), "pass, bid 250, pass, pass")
    assert game.scores == (0, -250)


def test_throwing_in_costs_the_bid_and_the_defenders_keep_their_meld():
    assert after(example(throw_in=True), f"{WON}, trump S, surrender").scores == (-300, 80)


def test_when_all_pass_the_next_dealer_deals_again():
    game = after(example(all_pass=True), "pass, pass, pass, pass")
    assert (game.table.result.outcome, game.scores, game.next_dealer) == (Outcome.REDEALT, (0, 0), 0)


def test_five_nines_and_no_ace_may_have_the_same_dealer_deal_again_at_the_first_turn_only():
    nines = "9S 9S 9H 9H 9D JS JS JH JH JD JD JC"
    game = dealt("partnership", nines, five_nines=True)
    assert after(game, "redeal").next_dealer == 3
    assert "redeal" not in legal(after(game, "bid 250, bid 260, pass, pass"))
    assert "redeal" not in legal(dealt("partnership", nines.replace("JC", "AC"), five_nines=True))
    assert "redeal" not in legal(dealt("partnership", nines))


def test_shooting_the_moon():
    game = after(dealt("partnership", SWEEP, shoot_the_moon=True, scores=[-100, 0]), f"{WON}, trump S, moon")
    assert "moon" not in legal(game)
    assert played_out(game).scores == (1400, 0)
    missed = played_out(after(example(shoot_the_moon=True), f"{WON}, trump S, moon")).table
    assert missed.result.points == (-1500, 80 + missed.counters[1])


def test_with_bid_to_win_defenders_at_the_target_have_not_won():
    ended = "bid 3000, pass, pass, pass, trump S"
    assert played_out(after(example(scores=[0, 1490]), ended)).winner == 1
    assert played_out(after(example(scores=[0, 1490], bid_to_win=True), ended)).winner is None


@pytest.mark.parametrize(
    ("values", "points"), [("10-10-10-0-0", 30), ("11-10-4-3-2", 27), ("10-10-5-5-0", 25)]
)
def test_card_values(values, points):
    game = after(example(card_values=values), f"{WON}, trump S, play KH, play AH, play TH, play JH")
    assert game.table.counters == (0, points)


@pytest.mark.parametrize(
    ("settings", "actions", "reason"),
    [
        ({"small_scores": True}, "bid 25", "write 250"),
        ({"passing": 2}, f"{WON}, trump S, give TS TS", "too few of the ten of spades"),
    ],
)
def test_a_refusal_under_a_house_rule_names_its_cause(settings, actions, reason):
    with pytest.raises(IllegalAction, match=reason):
        after(example(**settings), actions)


def test_the_20_meld_test_is_made_after_the_pass():
    """The double run is set at 10, so the bidders reach 20 only if the pass completes aces around."""
    hands = (
        DOUBLE[0].replace("TH TH TH TH", "AH AD TH TH"),
        DOUBLE[1].replace("AH AD AC", "TH TH AC"),
        *DOUBLE[2:],
    )
    game = dealt("double_deck", *hands, passing=2, meld_values={"run": [5, 10, 225, 300]})
    game = after(game, "bid 50, pass, pass, pass, trump S")
    assert after(game, "give TC JC, give TC JC").table.result.outcome is Outcome.SURRENDERED
    helped = after(game, "give AC JC, give JC TH")
    assert (helped.table.take(0).meld, legal(helped)) == (10 + 10, {"play_on", "surrender"})


def test_the_moon_is_declared_after_playing_on():
    game = after(dealt("partnership", SWEEP, shoot_the_moon=True, throw_in=True), f"{WON}, trump S")
    assert legal(game) == {"play_on", "surrender"}
    assert played_out(after(game, "play_on, moon")).scores == (1500, 0)


def test_twenty_to_save_does_not_touch_a_surrender():
    game = dealt("double_deck", *DOUBLE, twenty_to_save=True)
    assert after(game, "bid 50, pass, pass, pass, trump S, surrender").scores == (-50, 60)


def test_beat_only_in_trump_frees_a_plain_suit_but_not_a_trump_lead():
    game = after(example(beat_only_in_trump=True), f"{WON}, trump S")
    assert legal(after(game, "play KH")) == {"play AH", "play QH", "play JH"}
    assert legal(after(game, "play KS")) == {"play AS"}

import json
from pathlib import Path

import pytest

from pinochle_engine.game import DealError, RecordError, parse_record, read_record, write_record
from pinochle_engine.rules import IllegalAction, Outcome, Phase, RulesError, make_rules
from pinochle_engine.rules.scoring import Take, Verdict, game_winner, score_defenders
from pinochle_engine.words.results import agreed_ending, arithmetic, victory, why_play_goes_on
from tests.positions import EXAMPLE, after, dealt, legal, played_out

NAMES = "Ann", "Bob", "Cy", "Dee"
MADE, SET = Outcome.MADE, Outcome.SET


def contract(bid=300, **settings):
    return after(dealt("partnership", *EXAMPLE, **settings), f"bid {bid}, pass, pass, pass, trump S")


def test_one_round_ends_with_the_dealer():
    table = after(dealt("partnership", one_round=True), "bid 250, bid 260, bid 270, pass").table
    assert (table.phase, table.bidder, table.bid) == (Phase.TRUMP, 2, 270)


@pytest.mark.parametrize(("game", "under"), [("partnership", "bid 240"), ("double_deck", "bid 49")])
def test_only_a_stuck_dealer_may_bid_one_under(game, under):
    game = dealt(game, stuck_under=True)
    assert under not in legal(after(game, "pass, pass"))
    assert under in legal(after(game, "pass, pass, pass"))


def test_a_pass_with_help_is_a_pass_that_all_can_see():
    game = after(dealt("partnership", pass_with_help=True), "pass, pass_help, pass")
    assert game.table.passed_with_help == {1}
    assert not {"pass", "pass_help"} & legal(game)
    with pytest.raises(IllegalAction, match="“Pass with help” is not in force"):
        after(dealt("partnership"), "pass_help")


def test_lead_trump_binds_only_the_first_lead():
    game = contract(lead_trump=True)
    with pytest.raises(IllegalAction, match="first lead must be a trump"):
        after(game, "play AH")
    assert "play AH" in legal(after(game, "play AS, play 9S, play KS, play 9S"))


def test_never_beat_lets_a_player_duck_even_in_trump():
    assert legal(after(contract(), "play JS")) == {"play AS"}
    assert legal(after(contract(never_beat=True), "play JS")) == {"play AS", "play 9S"}


def test_a_set_scores_for_the_others():
    usual, other = (played_out(contract(900, set_to_opponents=on)).table for on in (False, True))
    assert other.scores == (0, usual.scores[1] + 900)
    assert arithmetic(other, 0).endswith("so set and score 0")
    assert arithmetic(other, 1).endswith(f"with the lost bid of 900, score {other.scores[1]}")


def test_twenty_to_save_holds_when_the_bidders_need_no_twenty():
    rules = make_rules("double_deck", {"need_counters": False, "need_meld": False, "twenty_to_save": True})
    assert (rules.min_counters, rules.min_meld) == (0, 0)
    assert score_defenders(rules, Take(30, 19, 7)).verdict is Verdict.NOT_SAVED
    assert score_defenders(rules, Take(6, 20, 7)).points == 26


def test_rules_that_random_play_seldom_reaches():
    lines = Path(__file__).with_name("rare.jsonl").read_text("utf-8").splitlines()
    assert [parse_record(line).game.scores for line in lines] == [
        (320, 0),
        (0, 1260),
        (-250, 360),
        (1300, -250),
        (-250, 200, 240),
        (440, 0, 320),
        (-250, 400),
    ]


@pytest.mark.parametrize(
    ("game", "settings", "scores", "outcome", "hands", "winner"),
    [
        ("three_handed", {}, (1500, 1600, 0), MADE, 5, 0),
        ("three_handed", {}, (1500, 1600, 1550), SET, 5, 1),
        ("three_handed", {}, (900, 1600, 1600), MADE, 5, None),
        ("partnership", {"higher_wins": True}, (1500, 1600), MADE, 5, 1),
        ("partnership", {"higher_wins": True}, (1600, 1600), MADE, 5, None),
        ("partnership", {"fixed_hands": 4}, (2000, 0), MADE, 3, None),
        ("partnership", {"fixed_hands": 4}, (100, 200), MADE, 4, 1),
        ("partnership", {"fixed_hands": 4}, (200, 200), MADE, 4, None),
        ("partnership", {"fixed_hands": 4}, (100, 200), Outcome.REDEALT, 5, None),
        ("partnership", {"mercy": True}, (-1490, 0), SET, 5, None),
        ("partnership", {"mercy": True, "bid_to_win": True}, (-1500, -200), SET, 5, 1),
        ("three_handed", {"mercy": True}, (-1500, 200, 200), SET, 5, None),
    ],
)
def test_who_wins_when_side_0_had_the_bid(game, settings, scores, outcome, hands, winner):
    assert game_winner(make_rules(game, settings), scores, 0, outcome, hands) == winner


def test_a_hand_dealt_again_is_not_one_of_the_fixed_hands():
    game = after(dealt("partnership", fixed_hands=1, all_pass=True), "pass, pass, pass, pass")
    assert not game.over
    game = played_out(after(game.next_from_seed(1), "bid 900"))
    assert "had the highest score after the one hand" in victory(game.table, NAMES)[1]


def test_the_end_names_the_rule_that_decided_it():
    assert "mercy rule" in victory(played_out(contract(1500, mercy=True)).table, NAMES)[1]
    higher = played_out(contract(250, scores=[1200, 1490], higher_wins=True)).table
    assert "the highest score wins" in victory(higher, NAMES)[1]
    ours, theirs = played_out(contract()).scores
    level = played_out(contract(scores=[theirs, ours], fixed_hands=1)).table
    assert why_play_goes_on(level, NAMES) == "The top score is shared, so another hand is played."


@pytest.mark.parametrize(
    "settings",
    [
        {"widow": 4, "passing": 2},
        {"stuck_under": True, "all_pass": True},
        {"never_beat": True, "beat_only_in_trump": True},
        {"higher_wins": True, "bid_to_win": True},
        *({"set_to_opponents": True, key: True} for key in ("shoot_the_moon", "mercy", "bid_to_win")),
        *({"fixed_hands": 4, key: True} for key in ("bid_to_win", "higher_wins", "mercy", "shoot_the_moon")),
    ],
    ids=str,
)
def test_some_rules_cannot_go_together(settings):
    with pytest.raises(RulesError, match="cannot go together"):
        make_rules("partnership", settings)


def test_a_bid_is_out_of_reach_once_the_counters_left_cannot_make_it():
    assert contract(450).table.out_of_reach
    game = contract(440)
    assert (game.table.needed, game.table.out_of_reach) == (250, False)
    assert after(game, "play 9C, play AC, play JC, play QC").table.out_of_reach


def test_a_game_ended_by_agreement_goes_to_the_score_so_far():
    game = contract(scores=[100, 400]).end_by_agreement()
    assert (game.over, game.winner, game.to_act, game.legal) == (True, 1, None, ())
    assert parse_record(json.dumps(write_record(game))).game == game
    assert agreed_ending(game.table, NAMES) == (
        "Bob & Dee won the game",
        "It was ended by agreement, on the score so far: 400 to 100.",
    )
    with pytest.raises(IllegalAction, match="game is over"):
        after(game, "play AS")
    with pytest.raises(DealError, match="already over"):
        played_out(contract()).end_by_agreement().next_from_seed(1)


def test_agreement_on_a_shared_score_is_a_draw_and_cannot_undo_a_win():
    draw = contract().end_by_agreement()
    assert (draw.winner, agreed_ending(draw.table, NAMES)[0]) == (None, "The game is a draw")
    won = write_record(played_out(contract(scores=[1400, 1400])))
    with pytest.raises(RecordError, match="already won"):
        read_record(won | {"ended_by_agreement": True})

import pytest

from pinochle_engine.rules import IllegalAction, Outcome, Phase, meld_points, parse_cards
from tests.positions import after, dealt, legal

STRONG = "AS TS KS QS JS 9S 9S QS JD JD AH AH"
WEAK = "9H 9H 9C 9C JC JC JH JH 9D 9D QC QC"


def game(turned="KS", **settings):
    """Spades are trump, and seat 0 has just won the first trick."""
    start = dealt("two_handed", STRONG, WEAK, stock=f"{turned} AD TD AD TD AC TC AC TC", **settings)
    return after(start, "play AH, play 9H")


def meld(state):
    return meld_points(state.table.melds[0])


def test_any_card_may_be_played_while_the_stock_lasts():
    state = after(dealt("two_handed", STRONG, WEAK), "play AH")
    assert legal(state) == {f"play {card}" for card in WEAK.split()}


def test_the_winner_lays_one_meld_and_one_dix_then_draws_first():
    state = after(game(), "meld KS QS, dix")
    assert (legal(state), state.scores) == ({"draw"}, (11 + 40 + 10, 0))
    drawn = after(state, "draw")
    assert str(drawn.view(0).events[-3].card) == "AD"
    assert drawn.view(0).events[-2].card is None


def test_the_first_dix_takes_the_turned_card_which_can_be_melded_at_once_and_the_second_is_laid():
    state = after(game("AS"), "dix")
    assert (str(state.table.turned), state.view(0).cards.count(parse_cards("AS")[0])) == ("9S", 2)
    state = after(state, "draw, play AH, play 9H, dix")
    assert [str(laid.card) for laid in state.table.spreads[0]] == ["9S"]


def test_a_royal_marriage_grows_into_the_run_for_110():
    state = after(game(), "meld KS QS, draw, play AH, play 9H")
    assert meld(after(state, "meld AS TS KS@1 QS@1 JS")) == 150
    assert "meld AS TS KS@1 QS JS" not in legal(state)
    assert "meld KS@1 QS" not in legal(state)


def test_a_pinochle_grows_into_the_double_for_260_and_a_double_at_once_is_300():
    state = after(game(), "meld QS JD, draw, play AH, play 9H")
    assert meld(after(state, "meld JD@1 JD QS@1 QS")) == 300
    assert meld(after(game(), "meld QS QS JD JD")) == 300


def test_growth_scores_the_big_meld_less_the_small_and_never_below_nothing():
    state = game(meld_values={"run": [30]})
    assert meld(after(state, "meld KS QS, draw, play AH, play 9H, meld AS TS KS@1 QS@1 JS")) == 40


def test_table_cards_alone_make_no_meld_and_twins_on_the_table_keep_their_own_past():
    state = after(game(), "meld KS QS, draw, play AH, play 9H, meld QS JD, draw, play AD, play 9D")
    assert "meld QS@1 JD" in legal(state)
    assert not {"meld QS@2 JD", "meld QS@1 JD@1"} & legal(state)
    state = after(state, "draw, play QS@1, play 9C")
    with pytest.raises(IllegalAction, match="only once in each kind"):
        after(state, "meld QS@1 JD")


def test_turning_up_a_nine_earns_the_dealer_ten():
    assert dealt("two_handed", stock="9D").scores == (0, 10)


def test_the_game_ends_the_moment_that_the_target_is_reached():
    state = after(game(scores=[950, 990]), "meld KS QS")
    assert (state.winner, state.scores, state.table.result.outcome) == (0, (1001, 990), Outcome.PLAYED)
    assert dealt("two_handed", stock="9D", scores=[0, 990]).winner == 1


def test_the_last_loser_draws_the_turned_card_and_the_melds_return_for_strict_play():
    state = after(game(), "meld AS TS KS QS JS")
    while state.table.stock > 2 or state.table.phase is not Phase.MELD:
        state = state.apply(state.legal[-1] if state.table.phase is Phase.MELD else state.legal[0])
    loser, turned = 1 - state.to_act, state.table.turned
    state = after(state, "draw")
    assert turned in state.table.exposed[loser]
    assert (state.table.sizes, state.table.spreads) == ((12, 12), ((), ()))
    led = state.apply(state.legal[0])
    assert len(led.legal) < len(set(led.view(loser).cards))


def test_growth_under_changed_values_ends_at_the_big_meld():
    state = after(game(meld_values={"pinochle": [50, 500]}), "meld QS JD, draw, play AH, play 9H")
    assert meld(after(state, "meld JD@1 JD QS@1 QS")) == 500


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("AH JD", "not a meld"),
        ("KH QH", "lacks the king of hearts"),
        ("QS JD@1", "no such jack of diamonds on the table"),
        ("KS@1 QS@1", "one card from the hand"),
    ],
)
def test_a_refused_meld_says_why(cards, reason):
    with pytest.raises(IllegalAction, match=reason):
        after(game(), f"meld KS QS, draw, play AH, play 9H, meld {cards}")

import pytest

from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.game import Game
from pinochle_engine.review.taught import advice_for
from pinochle_engine.rules import VARIANTS, make_rules
from pinochle_engine.teaching.positions import after, dealt

RUN = "ATKQJ9.A9.AQ.J9 AQ.KQJ.T9.ATKQJ K9.TK9.AKQJ.TQ9"
LONG_SUIT = "K.AAK9.TTQQJJ9. AAQJ.QJ.AKK.ATQ TK.TTQJ.A.TKQJ9"
ACES = "ATQ9.AKQJ.AK.AK KJJ.T99.TQ9.TJ9 TKQ9.TQJ.KJ9.Q9"
MELD = "ATTQJ.AKKQJ.ATTQQ.AKQQJ ATKQJ.ATKJ.KKQJ.ATKKKQQ AKQJJ.ATQQJ.ATTJ.AATTJJ"
SEVEN = "AK.TQQ.ATTKKQJ.TTTKKQJJ AATKKJJ.AAKKQQJ.ATJ.AKQ TKQ.AKJ.ATKKQQJJ.AATQQJ"


@pytest.mark.parametrize(
    ("game", "hands", "dealer", "calls", "rule", "picks"),
    [
        ("partnership", RUN, 3, "", "Bid up to your sum", "bid 250"),
        ("partnership", RUN, 2, "bid 280", "Bid up to your sum", "bid 290, bid 300, bid 310"),
        ("partnership", RUN, 2, "bid 350", "Bid up to your sum", "bid 360"),
        ("partnership", RUN, 2, "bid 360", "Stop at your sum", "pass"),
        ("partnership", RUN, 1, "bid 250, pass", "Bid up to your sum", "bid 260"),
        ("partnership", LONG_SUIT, 1, "bid 250, pass", "Leave the bid to your partner", "pass"),
        ("partnership", LONG_SUIT, 2, "pass", "Save the dealer", "bid 250"),
        ("partnership", LONG_SUIT, 3, "", "Stop at your sum", "pass"),
        ("partnership", ACES, 2, "bid 250", "With no suit, pass and defend", "pass"),
        ("double_deck", MELD, 1, "bid 50, pass", "Show your meld", "bid 52"),
        ("double_deck", SEVEN, 1, "bid 52, pass", "Answer your partner’s meld", "bid 53"),
    ],
)
def test_the_rule_for_a_call(game, hands, dealer, calls, rule, picks):
    advice = advice_for(after(dealt(make_rules(game), hands, dealer), calls).view(0))
    assert (advice.rule.name, ", ".join(map(str, advice.actions))) == (rule, picks)


def test_the_sum_is_not_offered_where_cards_are_passed():
    assert advice_for(dealt(make_rules("partnership", {"passing": 3}), RUN, 3).view(0)) is None


@pytest.mark.parametrize(("lead", "picks"), [("9S", {"play TS"}), ("AS", {"play KS", "play KD"})])
def test_with_a_stock_a_double_pinochle_is_kept_and_a_ten_wins_a_trick(lead, picks):
    stock = "AH AH TH TH KH KH QH QH JH JH 9H 9H AC AC TC TC KC KC QC QC JC JC 9C 9C"
    game = after(dealt(make_rules("two_handed"), "TKQQ..AATTKKJJ.", 0, aside=stock), lead)
    assert str(advice_for(game.view(0)).actions[0]) in picks


@pytest.mark.parametrize("game", VARIANTS)
def test_every_pick_is_legal_and_keeps_the_agreements(game):
    for seed in range(3):
        state = Game.from_seed(make_rules(game), seed)
        while state.to_act is not None:
            view = state.view(state.to_act)
            advice = advice_for(view)
            for action in advice.actions if advice else ():
                assert action in view.legal and not broken_promise(view, action) and "{" not in advice.reason
            state = state.apply(advice.actions[0] if advice else choose(view, Level.MEDIUM))

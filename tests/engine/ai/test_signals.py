"""The jack on partner's ace: given, withheld and read."""

import pytest

from pinochle_engine.ai import Level
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.lanes import simulations
from pinochle_engine.rules import Suit, parse_cards
from pinochle_engine.view import Agreements
from tests.engine.ai.positions import choose_quickly, needs_compiled, position, to_act

BIDDER = "AS TS KS KS QS QS JS AH KH QH JH KD KD QD QD JD KC QC JC JC"
LEFT = "AH TH KH QH JH"
WITH_ACE = "AH TH QH JH TS TS JS JS TD TD TD KD JD JD TC TC TC KC QC QC"
WITHOUT_ACE = WITH_ACE.replace("AH TH QH", "QH QH AD")
ACE_LED = "bid 50, pass, pass, pass, trump S, play_on, play AH, play JH"


def view_after(actions, partner=WITH_ACE, agreed=True):
    game = position("double_deck", [BIDDER, LEFT, partner, "KH JH"], actions)
    return to_act(game.with_agreements(0, Agreements(jack_asks=agreed)))


@pytest.mark.parametrize("level", Level)
def test_the_jack_is_played_only_to_show_an_ace(level):
    assert str(choose_quickly(view_after(ACE_LED), level)) == "play JH"
    assert str(choose_quickly(view_after(ACE_LED, agreed=False), level)) == "play TH"
    assert str(choose_quickly(view_after(ACE_LED, WITHOUT_ACE), level)) == "play QH"


@pytest.mark.parametrize("level", Level)
def test_the_suit_is_led_again(level):
    assert choose_quickly(view_after(f"{ACE_LED}, play JH, play JH"), level).card.suit is Suit.HEARTS


@needs_compiled
def test_hard_takes_the_jack_as_evidence_of_an_ace_and_not_as_proof():
    def share_with_ace(agreed):
        lane, found = (
            simulations(view_after(f"{ACE_LED}, play JH, play JH", agreed=agreed), 1, core.CARD)[0],
            0,
        )
        lane.begin([core.SURRENDER])
        for _ in range(1000):
            lane.run(2)
            found += lane.sampler.hands.copies_held(2, parse_cards("AH")[0].code) > 0
        return found / 1000

    assert share_with_ace(False) + 0.15 < share_with_ace(True) < 1

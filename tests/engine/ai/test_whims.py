"""With three sides, Hard does not count on the others to play just as it would."""

import pytest

from pinochle_engine.ai import contract_chances, evaluate
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players.trials import as_bidder
from pinochle_engine.ai.search import lanes
from pinochle_engine.rules import Play, PlayOn, Suit, parse_cards
from tests.engine.ai.positions import PARTNER_GAMES, needs_compiled, position, to_act

HAND = "AS AS TS KS QS JS 9S AH KH 9H AD QD 9D JC 9C"


def naming_trump():
    return to_act(position("three_handed", [HAND], "bid 250, pass, pass", dealer=2, stock="TH JD KC"))


def counters(view, deals, trumps=(Suit.SPADES,), whims=True):
    """The bidder's mean counters with each of these trumps."""
    lane = lanes.simulations(view, 1, core.TRUMP)[0]
    lanes.without_whims([] if whims else [lane])
    lane.begin(list(trumps))
    lane.run(deals)
    return [total / deals for total in lane.totals.counters[: len(trumps)]]


@needs_compiled
def test_the_defenders_whims_give_the_bidder_about_one_counter():
    assert 5 < counters(naming_trump(), 2000)[0] - counters(naming_trump(), 2000, whims=False)[0] < 15


def test_every_candidate_meets_the_same_whims():
    first, again = counters(naming_trump(), 8, [Suit.SPADES] * 2)
    assert first == again


def test_hard_has_no_whims_of_its_own():
    view = naming_trump()
    lane = lanes.simulations(view, 1, core.TRUMP)[0]
    lane.run(1)
    whims = lane.contract.sense.whims
    seats = [seat for seat in range(3) if any(whims[seat * core.CARD_KINDS : (seat + 1) * core.CARD_KINDS])]
    assert view.seat == 0 and seats == [1, 2]


@pytest.mark.parametrize("name", PARTNER_GAMES)
def test_with_partners_every_seat_is_trusted(name):
    lane = lanes.simulations(to_act(position(name, [])), 1, core.CALL)[0]
    assert (lane.greatest_whim, lane.sampler.sense.blur) == (0, 0)


def chance_among_equals(view, code, kind=core.CARD):
    lane = lanes.simulations(view, 1, kind)[0]
    lanes.without_whims([lane])
    lane.begin([code])
    lane.run(3000)
    return lane.totals.made[0] / 3000


@needs_compiled
def test_the_chances_and_the_examples_are_found_without_whims():
    view = to_act(position("three_handed", [HAND], "bid 370, pass, pass", dealer=2, stock="TH JD KC"))
    among_equals = chance_among_equals(view, Suit.SPADES, core.TRUMP)
    examples = [trial.play_outs[0].contract.made for trial in as_bidder(view, Suit.SPADES, 800, 1)]
    assert 0.2 < among_equals < 0.8
    assert contract_chances(view)[Suit.SPADES].chance(370) == pytest.approx(among_equals, abs=0.06)
    assert sum(examples) / len(examples) == pytest.approx(among_equals, abs=0.06)


@needs_compiled
@pytest.mark.parametrize("played_on", ["", ", play_on"])
def test_the_chance_shown_of_a_close_bid_is_not_flattered(played_on):
    actions = f"bid 330, pass, pass, trump S, bury TH JD KC{played_on}"
    view = to_act(position("three_handed", [HAND], actions, dealer=2, stock="TH JD KC"))
    (ace,) = parse_cards("AS")
    among_equals = chance_among_equals(view, ace.code if played_on else core.PLAY_ON)
    assert 0.2 < among_equals < 0.8
    shown = evaluate(view, effort=400).of(Play(ace) if played_on else PlayOn()).made
    assert shown == pytest.approx(among_equals, abs=0.06)

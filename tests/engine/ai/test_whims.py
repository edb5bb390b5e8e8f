"""With three sides, Hard does not count on the others to play just as it would."""

import pytest

from pinochle_engine.ai import contract_chances, evaluate
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players.trials import as_bidder, trials
from pinochle_engine.ai.search import lanes
from pinochle_engine.rules import Play, PlayOn, Suit, parse_cards
from tests.engine.ai.positions import PARTNER_GAMES, needs_compiled, position, to_act

HAND = "AS AS TS KS QS JS 9S AH KH 9H AD QD 9D JC 9C"


def naming_trump():
    return to_act(position("three_handed", [HAND], "bid 250, pass, pass", dealer=2, stock="TH JD KC"))


def counters(view, deals, trumps=(Suit.SPADES,)):
    """The bidder's mean counters with each of these trumps."""
    lane = lanes.simulations(view, 1, core.TRUMP)[0]
    lane.begin(list(trumps))
    lane.run(deals)
    return [total / deals for total in lane.totals.counters[: len(trumps)]]


@needs_compiled
def test_the_defenders_whims_give_the_bidder_about_one_counter(monkeypatch):
    (with_whims,) = counters(naming_trump(), 2000)
    monkeypatch.setattr(lanes, "_GREATEST_WHIM", 0)
    (without,) = counters(naming_trump(), 2000)
    assert 5 < with_whims - without < 15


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


@needs_compiled
def test_whims_move_the_search_but_not_the_chances_or_the_examples(monkeypatch):
    view = naming_trump()

    def shown():
        return contract_chances(view), trials(view, view.legal, 32, 1), as_bidder(view, Suit.SPADES, 32, 1)

    before, searched = shown(), evaluate(view, effort=10)
    monkeypatch.setattr(lanes, "_GREATEST_WHIM", 0)
    assert shown() == before
    assert evaluate(view, effort=10) != searched


@needs_compiled
@pytest.mark.parametrize("played_on", ["", ", play_on"])
def test_the_chance_shown_of_a_close_bid_is_not_flattered(monkeypatch, played_on):
    actions = f"bid 330, pass, pass, trump S, bury TH JD KC{played_on}"
    view = to_act(position("three_handed", [HAND], actions, dealer=2, stock="TH JD KC"))
    action = Play(parse_cards("AS")[0]) if played_on else PlayOn()
    shown = evaluate(view, effort=400).of(action).made
    monkeypatch.setattr(lanes, "_GREATEST_WHIM", 0)
    among_equals = evaluate(view, effort=400).of(action).made
    assert 0.2 < among_equals < 0.8
    assert shown == pytest.approx(among_equals, abs=0.06)

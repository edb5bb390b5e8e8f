"""Bidding up to a limit, and a computer's claim to the rest."""

import threading
from types import SimpleNamespace

import pytest

from pinochle_desktop.controller import Cue
from pinochle_desktop.controller.claims import steps_to_grade
from pinochle_desktop.sitting import Kind
from pinochle_engine.ai import Level, choose
from pinochle_engine.daily.moves import was_played_against
from pinochle_engine.game import Game
from pinochle_engine.rules import make_rules, parse_action
from tests.controller.test_loop import Rig, example
from tests.positions import after, dealt


class Scripted(Rig):
    """Its computers make the given calls, and then think for themselves."""

    def __init__(self, game, calls="", **fields):
        self.calls = [parse_action(call) for call in calls.split(", ") if call]
        super().__init__(game, **fields)
        self.controller.lay_down = True
        self.controller.wake()

    def hold(self, work, done, failed):
        self.thoughts[:] = [
            lambda: done([self.calls.pop(0)] if self.calls else work(threading.Event(), None))
        ]
        return SimpleNamespace(cancel=lambda: None)


def own_calls(rig):
    return [call.amount for call in rig.game.table.calls if call.seat == 0]


def test_a_limit_is_bid_up_to_by_single_steps_and_one_undo_takes_it_all_back():
    rig = Scripted(example(), "bid 260, pass, pass, bid 280, bid 300")
    rig.controller.bid_up_to(290, rig.run().revision)
    rig.run(Cue.MELD)
    assert (own_calls(rig), rig.saved[-1].assisted) == ([250, 270, 290, None], False)
    rig.controller.undo()
    assert (rig.frame.cue, rig.game.hand.actions) == (Cue.DECIDE, ())


def test_a_bid_by_partner_hands_the_auction_back():
    rig = Scripted(example(), "bid 260, bid 270, pass")
    rig.controller.bid_up_to(400, rig.run().revision)
    assert (rig.run().cue, own_calls(rig)) == (Cue.DECIDE, [250])


def test_a_limit_ends_with_its_hand():
    rig = Scripted(example(), "pass, pass, pass")
    rig.controller.bid_up_to(400, rig.run().revision)
    while rig.run().number == 1:
        rig.act()
    assert own_calls(rig) == []


def sweep():
    game = dealt("partnership", "", "AS AS TS TS KS KS QS QS JS JS AH AH")
    return after(game, "pass, bid 250, pass, pass, trump S")


def test_a_claim_is_recorded_as_ordinary_plays_that_are_neither_assisted_nor_graded():
    rig = Scripted(start := sweep())
    assert rig.run(Cue.CLAIM).laid_down == start.view(1).cards
    assert rig.frame.view.cards == start.view(0).cards
    rig.controller.proceed(rig.frame.revision)
    sitting = rig.saved[-1]
    assert (rig.frame.cue, rig.game.table.counters, sitting.assisted) == (Cue.OVER, (0, 250), False)
    assert len(rig.game.hand.actions) == 5 + 48
    assert steps_to_grade(rig.game, 0, sitting.players) == range(6)
    rig.controller.undo()
    assert rig.game.hand.actions == ()


def test_with_the_preference_off_every_card_is_played():
    rig = Scripted(sweep())
    rig.controller.lay_down = False
    rig.controller.wake()
    assert len(rig.run(Cue.CLAIM).table.trick) == 3


@pytest.mark.parametrize(("name", "seed"), [("three_handed", 7), ("two_handed", 5)])
def test_a_daily_hand_with_a_claim_still_has_only_mediums_moves(name, seed, monkeypatch):
    def medium(view, level=None, cancel=None):
        return choose(view, Level.MEDIUM)

    monkeypatch.setattr("pinochle_desktop.controller.loop.choose", medium)
    rig = Scripted(Game.from_seed(make_rules(name), seed), kind=Kind.DAILY, hand_limit=1)
    while (frame := rig.run()).cue is Cue.DECIDE:
        rig.controller.act(medium(frame.view), frame.revision)
    assert frame.laid_down
    assert was_played_against(rig.game, medium)

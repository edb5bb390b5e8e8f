import random
import threading
from dataclasses import replace
from queue import Queue
from types import SimpleNamespace

import pytest

from pinochle_desktop.background import Job
from pinochle_desktop.controller import Cue
from pinochle_desktop.controller.loop import Controller
from pinochle_desktop.sitting import Kind, Player, Sitting
from pinochle_engine.ai import Level
from pinochle_engine.rules import VARIANTS, Bid, Pass, Phase, make_rules, parse_action
from pinochle_engine.rules import events as ev
from tests.positions import EXAMPLE, after, dealt, house_rules


class Rig:
    """Its computers answer only when told to, even once cancelled, and with the first legal action."""

    def __init__(self, game, people=(0,), start_job=None, **fields):
        self.thoughts, self.frames, self.saved = [], [], []
        self.controller = Controller(start_job or self.hold, self.saved.append)
        self.controller.wake()
        self.controller.show = self.frames.append
        players = tuple(Player(f"P{s}", None if s in people else Level.EASY) for s in range(game.rules.seats))
        self.controller.start(Sitting(game, players, seed=1, **fields))

    def hold(self, work, done, failed):
        self.thoughts.append(failed)
        return SimpleNamespace(cancel=lambda: None)

    @property
    def frame(self):
        return self.frames[-1]

    @property
    def game(self):
        return self.controller.sitting.game

    def run(self, *stops):
        while (frame := self.frame).cue not in (Cue.DECIDE, Cue.OVER, *stops):
            while self.thoughts:
                self.thoughts.pop(0)()
            self.controller.proceed(self.frame.revision)
            assert self.frame is not frame, f"the game is stuck at {frame.cue}"
        return self.frame

    def act(self, action=None):
        frame = self.run()
        self.controller.act(parse_action(action) if action else frame.view.legal[0], frame.revision)


def example(**settings):
    return dealt("partnership", *EXAMPLE, **settings)


def test_a_move_is_saved_before_it_is_shown():
    rig, order = Rig(example()), []
    rig.run()
    rig.controller.show = lambda frame: order.append(rig.saved[-1].game.hand.actions)
    rig.controller.act(Bid(300), rig.frame.revision)
    assert order == [(Bid(300),)]


def test_a_second_click_and_an_illegal_move_do_nothing():
    rig = Rig(example(), people=(0,))
    stamp = rig.run().revision
    rig.controller.act(Bid(240), stamp)
    rig.controller.act(Pass(), stamp)
    rig.controller.act(Pass(), stamp)
    assert rig.game.hand.actions == (Pass(),)


def test_the_next_computer_thinks_while_the_last_move_is_shown_but_waits_its_turn():
    rig = Rig(example())
    rig.act("bid 300")
    rig.thoughts.pop()()
    assert (rig.frame.cue, len(rig.game.hand.actions)) == (Cue.EVENT, 1)


def test_undo_drops_a_thought_in_progress_and_redo_takes_it_up():
    rig = Rig(example())
    rig.act("bid 300")
    rig.controller.undo()
    rig.thoughts.pop()()
    assert (rig.frame.cue, rig.game.hand.actions, rig.frame.can_undo) == (Cue.DECIDE, (), False)
    assert rig.saved[-1].assisted
    rig.controller.redo()
    assert rig.run(Cue.MELD).table.phase is Phase.TRUMP


def test_undo_passes_over_forced_cards_and_over_the_end_of_a_hand():
    rig, decisions = Rig(example()), []
    while len(rig.game.hands) < 2:
        if len(rig.run(Cue.DEAL).view.legal) > 1 and rig.frame.cue is Cue.DECIDE:
            decisions.append(rig.game)
        if rig.frame.cue is Cue.DECIDE:
            rig.act()
        elif len(rig.game.hands) < 2:
            rig.controller.proceed(rig.frame.revision)
    assert 3 < len(decisions) < 13
    end = rig.game
    for state in reversed(decisions):
        rig.controller.undo()
        assert rig.game == state
    for _ in decisions:
        rig.controller.redo()
    assert (rig.game, rig.frame.can_redo) == (end, False)


def test_a_new_move_forgets_what_was_undone():
    rig = Rig(example())
    rig.act("bid 300")
    rig.controller.undo()
    rig.act("pass")
    assert not rig.frame.can_redo


def test_a_daily_game_has_no_undo_and_ends_at_its_limit():
    rig = Rig(example(), kind=Kind.DAILY, hand_limit=1)
    rig.act("pass")
    rig.controller.undo()
    assert rig.game.hand.actions
    while rig.run().cue is not Cue.OVER:
        rig.act()
    assert (len(rig.game.hands), rig.game.winner) == (1, None)


def test_finishing_the_hand_is_one_decision():
    sweep = dealt("partnership", "AS AS TS TS KS KS QS QS JS JS AH AH")
    rig = Rig(start := after(sweep, "bid 250, pass, pass, pass, trump S"))
    rig.controller.finish_hand(rig.run().revision)
    assert rig.run(Cue.BREAKDOWN).table.counters == (250, 0)
    rig.controller.undo()
    assert rig.game == start


def test_forced_cards_play_themselves_if_asked():
    rig = Rig(example())
    rig.controller.play_forced = True
    while rig.run(Cue.BREAKDOWN).cue is Cue.DECIDE:
        assert len(rig.frame.view.legal) > 1
        rig.act()


def test_the_meld_is_shown_again_if_the_game_resumes_before_the_lead():
    assert Rig(after(example(), "bid 300, pass, pass, pass, trump S")).frame.cue is Cue.MELD


@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.parametrize("seed", range(3))
def test_with_several_people_cards_show_only_after_their_owner_lifts_the_curtain(name, seed):
    rng = random.Random(seed)
    rules = house_rules(name, rng) if seed else make_rules(name)
    rig = Rig(Sitting.new(rules, (), seed).game, people=(0, 1))
    for _ in range(90):
        if rig.run().cue is Cue.OVER:
            break
        rng.choice([rig.controller.undo, rig.controller.redo, *[rig.act] * 8])()
    looking = None
    for before, frame in zip(rig.frames, rig.frames[1:], strict=False):
        if frame.hidden:
            looking = None
            assert frame.view.cards == ()
            assert not any(e.cards for e in frame.view.events if isinstance(e, ev.Dealt | ev.CardsPassed))
            assert not any(e.card for e in frame.view.events if isinstance(e, ev.Drew) and not e.face_up)
        else:
            looking = before.table.to_act if before.cue is Cue.CURTAIN else looking
            assert frame.view.seat == looking
            assert frame.cue not in (Cue.MELD, Cue.BREAKDOWN, Cue.DEAL)
    assert {frame.view.seat for frame in rig.frames if not frame.hidden} == {0, 1}


def test_computers_think_on_another_thread_and_a_fault_there_is_reported_without_stopping_the_game():
    def broken(cancel, progress):
        raise LookupError(threading.current_thread() is threading.main_thread())

    posted = Queue()
    rig = Rig(example(), (1,), lambda work, done, failed: Job(posted.put, broken, done, failed=failed))
    rig.controller.proceed(rig.run(Cue.THINKING).revision)
    with pytest.raises(LookupError, match="False"):
        posted.get(timeout=30)()
    posted.get(timeout=30)()
    assert rig.game.hand.actions == (Pass(),)


def test_a_cancelled_job_delivers_nothing_even_if_its_result_is_on_the_way():
    posted, results = Queue(), []
    for result in ("dropped", "kept"):
        job = Job(posted.put, lambda cancel, progress, result=result: result, results.append)
        deliver = posted.get(timeout=30)
        if result == "dropped":
            job.cancel()
        deliver()
    assert results == ["kept"]


def test_renaming_keeps_the_moment():
    rig = Rig(example())
    before = rig.run()
    rig.controller.rename(("A", "B", "C", "D"))
    assert rig.frame == replace(before, players=rig.saved[-1].players, snap=True)
    assert rig.frame.names == ("A", "B", "C", "D")


def test_the_curtain_does_not_tell_whether_a_trick_winner_has_a_meld():
    nothing_to_meld = "AH AH TH TH AC AC TC TC AD AD TD TD"
    rig = Rig(dealt("two_handed", nothing_to_meld, "9H", stock="KS"), people=(0, 1))
    rig.act("play AH")
    rig.act("play 9H")
    assert rig.run(Cue.CURTAIN).table.stock == 24
    assert rig.run().table.stock == 22


def test_no_curtain_falls_while_one_person_bids_against_computers():
    rig = Rig(after(example(), "bid 250, pass"), people=(1, 2))
    rig.run()
    seen = len(rig.frames)
    rig.act("bid 260")
    assert rig.run().table.phase is Phase.TRUMP
    assert not any(frame.hidden for frame in rig.frames[seen:])

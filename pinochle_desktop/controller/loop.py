"""The turn loop: commit, save, then show."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, wraps
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from pinochle_desktop.background import Job
from pinochle_desktop.controller.beats import Beat, beats_since, view_at
from pinochle_desktop.controller.bid_limit import BidLimit
from pinochle_desktop.controller.claims import has_the_rest, the_rest
from pinochle_desktop.controller.frame import Cue, Frame
from pinochle_desktop.controller.undo import Moment, action_after, last_decision, moment
from pinochle_desktop.sitting import Kind, Player, Sitting
from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.levels import Computer
from pinochle_engine.game import Game
from pinochle_engine.rules import Action, Bid, Bury, Cards, Draw, Give, Phase, Play, PlayOn, Seat
from pinochle_engine.view import View
from pinochle_engine.view.claim import winning_lead

if TYPE_CHECKING:
    from pinochle_engine.club.comparison import Comparison

Arguments = ParamSpec("Arguments")
Choose = Callable[[View, Computer, int, threading.Event], Action]
"""A computer's move, as `choose` gives it."""


def _input(
    method: Callable[Concatenate["Controller", Arguments], None],
) -> Callable[Concatenate["Controller", Arguments], None]:
    """A call of this method joins the inbox, and runs once those before it have finished."""

    @wraps(method)
    def send(self: "Controller", /, *arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        self._inbox.append(partial(method, self, *arguments, **named))
        if self._busy:
            return
        self._busy = True
        try:
            while self._inbox:
                self._inbox.popleft()()
        finally:
            self._busy = False

    return send


class Controller:
    """Owns the game. Every input passes through one inbox, which is never re-entered.

    Each frame has a new revision. An input names the revision that it answers, and is dropped if the
    screen has moved on; so a late timer, a second click or a cancelled thought can do nothing.
    """

    def __init__(self, start_job: Callable[..., Job], save: Callable[[Sitting], None]) -> None:
        """`start_job` takes the arguments of `Job` that follow its `post`."""
        self.show: Callable[[Frame], None] = lambda frame: None
        self.compare: Callable[[], Comparison | None] = lambda: None
        """Gives the hand that has just ended as it went at other tables."""
        self.play_forced = False
        """Play a person's only legal card without asking."""
        self.lay_down = False
        """A computer that has the rest of the tricks shows its cards, and the hand ends there."""
        self.frame: Frame | None = None
        self.sitting: Sitting | None = None
        self.start_job, self._save = start_job, save
        self._inbox: deque[Callable[[], None]] = deque()
        self._busy = False
        self._revision = 0
        self._beats: deque[Beat] = deque()
        """The moments that have happened in the game, and are still to be shown."""
        self._awake = False
        self._thought: Job | None = None
        self._answer: Sequence[Action] | None = None
        """A computer's move, or after a claim all the rest of the hand."""
        self._awaiting_answer = False
        self._viewer: Seat = 0
        self._revealed = False
        """Among several people, the viewer has asked to see their cards."""
        self._snap = self._rushing = self._can_undo = False
        self._undone: list[Game] = []
        self._taken_back: Action | None = None
        self._unasked: set[Moment] = set()
        """Where a move was made for a person without asking. Undo passes over these."""
        self._handed_over: dict[Seat, Moment] = {}
        """The people whose hand is being played out for them, and when each asked for that."""
        self._limits: dict[Seat, BidLimit] = {}
        self._laid_down: Cards = ()

    def wake(self) -> None:
        """Let the computers think. Until now they are not loaded, as that would hold up the first frame."""
        self._awake = True
        self._think()

    def close(self) -> None:
        self._revision += 1
        self._awake = False
        self._think()

    def _if_current(self, revision: int) -> Frame | None:
        """The frame that an input answers, unless the screen has moved on."""
        return self.frame if revision == self._revision else None

    @property
    def _sitting(self) -> Sitting:
        assert self.sitting is not None
        return self.sitting

    @property
    def _game(self) -> Game:
        return self._sitting.game

    @property
    def _shared(self) -> bool:
        """Several people take turns at the one screen."""
        return len(self._sitting.people) > 1

    def _level_of(self, seat: Seat) -> Computer | None:
        """None if a person decides for this seat."""
        return Level.MEDIUM if seat in self._handed_over else self._sitting.players[seat].level

    def _store(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._save(sitting)

    @_input
    def start(self, sitting: Sitting) -> None:
        """Begin a new game, or take up one where it stood."""
        self._undone.clear()
        self._unasked.clear()
        self._viewer, self._revealed = sitting.people[0], False
        self._jump(sitting)
        hand = sitting.game.hand
        beats = list(beats_since(hand, 0))
        under_way = sitting.game.to_act is not None
        if under_way and not hand.actions:
            self._queue(beats)
        elif under_way and beats[-1].cue is Cue.MELD:
            self._queue(beats[-1:])
        self._next()

    @_input
    def clear(self) -> None:
        """Leave the game without saving it again. No input that was meant for it is taken."""
        self.sitting = self.frame = None
        self._undone.clear()
        self._revision += 1
        self._think()

    def _jump(self, sitting: Sitting) -> None:
        """Undo, redo, a new game and loading all leave the present moment this way."""
        self._beats.clear()
        self._handed_over.clear()
        self._limits.clear()
        self._snap, self._rushing, self._laid_down = True, False, ()
        self._can_undo = last_decision(sitting.game, sitting.people, self._unasked) is not None
        self._revealed &= sitting.game.to_act == self._viewer
        self._commit(sitting)

    def _commit(self, sitting: Sitting) -> None:
        """Save the new state, and let the next computer think while the screen catches up."""
        self._store(sitting)
        self._answer, self._awaiting_answer = None, False
        self._think()

    def _think(self) -> None:
        """Drop any thought in progress, and begin one if a computer is to act."""
        if self._thought:
            self._thought.cancel()
        self._thought = None
        seat = self._game.to_act if self.sitting and self._awake else None
        if seat is None or (level := self._level_of(seat)) is None:
            return
        sitting, view = self._sitting, self._game.view(seat)
        may_lay_down = self.lay_down and sitting.kind is not Kind.LESSON  # a lesson teaches every card

        def work(cancel: threading.Event, _: object) -> Sequence[Action]:
            if may_lay_down and has_the_rest(sitting.game, sitting.players):
                return the_rest(sitting.game, cancel, leads_as_medium=sitting.kind is Kind.DAILY)
            return [choose(view, level, cancel=cancel)]

        def answer(actions: Sequence[Action]) -> None:
            self._answered(actions, thought)

        # After a fault, the game goes on with a legal move.
        self._thought = thought = self.start_job(work, answer, failed=lambda: answer(view.legal[:1]))

    @_input
    def _answered(self, actions: Sequence[Action], thought: Job) -> None:
        if thought is self._thought:
            self._answer = actions
            if self._awaiting_answer:
                self._take_answer(actions)

    def _take_answer(self, actions: Sequence[Action]) -> None:
        if len(actions) == 1:
            self._apply(actions[0])
            return
        game, seen = self._game, len(self._game.hand.events)
        assert game.to_act is not None
        self._laid_down, self._revealed = game.view(game.to_act).cards, False
        for action in actions:
            self._unasked.add(moment(game))
            game = game.apply(action)
        self._commit(replace(self._sitting, game=game))
        buried = (beat for beat in beats_since(game.hand, seen) if beat.cue is Cue.WIDOW)
        self._beats.extend([Beat(Cue.CLAIM, seen), *buried])
        self._next()

    def _apply(self, action: Action) -> None:
        seat, now = self._game.to_act, moment(self._game)
        if seat in self._handed_over and now != self._handed_over[seat]:
            self._unasked.add(now)  # so that one undo takes back all that was played out
        game = self._game.apply(action)
        # A lone person who plays on need not be told so, and can lead at once.
        known = isinstance(action, PlayOn) and seat == self._viewer and not self._shared
        self._advance(game, len((game if known else self._game).hand.events))

    def _advance(self, game: Game, seen: int) -> None:
        self._commit(replace(self._sitting, game=game))
        self._queue(list(beats_since(game.hand, seen)))
        if not self._keeps_the_screen or any(beat.cue in (Cue.MELD, Cue.WIDOW) for beat in self._beats):
            self._revealed = False
        self._next()

    @property
    def _keeps_the_screen(self) -> bool:
        """The viewer is to act, or is the only person still in the auction."""
        table = self._game.table
        bidding_alone = set(self._sitting.people) - table.passed == {self._viewer}
        return table.to_act == self._viewer or (table.phase is Phase.BIDDING and bidding_alone)

    def _queue(self, beats: list[Beat]) -> None:
        """A lone person who must choose whether to surrender sees the meld with that choice."""
        game = self._game
        merged = game.table.phase is Phase.SURRENDER and game.to_act == self._viewer and not self._shared
        self._beats.extend(beat for beat in beats if not (merged and beat.cue is Cue.MELD))

    def _next(self) -> None:
        sitting, game = self._sitting, self._game
        if self._beats:
            self._show(*self._beats.popleft())
        elif game.to_act is None:
            self._rushing = False
            self._handed_over.clear()
            self._limits.clear()
            self._show(Cue.OVER if sitting.over else Cue.BREAKDOWN)
        elif self._level_of(game.to_act):
            self._show(Cue.THINKING)
        elif action := self._automatic(game.to_act):
            self._unasked.add(moment(game))
            self._apply(action)
        else:
            self._show(Cue.CURTAIN if self._shared and not self._revealed else Cue.DECIDE)

    def _automatic(self, seat: Seat) -> Action | None:
        """The move that a person need not be asked for, if this is one."""
        view = self._game.view(seat)
        if self._rushing and (lead := winning_lead(view)):
            return lead
        if seat in self._limits and (call := self._limits[seat].call(view)):
            return call
        match view.legal:
            # With others watching, a draw made at once would tell them that this hand has nothing to meld.
            case (Draw() as draw,) if self._revealed or not self._shared:
                return draw
            case (Play() as play,) if self.play_forced and not self._shared:
                return play
        return None

    def _show(self, cue: Cue, seen: int | None = None) -> None:
        sitting, hand = self._sitting, self._game.hand
        hidden = self._shared and not self._revealed
        view = view_at(hand, seen or len(hand.events), self._viewer, hidden=hidden)
        self._revision += 1
        self.frame = Frame(
            revision=self._revision,
            cue=cue,
            view=view,
            event=view.events[-1] if seen else None,
            hidden=hidden,
            players=sitting.players,
            kind=sitting.kind,
            earlier=tuple(earlier.table for earlier in self._game.hands[:-1]),
            hand_limit=sitting.hand_limit,
            round=sitting.round,
            practice=sitting.practice,
            comparison=self.compare() if cue in (Cue.BREAKDOWN, Cue.OVER) else None,
            snap=self._snap,
            rushing=self._rushing or self._handed_over.keys() == set(sitting.people),
            laid_down=self._laid_down,
            ended_by_agreement=self._game.ended_by_agreement,
            can_undo=self._can_undo and not sitting.kind.is_contest,
            can_redo=bool(self._undone),
            taken_back=None if hidden and isinstance(self._taken_back, Give | Bury) else self._taken_back,
        )
        self._snap, self._taken_back = False, None
        self.show(self.frame)

    @_input
    def proceed(self, revision: int) -> None:
        """The frame has been shown for long enough, or dismissed."""
        frame = self._if_current(revision)
        match frame and frame.cue:
            case None | Cue.DECIDE | Cue.OVER:
                pass
            case Cue.THINKING:
                self._awaiting_answer = True
                if self._answer is not None:
                    self._take_answer(self._answer)
            case Cue.CURTAIN:
                assert self._game.to_act is not None
                self._viewer, self._revealed, self._snap = self._game.to_act, True, True
                self._next()
            case Cue.BREAKDOWN:
                self._laid_down = ()
                self._advance(self._game.next_from_seed(self._sitting.seed), 0)
            case _:
                self._next()

    @_input
    def act(self, action: Action, revision: int) -> None:
        """The person's decision. `frame.view.refusal` tells beforehand why one would be dropped."""
        frame = self._if_current(revision)
        if frame and frame.cue is Cue.DECIDE and frame.view.refusal(action) is None:
            self._decided(frame)
            self._apply(action)

    @_input
    def bid_up_to(self, limit: int, revision: int) -> None:
        """Bid the least that is open, now and at each turn as far as `limit`, and then pass."""
        frame = self._if_current(revision)
        if frame and frame.cue is Cue.DECIDE and frame.view.refusal(Bid(limit)) is None:
            self._limits[self._viewer] = BidLimit(limit, len(frame.table.calls))
            self._decided(frame)
            self._apply(Bid(frame.table.open_bids[0]))

    def _decided(self, frame: Frame) -> None:
        """Play goes a new way from here, so what was undone can no longer be redone."""
        self._can_undo |= len(frame.view.legal) > 1
        self._undone.clear()
        self._unasked = {earlier for earlier in self._unasked if earlier < moment(self._game)}

    @_input
    def play_out(self, revision: int) -> None:
        """Let Medium play the rest of this hand in the seat of the person to act."""
        if (frame := self._if_current(revision)) and frame.can_play_out:
            self._decided(frame)
            self._handed_over[self._viewer] = moment(self._game)
            self._revealed = False
            self._commit(replace(self._sitting, assisted=True))
            self._next()

    @_input
    def finish_hand(self, revision: int) -> None:
        """Play out a hand whose remaining tricks are certainly the person's."""
        frame = self._if_current(revision)
        if frame and frame.cue is Cue.DECIDE and (lead := winning_lead(frame.view)):
            self._rushing = True
            self.act(lead, revision)

    @_input
    def end_by_agreement(self) -> None:
        """End the game on the score so far."""
        if self.frame and self.frame.can_end_by_agreement and not self._sitting.over:
            self._undone.clear()
            self._jump(replace(self._sitting, game=self._game.end_by_agreement()))
            self._next()

    @_input
    def undo(self) -> None:
        if not (self.frame and self.frame.can_undo):
            return
        if earlier := last_decision(self._game, self._sitting.people, self._unasked):
            self._undone.append(self._game)
            self._taken_back = action_after(earlier, self._game)
            self._jump(replace(self._sitting, game=earlier, assisted=True))
            self._next()

    @_input
    def redo(self) -> None:
        if self._undone:
            self._jump(replace(self._sitting, game=self._undone.pop()))
            self._next()

    @_input
    def mark_assisted(self) -> None:
        self._store(replace(self._sitting, assisted=True))

    @_input
    def rename(self, names: tuple[str, ...]) -> None:
        levels = (player.level for player in self._sitting.players)
        self._store(replace(self._sitting, players=tuple(map(Player, names, levels))))
        if self.frame:
            self.frame = replace(self.frame, players=self._sitting.players, snap=True)
            self.show(self.frame)

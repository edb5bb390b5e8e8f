"""A finished hand, step by step, with one seat's decisions graded and its luck set apart."""

import threading
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.levels import Computer
from pinochle_engine.ai.players.evaluation import margins
from pinochle_engine.game import Game
from pinochle_engine.review.verdict import Grade, Mark, charged_once, grade
from pinochle_engine.rules import Action, Cards, Outcome, Phase, Seat, Side
from pinochle_engine.rules.events import Event
from pinochle_engine.rules.scoring import margin
from pinochle_engine.view import Table, View

RETRIES = 3
_PLAYINGS, _PLAYINGS_SEED = 600, 4


@dataclass(frozen=True)
class Step:
    """The hand at its deal, or just after one action."""

    views: tuple[View, ...]
    """By seat."""
    seat: Seat | None
    action: Action | None
    events: tuple[Event, ...]
    """What the action brought about, hidden cards and all."""

    @property
    def table(self) -> Table:
        return self.views[0].table

    @property
    def held(self) -> tuple[Cards, ...]:
        return tuple(view.cards for view in self.views)


def steps_of(game: Game, number: int) -> tuple[Step, ...]:
    """Step n follows the nth action of hand `number` (from 0)."""
    steps: list[Step] = []
    seat, seen = None, 0
    for state, action in zip(game.states(number), (None, *game.hands[number].actions), strict=True):
        views = tuple(map(state.view, range(game.rules.seats)))
        steps.append(Step(views, seat, action, state.hand.events[seen:]))
        seat, seen = state.to_act, len(state.hand.events)
    return tuple(steps)


def decision_at(steps: Sequence[Step], index: int) -> tuple[View, Action]:
    """A step's action, and all that its seat knew when choosing it."""
    seat, action = steps[index].seat, steps[index].action
    assert seat is not None and action is not None
    return steps[index - 1].views[seat], action


def margin_of(table: Table, side: Side) -> int:
    """A finished hand's points for a side, less the average of the other sides'."""
    assert table.result is not None
    return round(margin(table.result.points, side))


@dataclass(frozen=True)
class Review:
    seat: Seat
    table: Table
    """The hand as it ended."""
    grades: Mapping[int, Grade]
    """By step: each of the seat's actions."""
    prospects: tuple[float, ...]
    """The side's margin in many playings from the seat's first turn, with the unseen cards dealt afresh."""

    @property
    def side(self) -> Side:
        return self.table.rules.side_of(self.seat)

    @property
    def decisions(self) -> int:
        return sum(each.mark is not Mark.FORCED for each in self.grades.values())

    @property
    def loss(self) -> float:
        return sum(each.loss for each in self.grades.values())

    @property
    def costliest(self) -> list[int]:
        """The steps most worth trying again, the worst first."""
        faults = [index for index, each in self.grades.items() if each.loss]
        return sorted(faults, key=lambda index: -self.grades[index].loss)[:RETRIES]


def outlook(steps: Sequence[Step], grades: Mapping[int, Grade], seat: Seat) -> list[tuple[int, float]]:
    """By step, as the seat could judge it: the chance that the bid is made, or with a stock the margin."""
    table, last = steps[-1].table, len(steps) - 1
    if table.rules.has_stock:
        points = {index: each.played.margin for index, each in grades.items()}
        return sorted((points | {last: margin_of(table, table.rules.side_of(seat))}).items())
    if table.result is None or table.bidders is None:
        return []
    points = {
        index: each.played.made or 0.0
        for index, each in grades.items()
        if steps[index].table.trump is not None
    }
    return sorted((points | {last: float(table.result.outcome is Outcome.MADE)}).items())


def with_hard(game: Game, number: int, seat: Seat, levels: Sequence[Computer | None]) -> Table:
    """How the hand ends with Hard in the seat. `levels` are by seat, None for a person.

    The others do as they did until Hard departs from the record; then Medium stands in for people.
    """
    state, record = next(game.states(number)), iter(game.hands[number].actions)
    on_record = True
    while state.to_act is not None:
        action = recorded = next(record) if on_record else None
        if state.to_act == seat or action is None:
            level = Level.HARD if state.to_act == seat else levels[state.to_act] or Level.MEDIUM
            action = choose(state.view(state.to_act), level)
            on_record = action == recorded
        state = state.apply(action)
    return state.table


def grade_seat(
    steps: Sequence[Step],
    seat: Seat,
    cancel: threading.Event | None = None,
    progress: Callable[[int, int], None] = lambda done, in_all: None,
    *,
    forced_too: bool = False,
    only: Container[int] | None = None,
) -> dict[int, Grade]:
    """By step, the seat's decisions, with each miss charged once. There are no words, so this is quick."""
    grades = {}
    for index, step in enumerate(steps):
        if only is not None and index not in only:
            continue
        if step.seat == seat and (forced_too or len(steps[index - 1].views[seat].legal) > 1):
            grades[index] = grade(*decision_at(steps, index), cancel)
            progress(index, len(steps))
    return charged_once(grades)


class Skill(StrEnum):
    BIDDING = auto()
    AS_BIDDER = auto()
    """All that the bidder's side decides after the auction."""
    DEFENCE = auto()
    PLAY = auto()
    """In a game with no auction."""


def skill_tested(view: View) -> Skill:
    if not view.rules.has_auction:
        return Skill.PLAY
    if view.table.phase is Phase.BIDDING:
        return Skill.BIDDING
    return Skill.AS_BIDDER if view.table.bidders == view.side else Skill.DEFENCE


class Tally(NamedTuple):
    decisions: int
    loss: float
    """In points of the hand's margin."""


def losses(grades: Mapping[int, Grade]) -> dict[Skill, Tally]:
    """What one seat's decisions in a hand cost, for each skill that they called on."""
    found: dict[Skill, Tally] = {}
    for each in grades.values():
        if each.mark is not Mark.FORCED:
            decisions, loss = found.get(skill := skill_tested(each.view), (0, 0.0))
            found[skill] = Tally(decisions + 1, loss + each.loss)
    return found


def review(
    game: Game,
    number: int,
    seat: Seat,
    cancel: threading.Event | None = None,
    progress: Callable[[int, int], None] = lambda done, in_all: None,
    only: Container[int] | None = None,
) -> Review:
    """Review a seat's part in finished hand `number`, or `only` its part in these steps."""
    steps = steps_of(game, number)
    grades = grade_seat(steps, seat, cancel, progress, forced_too=True, only=only)
    first = next(iter(grades.values()), None)
    prospects = margins(first.view, first.verdict.hint, _PLAYINGS, _PLAYINGS_SEED, cancel) if first else ()
    return Review(seat, steps[-1].table, grades, tuple(prospects))

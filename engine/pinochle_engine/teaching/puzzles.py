"""Positions with a best choice to find: those that ship with the program, and the player's own mistakes."""

import json
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from pinochle_engine.ai import bid_meaning, compiled
from pinochle_engine.game import Game
from pinochle_engine.language import later, plural, tr
from pinochle_engine.review.verdict import Grade, verdict_on
from pinochle_engine.review.wording import points_text
from pinochle_engine.rules import Action, Phase, make_rules, parse_action
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.exercise import Exercise, buttons_for, names_for, picks_in
from pinochle_engine.teaching.positions import actions_in, after
from pinochle_engine.view import View
from pinochle_engine.words.events import spoken
from pinochle_engine.words.names import side_name

PUZZLE_FILE = Path(__file__).with_name("puzzles.jsonl")

Costs = Mapping[str, float]
"""By action, as a record spells it: the points that it loses. The best is first; any at 0 is right."""

_STRIDE = 5  # from one day's puzzle to the next: more than any deal has
_Item = TypeVar("_Item")

_QUESTIONS = {
    Phase.BIDDING: later("What do you say?"),
    Phase.TRUMP: later("Which suit do you name?"),
    Phase.PASSING: plural("Which {count} card do you pass?", "Which {count} cards do you pass?"),
    Phase.BURYING: plural("Which {count} card do you bury?", "Which {count} cards do you bury?"),
    Phase.SURRENDER: later("Do you play on?"),
    Phase.PLAY: later("Which card do you play?"),
    Phase.MELD: later("What do you declare?"),
}


class Difficulty(StrEnum):
    """Easy puzzles are solved by the Easy computer too, medium ones by Medium, and hard ones by neither."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


@dataclass(frozen=True)
class Puzzle:
    game: str
    house_rules: Mapping[str, Any]
    seed: int
    so_far: str
    """The hand up to the decision, as `positions.actions_in` reads it."""
    idea: Idea
    difficulty: Difficulty
    costs: Costs

    @property
    def key(self) -> str:
        """Under which a player's result is stored."""
        return f"{self.game} {self.seed} {len(list(actions_in(self.so_far)))}"

    def view(self) -> View:
        game = after(Game.from_seed(make_rules(self.game, self.house_rules), self.seed), self.so_far)
        assert game.to_act is not None
        return game.view(game.to_act)

    def exercise(self) -> Exercise:
        return posed(self.view(), self.costs, self.idea)


def costs_in(grade: Grade, cancel: threading.Event | None = None) -> Costs:
    """Of a fault's position. A slip is never posed, and a pass or a burial is weighed when it is tried."""
    verdict = grade.verdict
    if grade.costly and grade.view.table.phase not in (Phase.PASSING, Phase.BURYING):
        costs = verdict.costs(cancel)
    else:
        costs = dict.fromkeys((verdict.hint, *verdict.as_good), 0.0)
    return {str(action): round(cost, 1) for action, cost in (costs | {grade.action: grade.cost}).items()}


def _setting(view: View) -> Iterator[str]:
    """What bears on the choice and does not lie on the felt."""
    table, rules, names = view.table, view.rules, names_for(view)
    if table.phase is Phase.BIDDING:
        latest = {call.seat: index for index, call in enumerate(table.calls) if call.seat != view.seat}
        for seat, index in latest.items():
            if rules.side_of(seat) == view.side and (meaning := bid_meaning(table, index)):
                yield tr("Your partner’s call: {meaning}", meaning=meaning)
    elif table.bidder == view.seat:
        yield tr("You are the bidder.")
        if table.phase is Phase.PASSING:
            yield tr("Your partner has passed you the {cards}.", cards=spoken(view.received))
        elif table.phase in (Phase.TRUMP, Phase.BURYING) and table.widow:
            yield tr("The widow brought you the {cards}.", cards=spoken(table.widow))
    elif table.bidder is not None:
        yield tr("Your partner is the bidder.") if table.bidders == view.side else tr("You are defending.")
    if rules.has_auction and any(table.scores_before):
        scores = (
            f"{side_name(rules, names, side)} {rules.show(score)}"
            for side, score in enumerate(table.scores_before)
        )
        yield tr("The game stands at {scores}.", scores=", ".join(scores))


def posed(view: View, costs: Costs, idea: Idea | None, teaching: str = "") -> Exercise:
    """A wrong try is told its cost and the idea to think of, but not the answer.

    Each try, and the hint, are read from today's verdict. The stored `costs` serve only where the search is
    not compiled, and so is rougher than they are.
    """
    losses = {parse_action(action): loss for action, loss in costs.items()}
    return _posed(view, losses, frozenset(() if compiled() else losses), idea, teaching)


def _posed(
    view: View, losses: dict[Action, float], known: frozenset[Action], idea: Idea | None, teaching: str
) -> Exercise:
    def why_not(answer: Action) -> str:
        if answer in losses:
            text = tr("On average that costs about {points}.", points=points_text(view.rules, losses[answer]))
        else:
            text = tr("There is a better choice.")
        return tr("{text} The idea here: {idea}.", text=text, idea=idea.heading) if idea else text

    def weigh(action: Action, cancel: threading.Event | None) -> Exercise:
        verdict = verdict_on(view, cancel)
        found = {verdict.hint: 0.0, action: verdict.grade(action, cancel).cost}
        return _posed(view, found | losses | found, known.union(found), idea, teaching)

    return Exercise(
        view=view,
        teaching=" ".join([teaching, *_setting(view)]).strip(),
        question=tr(_QUESTIONS[view.table.phase], count=picks_in(view)),
        right=tuple(action for action, loss in losses.items() if not loss),
        reason=tr("The coach finds no fault with it."),
        why_not=why_not,
        buttons=buttons_for(view, list(losses)),
        picks=picks_in(view),
        weigh=weigh,
        known=known,
    )


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    lines = map(json.loads, PUZZLE_FILE.read_text(encoding="utf-8").splitlines())
    return tuple(
        Puzzle(**line | {"idea": Idea(line["idea"]), "difficulty": Difficulty(line["difficulty"])})
        for line in lines
    )


def puzzles_for(game: str, idea: Idea | None = None, difficulty: Difficulty | None = None) -> list[Puzzle]:
    return [
        puzzle
        for puzzle in all_puzzles()
        if puzzle.game == game and idea in (None, puzzle.idea) and difficulty in (None, puzzle.difficulty)
    ]


def from_different_deals(items: Iterable[_Item], deal: Callable[[_Item], object]) -> Iterator[_Item]:
    """The first from each deal. Another, so soon after, would be known by its cards or give one away."""
    seen = set()
    for item in items:
        if deal(item) not in seen:
            seen.add(deal(item))
            yield item


def puzzle_of_the_day(game: str, day: date) -> Puzzle:
    """The same for everybody. It goes through all the game's puzzles before any comes again."""
    by_deal = sorted(puzzles_for(game), key=attrgetter("seed"))
    puzzles = [puzzle for start in range(_STRIDE) for puzzle in by_deal[start::_STRIDE]]
    return puzzles[-day.toordinal() % len(puzzles)]  # backward, as a player takes the others from the first

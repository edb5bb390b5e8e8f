"""The figures that Hard gives to the coach and the review."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pinochle_engine.language import tr
from pinochle_engine.rules import Action
from pinochle_engine.rules.checks import as_count, check_fields, quoted


@dataclass(frozen=True)
class Estimate:
    action: Action
    margin: float
    """The points that the seat's side can expect from this hand, less the average of the other sides'."""
    error: float
    """The standard error of this margin's difference from the best one; 0 for the best, or if exact."""
    made: float | None
    """The chance that the hand's contract is made, whoever ends up holding it; None without an auction."""
    counters: float
    """What the seat's side can expect to have in counters by the end of the hand, buried ones included."""

    def __post_init__(self) -> None:
        check_fields(self)


@dataclass(frozen=True)
class Evaluation:
    estimates: tuple[Estimate, ...]
    """The best margin first."""
    choice: Action
    """What Hard does. It weighs the game score and its partner too, so this need not have the best margin."""
    exact: bool = False
    """Whether no card was hidden, so that the figures are for best play and not from samples."""

    def __post_init__(self) -> None:
        check_fields(self)
        if not self.estimates:
            raise ValueError(tr("estimates needs at least one Estimate"))

    @property
    def best(self) -> Estimate:
        return self.estimates[0]

    def of(self, action: Action) -> Estimate:
        """Raises `ValueError` for an action that was not weighed."""
        for estimate in self.estimates:
            if estimate.action == action:
                return estimate
        raise ValueError(tr("{value} is not among the actions that were weighed", value=quoted(action)))


class Drawback(Enum):
    """What speaks against a choice, however many points it brings."""

    HABIT = auto()
    """It goes against one of the habits that a partner counts on."""
    SIGNAL = auto()
    """An agreed signal asks for another card."""
    SCORE = auto()
    """Another choice does more to win the game."""
    AGREEMENT = auto()
    """It would mislead partner."""


class Lead(NamedTuple):
    """How far one choice is ahead of another, in points of the hand's margin."""

    points: float
    error: float


@dataclass(frozen=True)
class Weighing:
    """An evaluation, with all else that the coach needs to set its choices against each other."""

    evaluation: Evaluation
    errors: Mapping[tuple[Action, Action], float]
    """The standard error of the difference between any two. It is empty if the evaluation is exact."""
    drawbacks: Mapping[Action, Drawback]
    usual_jump: Action | None = None
    """In the auction, the jump that a partner's habits ask for, if they ask for one."""

    def lead(self, one: Action, other: Action) -> Lead:
        points = self.evaluation.of(one).margin - self.evaluation.of(other).margin
        return Lead(points, self.errors.get((one, other), 0))


@dataclass(frozen=True)
class HeadToHead:
    """Two choices on the same deals, against timid, usual and bold players in turn."""

    lead: Lead
    """Of the first choice, on average over the styles."""
    closest: tuple[Estimate, Estimate]
    """The two choices against the style that is kindest to the second."""
    helps_the_game: bool = True
    """False if the game may end with this hand, and the first choice is no likelier to win it."""

    @property
    def least_lead(self) -> float:
        return self.closest[0].margin - self.closest[1].margin


@dataclass(frozen=True)
class ContractChances:
    """How a contract in one suit would go, with this seat as the bidder."""

    step: int
    at_least: tuple[float, ...]
    """The chance of making a bid of 0, `step`, 2 * `step`, and so on."""

    def __post_init__(self) -> None:
        check_fields(self)
        as_count(self.step, "step", 1)

    def chance(self, bid: int) -> float:
        """The chance of making `bid`, if the hand is played out."""
        index = max(-(-as_count(bid, "bid") // self.step), 1)
        return self.at_least[index] if index < len(self.at_least) else 0.0

"""What a hand scores, and who has won the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from pinochle_engine.language import tr
from pinochle_engine.rules.cards import Side
from pinochle_engine.rules.checks import as_side, check_fields, quoted
from pinochle_engine.rules.melds import Melds
from pinochle_engine.rules.ruleset import Rules

WIN_BONUS = 100


class Outcome(StrEnum):
    MADE = auto()
    SET = auto()
    SURRENDERED = auto()
    PLAYED = auto()
    REDEALT = auto()


class Verdict(StrEnum):
    """Why a side scored what it did."""

    MADE = auto()
    SHORT = auto()
    FEW_COUNTERS = auto()
    SET_WITHOUT_TRICK = auto()
    MOON_MADE = auto()
    MOON_MISSED = auto()
    NO_MARRIAGE = auto()
    LOW_MELD = auto()
    GAVE_UP = auto()
    KEPT_ALL = auto()
    NO_TRICK = auto()
    NOT_SAVED = auto()
    COUNTERS_ONLY = auto()
    MELD_ONLY = auto()
    MELD_TOO_SMALL = auto()
    NO_TRUMP = auto()
    ALL_PASSED = auto()
    FIVE_NINES = auto()
    NO_ACES = auto()


@dataclass(frozen=True)
class Take:
    """What a side holds in meld and has taken in tricks."""

    meld: int = 0
    counters: int = 0
    tricks: int = 0
    buried: int = 0
    """The part of `counters` that comes from buried cards."""


@dataclass(frozen=True)
class SideScore:
    take: Take
    points: int
    verdict: Verdict
    from_set: int = 0
    """The part of `points` that is the other side's lost bid, under "Set scores for the others"."""
    bonus: int = 0
    """The part of `points` that is for taking every trick."""


@dataclass(frozen=True)
class HandResult:
    outcome: Outcome
    sides: tuple[SideScore, ...]
    melds: tuple[Melds, ...] | None
    """Each seat's melds, shown or not; None if no trump was named."""
    winner: Side | None
    """The side that has won the game with this hand."""

    def __post_init__(self) -> None:
        check_fields(self)
        if not self.sides:
            raise ValueError(tr("sides needs a score for each side, not {value}", value=quoted(self.sides)))
        if self.winner is not None:
            as_side(self.winner, len(self.sides))

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(side.points for side in self.sides)

    @property
    def same_dealer(self) -> bool:
        return self.sides[0].verdict in (Verdict.FIVE_NINES, Verdict.NO_ACES)


def margin(points: Sequence[int], side: Side) -> float:
    """A side's points less the average of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def counters_needed(rules: Rules, bid: int, meld: int) -> int:
    """The counters that bidders with this meld must take."""
    return max(bid - meld, rules.min_counters, 0)


def _saved(rules: Rules, take: Take) -> bool:
    """Whether a side that needs a trick has one or, under "Counter to save", points from one."""
    return take.counters > take.buried if rules.counter_to_save else take.tricks > 0


def score_bidders(rules: Rules, bid: int, take: Take, *, moon: bool = False) -> SideScore:
    """Bidders who reach the bid score meld and counters; otherwise they lose the bid."""
    if moon:
        if take.tricks == rules.hand_size:
            return SideScore(take, rules.target, Verdict.MOON_MADE)
        return SideScore(take, -rules.target, Verdict.MOON_MISSED)
    lost = loses_bid(rules, bid, Outcome.SET)
    if take.meld + take.counters < bid:
        return SideScore(take, lost, Verdict.SHORT)
    if take.counters < rules.min_counters:
        return SideScore(take, lost, Verdict.FEW_COUNTERS)
    if rules.bidders_need_trick and not _saved(rules, take):
        return SideScore(take, lost, Verdict.SET_WITHOUT_TRICK)
    return SideScore(take, take.meld + take.counters, Verdict.MADE)


def score_defenders(rules: Rules, take: Take) -> SideScore:
    """The defenders' score in a hand that was played out."""
    if rules.defenders_need_trick and not _saved(rules, take):
        return SideScore(take, 0, Verdict.NO_TRICK)
    if take.counters < rules.counters_to_save:
        return SideScore(take, 0, Verdict.NOT_SAVED)
    if take.meld < rules.min_meld:
        return SideScore(take, take.counters, Verdict.COUNTERS_ONLY)
    return SideScore(take, take.meld + take.counters, Verdict.KEPT_ALL)


def _after_surrender(rules: Rules, take: Take, why: Verdict) -> SideScore:
    """The defenders' score when the bidder surrenders."""
    if why is Verdict.NO_MARRIAGE:
        return SideScore(take, 0, Verdict.NO_TRUMP)
    if take.meld < rules.min_meld:
        return SideScore(take, 0, Verdict.MELD_TOO_SMALL)
    return SideScore(take, take.meld, Verdict.MELD_ONLY)


def cost_of_failing(rules: Rules, bid: int, outcome: Outcome) -> int:
    """What a set or a surrender takes from the bidders or, by a house rule, gives to the others."""
    return 2 * bid if rules.double_set and outcome is Outcome.SET else bid


def loses_bid(rules: Rules, bid: int, outcome: Outcome) -> int:
    """What bidders score when they are set or surrender."""
    return 0 if rules.set_to_opponents else -cost_of_failing(rules, bid, outcome)


def score_contract(
    rules: Rules, takes: Sequence[Take], bidders: Side, bid: int, *, moon: bool = False
) -> tuple[Outcome, list[SideScore]]:
    """Every side's score for a contract that was played out."""
    sides = [score_defenders(rules, take) for take in takes]
    sides[bidders] = score_bidders(rules, bid, takes[bidders], moon=moon)
    made = sides[bidders].verdict in (Verdict.MADE, Verdict.MOON_MADE)
    takers = [side for side, take in enumerate(takes) if take.tricks]
    if len(takers) == 1 and (made or takers != [bidders]):
        score, bonus = sides[takers[0]], rules.all_tricks_bonus
        sides[takers[0]] = replace(score, points=score.points + bonus, bonus=bonus)
    if made:
        return Outcome.MADE, sides
    return Outcome.SET, _with_lost_bid(rules, sides, bidders, cost_of_failing(rules, bid, Outcome.SET))


def score_surrender(
    rules: Rules, takes: Sequence[Take], bidders: Side, bid: int, why: Verdict
) -> list[SideScore]:
    sides = [_after_surrender(rules, take, why) for take in takes]
    sides[bidders] = SideScore(takes[bidders], loses_bid(rules, bid, Outcome.SURRENDERED), why)
    return _with_lost_bid(rules, sides, bidders, bid)


def _with_lost_bid(rules: Rules, sides: list[SideScore], bidders: Side, lost: int) -> list[SideScore]:
    if not rules.set_to_opponents:
        return sides
    return [
        score if side == bidders else replace(score, points=score.points + lost, from_set=lost)
        for side, score in enumerate(sides)
    ]


def sole_leader(scores: Sequence[int]) -> Side | None:
    """The side with the highest score, unless that score is shared."""
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def game_winner(
    rules: Rules, scores: Sequence[int], bidders: Side | None, outcome: Outcome, hands_played: int
) -> Side | None:
    """Who has won once a hand has left these scores. `hands_played` counts that hand, and no redeals."""
    if outcome is Outcome.REDEALT or rules.round_of:
        return None
    if rules.fixed_hands:
        return sole_leader(scores) if hands_played >= rules.fixed_hands else None
    made_and_out = bidders is not None and outcome is Outcome.MADE and scores[bidders] >= rules.target
    if made_and_out and not rules.higher_wins:
        return bidders
    somebody_out = max(scores) >= rules.target and not rules.bid_to_win
    hopeless = rules.mercy and min(scores) <= -rules.target
    return sole_leader(scores) if somebody_out or hopeless else None


@dataclass(frozen=True)
class GameScore:
    """The ranking score of a game without an auction, in its three parts."""

    own: int
    shortfall: int
    bonus: int

    @property
    def total(self) -> int:
        return self.own + self.shortfall + self.bonus


def game_score(rules: Rules, scores: Sequence[int], side: Side) -> GameScore:
    """A tenth of your points, a tenth of what the opponent is short of the target, and 100 for winning."""
    other = max(score for index, score in enumerate(scores) if index != side)
    bonus = WIN_BONUS if scores[side] >= rules.target else 0
    return GameScore(max(0, scores[side] // 10), max(0, (rules.target - other) // 10), bonus)

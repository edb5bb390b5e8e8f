"""A score pad for a game with real cards: what is written for each hand, and the tables that follow from it.

Every score and every winner comes from `rules/scoring.py`, as in a game on the screen.
"""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum, auto
from functools import cached_property
from itertools import product
from typing import NamedTuple

from pinochle_engine.rules import scoring
from pinochle_engine.rules.cards import Seat, Side, Suit
from pinochle_engine.rules.ruleset import Rules
from pinochle_engine.rules.scoring import HandResult, Outcome, SideScore, Take, Verdict
from pinochle_engine.view.table import Table


class Course(StrEnum):
    """How a hand went. A surrender for too little meld needs none of its own: the meld tells of it."""

    PLAYED = auto()
    MOON = auto()
    SURRENDERED = auto()
    NO_MARRIAGE = auto()
    ALL_PASSED = auto()
    REDEAL = auto()

    @property
    def has_contract(self) -> bool:
        return self not in (Course.ALL_PASSED, Course.REDEAL)

    @property
    def has_meld(self) -> bool:
        return self.has_contract and self is not Course.NO_MARRIAGE


def courses(rules: Rules) -> list[Course]:
    """Those that these rules allow."""
    allowed = {
        Course.PLAYED: True,
        Course.MOON: rules.shoot_the_moon,
        Course.SURRENDERED: rules.throw_in,
        Course.NO_MARRIAGE: rules.marriage_needed,
        Course.ALL_PASSED: rules.all_pass,
        Course.REDEAL: rules.allows_redeal,
    }
    return [course for course in Course if allowed[course]]


class Haul(IntEnum):
    """What a side won in play. A low count leaves it open, since buried cards count too."""

    NOTHING = 0
    TRICK = 1
    COUNTER = 2


class Question(NamedTuple):
    """Did this side win at least so much?"""

    side: Side
    least: Haul


Answers = tuple[tuple[Question, bool], ...]
_Hauls = tuple[Haul, ...]


@dataclass(frozen=True)
class Line:
    """One hand as it is written down. `melds` and `counters` are by side."""

    dealer: Seat
    melds: tuple[int, ...]
    counters: tuple[int, ...]
    course: Course = Course.PLAYED
    bidder: Seat | None = None
    bid: int | None = None
    trump: Suit | None = None
    answers: Answers = ()


def is_short_of_meld(rules: Rules, line: Line) -> bool:
    return line.bidder is not None and line.melds[rules.side_of(line.bidder)] < rules.min_meld


def is_played_out(rules: Rules, line: Line) -> bool:
    return line.course in (Course.PLAYED, Course.MOON) and not is_short_of_meld(rules, line)


def _possible_hauls(rules: Rules, line: Line, side: Side) -> list[Haul]:
    buries = line.bidder is not None and rules.side_of(line.bidder) == side
    if line.counters[side] > buries * rules.widow * max(rules.card_values):
        return [Haul.COUNTER]
    return list(Haul) if line.counters[side] else [Haul.NOTHING, Haul.TRICK]


def _takes(rules: Rules, line: Line, hauls: _Hauls) -> list[Take]:
    """Tricks are not counted on a pad. Scoring asks only whether a side has none, some or all of them."""
    tricks = rules.hand_size if sum(map(bool, hauls)) == 1 else 1
    return [
        Take(meld, counters, tricks * bool(haul), buried=counters * (haul < Haul.COUNTER))
        for meld, counters, haul in zip(line.melds, line.counters, hauls, strict=True)
    ]


def _scored(rules: Rules, line: Line, hauls: _Hauls) -> tuple[Outcome, list[SideScore]]:
    takes = _takes(rules, line, hauls)
    if not line.course.has_contract:
        poor_hand = Verdict.NO_ACES if rules.no_aces else Verdict.FIVE_NINES
        why = poor_hand if line.course is Course.REDEAL else Verdict.ALL_PASSED
        return Outcome.REDEALT, [SideScore(take, 0, why) for take in takes]
    if line.bidder is None or line.bid is None:
        return Outcome.PLAYED, [scoring.score_defenders(rules, take) for take in takes]
    bidders = rules.side_of(line.bidder)
    if is_played_out(rules, line):
        return scoring.score_contract(rules, takes, bidders, line.bid, moon=line.course is Course.MOON)
    why = Verdict.LOW_MELD if is_short_of_meld(rules, line) else Verdict.GAVE_UP
    why = Verdict.NO_MARRIAGE if line.course is Course.NO_MARRIAGE else why
    return Outcome.SURRENDERED, scoring.score_surrender(rules, takes, bidders, line.bid, why)


def _inquiry(rules: Rules, line: Line) -> tuple[list[Question], _Hauls]:
    """The questions that change the score, as far as the first unanswered, and hauls that fit the answers."""
    if not is_played_out(rules, line):
        return [], (Haul.NOTHING,) * rules.sides
    worth = {}
    for hauls in product(*(_possible_hauls(rules, line, side) for side in range(rules.sides))):
        outcome, sides = _scored(rules, line, hauls)
        worth[hauls] = outcome, [side.points for side in sides]
    asked, answers = [], dict(line.answers)
    for side, least in product(range(rules.sides), (Haul.COUNTER, Haul.TRICK)):
        with_less = {
            hauls: (*hauls[:side], Haul(least - 1), *hauls[side + 1 :])
            for hauls in worth
            if hauls[side] is least
        }
        if any(less in worth and worth[less] != worth[hauls] for hauls, less in with_less.items()):
            asked.append(question := Question(side, least))
            if question not in answers:
                break
            worth = {hauls: worth[hauls] for hauls in worth if (hauls[side] >= least) == answers[question]}
    return asked, max(worth)


def questions(rules: Rules, line: Line) -> list[Question]:
    """What must be known besides the figures. An answer may bring a further question."""
    return _inquiry(rules, line)[0]


def table_of(before: Table, line: Line) -> Table:
    """The finished hand, with no card on it. `before` has the score that it began with."""
    rules = before.rules
    outcome, sides = _scored(rules, line, _inquiry(rules, line)[1])
    scores = [score + side.points for score, side in zip(before.scores_before, sides, strict=True)]
    table = replace(before, dealer=line.dealer, bidder=line.bidder, bid=line.bid, trump=line.trump)
    winner = scoring.game_winner(rules, scores, table.bidders, outcome, before.hands_before + 1)
    result = HandResult(outcome, tuple(sides), None, winner)
    return replace(table, moon=line.course is Course.MOON, result=result)


def _following(table: Table) -> Table:
    return Table.before_deal(table.rules, table.next_dealer, table.scores, table.hands_played)


@dataclass(frozen=True)
class Pad:
    rules: Rules
    lines: tuple[Line, ...] = ()

    @cached_property
    def hands(self) -> tuple[Table, ...]:
        """As far as the game's end. A correction may bring that forward, and later lines then wait unused."""
        hands: list[Table] = []
        for line in self.lines:
            hands.append(table := table_of(_following(hands[-1]) if hands else self.before(0), line))
            if table.result and table.result.winner is not None:
                break
        return tuple(hands)

    def before(self, index: int) -> Table:
        """The table at the deal of that hand, which may be the next."""
        if index:
            return _following(self.hands[index - 1])
        return Table.before_deal(self.rules, 0, (0,) * self.rules.sides)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.before(len(self.hands)).scores_before

    @property
    def winner(self) -> Side | None:
        return self.hands[-1].result.winner if self.hands and self.hands[-1].result else None

    def with_line(self, index: int, line: Line | None) -> "Pad":
        """With this line in place of the one there, or after the last. None strikes that line out."""
        return Pad(self.rules, (*self.lines[:index], *([line] if line else []), *self.lines[index + 1 :]))

"""Reads a hand's line on the score pad as people type it, and questions whatever cannot be."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil

from pinochle_engine.language import later, tr
from pinochle_engine.rules import NotationError, Rules, Seat, Side, Suit
from pinochle_engine.rules.bidding import bids_above, one_under_minimum
from pinochle_engine.rules.checks import quoted
from pinochle_engine.rules.melds import RUN_EXTRA, patterns
from pinochle_engine.rules.scoring import counters_needed
from pinochle_engine.view import Table
from pinochle_engine.view.pad import Answers, Course, Haul, Line, Question, is_played_out, questions
from pinochle_engine.words.names import Names, side_name
from pinochle_engine.words.typed_hand import read_bid

BIDDER, BID, MELD, COUNTERS, ANSWER = "bidder", "bid", "meld", "counters", "answer"


@dataclass(frozen=True)
class Typed:
    """A line while it is being written. `melds` and `counters` are by side."""

    dealer: Seat
    melds: tuple[str, ...]
    counters: tuple[str, ...]
    course: Course = Course.PLAYED
    bidder: Seat | None = None
    bid: str = ""
    trump: Suit | None = None
    answers: Answers = ()

    @classmethod
    def blank(cls, rules: Rules, dealer: Seat) -> "Typed":
        return cls(dealer, ("",) * rules.sides, ("",) * rules.sides)

    @classmethod
    def of(cls, rules: Rules, line: Line) -> "Typed":
        """The last side's counters are left to be worked out, so that they follow a correction."""
        melds = [rules.show(meld) if line.course.has_meld else "" for meld in line.melds]
        counters = [rules.show(each) if is_played_out(rules, line) else "" for each in line.counters]
        if sum(line.counters) == rules.total_counters:
            counters[-1] = ""
        bid = rules.show(line.bid) if line.bid else ""
        return cls(
            line.dealer, (*melds,), (*counters,), line.course, line.bidder, bid, line.trump, line.answers
        )


class Unfinished(ValueError):
    """Why there is no line yet. Either a field `is_missing`, or what it holds cannot be."""

    def __init__(self, why: str, field: str, side: Side = 0, *, is_missing: bool = False) -> None:
        super().__init__(why)
        self.field, self.side, self.is_missing = field, side, is_missing


def _sums(parts: Iterable[int]) -> int:
    """Bit n is set if some of these parts add up to n."""
    reached = 1
    for part in parts:
        reached |= reached << part
    return reached


def possible_counters(rules: Rules) -> list[int]:
    reached = _sums([*map(rules.value, rules.pack), rules.last_trick])
    return [count for count in range(rules.total_counters + 1) if reached >> count & 1]


def _is_possible_meld(rules: Rules, points: int) -> bool:
    """Whether the pack's melds add up to it, even if no hand has room for them all."""
    rows = [rules.meld_values[kind] for kind, _ in patterns(Suit.SPADES) if kind in rules.meld_values]
    rows += [(RUN_EXTRA,)] * 2 * rules.run_extras
    most = sum(ceil(max(value * rules.copies / n for n, value in enumerate(row, 1))) for row in rows)
    parts = (value for row in rows for n, value in enumerate(row, 1) for _ in range(rules.copies // n))
    return points <= most and bool(_sums(parts) >> points & 1)


def _points(text: str, rules: Rules, field: str, side: Side) -> int:
    """A number, or a sum such as two partners' "190 + 40"."""
    terms = text.replace("+", " ").split()
    if not all(re.fullmatch("[0-9]{1,6}", term) for term in terms):
        raise Unfinished(tr("{word} is not a number.", word=quoted(text.strip())), field, side)
    return sum(map(int, terms)) * (10 if rules.small_scores else 1)


def possible_bids(rules: Rules) -> tuple[int, ...]:
    return (*[one_under_minimum(rules)] * rules.stuck_under, *bids_above(rules, None))


def _bid(rules: Rules, typed: Typed) -> int:
    if typed.bidder is None:
        raise Unfinished(tr("Who took the bid?"), BIDDER, is_missing=True)
    if not typed.bid.strip():
        raise Unfinished(tr("What was the bid?"), BID, is_missing=True)
    try:
        bid = read_bid(typed.bid, rules)
    except NotationError as why:
        raise Unfinished(f"{why}.", BID) from None
    bids = possible_bids(rules)
    if bid not in bids:
        nearest = [*[each for each in bids if each < bid][-1:], *[each for each in bids if each > bid][:1]]
        text = later("{bid} is not a bid in this game. Was it {nearest}?")
        raise Unfinished(tr(text, bid=typed.bid.strip(), nearest=_either(rules, nearest)), BID)
    if bid < rules.min_bid and typed.bidder != typed.dealer:
        raise Unfinished(tr("Only a stuck dealer may bid {bid}.", bid=rules.show(bid)), BID)
    return bid


def _either(rules: Rules, amounts: list[int]) -> str:
    return tr(" or ").join(map(rules.show, amounts))


def _melds(rules: Rules, typed: Typed) -> tuple[int, ...]:
    """An empty field is no meld, but the bidders' must be filled in."""
    melds = tuple(_points(text, rules, MELD, side) for side, text in enumerate(typed.melds))
    for side, meld in enumerate(melds):
        if not _is_possible_meld(rules, meld):
            raise Unfinished(tr("No melds add up to {meld}.", meld=rules.show(meld)), MELD, side)
    if typed.bidder is not None and not typed.melds[side := rules.side_of(typed.bidder)].strip():
        raise Unfinished(tr("Enter the meld."), MELD, side, is_missing=True)
    return melds


def read_contract(rules: Rules, typed: Typed) -> Line:
    """The line as it stands before the first trick, with no counters. Raises `Unfinished`."""
    nothing = (0,) * rules.sides
    line = Line(typed.dealer, nothing, nothing, typed.course)
    if rules.has_auction and typed.course.has_contract:
        line = replace(line, bid=_bid(rules, typed), bidder=typed.bidder)
    return replace(line, melds=_melds(rules, typed), trump=typed.trump) if typed.course.has_meld else line


def read_counters(rules: Rules, typed: Typed) -> tuple[int, ...]:
    """One side's may be left empty, and is then the rest. Raises `Unfinished`."""
    counters = [_points(text, rules, COUNTERS, side) for side, text in enumerate(typed.counters)]
    total, possible = rules.total_counters, possible_counters(rules)
    empty = [side for side, text in enumerate(typed.counters) if not text.strip()]
    if sum(counters) > total:
        raise _wrong_sum(rules, counters)
    for side, count in enumerate(counters):
        if count not in possible:
            raise Unfinished(tr("No cards count up to {count}.", count=rules.show(count)), COUNTERS, side)
    if len(empty) > 1 and sum(counters) < total:
        raise Unfinished(tr("Enter the counters."), COUNTERS, empty[0], is_missing=True)
    if empty:
        counters[empty[0]] = total - sum(counters)
        if counters[empty[0]] not in possible:
            text = later("That leaves {count}, and no cards count up to that.")
            raise Unfinished(tr(text, count=rules.show(counters[empty[0]])), COUNTERS)
    return tuple(counters)


def _wrong_sum(rules: Rules, counters: Iterable[int]) -> Unfinished:
    text = later("The counters come to {sum}, but there are {total} in a hand. Count again.")
    taken = list(counters)
    why = tr(text, sum=rules.show(sum(taken)), total=rules.show(rules.total_counters))
    return Unfinished(why, COUNTERS, taken.index(max(taken)))


def read_figures(before: Table, typed: Typed) -> Line:
    """The line, though it may have questions open. Raises `Unfinished`."""
    rules = before.rules
    line = read_contract(rules, typed)
    if not is_played_out(rules, line):
        return line
    line = replace(line, counters=read_counters(rules, typed), answers=typed.answers)
    reached = map(sum, zip(before.scores_before, line.melds, line.counters, strict=True))
    out = sum(score >= rules.target for score in reached) if rules.has_stock else 0
    if out > 1:
        text = later("Only the first to reach {target} wins. Enter both counts as they stood at that moment.")
        raise Unfinished(tr(text, target=rules.show(rules.target)), COUNTERS)
    if sum(line.counters) < rules.total_counters and not out:
        raise _wrong_sum(rules, line.counters)
    return line


def read_line(before: Table, typed: Typed) -> Line:
    """`before` is the table at this hand's deal. Raises `Unfinished`."""
    line, given = read_figures(before, typed), dict(typed.answers)
    asked = questions(before.rules, line)
    if any(question not in given for question in asked):
        raise Unfinished(tr("The score depends on the answer."), ANSWER, is_missing=True)
    return replace(line, answers=tuple((question, given[question]) for question in asked))


def question_in_words(rules: Rules, names: Names, question: Question) -> str:
    text = later("Did {side} take a trick?")
    if question.least is Haul.COUNTER:
        text = later("Did {side} take a counter in play, besides those buried?")
    return tr(text, side=side_name(rules, names, question.side))


def needed_in_hand(rules: Rules, line: Line, side: Side) -> str:
    """What a side has to take, once the meld is known. Nothing if it has no such need."""
    if line.bidder is None or line.bid is None or not is_played_out(rules, line):
        return ""
    bidding = side == rules.side_of(line.bidder)
    if bidding and line.course is Course.MOON:
        return tr("Every trick for the moon")
    if bidding and (count := counters_needed(rules, line.bid, line.melds[side])):
        return tr("{count} to make {bid}", count=rules.show(count), bid=rules.show(line.bid))
    if not bidding and rules.counters_to_save:
        return tr("{count} to save", count=rules.show(rules.counters_to_save))
    if rules.bidders_need_trick if bidding else rules.defenders_need_trick and line.melds[side]:
        return tr("A counter to save") if rules.counter_to_save else tr("A trick to save")
    return tr("{bid} is made on meld", bid=rules.show(line.bid)) if bidding else ""

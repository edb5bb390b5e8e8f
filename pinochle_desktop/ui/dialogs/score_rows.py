"""What a score sheet says, for the screen and for paper, of a game at the table or on the pad."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from pinochle_engine.language import isolated, later, tr
from pinochle_engine.rules import Outcome, Rules, Side
from pinochle_engine.rules.events import CardsPassed
from pinochle_engine.rules.scoring import Verdict
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, short_name, short_names, side_name
from pinochle_engine.words.results import agreed_ending, victory

_OUTCOMES = {
    Outcome.MADE: later("Made {bid}"),
    Outcome.SET: later("Set {bid}"),
    Outcome.SURRENDERED: later("Threw in {bid}"),
}


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    names: Names
    hands: Sequence[Table]
    """The finished ones."""
    day: date
    ending: str = ""
    """How the game ended, if it has."""
    passes: Sequence[Sequence[CardsPassed]] = ()
    """By hand, where the cards are known."""

    @property
    def sides(self) -> list[str]:
        return [side_name(self.rules, self.names, side) for side in range(self.rules.sides)]

    @property
    def short_sides(self) -> list[str]:
        names = told_apart(self.names)
        return [side_name(self.rules, names, side) for side in range(self.rules.sides)]

    @property
    def headings(self) -> list[str]:
        return [tr("Hand"), tr("Bid") if self.rules.has_auction else tr("Trump"), *self.sides]

    @property
    def rows(self) -> list["Row"]:
        return [_row(number, table, self.names) for number, table in enumerate(self.hands, 1)]


class Figures(NamedTuple):
    """One side's share of a hand."""

    meld: str
    counters: str
    """This and `meld` are empty if the hand never got so far."""
    score: str
    total: str

    @property
    def parts(self) -> list[str]:
        named = (later("Meld {points}"), self.meld), (later("Counters {points}"), self.counters)
        return [tr(text, points=points) for text, points in named if points]


class Row(NamedTuple):
    number: str
    contract: list[str]
    sides: list[Figures]


def told_apart(names: Names) -> list[str]:
    """Short names, but on a sheet there is room for the whole of those that would shorten alike."""
    pairs = zip(names, short_names(names), strict=True)
    return [brief if brief == short_name(whole) else whole for whole, brief in pairs]


def ending_of(table: Table, names: Names, *, by_agreement: bool = False) -> str:
    if by_agreement:
        return ". ".join(agreed_ending(table, names))
    return ". ".join(victory(table, names)) if table.result and table.result.winner is not None else ""


def _figures(table: Table, side: Side) -> Figures:
    assert table.result is not None
    show, outcome, score = table.rules.show, table.result.outcome, table.result.sides[side]
    melded = outcome is not Outcome.REDEALT and score.verdict not in (Verdict.NO_MARRIAGE, Verdict.NO_TRUMP)
    played = outcome not in (Outcome.REDEALT, Outcome.SURRENDERED)
    meld, counters = show(score.take.meld) * melded, show(score.take.counters) * played
    return Figures(meld, counters, "+" * (score.points > 0) + show(score.points), show(table.scores[side]))


def _contract(table: Table, names: Names) -> list[str]:
    assert table.result is not None
    trump = "" if table.trump is None else table.trump.spoken
    if not table.rules.has_auction:
        return [trump.capitalize()]
    outcome = table.result.outcome
    if table.bidder is None or table.bid is None or outcome is Outcome.REDEALT:
        return [tr("New deal")]
    result = tr(_OUTCOMES[outcome], bid=table.rules.show(table.bid))
    if table.moon:
        result = tr("Shot the moon") if outcome is Outcome.MADE else tr("Missed the moon")
    elif trump and outcome is not Outcome.SURRENDERED:
        result = f"{result}, {trump}"
    return [isolated(told_apart(names)[table.bidder]), result]


def _row(number: int, table: Table, names: Names) -> Row:
    assert table.result is not None
    if not table.rules.plays_to_target:  # only the hands that count toward the fixed number have one
        number = table.hands_played if table.result.outcome is not Outcome.REDEALT else 0
    sides = [_figures(table, side) for side in range(table.rules.sides)]
    return Row(str(number or ""), _contract(table, names), sides)


def contract_line(table: Table, names: Names) -> str:
    parts = [tr("{name} dealt", name=names[table.dealer])]
    if table.bidder is not None and table.bid is not None:
        parts.append(tr("{name} bid {bid}", name=names[table.bidder], bid=table.rules.show(table.bid)))
    if table.trump is not None:
        parts.append(tr("{suit} were trump", suit=table.trump.spoken))
    return " · ".join(parts)

"""What a deal, a round, a night and a season are worth, and who stands where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from pinochle_engine.ai import Regular
from pinochle_engine.club.night import Night
from pinochle_engine.club.tables import DealResult, Sheet
from pinochle_engine.rules import Outcome, Rules, Side
from pinochle_engine.rules.scoring import game_score, margin

Member = Regular | None
"""None is the person."""
SEASON_NIGHTS = 8
PLAYERS = 12
SCOREKEEPER_POINTS = 6
"""In the season, for the regular who sat a night out: about what the middle of the field gets."""


@dataclass(frozen=True)
class Standing:
    member: Member
    scores: tuple[int, ...]
    """By round of a night, or by night of a season."""
    place: int
    """From 1. Equal totals share a place."""

    @property
    def total(self) -> int:
        return sum(self.scores)


def ranked(scores: Mapping[Member, Sequence[int]]) -> list[Standing]:
    """The highest total first."""
    totals = [sum(each) for each in scores.values()]
    found = (
        Standing(member, tuple(own), 1 + sum(total > sum(own) for total in totals))
        for member, own in scores.items()
    )
    return sorted(found, key=lambda standing: standing.place)


def standing_of(member: Member, standings: Sequence[Standing]) -> Standing:
    return next(standing for standing in standings if standing.member == member)


def _whole(rules: Rules, points: float) -> int:
    """Rounded to what the table can show, so that the figures on a sheet add up."""
    unit = 10 if rules.small_scores else 1
    return round(points / unit) * unit


def counts(result: DealResult | None) -> bool:
    return result is not None and result.outcome is not Outcome.REDEALT


def deal_margin(rules: Rules, result: DealResult, side: Side) -> int:
    return _whole(rules, margin(result.points, side))


def deal_gain(
    rules: Rules, own: DealResult | None, others: Sequence[DealResult | None], side: Side
) -> int | None:
    """A side's margin, less the average margin of those who held its cards at the other tables.

    A table that dealt again, or never had the deal, is left out. None if there is nothing to compare.
    """
    margins = [deal_margin(rules, other, side) for other in others if other and counts(other)]
    if not (own and counts(own) and margins):
        return None
    return _whole(rules, deal_margin(rules, own, side) - fmean(margins))


def round_score(night: Night, own: Sheet, others: Sequence[Sheet], side: Side) -> int:
    """What a finished round adds to the total of each player of that side."""
    rules = night.rules
    if rules.has_stock:
        mine, *theirs = (game_score(rules, sheet.scores, side).total for sheet in (own, *others))
        return _whole(rules, mine - fmean(theirs)) if night.duplicate else mine
    if not night.duplicate:
        return own.scores[side]
    return sum(
        deal_gain(rules, result, [other.result(deal) for other in others], side) or 0
        for deal, result in enumerate(own.results)
    )


def night_standings(night: Night, rounds: Sequence[Sequence[Sheet]]) -> list[Standing]:
    """After these finished rounds, each of which has its sheets in the order of `Night.tables`."""
    scores: dict[Member, list[int]] = {
        member: [] for member in (None, *reversed(Regular)) if member != night.scorekeeper
    }
    for number, sheets in enumerate(rounds):
        for at, table in enumerate(night.tables(number)):
            others = [*sheets[:at], *sheets[at + 1 :]]
            for seat, player in enumerate(table.players):
                score = round_score(night, sheets[at], others, night.rules.side_of(seat))
                scores[Regular(player) if player else None].append(score)
    return ranked(scores)


def season_points(place: int) -> int:
    """Twelve for winning a night, down to one for coming last."""
    return PLAYERS + 1 - place


def season_standings(nights: Sequence[Mapping[Member, int]]) -> list[Standing]:
    """From each night's totals."""
    points: dict[Member, list[int]] = {member: [] for member in (None, *reversed(Regular))}
    for totals in nights:
        places = {each.member: each.place for each in ranked({who: [n] for who, n in totals.items()})}
        for member, own in points.items():
            own.append(season_points(places[member]) if member in places else SCOREKEEPER_POINTS)
    return ranked(points)

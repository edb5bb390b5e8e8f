"""What the scorekeeper says between rounds, and at the end of the night."""

from collections.abc import Sequence

from pinochle_desktop.services.club import Season
from pinochle_desktop.services.nights import Evening
from pinochle_desktop.ui.club.parts import name_of
from pinochle_engine.club.night import Night
from pinochle_engine.club.standings import SEASON_NIGHTS, Standing, ranked, season_points, standing_of
from pinochle_engine.club.wording import listed, ordinal, signed
from pinochle_engine.language import plural, tr


def score_words(night: Night, score: int) -> str:
    return signed(night.rules, score) if night.duplicate else night.rules.show(score)


def a_round_ago(standings: Sequence[Standing]) -> list[Standing]:
    return ranked({each.member: each.scores[:-1] for each in standings})


def _welcome(night: Night) -> str:
    if night.rules.has_stock:
        length = tr("A round is one game.")
    else:
        length = tr(plural("A round is one deal.", "A round is {count} deals."), count=night.rules.round_of)
    if night.duplicate:
        scoring = tr(
            "Every table gets the same cards, and you score what you do better than those who hold yours."
        )
    elif night.rules.has_stock:
        scoring = tr("Its game score goes on your total.")
    else:
        scoring = tr("Every point that you score goes on your total.")
    return f"{tr('Good evening!')} {length} {scoring}"


def _own_progress(evening: Evening) -> str:
    own, before = evening.own, standing_of(None, a_round_ago(evening.standings)).place
    values = {"score": score_words(evening.night, own.scores[-1]), "place": ordinal(own.place)}
    if len(own.scores) == 1:
        return tr("You scored {score}, and are {place}.", **values)
    if own.place < before:
        return tr("You scored {score}, and climb from {before} to {place}.", before=ordinal(before), **values)
    if own.place > before:
        return tr("You scored {score}, and slip from {before} to {place}.", before=ordinal(before), **values)
    return tr("You scored {score}, and stay {place}.", **values)


def _the_lead(evening: Evening) -> str:
    show, own, person = evening.night.rules.show, evening.own, evening.stored.profile
    top = evening.standings[0].total
    leaders = [name_of(each.member, person) for each in evening.standings if each.place == 1 and each.member]
    if own.place > 1:
        text = plural("{names} leads, {gap} ahead of you.", "{names} lead, {gap} ahead of you.")
        return tr(text, count=len(leaders), names=listed(leaders), gap=show(top - own.total))
    if leaders:
        return tr("You share the lead with {names}.", names=listed(leaders))
    chaser = evening.standings[1]
    return tr(
        "{name} is {gap} behind you.", name=name_of(chaser.member, person), gap=show(top - chaser.total)
    )


def _best_of_the_round(evening: Evening) -> str:
    best = max(each.scores[-1] for each in evening.standings)
    names = [
        name_of(each.member, evening.stored.profile) if each.member else tr("you")
        for each in evening.standings
        if each.scores[-1] == best
    ]
    return tr(
        "Best of the round: {names}, with {score}.",
        names=listed(names),
        score=score_words(evening.night, best),
    )


def between_rounds(evening: Evening) -> str:
    if evening.waiting:
        return tr("The other tables are playing their last cards…")
    if not evening.played:
        return _welcome(evening.night)
    last = [tr("One round to go.")] if evening.played == evening.night.rounds - 1 else []
    best = (
        [_best_of_the_round(evening)] if evening.played > 1 else []
    )  # after the first, they are the leaders
    return " ".join([_own_progress(evening), *best, _the_lead(evening), *last])


def night_headline(evening: Evening) -> str:
    own, sharing = evening.own, sum(each.place == evening.own.place for each in evening.standings) > 1
    if own.place == 1:
        return tr("You share the night’s honours!") if sharing else tr("You won the night!")
    return tr("You came {place} of {count}.", place=ordinal(own.place), count=len(evening.standings))


def season_words(season: Season, person: str) -> str:
    """Where the person stands in it."""
    own, played = standing_of(None, season.standings), len(season.nights)
    if not played:
        return tr(
            "A season is {count} nights. Each gives 12 points for first place, down to 1 for last.",
            count=SEASON_NIGHTS,
        )
    if not season.over:
        text = plural(
            "You are {place} in season {number}, with {count} night to go.",
            "You are {place} in season {number}, with {count} nights to go.",
        )
        return tr(text, place=ordinal(own.place), number=season.number, count=max(SEASON_NIGHTS - played, 1))
    if own.place == 1:
        return tr("You are the champion of season {number}!", number=season.number)
    champions = listed([name_of(each.member, person) for each in season.standings if each.place == 1])
    return tr(
        "Season {number} went to {names}, and you came {place}.",
        number=season.number,
        names=champions,
        place=ordinal(own.place),
    )


def after_the_night(evening: Evening, season: Season) -> str:
    text = plural("That is {count} point for the season.", "That is {count} points for the season.")
    return (
        f"{tr(text, count=season_points(evening.own.place))} {season_words(season, evening.stored.profile)}"
    )

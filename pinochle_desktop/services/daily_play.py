"""Playing the daily deals, and their leaderboard."""

import threading
from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from enum import Enum, auto

from pinochle_desktop.background import Progress
from pinochle_desktop.controller.claims import steps_to_grade
from pinochle_desktop.services.other_tables import Round, host_of
from pinochle_desktop.sitting import Kind, Player, Sitting
from pinochle_desktop.storage import DailyResult, Source, StorageError, Store
from pinochle_engine.ai import MEDIUM_VERSION, Level, choose, compiled
from pinochle_engine.daily.codes import MIXED_VERSIONS, ClaimedResult, check, claim_of, read_claims
from pinochle_engine.daily.deals import SEAT, Chooser, DailyDeals
from pinochle_engine.daily.envelope import CodeError
from pinochle_engine.daily.moves import was_played_against
from pinochle_engine.language import tr

_DAY = timedelta(days=1)


class Status(Enum):
    OPEN = auto()
    BEGUN = auto()
    DONE = auto()
    MISSED = auto()
    COMING = auto()


def status(store: Store, daily: DailyDeals, profile: str, today: date) -> Status:
    if own_result(store, daily, profile):
        return Status.DONE
    if attempt := store.daily.sitting(daily.day, daily.game, profile):
        record(store, attempt)  # in case the program stopped between the last card and the result
        return Status.DONE if attempt.over else Status.BEGUN
    if daily.day > today:
        return Status.COMING
    return Status.OPEN if daily.day == today else Status.MISSED


def own_result(store: Store, daily: DailyDeals, profile: str) -> DailyResult | None:
    results = store.daily.results(daily.day, daily.game)
    return next((one for one in results if (one.source, one.name) == (Source.PROFILE, profile)), None)


def sitting_for(store: Store, daily: DailyDeals, profile: str, today: date) -> Sitting:
    """The first attempt, new or as it was left; once that is used up or missed, practice."""
    state = status(store, daily, profile, today)
    if state is Status.BEGUN and (attempt := store.daily.sitting(daily.day, daily.game, profile)):
        return attempt
    kind = Kind.DAILY if state is Status.OPEN else Kind.PRACTICE
    others = (
        replace(player, level=Level.MEDIUM) for player in store.settings.against_computers(daily.rules)[1:]
    )
    players = (Player(profile), *others)
    return Sitting(daily.begin(), players, daily.seed, kind, day=daily.day, hand_limit=daily.hand_limit)


def daily_of(sitting: Sitting) -> DailyDeals | None:
    """An opened record may name any day, so its cards must be that day's."""
    daily = DailyDeals(sitting.game.rules.game, sitting.day) if sitting.day else None
    is_that_day = daily and (daily.seed, daily.rules) == (sitting.seed, sitting.game.rules)
    return daily if daily and is_that_day and daily.begin().hand.deal == sitting.game.hands[0].deal else None


def record(store: Store, sitting: Sitting) -> None:
    """Put a finished first attempt on the leaderboard. Any other sitting is ignored."""
    daily = daily_of(sitting)
    if (
        daily
        and sitting.kind is Kind.DAILY
        and sitting.over
        and not own_result(store, daily, sitting.names[SEAT])
    ):
        claim = claim_of(daily, sitting.game, sitting.names[SEAT], _version_played(store, sitting))
        store.daily.add(_result(claim, Source.PROFILE))


def _version_played(store: Store, sitting: Sitting) -> int:
    """A code that named the wrong version would be refused by friends as made up."""
    if version := store.daily.medium_version(sitting.id):
        return version
    same_moves = was_played_against(sitting.game, _computer(Level.MEDIUM))
    return MEDIUM_VERSION if same_moves else MIXED_VERSIONS


def _result(claim: ClaimedResult, source: Source, reason: str = "") -> DailyResult:
    daily = claim.daily
    return DailyResult(daily.day, daily.game, source, claim.name, claim.score, claim.code, not reason, reason)


def signed_code(result: DailyResult, name: str) -> str:
    """The result's code, with the name by which friends know its player."""
    return read_claims(result.code)[0].signed(name).code


def _computer(level: Level, cancel: threading.Event | None = None) -> Chooser:
    return lambda view: choose(view, level, 0, cancel)


def last_day_shown(today: date) -> date:
    """Tomorrow, which has already come for a friend far enough to the east."""
    return today + _DAY


def check_codes(text: str, today: date, cancel: threading.Event) -> list[DailyResult]:
    """The friends' results in a pasted message, each played again. Raises `CodeError`."""
    results = []
    for claim in read_claims(text):
        if claim.daily.day > last_day_shown(today):
            raise CodeError(
                tr("This code is for {day}, which has not come yet.", day=claim.daily.day.isoformat())
            )
        reason = check(claim, _computer(Level.MEDIUM, cancel), MEDIUM_VERSION)
        results.append(_result(claim.signed(claim.name or tr("A friend")), Source.FRIEND, reason))
    return results


def check_again(result: DailyResult, cancel: threading.Event) -> DailyResult:
    """How a result that was stored as unverified stands with today's Medium."""
    try:
        reason = check(read_claims(result.code)[0], _computer(Level.MEDIUM, cancel), MEDIUM_VERSION)
    except CodeError as error:
        return replace(result, reason=str(error), ranked=False)
    return replace(result, verified=not reason, reason=reason)


def _unsigned(result: DailyResult) -> str:
    """The code without its name, which is the same however the player has signed it."""
    try:
        return signed_code(result, "")
    except CodeError:  # a damaged entry is nobody's
        return result.code


class Leaderboard:
    """The daily results, for the screens."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def status(self, daily: DailyDeals, profile: str, today: date) -> Status:
        try:
            return status(self._store, daily, profile, today)
        except StorageError:  # an attempt is there but cannot be read; trying to continue it says why
            return Status.BEGUN

    def own_result(self, daily: DailyDeals, profile: str) -> DailyResult | None:
        return own_result(self._store, daily, profile)

    def results(self, daily: DailyDeals) -> list[DailyResult]:
        """Those that are stored, the best first."""
        return self._store.daily.results(daily.day, daily.game)

    def field(self, daily: DailyDeals) -> list[DailyResult]:
        """What the regulars have scored in the person's seat, as far as they have finished."""
        round_ = Round.of_day(daily)
        return [
            DailyResult(daily.day, daily.game, Source.COMPUTER, host_of(table), daily.score(sheet.scores))
            for table, sheet in zip(round_.tables, round_.sheets(self._store), strict=True)
            if sheet.over
        ]

    def attempt(self, daily: DailyDeals, profile: str) -> str | None:
        """The id of the game that counts."""
        return self._store.daily.attempt(daily.day, daily.game, profile)

    def graded_loss(self, game_id: str, cancel: threading.Event, progress: Progress) -> float | None:
        """What the person's decisions cost in a finished attempt, in points. Run it on another thread.

        None if the game cannot be read, or if the kernel is not compiled, which makes the grades too rough.
        """
        from pinochle_engine.review.hand_review import grade_seat, steps_of

        try:
            sitting = self._store.history.load(game_id)
        except StorageError:
            return None
        if not (sitting.over and compiled()):
            return None
        total, learning = 0.0, self._store.learning
        for number in range(len(sitting.game.hands)):
            progress(number, len(sitting.game.hands))
            if (known := learning.review_of(game_id, number, SEAT)) is None:
                only = steps_to_grade(sitting.game, number, sitting.players)
                grades = grade_seat(steps_of(sitting.game, number), SEAT, only=only)
                known = sum(each.loss for each in grades.values()), len(grades)
                learning.keep_review(game_id, number, SEAT, *known)
            total += known[0]
        return total

    def days_played(self, profile: str) -> list[date]:
        return self._store.daily.days(profile)

    def add(self, result: DailyResult) -> bool:
        """A friend's result that was checked again. False if it changes nothing."""
        return self._store.daily.add(result)

    def add_friend(self, result: DailyResult) -> str:
        """Gives the reason if it was not added, and otherwise nothing."""
        for known in self._store.daily.results(result.day, result.game):
            if known.source is Source.PROFILE and _unsigned(known) == _unsigned(result):
                if known.name == self._store.settings.own_name:
                    return tr("That is your own result. It is on the leaderboard already.")
                return tr("That result was played on this computer, by {name}.", name=known.name)
        if self._store.daily.add(result):
            return ""
        return tr("That result from {name} is on the leaderboard already.", name=result.name)

    def remove_friend(self, result: DailyResult) -> None:
        self._store.daily.remove_friend(result)


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The run of days up to today, or to yesterday while today is still open; and the longest run."""
    ending: dict[date, int] = {}
    for day in sorted(days):
        ending[day] = ending.get(day - _DAY, 0) + 1
    return ending.get(today) or ending.get(today - _DAY, 0), max(ending.values(), default=0)

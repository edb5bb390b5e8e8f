"""How a club night stands, worked out from its stored sheets; and the person's own rounds in it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from pydantic import TypeAdapter, ValidationError

from pinochle_desktop.services.other_tables import Round
from pinochle_desktop.settings import regular_player
from pinochle_desktop.sitting import Kind, Player, Sitting
from pinochle_desktop.storage import StorageError, Store
from pinochle_desktop.storage.nights import StoredNight
from pinochle_engine.ai import Regular
from pinochle_engine.club.codes import NightResult
from pinochle_engine.club.night import Night
from pinochle_engine.club.numbers import number_of, read_number
from pinochle_engine.club.standings import (
    SEASON_NIGHTS,
    Standing,
    night_standings,
    season_standings,
    standing_of,
)
from pinochle_engine.club.tables import ClubTable, Sheet
from pinochle_engine.daily.envelope import CodeError
from pinochle_engine.language import tr

_SHEETS = TypeAdapter(tuple[Sheet, ...])


@dataclass(frozen=True)
class Friend:
    """Somebody who played the same night elsewhere, in the person's place."""

    code: str
    name: str
    sheets: tuple[Sheet, ...]
    """By round."""


@dataclass(frozen=True)
class Evening:
    """A night as far as the person has played it. It tells nothing of a round that they have not finished."""

    stored: StoredNight
    night: Night
    played: int
    """The rounds that the person has finished."""
    begun: bool
    """Whether the next round is under way."""
    standings: Sequence[Standing]
    """After those rounds that the other tables have finished too."""
    friends: Sequence[tuple[str, str, Standing]]
    """Each friend's code and name, and where they would stand against the same tables."""

    @property
    def waiting(self) -> bool:
        """For another table to finish."""
        return len(self.standings[0].scores) < self.played

    @property
    def over(self) -> bool:
        return self.played == self.night.rounds and not self.waiting

    @property
    def own(self) -> Standing:
        return standing_of(None, self.standings)


@lru_cache(maxsize=16)
def night_with(number: str) -> Night:
    """Raises `StorageError` if the stored number is damaged."""
    try:
        return read_number(number)
    except CodeError:
        raise StorageError(tr("That night cannot be read: its number is damaged.")) from None


def stored_night(store: Store, night_id: str) -> StoredNight:
    if (stored := store.nights.with_id(night_id)) is None:
        raise StorageError(tr("That club night is no longer there."))
    return stored


def round_of(stored: StoredNight, number: int) -> Round:
    return Round(stored.id, number, night_with(stored.number).tables(number))


def players_at(table: ClubTable, person: str) -> tuple[Player, ...]:
    return tuple(
        regular_player(Regular(each), [person]) if each else Player(person) for each in table.players
    )


def friends_in(store: Store, number: str) -> list[Friend]:
    found = []
    for code, name, sheets in store.nights.friends(number):
        with suppress(ValidationError):
            found.append(Friend(code, name, _SHEETS.validate_json(sheets)))
    return found


def keep_friend(store: Store, result: NightResult, sheets: tuple[Sheet, ...]) -> None:
    name, text = result.name or tr("A friend"), _SHEETS.dump_json(sheets).decode()
    store.nights.add_friend(number_of(result.night), result.code, name, text)


def evening(store: Store, stored: StoredNight) -> Evening:
    """It also enters a night in the season, once its last table has finished."""
    night = night_with(stored.number)
    rounds = [round_of(stored, number).sheets(store) for number in range(night.rounds)]
    played = next((number for number, (own, *_) in enumerate(rounds) if not own.over), night.rounds)
    whole = next((n for n in range(played) if not all(sheet.over for sheet in rounds[n])), played)
    standings, friends = night_standings(night, rounds[:whole]), []
    for friend in friends_in(store, stored.number):
        theirs = [[own, *sheets[1:]] for own, sheets in zip(friend.sheets, rounds[:whole], strict=False)]
        friends.append((friend.code, friend.name, standing_of(None, night_standings(night, theirs))))
    if whole == night.rounds and stored.season is None:
        stored = _finish(store, stored, standings)
    begun = store.nights.game_id(stored.id, played) is not None
    return Evening(stored, night, played, begun, standings, friends)


def _finish(store: Store, stored: StoredNight, standings: Sequence[Standing]) -> StoredNight:
    season, totals = store.nights.open_season(stored.profile), {each.member: each.total for each in standings}
    nights = [*(each.totals or {} for each in store.nights.of_season(stored.profile, season)), totals]
    last = standing_of(None, season_standings(nights)).place if len(nights) >= SEASON_NIGHTS else None
    place = standing_of(None, standings).place
    store.nights.finish(
        stored := replace(stored, season=season, place=place, totals=totals, season_place=last)
    )
    return stored


def sitting_for(store: Store, stored: StoredNight, number: int) -> Sitting:
    """The person's round, new or as it was left. If its game is lost, the sheet gives its finished deals."""
    if game_id := store.nights.game_id(stored.id, number):
        with suppress(StorageError):
            return store.history.load(game_id)
    round_ = round_of(stored, number)
    table, game = round_.tables[0], round_.tables[0].replayed(round_.sheets(store)[0].moves)
    if table.rules.has_partners:
        game = game.with_agreements(0, store.settings.agreements)
    return Sitting(
        game, players_at(table, stored.profile), table.seed, Kind.CLUB, night=stored.id, round=number
    )


def record(store: Store, sitting: Sitting) -> None:
    """Bring the sheet of the person's own table up to date with their round."""
    if sitting.night and sitting.round is not None and (stored := store.nights.with_id(sitting.night)):
        round_ = round_of(stored, sitting.round)
        table, sheet = round_.tables[0], round_.sheets(store)[0]
        longer = table.written(sheet, sitting.game)
        if longer != sheet or store.nights.game_id(stored.id, round_.number) != sitting.id:
            round_.keep(store, table, longer, sitting.id)
        if longer.over:
            evening(store, stored)

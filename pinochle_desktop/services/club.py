"""The club, for the screens. It gives no cards or results of a deal before the person has played it."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from pinochle_desktop.controller.loop import Controller
from pinochle_desktop.services import nights
from pinochle_desktop.services.daily_play import daily_of
from pinochle_desktop.services.finished_hands import FinishedHands
from pinochle_desktop.services.nights import Evening
from pinochle_desktop.services.other_tables import OtherTables, Round, host_of
from pinochle_desktop.settings import regular_player
from pinochle_desktop.sitting import Player, Sitting, fresh_id
from pinochle_desktop.storage import StorageError, Store
from pinochle_desktop.storage.nights import Honours, StoredNight
from pinochle_engine.ai import Regular
from pinochle_engine.club.codes import NightResult
from pinochle_engine.club.comparison import Comparison, Outing
from pinochle_engine.club.night import SEEDS, Night, club_rules
from pinochle_engine.club.numbers import number_of
from pinochle_engine.club.standings import Standing, season_standings
from pinochle_engine.club.tables import ClubTable, DealResult, Sheet
from pinochle_engine.daily.deals import SEAT, DailyDeals
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules

_ROUNDS_AHEAD = 2
"""The other tables play the round that the person is in, and then the next."""


@dataclass(frozen=True)
class Season:
    number: int
    nights: Sequence[StoredNight]
    standings: Sequence[Standing]

    @property
    def over(self) -> bool:
        return any(night.season_place for night in self.nights)


@dataclass(frozen=True)
class _SameCards:
    """Another table that has the cards of one of the person's games."""

    key: str
    table: ClubTable
    players: tuple[Player, ...]
    sheet: Sheet


class Club:
    """Whatever reads a stored night or game may raise `StorageError`, worded for the player."""

    def __init__(self, controller: Controller, store: Store, others: OtherTables) -> None:
        self._controller, self._store, self._others = controller, store, others
        self._followed: tuple[str, list[Round]] = "", []
        """The game on the table, and the rounds that it needs played."""

    # Nights

    def new_night(self, profile: str, rules: Rules, rounds: int, *, duplicate: bool) -> Night:
        """With cards that this profile has not had."""
        while True:
            night = Night(club_rules(rules), rounds, duplicate, secrets.choice(SEEDS))
            if not self._store.nights.with_number(profile, number_of(night)):
                return night

    def enter(self, profile: str, night: Night, today: date) -> str:
        """Gives the night's id. A profile plays a night once, so its number leads back to the same one."""
        number = number_of(night)
        if (stored := self._store.nights.with_number(profile, number)) is None:
            stored = StoredNight(fresh_id(), profile, number, today)
            self._store.nights.add(stored, night.rules.game, duplicate=night.duplicate)
        return stored.id

    def evening(self, night_id: str) -> Evening:
        return nights.evening(self._store, nights.stored_night(self._store, night_id))

    def latest(self, profile: str) -> Evening | None:
        stored = self._store.nights.latest(profile)
        with suppress(StorageError):
            return nights.evening(self._store, stored) if stored else None
        return None

    def unfinished(self, profile: str) -> list[StoredNight]:
        return self._store.nights.of_season(profile, None)

    def take_seat(self, night_id: str) -> None:
        """Begin the person's next round, or go on with it."""
        evening, now = self.evening(night_id), self._controller.sitting
        on_table = now if now and (now.night, now.round) == (night_id, evening.played) else None
        self._controller.start(on_table or nights.sitting_for(self._store, evening.stored, evening.played))

    def season(self, profile: str, number: int | None = None) -> Season:
        """By default, the one that the next night will be part of."""
        number = number or self._store.nights.open_season(profile)
        played = self._store.nights.of_season(profile, number)
        return Season(number, played, season_standings([each.totals or {} for each in played]))

    def honours(self, profile: str) -> Honours:
        return self._store.nights.honours(profile)

    # The other tables

    @property
    def deals_played(self) -> int:
        """It changes whenever another table has finished a deal."""
        return self._others.deals_played

    def _rounds_to_play(self, stored: StoredNight, own_round: int) -> list[Round]:
        last = min(own_round + _ROUNDS_AHEAD, nights.night_with(stored.number).rounds)
        rounds = (nights.round_of(stored, number) for number in range(last))
        return [each for each in rounds if not all(sheet.over for sheet in each.sheets(self._store)[1:])]

    def follow_table(self) -> None:
        """Have the other tables play beside the game on the table."""
        now = self._controller.sitting
        if now and now.id != self._followed[0]:
            self._followed = now.id, []
            with suppress(StorageError):
                if now.night and now.round is not None:
                    self._followed = (
                        now.id,
                        self._rounds_to_play(nights.stored_night(self._store, now.night), now.round),
                    )
                elif daily := daily_of(now):
                    self._followed = now.id, [Round.of_day(daily)]
        if self._followed[1]:
            self._others.play(self._followed[1])

    def stop(self) -> None:
        """As when other data has been restored."""
        self._followed = "", []
        self._others.play([])

    def play_night(self, night_id: str) -> None:
        evening = self.evening(night_id)
        if rounds := self._rounds_to_play(evening.stored, evening.played):
            self._others.play(rounds)

    def play_day(self, daily: DailyDeals) -> None:
        self._others.play([Round.of_day(daily)])

    def hurry_round(self, night_id: str) -> None:
        """The person is waiting for the standings."""
        evening = self.evening(night_id)
        if evening.waiting:
            self._others.hurry(nights.round_of(evening.stored, len(evening.own.scores)))

    def hurry_deal(self, comparison: Comparison) -> None:
        """The person is waiting to compare. A day's tables are never hurried: friends must see the same."""
        sitting = self._find(comparison.game_id)
        if sitting.night and sitting.round is not None:
            stored = nights.stored_night(self._store, sitting.night)
            self._others.hurry(nights.round_of(stored, sitting.round), comparison.deal + 1)

    # Comparing

    def _find(self, game_id: str) -> Sitting:
        now = self._controller.sitting
        return now if now and now.id == game_id else self._store.history.load(game_id)

    def _same_cards(self, sitting: Sitting) -> Iterator[_SameCards]:
        person = sitting.names[SEAT]
        if (
            sitting.night
            and sitting.round is not None
            and (stored := self._store.nights.with_id(sitting.night))
        ):
            round_ = nights.round_of(stored, sitting.round)
            for table, sheet in zip(round_.tables[1:], round_.sheets(self._store)[1:], strict=True):
                if table.seed == sitting.seed:
                    yield _SameCards(host_of(table), table, nights.players_at(table, person), sheet)
            for friend in nights.friends_in(self._store, stored.number):
                players = nights.players_at(round_.tables[0], friend.name)
                yield _SameCards(friend.code, round_.tables[0], players, friend.sheets[sitting.round])
        elif daily := daily_of(sitting):
            round_ = Round.of_day(daily)
            for table, sheet in zip(round_.tables, round_.sheets(self._store), strict=True):
                players = regular_player(Regular(host_of(table)), sitting.names), *sitting.players[1:]
                yield _SameCards(host_of(table), table, players, sheet)

    def comparisons(self, game_id: str) -> list[Comparison]:
        """For each deal of that game that the person has finished. None if nobody else had its cards."""
        sitting = self._find(game_id)
        others = list(self._same_cards(sitting))

        def outing(
            key: str, players: tuple[Player, ...], result: DealResult | None, *, playing: bool
        ) -> Outing:
            names, levels = zip(*((player.name, player.level) for player in players), strict=True)
            return Outing(key, names, levels, result, playing and not result)

        return [
            Comparison(
                sitting.game.rules,
                game_id,
                sitting.round,
                deal,
                outing("", sitting.players, DealResult.of(hand.table), playing=False),
                tuple(
                    outing(e.key, e.players, e.sheet.result(deal), playing=not e.sheet.over) for e in others
                ),
            )
            for deal, hand in enumerate(sitting.game.hands)
            if others and hand.table.result
        ]

    def games_of(self, night_id: str) -> list[str]:
        """The ids of the person's rounds so far."""
        rounds = nights.night_with(nights.stored_night(self._store, night_id).number).rounds
        return [found for number in range(rounds) if (found := self._store.nights.game_id(night_id, number))]

    def hands_at(self, game_id: str, key: str) -> FinishedHands:
        """Another table's play, of those deals only that the person has finished."""
        sitting = self._find(game_id)
        other = next(each for each in self._same_cards(sitting) if each.key == key)
        try:
            game = other.table.replayed(other.sheet.moves[: len(FinishedHands.of(sitting).numbers)])
        except ValueError:
            raise StorageError(tr("The record of that table is damaged.")) from None
        return FinishedHands.of(replace(sitting, game=game, players=other.players, id=""))

    # Friends

    def result(self, night_id: str) -> NightResult:
        """The person's own, of a finished night."""
        stored = nights.stored_night(self._store, night_id)
        night = nights.night_with(stored.number)
        sheets = (nights.round_of(stored, number).sheets(self._store)[0] for number in range(night.rounds))
        return NightResult(night, stored.profile, tuple(sheet.moves for sheet in sheets))

    def add_friend(self, profile: str, result: NightResult, sheets: tuple[Sheet, ...]) -> str:
        """Gives the reason if it was not added, and otherwise nothing."""
        number, moves = number_of(result.night), list(result.moves)
        own = self._store.nights.with_number(profile, number)
        if own and self.result(own.id).moves == result.moves:
            return tr("That is your own result.")
        for friend in nights.friends_in(self._store, number):
            if [sheet.moves for sheet in friend.sheets] == moves:
                return tr("That result from {name} has been added already.", name=friend.name)
        nights.keep_friend(self._store, result, sheets)
        return ""

    def remove_friend(self, code: str) -> None:
        self._store.nights.remove_friend(code)

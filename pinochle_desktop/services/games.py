"""Puts games on the table and stores them, for screens that may not see their cards.

The review, the lessons, the club and the daily deals are imported where they are used, so that a launch
does not wait for them.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from pinochle_desktop.controller.loop import Choose, Controller
from pinochle_desktop.controller.undo import moment
from pinochle_desktop.services.finished_hands import FinishedHands as FinishedHands
from pinochle_desktop.services.sealing import sealed
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Kind, Player, Sitting, WithPlayers, fresh_seed
from pinochle_desktop.storage import StorageError, Store, files
from pinochle_engine.ai import Level, choose, compiled
from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules, Seat, make_rules

if TYPE_CHECKING:
    from pinochle_desktop.services.club import Club
    from pinochle_engine.club.comparison import Comparison
    from pinochle_engine.daily.deals import DailyDeals
    from pinochle_engine.review.hand_review import Review


@dataclass(frozen=True)
class GameOnTable(WithPlayers):
    """What everybody at the table knows about the game as a whole."""

    id: str
    rules: Rules
    kind: Kind
    players: tuple[Player, ...]
    day: date | None
    over: bool
    is_contest_under_way: bool
    deal_number: int | None
    """Only a regular game has one to share."""
    night: str | None
    """The id of the club night of which it is a round."""
    begun: date


def _deal_number(sitting: Sitting) -> int | None:
    return sitting.seed if sitting.kind is Kind.REGULAR else None


def keep(store: Store, sitting: Sitting) -> None:
    """Store the game as it stands, and what it means for a club night, the daily board or the course."""
    store.autosave(sitting)
    if sitting.kind is Kind.CLUB and (sitting.game.table.result or not sitting.game.hand.actions):
        from pinochle_desktop.services import nights

        nights.record(store, sitting)
    if sitting.kind is Kind.DAILY and sitting.over:
        from pinochle_desktop.services import daily_play

        daily_play.record(store, sitting)
    if sitting.kind is Kind.LESSON and sitting.over:
        from pinochle_desktop.services.progress import Progress

        Progress(store).finish_guided_hand(sitting.names[0], sitting.game.rules.game)


def play_on_from(hands: FinishedHands, number: int, step: int, seat: int) -> Sitting:
    """The rest of one hand from a step of its review, as practice. Medium stands in for other people.

    It has a seed of its own and ends with the hand, so it gives away none of the game's later deals.
    """
    game = next(islice(hands.game.states(number), step, None))
    players = tuple(
        Player(player.name, None if index == seat else player.level or Level.MEDIUM)
        for index, player in enumerate(hands.players)
    )
    return Sitting(game, players, kind=Kind.PRACTICE, hand_limit=number + 1)


class Games:
    """Whatever reads or writes a stored game or a file raises `StorageError`, worded for the player."""

    def __init__(self, controller: Controller, store: Store, elsewhere: Choose = choose) -> None:
        """`elsewhere` makes the moves at the tables where no person sits."""
        self._controller, self._store, self._elsewhere = controller, store, elsewhere
        self._club: Club | None = None
        self._awake = False
        self._way_back: dict[str, str | None] = {}
        """By the id of the game on the table. The menus ask at every frame, and this spares the database."""

    @property
    def _sitting(self) -> Sitting:
        assert self._controller.sitting is not None
        return self._controller.sitting

    @property
    def club(self) -> "Club":
        if self._club is None:
            from pinochle_desktop.services.club import Club
            from pinochle_desktop.services.other_tables import OtherTables

            others = OtherTables(self._store, self._controller.start_job, self._elsewhere)
            self._club = sealed(Club(self._controller, self._store, others))
        return self._club

    def wake(self) -> None:
        """Let the other tables play. Like the computers at this one, they wait for the first frame."""
        self._awake = True
        self.follow_table()

    def close(self) -> None:
        """The other tables stop too, since their deals could no longer be stored."""
        self._awake = False
        if self._club:
            self._club.stop()

    def follow_table(self) -> None:
        if self._awake and self._has_other_tables:
            self.club.follow_table()

    @property
    def _has_other_tables(self) -> bool:
        now = self._controller.sitting
        return bool(now and (now.night or now.day))

    def last_comparison(self) -> "Comparison | None":
        """Of the latest finished hand on the table, if anybody else has its cards."""
        with suppress(StorageError):
            found = self.club.comparisons(self._sitting.id) if self._has_other_tables else []
            return found[-1] if found else None
        return None

    @property
    def on_table(self) -> GameOnTable | None:
        if (now := self._controller.sitting) is None:
            return None
        return GameOnTable(
            now.id,
            now.game.rules,
            now.kind,
            now.players,
            now.day,
            now.over,
            now.is_contest_under_way,
            _deal_number(now),
            now.night,
            now.started.date(),
        )

    @property
    def position(self) -> tuple[str, int, int] | None:
        """A value that changes with every move, and with every change of game."""
        now = self._controller.sitting
        return (now.id, *moment(now.game)) if now else None

    def begin(self, rules: Rules, players: tuple[Player, ...], deal_number: int | None = None) -> None:
        seed = fresh_seed() if deal_number is None else deal_number
        self._controller.start(Sitting(self._dealt(rules, seed), players, seed))

    def _dealt(self, rules: Rules, seed: int) -> Game:
        game = Game.from_seed(rules, seed)
        return game.with_agreements(0, self._store.settings.agreements) if rules.has_partners else game

    def begin_practice(self, rules: Rules, players: tuple[Player, ...], kind: str) -> None:
        """One hand of the kind asked for, which is a `Practice`."""
        from pinochle_engine.club.practice import Practice, practice_deal

        if (game := practice_deal(Practice(kind), lambda: self._dealt(rules, fresh_seed()))) is None:
            raise StorageError(
                tr("Under these rules such a hand is too rare. Try another kind, or other rules.")
            )
        self._controller.start(Sitting(game, players, kind=Kind.PRACTICE, hand_limit=1, practice=kind))

    def rematch(self) -> None:
        """The same players and rules, with new cards. After a practice deal, another of its kind."""
        now = self._sitting
        if now.practice:
            self.begin_practice(now.game.rules, now.players, now.practice)
        elif now.day or now.game.rules.round_of:  # the rules of these are not those of a whole game
            self.begin(self._store.settings.rules_for(now.game.rules.game), now.players)
        else:
            self.begin(now.game.rules, now.players)

    def begin_lesson(self, game: str, profile: str | None = None) -> None:
        """One hand by the standard rules, with a sound partner and gentle opponents."""
        from pinochle_engine.teaching.guided_hand import SEEDS

        rules = make_rules(game)
        settings = self._store.settings.changed(partner_level=Level.MEDIUM, opponent_level=Level.EASY)
        owner, *computers = settings.against_computers(rules)
        sitting = Sitting.new(rules, (Player(profile) if profile else owner, *computers), SEEDS[game])
        self._controller.start(replace(sitting, kind=Kind.LESSON, hand_limit=1))

    def begin_daily(self, daily: "DailyDeals", profile: str, today: date) -> None:
        from pinochle_desktop.services import daily_play

        self._controller.start(daily_play.sitting_for(self._store, daily, profile, today))

    def play_on_from(self, hands: FinishedHands, number: int, step: int, seat: Seat) -> None:
        self._controller.start(play_on_from(hands, number, step, seat))

    def resume(self, game_id: str) -> None:
        self._controller.start(self._store.history.load(game_id))

    def resume_latest(self) -> bool:
        """Take up the game that a launch shows. False if there is none."""
        if sitting := self._store.current():
            self._controller.start(sitting)
        return sitting is not None

    def show_again(self) -> None:
        """Set the table afresh from the last move, as is needed after a fault."""
        if sitting := self._controller.sitting:
            self._controller.start(sitting)

    def _game_left(self) -> str | None:
        if (now := self._controller.sitting) is None:
            return None
        if now.id not in self._way_back:
            self._way_back = {now.id: self._store.game_to_return_to()}
        return self._way_back[now.id]

    @property
    def can_go_back(self) -> bool:
        """Whether an unfinished game that counts was left for the one on the table."""
        return self._game_left() is not None

    def go_back(self) -> None:
        if game_id := self._game_left():
            self.resume(game_id)

    def follow_restore(self) -> bool:
        """Drop the game on the table unsaved, and take up the restored data's. False if that has none."""
        self._way_back = {}
        self._controller.clear()
        if self._club:
            self._club.stop()
        return self.resume_latest()

    def follow_people(self) -> None:
        """Somebody was renamed, merged or removed, and may be at the table."""
        self._way_back = {}
        if self._controller.sitting and (names := self._store.names_on_table()):
            self._controller.rename(names)

    def load_save(self, save_id: str) -> None:
        self._controller.start(self._store.saves.load(save_id))

    def open_record(self, path: Path) -> None:
        self._controller.start(files.open_record(path))

    def save_as(self, name: str) -> None:
        self._store.saves.add(name, self._to_copy())

    def export_record(self, path: Path) -> None:
        files.export_record(path, self._to_copy())

    def _to_copy(self) -> Sitting:
        """A record shows every hand, and a copy would allow hints, so a contest gives neither."""
        if self._sitting.is_contest_under_way:
            raise StorageError(tr("Daily deals and club rounds can be saved or exported once they are over."))
        return self._sitting

    def finished_hands(self, game_id: str) -> FinishedHands:
        return FinishedHands.of(self._find(game_id))

    def deal_number(self, game_id: str) -> int | None:
        return _deal_number(self._find(game_id))

    def _find(self, game_id: str) -> Sitting:
        now = self._controller.sitting
        return now if now and now.id == game_id else self._store.history.load(game_id)

    def daily_score(self) -> int | None:
        """The result of the game on the table, if it is a day's deals and is over."""
        if self._sitting.day is None or not self._sitting.over:
            return None
        from pinochle_desktop.services import daily_play

        daily = daily_play.daily_of(self._sitting)
        return daily.score(self._sitting.game.scores) if daily else None

    def keep_review(self, hands: FinishedHands, number: int, review: "Review") -> None:
        """The interpreted kernel's grades are too rough to keep."""
        if review.seat in hands.people and compiled():
            self._store.learning.keep_review(
                hands.game_id, number, review.seat, review.loss, review.decisions
            )

    def follow_names(self, old: Settings, new: Settings) -> None:
        """A new name for the owner takes their profile along, unless it is somebody else's."""
        renamed = new.own_name != old.own_name and new.own_name not in self._store.profiles()
        if renamed:
            self._store.people.rename(old.own_name, new.own_name)
        sitting = self._controller.sitting
        if sitting is None or new.names == old.names:
            return
        rules, names = sitting.game.rules, []
        for seat, player in enumerate(sitting.players):
            if isinstance(player.level, Level) and seat:
                names.append(new.computer(seat, rules, among_people=len(sitting.people) > 1).name)
            else:
                names.append(new.own_name if renamed and player.name == old.own_name else player.name)
        self._controller.rename(tuple(names))

"""One table's run of deals, and the sheet on which what it has played is kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pinochle_engine.ai import Level, Regular
from pinochle_engine.ai.levels import Computer
from pinochle_engine.daily.deals import Chooser, DailyDeals, play_deal
from pinochle_engine.daily.moves import MoveReader, pack_moves
from pinochle_engine.game import Game
from pinochle_engine.rules import Outcome, Rules, Seat, Suit
from pinochle_engine.view import Table


class DealResult(NamedTuple):
    """How a deal went at one table. Sheets are stored, so fields are only ever added, at the end."""

    outcome: Outcome
    points: tuple[int, ...]
    """By side."""
    meld: tuple[int, ...]
    """By side."""
    bidder: Seat | None
    bid: int | None
    trump: Suit | None
    moon: bool

    @classmethod
    def of(cls, table: Table) -> "DealResult":
        assert table.result is not None
        result, meld = table.result, tuple(side.take.meld for side in table.result.sides)
        return cls(result.outcome, result.points, meld, table.bidder, table.bid, table.trump, table.moon)


class Sheet(NamedTuple):
    """A table's finished deals. The results can be read at once; the cards need the moves played again."""

    results: tuple[DealResult, ...] = ()
    moves: tuple[int, ...] = ()
    """For each deal, as `pack_moves` gives them."""
    over: bool = False

    @property
    def scores(self) -> tuple[int, ...]:
        """By side."""
        return tuple(map(sum, zip(*(result.points for result in self.results), strict=True)))

    def result(self, deal: int) -> DealResult | None:
        return self.results[deal] if deal < len(self.results) else None


@dataclass(frozen=True)
class ClubTable:
    rules: Rules
    seed: int
    players: tuple[Computer | None, ...]
    """By seat. None is the person."""
    hand_limit: int | None = None

    def begin(self) -> Game:
        return Game.from_seed(self.rules, self.seed)

    def play_deal(self, game: Game, choose: Chooser) -> Game:
        return play_deal(game, self.seed, choose)

    def written(self, sheet: Sheet, game: Game) -> Sheet:
        """The sheet with those finished deals of the game that it does not have yet."""
        new = [hand for hand in game.hands[len(sheet.results) :] if hand.table.result]
        results = (*sheet.results, *(DealResult.of(hand.table) for hand in new))
        moves = (*sheet.moves, *(pack_moves(Game((hand,))) for hand in new))
        return Sheet(results, moves, sheet.over or game.over or len(results) == self.hand_limit)

    def replayed(self, moves: Sequence[int]) -> Game:
        """The game after those deals. Raises `ValueError` if the numbers are not moves on these cards."""
        game = self.begin()
        for number in moves:
            reader = MoveReader(number)
            game = self.play_deal(game, reader.move)
            if reader.rest:
                raise ValueError("more moves than the deal has")
        return game


def daily_tables(daily: DailyDeals) -> tuple[ClubTable, ...]:
    """Each of the regulars in the person's seat, with Medium in the others."""
    others = (Level.MEDIUM,) * (daily.rules.seats - 1)
    return tuple(ClubTable(daily.rules, daily.seed, (each, *others), daily.hand_limit) for each in Regular)

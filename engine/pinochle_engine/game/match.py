"""A game: its rules and its hands. States are immutable, so undo is keeping an earlier one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pinochle_engine.game import stages
from pinochle_engine.game.dealing import (
    Deal,
    DealError,
    check_deal,
    first_dealer,
    shuffled_deal,
    starting_scores,
)
from pinochle_engine.game.hand import Hand
from pinochle_engine.language import tr
from pinochle_engine.rules.actions import Action, IllegalAction, check_action
from pinochle_engine.rules.cards import Seat, Side
from pinochle_engine.rules.checks import as_index, as_side, changed, check_fields, quoted
from pinochle_engine.rules.ruleset import Rules, as_rules
from pinochle_engine.rules.scoring import sole_leader
from pinochle_engine.view import Table, View
from pinochle_engine.view.agreements import Agreements
from pinochle_engine.view.decisions import decision_owed


@dataclass(frozen=True)
class Game:
    hands: tuple[Hand, ...]
    ended_by_agreement: bool = False
    """The players stopped, and the score so far decides. A hand that was under way stays unfinished."""

    def __post_init__(self) -> None:
        check_fields(self)
        if not self.hands:
            raise ValueError(tr("hands needs at least one Hand; Game.begin deals the first"))

    @classmethod
    def begin(cls, rules: Rules, deal: Deal, start_scores: Sequence[int] | None = None) -> "Game":
        """A game at its first deal. Raises `DealError` if the cards are not the game's pack."""
        check_deal(as_rules(rules), deal)
        table = Table.before_deal(rules, deal.dealer, starting_scores(rules, start_scores))
        return cls((stages.begin(table, deal),))

    @classmethod
    def from_seed(cls, rules: Rules, seed: int) -> "Game":
        """A game whose first dealer and cards follow from `seed`."""
        return cls.begin(rules, shuffled_deal(rules, seed, 0, first_dealer(rules, seed)))

    def with_agreements(self, side: Side, agreements: Agreements) -> "Game":
        """The same game, with these as that side's agreements in every hand."""
        side = as_side(side, self.rules.sides)
        if not isinstance(agreements, Agreements):
            raise ValueError(tr("{value} is not an Agreements", value=quoted(agreements)))
        agreed = (*self.table.agreements[:side], agreements, *self.table.agreements[side + 1 :])
        hands = tuple(changed(hand, table=changed(hand.table, agreements=agreed)) for hand in self.hands)
        return replace(self, hands=hands)

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def table(self) -> Table:
        return self.hand.table

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def start_scores(self) -> tuple[int, ...]:
        return self.hands[0].table.scores_before

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.scores

    @property
    def winner(self) -> Side | None:
        """None while play goes on, and for a game that was ended by agreement on a shared top score."""
        if self.ended_by_agreement:
            return sole_leader(self.scores)
        return self.table.result.winner if self.table.result else None

    @property
    def over(self) -> bool:
        round_over = 0 < self.rules.round_of <= self.table.hands_played
        return self.ended_by_agreement or self.winner is not None or round_over

    @property
    def to_act(self) -> Seat | None:
        return None if self.ended_by_agreement else self.table.to_act

    @property
    def legal(self) -> tuple[Action, ...]:
        seat = self.to_act
        return () if seat is None else decision_owed(self.table, seat, self.hand.held[seat]).legal()

    def view(self, seat: Seat) -> View:
        return self.hand.view(seat)

    def apply(self, action: Action) -> "Game":
        """The game after `action` by the seat to act; what happened is at the end of its `hand.events`."""
        check_action(action)
        seat = self.to_act
        if seat is None:
            raise IllegalAction(tr("The game is over.") if self.over else tr("The hand is over."))
        if reason := decision_owed(self.table, seat, self.hand.held[seat]).refusal(action):
            raise IllegalAction(reason)
        return changed(self, hands=(*self.hands[:-1], stages.resolve(self.hand, seat, action)))

    def end_by_agreement(self) -> "Game":
        """The game, over on the score so far."""
        if self.over:
            raise IllegalAction(tr("The game is over."))
        return Game(self.hands, ended_by_agreement=True)

    @property
    def next_dealer(self) -> Seat:
        return self.table.next_dealer

    def next_hand(self, deal: Deal) -> "Game":
        """The game with one more hand dealt. Raises `DealError` if that deal cannot follow."""
        if self.table.result is None:
            raise DealError(tr("the hand before it is not finished"))
        if self.over:
            raise DealError(tr("the game was already over"))
        check_deal(self.rules, deal)
        if deal.dealer != self.next_dealer:
            raise DealError(tr("it is seat {seat}’s turn to deal", seat=self.next_dealer))
        last = self.table
        table = Table.before_deal(self.rules, deal.dealer, self.scores, last.hands_played, last.agreements)
        return changed(self, hands=(*self.hands, stages.begin(table, deal)))

    def next_from_seed(self, seed: int) -> "Game":
        return self.next_hand(shuffled_deal(self.rules, seed, len(self.hands), self.next_dealer))

    def states(self, number: int = -1) -> Iterator["Game"]:
        """The game as it stood at the deal of one hand, and after each of that hand's actions."""
        return self._states(as_index(number, tr("hand"), len(self.hands)))

    def _states(self, number: int) -> Iterator["Game"]:
        hand = self.hands[number]
        dealt = stages.begin(hand.table.at_deal(), hand.deal)
        game = Game((*self.hands[:number], dealt))
        yield game
        for action in hand.actions:
            game = game.apply(action)
            yield game

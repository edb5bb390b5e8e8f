"""One hand as the referee sees it: the public table and every hidden card."""

from dataclasses import dataclass

from pinochle_engine.game.dealing import Deal
from pinochle_engine.rules.actions import Action
from pinochle_engine.rules.cards import Cards, Seat, Suit
from pinochle_engine.rules.checks import as_seat, as_tuple_of, changed, check_fields, check_length, unchecked
from pinochle_engine.rules.events import CardsBuried, Event
from pinochle_engine.rules.melds import Melds, count_melds
from pinochle_engine.rules.ruleset import Rules
from pinochle_engine.view import Table, View
from pinochle_engine.view.learning import cards_after, table_after


@dataclass(frozen=True)
class Hand:
    deal: Deal
    table: Table
    held: tuple[Cards, ...]
    events: tuple[Event, ...] = ()
    actions: tuple[Action, ...] = ()

    def __post_init__(self) -> None:
        check_fields(self)
        check_length(self.held, "held", self.rules.seats)

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def trump(self) -> Suit:
        assert self.table.trump is not None
        return self.table.trump

    @property
    def bidder(self) -> Seat:
        assert self.table.bidder is not None
        return self.table.bidder

    @property
    def buried(self) -> Cards:
        return next((event.cards for event in self.events if isinstance(event, CardsBuried)), ())

    @property
    def melds(self) -> tuple[Melds, ...] | None:
        """Each seat's melds, whether shown or not; None until there is a trump."""
        table = self.table
        if table.trump is None:
            return None
        if self.rules.has_stock or (table.meld_shown and not table.withheld):
            return table.melds
        unplayed = [list(cards) for cards in self.held]
        for play in (*(play for trick in table.tricks for play in trick.plays), *table.trick):
            unplayed[play.seat].append(play.card)
        return tuple(count_melds(cards, table.trump, self.rules) for cards in unplayed)

    def after(self, *events: Event) -> "Hand":
        table, held = self.table, self.held
        for event in as_tuple_of(Event, events):
            table = table_after(table, event)
            held = tuple([cards_after(cards, seat, event) for seat, cards in enumerate(held)])
        return changed(self, table=table, held=held, events=self.events + events)

    def view(self, seat: Seat) -> View:
        seat = as_seat(seat, self.rules.seats)
        seen = tuple([event.seen_by(seat) for event in self.events])
        return unchecked(View, seat=seat, table=self.table, cards=self.held[seat], events=seen)

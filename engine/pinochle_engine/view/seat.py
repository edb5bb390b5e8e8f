"""All that one seat knows. Computers, hints and the table scene get nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pinochle_engine.language import tr
from pinochle_engine.rules.actions import Action, LayMeld, check_action
from pinochle_engine.rules.cards import Cards, Seat, Side, without
from pinochle_engine.rules.checks import as_seat, as_tuple_of, check_fields, unchecked
from pinochle_engine.rules.events import CardsBuried, CardsPassed, Event
from pinochle_engine.rules.melds import Meld
from pinochle_engine.rules.ruleset import Rules
from pinochle_engine.rules.tricks import Duty
from pinochle_engine.view.decisions import Decision, Melding, Playing, decision_owed
from pinochle_engine.view.learning import cards_after, table_after
from pinochle_engine.view.table import Table


@dataclass(frozen=True)
class View:
    seat: Seat
    table: Table
    cards: Cards = ()
    """The seat's hand, sorted, without its cards on the table."""
    events: tuple[Event, ...] = ()
    """The hand so far, as this seat saw it."""

    def __post_init__(self) -> None:
        check_fields(self)
        as_seat(self.seat, self.rules.seats)

    def after(self, events: Iterable[Event]) -> "View":
        """The view once this seat has seen what it may of `events`."""
        table, cards = self.table, self.cards
        seen = tuple([event.seen_by(self.seat) for event in as_tuple_of(Event, events)])
        for event in seen:
            table, cards = table_after(table, event), cards_after(cards, self.seat, event)
        return unchecked(View, seat=self.seat, table=table, cards=cards, events=self.events + seen)

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def side(self) -> Side:
        return self.rules.side_of(self.seat)

    @property
    def _decision(self) -> Decision | None:
        return decision_owed(self.table, self.seat, self.cards) if self.table.to_act == self.seat else None

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        """The seat's distinct actions; none when it is not its turn."""
        decision = self._decision
        return decision.legal() if decision else ()

    def refusal(self, action: Action) -> str | None:
        """Why this seat may not do that now, or None if it may."""
        check_action(action)
        decision = self._decision
        return decision.refusal(action) if decision else tr("It is not your turn.")

    @property
    def duty(self) -> Duty | None:
        """What the rules ask, when this seat is to play a card."""
        decision = self._decision
        return decision.allowed()[1] if isinstance(decision, Playing) else None

    @property
    def meld_offers(self) -> dict[LayMeld, Meld]:
        """The melds that this seat can lay now."""
        decision = self._decision
        return decision.offers() if isinstance(decision, Melding) else {}

    @property
    def gave(self) -> Cards:
        """The cards that this seat passed to its partner."""
        return next((e.cards for e in self.events if isinstance(e, CardsPassed) and e.giver == self.seat), ())

    @property
    def received(self) -> Cards:
        """The cards that its partner passed to this seat."""
        return next((e.cards for e in self.events if isinstance(e, CardsPassed) and e.taker == self.seat), ())

    @property
    def buried(self) -> Cards:
        """The buried cards: for the bidder at once, for the others after the last trick."""
        return self.table.buried or next((e.cards for e in self.events if isinstance(e, CardsBuried)), ())

    @property
    def unseen(self) -> Cards:
        """The cards in the other hands, the stock, the widow or another's burial, shown earlier or not."""
        table = self.table
        played = [play.card for trick in table.tricks for play in trick.plays]
        laid = [laid.card for spread in table.spreads for laid in spread]
        turned = [table.turned] if table.turned else []
        on_trick = [play.card for play in table.trick]
        return without(self.rules.pack, [*self.cards, *self.buried, *played, *on_trick, *laid, *turned])

"""Where every card lies: at the table, in a lesson, in a review and in an example.

`lay_out` is a pure function of what lies there, the `Position`, and of the room for each thing, the `Places`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import cos, radians, sin

from pinochle_desktop.ui.cards.order import arranged, gone_from
from pinochle_desktop.ui.cards.rows import Room
from pinochle_desktop.ui.cards.spots import Look, Spot, Zone
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.ai.conventions.signals import suits_asked_for
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Cards, Held, MeldKind, Seat
from pinochle_engine.rules.checks import changed
from pinochle_engine.rules.laying import places as cards_laid
from pinochle_engine.rules.tricks import Played
from pinochle_engine.view import Table
from pinochle_engine.words.seating import Chair, Seating

TRICK_WIDTH, TRICK_HEIGHT = 3.3, 2.3
"""The room to keep for a trick, in widths of a card in the hand. Its own cards shrink to fit."""
_APART = ASPECT + 0.04
"""In card widths: from the top card of a trick to the bottom one."""
_APART_OF_THREE = 0.9
"""From the side cards to the bottom one, where there is no top card."""
_FARTHEST = 1.45
"""From the middle of a trick to a side card, at most."""
_FAN_DEGREES = 30
_TAGS = {
    MeldKind.MARRIAGE: "M",
    MeldKind.ROYAL_MARRIAGE: "M",
    MeldKind.RUN: "R",
    MeldKind.PINOCHLE: "P",
    MeldKind.DIX: "",
}
"""The letter on a table card that has served in a meld. The rest are “A”, for around."""


@dataclass(frozen=True)
class Position:
    """What lies on the table, as one seat may see it. A card that is None lies face down."""

    table: Table
    viewer: Seat
    hands: Sequence[Sequence[Card | None]]
    """By seat, in any order."""
    aside: Sequence[Card | None] = ()
    """Cards in nobody's hand, such as the widow."""
    finished: bool = False
    """The last trick has not yet been gathered."""
    parted: Cards = ()
    """What the viewer has passed or buried."""

    @property
    def chairs(self) -> tuple[Chair, ...]:
        return Seating(self.table.rules, self.viewer).chairs

    @property
    def trick(self) -> tuple[Sequence[Played], Seat | None]:
        """The cards in the middle, and who has taken them."""
        table = self.table
        if self.finished and table.tricks and not table.trick:
            return table.tricks[-1].plays, table.tricks[-1].winner
        return table.trick, None


@dataclass(frozen=True)
class Places:
    """What has no room here is left out."""

    hands: Mapping[Chair, Room]
    trick: Room | None = None
    stock: Room | None = None
    aside: Room | None = None
    spreads: Mapping[Chair, Room] = field(default_factory=dict)
    """For a seat's melds on the table. Without such a room, they lie at the end of its hand."""
    fanned: bool = False
    """The other seats hold their cards in a fan, of which only the top shows."""


def lying_aside(table: Table) -> Sequence[Card | None]:
    """The widow or the buried cards, as everybody sees them, unless the bidder holds them."""
    in_bidders_hand = table.widow and table.buried_trumps is None
    return () if in_bidders_hand else table.buried or (None,) * table.rules.widow


def lay_out(position: Position, places: Places, sort_order: str) -> list[Spot]:
    """The viewer's cards come in the order of their slots: from the left, and the back row first."""
    spots = [*_stock(position.table, places.stock)] if places.stock else []
    if places.aside:
        spots += places.aside.lay([[Spot(Zone.WIDOW, None, card) for card in position.aside]])
    if places.trick:
        spots += _trick(position, places.trick)
    for seat, chair in enumerate(position.chairs):
        groups, spread = _suits(position, seat, sort_order), list(_spread(position, seat))
        if chair not in places.spreads:
            groups.append([changed(spot, zone=Zone.HAND, tags="", ribbon=tr("Table")) for spot in spread])
        if places.fanned and chair is not Chair.BOTTOM:
            spots += _fan(
                seat, len(position.hands[seat]), position.table.rules.hand_size, places.hands[chair]
            )
        elif chair in places.hands:
            spots += places.hands[chair].lay(groups)
        if chair in places.spreads:
            spots += places.spreads[chair].lay(_by_suit(spread))
    own = [at for at, spot in enumerate(spots) if spot.held]
    for slot, at in enumerate(own):
        spots[at] = changed(spots[at], slot=slot)
    return spots


def _suits(position: Position, seat: Seat, sort_order: str) -> list[list[Spot]]:
    """A seat's cards that lie face down, and then each of its suits."""
    table, cards, own = position.table, position.hands[seat], seat == position.viewer
    faces = arranged(
        tuple(filter(None, cards)), sort_order, table.trump, gone_from(table, seat) + position.parted * own
    )
    spots = [Spot(Zone.HAND, seat, None)] * (len(cards) - len(faces))
    for card in faces:
        spot = Spot(Zone.HAND, seat, card)
        spots.append(changed(spot, held=Held(card), trump=card.suit == table.trump) if own else spot)
    return _by_suit(spots)


def _by_suit(spots: Sequence[Spot]) -> list[list[Spot]]:
    return [list(suit) for _, suit in groupby(spots, lambda spot: spot.card and spot.card.suit)]


def _spread(position: Position, seat: Seat) -> Iterator[Spot]:
    for held, laid in sorted(cards_laid(position.table.spreads[seat]).items()):
        tags = "".join(sorted({_TAGS.get(kind, "A") for kind in laid.served}))
        yield Spot(Zone.SPREAD, seat, held.card, tags=tags, held=held if seat == position.viewer else None)


def _fan(seat: Seat, count: int, full: int, room: Room) -> Iterator[Spot]:
    rect, width = room.rect, int(min(room.widest, room.rect.height() / ASPECT))
    reach = (rect.width() - width * 1.6) / 2 / sin(radians(_FAN_DEGREES / 2))
    for index in range(count):
        angle = (index - (count - 1) / 2) * _FAN_DEGREES / (max(full, count) - 1)
        x = rect.center().x() + reach * sin(radians(angle))
        y = rect.top() + width * ASPECT / 2 + reach * (1 - cos(radians(angle)))
        yield Spot(Zone.HAND, seat, None, x, y, width, index - Zone.HAND.value, angle)  # under all else


def _stock(table: Table, room: Room) -> Iterator[Spot]:
    """The stock lies across the turned trump."""
    width = round(min(room.widest, room.rect.width() / 1.55, room.rect.height() / 2.05))
    x, y = room.rect.center().x(), room.rect.center().y() + width * (ASPECT / 2 - 1)
    if table.turned:
        yield Spot(Zone.STOCK, None, table.turned, x, y, width)
    for index in range(table.stock - bool(table.turned)):
        lift = index // 3 * width * 0.008
        yield Spot(Zone.STOCK, None, None, x - lift, y + width * 0.83 - lift, width, index + 1, angle=90)


def gave_signal(table: Table, plays: Sequence[Played], seat: Seat) -> bool:
    """Whether the seat's card in this trick is the jack that its side has agreed shows an ace."""
    return bool(suits_asked_for(changed(table, tricks=(), trick=tuple(plays)), seat))


def _trick(position: Position, room: Room) -> Iterator[Spot]:
    """Each card lies before its player, and on no other card."""
    chairs, rect, (plays, winner) = position.chairs, room.rect, position.trick
    drop = _APART if Chair.TOP in chairs else _APART_OF_THREE
    across = TRICK_WIDTH if Chair.LEFT in chairs else 1
    size = max(int(min(room.widest, rect.height() / (ASPECT + drop), rect.width() / across)), 1)
    side = min((rect.width() / size - 1) / 2, _FARTHEST)
    level = 0 if Chair.TOP in chairs else -drop / 2
    offsets = {
        Chair.TOP: (0, -drop / 2),
        Chair.LEFT: (-side, level),
        Chair.RIGHT: (side, level),
        Chair.BOTTOM: (0, drop / 2),
    }
    for order, (seat, card) in enumerate(plays):
        dx, dy = offsets[chairs[seat]]
        x, y = rect.center().x() + dx * size, rect.center().y() + dy * size
        note = tr("Led") if not order else tr("Signal") if gave_signal(position.table, plays, seat) else ""
        spot = Spot(Zone.TRICK, seat, card, x, y, size, order, note=note)
        yield changed(spot, look=Look.LIT, ribbon=tr("Wins")) if seat == winner else spot

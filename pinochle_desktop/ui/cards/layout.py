"""The whole scene as a pure function of a frame and a size."""

from collections.abc import Iterator
from enum import Enum, auto
from math import cos, radians, sin

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.hand import marked, own_hand
from pinochle_desktop.ui.cards.meld import laid_melds, meld_is_down
from pinochle_desktop.ui.cards.rows import across
from pinochle_desktop.ui.cards.spots import Marks, Spot, Zone
from pinochle_desktop.ui.cards.tricks import pile_spots, trick_spots
from pinochle_desktop.ui.cards.widow import not_yet_taken, widow_spots
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_desktop.ui.kit.index_style import BIG
from pinochle_engine.rules import Held, MeldKind, Seat
from pinochle_engine.rules.laying import Laid, places
from pinochle_engine.words.seating import Seating

_FAN_DEGREES = 30
_FAN_LAYER = -300
_LAYERS = {
    Zone.STOCK: 0,
    Zone.PILE: 25,
    Zone.WIDOW: 50,
    Zone.SPREAD: 100,
    Zone.MELD: 150,
    Zone.TRICK: 200,
    Zone.HAND: 300,
}


class Middle(Enum):
    """What has the middle of the table."""

    PLAY = auto()
    MELD = auto()
    PANEL = auto()


def layout(
    frame: Frame, geometry: Geometry, settings: Settings, marks: Marks, middle: Middle = Middle.PLAY
) -> tuple[Spot, ...]:
    if frame.cue in (Cue.BREAKDOWN, Cue.OVER):  # the sheet lies where they were
        return ()
    spots = [*_stock(frame, geometry), *widow_spots(frame, geometry)]
    if middle is Middle.MELD or (middle is Middle.PLAY and meld_is_down(frame)):
        spots += (spot for laid in laid_melds(frame, geometry) for spot in laid.spots)
    elif middle is Middle.PLAY:
        spots += [*pile_spots(frame, geometry), *trick_spots(frame, geometry)]
    own: list[Spot] = []
    for seat in range(frame.rules.seats):
        if seat == frame.view.seat:
            own = [*own_hand(frame, geometry, settings.sort_order), *_spread(frame, geometry, seat)]
        else:
            spots += [*_fan(frame, geometry, seat), *_spread(frame, geometry, seat)]
    spots += own if frame.hidden else marked(frame, own, marks)
    return tuple(spot.on_whole_pixels(_LAYERS[spot.zone]) for spot in spots)


def tag_of(kind: MeldKind) -> str:
    """The letter on a table card that has served in this meld."""
    if kind in (MeldKind.MARRIAGE, MeldKind.ROYAL_MARRIAGE):
        return "M"
    return {MeldKind.RUN: "R", MeldKind.PINOCHLE: "P", MeldKind.DIX: ""}.get(kind, "A")


def _fan(frame: Frame, geometry: Geometry, seat: Seat) -> Iterator[Spot]:
    """Another seat's cards, of which only the tops show above its plate."""
    seat_places = geometry.seats[Seating(frame.rules, frame.view.seat).chair(seat)]
    room, count = seat_places.fan, frame.table.sizes[seat] - len(not_yet_taken(frame, seat))
    width = int(min(56 * geometry.scale, (room.height() + seat_places.plate.height() * 0.6) / ASPECT))
    reach = (room.width() - width * 1.6) / 2 / sin(radians(_FAN_DEGREES / 2))
    for index in range(count):
        angle = (index - (count - 1) / 2) * _FAN_DEGREES / max(frame.rules.hand_size - 1, count - 1)
        x = room.center().x() + reach * sin(radians(angle))
        y = room.top() + width * ASPECT / 2 + reach * (1 - cos(radians(angle)))
        yield Spot(Zone.HAND, seat, None, x, y, width, _FAN_LAYER + index, angle)


def _stock(frame: Frame, geometry: Geometry) -> Iterator[Spot]:
    """The stock lies across the turned trump."""
    table, room = frame.table, geometry.stock
    width = round(min(room.width() / 1.55, (room.height() - 36 * geometry.scale) / 2.05))
    x, y = (
        room.center().x(),
        room.top() + (room.height() - 36 * geometry.scale - 2 * width) / 2 + width * ASPECT / 2,
    )
    if table.turned:
        yield Spot(Zone.STOCK, None, table.turned, x, y, width, 0)
    for index in range(table.stock - bool(table.turned)):
        lift = index // 3 * width * 0.008
        yield Spot(Zone.STOCK, None, None, x - lift, y + width * 0.83 - lift, width, index + 1, angle=90)


def _spread(frame: Frame, geometry: Geometry, seat: Seat) -> Iterator[Spot]:
    own, inset = seat == frame.view.seat, 8 * geometry.scale
    room = geometry.spreads[not own].adjusted(inset, geometry.spread_title or inset / 2, -inset, -inset / 2)
    laid: list[tuple[Held, Laid]] = sorted(places(frame.table.spreads[seat]).items())
    step = max(geometry.index, BIG).wide
    width = int(min(room.height() / ASPECT, room.width() / (1 + step * max(len(laid) - 1, 0))))
    for index, ((held, card), x) in enumerate(
        zip(laid, across([0] * (len(laid) - 1), room, width), strict=False)
    ):
        tags = "".join(sorted({tag_of(kind) for kind in card.served}))
        name = held if own and not frame.hidden else None
        yield Spot(Zone.SPREAD, seat, held.card, x, room.center().y(), width, index, tags=tags, held=name)

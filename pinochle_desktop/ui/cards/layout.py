"""The whole scene as a pure function of a frame and a size."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import cos, radians, sin

from PySide6.QtCore import QRectF

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.geometry import RAISE, ROW_DROP, Geometry
from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.cards.spots import Look, Marks, Spot, Zone
from pinochle_desktop.ui.cards.widow import not_yet_taken, widow_spots
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Held, MeldKind, Phase, Play, Seat
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.events import CardPlayed, Drew
from pinochle_engine.rules.laying import Laid, places
from pinochle_engine.words.seating import Chair, Seating

_WIDEST_STEP, _SUIT_GAP = 0.74, 0.1
"""In card widths: from one card in a row to the next at most, and the extra room between two suits."""
_FAN_DEGREES = 46
_CROSS_SHARE = 0.74
"""A trick lies in a cross if its cards can then be at least this share of their size in a row."""
_LAYERS = {Zone.STOCK: 0, Zone.WIDOW: 50, Zone.SPREAD: 100, Zone.TRICK: 200, Zone.HAND: 300}


def tag_of(kind: MeldKind) -> str:
    """The letter on a table card that has served in this meld."""
    if kind in (MeldKind.MARRIAGE, MeldKind.ROYAL_MARRIAGE):
        return "M"
    return {MeldKind.RUN: "R", MeldKind.PINOCHLE: "P", MeldKind.DIX: ""}.get(kind, "A")


def layout(frame: Frame, geometry: Geometry, settings: Settings, marks: Marks) -> tuple[Spot, ...]:
    spots = [*_stock(frame, geometry), *widow_spots(frame, geometry), *_trick(frame, geometry)]
    own: list[Spot] = []
    for seat in range(frame.rules.seats):
        if seat == frame.view.seat:
            own = [*_own_hand(frame, geometry, settings), *_spread(frame, geometry, seat)]
        else:
            spots += [*_fan(frame, geometry, seat), *_spread(frame, geometry, seat)]
    if frame.cue not in (Cue.BREAKDOWN, Cue.OVER):  # the sheet lies there
        spots += own if frame.hidden else _marked(frame, own, marks)
    return tuple(map(_in_its_layer, spots))


def _in_its_layer(spot: Spot) -> Spot:
    return replace(spot, z=spot.z + _LAYERS[spot.zone]).on_whole_pixels()


def _across(cards: list[Card | None], room: QRectF, width: int) -> list[float]:
    """The middles of a centred row of cards, with a little air between suits where there is room."""
    breaks = [bool(left and right and left.suit != right.suit) for left, right in pairwise(cards)]
    spare = room.width() - width
    air = width * _SUIT_GAP if spare > len(breaks) * width * 0.42 else 0
    step = min(width * _WIDEST_STEP, (spare - air * sum(breaks)) / max(len(breaks), 1))
    xs = [0.0]
    for new_suit in breaks:
        xs.append(xs[-1] + step + air * new_suit)
    return [room.center().x() - xs[-1] / 2 + x for x in xs[: len(cards)]]


def _own_hand(frame: Frame, geometry: Geometry, settings: Settings) -> Iterator[Spot]:
    seat, width, room = frame.view.seat, geometry.card_width, geometry.hand
    coming = not_yet_taken(frame, seat)
    cards: list[Card | None] = [None] * (frame.table.sizes[seat] - len(coming))
    if not frame.hidden:
        played = tuple(e.held.card for e in frame.view.events if isinstance(e, CardPlayed) and e.seat == seat)
        gone = (
            *played,
            *frame.view.gave,
            *frame.view.buried,
            *(laid.card for laid in frame.table.spreads[seat]),
        )
        cards = list(
            arranged(without(frame.view.cards, coming), settings.sort_order, frame.table.trump, gone)
        )
    behind = _back_row(cards) if geometry.rows == 2 else 0
    y = room.bottom() - width * ASPECT / 2
    for z, row, lift in ((0, cards[:behind], width * ASPECT * ROW_DROP), (behind, cards[behind:], 0)):
        for index, (card, x) in enumerate(zip(row, _across(row, room, width), strict=True)):
            yield Spot(Zone.HAND, seat, card, x, y - lift, width, z + index, held=card and Held(card))


def _back_row(cards: list[Card | None]) -> int:
    """How many cards go in the back row: about half, without parting a suit if that can be helped."""
    if len(cards) <= 12:
        return 0
    half = len(cards) // 2
    breaks = [i for i, (a, b) in enumerate(pairwise(cards), 1) if a and b and a.suit != b.suit]
    return min((i for i in breaks if abs(i - half) <= 3), key=lambda i: abs(i - half), default=half)


def _new_cards(frame: Frame) -> Counter[Card]:
    """The widow, until the burial; cards passed, until the first lead; a card drawn, until the next play."""
    view, table = frame.view, frame.table
    if view.seat == table.bidder and table.widow and table.buried_trumps is None:
        return Counter(without(table.widow, not_yet_taken(frame, view.seat)))
    own = [e for e in view.events if isinstance(e, CardPlayed | Drew) and e.seat == view.seat]
    if own and isinstance(own[-1], Drew) and own[-1].card:
        return Counter([own[-1].card])
    received = Counter(() if table.tricks or table.trick else view.received)
    return received - Counter(view.gave if view.seat == table.bidder else ())


def _marked(frame: Frame, own: list[Spot], marks: Marks) -> Iterator[Spot]:
    """Cards that can be played stand out and the rest are shaded; picked and received ones are marked."""
    view = frame.view
    playing = frame.cue is Cue.DECIDE and frame.table.phase is Phase.PLAY
    lit = Counter(marks.lit)
    received = _new_cards(frame)
    for slot, spot in enumerate(own):
        assert spot.held is not None
        look, lift, ribbon = Look.PLAIN, 0.0, ""
        if playing:
            look, lift = (Look.PLAIN, 0.7) if Play(*spot.held) in view.legal else (Look.SHADED, 0)
        if slot in marks.selected or lit[spot.held] > 0:
            lit[spot.held] -= 1
            look, lift = Look.LIT, 1.25
        if received[spot.held.card] > 0:
            received[spot.held.card] -= 1
            ribbon = tr("New")
        y = spot.y - lift * RAISE * spot.width * ASPECT * (spot.zone is Zone.HAND)
        yield replace(spot, y=y, look=look, ribbon=ribbon, slot=slot, focused=slot == marks.focus)


def _fan(frame: Frame, geometry: Geometry, seat: Seat) -> Iterator[Spot]:
    chair = Seating(frame.rules, frame.view.seat).chair(seat)
    middle, width = geometry.fans[chair], geometry.back_width
    count = frame.table.sizes[seat] - len(not_yet_taken(frame, seat))
    sweep = _FAN_DEGREES * (0.6 if chair is Chair.TOP else 1)
    reach = (geometry.plates[chair].width() - width * 1.6) / 2 / sin(radians(sweep / 2))
    for index in range(count):
        angle = (index - (count - 1) / 2) * sweep / max(frame.rules.hand_size - 1, count - 1)
        x, y = middle.x() + reach * sin(radians(angle)), middle.y() + reach * (1 - cos(radians(angle)))
        yield Spot(Zone.HAND, seat, None, x, y, width, index - _LAYERS[Zone.HAND], angle)


def _trick_places(geometry: Geometry, chairs: tuple[Chair, ...]) -> tuple[int, list[tuple[float, float]]]:
    """The cards' width, and by chair their offsets: a cross, or a staggered row where that is far larger."""
    tall = geometry.middle.height() / ASPECT
    in_cross, in_row = min(geometry.card_width, tall * 0.495), min(geometry.card_width, tall * 0.72)
    in_row = min(in_row, geometry.centre.width() / (len(chairs) * 1.12))
    cross = len(chairs) == len(Chair) and in_cross >= in_row * _CROSS_SHARE
    width = round(in_cross if cross else in_row)
    drop = min((tall - width) / 2, width * 0.52) * ASPECT
    if cross:
        return width, [(0, drop), (-1.12 * width, 0), (0, -drop), (1.12 * width, 0)]
    if Chair.TOP not in chairs:
        return width, [(0, drop), (-1.12 * width, -drop), (0, 0), (1.12 * width, -drop)]
    return width, [(-0.54 * width, drop), (-1.62 * width, 0), (0.54 * width, -drop), (1.62 * width, 0)]


def _trick(frame: Frame, geometry: Geometry) -> Iterator[Spot]:
    table, room = frame.table, geometry.middle
    finished = table.tricks[-1] if frame.cue is Cue.TRICK else None
    seating = Seating(frame.rules, frame.view.seat)
    width, offsets = _trick_places(geometry, seating.chairs)
    middle = geometry.centre.center().x() if table.stock else room.center().x()
    for index, (seat, card) in enumerate(finished.plays if finished else table.trick):
        dx, dy = offsets[seating.chair(seat)]
        spot = Spot(Zone.TRICK, seat, card, middle + dx, room.center().y() + dy, width, index)
        wins = finished and seat == finished.winner
        yield replace(spot, look=Look.LIT, ribbon=tr("Wins"), z=frame.rules.seats) if wins else spot


def _stock(frame: Frame, geometry: Geometry) -> Iterator[Spot]:
    """The stock lies across the turned trump."""
    table, room = frame.table, geometry.stock
    width = round(min(room.width() / 1.7, room.height() * 0.43))
    x, y = room.center().x(), room.center().y() - width * 0.22
    if table.turned:
        yield Spot(Zone.STOCK, None, table.turned, x, y - width * 0.08, width, 0)
    for index in range(table.stock - bool(table.turned)):
        lift = index // 3 * width * 0.008
        yield Spot(Zone.STOCK, None, None, x - lift, y + width * 0.55 - lift, width, index + 1, angle=90)


def _spread(frame: Frame, geometry: Geometry, seat: Seat) -> Iterator[Spot]:
    own = seat == frame.view.seat
    inset = 8 * geometry.scale
    room = geometry.spreads[not own].adjusted(inset, geometry.spread_title or inset / 2, -inset, -inset / 2)
    laid: list[tuple[Held, Laid]] = sorted(places(frame.table.spreads[seat]).items())
    width = round(min(room.height() / ASPECT, room.width() / (1 + 0.33 * (len(laid) - 1)) if laid else 1))
    xs = _across([held.card for held, _ in laid], room, width)
    for index, ((held, card), x) in enumerate(zip(laid, xs, strict=True)):
        tags = "".join(sorted({tag_of(kind) for kind in card.served}))
        name = held if own and not frame.hidden else None
        yield Spot(Zone.SPREAD, seat, held.card, x, room.center().y(), width, index, tags=tags, held=name)

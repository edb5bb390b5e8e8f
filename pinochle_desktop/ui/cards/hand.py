"""The viewer's own cards: their order and rows, and the marks on them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import RAISE, SUIT_GAP, Geometry, row_width
from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.cards.rows import WIDEST_STEP, across
from pinochle_desktop.ui.cards.spots import Look, Marks, Spot, Zone
from pinochle_desktop.ui.cards.widow import not_yet_taken
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Held, Phase, Play
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.events import CardPlayed, Drew

_PLAYABLE_LIFT = 0.55
"""A card that may be played rises this share of the way that a chosen one does."""
_FELT_BETWEEN = 0.07
"""The felt that shows between two suits where there is room, in card widths."""


def own_hand(frame: Frame, geometry: Geometry, sort_order: str) -> Iterator[Spot]:
    view, width, room = frame.view, geometry.card_width, geometry.hand
    seat, trump, coming = view.seat, frame.table.trump, not_yet_taken(frame, view.seat)
    cards: list[Card | None] = [None] * (frame.table.sizes[seat] - len(coming))
    if not frame.hidden:
        played = tuple(e.held.card for e in view.events if isinstance(e, CardPlayed) and e.seat == seat)
        gone = (*played, *view.gave, *view.buried, *(laid.card for laid in frame.table.spreads[seat]))
        cards = list(arranged(without(view.cards, coming), sort_order, trump, gone))
    behind = (
        0
        if geometry.rows == 1 or width * row_width(len(cards), geometry.index) <= room.width()
        else _back_row(cards)
    )
    y, row_lift = room.bottom() - width * ASPECT / 2, width * (geometry.index.deep + ASPECT * RAISE)
    for z, row, lift in ((0, cards[:behind], row_lift), (behind, cards[behind:], 0)):
        xs = _middles(row, geometry)
        for index, card in enumerate(row):
            strip = min(round(xs[index + 1] - xs[index]), width) if index + 1 < len(row) else width
            spot = Spot(
                Zone.HAND, seat, card, xs[index], y - lift, width, z + index, held=card and Held(card)
            )
            yield replace(spot, strip=strip, trump=bool(card and card.suit == trump))


def _middles(row: list[Card | None], geometry: Geometry) -> list[float]:
    """Each suit lies clear of the next if the indices allow; otherwise its last card shows more."""
    breaks = [bool(left and right and left.suit != right.suit) for left, right in pairwise(row)]
    spare = geometry.hand.width() / geometry.card_width - 1 - sum(breaks) * (1 + _FELT_BETWEEN)
    step = min(spare / max(len(breaks) - sum(breaks), 1), WIDEST_STEP)
    gap = 1 + _FELT_BETWEEN - step if step >= geometry.index.wide + 0.07 else SUIT_GAP
    return across([gap * new_suit for new_suit in breaks], geometry.hand, geometry.card_width)


def _back_row(cards: list[Card | None]) -> int:
    """How many cards go in the back row: about half, without parting a suit if that can be helped."""
    half = len(cards) // 2
    breaks = [i for i, (a, b) in enumerate(pairwise(cards), 1) if a and b and a.suit != b.suit]
    return min((i for i in breaks if abs(i - half) <= 2), key=lambda i: abs(i - half), default=half)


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


def marked(frame: Frame, own: list[Spot], marks: Marks) -> Iterator[Spot]:
    """Cards that can be played stand out and the rest are shaded; picked and received ones are marked."""
    playing = frame.cue is Cue.DECIDE and frame.table.phase is Phase.PLAY
    lit, received = Counter(marks.lit), _new_cards(frame)
    for slot, spot in enumerate(own):
        assert spot.held is not None
        look, lift, ribbon = Look.PLAIN, 0.0, ""
        if playing:
            look, lift = (
                (Look.PLAIN, _PLAYABLE_LIFT) if Play(*spot.held) in frame.view.legal else (Look.SHADED, 0)
            )
        if slot in marks.selected or lit[spot.held] > 0:
            lit[spot.held] -= 1
            look, lift = Look.LIT, 1
        if received[spot.held.card] > 0:
            received[spot.held.card] -= 1
            ribbon = tr("New")
        y = spot.y - lift * RAISE * spot.width * ASPECT * (spot.zone is Zone.HAND)
        yield replace(spot, y=y, look=look, ribbon=ribbon, slot=slot, focused=slot == marks.focus)

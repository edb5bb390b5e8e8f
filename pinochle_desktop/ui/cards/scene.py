"""Decides which card of one layout becomes which card of the next, and moves the sprites there."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, QPointF, Qt, QTimer
from PySide6.QtWidgets import QGraphicsScene

from pinochle_desktop.ui.cards.spots import Spot, Zone
from pinochle_desktop.ui.cards.sprites import Sprite
from pinochle_desktop.ui.kit.art import CardArt

_LIKENESSES: tuple[Callable[[Spot], Hashable | None], ...] = (
    lambda spot: (spot.zone, spot.seat, spot.card),
    lambda spot: spot.card and (spot.seat, spot.card),
    lambda spot: spot.card,
    lambda spot: spot.seat,
    lambda spot: True,
)
"""From the surest sign of being the same card to the weakest. None matches nothing."""
_APART = Zone.MELD, Zone.PILE
"""Cards here stand for others, which are still in a hand or already gone, so they become no other card."""
FRAME_MS = 14

_EASE = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress
_GATHER = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress
_DEALT_FLIGHT = 0.3
"""The share of a deal that each card spends in the air."""
_IN_THE_AIR = 1000
"""Added to the z of a card that is changing places, so that it passes over all the others."""


def pair_up(old: Sequence[Spot], new: Sequence[Spot], leaving: Spot | None = None) -> dict[int, int]:
    """For each index into `new` that has one, the index into `old` that it comes from.

    `leaving` is the copy that the person picked: of two identical cards, that one moves. A card in a
    trick only ever stays there or is gathered up.
    """
    pairs: dict[int, int] = {}
    free = sorted(range(len(old)), key=lambda index: old[index] == leaving)
    for rank, likeness in enumerate(_LIKENESSES):
        waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
        for index in free:
            if rank == 0 or old[index].zone not in (Zone.TRICK, *_APART):
                waiting[likeness(old[index])].append(index)
        for index, spot in enumerate(new):
            if rank and spot.zone in _APART:
                continue
            if index not in pairs and (key := likeness(spot)) is not None and waiting[key]:
                pairs[index] = waiting[key].pop(0)
                free.remove(pairs[index])
    return pairs


@dataclass
class _Flight:
    sprite: Sprite
    start: tuple[float, ...]
    end: tuple[float, ...]
    """Both are x, y, scale, angle, opacity."""
    begins: float = 0
    lasts: float = 1
    ease: Callable[[float], float] = _EASE

    def place(self, time: float) -> None:
        share = (time - self.begins) / self.lasts
        if share < 0:
            return
        eased = self.ease(min(share, 1))
        x, y, scale, angle, opacity = (a + (b - a) * eased for a, b in zip(self.start, self.end, strict=True))
        sprite = self.sprite
        sprite.setPos(x, y)
        sprite.setScale(scale)
        sprite.setRotation(angle)
        sprite.setOpacity(min(max(opacity, 0), 1))


def _pose(sprite: Sprite) -> tuple[float, ...]:
    return sprite.x(), sprite.y(), sprite.scale(), sprite.rotation(), 1


def _enter(flight: _Flight, home: Callable[[Spot], QPointF] | None) -> None:
    """A melded card comes from its owner. A pile's new card appears late, as the trick arrives."""
    spot = flight.sprite.spot
    if home and spot.zone is Zone.MELD:
        flight.start = home(spot).x(), home(spot).y(), 0.5, 0, 0
    elif spot.zone is Zone.PILE:
        flight.start, flight.ease = (*flight.end[:4], -2), _GATHER
    else:
        return
    flight.place(0)


def _departure(sprite: Sprite, goal: QPointF) -> _Flight:
    """An opacity that starts at 3 stays full for two thirds of the way, and only then fades."""
    return _Flight(sprite, (*_pose(sprite)[:4], 3), (goal.x(), goal.y(), 0.4, 0, 0), ease=_GATHER)


class CardScene(QGraphicsScene):
    """When it is still, its sprites are exactly the last layout that it was given."""

    def __init__(self, parent: QObject, art: CardArt) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.art = art
        self.ratio = 1.0
        """The screen's pixels to one of the scene's."""
        self.sprites: list[Sprite] = []
        self.leaving: Spot | None = None
        """The card that the person has just picked to play."""
        self._gathered: list[Sprite] = []
        self._flights: list[_Flight] = []
        self._duration = 0
        self._arrived: Callable[[], None] | None = None
        self._clock = QElapsedTimer()
        self._ticker = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return self._ticker.isActive()

    def move_to(
        self,
        spots: Sequence[Spot],
        milliseconds: int = 0,
        arrived: Callable[[], None] | None = None,
        *,
        source: QPointF | None = None,
        sink: QPointF | None = None,
        home: Callable[[Spot], QPointF] | None = None,
    ) -> None:
        """Replace any motion with this one.

        With a `source` all the cards are dealt afresh from there. Cards that are no longer wanted are
        gathered to the `sink`. Meld comes from its `home`, and goes back there.
        """
        self._remove_gathered()
        old = self.sprites
        pairs = {} if source else pair_up([sprite.spot for sprite in old], spots, self.leaving)
        kept = set(pairs.values())
        self._gathered = [sprite for index, sprite in enumerate(old) if index not in kept]
        self.sprites = [
            old[pairs[index]] if index in pairs else self._new(spot) for index, spot in enumerate(spots)
        ]
        self._flights = [self._flight(sprite, spot) for sprite, spot in zip(self.sprites, spots, strict=True)]
        if source:
            self._deal_from(source)
        for index, flight in enumerate(self._flights):
            if index not in pairs:
                _enter(flight, home)
        self._flights = [flight for flight in self._flights if flight.start != flight.end]
        for sprite in self._gathered:
            if goal := home(sprite.spot) if home and sprite.spot.zone is Zone.MELD else sink:
                self._flights.append(_departure(sprite, goal))
            else:
                sprite.hide()
        self.leaving, self._arrived, self._duration = None, arrived, milliseconds
        if milliseconds and self._flights:
            self._clock.start()
            self._ticker.start()
        else:
            self.finish()

    def finish(self) -> None:
        """Put every card where it is going, now."""
        self._ticker.stop()
        self._flights = []
        self._remove_gathered()
        for sprite in self.sprites:
            sprite.settle()
        arrived, self._arrived = self._arrived, None
        if arrived:
            arrived()

    def use_ratio(self, ratio: float) -> None:
        """Draw every card again for a screen of another density."""
        self.ratio = ratio
        for sprite in self.sprites:
            sprite.take_picture(sprite.spot, self.art, ratio)

    def _new(self, spot: Spot) -> Sprite:
        sprite = Sprite(spot)
        sprite.settle()
        self.addItem(sprite)
        return sprite

    def _flight(self, sprite: Sprite, spot: Spot) -> _Flight:
        changes_zone = (sprite.spot.zone, sprite.spot.seat) != (spot.zone, spot.seat)
        sprite.take_picture(spot, self.art, self.ratio)
        sprite.setZValue(spot.z + _IN_THE_AIR * changes_zone)
        sprite.setOpacity(1)
        return _Flight(sprite, _pose(sprite), (spot.x, spot.y, 1, spot.angle, 1))

    def _deal_from(self, source: QPointF) -> None:
        """The cards go round the table in turn; the stock is put down last."""
        dealt: dict[int | None, int] = {}
        turns = []
        for flight in self._flights:
            spot = flight.sprite.spot
            dealt[spot.seat] = dealt.get(spot.seat, -1) + 1
            turns.append((spot.zone is Zone.STOCK, dealt[spot.seat], spot.seat or 0))
        order = sorted(range(len(turns)), key=turns.__getitem__)
        for turn, index in enumerate(order):
            flight = self._flights[index]
            flight.start = source.x(), source.y(), 50 / flight.sprite.spot.width, flight.end[3] - 50, 1
            flight.begins, flight.lasts = turn / len(order) * (1 - _DEALT_FLIGHT), _DEALT_FLIGHT
            flight.sprite.setOpacity(0)

    def _remove_gathered(self) -> None:
        for sprite in self._gathered:
            self.removeItem(sprite)
        self._gathered = []

    def _tick(self) -> None:
        time = self._clock.elapsed() / self._duration
        if time >= 1:
            self.finish()
            return
        for flight in self._flights:
            flight.place(time)
        self._flights = [flight for flight in self._flights if time < flight.begins + flight.lasts]

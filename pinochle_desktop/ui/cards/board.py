"""A position on a piece of felt, with a caption for each seat: in a lesson, a review or an example."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.cards.keys import CardKeys
from pinochle_desktop.ui.cards.layout import TRICK_HEIGHT, TRICK_WIDTH, Places, Position, lay_out
from pinochle_desktop.ui.cards.rows import IndexAt, Room, row_width, rows_height
from pinochle_desktop.ui.cards.scene import CardScene
from pinochle_desktop.ui.cards.spots import RAISE, Look, Spot, Zone
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import ASPECT, CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import centred, label
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules import Held, Seat
from pinochle_engine.words.events import spoken
from pinochle_engine.words.names import Names
from pinochle_engine.words.seating import Chair

_OTHERS = 0.8
"""The size of the other seats' cards against those of the trick."""
_GAP = 12
Captions = Mapping[Seat | None, Sequence[str]]
"""By seat, or None for the cards aside: the wordings of a caption, from the fullest to the shortest."""
_MARGIN = 10


def hand_alone(rect: QRectF, index: IndexAt) -> Places:
    widest = min(rect.width(), rect.height()) / 3.4
    return Places({Chair.BOTTOM: Room(rect.adjusted(0, widest * RAISE, 0, 0), widest, index, rise=2 * RAISE)})


def around_the_table(position: Position, rect: QRectF, line: float, index: IndexAt, least: int) -> Places:
    """Shares out a board among the seats, the trick and what lies aside, so that the cards fill it.

    Each of the others has a `line` for a caption over its cards.
    Every seat keeps room for at least `least` cards, so that the rest stay put as cards are played.
    """
    table = position.table
    counts = {
        chair: max(len(position.hands[seat]) + len(table.spreads[seat]), least)
        for seat, chair in enumerate(position.chairs)
    }
    own, has_top, has_sides = counts[Chair.BOTTOM], Chair.TOP in counts, Chair.LEFT in counts
    top_cards = bool(counts.get(Chair.TOP) or (has_sides and (position.aside or least)))
    side_cards = counts.get(Chair.LEFT) or counts.get(Chair.RIGHT) or table.turned or position.aside
    top_line = line * (has_top or top_cards)
    for width in range(int(rect.width() / 4), 9, -1):
        rows = 1 if width * row_width(own, index(width)) <= rect.width() else 2
        hand_height = width * (rows_height(rows, index(width)) + RAISE) * bool(own)
        trick_width = min(width * TRICK_WIDTH, rect.width() * (0.48 if side_cards else 0.7))
        others = _OTHERS * (trick_width / TRICK_WIDTH if has_sides else width)
        top_height = others * ASPECT * top_cards
        spare = rect.height() - top_line - top_height - hand_height - _GAP
        if spare >= width * TRICK_HEIGHT and width * row_width(own / rows, index(width)) <= rect.width():
            break

    def room(place: QRectF) -> Room:
        return Room(place, others, index, rise=RAISE / 2)

    top = QRectF(rect.left(), rect.top() + top_line, rect.width(), top_height)
    trick = QRectF(rect.center().x() - trick_width / 2, top.bottom() + _GAP, trick_width, spare)
    left = QRectF(rect.left(), 0, trick.left() - rect.left() - 1.5 * _GAP, 0)
    left.setTop((top.bottom() + others * RAISE / 2 if has_top else rect.top()) + line)
    left.setBottom(trick.bottom())
    if not has_sides:
        aside = left
    elif has_top:  # the widow has the corner beside the top seat
        aside = QRectF(top.left(), top.top(), rect.width() / 5, top.height())
        top.setLeft(aside.right() + 2 * _GAP if table.rules.widow and top_cards else top.left())
    else:
        aside = QRectF(trick.left(), top.top(), trick.width(), top.height())
    hands = {
        Chair.BOTTOM: Room(
            QRectF(rect.left(), trick.bottom(), rect.width(), hand_height), width, index, down=1
        ),
        Chair.LEFT: room(left),
        Chair.TOP: room(top),
        Chair.RIGHT: room(left.translated(rect.width() - left.width(), 0)),
    }
    return Places(
        hands,
        Room(trick, width, index),
        stock=Room(aside, width, index) if table.turned and not position.aside else None,
        aside=room(aside),
    )


def _card_name(held: Held) -> str:
    return tr("{card}, on the table", card=held.card.spoken) if held.place else held.card.spoken


class Board(QWidget):
    """While it offers the viewer's cards, they are one stop for Tab."""

    picked = Signal(Spot)

    def __init__(self, art: CardArt, colours: tuple[str, str], sort_order: str = "descending") -> None:
        super().__init__()
        self._sort_order, self._offering = sort_order, False
        self._allowed: Sequence[Held] = ()
        self.position: Position | None = None
        self.selected: set[int | None] = set()
        """The slots of the cards that have been picked, and wait to be confirmed."""
        self.scene = CardScene(self, art)
        self.canvas = CardCanvas(self.scene, self)
        self.canvas.set_colours(colours)
        self.keys = CardKeys(self)
        self._heading = centred(label("", "strong", wrap=True))
        self._heading.setParent(self)
        self.captions = {key: FittedLabel(parent=self) for key in (*range(len(Chair)), None)}
        for signal in (self.canvas.picked, self.canvas.thrown, self.keys.picked, self.keys.invoked):
            signal.connect(self.picked)
        self.canvas.dropped.connect(self.redraw)
        self.keys.moved.connect(self._move_ring, Qt.ConnectionType.QueuedConnection)
        self.setStyleSheet(f"QLabel {{ color: {theme.current().on_plate}; }}")
        self.setAccessibleName(tr("The cards"))
        self.setMinimumSize(420, 250)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def present(
        self,
        position: Position,
        names: Names,
        captions: Captions,
        heading: str = "",
        *,
        least: int = 0,
        ms: int = 0,
    ) -> None:
        """With no captions, the viewer's hand lies alone. Each seat keeps room for `least` cards."""
        if captions and position.table.turned and not position.aside:
            captions = {**captions, None: [tr("{count} left", count=position.table.stock)]}
        self.position, self._wordings, self._least = position, captions, least
        self._lit: tuple[Sequence[Held], Seat] = (), position.viewer
        self._heading.setText(heading)
        self._offer(False)
        self.redraw(ms)
        self.setAccessibleDescription(self._described(position, names))

    @property
    def chosen(self) -> list[Held]:
        return [spot.held for spot in self.keys.spots if spot.held and spot.slot in self.selected]

    def offer_cards(self, offering: bool = True, allowed: Sequence[Held] = ()) -> None:
        """Let the viewer's cards be picked, or no longer. If only some are `allowed`, the rest are shaded."""
        self._offer(offering)
        self._allowed = allowed
        self.redraw()

    def _offer(self, offering: bool) -> None:
        self.canvas.taking_cards = self._offering = offering
        self.canvas.let_go()
        self.keys.clear()
        self.selected.clear()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if offering else Qt.FocusPolicy.NoFocus)

    def light(self, cards: Sequence[Held], seat: Seat | None = None) -> None:
        """Mark some cards of the viewer's or of `seat`, and let go of any that were picked."""
        assert self.position is not None
        self._lit = cards, self.position.viewer if seat is None else seat
        self.selected.clear()
        self.redraw()

    def redraw(self, ms: int = 0) -> None:
        if (position := self.position) is None:
            return
        rect = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN / 3, -_MARGIN, -_MARGIN / 3)
        line = self.fontMetrics().height() + 3
        if self._heading.text():
            high = max(self._heading.heightForWidth(round(rect.width())), 2 * line)  # the cards stay put
            self._heading.setGeometry(QRectF(rect.left(), rect.top(), rect.width(), high).toRect())
            rect.setTop(rect.top() + high)
        rect.setBottom(rect.bottom() - (line if position.viewer in self._wordings else _MARGIN))
        if self._wordings:
            places = around_the_table(position, rect, line, self.scene.art.index, self._least)
        else:
            places = hand_alone(rect, self.scene.art.index)
        spots = lay_out(position, places, self._sort_order)
        self._place_captions(position, places, spots, line)
        spots = [self._marked(spot).settled() for spot in self._with_lit(position, spots)]
        if self._offering:
            self.keys.present(spots, _card_name)
        self.scene.move_to(spots, ms)

    def _place_captions(self, position: Position, places: Places, spots: list[Spot], line: int) -> None:
        """Over the cards, but under the viewer's."""
        for key, caption in self.captions.items():
            caption.setVisible(key in self._wordings)
        for key, wordings in self._wordings.items():
            room = places.aside if key is None else places.hands[position.chairs[key]]
            assert room is not None
            rect, caption = room.rect, self.captions[key]
            tops = (spot.rect.top() for spot in spots if spot.seat == key and spot.zone is not Zone.TRICK)
            top = rect.bottom() if key == position.viewer else min(tops, default=rect.center().y()) - line
            centred(caption).setGeometry(QRectF(rect.left(), top, rect.width(), line).toRect())
            caption.set_text(*wordings)

    def _with_lit(self, position: Position, spots: list[Spot]) -> list[Spot]:
        """A lit card stands out, away from its caption; a hint does not, or it would seem to be picked."""
        cards, seat = self._lit
        for held in cards:
            for at, spot in enumerate(spots):
                alike = (spot.seat, spot.card, bool(spot.ribbon)) == (seat, held.card, bool(held.place))
                if alike and (spot.zone, spot.look) == (Zone.HAND, Look.PLAIN) and spot.held in (held, None):
                    lit, rise = replace(spot, look=Look.LIT), 1 if seat == position.viewer else -0.5
                    spots[at] = replace(lit, ribbon=tr("Hint")) if self._offering else lit.raised(rise)
                    break
        return spots

    def _marked(self, spot: Spot) -> Spot:
        if not (self._offering and spot.held):
            return spot
        if spot.slot in self.selected:
            spot = replace(spot, look=Look.LIT).raised()
        look = Look.SHADED if self._allowed and spot.held not in self._allowed else spot.look
        return replace(spot, look=look, focused=spot.slot == self.keys.focused)

    def _described(self, position: Position, names: Names) -> str:
        """All that lies on the felt, for a screen reader."""
        table, sentences = position.table, [self._heading.text()]
        for key in (*range(table.rules.seats), None):
            laid = [] if key is None else [each.card for each in table.spreads[key]]
            cards = position.aside if key is None else [*position.hands[key], *laid]
            title = self._wordings[key][0] if key in self._wordings else ""
            faces = spoken(tuple(sorted(filter(None, cards))))
            sentences.append(f"{title or tr('Your cards')}: {faces}" if faces else title)
        if table.turned:
            sentences.append(tr("Turned up: {card}", card=table.turned.spoken))
        for seat, card in position.trick[0]:
            sentences.append(tr("{name} played the {card}", name=isolated(names[seat]), card=card.spoken))
        return " ".join(f"{sentence}." for sentence in sentences if sentence)

    def _move_ring(self) -> None:
        if self._offering:
            self.redraw()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.keys.focus_playable()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.canvas.fill(self.rect())
        self.redraw()

"""Shares out a board among the seats, the trick and what lies aside, so that the cards fill it."""

from PySide6.QtCore import QRectF

from pinochle_desktop.ui.cards.layout import TRICK_HEIGHT, TRICK_WIDTH, Places, Position
from pinochle_desktop.ui.cards.rows import IndexAt, Room, row_width, rows_height
from pinochle_desktop.ui.cards.spots import RAISE
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.words.seating import Chair

_OTHERS = 0.8
"""The size of the other seats' cards against those of the trick."""
_GAP = 12


def hand_alone(rect: QRectF, index: IndexAt) -> Places:
    widest = min(rect.width(), rect.height()) / 3.4
    return Places({Chair.BOTTOM: Room(rect.adjusted(0, widest * RAISE, 0, 0), widest, index, rise=2 * RAISE)})


def around_the_table(position: Position, rect: QRectF, line: float, index: IndexAt, least: int) -> Places:
    """Each of the others has a `line` for a caption over its cards.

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

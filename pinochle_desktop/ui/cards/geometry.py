"""Where everything goes on a table of a given size. Nothing here depends on the moment, so nothing jumps."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.layout import Places
from pinochle_desktop.ui.cards.rows import IndexAt, Room, row_width, rows_height
from pinochle_desktop.ui.cards.spots import RAISE
from pinochle_desktop.ui.kit.art import ASPECT, IndexStyle, index_style
from pinochle_desktop.ui.kit.theme import TEXT_FACTORS
from pinochle_engine.rules import Rules
from pinochle_engine.words.seating import Chair, Seating

PORTRAIT = 1.28
"""A portrait's size against its plate's height."""

_REFERENCE = 1280, 696
"""The table's size at scale 1. The lengths in `measure` are pixels at that scale."""
CARD_SHARES = {"small": 0.225, "normal": 0.255, "large": 0.29, "largest": 0.29}
"""By the card size setting, a card's height as a share of the table's. The largest have a larger index."""
_LEAST_MIDDLE = 0.34
"""The share of the height that the hand leaves to the trick and the panels, whatever the card size."""
_LEAST_TEXT = 0.9
_LEAST_WIDTH, _LEAST_HEIGHT = 890, 475
"""What the boards, the seats and the bidding panel need at scale 1."""


@dataclass(frozen=True)
class SeatPlaces:
    plate: QRectF
    fan: QRectF
    """The backs of the seat's cards stand here, and go on down behind the plate."""
    speech: QRectF
    shown: QRectF
    """For the cards that the seat has shown and not yet played."""
    pile: QRectF
    """For the tricks of the seat's side."""


@dataclass(frozen=True)
class Geometry:
    size: QRectF
    scale: float
    """Of text, and of whatever holds text."""
    gap: int
    score: QRectF
    contract: QRectF
    seats: dict[Chair, SeatPlaces]
    prompt: QRectF
    tools: QRectF
    hand: QRectF
    card_width: int
    index: IndexAt
    middle: QRectF
    """The whole width between the boards and the prompt."""
    centre: QRectF
    """Room for a panel between the seats."""
    trick: QRectF
    stock: QRectF
    widow: QRectF
    """Beside the score, where no panel covers it."""
    corner: QRectF
    """In a game with a stock: for the cards that the top chair has melded."""
    sheet: QRectF
    """Everything below the boards."""

    def room(self, rect: QRectF) -> Room:
        """For cards no larger than those in the hand."""
        return Room(rect, self.card_width, self.index)

    @property
    def places(self) -> Places:
        scale = self.scale
        hands = {  # a fan goes on down behind its plate
            chair: Room(seat.fan.adjusted(0, 0, 0, seat.plate.height() * 0.6), 56 * scale, self.index)
            for chair, seat in self.seats.items()
        }
        return Places(  # the stock and the widow leave room for their captions
            hands | {Chair.BOTTOM: Room(self.hand, self.card_width, self.index, down=1)},
            self.room(self.trick),
            stock=self.room(self.stock.adjusted(0, 0, 0, -36 * scale)),
            aside=self.room(self.widow.adjusted(0, 0, 0, -self.widow.height() / 5)),
            fanned=True,
        )


def text_scale(width: float, height: float, settings: Settings) -> float:
    unit = min(width / _REFERENCE[0], height / _REFERENCE[1])
    grown = unit if unit < 1 else unit**0.85  # a large window gives more of itself to the cards
    wanted = max(grown, _LEAST_TEXT) * TEXT_FACTORS[settings.text_size]
    most = min(width / _LEAST_WIDTH, height / _LEAST_HEIGHT)
    return round(min(wanted, max(most, _LEAST_TEXT)) * 20) / 20


def _hand_size(
    width: float, tallest: float, wanted: float, rules: Rules, index: IndexStyle
) -> tuple[int, float]:
    """The width of a card in the hand, and the hand's height, in as many rows as make the cards largest."""
    one_row, two_rows = (rows_height(rows, index) + RAISE for rows in (1, 2))
    wide = min(wanted, width / 5.2, tallest / one_row)
    most = rules.hand_size + rules.passing + rules.widow
    in_one = int(min(wide, width / row_width(most, index)))
    in_two = int(min(wide * 0.9, tallest / two_rows, width / row_width(most / 2 + 3, index)))
    return (in_one, in_one * one_row) if in_one >= in_two else (in_two, in_two * two_rows)


def _top_row(row: QRectF, plate_w: float, scale: float, gap: int, rules: Rules) -> tuple[QRectF, ...]:
    """From the left: the score, the widow, the top seat, its speech or shown cards, and the contract."""

    def part(left: float, right: float) -> QRectF:
        return QRectF(left, row.top(), right - left, row.height())

    contract = part(row.right() - min(360 * scale, row.width() * 0.33), row.right())
    speech_w = (70 if rules.widow else 100) * scale * rules.has_auction
    widow_w = (84 * scale + gap) * bool(rules.widow)
    seat_left = min(row.center().x() - plate_w / 2, contract.left() - plate_w - speech_w - 2 * gap)
    if Chair.TOP in Seating(rules).chairs:
        score = part(row.left(), min(row.left() + contract.width(), seat_left - gap - widow_w))
        widow = part(score.right() + gap, seat_left - gap)
    else:
        score = part(row.left(), row.left() + contract.width())
        widow = part(row.center().x() - plate_w / 2, row.center().x() + plate_w / 2)
    seat = part(seat_left, seat_left + plate_w)
    return score, widow, seat, part(seat.right() + gap / 2, contract.left() - gap / 2), contract


def _side_seat(left: float, middle: QRectF, plate: QRectF, pile: QRectF, scale: float) -> SeatPlaces:
    """From the top down: the fan, the plate, and room that speech and shown cards take in turn."""
    fan = QRectF(left, middle.top(), plate.width(), min(54 * scale, middle.height() * 0.17))
    plate = QRectF(fan.bottomLeft(), plate.size())
    fan.setLeft(left + plate.height() * 0.7)
    below = QRectF(left, plate.bottom() + 4 * scale, plate.width(), 0)
    below.setBottom(middle.bottom())
    speech = QRectF(below.left(), below.top(), below.width(), min(50 * scale, below.height() / 2))
    return SeatPlaces(plate, fan, speech, below, pile)


def measure(width: float, height: float, rules: Rules, settings: Settings) -> Geometry:
    scale, index = text_scale(width, height, settings), index_style(settings)
    gap = round(10 * min(scale, height / _REFERENCE[1]))
    inner = width - 2 * gap
    board_h = (78 + 6 * rules.sides) * scale
    plate_w, plate_h = min(228 * scale, inner * 0.21), 54 * scale
    tallest = height * (1 - _LEAST_MIDDLE) - board_h - plate_h - 4.5 * gap
    wanted = height * CARD_SHARES[settings.card_size] / ASPECT
    card_width, hand_h = _hand_size(inner, tallest, wanted, rules, index)
    hand = QRectF(gap, height - gap - hand_h, inner, hand_h)

    own = QRectF(gap, hand.top() - gap / 2 - plate_h, plate_w, plate_h)
    tools_w = min(330 * scale, inner * 0.29)
    tools = QRectF(width - gap - tools_w, own.top(), tools_w, plate_h)
    prompt = QRectF(own.right() + gap, own.top(), inner - plate_w - tools_w - 2 * gap, plate_h)
    middle = QRectF(gap, 2 * gap + board_h, inner, own.top() - board_h - 3 * gap)
    score, widow, top, top_speech, contract = _top_row(
        QRectF(gap, gap, inner, board_h), plate_w, scale, gap, rules
    )

    pile_size = min(72 * scale, middle.height() * 0.3)

    def pile(left: float, top: float) -> QRectF:
        return QRectF(left, top, pile_size, pile_size)

    stock = QRectF(gap, middle.top(), inner * 0.23 - pile_size, middle.height())
    corner = QRectF(width - gap - inner * 0.36, middle.top(), inner * 0.36, middle.height())
    if rules.has_stock:
        piles_x = stock.right()
        centre = middle.adjusted(stock.width() + pile_size + gap, 0, -corner.width() - gap, 0)
        trick = QRectF(centre)
        trick.setLeft(2 * top.center().x() - centre.right())  # under the top seat
    else:
        centre = middle.adjusted(plate_w + gap, 0, -plate_w - gap, 0)
        piles_x, trick = centre.left(), centre.adjusted(pile_size, 0, -pile_size, 0)

    piles_y = middle.top() + min(54 * scale, middle.height() * 0.17)
    left = _side_seat(gap, middle, own, pile(piles_x, piles_y), scale)
    right = _side_seat(width - gap - plate_w, middle, own, pile(centre.right() - pile_size, piles_y), scale)
    left.shown.adjust(0, 0, 0, -plate_h * (PORTRAIT - 1))  # the portrait below stands out of its plate
    own_speech = QRectF(left.speech)
    own_speech.setLeft(own.left() + plate_h * PORTRAIT)  # clear of the portrait
    own_speech.moveBottom(own.top() - 2)
    top_plate = QRectF(top.left(), top.bottom() - plate_h, plate_w, plate_h)
    shown = QRectF(top_speech)
    top_speech.setTop(top_plate.top())
    seats = {
        Chair.BOTTOM: SeatPlaces(
            own, QRectF(), own_speech, QRectF(), pile(piles_x, middle.bottom() - pile_size)
        ),
        Chair.LEFT: left,
        Chair.TOP: SeatPlaces(
            top_plate,
            top.adjusted(plate_h * 0.7, 0, 0, -plate_h),
            top_speech,
            shown,
            pile(piles_x, middle.top()),
        ),
        Chair.RIGHT: right,
    }
    return Geometry(
        size=QRectF(0, 0, width, height),
        scale=scale,
        gap=gap,
        score=score,
        contract=contract,
        seats=seats,
        prompt=prompt,
        tools=tools,
        hand=hand,
        card_width=card_width,
        index=partial(index_style, settings),
        middle=middle,
        centre=centre,
        trick=trick,
        stock=stock,
        widow=widow,
        corner=corner,
        sheet=QRectF(gap, middle.top(), inner, height - gap - middle.top()),
    )

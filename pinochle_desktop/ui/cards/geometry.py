"""Where everything goes on a table of a given size."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_desktop.ui.kit.theme import TEXT_FACTORS
from pinochle_engine.rules import Rules
from pinochle_engine.words.seating import Chair, Seating

RAISE = 0.12
"""How far a card stands out of the hand, as a share of its height."""
ROW_DROP = 0.44
"""How much of the back row shows, when the hand takes two."""

_REFERENCE = 1280, 696
"""The table's size at scale 1. The lengths in `measure` are pixels at that scale."""
_CARD_SHARES = {"small": 0.225, "normal": 0.265, "large": 0.295, "largest": 0.325}
"""By the card size setting, a card's height as a share of the table's."""
_LEAST_STEP = 0.33
"""How much of each card in the hand must show for its index to be read, as a share of its width."""
_LEAST_MIDDLE = 0.33
"""The share of the height that the hand leaves to the trick and the panels, whatever the card size."""
_LEAST_TEXT = 0.9
_LEAST_WIDOW = 90
_LEAST_WIDTH = 890
"""What the bidding panel and the side seats need at scale 1."""


@dataclass(frozen=True)
class Geometry:
    size: QRectF
    scale: float
    """Of text, and of whatever holds text."""
    score: QRectF
    contract: QRectF
    plates: tuple[QRectF, ...]
    """By chair, as are `fans`."""
    fans: tuple[QPointF, ...]
    back_width: int
    prompt: QRectF
    tools: QRectF
    hand: QRectF
    card_width: int
    rows: int
    middle: QRectF
    """The whole width between the boards and the prompt."""
    centre: QRectF
    """Room for a panel between the seats."""
    stock: QRectF
    widow: QRectF
    """Beside the score, where no panel covers it."""
    spreads: tuple[QRectF, QRectF]
    """The table cards of the bottom and top chairs."""
    spread_title: float
    """The height that a spread leaves to its title: none where the cards need it."""
    sheet: QRectF
    """Everything below the boards."""


def text_scale(width: float, height: float, settings: Settings) -> float:
    unit = min(width / _REFERENCE[0], height / _REFERENCE[1])
    grown = unit if unit < 1 else unit**0.85  # a large window gives more of itself to the cards
    wanted = max(grown, _LEAST_TEXT) * TEXT_FACTORS[settings.text_size]
    return round(min(wanted, max(width / _LEAST_WIDTH, _LEAST_TEXT)) * 20) / 20


def tighter_text(geometry: Geometry, settings: Settings) -> list[Geometry]:
    """The same table with each smaller text size down to normal, for a panel that would have to scroll."""
    chosen = TEXT_FACTORS[settings.text_size]
    smaller = sorted((factor for factor in TEXT_FACTORS.values() if 1 <= factor < chosen), reverse=True)
    scales = (geometry.scale * factor / chosen for factor in smaller)
    return [replace(geometry, scale=max(scale, _LEAST_TEXT)) for scale in scales]


def _hand_height(card_width: float, rows: int) -> float:
    return card_width * ASPECT * (1 + RAISE + ROW_DROP * (rows - 1))


def _hand_size(width: float, tallest: float, wanted: float, rules: Rules) -> tuple[int, int]:
    """The width of a card in the hand, and the rows that keep every index in view."""
    wide = min(wanted, width / 5.2, tallest / _hand_height(1, 1))
    most = rules.hand_size + rules.passing + rules.widow
    fitting = width / (1 + (most - 1) * _LEAST_STEP)
    in_two = min(wide * 0.82, tallest / _hand_height(1, 2))
    return (round(min(wide, fitting)), 1) if fitting >= in_two * 0.98 else (round(in_two), 2)


def measure(width: float, height: float, rules: Rules, settings: Settings) -> Geometry:
    scale = text_scale(width, height, settings)
    gap = round(10 * min(scale, height / _REFERENCE[1]))
    inner = width - 2 * gap
    board_w, board_h = min(372 * scale, inner * 0.36), (80 + 6 * rules.sides) * scale
    plate_w, plate_h = min(205 * scale, inner * 0.2), 54 * scale
    tallest = height * (1 - _LEAST_MIDDLE) - board_h - plate_h - 4.5 * gap
    card_width, rows = _hand_size(inner, tallest, height * _CARD_SHARES[settings.card_size] / ASPECT, rules)
    hand_h = _hand_height(card_width, rows)
    hand = QRectF(gap, height - gap - hand_h, inner, hand_h)

    line_y = hand.top() - gap / 2 - plate_h
    tools_w = min(330 * scale, inner * 0.29)
    tools = QRectF(width - gap - tools_w, line_y, tools_w, plate_h)
    prompt = QRectF(2 * gap + plate_w, line_y, inner - plate_w - tools_w - 2 * gap, plate_h)
    middle = QRectF(gap, 2 * gap + board_h, inner, line_y - board_h - 3 * gap)

    back_width = round(min(58 * scale, middle.height() * 0.22))
    side_y = middle.center().y() - plate_h * 0.35
    plates = (
        QRectF(gap, line_y, plate_w, plate_h),
        QRectF(gap, side_y, plate_w, plate_h),
        QRectF((width - plate_w) / 2, gap + board_h - plate_h, plate_w, plate_h),
        QRectF(width - gap - plate_w, side_y, plate_w, plate_h),
    )
    fans = tuple(
        QPointF(plate.center().x(), plate.top() - back_width * (0.04 if chair == Chair.TOP else 0.36))
        for chair, plate in enumerate(plates)
    )

    score, top = QRectF(gap, gap, board_w, board_h), plates[Chair.TOP]
    widow = QRectF(top.left(), gap, plate_w, board_h)
    if rules.widow and Chair.TOP in Seating(rules).chairs:
        score.setRight(min(score.right(), top.left() - 2 * gap - _LEAST_WIDOW * scale))
        widow = QRectF(score.right() + gap, gap, top.left() - score.right() - 2 * gap, board_h)

    stock = QRectF(gap, middle.top(), inner * 0.23, middle.height())
    spread = QRectF(width - gap - inner * 0.36, middle.top(), inner * 0.36, (middle.height() - gap) / 2)
    if rules.has_stock:
        centre = QRectF(
            stock.right() + gap, middle.top(), spread.left() - stock.right() - 2 * gap, middle.height()
        )
    else:
        centre = middle.adjusted(plate_w + gap, 0, -plate_w - gap, 0)
    return Geometry(
        size=QRectF(0, 0, width, height),
        scale=scale,
        score=score,
        contract=QRectF(width - gap - board_w, gap, board_w, board_h),
        plates=plates,
        fans=fans,
        back_width=back_width,
        prompt=prompt,
        tools=tools,
        hand=hand,
        card_width=card_width,
        rows=rows,
        middle=middle,
        centre=centre,
        stock=stock,
        widow=widow,
        spreads=(spread.translated(0, spread.height() + gap), spread),
        spread_title=24 * scale if spread.height() > 110 * scale else 0,
        sheet=QRectF(gap, middle.top(), inner, height - gap - middle.top()),
    )

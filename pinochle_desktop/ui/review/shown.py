"""What a review shows of one step: the cards that can be seen, a caption for each seat, and how large."""

from collections.abc import Sequence

from PySide6.QtCore import QSize

from pinochle_desktop.ui.cards.board import Board, Captions
from pinochle_desktop.ui.cards.layout import Position, lying_aside
from pinochle_desktop.ui.kit import theme
from pinochle_engine.language import isolated, tr
from pinochle_engine.review.hand_review import Step
from pinochle_engine.rules import Card, Play, Seat, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, short_names

_SHORT_NAME = 8  # letters
_ROOM_FOR_WORDS = QSize(1300, 720)  # at scale 1
_LARGEST_WORDS = 2  # times the player's own text


def scale_of_words(window: QSize) -> float:
    """They grow with their window, and are never smaller than the player's own text."""
    own = theme.chrome_scale()
    roomy = min(window.width() / _ROOM_FOR_WORDS.width(), window.height() / _ROOM_FOR_WORDS.height())
    return round(min(max(own, roomy), _LARGEST_WORDS * own), 2)


def show_step(
    board: Board, step: Step, seat: Seat, names: Names, *, face_up: bool, swept: bool = False
) -> None:
    """With `swept`, a trick that the step has finished is already taken away."""
    table = step.table
    hands: list[Sequence[Card | None]] = []
    for holder, cards in enumerate(step.held):
        hidden = () if face_up or holder == seat else without(cards, table.exposed[holder])
        hands.append([*without(cards, hidden), *[None] * len(hidden)])
    finished = isinstance(step.action, Play) and not swept
    position = Position(table, seat, hands, _widow(step, seat, face_up=face_up), finished)
    board.present(position, names, captions(position, names), least=table.rules.hand_size)


def _widow(step: Step, seat: Seat, *, face_up: bool) -> Sequence[Card | None]:
    """The widow or the buried cards, as far as the reviewing seat can see them."""
    table = step.table
    if table.buried_trumps is not None:
        assert table.bidder is not None
        return step.views[table.bidder if face_up else seat].buried or lying_aside(table)
    if face_up and table.rules.widow and not table.widow:
        return without(table.rules.pack, [card for cards in step.held for card in cards])
    return table.widow or lying_aside(table)


def captions(position: Position, names: Names) -> Captions:
    table = position.table
    found: dict[Seat | None, list[str]] = {}
    for seat, name in enumerate(names):
        short, said = isolated(short_names(names, _SHORT_NAME)[seat]), _meld_or_call(table, seat)
        full = [isolated(name), *[tr("dealer")] * (seat == table.dealer), *said]
        found[seat] = [" · ".join(full), " · ".join([short, *said]), short]
    if position.aside:
        widow = tr("Widow") if table.buried_trumps is None else tr("Buried")
        found[None] = [tr("Stock, from the top"), tr("Stock")] if table.stock else [widow]
    return found


def _meld_or_call(table: Table, seat: Seat) -> list[str]:
    calls = [call.amount for call in table.calls if call.seat == seat]
    if seat in table.withheld and not table.melds[seat]:
        return [tr("no meld shown")]
    if table.meld_shown or table.melds[seat]:
        return [tr("meld {points}", points=table.rules.show(meld_points(table.melds[seat])))]
    passed = tr("passed with help") if seat in table.passed_with_help else tr("passed")
    return [passed if call is None else tr("bid {bid}", bid=table.rules.show(call)) for call in calls[-1:]]

"""What the player of an exercise knows about its hand, on the board."""

from pinochle_desktop.ui.cards.board import Board, Captions
from pinochle_desktop.ui.cards.layout import Position
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Phase, Seat
from pinochle_engine.teaching.attempt import counters_won
from pinochle_engine.teaching.exercise import names_for
from pinochle_engine.view import View


def _standing(view: View) -> str:
    """Trump, the bid, and how the hand stands."""
    table, show, names = view.table, view.rules.show, names_for(view)
    parts = [tr("Trump: {suit}", suit=table.trump.spoken)] if table.trump is not None else []
    if not view.events:
        return "".join(parts)
    if view.rules.has_stock:
        return " · ".join(
            [*parts, *(f"{name} {show(score)}" for name, score in zip(names, table.scores, strict=True))]
        )
    if table.bidder is not None and table.bid is not None:
        parts.append(tr("{name} bid {bid}", name=names[table.bidder], bid=show(table.bid)))
    if table.phase is Phase.BIDDING:
        parts.append(tr("Dealer: {name}", name=names[table.dealer]))
    if table.bidders is not None and table.needed is not None and (table.tricks or table.trick):
        taken = counters_won(view) if table.bidder == view.seat else table.counters[table.bidders]
        parts.append(
            tr("Bidders’ counters: {taken} ({needed} needed)", taken=show(taken), needed=show(table.needed))
        )
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def _caption(view: View, seat: Seat) -> str:
    table, name = view.table, names_for(view)[seat]
    calls = [call.amount for call in table.calls if call.seat == seat]
    if table.phase is Phase.BIDDING and calls:
        return f"{name}: {tr('pass') if calls[-1] is None else view.rules.show(calls[-1])}"
    is_partner = view.rules.has_partners and view.rules.side_of(seat) == view.side
    if table.exposed[seat] or table.spreads[seat]:
        text = later("{name}, your partner, showed") if is_partner else later("{name} showed")
        return tr(text, name=name)
    return tr("{name}, your partner", name=name) if is_partner else name


def show_view(board: Board, view: View, *, finished: bool, ms: int = 0) -> None:
    """Of the others' cards, those that they have shown. They are there only if there is a deal or a trick."""
    table = view.table
    hands = [view.cards if seat == view.seat else shown for seat, shown in enumerate(table.exposed)]
    position = Position(table, view.seat, hands, finished=finished)
    others = [seat for seat in range(view.rules.seats) if seat != view.seat]
    captions: Captions = {seat: [_caption(view, seat)] for seat in others if view.events or position.trick[0]}
    board.present(position, names_for(view), captions, _standing(view), least=int(any(table.exposed)), ms=ms)

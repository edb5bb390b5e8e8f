"""What the player of an exercise knows about its hand, in words."""

from pinochle_desktop.ui.learn.felt_layout import trick_on_view
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Phase, Seat
from pinochle_engine.tactics.knowledge import own_cards, remember
from pinochle_engine.teaching.attempt_words import counters_won
from pinochle_engine.teaching.exercise import names_for
from pinochle_engine.view import View
from pinochle_engine.words.events import spoken


def standing(view: View) -> str:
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


def seat_caption(view: View, seat: Seat) -> str:
    table, name = view.table, names_for(view)[seat]
    calls = [call.amount for call in table.calls if call.seat == seat]
    if table.phase is Phase.BIDDING and calls:
        return f"{name}: {tr('pass') if calls[-1] is None else view.rules.show(calls[-1])}"
    is_partner = view.rules.has_partners and view.rules.side_of(seat) == view.side
    if remember(table).shown[seat]:
        text = later("{name}, your partner, showed") if is_partner else later("{name} showed")
        return tr(text, name=name)
    return tr("{name}, your partner", name=name) if is_partner else name


def described(view: View, *, finished: bool) -> str:
    """All that lies on the felt, for a screen reader."""
    names, (plays, _) = names_for(view), trick_on_view(view, finished=finished)
    sentences = [standing(view)]
    if view.table.turned:
        sentences.append(tr("Turned up: {card}", card=view.table.turned.spoken))
    for seat, cards in enumerate(remember(view.table).shown):
        if cards and seat != view.seat:
            sentences.append(tr("{name} has shown: {cards}", name=names[seat], cards=spoken(cards)))
    sentences += [tr("{name} played the {card}", name=names[seat], card=card.spoken) for seat, card in plays]
    if own_cards(view):
        sentences.append(tr("Your cards: {cards}", cards=spoken(own_cards(view))))
    return " ".join(f"{sentence}." for sentence in sentences if sentence)

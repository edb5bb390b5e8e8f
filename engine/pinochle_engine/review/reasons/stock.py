"""Reasons that hold while a stock lasts, when melds are laid one at a time."""

from collections.abc import Iterator

from pinochle_engine.review.memory import own_cards
from pinochle_engine.review.reasons.reason import Reason, Why
from pinochle_engine.rules import Action, Card, Cards, Dix, Held, LayMeld, Meld, MeldKind, Play, Rank
from pinochle_engine.rules.cards import joined, without
from pinochle_engine.rules.laying import Spread, after_laying, dix_meld, places, possible_melds
from pinochle_engine.rules.tricks import beats
from pinochle_engine.view import View


def _melds(view: View, hand: Cards, spread: Spread) -> dict[tuple[MeldKind, Cards], Meld]:
    """The melds that these cards could lay, each at its best value."""
    assert view.table.trump is not None
    found = sorted(possible_melds(hand, spread, view.table.trump, view.rules).values(), key=_points)
    return {(meld.kind, meld.cards): meld for meld in found if meld.points}


def _points(meld: Meld) -> int:
    return meld.points


def _after(view: View, play: Play) -> tuple[Cards, Spread]:
    spread = view.table.spreads[view.seat]
    if not play.place:
        return without(view.cards, [play.card]), spread
    return view.cards, tuple(
        laid for held, laid in places(spread).items() if held != Held(play.card, play.place)
    )


def _about(why: Why, meld: Meld, card: Card | None = None) -> Reason:
    return Reason(why, meld=meld.name.lower(), points=meld.points, card=card)


def about_card(view: View, play: Play) -> Iterator[Reason]:
    table = view.table
    assert table.trump is not None
    ready, kept = _melds(view, view.cards, table.spreads[view.seat]), _melds(view, *_after(view, play))
    takes = bool(table.trick) and beats(play.card, table.trick[0].card, table.trump)
    if kept:
        yield _about(Why.WINS_TO_MELD if takes else Why.KEEPS_MELD, max(kept.values(), key=_points))
    if broken := [meld for key, meld in ready.items() if key not in kept]:
        yield _about(Why.BREAKS_MELD, max(broken, key=_points))
    elif promise := _broken_promise(view, play):
        yield promise
    elif not kept and not play.place and table.stock > view.rules.seats:
        yield Reason(Why.SPARE)
    if play.place:
        yield Reason(Why.ALREADY_MELDED)
    if play.card.suit == table.trump and any(card.suit != table.trump for card in own_cards(view)):
        yield Reason(Why.SPENDS_TRUMP)


def _broken_promise(view: View, play: Play) -> Reason | None:
    """The biggest meld that one more card would complete, but not once this one is gone."""
    table = view.table
    if table.stock <= view.rules.seats:  # no meld follows the last draw
        return None
    hand, spread = _after(view, play)
    theirs = (card for seat, cards in enumerate(table.exposed) if seat != view.seat for card in cards)
    lost = []
    for card in dict.fromkeys(without(view.unseen, theirs)):
        hoped = _melds(view, joined(view.cards, [card]), table.spreads[view.seat])
        if hopes := {key: meld for key, meld in hoped.items() if play.card in meld.cards}:
            still = _melds(view, joined(hand, [card]), spread)
            lost += [
                _about(Why.BREAKS_PROMISE, meld, card) for key, meld in hopes.items() if key not in still
            ]
    return max(lost, key=lambda reason: reason.points, default=None)


def about_declaring(view: View, action: Action) -> Iterator[Reason]:
    table, offers = view.table, view.meld_offers
    assert table.trump is not None
    biggest = max(offers.values(), key=_points, default=None)
    dix = dix_meld(table.trump, view.rules).points if Dix() in view.legal else 0
    if isinstance(action, LayMeld):
        meld = offers[action]
        yield Reason(Why.SCORES, points=meld.points)
        hand = without(view.cards, (held.card for held in action.cards if not held.place))
        then = _melds(view, hand, after_laying(table.spreads[view.seat], action.cards, meld.kind)).values()
        runs = [later for later in then if later.kind is MeldKind.RUN]
        if meld.kind is MeldKind.ROYAL_MARRIAGE and runs and table.stock > view.rules.seats:
            yield Reason(Why.CAN_GROW, points=runs[0].points)
        elif biggest and biggest.points > meld.points:
            yield _about(Why.SMALLER_MELD, biggest)
    elif isinstance(action, Dix):
        yield Reason(Why.SCORES, points=dix)
        if table.turned and table.turned.rank is not Rank.NINE:
            yield Reason(Why.TAKES_TURNED, card=table.turned)
    elif left := dix + (biggest.points if biggest else 0):
        yield Reason(Why.LEAVES_MELD, points=left)

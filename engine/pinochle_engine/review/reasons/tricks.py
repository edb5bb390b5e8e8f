"""Reasons for and against a card in a trick."""

from collections import Counter
from collections.abc import Iterator

from pinochle_engine.review.memory import might_hold, own_cards, remember, still_out
from pinochle_engine.review.reasons.reason import Reason, Why
from pinochle_engine.rules import Card, Play, Rank, Seat
from pinochle_engine.rules.tricks import Played, beats, winning
from pinochle_engine.view import View


def about_card(view: View, card: Card) -> Iterator[Reason]:
    position = _Position(view)
    return position.follow(card) if view.table.trick else position.lead(card)


class _Position:
    def __init__(self, view: View) -> None:
        table, rules = view.table, view.rules
        assert table.trump is not None
        self.view, self.table, self.rules, self.trump = view, table, rules, table.trump
        self.memory, self.own, self.out = remember(table), own_cards(view), still_out(view)
        self.options = sorted({action.card for action in view.legal if isinstance(action, Play)})
        self.to_come = [rules.left_of(view.seat, n) for n in range(1, rules.seats - len(table.trick))]

    def is_ours(self, seat: Seat) -> bool:
        return self.rules.side_of(seat) == self.view.side

    def is_top(self, card: Card) -> bool:
        return not any(other.suit == card.suit and other.rank < card.rank for other in self.out)

    def may_beat(self, seat: Seat, best: Card) -> bool:
        led = self.table.trick[0].card.suit if self.table.trick else best.suit
        must_follow = not self.table.stock and any(card.suit == led for card in self.memory.shown[seat])
        cards = might_hold(self.view, seat, self.memory)
        return any(beats(card, best, self.trump) for card in cards if card.suit == led or not must_follow)

    def threats(self, best: Card) -> list[Seat]:
        """The seats yet to play that might beat this card."""
        return [seat for seat in self.to_come if self.may_beat(seat, best)]

    def lead(self, card: Card) -> Iterator[Reason]:
        points, threats = self.rules.value(card), self.threats(card)
        if not threats:
            yield Reason(Why.SURE_LEAD)
        elif self.is_top(card) and card.suit != self.trump:
            yield Reason(Why.TOP_OF_SUIT, suit=card.suit)
        if not self.table.stock:
            yield from self.strict_lead(card, threats)
        elif threats and not points:
            yield Reason(Why.CHEAP_LEAD)
        if points and not self.is_top(card) and not all(map(self.is_ours, threats)):
            higher = min(other for other in self.out if other.suit == card.suit)
            yield Reason(Why.EXPOSED_COUNTER, points=points, card=higher)

    def strict_lead(self, card: Card, threats: list[Seat]) -> Iterator[Reason]:
        suit, voids, points = card.suit, self.memory.voids, self.rules.value(card)
        held, out = (sum(other.suit == self.trump for other in cards) for cards in (self.own, self.out))
        if not self.view.buried:
            out -= self.table.buried_trumps or 0
        if suit == self.trump and out:
            short = held * (self.rules.seats - 1) < out
            yield Reason(Why.SHORT_TRUMP_LEAD if short else Why.DRAWS_TRUMP, count=held, other=out)
        for seat in self.to_come:
            ace = Card(suit, Rank.ACE)
            if self.is_ours(seat) and card != ace and ace in self.memory.shown[seat]:
                yield Reason(Why.LEADS_TO_PARTNER, seat=seat, card=ace)
            if suit in voids[seat] and seat in threats:
                theirs = Why.MAY_BE_TRUMPED if points else Why.FORCES_TRUMP
                yield Reason(Why.PARTNER_CAN_TRUMP if self.is_ours(seat) else theirs, seat=seat, suit=suit)
        must_beat = not self.rules.never_beat and (suit == self.trump or not self.rules.beat_only_in_trump)
        if not points and not self.is_top(card) and must_beat:
            yield Reason(Why.FORCES_HIGHER)
        if suit != self.trump and held and sum(other.suit == suit for other in self.own) == 1:
            yield Reason(Why.EMPTIES_SUIT, suit=suit)
        lengths = Counter(other.suit for other in self.own if other.suit != self.trump)
        length = lengths.pop(suit, 0)
        if lengths and length > max(2, *lengths.values()):
            yield Reason(Why.LONG_SUIT, count=length)
        left = sum(other.suit == suit for other in self.out)
        rivals = [seat for seat in threats if not self.is_ours(seat) and suit not in voids[seat]]
        if points and rivals and suit != self.trump and self.is_top(card) and 0 < left <= self.rules.seats:
            yield Reason(Why.THIN_SUIT, suit=suit, count=left)
        tops = [other for other in self.options if other.suit != self.trump and self.is_top(other)]
        tops = [other for other in tops if self.rules.value(other)]
        if tops and not self.is_top(card):
            yield Reason(Why.LEAVES_TOP, card=tops[0])
            yield Reason(Why.KEEPS_TOP, card=tops[0])

    def follow(self, card: Card) -> Iterator[Reason]:
        best = winning(self.table.trick, self.trump)
        winners = [other for other in self.options if beats(other, best.card, self.trump)]
        if card in winners:
            yield from self.over(card, best, winners)
            return
        yield from self.under(card, best)
        if winners and not self.is_ours(best.seat):
            yield Reason(Why.DUCKS)
        tops = [other for other in self.options if self.is_top(other) and other.rank <= Rank.TEN]
        if card in tops and len(tops) < len(self.options):
            yield Reason(Why.WASTES_TOP, suit=card.suit)
        elif tops and card not in tops:
            yield Reason(Why.KEEPS_TOP, card=tops[0])
        higher = [other for other in self.options if other.suit == card.suit and other.rank < card.rank]
        if higher and not tops and not winners:
            yield Reason(Why.KEEPS_HIGHER, card=higher[0])
        elif higher and card in tops:
            yield Reason(Why.KEEPS_TOP, card=higher[0])

    def lowest(self, cards: list[Card]) -> Card:
        return max(cards, key=lambda card: (card.suit != self.trump, card.rank))

    def over(self, card: Card, best: Played, winners: list[Card]) -> Iterator[Reason]:
        value, threats = self.rules.value, self.threats(card)
        points = value(card) + sum(value(play.card) for play in self.table.trick)
        if threats:
            yield Reason(Why.TOPS, card=best.card)
        else:
            yield Reason(Why.TAKES if points else Why.TAKES_EMPTY, points=points)
        lowest = self.lowest(winners)
        if card == lowest and len(winners) > 1:
            yield Reason(Why.CHEAPEST_WINNER, card=min(other for other in winners if other != card))
        cheaper = (other for other in winners if other != card and self.lowest([card, other]) == other)
        yield from (Reason(Why.OVERPAYS, card=other) for other in cheaper if not self.threats(other))
        rivals = [seat for seat in threats if not self.is_ours(seat)]
        if rivals and value(card) > min(map(value, self.options)) and not self.is_top(card):
            yield Reason(Why.RISKS_COUNTER, points=value(card), seat=rivals[0])

    def under(self, card: Card, best: Played) -> Iterator[Reason]:
        value = self.rules.value
        points, least = value(card), min(map(value, self.options))
        ours = self.is_ours(best.seat)
        threats = self.threats(best.card)
        safe = ours and not threats
        if ours and points:
            yield Reason(Why.FEEDS_PARTNER if safe else Why.BACKS_PARTNER, seat=best.seat, points=points)
            if threats and points > least:
                yield Reason(Why.RISKY_FEED, seat=threats[0], points=points)
        elif safe:
            if counters := [other for other in self.options if value(other)]:
                yield Reason(Why.STARVES_PARTNER, seat=best.seat, card=self.lowest(counters))
        elif ours:
            yield Reason(Why.HOLDS_COUNTER)
        elif points == least:
            yield Reason(Why.GIVES_LEAST if points else Why.GIVES_NOTHING)
        else:
            yield Reason(Why.FEEDS_OPPONENT, seat=best.seat, points=points)
            partners = filter(self.is_ours, threats)
            yield from (Reason(Why.HOPES_FOR_PARTNER, seat=seat, points=points) for seat in partners)
